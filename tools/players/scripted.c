#include "scripted.h"

#include "ai/captain/captain.h"
#include "ai/value/firepower.h"
#include "tactical/rules.h"

#include <string.h>

/* Where a script moves a stack before it fires, and at whom it would rather fire. */
typedef struct intent {
    move_choice move;
    fray_stack_id target;
} intent;

typedef intent planner(const situation *acting, stack_set targets);

static stack_set targets_of(const situation *acting)
{
    stack_set targets = 0;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        if (acting->battle->stacks[enemy].condition.count > 0 &&
            useful_banks(acting->battle, acting->id, enemy))
            targets |= bit_of(enemy);
    }
    return targets;
}

static fray_stack_id nearest_of(const fray_battle *battle, stack_set stacks, square from)
{
    fray_stack_id nearest = lowest_bit(stacks);
    while (stacks) {
        const fray_stack_id id = take_bit(&stacks);
        if (squared_line_between(from, battle->stacks[id].at) <
            squared_line_between(from, battle->stacks[nearest].at))
            nearest = id;
    }
    return nearest;
}

static int32_t range_against(const situation *acting, fray_stack_id target)
{
    return max_int(preferred_range(acting->battle, acting->id, acting->self->loaded, target),
                   is_repulsed_by(acting, target) ? 2 : 1);
}

static intent attack(const situation *acting, fray_stack_id target, int32_t range)
{
    const square there = acting->battle->stacks[target].at;
    intent made = {approach(acting, there, range, ALL_SQUARES), target};
    made.move.to_attack = distance_between(made.move.to, there) <= range;
    return made;
}

static intent attack_nearest(const situation *acting, stack_set targets)
{
    const fray_stack_id target = nearest_of(acting->battle, targets, acting->self->at);
    return attack(acting, target, range_against(acting, target));
}

static fray_order follow(const fray_battle *battle, planner *plan, bool withdraws)
{
    const situation acting = situation_of(battle);
    const stack_set targets = targets_of(&acting);
    const bool has_fired = battle->turn.last_target != FRAY_NO_STACK;
    const bool may_move = !battle->turn.moved_since_firing;
    const intent wanted =
        targets ? plan(&acting, targets) : (intent){stay_put(&acting), FRAY_NO_STACK};
    fray_reason reason;
    if (may_move && !has_fired && wanted.move.to != acting.self->at)
        return order_to_move(wanted.move, &reason);

    situation focused = acting;
    focused.enemies = targets ? bit_of(wanted.target) : 0;
    firing_choice chosen = choose_firing(&focused);
    if (chosen.target == FRAY_NO_STACK)
        chosen = choose_firing(&acting);
    if (chosen.target != FRAY_NO_STACK)
        return order_to_fire(chosen, &reason);
    const move_choice away = withdraws && may_move && has_fired
                                 ? choose_safe_square(&acting, FRAY_NO_STACK, FRAY_REASON_KITE)
                                 : stay_put(&acting);
    return away.to != acting.self->at ? order_to_move(away, &reason)
                                      : (fray_order){.type = FRAY_ORDER_END};
}

static intent plan_charge(const situation *acting, stack_set targets)
{
    firepower power;
    measure_firepower(acting->battle, &power);
    fray_stack_id best = lowest_bit(targets);
    while (targets) {
        const fray_stack_id id = take_bit(&targets);
        if (power.stacks[id].threat * power.stacks[best].endurance >
            power.stacks[best].threat * power.stacks[id].endurance)
            best = id;
    }
    return attack(acting, best, range_against(acting, best));
}

static intent plan_skirmish(const situation *acting, stack_set targets)
{
    const fray_stack_id target = nearest_of(acting->battle, targets, acting->self->at);
    const bank_set beams =
        useful_banks(acting->battle, acting->id, target) & acting->spec->beam_banks;
    return attack(acting, target,
                  max_int(longest_range(acting->spec, beams), range_against(acting, target)));
}

static intent plan_ambush(const situation *acting, stack_set targets)
{
    intent made = attack_nearest(acting, targets);
    const bool quiet = acting->battle->round - acting->battle->last_damage_round > FRAY_ROWS;
    if (!made.move.to_attack && !quiet &&
        !acting->battle->has_fired[other_side(acting->spec->side)])
        made.move = stay_put(acting);
    return made;
}

static intent plan_advance(const situation *acting, stack_set targets)
{
    const fray_battle *battle = acting->battle;
    intent made = attack_nearest(acting, targets);
    if (made.move.to_attack || battle->has_fired[acting->spec->side])
        return made;
    stack slowed = *acting->self;
    slowed.teleport_ready = false;
    for (stack_set friends = ships_of(battle, acting->spec->side); friends;)
        slowed.moves = min_int(slowed.moves,
                               max_int(battle->stacks[take_bit(&friends)].levels.combat_speed, 1));
    situation in_line = *acting;
    in_line.self = &slowed;
    made.move =
        approach(&in_line, battle->stacks[made.target].at, 1, open_squares(battle, acting->id));
    return made;
}

static intent plan_flank(const situation *acting, stack_set targets)
{
    const fray_battle *battle = acting->battle;
    fray_stack_id loneliest = lowest_bit(targets);
    for (int32_t farthest = 0; targets;) {
        const fray_stack_id id = take_bit(&targets);
        int32_t apart = 0;
        for (stack_set others = acting->enemies; others;)
            apart += distance_between(battle->stacks[id].at, battle->stacks[take_bit(&others)].at);
        if (apart > farthest) {
            farthest = apart;
            loneliest = id;
        }
    }
    intent made = attack(acting, loneliest, range_against(acting, loneliest));
    if (made.move.to_attack || battle->has_fired[acting->spec->side] || acting->stalled)
        return made;
    const int32_t edge = row_of(acting->self->at) < FRAY_ROWS / 2 ? 0 : FRAY_ROWS - 1;
    made.move =
        approach(acting, square_at(column_of(battle->stacks[loneliest].at), edge), 1, ALL_SQUARES);
    return made;
}

fray_order charger(const fray_battle *battle)
{
    return follow(battle, plan_charge, false);
}

fray_order skirmisher(const fray_battle *battle)
{
    return follow(battle, plan_skirmish, true);
}

fray_order ambusher(const fray_battle *battle)
{
    return follow(battle, plan_ambush, false);
}

fray_order phalanx(const fray_battle *battle)
{
    return follow(battle, plan_advance, false);
}

fray_order flanker(const fray_battle *battle)
{
    return follow(battle, plan_flank, true);
}

script *script_named(const char *name)
{
    static const struct {
        const char *name;
        script *orders;
    } scripts[] = {{"charger", charger},
                   {"skirmisher", skirmisher},
                   {"ambusher", ambusher},
                   {"phalanx", phalanx},
                   {"flanker", flanker}};
    for (size_t index = 0; index < COUNT_OF(scripts); index++)
        if (strcmp(name, scripts[index].name) == 0)
            return scripts[index].orders;
    return NULL;
}
