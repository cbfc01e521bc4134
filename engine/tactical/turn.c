/* Rounds, the order of play, and what happens as a turn begins and ends. */
#include "tactical/rules.h"

#include <starfray/turn_order.h>

enum { CLOAKED_RANK = 200, TELEPORTER_RANK = 100 };

int32_t present_rank(const fray_battle *battle, fray_stack_id id)
{
    const stack *ranked = &battle->stacks[id];
    if (ranked->cloaked)
        return ranked->levels.initiative + CLOAKED_RANK;
    return ranked->levels.initiative + (can_teleport(battle, id) ? TELEPORTER_RANK : 0);
}

fray_turn_group fray_battle_turn_group(const fray_battle *battle, fray_stack_id id)
{
    if (id < 0 || id >= battle->setup->stack_count)
        return FRAY_TURN_BY_INITIATIVE;
    const int32_t bonus = battle->stacks[id].rank - battle->stacks[id].levels.initiative;
    return bonus >= CLOAKED_RANK      ? FRAY_TURN_BY_CLOAK
           : bonus >= TELEPORTER_RANK ? FRAY_TURN_BY_TELEPORTER
                                      : FRAY_TURN_BY_INITIATIVE;
}

void refresh_rank(fray_battle *battle, fray_stack_id id)
{
    if (!battle->setup->rules.stale_cloak_rank)
        battle->stacks[id].rank = present_rank(battle, id);
}

/* The sort is stable, so stacks of equal rank keep their order. */
void sort_by_rank(const fray_battle *battle, fray_stack_id *ids, int32_t count)
{
    for (int32_t sorted = 1; sorted < count; sorted++) {
        const fray_stack_id id = ids[sorted];
        const int32_t rank = battle->stacks[id].rank;
        int32_t place = sorted;
        for (; place > 0 && battle->stacks[ids[place - 1]].rank < rank; place--)
            ids[place] = ids[place - 1];
        ids[place] = id;
    }
}

int32_t order_of_round(const fray_battle *battle, stack_set stacks,
                       fray_stack_id order[FRAY_MAX_STACKS])
{
    int32_t count = 0;
    while (stacks)
        order[count++] = take_bit(&stacks);
    sort_by_rank(battle, order, count);
    return count;
}

static void begin_round(fray_battle *battle, fray_events *events)
{
    battle->round++;
    add_event(battle, events, FRAY_EVENT_ROUND, FRAY_NO_STACK);
    if (battle->round > 1 && battle->setup->rules.asteroids_vanish)
        drift_asteroids(battle, events);
    if (battle->unused)
        bring_arrivals(battle, events);
    battle->queue_next = 0;
    battle->queue_end = order_of_round(battle, all_present(battle), battle->queue);
}

static void begin_turn(fray_battle *battle, fray_stack_id id, fray_events *events)
{
    stack *acting = &battle->stacks[id];
    battle->acting = id;
    battle->turn = (turn){.last_target = FRAY_NO_STACK};
    acting->moves = acting->levels.combat_speed;
    acting->teleport_ready = can_teleport(battle, id);
    acting->unspent = spec_of(battle, id)->all_banks;
    if (battle->frozen)
        release_stasis(battle, id, events);
    if (acting->repair_percent > 0)
        repair(battle, id, events);
    if (is_chased(battle, id))
        give_salvos_movement(battle, id);
    if (acting->retreating)
        withdraw(battle, id, FRAY_CAUSE_ORDER, events);
    else if (battle->unused)
        split_if_wounded(battle, id, events);
}

static void cool_banks(stack *owner)
{
    for (bank_set cooling = owner->cooling; cooling;) {
        const int32_t index = take_bit(&cooling);
        if (--owner->cooldown[index] == 0)
            owner->cooling &= ~bit_of(index);
    }
}

void end_turn(fray_battle *battle, fray_events *events)
{
    const fray_stack_id id = battle->acting;
    stack *acting = &battle->stacks[id];
    acting->moves = 0;
    acting->turns_on_colony += battle->turn.fired_at_colony;
    if (is_chased(battle, id)) {
        chase_stack(battle, id, acting->at, events);
        age_salvos(battle, id, events);
    }
    cool_banks(acting);
    if (spec_of(battle, id)->has_cloak && !acting->cloaked && is_present(battle, id) &&
        battle->turn.last_target == FRAY_NO_STACK) {
        acting->cloaked = true;
        refresh_rank(battle, id);
        add_event(battle, events, FRAY_EVENT_CLOAK, id);
    }
}

/* Begins the turn of the next stack in the round. False if it takes no orders. */
static bool begin_next_turn(fray_battle *battle, fray_events *events)
{
    if (battle->altered)
        sort_by_rank(battle, &battle->queue[battle->queue_next],
                     battle->queue_end - battle->queue_next);
    const fray_stack_id id = battle->queue[battle->queue_next++];
    if (!is_present(battle, id))
        return false;
    begin_turn(battle, id, events);
    if (!is_present(battle, id) ||
        (has_objective(battle) && judge_objective(battle, false, &(verdict){0})))
        return false;
    if (is_frozen(battle, id) || battle->stacks[id].condition.count == 0) {
        end_turn(battle, events);
        return false;
    }
    battle->turns++;
    add_event(battle, events, FRAY_EVENT_TURN, id);
    return true;
}

void next_turn(fray_battle *battle, fray_events *events)
{
    verdict reached;
    while (!judge_between_turns(battle, &reached)) {
        if (battle->queue_next == battle->queue_end)
            begin_round(battle, events);
        /* A round is empty while all the stacks are still to come. */
        if (battle->queue_end > 0 && begin_next_turn(battle, events))
            return;
    }
    end_fighting(battle, reached, events);
}
