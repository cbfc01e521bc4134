#include "lab/counter_limits.h"

#include "core/error.h"
#include "core/sides.h"
#include "tactical/setup.h"

/* With `keep`, the default budget is at least this share of the enemy's cost. */
#define LEAST_TO_ADD 0.25

fray_design as_it_fights(const fleet_limits *limits, const fray_design *design)
{
    fray_fleet fleet;
    fleet.race = limits->own->race;
    fleet.tech = limits->own->tech;
    fleet.stacks[0].design = *design;
    return fray_fleet_design(&fleet, 0);
}

bool is_of_use(const fleet_limits *limits, const fray_part *part)
{
    switch (part->family) {
    case FRAY_FAMILY_BOMB:
    case FRAY_FAMILY_BIOWEAPON:
        return limits->against_colony;
    case FRAY_FAMILY_ECM:
        return limits->enemy_has_salvos;
    case FRAY_FAMILY_SHIELD:
        return !limits->scenario->tactical.nebula || part->works_in_nebula;
    case FRAY_FAMILY_SPECIAL:
        return !(limits->idle_devices & bit_of((int32_t)part->device));
    default:
        return true;
    }
}

static void study_enemy(const fray_setup *setup, fleet_limits *limits)
{
    const fray_tactical *tactical = &limits->scenario->tactical;
    uint32_t fired = 0;
    uint32_t working = 0;
    for (const stack_spec *enemy = setup->specs; enemy < setup->specs + setup->stack_count;
         enemy++) {
        if (enemy->side == limits->side || enemy->start_count == 0)
            continue;
        limits->enemy_has_salvos |= enemy->salvo_banks != 0;
        for (fray_device device = FRAY_DEVICE_NONE; device < FRAY_DEVICE_COUNT; device++) {
            const fray_device_traits *traits = fray_device_traits_of(device);
            fired |= traits->effect != FRAY_EFFECT_PASSIVE ? bit_of((int32_t)device) : 0;
            working |= device_works_on(traits, enemy) ? bit_of((int32_t)device) : 0;
        }
    }
    limits->against_colony = limits->side == FRAY_ATTACKER && tactical->has_colony;
    limits->idle_devices =
        (fired & ~working) | bit_of(FRAY_DEVICE_FUEL) | bit_of(FRAY_DEVICE_COLONY);
    if (!limits->enemy_has_salvos)
        limits->idle_devices |= bit_of(FRAY_DEVICE_MISSILE_SHIELD);
    if (limits->against_colony && tactical->colony.interdictor)
        limits->idle_devices |= bit_of(FRAY_DEVICE_TELEPORTER);
}

/* What a side's ships and bases cost; raises `tech` to what its ships are priced at. */
static double price_side(const fray_setup *setup, fray_side side, bool with_bases, fray_tech *tech)
{
    double cost = 0;
    for (const stack_spec *spec = setup->specs; spec < setup->specs + setup->stack_count; spec++) {
        if (spec->side != side || (spec->is_colony && !with_bases))
            continue;
        cost += spec->cost * spec->start_count;
        for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
            tech->level[field] = max_real(tech->level[field], spec->ratings.tech.level[field]);
    }
    return cost;
}

static void set_tech_and_budget(const fray_setup *setup, const fray_counter_options *options,
                                fleet_limits *limits)
{
    const fray_fleet *own = limits->own;
    const fray_side enemy = other_side(limits->side);
    fray_tech ours = fray_tech_of(1);
    fray_tech theirs = limits->scenario->tactical.fleets[enemy].tech;
    const double owned = price_side(setup, limits->side, false, &ours);
    const double faced = price_side(setup, enemy, true, &theirs);
    limits->tech = own->tech;
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
        if (own->tech.level[field] == 0)
            limits->tech.level[field] =
                own->stack_count > 0 ? ours.level[field] : max_real(theirs.level[field], 1);
    limits->race =
        own->race.text[0] || own->stack_count == 0 ? own->race : own->stacks[0].design.race;
    const double even = options->keep ? max_real(faced - owned, faced * LEAST_TO_ADD) : faced;
    limits->budget = options->budget ? options->budget : (int64_t)min_real(even, FRAY_MAX_BUDGET);
}

static fray_status check_question(const fray_tactical *tactical,
                                  const fray_counter_options *options, fray_error *error)
{
    if (!fray_side_name(options->side))
        return error_invalid(error, "side", "the side must be the attacker or the defender");
    if (!fray_player_name(options->against))
        return error_invalid(error, "against", "there is no player number %d",
                             (int32_t)options->against);
    const fray_side enemy = other_side(options->side);
    const bool bases = enemy == FRAY_DEFENDER && tactical->has_colony && tactical->colony.bases > 0;
    if (tactical->fleets[enemy].stack_count == 0 && !bases)
        return error_invalid(error, fray_side_name(enemy), "the %s has no ships%s to counter",
                             fray_side_name(enemy), enemy == FRAY_DEFENDER ? " or bases" : "");
    const fray_objective *objective = &tactical->objective;
    if (!options->keep && objective->type != FRAY_OBJECTIVE_NONE && objective->stack[0] &&
        fray_objective_stack_side(objective) == options->side)
        return error_invalid(error, "objective.stack",
                             "the objective is about the %s's %s, which a counter would replace; "
                             "keep the side's ships to add to them",
                             fray_side_name(options->side), objective->stack);
    return FRAY_OK;
}

static fray_status check_designs(const fleet_limits *limits, fray_error *error)
{
    for (size_t index = 0; index < limits->design_count; index++) {
        const fray_design design = as_it_fights(limits, &limits->designs[index]);
        fray_ratings ratings;
        if (fray_design_rate(limits->catalogue, &design, &ratings, error) != FRAY_OK) {
            error_within(error, "designs[%zu]", index);
            return FRAY_INVALID;
        }
    }
    return FRAY_OK;
}

fray_status set_fleet_limits(const fray_scenario *scenario, const fray_counter_options *options,
                             fleet_limits *limits, fray_error *error)
{
    if (check_question(&scenario->tactical, options, error) != FRAY_OK)
        return FRAY_INVALID;
    const fray_fleet *own = &scenario->tactical.fleets[options->side];
    const fray_fleet *enemy = &scenario->tactical.fleets[other_side(options->side)];
    *limits = (fleet_limits){
        .scenario = scenario,
        .catalogue = scenario->catalogue,
        .side = options->side,
        .own = own,
        .kept_count = options->keep ? own->stack_count : 0,
        .designs = options->designs,
        .design_count = options->designs ? options->design_count : 0,
    };
    fray_setup *setup = fray_setup_create(scenario, NULL);
    if (!setup)
        return error_no_memory(error);
    limits->is_plain = setup->is_plain;
    study_enemy(setup, limits);
    set_tech_and_budget(setup, options, limits);
    fray_setup_destroy(setup);
    limits->enemy = fray_survey_defaults(limits->tech.level[FRAY_FIELD_WEAPONS]);
    if (enemy->stack_count > 0 &&
        fray_survey_fleet(scenario->catalogue, enemy, &limits->enemy, error) != FRAY_OK)
        return FRAY_INVALID;
    return check_designs(limits, error);
}
