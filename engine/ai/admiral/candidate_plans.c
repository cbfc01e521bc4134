#include "ai/admiral/candidate_plans.h"

#include "ai/commodore/commodore.h"
#include "ai/commodore/square_scores.h"
#include "tactical/rules.h"

typedef struct plan_search {
    const fray_battle *battle;
    appraisal view;
    plan_list *found;
} plan_search;

static void add_plan(const plan_search *search, plan added)
{
    plan_list *found = search->found;
    if (added.order.type == FRAY_ORDER_FIRE)
        added.target = added.order.target;
    for (int32_t index = 0; index < found->count; index++) {
        const plan *other = &found->items[index];
        if (other->all_charge == added.all_charge && same_order(&other->order, &added.order) &&
            (other->target == added.target || added.target == FRAY_NO_STACK))
            return;
    }
    if (found->count < MOST_PLANS)
        found->items[found->count++] = added;
}

static void add_firing(const plan_search *search, fray_stack_id target)
{
    const firing_choice chosen = styled_firing(search->battle, &commodore_style, target);
    plan firing = {.target = target};
    if (chosen.target == FRAY_NO_STACK)
        return;
    firing.order = order_to_fire(chosen, &firing.reason);
    add_plan(search, firing);
}

/* Adds a plan to go to a square, and to fire from it at `target` if that is given. */
static void add_square(const plan_search *search, const square_scores *scores, square place,
                       fray_stack_id target)
{
    plan going = {.order = {.type = FRAY_ORDER_END}, .target = target};
    if (place != search->view.acting.self->at) {
        going.order =
            order_to_move(move_to(scores, place, FRAY_REASON_BEST_PROSPECTS), &going.reason);
        add_plan(search, going);
    } else if (target != FRAY_NO_STACK) {
        add_firing(search, target);
    } else {
        add_plan(search, going);
    }
}

/* The best of a set that is not empty. */
static square best_of(const square_scores *scores, square_set squares)
{
    square best = first_square(squares);
    while (squares) {
        const square place = take_square(&squares);
        if (scores->totals.at[place] > scores->totals.at[best])
            best = place;
    }
    return best;
}

static square_set firing_squares(const square_scores *scores)
{
    square_set firing = 0;
    for (square_set squares = scores->reach; squares;) {
        const square place = take_square(&squares);
        firing |= target_from(scores, place) != FRAY_NO_STACK ? set_of_square(place) : 0;
    }
    return firing;
}

/* Adds the best attack on an enemy or, as `alternatives`, the best from another range and the best
 * from another side. */
static void add_attacks(plan_search *search, fray_stack_id enemy, bool alternatives)
{
    square_scores scores;
    score_squares(&search->view, bit_of(enemy), &scores);
    const square_set firing = firing_squares(&scores);
    if (!firing)
        return;
    const square best = best_of(&scores, firing);
    if (!alternatives) {
        add_square(search, &scores, best, enemy);
        return;
    }
    const square there = search->battle->stacks[enemy].at;
    const int32_t range = distance_between(best, there);
    const square_set same_range = squares_within(there, range) & ~squares_within(there, range - 1);
    const square_set others = firing & same_range & ~set_of_square(best);
    if (firing & ~same_range)
        add_square(search, &scores, best_of(&scores, firing & ~same_range), enemy);
    if (others)
        add_square(search, &scores, best_of(&scores, prefer(others, ~squares_within(best, 1))),
                   enemy);
}

/* Adds the best square at each distance from the nearest enemy, and one on each flank. */
static void add_manoeuvres(const plan_search *search)
{
    const situation *acting = &search->view.acting;
    square_scores scores;
    score_squares(&search->view, 0, &scores);
    add_square(search, &scores, scores.best, FRAY_NO_STACK);
    square_set near = 0;
    for (stack_set enemies = acting->enemies; enemies;)
        near |= set_of_square(search->battle->stacks[take_bit(&enemies)].at);
    for (square_set left = scores.reach; near && left; left &= ~near) {
        near = with_neighbours(near);
        if (near & left)
            add_square(search, &scores, best_of(&scores, near & left), FRAY_NO_STACK);
    }
    const int32_t row = row_of(scores.best);
    const square_set above = scores.reach & (TOP_ROW * ((1U << row) - 1));
    const square_set below = scores.reach & ~(TOP_ROW * ((2U << row) - 1));
    if (above)
        add_square(search, &scores, best_of(&scores, above), FRAY_NO_STACK);
    if (below)
        add_square(search, &scores, best_of(&scores, below), FRAY_NO_STACK);
}

/* Adds each special at each target, because the rules for using them are only rules of thumb, and
 * each launcher, because the commodore may hold it. */
static void add_single_banks(const plan_search *search)
{
    const situation *acting = &search->view.acting;
    const bank_set chosen = acting->spec->device_banks | acting->spec->salvo_banks;
    for (bank_set banks = ready_banks(acting->self) & chosen; banks;) {
        const int32_t index = take_bit(&banks);
        for (stack_set enemies = acting->enemies; enemies;) {
            const aim firing = aim_from_here(search->battle, acting->id, index, take_bit(&enemies));
            plan use = {0};
            use.order = order_to_fire(
                (firing_choice){index, firing.target, FRAY_REASON_BEST_PROSPECTS}, &use.reason);
            if ((useful_banks(search->battle, acting->id, firing.target) & bit_of(index)) &&
                check_aim(search->battle, &firing) == FRAY_OK)
                add_plan(search, use);
        }
    }
}

static void add_charge(const plan_search *search)
{
    plan charge = {.target = FRAY_NO_STACK, .all_charge = true};
    charge.order = captain_order(search->battle, false, &charge.reason);
    if (charge.order.type != FRAY_ORDER_END)
        add_plan(search, charge);
}

void list_plans(const fray_battle *battle, plan_list *found)
{
    plan_search search = {.battle = battle, .found = found};
    const situation now = situation_of(battle);
    appraise(&now, &commodore_style, &search.view);
    const situation *acting = &search.view.acting;
    found->count = 0;
    plan own = {.target = FRAY_NO_STACK};
    own.order = styled_order(battle, &commodore_style, FRAY_NO_STACK, &own.reason);
    add_plan(&search, own);

    const bool may_move = !battle->turn.moved_since_firing &&
                          (acting->self->moves > 0 || acting->self->teleport_ready);
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        if (may_move)
            add_attacks(&search, enemy, false);
        add_firing(&search, enemy);
    }
    if (may_move && !search.view.impatient)
        add_charge(&search);
    /* After a lull only attacks are listed, so that the admiral does not play for the round limit.
     * Otherwise a stack may do without a shot, but not without one that costs it nothing. */
    const bool free_shot =
        styled_firing(battle, &commodore_style, FRAY_NO_STACK).target != FRAY_NO_STACK &&
        !acting->self->cloaked && !(ready_banks(acting->self) & ~acting->spec->beam_banks);
    if (!search.view.impatient && !free_shot) {
        if (may_move)
            add_manoeuvres(&search);
        add_plan(&search, (plan){.order = {.type = FRAY_ORDER_END}, .target = FRAY_NO_STACK});
    }
    for (stack_set enemies = may_move ? acting->enemies : 0; enemies;)
        add_attacks(&search, take_bit(&enemies), true);
    add_single_banks(&search);
}
