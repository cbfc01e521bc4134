/* Means, spreads and 95% intervals. */
#ifndef LAB_STATISTICS_H
#define LAB_STATISTICS_H

#include <starfray/lab.h>

#define Z_95 1.959963984540054

/* Start from zeroes. Sums are of the distance from the first value, so that a small spread about
 * a large mean is not lost to rounding. */
typedef struct series {
    int64_t count;
    double first;
    double sum;
    double squares;
} series;

static inline void series_add(series *values, double value)
{
    if (values->count++ == 0)
        values->first = value;
    values->sum += value - values->first;
    values->squares += (value - values->first) * (value - values->first);
}

fray_spread series_spread(const series *values);
fray_estimate series_estimate(const series *values);

/* As series_estimate, for the difference between paired shares, which lies from -1 to 1. Fewer
 * than two pairs have no spread, and rule nothing out. */
fray_estimate series_share_difference(const series *differences);

/* `successes` may be fractional, as when a draw counts a half. With no trials it is 0 to 1. */
fray_chance wilson_chance(double successes, int64_t trials);
fray_estimate wilson_estimate(double successes, int64_t trials);

static inline double attacker_score(fray_winner winner)
{
    return winner == FRAY_DRAW ? 0.5 : winner == FRAY_ATTACKER_WINS;
}

#endif
