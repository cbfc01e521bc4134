#include "armada/arbitrary_armada.h"

#include "core/dice.h"

#include <stdio.h>

/* Draws a figure that is at a limit half of the time, and otherwise of any magnitude. */
static int32_t arbitrary_figure(dice *source, int32_t least, int32_t most)
{
    const int32_t form = dice_below(source, 4);
    const int32_t spread = (most - least) >> dice_below(source, 24);
    return form == 0 ? least : form == 1 ? most : least + dice_below(source, spread + 1);
}

/* Draws one of the first `stock_types` types, or one that was added. */
static int32_t draw_type(dice *source, const fray_armada *armada, int32_t stock_types)
{
    const int32_t skipped = FRAY_ARMADA_STOCK_TYPES - stock_types;
    const int32_t drawn = dice_below(source, armada->type_count - skipped);
    return drawn < stock_types ? drawn : drawn + skipped;
}

static void draw_rules(dice *source, fray_armada_rules *rules)
{
    *rules = fray_armada_rules_defaults((fray_armada_preset)dice_below(source, 2));
    if (dice_percent(source, 40))
        return;
    rules->max_rounds = dice_between(source, 1, FRAY_ARMADA_MAX_ROUNDS);
    rules->rapid_fire = dice_percent(source, 70);
    rules->exact_shields = dice_percent(source, 50);
    rules->late_explosions = dice_percent(source, 50);
    rules->repair_percent = dice_between(source, 0, 100);
    rules->ship_debris_percent = dice_between(source, 0, 100);
    rules->defense_debris_percent = dice_between(source, 0, 100);
    rules->loot_percent = dice_between(source, 0, 100);
}

static void draw_figures(dice *source, fray_armada *armada, int32_t stock_types)
{
    fray_armada_type *type = &armada->types[draw_type(source, armada, stock_types)];
    type->kind = (fray_armada_kind)dice_below(source, 2);
    type->cost.metal = (uint64_t)arbitrary_figure(source, 0, FRAY_ARMADA_MAX_COST);
    type->cost.crystal = (uint64_t)arbitrary_figure(source, 0, FRAY_ARMADA_MAX_COST);
    type->structure =
        arbitrary_figure(source, FRAY_ARMADA_MIN_STRUCTURE, FRAY_ARMADA_MAX_STRUCTURE);
    type->shield = arbitrary_figure(source, 0, FRAY_ARMADA_MAX_SHIELD);
    type->attack = arbitrary_figure(source, 0, FRAY_ARMADA_MAX_ATTACK);
    type->cargo = arbitrary_figure(source, 0, FRAY_ARMADA_MAX_COST);
    const int32_t target = draw_type(source, armada, stock_types);
    type->rapid_fire[target] = dice_between(source, 1, 30);
}

static void draw_fleet(dice *source, fray_armada_fleet *fleet, const fray_armada *armada,
                       int32_t stock_types)
{
    const int32_t highest = dice_percent(source, 20) ? FRAY_ARMADA_MAX_LEVEL : 15;
    fleet->tech.weapons = arbitrary_figure(source, 0, highest);
    fleet->tech.shielding = arbitrary_figure(source, 0, highest);
    fleet->tech.armor = arbitrary_figure(source, 0, highest);
    for (int32_t groups = dice_below(source, 6); groups > 0; groups--) {
        const int32_t type = draw_type(source, armada, stock_types);
        fleet->units[type] = dice_between(source, 1, dice_percent(source, 70) ? 40 : 3);
    }
}

static fray_scenario *draw_scenario(uint64_t seed, int32_t stock_types)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_ARMADA);
    fray_armada *armada = scenario->armada;
    dice source = dice_seeded(seed);
    draw_rules(&source, &armada->rules);
    const int32_t oddities = dice_below(&source, 3) * 5;
    for (int32_t added = 0; added < oddities; added++) {
        char id[FRAY_ID_SIZE];
        snprintf(id, sizeof id, "novelty-%d", added);
        fray_armada_add_type(armada, id, dice_below(&source, stock_types));
    }
    for (int32_t changed = 0; changed < 2 * oddities; changed++)
        draw_figures(&source, armada, stock_types);
    for (fray_armada_side *side = armada->sides; side < armada->sides + FRAY_SIDE_COUNT; side++) {
        side->fleet_count =
            dice_percent(&source, 10) ? dice_below(&source, 2) * 16 : dice_between(&source, 1, 3);
        for (int32_t fleet = 0; fleet < side->fleet_count; fleet++)
            draw_fleet(&source, &side->fleets[fleet], armada, stock_types);
    }
    armada->resources.metal = (uint64_t)arbitrary_figure(&source, 0, 1000000000) * 1000000;
    armada->resources.crystal = (uint64_t)arbitrary_figure(&source, 0, 1000000000);
    armada->resources.deuterium = (uint64_t)arbitrary_figure(&source, 0, 1000000);
    return scenario;
}

fray_scenario *arbitrary_armada(uint64_t seed)
{
    return draw_scenario(seed, FRAY_ARMADA_STOCK_TYPES);
}

fray_scenario *arbitrary_classic_armada(uint64_t seed)
{
    fray_scenario *scenario = draw_scenario(seed, FRAY_ARMADA_CLASSIC_TYPES);
    scenario->armada->rules.server_rounding = false;
    return scenario;
}
