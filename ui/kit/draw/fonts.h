/* Fonts at the canvas's scale, with a cache of glyphs. Lengths here are in pixels. */
#ifndef UI_KIT_DRAW_FONTS_H
#define UI_KIT_DRAW_FONTS_H

#include "kit/draw/canvas.h"

typedef enum ui_font { FONT_BODY, FONT_BOLD, FONT_HEADING, FONT_TITLE, FONT_SMALL } ui_font;

typedef struct ui_glyph {
    uint32_t character;
    ui_image image;
    int left; /* of the image, from the pen */
    int top;  /* of the image, from half way up a capital letter */
    int advance;
} ui_glyph;

typedef struct ui_fonts ui_fonts;

/* NULL on failure, with the cause in SDL_GetError. */
ui_fonts *fonts_create(double scale);
void fonts_destroy(ui_fonts *fonts);

/* The glyph lasts as long as the fonts. */
const ui_glyph *fonts_glyph(ui_fonts *fonts, ui_font font, uint32_t character);

/* Whether the character can be drawn in every style without a font of the system's. */
bool fonts_are_enough_for(const ui_fonts *fonts, uint32_t character);

/* In layout units. */
double font_line_height(ui_font font);

#endif
