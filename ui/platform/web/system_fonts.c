/* A browser draws with its fonts, but does not give out their files. */
#include "platform/system_fonts.h"

#include "platform/system_glyphs.h"
#include "platform/web/page.h"

ui_path system_font_file(int index)
{
    (void)index;
    return (ui_path){""};
}

/* The picture leaves room to the left for an accent, which lies over the letter before it. */
ui_system_glyph system_glyph(uint32_t character, int size, bool bold)
{
    const int edge = size * 5 / 2;
    ui_system_glyph glyph = {
        .picture = SDL_CreateRGBSurfaceWithFormat(0, edge, edge, 32, SDL_PIXELFORMAT_RGBA32),
        .pen = {size * 3 / 4, size * 3 / 2}};
    if (glyph.picture)
        glyph.advance = page_draw_glyph(character, size, bold, glyph.picture->pixels, edge,
                                        glyph.pen.x, glyph.pen.y);
    if (glyph.advance >= 0)
        return glyph;
    SDL_FreeSurface(glyph.picture);
    return (ui_system_glyph){0};
}
