#include "ai/admiral/admiral.h"

#include "ai/admiral/plan_search.h"
#include "ai/admiral/win_chance.h"
#include "ai/commodore/commodore.h"
#include "ai/commodore/withdrawal.h"
#include "core/stopping.h"

/* Work is counted as playout_work counts it, for an effort of 1. A turn's first order gets the
 * most, as later ones have fewer plans to choose from. */
enum { WORK_FOR_A_FIRST_ORDER = 1500, WORK_FOR_A_LATER_ORDER = 500 };

/* Fewer play-outs than this tell nothing, so large fleets get more work, up to MOST_WORK. */
enum { FEWEST_PLAYOUTS = 24, MOST_WORK = 12000 };

/* Win chances that differ by less than this say nothing about why one order is better. */
#define LEAST_TELLING_GAIN 0.015

/* A stack that can hurt nothing stays if that adds this much to the win chance, as when it draws
 * fire or holds the field until time is up. */
#define WORTH_STAYING_FOR 0.15

/* How many play-outs the admiral can afford, or 0 if too few. */
static double playouts_for(const fray_battle *battle, double effort)
{
    const double work = playout_work(battle, ROUNDS_SEARCHED);
    if (FEWEST_PLAYOUTS * work > max_real(effort, 1) * MOST_WORK)
        return 0;
    const bool turn_begins =
        battle->turn.last_target == FRAY_NO_STACK && !battle->turn.moved_since_firing;
    return max_real(effort * (turn_begins ? WORK_FOR_A_FIRST_ORDER : WORK_FOR_A_LATER_ORDER) / work,
                    min_real(effort, 1) * FEWEST_PLAYOUTS);
}

static double own_chance(const fray_battle *battle, const plan *first)
{
    const fray_prospects chance = chance_after(battle, first);
    return fray_battle_side_to_act(battle) == FRAY_ATTACKER ? chance.attacker_win
                                                            : chance.defender_win;
}

/* The figures are not the search's own. Those flatter the plan that it chose for doing well in
 * them, and count weak opponents, so they would not agree with the win chance that is shown. */
static fray_gain gain_of(const fray_battle *battle, const search_result *found)
{
    const fray_gain gain = {
        .measure = FRAY_MEASURE_WIN_CHANCE,
        .chosen = own_chance(battle, &found->best),
        .has_next_best = true,
        .next_best = own_chance(battle, &found->next_best),
        .next_best_order = found->next_best.order,
    };
    return gain.chosen - gain.next_best >= LEAST_TELLING_GAIN ? gain : (fray_gain){0};
}

/* The admiral leaves when the commodore would, but first checks by play-outs that a fight which
 * looks hopeless is so, or that a harmless stack can be spared. */
static fray_reason reason_to_leave(const fray_battle *battle, const plan *best)
{
    const fray_reason reason = reason_to_withdraw(battle, &best->order);
    if (reason == FRAY_REASON_NONE || reason == FRAY_REASON_SALVO_INBOUND)
        return reason;
    const double staying = own_chance(battle, best);
    if (reason != FRAY_REASON_CANNOT_HURT)
        return staying < HOPELESS_CHANCE ? reason : FRAY_REASON_NONE;
    const plan leaving = {.order = {.type = FRAY_ORDER_RETREAT}, .target = FRAY_NO_STACK};
    return staying - own_chance(battle, &leaving) < WORTH_STAYING_FOR ? reason : FRAY_REASON_NONE;
}

/* For an order that took no search. */
static fray_decision with_plan(fray_decision made, admiral_terms terms)
{
    if (terms.plan)
        *terms.plan = (plan){made.order, made.reason, .target = FRAY_NO_STACK};
    return made;
}

fray_decision admiral_decision(const fray_battle *battle, admiral_terms terms)
{
    fray_decision winning = {0};
    if (battle->phase == FRAY_PHASE_FIGHTING && is_marked(battle, battle->acting) &&
        find_winning_order(battle, terms.may_retreat, &winning.order, &winning.reason))
        return with_plan(winning, terms);
    const bool searches = battle->phase == FRAY_PHASE_FIGHTING && !fray_thread_is_stopped();
    const double playouts = searches ? playouts_for(battle, terms.effort) : 0;
    if (playouts == 0) {
        fray_decision made = {.stepped_down = searches};
        made.order = commodore_order(battle, terms.may_retreat, &made.reason);
        return with_plan(made, terms);
    }
    const search_result found = search_plans(battle, playouts);
    if (terms.turns)
        *terms.turns += found.turns;
    if (terms.plan)
        *terms.plan = found.best;
    const fray_reason leaving =
        terms.may_retreat ? reason_to_leave(battle, &found.best) : FRAY_REASON_NONE;
    if (leaving != FRAY_REASON_NONE)
        return (fray_decision){.order = {.type = FRAY_ORDER_RETREAT}, .reason = leaving};
    return (fray_decision){
        .order = found.best.order,
        .reason = found.best.reason,
        .gain =
            terms.with_figures && found.has_next_best ? gain_of(battle, &found) : (fray_gain){0},
    };
}
