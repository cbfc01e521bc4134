/* The verdict and the description that a side model shows with its battle. */
#include "kit/draw/shapes.h"
#include "screens/models/model_page.h"

void model_page_draw_verdict(ui_canvas *canvas, ui_box room, const char *verdict, ui_color color,
                             double opacity)
{
    const double width = lesser(text_width(canvas, FONT_HEADING, verdict) + 3 * PADDING, room.w);
    const ui_box banner = box_around(box_center(room), width, VERDICT_BANNER_HEIGHT);
    paint_box(canvas, banner, CORNER, color_fade(COLOR_PANEL, opacity));
    paint_outline(canvas, banner, CORNER, 1.5, color_fade(color, opacity));
    text_line(canvas, box_inset(banner, PADDING, 0),
              pen_center(FONT_HEADING, color_fade(color, opacity)), verdict);
}

void model_page_show_description(const ui_model_page *model_page, ui_gui *gui, ui_box box,
                                 const char *otherwise)
{
    const char *description = model_page_scenario(model_page)->description;
    const char *text = description[0] ? description : otherwise;
    const double height = text_block_height(gui->canvas, FONT_BODY, box.w, text);
    if (height > box.h)
        gui_tooltip(gui, box, text);
    text_block(gui->canvas, box_around(box_center(box), box.w, lesser(height, box.h)),
               pen_left(FONT_BODY, COLOR_DIM), text);
}
