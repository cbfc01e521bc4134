#include "ai/review/choices.h"

#include "ai/admiral/admiral.h"
#include "ai/admiral/win_chance.h"
#include "ai/commodore/commodore.h"
#include "core/stopping.h"

#define INACCURACY 0.05
#define MISTAKE 0.10
#define BLUNDER 0.20

/* A side whose chance is this near to 0 or 1 has nothing left to gain. */
#define DECIDED 0.02

/* A fault's cost must be so many standard errors above nothing. A battle has dozens of turns, so
 * the usual two would accuse a perfect player in most battles. */
#define ERRORS_TO_ACCUSE 3.5

/* A choice is cleared once its cost is so many standard errors below an inaccuracy's. */
#define ERRORS_TO_CLEAR 2.2
#define SMALL_ERROR 0.012

enum { PAIRS_AT_A_TIME = 8, FEWEST_PAIRS = 16, PAIRS_TO_SUSPECT = 64 };
enum { FEWEST_PAIRS_TO_ACCUSE = 64, MOST_PAIRS_TO_ACCUSE = 640, COMPARISONS_TO_ACCUSE = 3 };

/* The admiral's work for a turn at an effort of 1, where play-outs end after their rounds. */
enum { WORK_OF_THE_ADMIRAL = 3000 };

static bool is_same_order(const fray_order *one, const fray_order *other)
{
    if (one->type != other->type)
        return false;
    if (one->type == FRAY_ORDER_MOVE || one->type == FRAY_ORDER_TELEPORT)
        return one->to.x == other->to.x && one->to.y == other->to.y;
    return one->type != FRAY_ORDER_FIRE ||
           (one->bank == other->bank && one->target == other->target);
}

/* The last order of a choice, as a plan. Play-outs keep to its target if the player did, so that
 * all the banks that were fired at a poor target count as one fault. */
static plan plan_of_step(const recorded_turn *played, int32_t step, bool all_charge)
{
    plan followed = {played->steps[step].order, .target = FRAY_NO_STACK, .all_charge = all_charge};
    for (; step <= played->last; step++) {
        const fray_order *order = &played->steps[step].order;
        if (order->type != FRAY_ORDER_FIRE)
            continue;
        if (followed.target != FRAY_NO_STACK && followed.target != order->target) {
            followed.target = FRAY_NO_STACK;
            break;
        }
        followed.target = order->target;
    }
    return followed;
}

static comparison advice_against(const recorded_turn *played, const suspect *doubt,
                                 const plan *followed, series purpose)
{
    return (comparison){
        .trials = {{battle_before(played, doubt->first_step), &doubt->advice},
                   {battle_before(played, doubt->last_step), followed}},
        .dice = purpose,
    };
}

static bool is_cleared(const comparison *compared)
{
    return compared->tallies[0].count >= FEWEST_PAIRS &&
           lead_of_first(compared) + ERRORS_TO_CLEAR * error_of_lead(compared) < INACCURACY;
}

/* Returns the admiral's order in place of a step's. `advice` gets its best plan to fight on. */
static fray_order ask_admiral(sampler *from, const recorded_turn *played, int32_t step,
                              double effort, plan *advice)
{
    const fray_battle *battle = battle_before(played, step);
    int64_t turns = 0;
    const fray_decision made = admiral_decision(
        battle, (admiral_terms){effort, .may_retreat = true, .turns = &turns, .plan = advice});
    from->work += (double)turns * mean_turn_work(battle);
    return made.order;
}

/* Sets the suspect's estimate, unless the choice is cleared at once. */
static void estimate_cost(sampler *from, const recorded_turn *played, double limit, suspect *doubt)
{
    const plan followed = plan_of_step(played, doubt->last_step, doubt->advice.all_charge);
    comparison compared = advice_against(played, doubt, &followed, SERIES_SUSPICION);
    do
        add_pairs(from, &compared, PAIRS_AT_A_TIME);
    while (compared.tallies[0].count < PAIRS_TO_SUSPECT && !is_cleared(&compared) &&
           from->work < limit && !fray_thread_is_stopped());
    if (!is_cleared(&compared))
        doubt->estimate = lead_of_first(&compared) + error_of_lead(&compared);
}

static int32_t end_of_choice(const recorded_turn *played, int32_t step)
{
    while (step < played->last && !played->steps[step].rolled_dice)
        step++;
    return step;
}

/* A won battle may have been risked and saved by the dice, so its first choice is played out. */
static bool stays_decided(sampler *from, const recorded_turn *played,
                          const fray_reviewed_turn *judged)
{
    if (max_real(judged->chance_before, judged->chance_after) < DECIDED)
        return true;
    if (min_real(judged->chance_before, judged->chance_after) < 1 - DECIDED)
        return false;
    const int32_t step = end_of_choice(played, played->first);
    const plan followed = plan_of_step(played, step, false);
    double cost = 0;
    return sample_chance(from, (trial){battle_before(played, step), &followed},
                         FEWEST_PAIRS * played->playout_cost, &cost) >= 1 - DECIDED;
}

suspect screen_choices(sampler *from, const recorded_turn *played, double allowance,
                       fray_reviewed_turn *judged)
{
    suspect worst = {0};
    if (played->steps[played->last].order.type == FRAY_ORDER_FORFEIT ||
        2 * PAIRS_AT_A_TIME * played->playout_cost > allowance)
        return worst;
    if (stays_decided(from, played, judged)) {
        judged->grade = FRAY_GRADE_DECIDED;
        return worst;
    }
    const double limit = from->work + allowance;
    const double stretch =
        played->playout_cost / playout_work(battle_before(played, played->first), ROUNDS_AHEAD);
    const double effort = min_real(allowance / (2 * WORK_OF_THE_ADMIRAL * stretch), 1);
    judged->grade = FRAY_GRADE_BEST;
    for (int32_t step = played->first; step <= played->last && !fray_thread_is_stopped(); step++) {
        suspect doubt = {.first_step = step};
        if (from->work > limit + allowance) {
            judged->grade = FRAY_GRADE_SOUND;
            break;
        }
        const fray_order *given = &played->steps[step].order;
        const fray_order admirals = ask_admiral(from, played, step, effort, &doubt.advice);
        if (is_same_order(&doubt.advice.order, given))
            continue;
        /* The admiral retreats by rules of thumb, so a retreat that it shares is tried too. */
        if (!is_same_order(&admirals, given))
            judged->grade = FRAY_GRADE_SOUND;
        step = doubt.last_step = end_of_choice(played, step);
        estimate_cost(from, played, limit, &doubt);
        if (doubt.estimate > worst.estimate)
            worst = doubt;
    }
    return worst;
}

static fray_choice choice_of(const tally *sums)
{
    return (fray_choice){
        .chance = mean_chance(sums),
        .losses = {sums->losses[FRAY_ATTACKER] / sums->count,
                   sums->losses[FRAY_DEFENDER] / sums->count},
    };
}

/* Lists the orders of a plan as a play-out gives them. */
static void list_advice(const fray_battle *battle, const plan *advice, fray_choice *choice)
{
    fray_battle future;
    fray_battle_copy(&future, battle);
    future.dice = dice_seeded(0);
    for (fray_order order = advice->order; choice->order_count < FRAY_MAX_CHOICE_ORDERS;) {
        choice->orders[choice->order_count++] = order;
        apply_legal_order(&future, order);
        if (future.phase != FRAY_PHASE_FIGHTING || future.turns != battle->turns ||
            fray_thread_is_stopped())
            return;
        order =
            playout_order(&future, advice->all_charge ? NULL : &commodore_style, advice->target);
    }
}

/* A retreat after a roll is another choice, and is not in this one's figures. */
static void list_played(const recorded_turn *played, const suspect *doubt, fray_choice *choice)
{
    for (int32_t step = doubt->first_step;
         step <= played->last && choice->order_count < FRAY_MAX_CHOICE_ORDERS; step++)
        if (step <= doubt->last_step || played->steps[step].order.type != FRAY_ORDER_RETREAT)
            choice->orders[choice->order_count++] = played->steps[step].order;
}

static void record_fault(const recorded_turn *played, const suspect *doubt,
                         const comparison *compared, fray_reviewed_turn *judged)
{
    judged->cost = lead_of_first(compared);
    judged->grade = judged->cost >= BLUNDER   ? FRAY_GRADE_BLUNDER
                    : judged->cost >= MISTAKE ? FRAY_GRADE_MISTAKE
                                              : FRAY_GRADE_INACCURACY;
    judged->fault_step = doubt->first_step;
    judged->advised = choice_of(&compared->tallies[0]);
    list_advice(battle_before(played, doubt->first_step), &doubt->advice, &judged->advised);
    judged->played = choice_of(&compared->tallies[1]);
    list_played(played, doubt, &judged->played);
}

/* A retreat saves ships, which the win chance does not count, so it may cost a little more. */
static bool is_proven(const comparison *compared)
{
    const bool retreats = compared->trials[1].first->order.type == FRAY_ORDER_RETREAT;
    return lead_of_first(compared) >=
           max_real(retreats ? MISTAKE : INACCURACY, ERRORS_TO_ACCUSE * error_of_lead(compared));
}

static bool needs_more(const comparison *compared)
{
    const int32_t pairs = compared->tallies[0].count;
    return !is_cleared(compared) &&
           (pairs < FEWEST_PAIRS_TO_ACCUSE ||
            (pairs < MOST_PAIRS_TO_ACCUSE && error_of_lead(compared) > SMALL_ERROR));
}

static void compare_until_clear(sampler *from, comparison *compared, double allowance)
{
    const double limit = from->work + allowance;
    do
        add_pairs(from, compared, FEWEST_PAIRS);
    while (needs_more(compared) && from->work < limit && !fray_thread_is_stopped());
}

/* Some fights are won by a charge and others by caution, so a choice must not be blamed for the
 * way that the play-outs went on. This gives each plan the way that suits it, and returns whether
 * either has changed. */
static bool suit_manners(sampler *from, const comparison *tried, plan *plans[2])
{
    comparison otherwise = {{tried->trials[0], tried->trials[1]}, .dice = tried->dice};
    for (int32_t index = 0; index < 2; index++)
        plans[index]->all_charge = !plans[index]->all_charge;
    add_pairs(from, &otherwise, tried->tallies[0].count);
    bool changed = false;
    for (int32_t index = 0; index < 2; index++) {
        if (otherwise.tallies[index].chance > tried->tallies[index].chance)
            changed = true;
        else
            plans[index]->all_charge = !plans[index]->all_charge;
    }
    return changed;
}

/* Where no dice fell, the chance after the turn is a second opinion on the choice. */
static bool is_cleared_by_next_chance(const recorded_turn *played, const suspect *doubt,
                                      const comparison *compared, const fray_reviewed_turn *judged)
{
    return !played->steps[doubt->last_step].rolled_dice &&
           mean_chance(&compared->tallies[0]) - judged->chance_after < INACCURACY;
}

void try_suspect(sampler *from, const recorded_turn *played, suspect doubt, double allowance,
                 fray_reviewed_turn *judged)
{
    const double for_each = allowance / COMPARISONS_TO_ACCUSE;
    if (2 * FEWEST_PAIRS * played->playout_cost > for_each) {
        judged->grade = doubt.estimate < INACCURACY ? judged->grade : FRAY_GRADE_NONE;
        return;
    }
    plan followed = plan_of_step(played, doubt.last_step, doubt.advice.all_charge);
    comparison compared = advice_against(played, &doubt, &followed, SERIES_PROOF);
    compare_until_clear(from, &compared, for_each);
    if (!is_proven(&compared))
        return;
    if (suit_manners(from, &compared, (plan *[]){&doubt.advice, &followed})) {
        compared = advice_against(played, &doubt, &followed, SERIES_SECOND_PROOF);
        compare_until_clear(from, &compared, for_each);
    }
    if (is_proven(&compared) && !is_cleared_by_next_chance(played, &doubt, &compared, judged))
        record_fault(played, &doubt, &compared, judged);
}
