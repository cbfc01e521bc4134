#include "lab/statistics.h"

#include "core/numbers.h"

#include <math.h>

fray_spread series_spread(const series *values)
{
    if (values->count < 2)
        return (fray_spread){values->first, 0};
    const double count = (double)values->count;
    const double variance = (values->squares - values->sum * values->sum / count) / (count - 1);
    return (fray_spread){values->first + values->sum / count, sqrt(max_real(variance, 0))};
}

fray_estimate series_estimate(const series *values)
{
    const fray_spread spread = series_spread(values);
    const double margin = Z_95 * spread.sd / sqrt(max_real((double)values->count, 1));
    return (fray_estimate){spread.mean, spread.mean - margin, spread.mean + margin};
}

fray_estimate series_share_difference(const series *differences)
{
    const fray_estimate normal = series_estimate(differences);
    if (differences->count < 2)
        return (fray_estimate){normal.mean, -1, 1};
    return (fray_estimate){normal.mean, max_real(normal.low, -1), min_real(normal.high, 1)};
}

fray_chance wilson_chance(double successes, int64_t trials)
{
    if (trials == 0)
        return (fray_chance){0, 0, 1};
    const double count = (double)trials;
    const double share = successes / count;
    const double centre = (successes + Z_95 * Z_95 / 2) / (count + Z_95 * Z_95);
    const double margin =
        Z_95 * sqrt(successes * (1 - share) + Z_95 * Z_95 / 4) / (count + Z_95 * Z_95);
    return (fray_chance){share, share == 0 ? 0 : centre - margin, share == 1 ? 1 : centre + margin};
}

fray_estimate wilson_estimate(double successes, int64_t trials)
{
    const fray_chance chance = wilson_chance(successes, trials);
    return (fray_estimate){chance.p, chance.low, chance.high};
}
