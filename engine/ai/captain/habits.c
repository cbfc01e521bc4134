/* How a stack that engulfs, or one that jumps and discharges, spends its turn. These are the habits
 * of the monsters in Remnants of the Precursors, and every player that does not search keeps them.
 */
#include "ai/captain/captain.h"
#include "tactical/devices.h"
#include "tactical/rules.h"

enum { NEVER = INT32_MAX };

static int32_t turns_to_engulf(const situation *acting, fray_stack_id prey)
{
    const square_set beside = squares_within(acting->battle->stacks[prey].at, 1);
    const square_set open = open_squares(acting->battle, acting->id);
    square_set reached = set_of_square(acting->self->at);
    if (acting->self->teleport_ready && (beside & open))
        return 1;
    int32_t steps = 1;
    for (square_set before = 0; !(reached & beside); steps++) {
        if (reached == before)
            return NEVER;
        before = reached;
        reached |= with_neighbours(reached) & open;
    }
    return (int32_t)divide_up(steps, max_int(acting->self->levels.combat_speed, 1));
}

/* The stack that can be reached in the fewest turns, and of those the one with the most hull. A
 * stack that decides the battle comes before any other of the same turn. */
static fray_stack_id choose_prey(const situation *acting, int32_t index)
{
    const fray_battle *battle = acting->battle;
    fray_stack_id best = FRAY_NO_STACK;
    int32_t fewest = NEVER;
    int64_t most_hull = 0;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id prey = take_bit(&enemies);
        if (check_target(battle, acting->id, index, prey) != FRAY_OK)
            continue;
        const int32_t turns = turns_to_engulf(acting, prey);
        const int64_t hull =
            is_marked(battle, prey) ? INT64_MAX : total_hull(&battle->stacks[prey].condition);
        if (turns < fewest || (turns == fewest && turns != NEVER && hull > most_hull)) {
            best = prey;
            fewest = turns;
            most_hull = hull;
        }
    }
    return best;
}

static bool hunt(const situation *acting, int32_t index, fray_order *order, fray_reason *reason)
{
    const fray_battle *battle = acting->battle;
    const fray_stack_id prey = acting->self->moves > 0 ? choose_prey(acting, index) : FRAY_NO_STACK;
    if (prey == FRAY_NO_STACK)
        return false;
    if (distance_to(acting, prey) == 1) {
        *order = order_to_fire((firing_choice){index, prey, FRAY_REASON_FINISH_OFF}, reason);
        return true;
    }
    /* A walk must leave a move for the last step, where a jump costs none. */
    stack walker = *acting->self;
    walker.moves -= walker.teleport_ready;
    situation sparing = *acting;
    sparing.self = &walker;
    move_choice chase = approach(&sparing, battle->stacks[prey].at, 1, ALL_SQUARES);
    if (chase.to == acting->self->at || battle->turn.moved_since_firing)
        return false;
    chase.reason = FRAY_REASON_CLOSE_IN;
    *order = order_to_move(chase, reason);
    return true;
}

int64_t hull_in_blast(const situation *acting, int32_t index, square from)
{
    const aim firing = {.shooter = acting->id, .from = from, .bank = index};
    int64_t hull = 0;
    for (stack_set victims = victims_of(acting->battle, &firing); victims;) {
        const fray_stack_id victim = take_bit(&victims);
        const int64_t whole = total_hull(&acting->battle->stacks[victim].condition);
        hull += acting->enemies & bit_of(victim) ? whole : -whole;
    }
    return hull;
}

static bool jump_and_discharge(const situation *acting, int32_t index, fray_order *order,
                               fray_reason *reason)
{
    const fray_battle *battle = acting->battle;
    move_choice best = stay_put(acting);
    int64_t most = 0;
    for (square_set free = acting->self->teleport_ready ? ALL_SQUARES & ~battle->occupied : 0;
         free;) {
        const square place = take_square(&free);
        const int64_t hull = hull_in_blast(acting, index, place);
        if (hull > most) {
            best = (move_choice){place, .teleport = true, .reason = FRAY_REASON_MOST_VICTIMS};
            most = hull;
        }
    }
    if (best.teleport) {
        *order = order_to_move(best, reason);
        return true;
    }
    const aim firing = aim_from_here(battle, acting->id, index, FRAY_NO_STACK);
    if (hull_in_blast(acting, index, firing.from) <= 0)
        return false;
    const fray_stack_id target = lowest_bit(victims_of(battle, &firing) & acting->enemies);
    *order = order_to_fire((firing_choice){index, target, FRAY_REASON_BEST_TRADE}, reason);
    return true;
}

bool find_habitual_order(const fray_battle *battle, fray_order *order, fray_reason *reason)
{
    const situation acting = situation_of(battle);
    for (bank_set banks = ready_banks(acting.self) & acting.spec->device_banks; banks;) {
        const int32_t index = take_bit(&banks);
        const fray_device device = acting.spec->banks[index].part->device;
        if (device == FRAY_DEVICE_ENGULF && hunt(&acting, index, order, reason))
            return true;
        if (device == FRAY_DEVICE_DISCHARGE && can_teleport(battle, acting.id) &&
            jump_and_discharge(&acting, index, order, reason))
            return true;
    }
    return false;
}
