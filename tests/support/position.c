#include "support/position.h"

#include "ai/captain/captain.h"

#include <stdio.h>

position_under_test fight;

/* Levels are written into the setup, as no choice of parts gives every combination of them. */
static ships wanted[FRAY_MAX_STACKS];
static bool has_wanted_levels[FRAY_MAX_STACKS];
static int32_t stack_count;
static fray_forecast latest_forecast;

static void release_position(void)
{
    fray_forecast_release(&latest_forecast);
    fray_events_release(&fight.events);
    fray_battle_destroy(fight.battle);
    fray_setup_destroy(fight.setup);
    fray_scenario_destroy(fight.scenario);
    fight = (position_under_test){0};
}

fray_part part_like(const char *stock, const char *id)
{
    const fray_part *original = fray_catalogue_find(fight.scenario->catalogue, stock);
    ck_assert_ptr_nonnull(original);
    fray_part part = *original;
    part.id = fray_id_of(id);
    fray_text_copy(part.name, sizeof part.name, id);
    return part;
}

void put_part(const fray_part *part)
{
    fray_error error;
    ck_assert_msg(fray_catalogue_put(fight.scenario->catalogue, part, &error) == FRAY_OK, "%s",
                  error.message);
}

void clear_position(void)
{
    release_position();
    stack_count = 0;
    fight.scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    ck_assert_ptr_nonnull(fight.scenario);
    fight.tactical = &fight.scenario->tactical;
    fight.rules = &fight.tactical->rules;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        fight.tactical->fleets[side].retreat_from_round = FRAY_RETREAT_NEVER;
    for (int32_t range = 1; range <= 2; range++) {
        fray_part gun = part_like("laser", range == 1 ? "gun" : "long-gun");
        gun.min_damage = 4;
        gun.range = range;
        put_part(&gun);
    }
}

void add_position_case(Suite *suite, const char *name, const TTest *const *tests)
{
    tcase_add_checked_fixture(add_case(suite, name, tests), clear_position, release_position);
}

void allow_retreat(void)
{
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        fight.tactical->fleets[side].retreat_from_round = FRAY_RETREAT_ALLOWED;
}

fray_stack_id add_colony(fray_square at, int32_t bases, double population)
{
    const fray_id none = fray_id_of(FRAY_NO_PART);
    fight.tactical->has_colony = true;
    fight.tactical->colony = (fray_colony){
        .population = population,
        .bases = bases,
        .base = {.computer = none, .shield = none},
        .placed = true,
        .at = at,
    };
    has_wanted_levels[stack_count] = false;
    return stack_count++;
}

fray_stack_id add_design(fray_side side, const fray_design *design, int32_t count, fray_square at)
{
    fray_fleet *fleet = &fight.tactical->fleets[side];
    fleet->stacks[fleet->stack_count++] =
        (fray_stack){.design = *design, .count = count, .placed = true, .at = at};
    has_wanted_levels[stack_count] = false;
    return stack_count++;
}

static int32_t or_default(int32_t value, int32_t fallback)
{
    return value ? value : fallback;
}

fray_stack_id add_ships(fray_side side, ships stack)
{
    fray_design design = fray_design_defaults();
    snprintf(design.name, sizeof design.name, "%c", 'A' + stack_count);
    snprintf(design.hull.text, sizeof design.hull.text, "hull-%d", stack_count);
    fray_part hull = part_like("small", design.hull.text);
    hull.hit_points = or_default(stack.hull, 10);
    put_part(&hull);
    if (stack.shield > 0) {
        snprintf(design.shield.text, sizeof design.shield.text, "screen-%d", stack_count);
        fray_part shield = part_like("deflector-shield-1", design.shield.text);
        shield.absorb = stack.shield;
        put_part(&shield);
    }
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS && stack.weapons[slot]; slot++)
        design.weapons[slot] =
            (fray_weapon){fray_id_of(stack.weapons[slot]), or_default(stack.mounts, 1)};
    for (int32_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        design.specials[slot] = fray_id_of(stack.specials[slot]);

    const fray_stack_id id = add_design(side, &design, or_default(stack.count, 1), stack.at);
    wanted[id] = stack;
    has_wanted_levels[id] = true;
    return id;
}

void add_asteroid(int32_t x, int32_t y)
{
    fight.tactical->asteroids = FRAY_ASTEROIDS_PLACED;
    fight.tactical->asteroid_squares.at[x][y] = true;
}

void set_goal(fray_side side, fray_objective_type type, const char *stack, int32_t number)
{
    fray_objective *objective = &fight.tactical->objective;
    *objective = (fray_objective){type, side, .rounds = number, .ships = number};
    fray_text_copy(objective->stack, sizeof objective->stack, stack);
}

void start(void)
{
    fray_error error;
    fray_battle_destroy(fight.battle);
    fray_setup_destroy(fight.setup);
    fight.setup = fray_setup_create(fight.scenario, &error);
    ck_assert_msg(fight.setup, "%s: %s", error.key, error.message);
    for (fray_stack_id id = 0; id < stack_count; id++) {
        if (!has_wanted_levels[id])
            continue;
        stack_spec *spec = &fight.setup->specs[id];
        spec->cost = or_default(wanted[id].cost, 10);
        spec->levels.attack = wanted[id].attack;
        spec->levels.beam_defense = spec->levels.missile_defense = wanted[id].defense;
        spec->levels.initiative = wanted[id].initiative;
        spec->levels.combat_speed = or_default(wanted[id].speed, 1);
    }
    for (fray_stack_id id = 0; id < stack_count; id++)
        match_targets(fight.setup, &fight.setup->specs[id]);
    fight.events.count = 0;
    fight.battle = fray_battle_create(fight.setup, 1, &fight.events);
    ck_assert_ptr_nonnull(fight.battle);
}

void restart(uint64_t seed)
{
    fight.events.count = 0;
    fray_battle_reset(fight.battle, seed, &fight.events);
}

fray_status try_order(fray_order order)
{
    fight.events.count = 0;
    return fray_battle_apply(fight.battle, &order, &fight.events);
}

fray_status try_move(int32_t x, int32_t y)
{
    return try_order((fray_order){.type = FRAY_ORDER_MOVE, .to = {x, y}});
}

fray_status try_fire(int32_t index, fray_stack_id target)
{
    return try_order((fray_order){.type = FRAY_ORDER_FIRE, .bank = index, .target = target});
}

static void require_accepted(fray_status status)
{
    REQUIRE(status == FRAY_OK, "the order was refused: %s", fray_status_text(status));
}

void order_move(int32_t x, int32_t y)
{
    require_accepted(try_move(x, y));
}

void order_fire(int32_t index, fray_stack_id target)
{
    require_accepted(try_fire(index, target));
}

void order_end(void)
{
    require_accepted(try_order((fray_order){.type = FRAY_ORDER_END}));
}

void order_retreat(void)
{
    require_accepted(try_order((fray_order){.type = FRAY_ORDER_RETREAT}));
}

void pass_to(fray_stack_id id)
{
    fight.events.count = 0;
    do {
        const fray_order end = {.type = FRAY_ORDER_END};
        require_accepted(fray_battle_apply(fight.battle, &end, &fight.events));
    } while (fight.battle->phase == FRAY_PHASE_FIGHTING && fight.battle->acting != id);
}

fray_reason captain_turn(void)
{
    const int32_t turn = fight.battle->turns;
    fray_reason last = FRAY_REASON_NONE;
    fight.events.count = 0;
    while (fight.battle->phase == FRAY_PHASE_FIGHTING && fight.battle->turns == turn) {
        fray_reason reason;
        const fray_order order = captain_order(fight.battle, true, &reason);
        require_accepted(fray_battle_apply(fight.battle, &order, &fight.events));
        last = reason != FRAY_REASON_NONE ? reason : last;
    }
    return last;
}

fray_stack_view seen(fray_stack_id id)
{
    fray_view view;
    fray_battle_view(fight.battle, &view);
    return view.stacks[id];
}

fray_outcome outcome_now(void)
{
    fray_outcome outcome;
    ck_assert_int_eq(fray_battle_outcome(fight.battle, &outcome), FRAY_OK);
    return outcome;
}

const fray_event *find_event(fray_event_type type)
{
    for (size_t index = 0; index < fight.events.count; index++)
        if (fight.events.items[index].type == type)
            return &fight.events.items[index];
    return NULL;
}

const fray_event *expect_event(fray_event_type type)
{
    const fray_event *event = find_event(type);
    REQUIRE(event, "no \"%s\" event", fray_event_type_name(type));
    return event;
}

int32_t count_events(fray_event_type type)
{
    int32_t count = 0;
    for (size_t index = 0; index < fight.events.count; index++)
        count += fight.events.items[index].type == type;
    return count;
}

const fray_forecast *forecast_of(fray_stack_id shooter, int32_t index, fray_stack_id target)
{
    const fray_aim request = {shooter, seen(shooter).at, index, target};
    fray_forecast_release(&latest_forecast);
    ck_assert_int_eq(fray_battle_forecast(fight.battle, &request, &latest_forecast), FRAY_OK);
    return &latest_forecast;
}
