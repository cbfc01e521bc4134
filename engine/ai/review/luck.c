#include "ai/review/luck.h"

#include "core/stopping.h"

#include <math.h>

enum { PAIRS_AT_A_TIME = 8, FEWEST_PAIRS = 16, MOST_PAIRS = 256 };

#define NOTABLE_LUCK 0.08
#define ERRORS_TO_BE_SURE 3
#define SMALL_ERROR 0.012

static bool needs_more(const comparison *roll)
{
    const int32_t pairs = roll->tallies[0].count;
    return pairs < FEWEST_PAIRS || (pairs < MOST_PAIRS && error_of_lead(roll) > SMALL_ERROR);
}

/* Returns the luck of one step, and adds its variance to `variance`. */
static double luck_of_step(sampler *from, const recorded_turn *played, int32_t step,
                           double allowance, double *variance)
{
    const plan again = {.order = played->steps[step].order, .target = FRAY_NO_STACK};
    comparison roll = {
        .trials = {{played->steps[step].after, NULL}, {battle_before(played, step), &again}},
        .dice = SERIES_LUCK,
    };
    const double limit = from->work + allowance;
    do
        add_pairs(from, &roll, PAIRS_AT_A_TIME);
    while (needs_more(&roll) && from->work < limit && !fray_thread_is_stopped());
    const double luck = lead_of_first(&roll);
    const double noise = error_of_lead(&roll) * error_of_lead(&roll);
    *variance += noise;
    /* A figure within its error shrinks, or the noise of many rolls would add up to luck. */
    return luck * luck * luck / (luck * luck + noise);
}

void measure_luck(sampler *from, const recorded_turn *played, double allowance,
                  fray_reviewed_turn *judged)
{
    int32_t rolls = 0;
    for (int32_t step = played->first; step <= played->last; step++)
        rolls += played->steps[step].rolled_shots;
    if (rolls * PAIRS_AT_A_TIME * played->playout_cost > allowance)
        return;
    double variance = 0;
    double best = 0;
    double worst = 0;
    int32_t best_step = 0;
    int32_t worst_step = 0;
    for (int32_t step = played->first; step <= played->last; step++) {
        if (!played->steps[step].rolled_shots)
            continue;
        const double luck = luck_of_step(from, played, step, allowance / rolls, &variance);
        judged->luck[played->steps[step].shooter] += luck;
        best_step = luck > best ? step : best_step;
        worst_step = luck < worst ? step : worst_step;
        best = max_real(best, luck);
        worst = min_real(worst, luck);
    }
    const double total = judged->luck[FRAY_ATTACKER] + judged->luck[FRAY_DEFENDER];
    if (fabs(total) < max_real(NOTABLE_LUCK, ERRORS_TO_BE_SURE * sqrt(variance)))
        return;
    judged->fortune = total > 0 ? FRAY_FORTUNE_GOOD : FRAY_FORTUNE_BAD;
    judged->luck_step = total > 0 ? best_step : worst_step;
}
