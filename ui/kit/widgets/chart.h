/* A line chart over whole steps, such as rounds. Pointing at a step shows its values. */
#ifndef UI_KIT_WIDGETS_CHART_H
#define UI_KIT_WIDGETS_CHART_H

#include "kit/widgets/gui.h"

typedef struct ui_series {
    const char *name;
    ui_color color;
    const double *values; /* one for each point, and none below 0 */
} ui_series;

typedef struct ui_chart {
    const ui_series *series;
    int series_count;
    int point_count;       /* at least 1; point 0 is the start */
    const char *step_name; /* "Round" */
    const char *unit;      /* follows a value: " BC", "%" */
    double top;            /* of the scale; 0 for one that suits the values */

    /* Unless NULL, the step that each point falls in, where a step has several. */
    const int32_t *steps;

    /* Unless 0, the points are this many steps apart, but for the last, which is at `last_step`. */
    int stride;
    int last_step;

    /* Unless 0, the chart shows a balance between two sides: it is shaded from half way up, and in
     * this colour below that. */
    ui_color rival;

    bool is_silent; /* pointing at it shows nothing, as the caller has a tip of its own */
} ui_chart;

void gui_chart(ui_gui *gui, ui_box box, const ui_chart *chart);

/* Where gui_chart draws a value. */
ui_vec chart_place(ui_box box, const ui_chart *chart, int point, double value);

/* The least of 1, 2, 5, 10, 20 and so on that is not below `amount`: a step for a scale. */
double round_up_neatly(double amount);

#endif
