/* Where the captain moves a stack: towards a target, to guard the colony, or away from danger. */
#include "ai/captain/captain.h"
#include "tactical/rules.h"

/* The squares from which the stack's blast would reach a friend. */
static square_set blasting_friends(const situation *acting)
{
    square_set squares = 0;
    for (stack_set ships = ships_of(acting->battle, acting->spec->side) & ~bit_of(acting->id);
         ships;)
        squares |=
            squares_within(acting->battle->stacks[take_bit(&ships)].at, acting->spec->blast_radius);
    return squares;
}

/* Picks among squares that serve equally well: the safest, and then the nearest to `goal`. */
static square best_square(const situation *acting, square_set choices, square goal)
{
    if ((choices & (choices - 1)) == 0)
        return first_square(choices);
    choices = prefer(choices, ~reaction_squares(acting));
    if (acting->guard)
        choices = prefer(choices, squares_within(acting->battle->stacks[COLONY_ID].at, 1));
    if (acting->spec->blast_radius > 0)
        choices = prefer(choices, ~blasting_friends(acting));
    return nearest_square(choices, goal);
}

square_set nearest_to(square_set destination, square_set reach, square_set open)
{
    for (square_set before = 0; destination != before && !(destination & reach);) {
        before = destination;
        destination |= with_neighbours(destination) & open;
    }
    return destination & reach;
}

move_choice approach(const situation *acting, square goal, int32_t stop, square_set bounds)
{
    const square here = acting->self->at;
    if (distance_between(here, goal) <= stop)
        return stay_put(acting);
    const square_set open = open_squares(acting->battle, acting->id) | set_of_square(here);
    const square_set destination = squares_within(goal, stop) & open;
    square_set reach = set_of_square(here);
    for (int32_t step = 0; step < acting->self->moves && !(reach & destination); step++)
        reach |= with_neighbours(reach) & open;
    if (reach & destination)
        return (move_choice){.to = best_square(acting, reach & destination, goal)};
    if (acting->self->teleport_ready && destination) {
        const square_set rim = prefer(destination, ~squares_within(goal, max_int(stop - 1, 0)));
        return (move_choice){.to = best_square(acting, rim, goal), .teleport = true};
    }

    reach = prefer(reach, bounds);
    square_set choices = nearest_to(destination, reach, open);
    while (!choices && stop < LONGEST_DISTANCE)
        choices = nearest_to(squares_within(goal, ++stop) & open, reach, open);
    return !choices || includes(choices, here)
               ? stay_put(acting)
               : (move_choice){.to = best_square(acting, choices, goal)};
}

static bool is_a_friend_exposed(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        for (stack_set friends = battle->present[acting->spec->side]; friends;) {
            const fray_stack_id id = take_bit(&friends);
            if (distance_between(battle->stacks[enemy].at, battle->stacks[id].at) <=
                threat_range(battle, enemy, id))
                return true;
        }
    }
    return false;
}

/* A faster stack that cannot strike this turn waits just outside the goal's next attack. */
static bool waits_for_first_strike(const situation *acting, fray_stack_id goal, int32_t range)
{
    const fray_battle *battle = acting->battle;
    const stack *self = acting->self;
    if (self->levels.combat_speed <= battle->stacks[goal].levels.combat_speed ||
        self->teleport_ready || distance_to(acting, goal) <= self->moves + range ||
        spec_of(battle, goal)->is_colony || !useful_banks(battle, goal, acting->id))
        return false;
    if ((acting->stalled && acting->spec->side == side_short_of_time(battle)) ||
        battle->setup->marked ||
        (!battle->setup->is_plain && gains_by_waiting(battle, other_side(acting->spec->side))))
        return false;
    return !is_a_friend_exposed(acting);
}

static bool bombers_are_coming(const situation *acting)
{
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const stack_spec *spec = spec_of(acting->battle, enemy);
        if (spec->bomber && (useful_banks(acting->battle, enemy, COLONY_ID) & spec->ground_banks))
            return true;
    }
    return false;
}

/* Bombers must come to the colony, so a guard that has nothing to shoot yet waits within a move
 * of the squares they need. */
static square_set guard_area(const situation *acting)
{
    if (!acting->guard || !bombers_are_coming(acting) ||
        acting->battle->round - acting->battle->last_damage_round > FRAY_COLUMNS)
        return ALL_SQUARES;
    return squares_within(acting->battle->stacks[COLONY_ID].at,
                          acting->self->levels.combat_speed + 1);
}

static move_choice close_in(const situation *acting, bank_set banks, fray_stack_id goal)
{
    const fray_battle *battle = acting->battle;
    const stack *target = &battle->stacks[goal];
    const int32_t range = max_int(preferred_range(battle, acting->id, banks, goal),
                                  is_repulsed_by(acting, goal) ? 2 : 1);
    int32_t stop = range;
    const bool waits = waits_for_first_strike(acting, goal, range);
    if (waits)
        stop = max_int(range, preferred_range(battle, goal, target->loaded, acting->id) +
                                  target->levels.combat_speed + 1);
    move_choice planned = approach(acting, target->at, stop, guard_area(acting));
    planned.reason = waits ? FRAY_REASON_FIRST_STRIKE : FRAY_REASON_CLOSE_IN;
    const bank_set ready = ready_banks(acting->self) & useful_banks(battle, acting->id, goal);
    planned.to_attack = ready && distance_between(planned.to, target->at) <= range;
    return planned;
}

/* From the square in front of a colony at the board's edge, a repulsor closes every square that
 * a bomber could use. */
static bool takes_repulsor_post(const situation *acting, fray_stack_id goal)
{
    const fray_battle *battle = acting->battle;
    if (!acting->guard || !acting->spec->has_repulsor || goal == FRAY_NO_STACK)
        return false;
    const stack_spec *spec = spec_of(battle, goal);
    return longest_range(spec, battle->stacks[goal].loaded) <= 1 && !spec->has_cloak &&
           !can_teleport(battle, goal) && useful_banks(battle, goal, COLONY_ID);
}

static move_choice go_to_post(const situation *acting)
{
    const square colony = acting->battle->stacks[COLONY_ID].at;
    const int32_t inward = column_of(colony) < FRAY_COLUMNS / 2 ? 1 : -1;
    move_choice planned = approach(acting, colony + square_at(inward, 0), 0, ALL_SQUARES);
    planned.reason = FRAY_REASON_GUARD;
    return planned;
}

/* Whether to back away after firing at `last_target`. A stack does not back away from one that
 * repairs itself, as the delay would help the enemy. */
static bool kites(const situation *acting, fray_stack_id last_target)
{
    const fray_battle *battle = acting->battle;
    const stack_spec *spec = acting->spec;
    if (!is_present(battle, last_target) || is_frozen(battle, last_target))
        return spec->salvo_banks || spec->has_repulsor || longest_range(spec, spec->beam_banks) > 1;
    const int32_t threat = threat_range(battle, last_target, acting->id);
    if (threat == 0 || spec_of(battle, last_target)->repair_percent > 0)
        return false;
    return spec->salvo_banks || spec->has_repulsor || acting->self->teleport_ready ||
           distance_to(acting, last_target) + acting->self->moves > threat ||
           preferred_range(battle, acting->id, acting->self->loaded, last_target) > 1;
}

/* Running is useful only while some stack of this side can still win the fight. */
static bool side_can_still_fight(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    for (stack_set enemies = battle->present[other_side(acting->spec->side)]; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        if (battle->stacks[enemy].condition.count == 0)
            continue;
        if (inbound_kills(battle, enemy) > 0)
            return true;
        for (stack_set friends = battle->present[acting->spec->side]; friends;)
            if (useful_banks(battle, take_bit(&friends), enemy))
                return !acting->stalled;
    }
    return false;
}

/* After a firing, only unspent weapons or a marked enemy are a reason to go further. */
static bank_set banks_to_close_with(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const stack_spec *spec = acting->spec;
    if (battle->turn.last_target == FRAY_NO_STACK ||
        (acting->enemies & battle->setup->marked & ~bit_of(battle->turn.last_target)))
        return acting->self->loaded;
    const bool bombs_matter = spec->bomber || battle->stacks[COLONY_ID].condition.count > 0;
    return ready_banks(acting->self) & ~spec->device_banks &
           ~(bombs_matter ? 0 : spec->ground_banks);
}

move_choice choose_move(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    if (has_a_move_for_objective(acting))
        return move_for_objective(acting);
    const fray_stack_id last_target = battle->turn.last_target;
    const bank_set banks = banks_to_close_with(acting);
    const fray_stack_id goal = banks ? choose_approach_target(acting, banks) : FRAY_NO_STACK;
    if (takes_repulsor_post(acting, goal != FRAY_NO_STACK ? goal : last_target))
        return go_to_post(acting);

    const move_choice attack =
        goal != FRAY_NO_STACK ? close_in(acting, banks, goal) : stay_put(acting);
    if (is_chased(battle, acting->id)) {
        const move_choice dodge = choose_dodge(acting, attack.to_attack ? goal : FRAY_NO_STACK);
        if (dodge.reason != FRAY_REASON_NONE)
            return dodge;
    }
    if (goal != FRAY_NO_STACK)
        return attack;
    if (last_target != FRAY_NO_STACK)
        return kites(acting, last_target)
                   ? choose_safe_square(acting, last_target, FRAY_REASON_KITE)
                   : attack;
    return side_can_still_fight(acting)
               ? choose_safe_square(acting, FRAY_NO_STACK, FRAY_REASON_TAKE_COVER)
               : attack;
}
