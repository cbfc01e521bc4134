/* No figures that a file may give can overflow, divide by zero or hang a battle. The sanitizers see
 * more of that than the assertions do. */
#include "core/dice.h"
#include "design/catalogue_columns.h"
#include "formats/cases.h"
#include "support/arbitrary_scenario.h"
#include "support/scenario_loading.h"

#include <inttypes.h>
#include <math.h>

#define HOLDS(fact) REQUIRE(fact, "seed %" PRIu64 ": not true that %s", seed, #fact)

/* Each round, every stack may use every square of movement and every bank, and end its turn. */
enum {
    ROUNDS = 12,
    MOST_ORDERS = ROUNDS * FRAY_MAX_STACKS * (FRAY_MAX_SPEED + FRAY_MAX_BANKS + 3)
};

static int32_t either_end(dice *source, int32_t low, int32_t high)
{
    return dice_percent(source, 50) ? low : high;
}

/* Takes a part's figures to the ends of their ranges, as far as the scenario still passes. */
static int32_t make_extreme_part(dice *source, fray_scenario *scenario, const fray_id *id)
{
    const fray_part *found = fray_catalogue_find(scenario->catalogue, id->text);
    if (!found)
        return 0;
    fray_part kept = *found;
    int32_t changes = 0;
    for (column_table table = COLUMNS_OF_FAMILY; table <= COLUMNS_OF_DEVICE; table++) {
        for (const column *each = NULL; (each = column_next(table, &kept, each));) {
            const member *figure = &each->value;
            if (figure->type == MEMBER_TEXT || figure->type == MEMBER_CHOICE ||
                dice_percent(source, 60))
                continue;
            fray_part tried = kept;
            member_set(figure, &tried, dice_percent(source, 50) ? figure->low : figure->high, NULL);
            if (fray_catalogue_put(scenario->catalogue, &tried, NULL) == FRAY_OK &&
                fray_scenario_check(scenario, NULL) == FRAY_OK) {
                kept = tried;
                changes++;
            }
            fray_catalogue_put(scenario->catalogue, &kept, NULL);
        }
    }
    return changes;
}

static void make_extreme_count(dice *source, const fray_scenario *scenario, int32_t *count,
                               int32_t most)
{
    const int32_t before = *count;
    if (before > 0 && dice_percent(source, 40))
        *count = either_end(source, 1, most);
    if (fray_scenario_check(scenario, NULL) != FRAY_OK)
        *count = before;
}

static int32_t make_extreme_stack(dice *source, fray_scenario *scenario, fray_stack *stack)
{
    fray_design *design = &stack->design;
    const fray_id *const fittings[] = {&design->hull,    &design->computer, &design->shield,
                                       &design->ecm,     &design->armor,    &design->engine,
                                       &design->maneuver};
    int32_t changes = 0;
    make_extreme_count(source, scenario, &stack->count, FRAY_MAX_SHIPS);
    for (size_t slot = 0; slot < COUNT_OF(fittings); slot++)
        changes += make_extreme_part(source, scenario, fittings[slot]);
    for (size_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        changes += make_extreme_part(source, scenario, &design->specials[slot]);
    for (size_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++) {
        changes += make_extreme_part(source, scenario, &design->weapons[slot].type);
        make_extreme_count(source, scenario, &design->weapons[slot].count, FRAY_MAX_MOUNTS);
    }
    return changes;
}

static void make_extreme_colony(dice *source, fray_scenario *scenario)
{
    fray_tactical *tactical = &scenario->tactical;
    fray_colony *colony = &tactical->colony;
    colony->population = dice_percent(source, 50) ? 0.001 : FRAY_MAX_POPULATION;
    colony->factories = either_end(source, 0, FRAY_MAX_POPULATION);
    make_extreme_count(source, scenario, &colony->bases, FRAY_MAX_BASES);
    fray_base_ratings base;
    fray_base_rate(scenario->catalogue, &colony->base, &tactical->fleets[FRAY_DEFENDER].tech, &base,
                   NULL);
    const fray_part *const parts[] = {base.armor,   base.computer,     base.planetary_shield,
                                      base.missile, base.scatter_pack, base.missile_shield};
    for (size_t slot = 0; slot < COUNT_OF(parts); slot++)
        if (parts[slot])
            make_extreme_part(source, scenario, &parts[slot]->id);
}

static fray_scenario *extreme_scenario(uint64_t seed)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    fray_tactical *tactical = &scenario->tactical;
    draw_arbitrary_scenario(scenario, (fray_preset)(seed % 3), seed);
    cut_arbitrary_scenario(scenario, ROUNDS, 2);
    dice source = dice_seeded(seed);
    int32_t changes = 0;
    for (fray_fleet *fleet = tactical->fleets; fleet < tactical->fleets + FRAY_SIDE_COUNT;
         fleet++) {
        changes += make_extreme_part(&source, scenario, &fleet->race);
        for (int32_t index = 0; index < fleet->stack_count; index++)
            changes += make_extreme_stack(&source, scenario, &fleet->stacks[index]);
    }
    if (tactical->has_colony)
        make_extreme_colony(&source, scenario);
    HOLDS(changes > 0);
    return scenario;
}

static void check_forecast(uint64_t seed, const fray_battle *battle, const fray_order *order)
{
    fray_view view;
    fray_battle_view(battle, &view);
    const fray_aim aim = {view.acting, view.stacks[view.acting].at, order->bank, order->target};
    fray_forecast forecast;
    HOLDS(fray_battle_forecast(battle, &aim, &forecast) == FRAY_OK);
    HOLDS(forecast.hit_chance >= 0 && forecast.hit_chance <= 1);
    HOLDS(isfinite(forecast.damage) && forecast.damage >= 0);
    fray_forecast_release(&forecast);
}

static void check_outcome(uint64_t seed, const fray_outcome *outcome)
{
    for (const fray_side_outcome *side = outcome->sides; side < outcome->sides + FRAY_SIDE_COUNT;
         side++) {
        HOLDS(side->hull_points_lost >= 0 && isfinite(side->cost_lost) && side->cost_lost >= 0);
        for (const fray_stack_outcome *stack = side->stacks;
             stack < side->stacks + side->stack_count; stack++) {
            HOLDS(stack->survived >= 0 && stack->retreated >= 0 && stack->lost >= 0);
            HOLDS(stack->start == stack->survived + stack->retreated + stack->lost);
        }
    }
}

static void fight_out(uint64_t seed, fray_battle *battle, fray_ai *player)
{
    bool forecast_tried = false;
    for (int32_t orders = 0; fray_battle_phase(battle) != FRAY_PHASE_OVER; orders++) {
        HOLDS(orders < MOST_ORDERS);
        const fray_order order = fray_ai_order(player, battle, NULL);
        if (order.type == FRAY_ORDER_FIRE && !forecast_tried)
            check_forecast(seed, battle, &order);
        forecast_tried |= order.type == FRAY_ORDER_FIRE;
        HOLDS(fray_battle_apply(battle, &order, NULL) == FRAY_OK);
    }
    fray_outcome outcome;
    HOLDS(fray_battle_outcome(battle, &outcome) == FRAY_OK);
    check_outcome(seed, &outcome);
}

START_TEST(a_battle_of_extreme_components_ends_and_adds_up)
{
    static const fray_player players[] = {FRAY_PLAYER_CAPTAIN, FRAY_PLAYER_CADET,
                                          FRAY_PLAYER_COMMODORE, FRAY_PLAYER_ADMIRAL};
    for (uint64_t seed = 0; seed < (uint64_t)trials(60); seed++) {
        fray_scenario *scenario = extreme_scenario(seed);
        fray_error error;
        fray_setup *setup = fray_setup_create(scenario, &error);
        REQUIRE(setup, "seed %" PRIu64 ": %s", seed, error.message);
        fray_battle *battle = fray_battle_create(setup, seed, NULL);
        fray_ai *player = fray_ai_create(players[seed % COUNT_OF(players)]);
        fray_ai_set_effort(player, 0.02);
        fight_out(seed, battle, player);
        fray_ai_destroy(player);
        fray_battle_destroy(battle);
        fray_setup_destroy(setup);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

START_TEST(the_admiral_leaves_a_battle_of_millions_of_shots_to_the_commodore)
{
    fray_scenario *scenario =
        parsed("attacker: &side {stacks: {count: 1000000, design:\n"
               "  {name: A, hull: huge, weapons: {type: laser, count: 400}}}}\n"
               "defender: *side");
    fray_setup *setup = fray_setup_create(scenario, NULL);
    fray_battle *battle = fray_battle_create(setup, 1, NULL);
    fray_ai *commodore = fray_ai_create(FRAY_PLAYER_COMMODORE);
    fray_ai *admiral = fray_ai_create(FRAY_PLAYER_ADMIRAL);
    while (fray_battle_phase(battle) != FRAY_PHASE_OVER) {
        const fray_order usual = fray_ai_order(commodore, battle, NULL);
        const fray_decision made = fray_ai_decide(admiral, battle);
        const fray_order given = made.order;
        ck_assert(made.stepped_down);
        ck_assert(given.type == usual.type && given.to.x == usual.to.x && given.to.y == usual.to.y);
        if (given.type == FRAY_ORDER_FIRE)
            break;
        ck_assert_int_eq(fray_battle_apply(battle, &given, NULL), FRAY_OK);
    }
    fray_ai_destroy(admiral);
    fray_ai_destroy(commodore);
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
    fray_scenario_destroy(scenario);
}
END_TEST

static void make_extreme_type(dice *source, fray_armada_type *type)
{
    type->kind = (fray_armada_kind)dice_below(source, 2);
    type->cost.metal = (uint64_t)either_end(source, 0, FRAY_ARMADA_MAX_COST);
    type->cost.crystal = (uint64_t)either_end(source, 0, FRAY_ARMADA_MAX_COST);
    type->structure = either_end(source, FRAY_ARMADA_MIN_STRUCTURE, FRAY_ARMADA_MAX_STRUCTURE);
    type->shield = either_end(source, 0, FRAY_ARMADA_MAX_SHIELD);
    type->attack = either_end(source, 0, FRAY_ARMADA_MAX_ATTACK);
    type->cargo = either_end(source, 0, FRAY_ARMADA_MAX_COST);
}

static fray_scenario *extreme_armada(uint64_t seed)
{
    enum { TYPES = 2 };
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_ARMADA);
    fray_armada *armada = scenario->armada;
    dice source = dice_seeded(seed);
    armada->rules.exact_shields = dice_percent(&source, 50);
    armada->rules.late_explosions = dice_percent(&source, 50);
    armada->rules.ship_debris_percent = armada->rules.loot_percent = 100;
    armada->resources.metal = armada->resources.crystal = FRAY_ARMADA_MAX_RESOURCE;
    for (int32_t type = 0; type < TYPES; type++) {
        make_extreme_type(&source, &armada->types[type]);
        for (int32_t target = 0; target < TYPES; target++)
            armada->types[type].rapid_fire[target] =
                either_end(&source, 1, FRAY_ARMADA_MAX_RAPID_FIRE);
    }
    for (fray_armada_side *side = armada->sides; side < armada->sides + FRAY_SIDE_COUNT; side++) {
        fray_armada_fleet *fleet = &side->fleets[side->fleet_count++];
        fleet->tech.weapons = either_end(&source, 0, FRAY_ARMADA_MAX_LEVEL);
        fleet->tech.shielding = either_end(&source, 0, FRAY_ARMADA_MAX_LEVEL);
        fleet->tech.armor = either_end(&source, 0, FRAY_ARMADA_MAX_LEVEL);
        for (int32_t type = 0; type < TYPES; type++)
            fleet->units[type] = dice_below(&source, 4);
    }
    return scenario;
}

START_TEST(a_battle_of_extreme_armada_units_ends_and_adds_up)
{
    for (uint64_t seed = 0; seed < (uint64_t)trials(100); seed++) {
        fray_scenario *scenario = extreme_armada(seed);
        fray_error error;
        fray_armada_battle *battle = fray_armada_battle_create(scenario, seed, &error);
        REQUIRE(battle, "seed %" PRIu64 ": %s", seed, error.message);
        for (int32_t round = 0; round < scenario->armada->rules.max_rounds; round++)
            fray_armada_battle_step(battle);
        fray_outcome outcome;
        HOLDS(fray_armada_battle_outcome(battle, &outcome) == FRAY_OK);
        check_outcome(seed, &outcome);
        fray_armada_battle_destroy(battle);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

void add_extreme_cases(Suite *suite)
{
    ADD_CASE(suite, "extremes", a_battle_of_extreme_components_ends_and_adds_up,
             the_admiral_leaves_a_battle_of_millions_of_shots_to_the_commodore,
             a_battle_of_extreme_armada_units_ends_and_adds_up);
}
