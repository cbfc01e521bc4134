#include "lab/totals.h"

#include "core/numbers.h"

#include <math.h>

double share_lost(const fray_side_outcome *side)
{
    double start = 0;
    double lost = 0;
    for (int32_t index = 0; index < side->stack_count; index++) {
        const fray_stack_outcome *stack = &side->stacks[index];
        const double weight = stack->cost > 0 ? stack->cost : 1;
        start += weight * stack->start;
        lost += weight * stack->lost;
    }
    return start > 0 ? lost / start : 0;
}

static void name_stacks(const fray_side_outcome *side, fray_side_odds *odds)
{
    odds->stack_count = side->stack_count;
    for (int32_t index = 0; index < side->stack_count; index++) {
        fray_text_copy(odds->stacks[index].name, FRAY_NAME_SIZE, side->stacks[index].name);
        odds->stacks[index].start = side->stacks[index].start;
    }
}

static void add_side(side_totals *totals, const fray_side_outcome *side, fray_side_odds *odds)
{
    if (totals->cost_lost.count == 0)
        name_stacks(side, odds);
    series_add(&totals->cost_lost, side->cost_lost);
    series_add(&totals->hull_points_lost, (double)side->hull_points_lost);
    odds->losses[(int32_t)(share_lost(side) * (FRAY_LOSS_BANDS - 1) + 1e-12)]++;
    for (int32_t index = 0; index < side->stack_count; index++) {
        const fray_stack_outcome *stack = &side->stacks[index];
        series_add(&totals->stacks[index].survived, stack->survived);
        series_add(&totals->stacks[index].retreated, stack->retreated);
        series_add(&totals->stacks[index].lost, stack->lost);
        series_add(&totals->stacks[index].cost_lost, stack->cost_lost);
    }
}

static void name_extras(const fray_outcome *outcome, fray_odds *odds)
{
    odds->extra_count = outcome->extra_count;
    for (int32_t index = 0; index < outcome->extra_count; index++) {
        fray_text_copy(odds->extras[index].name, FRAY_ID_SIZE, outcome->extras[index].name);
        odds->extras[index].is_flag = outcome->extras[index].is_flag;
    }
}

void totals_add(outcome_totals *totals, const fray_outcome *outcome)
{
    if (totals->odds->battles++ == 0)
        name_extras(outcome, totals->odds);
    for (int32_t index = 0; index < outcome->extra_count; index++)
        series_add(&totals->extras[index], outcome->extras[index].value);
    totals->odds->has_colony = outcome->has_colony;
    totals->odds->stepped_down |= outcome->stepped_down;
    totals->wins[outcome->winner]++;
    totals->at_the_limit += outcome->ended == FRAY_ENDED_TURN_LIMIT;
    totals->rounds += outcome->rounds;
    totals->turns += outcome->turns;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        add_side(&totals->sides[side], &outcome->sides[side], &totals->odds->sides[side]);
    if (outcome->has_colony) {
        totals->bases_cleared += outcome->colony.bases == 0;
        totals->colonies_destroyed += outcome->colony.destroyed;
        series_add(&totals->bases_lost, outcome->colony.bases_lost);
        series_add(&totals->population_lost, outcome->colony.population_lost);
        series_add(&totals->factories_lost, outcome->colony.factories_lost);
    }
}

static void finish_side(const side_totals *totals, fray_side_odds *odds)
{
    odds->cost_lost = series_spread(&totals->cost_lost);
    odds->hull_points_lost = series_spread(&totals->hull_points_lost);
    for (int32_t index = 0; index < odds->stack_count; index++) {
        odds->stacks[index].survived = series_spread(&totals->stacks[index].survived);
        odds->stacks[index].retreated = series_spread(&totals->stacks[index].retreated);
        odds->stacks[index].lost = series_spread(&totals->stacks[index].lost);
        odds->stacks[index].cost_lost = series_spread(&totals->stacks[index].cost_lost);
    }
}

void totals_finish(const outcome_totals *totals)
{
    fray_odds *odds = totals->odds;
    const double battles = max_real((double)odds->battles, 1);
    odds->mean_rounds = (double)totals->rounds / battles;
    odds->mean_turns = (double)totals->turns / battles;
    odds->turn_limit = (double)totals->at_the_limit / battles;
    odds->attacker_win = wilson_chance((double)totals->wins[FRAY_ATTACKER_WINS], odds->battles);
    odds->defender_win = wilson_chance((double)totals->wins[FRAY_DEFENDER_WINS], odds->battles);
    odds->draw = wilson_chance((double)totals->wins[FRAY_DRAW], odds->battles);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        finish_side(&totals->sides[side], &odds->sides[side]);
    for (int32_t index = 0; index < odds->extra_count; index++) {
        fray_extra_odds *extra = &odds->extras[index];
        extra->spread = series_spread(&totals->extras[index]);
        if (extra->is_flag)
            extra->chance = wilson_chance(round(extra->spread.mean * battles), odds->battles);
    }
    if (odds->has_colony)
        odds->colony = (fray_colony_odds){
            .bases_cleared = wilson_chance((double)totals->bases_cleared, odds->battles),
            .destroyed = wilson_chance((double)totals->colonies_destroyed, odds->battles),
            .bases_lost = series_spread(&totals->bases_lost),
            .population_lost = series_spread(&totals->population_lost),
            .factories_lost = series_spread(&totals->factories_lost),
        };
}
