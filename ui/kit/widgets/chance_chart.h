/* A chart of a chance against a count, in a band that is its interval. Pointing at a count shows
 * its figures. */
#ifndef UI_KIT_WIDGETS_CHANCE_CHART_H
#define UI_KIT_WIDGETS_CHANCE_CHART_H

#include "kit/widgets/gui.h"

#include <starfray/lab.h>

typedef struct ui_chance_point {
    int32_t count;
    fray_chance chance;
} ui_chance_point;

typedef struct ui_chance_chart {
    const ui_chance_point *points; /* by rising count */
    int point_count;               /* with fewer than 2, only the scale of chances is drawn */
    bool logarithmic;
    const char *noun; /* what is counted, in the singular: "ship" */
    ui_color color;
    double target;        /* a chance to draw a dashed line at */
    ui_chance_point mark; /* gets a large dot, and its own figures */
    int32_t present;      /* the count to label "Now", if it is on the chart */
} ui_chance_chart;

/* As in "93.8% (92.6 to 94.8%)". The interval is rounded outward. */
ui_string format_chance(fray_chance chance);

void gui_chance_chart(ui_gui *gui, ui_box box, const ui_chance_chart *chart);

#endif
