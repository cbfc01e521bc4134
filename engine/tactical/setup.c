#include "tactical/setup.h"

#include "core/battle_model.h"
#include "core/error.h"
#include "core/text.h"
#include "design/fleet_art.h"

/* Where the scenario places a stack, and the key to name in an error. */
typedef struct placement {
    bool placed;
    fray_square at;
    char key[sizeof "attacker.stacks[5].at"];
} placement;

static fray_status add_colony(fray_setup *setup, const fray_scenario *scenario,
                              placement *placements, fray_error *error)
{
    const fray_fleet *owner = &scenario->tactical.fleets[FRAY_DEFENDER];
    const fray_colony *colony = &scenario->tactical.colony;
    const fray_part *race = fray_catalogue_find(scenario->catalogue, owner->race.text);
    if (owner->race.text[0] && (!race || race->family != FRAY_FAMILY_RACE))
        return error_invalid(error, "defender.race", "unknown race \"%s\"", owner->race.text);
    const fray_status status =
        fray_fleet_rate_base(scenario->catalogue, owner, &colony->base, &setup->base, error);
    if (status != FRAY_OK) {
        error_within(error, "defender.colony");
        return status;
    }
    const fray_part *planetary_shield = setup->base.planetary_shield;
    setup->has_colony = true;
    setup->bare_colony_shield = planetary_shield ? planetary_shield->absorb : 0;
    setup->antidote = colony->antidote;
    setup->population = nearest_whole(colony->population * PERSON);
    setup->factories = nearest_whole(colony->factories * PERSON);
    placements[COLONY_ID] = (placement){colony->placed, colony->at, "defender.colony.at"};
    spec_from_colony(&setup->specs[setup->stack_count++], scenario, &setup->base);
    return FRAY_OK;
}

static fray_status add_fleet(fray_setup *setup, const fray_scenario *scenario, fray_side side,
                             placement *placements, fray_error *error)
{
    const fray_fleet *fleet = &scenario->tactical.fleets[side];
    setup->retreat_from_round[side] = fleet->retreat_from_round;
    setup->nerve[side] = max_int(fleet->nerve, 1);
    fray_ratings *designs[FRAY_MAX_FLEET_STACKS] = {0};
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_stack_id id = setup->stack_count++;
        stack_spec *ship = &setup->specs[id];
        const fray_status status = spec_from_ships(ship, scenario, side, index, error);
        if (status != FRAY_OK)
            return status;
        designs[index] = &ship->ratings;
        placements[id] = (placement){fleet->stacks[index].placed, fleet->stacks[index].at, ""};
        text_append(placements[id].key, sizeof placements[id].key, "%s.stacks[%d].at",
                    fray_side_name(side), index);
        if (ship->has_repulsor)
            setup->repulsors |= bit_of(id);
        if (ship->arrives > 0)
            setup->arrivals[side] |= bit_of(id);
    }
    fleet_art_assign(scenario, side, designs);
    return FRAY_OK;
}

/* An interdictor is switched on only against an attacker's teleporter, and then stops both sides'.
 */
static void apply_interdictor(fray_setup *setup)
{
    bool switched_on = false;
    for (stack_spec *spec = setup->specs; spec < setup->specs + setup->stack_count; spec++) {
        switched_on |= spec->side == FRAY_ATTACKER && spec->can_teleport;
        if (switched_on && !spec->ignores_interdictor)
            spec->can_teleport = false;
    }
}

/* Start squares are taken from the middle rows outwards. The next column is used only if placed
 * stacks fill the edge. */
static square free_start_square(const stack_spec *deployed, const fray_rules *rules,
                                square_set taken)
{
    static const int32_t rows[FRAY_ROWS] = {3, 4, 2, 5, 1, 6, 0, 7};
    for (int32_t depth = deployed->is_colony && rules->planet_forward ? 1 : 0;; depth++) {
        const int32_t x = deployed->side == FRAY_ATTACKER ? depth : FRAY_COLUMNS - 1 - depth;
        for (int32_t index = 0; index < FRAY_ROWS; index++)
            if (!includes(taken, square_at(x, rows[index])))
                return square_at(x, rows[index]);
    }
}

static fray_status deploy(fray_setup *setup, const placement *placements, fray_error *error)
{
    square_set taken = 0;
    for (fray_stack_id id = 0; id < setup->stack_count; id++) {
        const fray_square at = placements[id].at;
        if (!placements[id].placed)
            continue;
        if (!on_board(at))
            return error_invalid(error, placements[id].key,
                                 "[%d, %d] is off the board, which runs from [0, 0] to [%d, %d]",
                                 at.x, at.y, FRAY_COLUMNS - 1, FRAY_ROWS - 1);
        setup->specs[id].start_square = square_from(at);
        setup->specs[id].placed = true;
        if (setup->specs[id].arrives > 0)
            continue;
        if (includes(taken, square_from(at)))
            return error_invalid(error, placements[id].key, "two stacks are on the square [%d, %d]",
                                 at.x, at.y);
        taken |= set_of_square(square_from(at));
    }
    for (fray_stack_id id = 0; id < setup->stack_count; id++) {
        stack_spec *deployed = &setup->specs[id];
        if (deployed->arrives > 0)
            continue;
        if (!placements[id].placed)
            deployed->start_square = free_start_square(deployed, &setup->rules, taken);
        taken |= set_of_square(deployed->start_square);
        if (includes(setup->placed_asteroids, deployed->start_square))
            return error_invalid(error, "asteroids", "the asteroid at [%d, %d] is where %s starts",
                                 column_of(deployed->start_square), row_of(deployed->start_square),
                                 deployed->name);
    }
    for (stack_spec *late = setup->specs; late < setup->specs + setup->stack_count; late++) {
        if (late->arrives > 0 && !late->placed)
            late->start_square = free_start_square(late, &setup->rules, taken);
        taken |= set_of_square(late->start_square);
    }
    return FRAY_OK;
}

static int32_t most_salvos_in_flight(const stack_spec *owner)
{
    int32_t total = 0;
    int32_t largest = 0;
    for (bank_set banks = owner->salvo_banks; banks;) {
        const bank *launcher = &owner->banks[take_bit(&banks)];
        int32_t salvos = (int32_t)divide_up(launcher->flight_turns, launcher->cooldown);
        if (launcher->ammunition != FRAY_UNLIMITED)
            salvos = min_int(salvos, launcher->ammunition);
        total += salvos;
        largest = max_int(largest, salvos);
    }
    return owner->is_colony ? largest : total;
}

static fray_status check_capacity(const fray_setup *setup, fray_error *error)
{
    int32_t salvos = 0;
    int64_t shots = 0;
    for (fray_stack_id id = 0; id < setup->stack_count; id++) {
        const stack_spec *owner = &setup->specs[id];
        salvos += most_salvos_in_flight(owner);
        shots += shots_of_one_ship(owner) * max_int(owner->start_count, owner->parent != id);
        if (salvos > FRAY_MAX_SALVOS)
            return error_invalid(error, fray_side_name(owner->side),
                                 "with %s, more than the limit of %d salvos could be in flight",
                                 owner->name, FRAY_MAX_SALVOS);
        if (shots > FRAY_MAX_SHOTS_A_ROUND)
            return error_invalid(error, fray_side_name(owner->side),
                                 "with %s, a round could pass the limit of %d shots", owner->name,
                                 FRAY_MAX_SHOTS_A_ROUND);
    }
    return FRAY_OK;
}

static bool is_plain(const fray_setup *setup)
{
    for (const stack_spec *spec = setup->specs; spec < setup->specs + setup->stack_count; spec++)
        if (spec->arrives > 0 || has_device(spec, FRAY_DEVICE_ENGULF) ||
            has_device(spec, FRAY_DEVICE_SPLITTING) || has_device(spec, FRAY_DEVICE_DISCHARGE))
            return false;
    return setup->objective.type == FRAY_OBJECTIVE_NONE;
}

/* Fills all of a zeroed setup but its `scenario`, with pointers into the one given. */
static fray_status setup_build(fray_setup *setup, const fray_scenario *scenario, fray_error *error)
{
    const fray_tactical *tactical = &scenario->tactical;
    fray_status status = validate_ranges(tactical, error);
    if (status != FRAY_OK)
        return status;
    setup->rules = tactical->rules;
    if (tactical->asteroids == FRAY_ASTEROIDS_PLACED)
        setup->placed_asteroids = set_from_squares(&tactical->asteroid_squares);

    placement placements[FRAY_MAX_STACKS] = {0};
    if (tactical->has_colony)
        status = add_colony(setup, scenario, placements, error);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER && status == FRAY_OK; side++)
        status = add_fleet(setup, scenario, side, placements, error);
    if (status == FRAY_OK)
        status = deploy(setup, placements, error);
    if (status != FRAY_OK)
        return status;
    if (tactical->has_colony && tactical->colony.interdictor)
        apply_interdictor(setup);
    reserve_halves(setup);
    if (set_objective(setup, &tactical->objective, error) != FRAY_OK) {
        error_within(error, "objective");
        return FRAY_INVALID;
    }

    for (fray_stack_id id = 0; id < setup->stack_count; id++)
        match_targets(setup, &setup->specs[id]);
    setup->is_plain = is_plain(setup);
    return check_capacity(setup, error);
}

fray_status setup_check(const fray_scenario *scenario, fray_error *error)
{
    fray_setup *setup = calloc(1, sizeof *setup);
    if (!setup)
        return error_no_memory(error);
    const fray_status status = setup_build(setup, scenario, error);
    free(setup);
    return status;
}

fray_setup *fray_setup_create(const fray_scenario *scenario, fray_error *error)
{
    if (model_check(scenario, FRAY_MODEL_TACTICAL, error) != FRAY_OK)
        return NULL;
    fray_setup *setup = calloc(1, sizeof *setup);
    if (setup)
        setup->scenario = fray_scenario_clone(scenario);
    if (!setup || !setup->scenario)
        error_no_memory(error);
    else if (setup_build(setup, setup->scenario, error) == FRAY_OK)
        return setup;
    fray_setup_destroy(setup);
    return NULL;
}

void fray_setup_destroy(fray_setup *setup)
{
    if (setup)
        fray_scenario_destroy(setup->scenario);
    free(setup);
}

const fray_scenario *fray_setup_scenario(const fray_setup *setup)
{
    return setup->scenario;
}
