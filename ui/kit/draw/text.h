/* UTF-8 text that stays inside its box: what does not fit ends in an ellipsis.
 *
 * Enlarged text is measured at its full size. In a box that is too small for that, it steps back
 * down toward the usual size before any of it is cut. */
#ifndef UI_KIT_DRAW_TEXT_H
#define UI_KIT_DRAW_TEXT_H

#include "kit/draw/fonts.h"
#include "kit/text/format.h"

typedef enum ui_align { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } ui_align;

typedef struct ui_pen {
    ui_font font;
    ui_color color;
    ui_align align;
} ui_pen;

static inline ui_pen pen_left(ui_font font, ui_color color)
{
    return (ui_pen){font, color, ALIGN_LEFT};
}

static inline ui_pen pen_center(ui_font font, ui_color color)
{
    return (ui_pen){font, color, ALIGN_CENTER};
}

static inline ui_pen pen_right(ui_font font, ui_color color)
{
    return (ui_pen){font, color, ALIGN_RIGHT};
}

double text_width(ui_canvas *canvas, ui_font font, const char *text);

/* Draws one line, centred vertically in the box. */
void text_line(ui_canvas *canvas, ui_box box, ui_pen pen, const char *text);

/* Draws one line at the end of `row` that the pen is aligned to, and cuts its width and `gap` off
 * the row. */
void text_cut(ui_canvas *canvas, ui_box *row, double gap, ui_pen pen, const char *text);

/* Lines from the top of the box, broken at spaces and newlines. */
void text_block(ui_canvas *canvas, ui_box box, ui_pen pen, const char *text);
double text_block_height(ui_canvas *canvas, ui_font font, double width, const char *text);

#endif
