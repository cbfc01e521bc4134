#ifndef LAB_ODDS_H
#define LAB_ODDS_H

#include <starfray/lab.h>

/* Odds as one stretch of a longer run's progress. With `after` NULL it fills only
 * `comparison->before`. */
fray_status odds_within(const fray_scenario *before, const fray_scenario *after,
                        const fray_lab_options *options, double progress_from, double progress_to,
                        fray_comparison *comparison, fray_error *error);

#endif
