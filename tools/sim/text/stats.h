/* The lab's statistics as text. */
#ifndef SIM_TEXT_STATS_H
#define SIM_TEXT_STATS_H

#include "text/output.h"
#include "text/table.h"

typedef enum figure_style {
    FIGURE_SHARE,        /* 61.0% */
    FIGURE_SHARE_CHANGE, /* +2.5%, in points */
    FIGURE_AMOUNT,       /* 7.4 */
    FIGURE_CHANGE,       /* -0.3 */
    FIGURE_WHOLE_CHANGE, /* +310 */
} figure_style;

/* A share is shown as 0% or 100% only if it is. */
amount figure_of(double value, figure_style style);

/* "game_over" as "Game over". */
line extra_title(const char *name);

/* For a table of a model's stacks. `spacer` follows the headings of what stays and what leaves. */
line stack_headings(fray_model model, const char *spacer);

fray_estimate estimate_of(fray_chance chance);

/* Adds two cells: the mean, and its interval. */
void table_estimate(table *to, fray_estimate estimate, figure_style style);

/* Adds a cell that marks a difference whose interval leaves out 0. */
void table_significance(table *to, fray_estimate difference);
#define SIGNIFICANCE_NOTE "* marks a difference whose interval leaves out 0."

#endif
