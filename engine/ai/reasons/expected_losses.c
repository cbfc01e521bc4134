#include "ai/reasons/expected_losses.h"

#include "tactical/rules.h"

double stack_cost(const fray_battle *battle, fray_stack_id id)
{
    const stack_spec *spec = spec_of(battle, id);
    const condition *ships = &battle->stacks[id].condition;
    /* Each half of a ship that has split is worth its share of the hull. */
    const double share = spec->split_damage > 0 ? (double)ships->max_hull / spec->hull : 1;
    return spec->cost * ships->count * share;
}

double share_of_stack(const fray_battle *battle, fray_stack_id id, double kills)
{
    const condition *ships = &battle->stacks[id].condition;
    if (ships->count == 0)
        return 0;
    const double top = (double)ships->hull / ships->max_hull;
    return kills < top ? kills / (ships->count - 1 + top)
                       : min_real((kills + 1 - top) / ships->count, 1);
}

double loss_to(const fray_battle *battle, fray_stack_id id, double kills)
{
    return share_of_stack(battle, id, kills) * stack_cost(battle, id);
}

stack_set threatening_enemies(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    stack_set found = 0;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        if (useful_banks(battle, enemy, acting->id) &&
            includes(threatened_squares(battle, enemy), acting->self->at))
            found |= bit_of(enemy);
    }
    return found;
}

double threatened_kills(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    double kills = 0;
    for (stack_set enemies = threatening_enemies(acting); enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const stack *shooter = &battle->stacks[enemy];
        const int32_t speed =
            can_teleport(battle, enemy) ? LONGEST_DISTANCE : shooter->levels.combat_speed;
        const bank_set banks = useful_banks(battle, enemy, acting->id) & ~shooter->cooling;
        kills += volley_kills(battle, enemy, banks, acting->id,
                              max_int(distance_to(acting, enemy) - speed, 1));
    }
    return kills;
}

bool can_outrun(const situation *acting, const salvo *flying)
{
    const fray_battle *battle = acting->battle;
    const stack *self = acting->self;
    const flight_rules rules = flight_without_asteroids(battle);
    const fleeing_stack running = {self->at, self->moves, self->levels.combat_speed,
                                   open_squares(battle, acting->id)};
    return flight_is_outrun(flying->flight, bank_of(battle, flying->launcher, flying->bank), &rules,
                            running, &(square){0});
}
