/* The targets and the moves that an objective calls for, whoever commands. */
#include "ai/captain/captain.h"
#include "ai/captain/kill_times.h"
#include "tactical/rules.h"

/* The factor on the stack that decides the battle, and the least share of it that an enemy is taken
 * to destroy. */
#define MARKED 20
#define HARMLESS 0.01

double weight_in_objective(const situation *acting, fray_stack_id target)
{
    const fray_battle *battle = acting->battle;
    const stack_set escorted = battle->setup->marked & battle->present[acting->spec->side];
    if (!escorted)
        return is_marked(battle, target) ? MARKED : 1;
    const fray_stack_id marked = lowest_bit(escorted);
    const double kills =
        volley_kills(battle, target, useful_banks(battle, target, marked), marked, 1);
    const double share = min_real(kills / battle->stacks[marked].condition.count, 1);
    return max_real(share, HARMLESS) /
           kills_worth(battle, target, battle->stacks[target].condition.count);
}

static bool can_win_by_retreat(const fray_battle *battle)
{
    return battle->setup->objective.type == FRAY_OBJECTIVE_DESTROY &&
           check_retreat(battle, battle->acting) == FRAY_OK;
}

bool find_winning_order(const fray_battle *battle, bool may_retreat, fray_order *order,
                        fray_reason *reason)
{
    if (may_retreat && can_win_by_retreat(battle)) {
        *reason = FRAY_REASON_DENY_OBJECTIVE;
        *order = (fray_order){.type = FRAY_ORDER_RETREAT};
        return true;
    }
    if (!is_runner(battle, battle->acting))
        return false;
    const situation acting = situation_of(battle);
    const move_choice run = run_for_edge(&acting);
    if (run.to == acting.self->at || squares_to_edge(battle, run.to) > 0)
        return false;
    *order = order_to_move(run, reason);
    return true;
}

move_choice run_for_edge(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const square here = acting->self->at;
    const square_set free_edge = escape_squares(battle) & ~battle->occupied;
    if (acting->self->teleport_ready && free_edge)
        return (move_choice){nearest_square(free_edge, here), true, .reason = FRAY_REASON_ESCAPE};
    /* Stacks move on, so a way that they close is still the way to take. */
    const square_set open = open_squares(battle, acting->id) | set_of_square(here);
    const square_set reach = squares_in_reach(here, open, acting->self->moves);
    square_set choices = nearest_to(free_edge & open, reach, open);
    if (!choices)
        choices = nearest_to(escape_squares(battle) & ~battle->asteroids, reach,
                             ALL_SQUARES & ~battle->asteroids);
    if (!choices || includes(choices, here))
        return stay_put(acting);
    choices = safest_squares(acting, FRAY_NO_STACK, prefer(choices, ~reaction_squares(acting)));
    return (move_choice){nearest_square(choices, here), .reason = FRAY_REASON_ESCAPE};
}

static double cost_of(const fray_battle *battle, stack_set stacks)
{
    double cost = 0;
    while (stacks) {
        const fray_stack_id id = take_bit(&stacks);
        if (is_armed(battle, id))
            cost += kills_worth(battle, id, battle->stacks[id].condition.count);
    }
    return cost;
}

bool holds_back(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const fray_side side = acting->spec->side;
    if (is_marked(battle, acting->id))
        return gains_by_waiting(battle, side) ||
               cost_of(battle, battle->present[side] & ~battle->setup->marked) >=
                   cost_of(battle, battle->present[side] & battle->setup->marked);
    return gains_by_waiting(battle, side) && !(battle->setup->marked & battle->present[side]) &&
           rounds_to_destroy(battle, other_side(side)) > rounds_to_destroy(battle, side);
}

/* Of the safest squares in reach, the farthest from the nearest enemy ships. */
static move_choice keep_away(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const square here = acting->self->at;
    const square_set open = open_squares(battle, acting->id);
    const square_set walks = squares_in_reach(here, open, acting->self->moves);
    square_set choices =
        safest_squares(acting, FRAY_NO_STACK, acting->self->teleport_ready ? walks | open : walks);
    square_set near = 0;
    for (stack_set enemies = ships_of(battle, other_side(acting->spec->side)); enemies;)
        near |= set_of_square(battle->stacks[take_bit(&enemies)].at);
    while (near && (choices & ~with_neighbours(near)))
        near = with_neighbours(near);
    const square to = nearest_square(choices & ~near, here);
    return (move_choice){to, !includes(walks, to), .reason = FRAY_REASON_KITE};
}

move_choice move_for_objective(const situation *acting)
{
    return is_runner(acting->battle, acting->id) ? run_for_edge(acting) : keep_away(acting);
}
