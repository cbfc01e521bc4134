/* The lab's statistics as text. */
#ifndef SIM_TEXT_STATS_H
#define SIM_TEXT_STATS_H

#include "text/output.h"
#include "text/table.h"

typedef enum stat_style {
    STAT_SHARE,        /* 61.0% */
    STAT_SHARE_CHANGE, /* +2.5%, in points */
    STAT_AMOUNT,       /* 7.4 */
    STAT_CHANGE,       /* -0.3 */
    STAT_WHOLE_CHANGE, /* +310 */
} stat_style;

/* Formats a statistic. A share is shown as 0% or 100% only if it is exactly that. */
amount stat_text(double value, stat_style style);

/* "game_over" as "Game over". */
line extra_title(const char *name);

/* The headings for a table of a model's stacks. `spacer` follows "Survived" and "Retreated". */
line stack_headings(fray_model model, const char *spacer);

fray_estimate estimate_of(fray_chance chance);

/* Adds two cells: the mean, and its interval. */
void table_estimate(table *to, fray_estimate estimate, stat_style style);

/* Adds a cell that marks a difference whose interval leaves out 0. */
void table_significance(table *to, fray_estimate difference);
#define SIGNIFICANCE_NOTE "* marks a difference whose interval leaves out 0."

#endif
