#include "lab/svg.h"

#include "core/text.h"

#include <math.h>

enum {
    TITLE_SIZE = 20,
    TITLE_BASELINE = 42,
    SUBTITLE_BASELINE = 64,
    FIRST_WIDE_CHARACTER = 0x2e80
};

#define LETTER_WIDTH 0.58 /* of the font's size */

decimal svg_number(double value)
{
    return decimal_of(round(value * 10) / 10 + 0.0);
}

static double character_width(uint32_t character, int32_t size)
{
    return size * (character >= FIRST_WIDE_CHARACTER ? 1 : LETTER_WIDTH);
}

double svg_text_width(const char *text, int32_t size)
{
    double width = 0;
    while (*text)
        width += character_width(take_character(&text), size);
    return width;
}

/* XML forbids control codes, U+FFFE and U+FFFF even as references. */
static void add_escaped(svg *picture, const char *text, int32_t size, double room)
{
    while (*text) {
        const char *start = text;
        const uint32_t character = take_character(&text);
        room -= character_width(character, size);
        if (room < 0) {
            growing_text_format(picture, "…");
            return;
        }
        if (character < ' ' || needs_escape(character) || character == 0xfffe ||
            character == 0xffff)
            growing_text_format(picture, "?");
        else if (character == '<' || character == '>' || character == '&')
            growing_text_format(picture, "&%s;",
                                character == '<'   ? "lt"
                                : character == '>' ? "gt"
                                                   : "amp");
        else
            growing_text_format(picture, "%.*s", (int)(text - start), start);
    }
}

void svg_text(svg *picture, double x, double y, svg_pen pen, const char *text)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    const int32_t size = pen.size ? pen.size : SVG_TEXT_SIZE;
    growing_text_format(picture,
                        "<text x=\"%s\" y=\"%s\" fill=\"%s\" font-size=\"%d\" text-anchor=\"%s\"%s",
                        svg_number(x).text, svg_number(y).text, pen.color, size,
                        anchors[pen.anchor], pen.bold ? " font-weight=\"bold\"" : "");
    if (pen.upright)
        growing_text_format(picture, " transform=\"rotate(-90 %s %s)\"", svg_number(x).text,
                            svg_number(y).text);
    growing_text_format(picture, ">");
    add_escaped(picture, text, size, pen.room > 0 ? pen.room : HUGE_VAL);
    growing_text_format(picture, "</text>\n");
}

void svg_rectangle(svg *picture, svg_box box, const char *color)
{
    growing_text_format(picture,
                        "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"%s\" "
                        "shape-rendering=\"crispEdges\"/>\n",
                        svg_number(box.x).text, svg_number(box.y).text, svg_number(box.width).text,
                        svg_number(box.height).text, color);
}

void svg_line(svg *picture, svg_box span, const char *color, bool dashed)
{
    growing_text_format(
        picture, "<line x1=\"%s\" y1=\"%s\" x2=\"%s\" y2=\"%s\" stroke=\"%s\"%s/>\n",
        svg_number(span.x).text, svg_number(span.y).text, svg_number(span.x + span.width).text,
        svg_number(span.y + span.height).text, color, dashed ? " stroke-dasharray=\"5 4\"" : "");
}

void svg_dot(svg *picture, double x, double y, double radius, const char *color)
{
    growing_text_format(picture, "<circle cx=\"%s\" cy=\"%s\" r=\"%s\" fill=\"%s\"/>\n",
                        svg_number(x).text, svg_number(y).text, svg_number(radius).text, color);
}

svg svg_start(const char *title, const char *subtitle)
{
    const double room = SVG_WIDTH - 2 * SVG_MARGIN;
    svg picture = {.text = NULL};
    growing_text_format(
        &picture,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
        "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\">\n"
        "<title>",
        SVG_WIDTH, SVG_HEIGHT, SVG_WIDTH, SVG_HEIGHT);
    add_escaped(&picture, title, TITLE_SIZE, HUGE_VAL);
    growing_text_format(&picture, "</title>\n");
    svg_rectangle(&picture, (svg_box){0, 0, SVG_WIDTH, SVG_HEIGHT}, SVG_PAPER);
    svg_text(&picture, SVG_MARGIN, TITLE_BASELINE,
             (svg_pen){.color = SVG_INK, .size = TITLE_SIZE, .bold = true, .room = room}, title);
    svg_text(&picture, SVG_MARGIN, SUBTITLE_BASELINE, (svg_pen){.color = SVG_DIM, .room = room},
             subtitle);
    return picture;
}

char *svg_finish(svg *picture)
{
    growing_text_format(picture, "</svg>\n");
    return growing_text_finish(picture);
}
