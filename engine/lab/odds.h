#ifndef LAB_ODDS_H
#define LAB_ODDS_H

#include <starfray/lab.h>

/* Finds odds as one part of a longer run, whose progress goes from `progress_from` to
 * `progress_to`. With `after` NULL it fills only `comparison->before`. */
fray_status odds_in_progress_range(const fray_scenario *before, const fray_scenario *after,
                                   const fray_lab_options *options, double progress_from,
                                   double progress_to, fray_comparison *comparison,
                                   fray_error *error);

/* The same for one scenario. */
fray_status single_odds_in_range(const fray_scenario *scenario, const fray_lab_options *options,
                                 double progress_from, double progress_to, fray_odds *odds,
                                 fray_error *error);

#endif
