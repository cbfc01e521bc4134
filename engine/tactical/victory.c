/* Whether the fighting is over, and who has won. Nothing else decides either. */
#include "tactical/rules.h"

typedef enum objective_state { OBJECTIVE_OPEN, OBJECTIVE_MET, OBJECTIVE_FAILED } objective_state;

static stack_set combatants(const fray_battle *battle, fray_side side)
{
    stack_set fighting = battle->present[side];
    if (battle->setup->has_colony && battle->stacks[COLONY_ID].condition.count == 0)
        fighting &= ~bit_of(COLONY_ID);
    return battle->setup->rules.stasis_ends_battle ? fighting & ~battle->frozen : fighting;
}

static inline bool any_is_armed(const fray_battle *battle, stack_set stacks)
{
    while (stacks)
        if (is_armed(battle, take_bit(&stacks)))
            return true;
    return false;
}

static bool salvos_chase(const fray_battle *battle, stack_set targets)
{
    for (const salvo *flying = battle->salvos; flying < battle->salvos + battle->salvo_count;
         flying++)
        if ((targets & bit_of(flying->target)) &&
            battle->stacks[flying->target].condition.count > 0)
            return true;
    return false;
}

static bool both_sides_can_meet_later(const fray_battle *battle)
{
    const stack_set attackers = stacks_to_come(battle, FRAY_ATTACKER);
    const stack_set defenders = stacks_to_come(battle, FRAY_DEFENDER);
    return (attackers | defenders) && (attackers | combatants(battle, FRAY_ATTACKER)) &&
           (defenders | combatants(battle, FRAY_DEFENDER));
}

static inline bool conflict_remains(const fray_battle *battle)
{
    const stack_set attackers = combatants(battle, FRAY_ATTACKER);
    const stack_set defenders = combatants(battle, FRAY_DEFENDER);
    return (attackers && defenders && any_is_armed(battle, attackers | defenders)) ||
           salvos_chase(battle, all_present(battle)) || both_sides_can_meet_later(battle);
}

static bool any_has_retreated(const fray_battle *battle, stack_set stacks)
{
    while (stacks)
        if (battle->stacks[take_bit(&stacks)].retreated > 0)
            return true;
    return false;
}

static objective_state state_of_destruction(const fray_battle *battle)
{
    const fray_side side = battle->setup->objective.side;
    const stack_set marked = battle->setup->marked;
    if (any_has_retreated(battle, marked))
        return OBJECTIVE_FAILED;
    if (!(marked & (all_present(battle) | stacks_to_come(battle, other_side(side)))))
        return OBJECTIVE_MET;
    const bool can_harm = any_is_armed(battle, combatants(battle, side)) ||
                          stacks_to_come(battle, side) || salvos_chase(battle, marked);
    return can_harm && conflict_remains(battle) ? OBJECTIVE_OPEN : OBJECTIVE_FAILED;
}

static objective_state state_of_survival(const fray_battle *battle, bool last_round_ended)
{
    const fray_objective_view *objective = &battle->setup->objective;
    const stack_set marked = battle->setup->marked;
    const stack_set in_time =
        stacks_to_come(battle, objective->side) & stacks_due_by(battle, objective->rounds);
    const stack_set left = marked ? marked & (battle->present[objective->side] | in_time)
                                  : combatants(battle, objective->side) | in_time;
    if (!left || !(combatants(battle, objective->side) | stacks_to_come(battle, objective->side)))
        return OBJECTIVE_FAILED;
    return last_round_ended ? OBJECTIVE_MET : OBJECTIVE_OPEN;
}

/* The stacks on the board that have the ships which an escape needs. */
static stack_set runners(const fray_battle *battle)
{
    stack_set found = 0;
    for (stack_set marked = battle->setup->marked; marked;) {
        const fray_stack_id id = take_bit(&marked);
        if (battle->stacks[id].condition.count >= battle->setup->objective.ships)
            found |= bit_of(id);
    }
    return found;
}

stack_set escaping_stacks(const fray_battle *battle)
{
    const fray_objective_view *objective = &battle->setup->objective;
    stack_set found = 0;
    for (stack_set left = objective->type == FRAY_OBJECTIVE_ESCAPE ? runners(battle) : 0; left;) {
        const fray_stack_id id = take_bit(&left);
        if (column_of(battle->stacks[id].at) == objective->column)
            found |= bit_of(id);
    }
    return found;
}

static objective_state state_of_escape(const fray_battle *battle)
{
    const fray_side side = battle->setup->objective.side;
    if (escaping_stacks(battle))
        return OBJECTIVE_MET;
    if (battle->setup->marked & stacks_to_come(battle, side))
        return OBJECTIVE_OPEN;
    if (!(combatants(battle, side) | stacks_to_come(battle, side)))
        return OBJECTIVE_FAILED;
    for (stack_set left = runners(battle); left;) {
        const fray_stack_id id = take_bit(&left);
        if (battle->stacks[id].levels.combat_speed > 0 || can_teleport(battle, id))
            return OBJECTIVE_OPEN;
    }
    return OBJECTIVE_FAILED;
}

static objective_state state_of_objective(const fray_battle *battle, bool last_round_ended)
{
    switch (battle->setup->objective.type) {
    case FRAY_OBJECTIVE_NONE:
        break;
    case FRAY_OBJECTIVE_DESTROY:
        return state_of_destruction(battle);
    case FRAY_OBJECTIVE_SURVIVE:
        return state_of_survival(battle, last_round_ended);
    case FRAY_OBJECTIVE_ESCAPE:
        return state_of_escape(battle);
    }
    return OBJECTIVE_OPEN;
}

static bool declare(fray_winner winner, fray_ending ended, verdict *reached)
{
    *reached = (verdict){winner, ended};
    return true;
}

bool judge_objective(const fray_battle *battle, bool last_round_ended, verdict *reached)
{
    const fray_side side = battle->setup->objective.side;
    const objective_state state = state_of_objective(battle, last_round_ended);
    return state != OBJECTIVE_OPEN &&
           declare(victory_of(state == OBJECTIVE_MET ? side : other_side(side)),
                   FRAY_ENDED_OBJECTIVE, reached);
}

bool judge_forfeit(const fray_battle *battle, verdict *reached)
{
    return declare(victory_of(other_side(fray_battle_side_to_act(battle))), FRAY_ENDED_FORFEIT,
                   reached);
}

/* Stacks in stasis leave the battle as it ends, so they hold nothing. */
static fray_winner side_with_ships_left(const fray_battle *battle)
{
    const bool attackers =
        (ships_of(battle, FRAY_ATTACKER) & ~battle->frozen) | stacks_to_come(battle, FRAY_ATTACKER);
    const bool defenders =
        (ships_of(battle, FRAY_DEFENDER) & ~battle->frozen) | stacks_to_come(battle, FRAY_DEFENDER);
    if (attackers && battle->setup->rules.attacker_wins_stand_offs)
        return FRAY_ATTACKER_WINS;
    return winner_by(attackers, defenders || (!attackers && battle->setup->has_colony));
}

static bool time_is_up(const fray_battle *battle)
{
    return battle->queue_next == battle->queue_end &&
           battle->round == battle->setup->objective.rounds;
}

/* With no conflict left, nothing can stop a side from surviving or escaping. */
static bool judge_with_objective(const fray_battle *battle, verdict *reached)
{
    const fray_side side = battle->setup->objective.side;
    if (judge_objective(battle, time_is_up(battle), reached))
        return true;
    if (!conflict_remains(battle))
        return declare(victory_of(side), FRAY_ENDED_NO_CONFLICT, reached);
    return time_is_up(battle) &&
           declare(victory_of(other_side(side)), FRAY_ENDED_OBJECTIVE, reached);
}

bool judge_between_turns(const fray_battle *battle, verdict *reached)
{
    if (has_objective(battle))
        return judge_with_objective(battle, reached);
    if (!conflict_remains(battle))
        return declare(side_with_ships_left(battle), FRAY_ENDED_NO_CONFLICT, reached);
    return time_is_up(battle) && declare(FRAY_DEFENDER_WINS, FRAY_ENDED_TURN_LIMIT, reached);
}
