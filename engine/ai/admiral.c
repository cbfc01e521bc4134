#include "ai/admiral.h"

#include "ai/playout.h"
#include "core/stopping.h"
#include "tactical/rules.h"

#include <math.h>

/* Work is counted in turns played forward. A turn's first decision gets the most, as later ones
 * have fewer plans to choose from. */
enum { WORK_FOR_A_FIRST_ORDER = 8000, WORK_FOR_A_LATER_ORDER = 2400 };

/* These limits are for an effort of 1. Without them, short play-outs would be repeated far more
 * often than helps. */
enum { MOST_SAMPLES_A_HALVING = 32, SAMPLES_BEFORE_LEAVING = 32 };

/* A play-out takes time in proportion to its shots. Past this many a round, thinking would take
 * minutes. */
enum { MOST_SHOTS_TO_LOOK_AHEAD = 1000000 };

/* The share of play-outs won below which a fight counts as lost. It is low because captains play
 * them, and the admiral wins many a fight that a captain would not. */
#define HOPELESS 0.1

/* A plan, the order that it begins with, and its play-outs so far. */
typedef struct option {
    const plan *plan;
    fray_order order;
    fray_reason reason;
    double total;
} option;

static bool same_order(const fray_order *a, const fray_order *b)
{
    return a->type == b->type && a->to.x == b->to.x && a->to.y == b->to.y && a->bank == b->bank &&
           a->target == b->target;
}

static bool all_begin_alike(const option *options, int32_t count)
{
    for (int32_t index = 1; index < count; index++)
        if (!same_order(&options[index].order, &options[0].order))
            return false;
    return true;
}

/* The sort is stable, so that the captain's plan wins a tie. */
static void sort_by_total(option *options, int32_t count)
{
    for (int32_t sorted = 1; sorted < count; sorted++) {
        const option next = options[sorted];
        int32_t place = sorted;
        for (; place > 0 && options[place - 1].total < next.total; place--)
            options[place] = options[place - 1];
        options[place] = next;
    }
}

static int32_t halvings(int32_t count)
{
    int32_t steps = 0;
    for (; count > 1; count = (count + 1) / 2)
        steps++;
    return steps;
}

/* Keeps the better half of the options, and always the captain's plan: after a few play-outs the
 * leader may only have been lucky, so it must beat that plan over all of them. */
static int32_t drop_worse_half(option *options, int32_t count, const plan *captains)
{
    sort_by_total(options, count);
    int32_t kept = (count + 1) / 2;
    for (int32_t index = kept; index < count && count > 2; index++)
        if (options[index].plan == captains) {
            kept = min_int(kept, count - 2);
            options[kept++] = options[index];
        }
    return kept;
}

/* Successive halving: each halving has an equal share of the work that is left. All plans are
 * played with the same dice, so that luck largely cancels out between them. */
static void narrow_down(const fray_battle *battle, option *options, int32_t count, double effort)
{
    const bool turn_begins =
        battle->turn.last_target == FRAY_NO_STACK && !battle->turn.moved_since_firing;
    const double budget = effort * (turn_begins ? WORK_FOR_A_FIRST_ORDER : WORK_FOR_A_LATER_ORDER);
    const plan *captains = options[0].plan;
    uint64_t seed = playout_seed(battle);
    int64_t work = 0;
    while (!all_begin_alike(options, count)) {
        const double until = (double)work + (budget - (double)work) / (halvings(count) + 1);
        int32_t samples = 0;
        do {
            for (int32_t index = 0; index < count; index++)
                options[index].total += play_out(battle, options[index].plan, seed, &work).score;
            seed++;
        } while (++samples < effort * MOST_SAMPLES_A_HALVING && (double)work < until);
        count = drop_worse_half(options, count, captains);
    }
}

static option option_for(const plan *listed, const fray_battle *battle)
{
    option made = {.plan = listed};
    made.order = plan_order(listed, battle, &(int32_t){0}, &made.reason);
    return made;
}

/* Sums the results of `samples` play-outs of a plan, stopping early once `enough` have been won. */
static playout_result sample(const fray_battle *battle, const plan *chosen, int32_t samples,
                             double enough)
{
    /* Fresh dice are needed, because the plan was chosen for doing well on the earlier ones. */
    const uint64_t seed = ~playout_seed(battle);
    playout_result total = {0};
    for (int32_t index = 0; index < samples && total.victory < enough; index++) {
        const playout_result one = play_out(battle, chosen, seed + (uint64_t)index, &(int64_t){0});
        total.victory += one.victory;
        total.score += one.score;
    }
    return total;
}

/* Chooses between the best plan and a retreat. The admiral never gives up a fair chance to win in
 * order to save ships. A stack leaves a fight that is lost, or one that the captain would take it
 * out of and that goes no worse without it. */
static option consider_retreat(const fray_battle *battle, option best, double effort)
{
    plan ways[RETREAT_PLAN_COUNT];
    list_retreat_plans(battle, ways);
    const bool captain_leaves =
        option_for(&ways[LEAVE_AS_CAPTAIN], battle).order.type == FRAY_ORDER_RETREAT;
    const int32_t samples = 1 + (int32_t)(effort * SAMPLES_BEFORE_LEAVING);
    const playout_result staying =
        sample(battle, best.plan, samples, captain_leaves ? HUGE_VAL : HOPELESS * samples);
    const bool lost = staying.victory < HOPELESS * samples;
    best.total = staying.score;
    for (int32_t way = 0; way < RETREAT_PLAN_COUNT && (lost || captain_leaves); way++) {
        const playout_result leaving = sample(battle, &ways[way], samples, HUGE_VAL);
        if (leaving.score > best.total && (lost || leaving.victory >= staying.victory)) {
            best = option_for(&ways[way], battle);
            best.total = leaving.score;
        }
    }
    return best;
}

fray_decision admiral_decision(const fray_battle *battle, double effort, bool may_retreat)
{
    if (battle->phase != FRAY_PHASE_FIGHTING || fray_thread_is_stopped() ||
        fray_battle_shots_a_round(battle) > MOST_SHOTS_TO_LOOK_AHEAD) {
        fray_decision made = {.stepped_down = battle->phase == FRAY_PHASE_FIGHTING};
        made.order = captain_order(battle, may_retreat, &made.reason);
        return made;
    }
    plan_list found;
    list_plans(battle, &found);
    option options[MOST_PLANS] = {0};
    for (int32_t index = 0; index < found.count; index++)
        options[index] = option_for(&found.items[index], battle);
    narrow_down(battle, options, found.count, effort);
    const bool may_leave = may_retreat && check_retreat(battle, battle->acting) == FRAY_OK;
    const option chosen = may_leave ? consider_retreat(battle, options[0], effort) : options[0];
    return (fray_decision){.order = chosen.order, .reason = chosen.reason};
}
