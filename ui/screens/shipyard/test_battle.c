#include "screens/shipyard/test_battle.h"

#include "kit/draw/geometry.h"
#include "kit/os/errors.h"
#include "shared/starting_scenarios.h"

#include <SDL_stdinc.h>

/* The usual count of the dearer design: enough for losses to show, and few enough for dice to
 * matter. */
enum { USUAL_SHIPS = 8 };

static int32_t ships_for(double budget, int64_t cost)
{
    return (int32_t)clamp(round(budget / greater(1, (double)cost)), 1, FRAY_MAX_SHIPS);
}

static void set_fleet(fray_fleet *fleet, const char *name, const fray_design *design, int32_t ships)
{
    fray_text_copy(fleet->name, sizeof fleet->name, name);
    fleet->stack_count = 1;
    fleet->stacks[0] = (fray_stack){.design = *design, .count = ships};
}

fray_scenario *test_battle_create(const fray_catalogue *catalogue, const fray_design *design,
                                  int32_t ships, const fray_design *enemy, fray_error *error)
{
    fray_ratings ours;
    fray_ratings theirs;
    if (fray_design_rate(catalogue, design, &ours, error) != FRAY_OK ||
        fray_design_rate(catalogue, enemy, &theirs, error) != FRAY_OK)
        return NULL;
    fray_scenario *scenario = empty_battle(fray_catalogue_clone(catalogue));
    if (!scenario) {
        *error = no_memory_error();
        return NULL;
    }
    fray_text_copy(scenario->name, sizeof scenario->name, "Shipyard trial");
    if (ships == 0)
        ships = ships_for(USUAL_SHIPS * (double)SDL_max(ours.cost, theirs.cost), ours.cost);
    fray_fleet *fleets = scenario->tactical.fleets;
    set_fleet(&fleets[FRAY_ATTACKER], "Your design", design, ships);
    set_fleet(&fleets[FRAY_DEFENDER], "Sparring partner", enemy,
              ships_for(ships * (double)ours.cost, theirs.cost));
    fleets[FRAY_DEFENDER].retreat_from_round = FRAY_RETREAT_NEVER;
    return scenario;
}

static ui_volley volley_of(const fray_battle *battle, const fray_view *view, fray_stack_id shooter,
                           int32_t bank)
{
    const fray_stack_id target = (fray_stack_id)(1 - shooter);
    fray_aim aim = {shooter, view->stacks[target].at, bank, target};
    aim.from.x += view->stacks[shooter].at.x < aim.from.x ? -1 : 1;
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

typedef struct forecast_input {
    fray_setup *setup;
} forecast_input;

static void work(ui_job *job, void *input)
{
    fray_battle *battle = fray_battle_create(((forecast_input *)input)->setup, 0, NULL);
    if (!battle)
        return;
    fray_view view;
    fray_battle_view(battle, &view);
    ui_volleys volleys = {0};
    for (fray_stack_id id = 0; id < view.stack_count; id++) {
        const fray_stack_view *stack = &view.stacks[id];
        for (int32_t bank = 0; bank < stack->bank_count && job_is_wanted(job); bank++)
            volleys.of[stack->side][volleys.count[stack->side]++] =
                volley_of(battle, &view, id, bank);
    }
    job_publish(job, &volleys);
    fray_battle_destroy(battle);
}

static void release(void *input)
{
    fray_setup_destroy(((forecast_input *)input)->setup);
}

ui_job *test_battle_forecast(ui_jobs *jobs, const fray_scenario *scenario)
{
    forecast_input input = {fray_setup_create(scenario, NULL)};
    if (!input.setup)
        return NULL;
    return job_start(jobs, (ui_task){work, &input, sizeof input, release, sizeof(ui_volleys)});
}
