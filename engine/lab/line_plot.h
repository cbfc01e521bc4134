/* A plot of chances against a number, each line in a band that is its interval. */
#ifndef LAB_LINE_PLOT_H
#define LAB_LINE_PLOT_H

#include "lab/svg.h"

#include <starfray/lab.h>

#define PLOT_ATTACKER "#d9601a"
#define PLOT_DEFENDER "#1f77c4"
#define PLOT_DRAW "#7d8696"

enum { MOST_PLOT_LINES = 3 };

typedef struct plot_point {
    double x;
    fray_chance chances[MOST_PLOT_LINES];
} plot_point;

typedef struct line_plot {
    const char *x_label;
    bool logarithmic; /* in x, which is then never below 0 */
    int32_t line_count;
    const char *names[MOST_PLOT_LINES];
    const char *colors[MOST_PLOT_LINES];
    const plot_point *points; /* by rising or by falling x */
    int32_t point_count;

    double target;          /* unless 0, a chance to draw a dashed line at */
    const char *mark_label; /* unless NULL, `mark` gets a large dot in the first line's colour */
    plot_point mark;
} line_plot;

void line_plot_draw(svg *picture, const line_plot *plot);

#endif
