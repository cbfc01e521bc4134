/* The exact distribution of the ships that a volley destroys. */
#ifndef TACTICAL_KILL_DISTRIBUTION_H
#define TACTICAL_KILL_DISTRIBUTION_H

#include "tactical/shot.h"

/* Adds the chance of each number of kills to `chances`, which has room for the whole stack, and
 * gives the mean hull removed, in POINT. Each of `shots` hits with `hit_chance`. Returns false,
 * with nothing changed, if that would take more than about 30 million steps. */
bool count_kills_exactly(const shot *fired, int64_t shots, double hit_chance,
                         const condition *target, double *chances, double *damage);

#endif
