/* Which enemy the captain moves a stack towards. That enemy is called its goal. */
#include "ai/captain/captain.h"
#include "tactical/rules.h"

/* The factors on a goal that can only be disabled, and on one that no route leads to. */
#define ONLY_DISABLED 1e-6
#define WALLED_OFF 1e-6

/* The squares that each enemy's guns cover now, and the factor by which each such square on a route
 * lowers a goal's score. */
typedef struct dangers {
    int32_t count; /* -1 until find_dangers has run */
    square_set squares[FRAY_MAX_STACKS];
    double factors[FRAY_MAX_STACKS];
} dangers;

static void find_dangers(const situation *acting, dangers *found)
{
    const fray_battle *battle = acting->battle;
    found->count = 0;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const stack_spec *spec = spec_of(battle, enemy);
        const bank_set guns = useful_banks(battle, enemy, acting->id) & ~spec->salvo_banks;
        if (!guns)
            continue;
        const double share =
            volley_kills(battle, enemy, guns, acting->id, 1) / acting->self->condition.count;
        found->squares[found->count] =
            squares_within(battle->stacks[enemy].at, longest_range(spec, guns));
        found->factors[found->count++] = 1 + min_real(share, 1) / nerve_of(acting);
    }
}

/* The squares of the direct way. It is used in place of the real route, which is rarely far from
 * it. */
static square_set direct_way(square from, square to, int32_t steps)
{
    const int32_t dx = column_of(to) - column_of(from);
    const int32_t dy = row_of(to) - row_of(from);
    const int32_t diagonals = min_int(abs(dx), abs(dy));
    const square diagonal = square_at(sign_of(dx), sign_of(dy));
    const square straight = abs(dx) > abs(dy) ? square_at(sign_of(dx), 0) : sign_of(dy);
    square_set way = 0;
    for (int32_t step = 0; step < steps; step++) {
        from += step < diagonals ? diagonal : straight;
        way |= set_of_square(from);
    }
    return way;
}

static bool has_route(const situation *acting, square_set open, square_set destination)
{
    square_set reached = set_of_square(acting->self->at);
    for (square_set before = 0; reached != before && !(reached & destination);) {
        before = reached;
        reached |= with_neighbours(reached) & open;
    }
    return reached & destination;
}

/* A factor of at most 1 on a goal's score, for the enemy fire on the way to it. */
static double route_factor(const situation *acting, bank_set banks, fray_stack_id target,
                           dangers *around)
{
    const fray_battle *battle = acting->battle;
    const square there = battle->stacks[target].at;
    const int32_t steps =
        distance_to(acting, target) - preferred_range(battle, acting->id, banks, target);
    if (steps <= 0 || acting->self->teleport_ready)
        return 1;
    const square_set way = direct_way(acting->self->at, there, steps);
    const square_set open = open_squares(battle, acting->id);
    if ((way & ~open) &&
        !has_route(acting, open, squares_within(there, longest_range(acting->spec, banks))))
        return WALLED_OFF;

    if (around->count < 0)
        find_dangers(acting, around);
    double danger = 1;
    for (int32_t index = 0; index < around->count; index++)
        for (square_set exposed = way & around->squares[index]; exposed; exposed &= exposed - 1)
            danger *= around->factors[index];
    return 1 / danger;
}

/* A stack that would rather keep its distance does not chase a far target past a near one. */
static bool prefers_near(const situation *acting, fray_stack_id target)
{
    const fray_battle *battle = acting->battle;
    if (spec_of(battle, target)->is_colony)
        return false;
    if ((battle->setup->repulsors & acting->enemies) && !ignores_repulsors(acting->self))
        return true;
    const int32_t threat = threat_range(battle, target, acting->id);
    return threat > 0 && (acting->spec->salvo_banks || acting->spec->has_repulsor ||
                          distance_to(acting, target) + acting->self->levels.combat_speed > threat);
}

/* Cloaked stacks are hard to hit and must uncloak to do harm, so they are chased last. */
static stack_set possible_goals(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    if (!(battle->altered & acting->enemies))
        return acting->enemies;
    stack_set cloaked = 0;
    bool other_combatants = false;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        if (battle->stacks[enemy].cloaked)
            cloaked |= bit_of(enemy);
        else
            other_combatants |= battle->stacks[enemy].condition.count > 0 &&
                                useful_banks(battle, acting->id, enemy);
    }
    if (!cloaked || acting->stalled || has_device(acting->spec, FRAY_DEVICE_BLACK_HOLE))
        return acting->enemies;
    return acting->guard || other_combatants ? acting->enemies & ~cloaked : acting->enemies;
}

static double goal_score(const situation *acting, bank_set banks, fray_stack_id target)
{
    const int32_t distance = distance_to(acting, target);
    if (!banks ||
        (distance > 1 && is_repulsed_by(acting, target) && longest_range(acting->spec, banks) <= 1))
        return 0;
    fray_reason unused;
    double score = firing_score(acting, banks, target, 1, &unused);
    if (score == 0 && (banks & acting->spec->device_banks))
        score = kills_worth(acting->battle, target, 1) * ONLY_DISABLED;
    return distance > 1 && prefers_near(acting, target) ? score / distance : score;
}

/* The goals within this turn's reach, if a kill can be made among them. A stack that has such goals
 * looks no further, unless a colony or a marked stack is in the battle. */
static stack_set goals_in_reach(const situation *acting, bank_set banks, stack_set goals)
{
    const fray_battle *battle = acting->battle;
    if (colony_stands(battle) || acting->self->teleport_ready || (goals & battle->setup->marked))
        return 0;
    const bank_set beams = banks & acting->spec->beam_banks;
    const stack_set in_reach =
        goals & enemies_within(acting, acting->self->moves + longest_range(acting->spec, beams));
    for (stack_set targets = in_reach & ~battle->setup->repulsors; targets;) {
        const fray_stack_id target = take_bit(&targets);
        if (volley_kills(battle, acting->id, beams, target, 1) >= 1)
            return in_reach;
    }
    return 0;
}

fray_stack_id choose_approach_target(const situation *acting, bank_set banks)
{
    const fray_battle *battle = acting->battle;
    double scores[FRAY_MAX_STACKS];
    stack_set wanted = 0;
    const stack_set possible = possible_goals(acting);
    const stack_set in_reach = goals_in_reach(acting, banks, possible);
    for (stack_set goals = in_reach ? in_reach : possible; goals;) {
        const fray_stack_id target = take_bit(&goals);
        scores[target] =
            goal_score(acting, banks & useful_banks(battle, acting->id, target), target);
        if (scores[target] > 0)
            wanted |= bit_of(target);
    }
    if (!wanted || (wanted & (wanted - 1)) == 0)
        return wanted ? lowest_bit(wanted) : FRAY_NO_STACK;

    /* A route can only lower a score, so routes are weighed from the best goal down, until the
     * leading goal's route has been counted. */
    dangers around;
    around.count = -1;
    for (stack_set routed = in_reach;;) {
        fray_stack_id leader = lowest_bit(wanted);
        for (stack_set others = wanted; others;) {
            const fray_stack_id target = take_bit(&others);
            if (scores[target] > scores[leader])
                leader = target;
        }
        if (routed & bit_of(leader))
            return leader;
        routed |= bit_of(leader);
        scores[leader] *=
            route_factor(acting, banks & useful_banks(battle, acting->id, leader), leader, &around);
    }
}
