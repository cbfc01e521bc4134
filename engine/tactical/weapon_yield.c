/* A weapon's damage for its space, from the shots that a battle would roll. */
#include "core/error.h"
#include "tactical/shot.h"

#include <starfray/weapon_yield.h>
#include <stdlib.h>

static int32_t firings_in_the_rounds(const bank *weapon)
{
    const int32_t firings = (int32_t)divide_up(FRAY_YIELD_ROUNDS, max_int(weapon->cooldown, 1));
    return weapon->ammunition == FRAY_UNLIMITED ? firings : min_int(firings, weapon->ammunition);
}

/* In points. */
static double damage_of_a_firing(const bank *weapon, const shot *fired, const stack_spec *target)
{
    if (weapon->kind == BANK_BIOWEAPON || strongest_hit(fired) <= 0)
        return 0;
    const int32_t most = fired->streaming ? strongest_hit(fired) : target->hull;
    return (double)weapon->shots_per_ship * fired->hit_percent / 100 *
           chance_not_evaded(weapon, target) * mean_damage(fired, most) / POINT;
}

static fray_stack_id first_ships_of(const fray_setup *setup, fray_side side)
{
    fray_stack_id id = 0;
    while (setup->specs[id].side != side || setup->specs[id].is_colony)
        id++;
    return id;
}

static fray_weapon_yield measure(const fray_battle *battle, fray_side side)
{
    const fray_stack_id shooter = first_ships_of(battle->setup, side);
    const bank *weapon = bank_of(battle, shooter, 0);
    fray_weapon_yield yield = {.space = spec_of(battle, shooter)->ratings.weapons[0].space};
    double enemy_cost = 0;
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++) {
        const stack_spec *target = spec_of(battle, id);
        if (target->side == side || battle->setup->halves & bit_of(id))
            continue;
        const double cost = max_real(target->cost, 1) * max_int(target->start_count, 1);
        enemy_cost += cost;
        yield.stack_count++;
        if (!(weapon->targets & bit_of(id)))
            continue;
        const shot fired =
            aimed_shot(battle, &(aim){.shooter = shooter, .target = id, .point_blank = true});
        yield.target_count++;
        yield.blocked_count += strongest_hit(&fired) <= 0;
        yield.damage += cost * damage_of_a_firing(weapon, &fired, target);
    }
    yield.damage *= firings_in_the_rounds(weapon) / (FRAY_YIELD_ROUNDS * max_real(enemy_cost, 1));
    yield.damage_per_space = yield.damage / (double)max_long(yield.space, 1);
    return yield;
}

/* Leaves the side one ship of the design, with that one weapon. */
static void arm(fray_tactical *tactical, fray_side side, const fray_design *design,
                const fray_part *weapon)
{
    fray_fleet *fleet = &tactical->fleets[side];
    fleet->stack_count = 1;
    fleet->stacks[0] = (fray_stack){.design = *design, .count = 1};
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
        fleet->stacks[0].design.weapons[slot] =
            slot == 0 ? (fray_weapon){weapon->id, 1} : (fray_weapon){0};
    tactical->objective = (fray_objective){.type = FRAY_OBJECTIVE_NONE};
}

static fray_status measure_in(const fray_scenario *armed, fray_side side, fray_weapon_yield *yield,
                              fray_error *error)
{
    fray_error failure;
    fray_setup *setup = fray_setup_create(armed, &failure);
    if (!setup) {
        if (error)
            *error = failure;
        return failure.status;
    }
    fray_battle *battle = fray_battle_create(setup, 0, NULL);
    const fray_status status = battle ? FRAY_OK : error_no_memory(error);
    if (battle)
        *yield = measure(battle, side);
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
    return status;
}

fray_status fray_weapon_yield_against(const fray_scenario *scenario, fray_side side,
                                      const fray_design *design, const char *weapon,
                                      fray_weapon_yield *yield, fray_error *error)
{
    *yield = (fray_weapon_yield){0};
    if (!fray_side_name(side))
        return error_invalid(error, "side", "side must be the attacker or the defender");
    const fray_part *part = fray_catalogue_find(scenario->catalogue, weapon);
    if (!part)
        return error_invalid(error, "weapon", "there is no weapon called '%s'", weapon);
    /* A shallow copy, since the setup makes a deep one. */
    fray_scenario *armed = malloc(sizeof *armed);
    if (!armed)
        return error_no_memory(error);
    *armed = *scenario;
    arm(&armed->tactical, side, design, part);
    const fray_status status = measure_in(armed, side, yield, error);
    free(armed);
    return status;
}
