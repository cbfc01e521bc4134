#include "ai/review/sampling.h"

#include "ai/admiral/win_chance.h"
#include "ai/value/value_network.h"
#include "core/stopping.h"

#include <math.h>

/* Play-outs that all happen to agree do not show that none would differ, so the error counts one
 * more whose difference is this large. */
#define UNSEEN_DIFFERENCE 0.25

/* Pairs take turns to run for so many different numbers of rounds. The learned value misjudges some
 * moments of a fight, and no count of play-outs that all end at such a moment would show it. */
enum { LENGTHS = 4 };

/* Fewer play-outs than this tell less than the learned value alone. */
enum { FEWEST_PLAYOUTS = 4 };

double mean_turn_work(const fray_battle *battle)
{
    return (playout_work(battle, 1) - WORK_OF_THE_VALUE) /
           max_int(count_bits(all_present(battle)), 1);
}

static double value_for(fray_side side, const fray_battle *battle)
{
    const double value = attacker_value(&trained_network, battle);
    return side == FRAY_ATTACKER ? value : 1 - value;
}

/* Returns the side's chance where the play-out ended. */
static double add_playout(sampler *from, trial tried, uint64_t number, int32_t rounds, tally *sums)
{
    fray_battle future;
    play_out_varied(tried.battle, tried.first, number, rounds, &future);
    from->work +=
        (future.turns - tried.battle->turns) * mean_turn_work(tried.battle) + WORK_OF_THE_VALUE;
    const double chance = value_for(from->side, &future);
    sums->count++;
    sums->chance += chance;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        sums->losses[side] += cost_kept(tried.battle, side) - cost_kept(&future, side);
    return chance;
}

double mean_chance(const tally *sums)
{
    return tempered(sums->chance / max_int(sums->count, 1));
}

double sample_chance(sampler *from, trial tried, double allowance, double *playout_cost)
{
    const int32_t usual = playouts_for_chance(tried.battle);
    const double start = from->work;
    *playout_cost = playout_work(tried.battle, ROUNDS_AHEAD);
    if (usual == 0 || allowance < FEWEST_PLAYOUTS * *playout_cost)
        return value_for(from->side, tried.battle);
    tally sums = {0};
    do
        add_playout(from, tried, (uint64_t)sums.count, ROUNDS_AHEAD, &sums);
    while (sums.count < usual && from->work - start < allowance && !fray_thread_is_stopped());
    *playout_cost = (from->work - start) / sums.count;
    return mean_chance(&sums);
}

void add_pairs(sampler *from, comparison *compared, int32_t pairs)
{
    /* Each turn has its own dice, or one odd series would bias every turn's figure alike. */
    const uint64_t base = hash_add((uint64_t)compared->trials[0].battle->turns, compared->dice);
    for (; pairs > 0 && !fray_thread_is_stopped(); pairs--) {
        const uint64_t number = hash_add(base, compared->tallies[0].count);
        const int32_t rounds = ROUNDS_AHEAD + compared->tallies[0].count % LENGTHS;
        double chances[2];
        for (int32_t index = 0; index < 2; index++)
            chances[index] = add_playout(from, compared->trials[index], number, rounds,
                                         &compared->tallies[index]);
        compared->squares += (chances[0] - chances[1]) * (chances[0] - chances[1]);
    }
}

double lead_of_first(const comparison *compared)
{
    return mean_chance(&compared->tallies[0]) - mean_chance(&compared->tallies[1]);
}

double error_of_lead(const comparison *compared)
{
    const double count = max_int(compared->tallies[0].count, 1);
    const double sum = compared->tallies[0].chance - compared->tallies[1].chance;
    const double spread = max_real(compared->squares - sum * sum / count, 0);
    return sqrt(spread + UNSEEN_DIFFERENCE * UNSEEN_DIFFERENCE) / count;
}
