#include "kit/draw/text.h"

#include "kit/draw/image.h"

#include <string.h>
#include <utf8proc.h>

enum { REPLACEMENT = 0xfffd, ELLIPSIS = 0x2026 };

/* The text from `start` up to `end`, and its width in pixels. */
typedef struct run {
    const char *start;
    const char *end;
    int width;
} run;

/* Reads one character and steps over it. A file's path may hold bytes that are not UTF-8. */
static uint32_t next_character(const char **text)
{
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &character);
    *text += SDL_max(length, 1);
    return length < 0 ? REPLACEMENT : (uint32_t)SDL_max(character, ' ');
}

/* As much of the text before `end` as fits in `room` pixels. */
static run fit(ui_fonts *fonts, ui_font font, const char *text, const char *end, double room)
{
    run fitted = {text, text, 0};
    while (text < end) {
        const int advance = fonts_glyph(fonts, font, next_character(&text))->advance;
        if (fitted.width + advance > room)
            break;
        fitted.end = text;
        fitted.width += advance;
    }
    return fitted;
}

/* The slack lets a text fit the box that was measured for it, whatever the rounding. */
static double room_in(const ui_canvas *canvas, double width)
{
    return width * canvas->scale + 0.01;
}

double text_width(ui_canvas *canvas, ui_font font, const char *text)
{
    ui_fonts *largest = canvas->text_steps.fonts[0];
    return fit(largest, font, text, text + strlen(text), HUGE_VAL).width / canvas->scale;
}

static int draw_character(ui_canvas *canvas, ui_fonts *fonts, ui_pen pen, uint32_t character, int x,
                          int y)
{
    const ui_glyph *glyph = fonts_glyph(fonts, pen.font, character);
    image_stencil(canvas, &glyph->image, x + glyph->left, y + glyph->top, pen.color);
    return glyph->advance;
}

static void draw_line(ui_canvas *canvas, ui_fonts *fonts, ui_box box, ui_pen pen, const char *text,
                      const char *end)
{
    const double room = room_in(canvas, box.w);
    run shown = fit(fonts, pen.font, text, end, room);
    const bool cut = shown.end < end;
    if (cut) {
        const int dots = fonts_glyph(fonts, pen.font, ELLIPSIS)->advance;
        if (dots > room)
            return;
        shown = fit(fonts, pen.font, text, end, room - dots);
        shown.width += dots;
    }
    const double indent = pen.align == ALIGN_LEFT ? 0 : pen.align == ALIGN_CENTER ? 0.5 : 1;
    int x = (int)round(box.x * canvas->scale + (room - shown.width) * indent);
    const int y = (int)round(box_center(box).y * canvas->scale);
    while (text < shown.end)
        x += draw_character(canvas, fonts, pen, next_character(&text), x, y);
    if (cut)
        draw_character(canvas, fonts, pen, ELLIPSIS, x, y);
}

void text_line(ui_canvas *canvas, ui_box box, ui_pen pen, const char *text)
{
    if (!canvas_is_visible(canvas))
        return;
    const ui_text_steps *steps = &canvas->text_steps;
    const char *end = text + strlen(text);
    int step = 0;
    while (step + 1 < steps->count &&
           fit(steps->fonts[step], pen.font, text, end, room_in(canvas, box.w)).end < end)
        step++;
    draw_line(canvas, steps->fonts[step], box, pen, text, end);
}

void text_cut(ui_canvas *canvas, ui_box *row, double gap, ui_pen pen, const char *text)
{
    const double width = clamp(row->w, 0, text_width(canvas, pen.font, text));
    text_line(canvas,
              pen.align == ALIGN_RIGHT ? box_cut_right(row, width, gap)
                                       : box_cut_left(row, width, gap),
              pen, text);
}

/* Where the first line ends: at a newline or a space, or within a word that is too long. */
static const char *line_end(ui_fonts *fonts, ui_font font, const char *text, double room)
{
    const char *paragraph_end = text + strcspn(text, "\n");
    const char *end = fit(fonts, font, text, paragraph_end, room).end;
    if (end == paragraph_end)
        return end;
    for (const char *space = end; space > text; space--)
        if (*space == ' ')
            return space;
    if (end == text)
        next_character(&end);
    return end;
}

static const char *next_line(const char *end)
{
    return *end == ' ' || *end == '\n' ? end + 1 : end;
}

/* Enlarged lines are set a little closer, so that more blocks fit at the full size. */
static double line_height_at(const ui_canvas *canvas, int step, ui_font font)
{
    return font_line_height(font) * lerp(1, canvas->text_steps.enlargements[step], 0.6);
}

static double block_height_at(ui_canvas *canvas, int step, ui_font font, double width,
                              const char *text)
{
    ui_fonts *fonts = canvas->text_steps.fonts[step];
    int lines = 0;
    for (; *text; lines++)
        text = next_line(line_end(fonts, font, text, room_in(canvas, width)));
    return lines * line_height_at(canvas, step, font);
}

void text_block(ui_canvas *canvas, ui_box box, ui_pen pen, const char *text)
{
    if (!canvas_is_visible(canvas))
        return;
    int step = 0;
    while (step + 1 < canvas->text_steps.count &&
           block_height_at(canvas, step, pen.font, box.w, text) > box.h + 0.01)
        step++;
    ui_fonts *fonts = canvas->text_steps.fonts[step];
    const double height = line_height_at(canvas, step, pen.font);
    const double room = room_in(canvas, box.w);
    for (int lines = (int)(box.h / height + 0.01); lines > 0 && *text; lines--) {
        const char *end = lines > 1 ? line_end(fonts, pen.font, text, room) : text + strlen(text);
        draw_line(canvas, fonts, box_cut_top(&box, height, 0), pen, text, end);
        text = next_line(end);
    }
}

double text_block_height(ui_canvas *canvas, ui_font font, double width, const char *text)
{
    return block_height_at(canvas, 0, font, width, text);
}
