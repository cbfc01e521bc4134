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

static void add_side(side_ledger *book, const fray_side_outcome *side, fray_side_odds *odds)
{
    if (book->cost_lost.count == 0)
        name_stacks(side, odds);
    series_add(&book->cost_lost, side->cost_lost);
    series_add(&book->hull_points_lost, (double)side->hull_points_lost);
    odds->losses[(int32_t)(share_lost(side) * (FRAY_LOSS_BANDS - 1) + 1e-12)]++;
    for (int32_t index = 0; index < side->stack_count; index++) {
        const fray_stack_outcome *stack = &side->stacks[index];
        series_add(&book->stacks[index].survived, stack->survived);
        series_add(&book->stacks[index].retreated, stack->retreated);
        series_add(&book->stacks[index].lost, stack->lost);
        series_add(&book->stacks[index].cost_lost, stack->cost_lost);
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

void ledger_add(ledger *book, const fray_outcome *outcome)
{
    if (book->odds->battles++ == 0)
        name_extras(outcome, book->odds);
    for (int32_t index = 0; index < outcome->extra_count; index++)
        series_add(&book->extras[index], outcome->extras[index].value);
    book->odds->has_colony = outcome->has_colony;
    book->wins[outcome->winner]++;
    book->at_the_limit += outcome->ended == FRAY_ENDED_TURN_LIMIT;
    book->rounds += outcome->rounds;
    book->turns += outcome->turns;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        add_side(&book->sides[side], &outcome->sides[side], &book->odds->sides[side]);
    if (outcome->has_colony) {
        book->bases_cleared += outcome->colony.bases == 0;
        book->colonies_destroyed += outcome->colony.destroyed;
        series_add(&book->bases_lost, outcome->colony.bases_lost);
        series_add(&book->population_lost, outcome->colony.population_lost);
        series_add(&book->factories_lost, outcome->colony.factories_lost);
    }
}

static void close_side(const side_ledger *book, fray_side_odds *odds)
{
    odds->cost_lost = series_spread(&book->cost_lost);
    odds->hull_points_lost = series_spread(&book->hull_points_lost);
    for (int32_t index = 0; index < odds->stack_count; index++) {
        odds->stacks[index].survived = series_spread(&book->stacks[index].survived);
        odds->stacks[index].retreated = series_spread(&book->stacks[index].retreated);
        odds->stacks[index].lost = series_spread(&book->stacks[index].lost);
        odds->stacks[index].cost_lost = series_spread(&book->stacks[index].cost_lost);
    }
}

void ledger_close(const ledger *book)
{
    fray_odds *odds = book->odds;
    const double battles = max_real((double)odds->battles, 1);
    odds->mean_rounds = (double)book->rounds / battles;
    odds->mean_turns = (double)book->turns / battles;
    odds->turn_limit = (double)book->at_the_limit / battles;
    odds->attacker_win = wilson_chance((double)book->wins[FRAY_ATTACKER_WINS], odds->battles);
    odds->defender_win = wilson_chance((double)book->wins[FRAY_DEFENDER_WINS], odds->battles);
    odds->draw = wilson_chance((double)book->wins[FRAY_DRAW], odds->battles);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        close_side(&book->sides[side], &odds->sides[side]);
    for (int32_t index = 0; index < odds->extra_count; index++) {
        fray_extra_odds *extra = &odds->extras[index];
        extra->spread = series_spread(&book->extras[index]);
        if (extra->is_flag)
            extra->chance = wilson_chance(round(extra->spread.mean * battles), odds->battles);
    }
    if (odds->has_colony)
        odds->colony = (fray_colony_odds){
            .bases_cleared = wilson_chance((double)book->bases_cleared, odds->battles),
            .destroyed = wilson_chance((double)book->colonies_destroyed, odds->battles),
            .bases_lost = series_spread(&book->bases_lost),
            .population_lost = series_spread(&book->population_lost),
            .factories_lost = series_spread(&book->factories_lost),
        };
}
