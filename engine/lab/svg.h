/* Writing an SVG picture. Numbers are written alike in every locale, and all text is escaped. */
#ifndef LAB_SVG_H
#define LAB_SVG_H

#include "core/decimal.h"
#include "core/growing_text.h"

#define SVG_PAPER "#ffffff"
#define SVG_INK "#1b2333"
#define SVG_DIM "#5a6578"
#define SVG_GRID "#e3e7ee"

enum { SVG_WIDTH = 880, SVG_HEIGHT = 540, SVG_MARGIN = 28, SVG_TEXT_SIZE = 13 };

typedef growing_text svg;

typedef struct svg_box {
    double x;
    double y;
    double width;
    double height;
} svg_box;

typedef enum svg_anchor { SVG_START, SVG_MIDDLE, SVG_END } svg_anchor;

typedef struct svg_pen {
    const char *color;
    svg_anchor anchor;
    int32_t size; /* 0 for SVG_TEXT_SIZE */
    bool bold;
    bool upright; /* turned to read from the bottom up */
    double room;  /* unless 0, longer text is cut to about this width */
} svg_pen;

/* A page with a title and a line under it. */
svg svg_start(const char *title, const char *subtitle);

/* The whole picture, which the caller frees. NULL if memory ran out at any time. */
char *svg_finish(svg *picture);

/* A coordinate, to a tenth. */
decimal svg_number(double value);

void svg_rectangle(svg *picture, svg_box box, const char *color);
void svg_line(svg *picture, svg_box span, const char *color, bool dashed);
void svg_dot(svg *picture, double x, double y, double radius, const char *color);

/* `y` is the baseline. */
void svg_text(svg *picture, double x, double y, svg_pen pen, const char *text);

/* A generous guess, as the viewer chooses the font. */
double svg_text_width(const char *text, int32_t size);

#endif
