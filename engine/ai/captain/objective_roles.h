/* What a battle's objective, and the stacks that are still to come, ask of each stack. */
#ifndef AI_CAPTAIN_OBJECTIVE_ROLES_H
#define AI_CAPTAIN_OBJECTIVE_ROLES_H

#include "tactical/state.h"

/* Whether its loss decides the battle. */
static inline bool is_marked(const fray_battle *battle, fray_stack_id id)
{
    return battle->setup->marked & bit_of(id);
}

static inline bool is_runner(const fray_battle *battle, fray_stack_id id)
{
    return is_marked(battle, id) && battle->setup->objective.type == FRAY_OBJECTIVE_ESCAPE;
}

static inline square_set escape_squares(const fray_battle *battle)
{
    return squares_of_column(battle->setup->objective.column);
}

static inline int32_t squares_to_edge(const fray_battle *battle, square from)
{
    return abs(column_of(from) - battle->setup->objective.column);
}

/* The side that loses if the last round ends with nothing decided. */
static inline fray_side side_short_of_time(const fray_battle *battle)
{
    const fray_objective_view *objective = &battle->setup->objective;
    if (!has_objective(battle))
        return FRAY_ATTACKER;
    return objective->type == FRAY_OBJECTIVE_SURVIVE ? other_side(objective->side)
                                                     : objective->side;
}

static inline int32_t last_round(const fray_battle *battle)
{
    return battle->setup->objective.rounds;
}

/* Whether a side is to survive, or else is the only one that has stacks to come. */
static inline bool gains_by_waiting(const fray_battle *battle, fray_side side)
{
    const fray_objective_view *objective = &battle->setup->objective;
    if (objective->type == FRAY_OBJECTIVE_SURVIVE)
        return objective->side == side;
    return objective->type != FRAY_OBJECTIVE_ESCAPE && stacks_to_come(battle, side) &&
           !stacks_to_come(battle, other_side(side));
}

/* The rules for retreat weigh only the fleets on the board, so they do not hold for such a side. */
static inline bool fights_to_the_end(const fray_battle *battle, fray_side side)
{
    return has_objective(battle) || stacks_to_come(battle, side);
}

#endif
