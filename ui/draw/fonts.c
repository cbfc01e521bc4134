#include "draw/fonts.h"

#include "draw/assets.h"
#include "draw/image.h"

#include <SDL_ttf.h>

enum { FONT_COUNT = FONT_TITLE + 1, GLYPH_SLOTS = 512 };

static const struct {
    const char *file;
    double size;
    double line_height;
} styles[FONT_COUNT] = {
    [FONT_BODY] = {"Play-Regular.ttf", 15, 19},
    [FONT_BOLD] = {"Play-Bold.ttf", 15, 19},
    [FONT_HEADING] = {"Play-Bold.ttf", 21, 27},
    [FONT_TITLE] = {"Play-Bold.ttf", 50, 60},
};

typedef struct face {
    TTF_Font *font;
    int middle;                   /* from the top of a line to half way up a capital */
    ui_glyph glyphs[GLYPH_SLOTS]; /* by character, modulo their number */
} face;

struct ui_fonts {
    face faces[FONT_COUNT];
};

static bool face_open(face *opened, ui_font font, double scale)
{
    const embedded_file *file = asset_find(styles[font].file);
    const int size = (int)greater(1, round(styles[font].size * scale));
    opened->font = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, size);
    if (!opened->font)
        return false;
    TTF_SetFontHinting(opened->font, TTF_HINTING_LIGHT);
    int capital = 0;
    TTF_GlyphMetrics32(opened->font, 'H', NULL, NULL, NULL, &capital, NULL);
    opened->middle = TTF_FontAscent(opened->font) - capital / 2;
    return true;
}

ui_fonts *fonts_create(double scale)
{
    if (TTF_Init() != 0)
        return NULL;
    ui_fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts) {
        TTF_Quit();
        SDL_OutOfMemory();
        return NULL;
    }
    for (int font = 0; font < FONT_COUNT; font++) {
        if (!face_open(&fonts->faces[font], (ui_font)font, scale)) {
            fonts_destroy(fonts);
            return NULL;
        }
    }
    return fonts;
}

void fonts_destroy(ui_fonts *fonts)
{
    if (!fonts)
        return;
    for (int font = 0; font < FONT_COUNT; font++) {
        for (int slot = 0; slot < GLYPH_SLOTS; slot++)
            image_release(&fonts->faces[font].glyphs[slot].image);
        TTF_CloseFont(fonts->faces[font].font);
    }
    free(fonts);
    TTF_Quit();
}

const ui_glyph *fonts_glyph(ui_fonts *fonts, ui_font font, uint32_t character)
{
    face *chosen = &fonts->faces[font];
    ui_glyph *glyph = &chosen->glyphs[character % GLYPH_SLOTS];
    if (glyph->character == character)
        return glyph;

    image_release(&glyph->image);
    int left = 0;
    int top = 0;
    int advance = 0;
    TTF_GlyphMetrics32(chosen->font, character, &left, NULL, NULL, &top, &advance);
    const SDL_Color white = {255, 255, 255, 255};
    /* SDL_ttf shifts a glyph that overhangs the left or the top of its line. The typeface's own
     * space is so narrow that small words run together. */
    *glyph = (ui_glyph){
        .character = character,
        .image = image_from_surface(TTF_RenderGlyph32_Blended(chosen->font, character, white)),
        .left = SDL_min(left, 0),
        .top = SDL_min(TTF_FontAscent(chosen->font) - top, 0) - chosen->middle,
        .advance = character == ' ' ? (int)ceil(advance * 1.15) : advance,
    };
    return glyph;
}

double font_line_height(ui_font font)
{
    return styles[font].line_height;
}
