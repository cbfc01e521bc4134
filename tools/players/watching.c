#include "watching.h"

#include "lab/statistics.h"

#include <math.h>
#include <string.h>

enum { LULL_ROUNDS = 5, SLOW_START_ROUNDS = 8, BRIER_ROUND = 3 };

/* The chance is costly, so only one in so many of the turns that roll no dice is measured. */
enum { QUIET_TURN_STRIDE = 8 };

static double attackers_chance(const fray_battle *battle)
{
    fray_prospects chance;
    fray_battle_chance(battle, &chance);
    return chance.attacker_win + chance.draw / 2;
}

static void watch_round_begin(watcher *watching, const fray_battle *battle)
{
    const double chance = attackers_chance(battle);
    const double favourite = max_real(chance, 1 - chance);
    const int32_t band = (favourite >= 0.65) + (favourite >= 0.8) + (favourite >= 0.95);
    watching->seen.in_band[band]++;
    watching->seen.foretold_in_band[band] += favourite;
    watching->attacker_favoured_in_band[band] += chance >= 0.5;
    if (battle->round == BRIER_ROUND) {
        watching->seen.third_rounds = 1;
        watching->third_round_chance = chance;
    }
}

static void watch_movement(watcher *watching, fray_stack_id id, square at, bool fired)
{
    square *squares = watching->squares[id];
    memmove(&squares[1], squares, (SQUARES_REMEMBERED - 1) * sizeof *squares);
    squares[0] = at;
    int32_t *idle = &watching->turns_without_firing[id];
    *idle = fired ? 0 : *idle + 1;
    if (*idle >= SQUARES_REMEMBERED && squares[0] == squares[2] && squares[1] == squares[3] &&
        squares[0] != squares[1])
        watching->seen.with_dithering = 1;
}

void watch_turn(watcher *watching, const fray_battle *before, const fray_battle *after, bool fired)
{
    observations *seen = &watching->seen;
    const stack *acted = &after->stacks[before->acting];
    watch_movement(watching, before->acting, acted->at, fired);
    if (before->last_damage_round > 0 && before->round - before->last_damage_round > LULL_ROUNDS)
        seen->with_a_lull = 1;
    if (before->last_damage_round == 0 && before->round > SLOW_START_ROUNDS)
        seen->with_slow_start = 1;
    if (before->round == 1 && (acted->retreated > 0 || acted->retreating))
        seen->with_early_flight = 1;
    if (!watching->follows_chance)
        return;
    if (before->turns == 1)
        watch_round_begin(watching, before);
    if (after->round != before->round && after->phase == FRAY_PHASE_FIGHTING)
        watch_round_begin(watching, after);
    if (!fray_battle_dice_differ(before, after) &&
        ((uint64_t)before->turns + before->seed) % QUIET_TURN_STRIDE == 0) {
        seen->quiet_turns++;
        seen->quiet_change += fabs(attackers_chance(after) - attackers_chance(before));
    }
}

void watch_end(watcher *watching, const fray_battle *battle)
{
    observations *seen = &watching->seen;
    fray_outcome outcome;
    fray_battle_outcome(battle, &outcome);
    const double score = attacker_score(battle->winner);
    seen->battles = 1;
    seen->turns = battle->turns;
    seen->at_the_limit = battle->ended == FRAY_ENDED_TURN_LIMIT;
    seen->cost_lost =
        outcome.sides[FRAY_ATTACKER].cost_lost + outcome.sides[FRAY_DEFENDER].cost_lost;
    for (int32_t band = 0; band < CHANCE_BANDS; band++) {
        const double attackers = watching->attacker_favoured_in_band[band];
        seen->scored_in_band[band] =
            attackers * score + (seen->in_band[band] - attackers) * (1 - score);
    }
    const double error = watching->third_round_chance - score;
    seen->squared_error_in_third_round = seen->third_rounds * error * error;
}

void add_observations(observations *sum, const observations *more)
{
    double sums[sizeof *sum / sizeof(double)];
    double added[COUNT_OF(sums)];
    memcpy(sums, sum, sizeof sums);
    memcpy(added, more, sizeof added);
    for (size_t index = 0; index < COUNT_OF(sums); index++)
        sums[index] += added[index];
    memcpy(sum, sums, sizeof sums);
}
