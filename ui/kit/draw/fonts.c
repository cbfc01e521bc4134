#include "kit/draw/fonts.h"

#include "kit/draw/assets.h"
#include "kit/draw/image.h"
#include "platform/system_fonts.h"
#include "platform/system_glyphs.h"

#include <SDL_ttf.h>

enum { FONT_COUNT = FONT_SMALL + 1, GLYPH_SLOTS = 512 };

static const struct {
    const char *file;
    double size;
    double line_height;
} styles[FONT_COUNT] = {
    [FONT_BODY] = {"Play-Regular.ttf", 15, 19}, [FONT_BOLD] = {"Play-Bold.ttf", 15, 19},
    [FONT_HEADING] = {"Play-Bold.ttf", 21, 27}, [FONT_TITLE] = {"Play-Bold.ttf", 50, 60},
    [FONT_SMALL] = {"Play-Bold.ttf", 13, 15},
};

/* A glyph is kept for as long as its font, since a recorded frame points to its pixels. */
typedef struct cached_glyph {
    ui_glyph glyph;
    struct cached_glyph *next;
} cached_glyph;

typedef struct face {
    TTF_Font *font;
    int size;
    int fallbacks_tried;
    TTF_Font *fallbacks[MOST_SYSTEM_FONTS]; /* NULL where the system has none */
    int middle;                             /* from the top of a line to half way up a capital */
    cached_glyph *glyphs[GLYPH_SLOTS];      /* lists, by character modulo their number */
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
    opened->size = size;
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

static void release_glyphs(cached_glyph *list)
{
    while (list) {
        cached_glyph *next = list->next;
        image_release(&list->glyph.image);
        free(list);
        list = next;
    }
}

void fonts_destroy(ui_fonts *fonts)
{
    if (!fonts)
        return;
    for (int font = 0; font < FONT_COUNT; font++) {
        for (int slot = 0; slot < GLYPH_SLOTS; slot++)
            release_glyphs(fonts->faces[font].glyphs[slot]);
        TTF_CloseFont(fonts->faces[font].font);
        for (int fallback = 0; fallback < MOST_SYSTEM_FONTS; fallback++)
            TTF_CloseFont(fonts->faces[font].fallbacks[fallback]);
    }
    free(fonts);
    TTF_Quit();
}

/* Play has no no-break space. It differs from a space only in where a line may end. */
static uint32_t drawn_as(uint32_t character)
{
    enum { NO_BREAK_SPACE = 0xa0 };
    return character == NO_BREAK_SPACE ? ' ' : character;
}

bool fonts_are_enough_for(const ui_fonts *fonts, uint32_t character)
{
    for (int font = 0; font < FONT_COUNT; font++)
        if (!TTF_GlyphIsProvided32(fonts->faces[font].font, drawn_as(character)))
            return false;
    return true;
}

/* The first font that has a character, or NULL. A system font is opened only when first needed. */
static TTF_Font *font_with(face *chosen, uint32_t character)
{
    if (TTF_GlyphIsProvided32(chosen->font, character))
        return chosen->font;
    for (int fallback = 0; fallback < MOST_SYSTEM_FONTS; fallback++) {
        if (fallback == chosen->fallbacks_tried)
            chosen->fallbacks[chosen->fallbacks_tried++] =
                TTF_OpenFont(system_font_file(fallback).text, chosen->size);
        if (chosen->fallbacks[fallback] &&
            TTF_GlyphIsProvided32(chosen->fallbacks[fallback], character))
            return chosen->fallbacks[fallback];
    }
    return NULL;
}

/* The glyph for a character that no font has: a hollow box, as tall as a capital. */
static ui_glyph placeholder(const face *chosen, uint32_t character)
{
    const int stroke = 1 + chosen->size / 24;
    const ui_image box = image_create(chosen->size / 2 + 1, chosen->size * 2 / 3 + 1);
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            if (SDL_min(x, box.width - 1 - x) < stroke || SDL_min(y, box.height - 1 - y) < stroke)
                box.pixels[y * box.width + x] = COLOR_WHITE;
    return (ui_glyph){character, box, stroke, -box.height / 2, box.width + 2 * stroke};
}

static ui_glyph drawn_by_system(const face *chosen, uint32_t character)
{
    const ui_system_glyph glyph =
        system_glyph(character, chosen->size, TTF_GetFontStyle(chosen->font) & TTF_STYLE_BOLD);
    if (!glyph.picture)
        return placeholder(chosen, character);
    const int baseline = TTF_FontAscent(chosen->font) - chosen->middle;
    return (ui_glyph){character, image_from_surface(glyph.picture), -glyph.pen.x,
                      baseline - glyph.pen.y, glyph.advance};
}

static ui_glyph render(face *chosen, uint32_t character)
{
    const uint32_t drawn = drawn_as(character);
    TTF_Font *source = font_with(chosen, drawn);
    if (!source)
        return drawn_by_system(chosen, character);
    const int ascent = TTF_FontAscent(source);
    const int middle = chosen->middle + ascent - TTF_FontAscent(chosen->font);
    int left = 0;
    int top = 0;
    int advance = 0;
    TTF_GlyphMetrics32(source, drawn, &left, NULL, NULL, &top, &advance);
    const SDL_Color white = {255, 255, 255, 255};
    /* SDL_ttf shifts a glyph that overhangs the left or the top of its line. The typeface's own
     * space is so narrow that small words run together. */
    return (ui_glyph){
        .character = character,
        .image = image_from_surface(TTF_RenderGlyph32_Blended(source, drawn, white)),
        .left = SDL_min(left, 0),
        .top = SDL_min(ascent - top, 0) - middle,
        .advance = drawn == ' ' ? (int)ceil(advance * 1.15) : advance,
    };
}

const ui_glyph *fonts_glyph(ui_fonts *fonts, ui_font font, uint32_t character)
{
    static const ui_glyph out_of_memory = {0};
    cached_glyph **place = &fonts->faces[font].glyphs[character % GLYPH_SLOTS];
    while (*place && (*place)->glyph.character != character)
        place = &(*place)->next;
    if (!*place) {
        *place = malloc(sizeof **place);
        if (!*place)
            return &out_of_memory;
        **place = (cached_glyph){render(&fonts->faces[font], character), NULL};
    }
    return &(*place)->glyph;
}

double font_line_height(ui_font font)
{
    return styles[font].line_height;
}
