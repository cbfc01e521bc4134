#include "screens/shipyard/test_battle.h"

#include "kit/draw/geometry.h"
#include "kit/os/errors.h"
#include "shared/custom_parts.h"
#include "shared/starting_scenarios.h"

#include <SDL_stdinc.h>
#include <string.h>

/* The usual count of the dearer design: enough for losses to show, and few enough for dice to
 * matter. */
enum { USUAL_SHIPS = 8 };

static int32_t ships_for(double budget, int64_t cost)
{
    return (int32_t)clamp(round(budget / greater(1, (double)cost)), 1, FRAY_MAX_SHIPS);
}

static void set_ships(fray_fleet *fleet, const fray_design *design)
{
    fleet->stack_count = 1;
    fleet->stacks[0] = (fray_stack){.design = *design, .count = 1};
}

/* A battle that has the enemy, and as yet none of our ships. */
static fray_scenario *battle_with(const fray_catalogue *catalogue, const ui_enemy *enemy,
                                  fray_error *error)
{
    *error = no_memory_error();
    fray_scenario *scenario = enemy->battle ? fray_scenario_clone(enemy->battle)
                                            : empty_battle(fray_catalogue_clone(catalogue));
    if (!scenario)
        return NULL;
    fray_fleet *theirs = &scenario->tactical.fleets[enemy->side];
    scenario->tactical.challenge = (fray_challenge){0};
    if (enemy->keeps_battle)
        return scenario;
    if (!enemy->battle) {
        fray_text_copy(theirs->name, sizeof theirs->name, "Sparring partner");
        set_ships(theirs, &enemy->design);
    } else if (!adopt_custom_parts(scenario->catalogue, catalogue, &(fray_error){0}, error)) {
        fray_scenario_destroy(scenario);
        return NULL;
    }
    if (enemy->colony_alone)
        theirs->stack_count = 0;
    if (theirs->player == FRAY_PLAYER_HUMAN)
        theirs->player = FRAY_PLAYER_CAPTAIN;
    theirs->retreat_from_round = FRAY_RETREAT_NEVER;
    theirs->bombard = false;
    scenario->tactical.has_colony &= enemy->side == FRAY_DEFENDER;
    scenario->tactical.objective = (fray_objective){.type = FRAY_OBJECTIVE_NONE};
    scenario->has_seed = false;
    scenario->description[0] = '\0';
    fray_text_copy(scenario->name, sizeof scenario->name, "Shipyard trial");
    return scenario;
}

static void set_our_fleet(fray_fleet *fleet, const fray_design *design, bool keeps_race_and_tech)
{
    fray_fleet ours = {.name = "Your design", .retreat_from_round = FRAY_RETREAT_ALLOWED};
    if (keeps_race_and_tech) {
        ours.race = fleet->race;
        ours.tech = fleet->tech;
    }
    set_ships(&ours, design);
    *fleet = ours;
}

/* The design goes first, where the panel looks for it. The fleet has room for it. */
static void add_our_stack(fray_fleet *fleet, const fray_design *design)
{
    memmove(&fleet->stacks[1], &fleet->stacks[0],
            (size_t)fleet->stack_count++ * sizeof *fleet->stacks);
    fleet->stacks[0] = (fray_stack){.design = *design, .count = 1};
}

int64_t test_battle_ship_cost(const fray_scenario *scenario, fray_side ours)
{
    const fray_design design = fray_fleet_design(&scenario->tactical.fleets[ours], 0);
    fray_ratings ratings;
    return fray_design_rate(scenario->catalogue, &design, &ratings, NULL) == FRAY_OK ? ratings.cost
                                                                                     : 0;
}

/* Each side that is one design starts with one ship of it. */
static void set_counts(fray_scenario *scenario, ui_test_size size, const ui_enemy *enemy)
{
    fray_tactical *tactical = &scenario->tactical;
    const fray_side side = (fray_side)!enemy->side;
    const int64_t ours = test_battle_ship_cost(scenario, side);
    const int64_t theirs = cost_of_side(scenario->catalogue, tactical, enemy->side);
    const int32_t ships =
        size.ships > 0    ? size.ships
        : size.budget > 0 ? ships_for(floor((double)size.budget / greater(1, (double)ours)), 1)
        : enemy->battle   ? ships_for((double)theirs, ours)
                          : ships_for(USUAL_SHIPS * (double)SDL_max(ours, theirs), ours);
    tactical->fleets[side].stacks[0].count = ships;
    if (!enemy->battle)
        tactical->fleets[enemy->side].stacks[0].count = ships_for(ships * (double)ours, theirs);
}

fray_scenario *test_battle_create(const fray_catalogue *catalogue, const fray_design *design,
                                  ui_test_size size, const ui_enemy *enemy, fray_error *error)
{
    fray_scenario *scenario = battle_with(catalogue, enemy, error);
    if (!scenario)
        return NULL;
    fray_fleet *ours = &scenario->tactical.fleets[!enemy->side];
    if (enemy->keeps_battle)
        add_our_stack(ours, design);
    else
        set_our_fleet(ours, design, enemy->keeps_our_fleet);
    if (fray_fleet_fill_weapons(scenario->catalogue, ours, 0, error) == FRAY_OK) {
        set_counts(scenario, size, enemy);
        if (fray_scenario_check(scenario, error) == FRAY_OK)
            return scenario;
    }
    fray_scenario_destroy(scenario);
    return NULL;
}

static ui_volley volley_of(const fray_battle *battle, const fray_view *view, fray_stack_id shooter,
                           int32_t bank, fray_stack_id target)
{
    fray_aim aim = {shooter, view->stacks[target].at, bank, target};
    aim.from.x += aim.from.x > 0 ? -1 : 1;
    ui_volley volley = {.weapon = *view->stacks[shooter].banks[bank].weapon};
    fray_forecast forecast;
    volley.possible = fray_battle_forecast(battle, &aim, &forecast) == FRAY_OK;
    if (!volley.possible)
        return volley;
    /* A push is blocked only because the enemy happens to start at the board's edge. */
    volley.blocked =
        forecast.blocked && fray_device_traits_of(volley.weapon.device)->effect != FRAY_EFFECT_PUSH;
    volley.hit_chance = forecast.hit_chance;
    volley.damage = forecast.damage;
    volley.kills = forecast.mean_kills;
    fray_forecast_release(&forecast);
    return volley;
}

static void forecast_volleys(const fray_battle *battle, const fray_view *view,
                             fray_stack_id shooter, fray_stack_id target, ui_volleys *volleys)
{
    volleys->count = view->stacks[shooter].bank_count;
    for (int32_t bank = 0; bank < volleys->count; bank++)
        volleys->of[bank] = volley_of(battle, view, shooter, bank, target);
}

typedef struct forecast_input {
    fray_setup *setup;
    fray_side ours;
} forecast_input;

static void work(ui_job *job, void *input)
{
    const forecast_input *task = input;
    fray_battle *battle = fray_battle_create(task->setup, 0, NULL);
    if (!battle)
        return;
    fray_view view;
    fray_battle_view(battle, &view);
    fray_stack_id ours = 0;
    while (view.stacks[ours].side != task->ours || view.stacks[ours].is_colony)
        ours++;
    ui_exchanges exchanges = {0};
    for (fray_stack_id id = 0; id < view.stack_count && job_is_wanted(job); id++) {
        if (view.stacks[id].side == task->ours || view.stacks[id].presence == FRAY_RESERVED)
            continue;
        ui_exchange *exchange = &exchanges.with[exchanges.count++];
        fray_text_copy(exchange->enemy, sizeof exchange->enemy, view.stacks[id].name);
        forecast_volleys(battle, &view, ours, id, &exchange->ours);
        forecast_volleys(battle, &view, id, ours, &exchange->theirs);
        if (exchanges.count == (int32_t)SDL_arraysize(exchanges.with))
            break;
    }
    job_publish(job, &exchanges);
    fray_battle_destroy(battle);
}

static void release(void *input)
{
    fray_setup_destroy(((forecast_input *)input)->setup);
}

/* Only a stack that is on the board has a forecast. */
static void bring_forward(fray_fleet *fleet)
{
    for (fray_stack *stack = fleet->stacks; stack < fleet->stacks + fleet->stack_count; stack++) {
        stack->arrives = 0;
        stack->placed = false;
    }
}

ui_job *test_battle_forecast(ui_jobs *jobs, const fray_scenario *scenario, fray_side ours)
{
    fray_scenario assembled = *scenario;
    bring_forward(&assembled.tactical.fleets[!ours]);
    assembled.tactical.asteroids = FRAY_ASTEROIDS_NONE;
    forecast_input input = {fray_setup_create(&assembled, NULL), ours};
    if (!input.setup)
        return NULL;
    return job_start(jobs, (ui_task){work, &input, sizeof input, release, sizeof(ui_exchanges)});
}
