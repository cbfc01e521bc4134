#include "shared/random_battle.h"

#include "kit/draw/geometry.h"
#include "kit/os/days.h"
#include "kit/os/errors.h"

#include <starfray/designer.h>

enum { BATTLES_A_SIEGE = 4 };

static const struct {
    int32_t first;
    int32_t last;
} era_levels[ERA_COUNT] = {
    [ERA_ANY] = {1, 50}, [ERA_EARLY] = {1, 15}, [ERA_MIDDLE] = {16, 32}, [ERA_LATE] = {33, 50}};

static const struct {
    int64_t budget;
    int32_t fewest_stacks;
    int32_t most_stacks;
} fleet_sizes[FLEET_SIZE_COUNT] = {
    [FLEETS_SMALL] = {4000, 2, 2}, [FLEETS_MEDIUM] = {11000, 3, 4}, [FLEETS_LARGE] = {30000, 5, 6}};

ui_battle_draw daily_draw(int32_t day)
{
    return (ui_battle_draw){.seed = (uint64_t)day, .day = day};
}

int32_t era_first_level(ui_era era)
{
    return era_levels[era].first;
}

int32_t era_last_level(ui_era era)
{
    return era_levels[era].last;
}

static fray_random_options options_of(ui_battle_draw draw)
{
    const ui_era era = draw.choices.era;
    const ui_fleet_size size = draw.choices.size;
    fray_random_options options = fray_random_defaults();
    options.seed = draw.seed;
    options.fair = true;
    options.colony = draw.seed % BATTLES_A_SIEGE == 0;
    if (era != ERA_ANY)
        options.tech =
            era_first_level(era) + (int32_t)(scatter((uint32_t)draw.seed, 0) *
                                             (era_last_level(era) - era_first_level(era) + 1));
    if (size != FLEETS_ANY) {
        options.budget = fleet_sizes[size].budget;
        options.fewest_stacks = fleet_sizes[size].fewest_stacks;
        options.most_stacks = fleet_sizes[size].most_stacks;
    }
    return options;
}

void random_battle_give_side(fray_scenario *scenario, fray_side side)
{
    scenario->tactical.fleets[side].player = FRAY_PLAYER_HUMAN;
    scenario->tactical.fleets[!side].player = FRAY_PLAYER_CAPTAIN;
}

static fray_scenario *draw_from(const fray_catalogue *catalogue, ui_battle_draw draw,
                                fray_error *error)
{
    const fray_random_options options = options_of(draw);
    fray_scenario *scenario = fray_scenario_random(catalogue, &options, error);
    if (!scenario)
        return NULL;
    const ui_string name = draw.day
                               ? string_format("Daily battle, %s", day_in_words(draw.day).text)
                               : string_format("Quick %s", options.colony ? "siege" : "battle");
    fray_text_copy(scenario->name, sizeof scenario->name, name.text);
    /* The engine's description gives the costs, which make a fair fight look uneven. */
    const ui_string description =
        string_format("%s, evenly matched at tech level %.0f.",
                      options.colony ? "A fleet and a colony" : "Two fleets",
                      scenario->tactical.fleets[FRAY_ATTACKER].tech.level[FRAY_FIELD_WEAPONS]);
    fray_text_copy(scenario->description, sizeof scenario->description, description.text);
    random_battle_give_side(scenario, draw.choices.side);
    return scenario;
}

static fray_catalogue *catalogue_for(const ui_settings *settings, ui_battle_draw draw,
                                     fray_error *error)
{
    return fray_catalogue_load(draw.day ? NULL : &settings->loading, error);
}

fray_scenario *random_battle(const ui_settings *settings, ui_battle_draw draw, fray_error *error)
{
    fray_catalogue *catalogue = catalogue_for(settings, draw, error);
    fray_scenario *scenario = catalogue ? draw_from(catalogue, draw, error) : NULL;
    fray_catalogue_destroy(catalogue);
    return scenario;
}

typedef struct draw_input {
    fray_catalogue *catalogue;
    ui_battle_draw draw;
    fray_scenario *scenario;
} draw_input;

typedef struct draw_result {
    const fray_scenario *scenario; /* the input's */
    fray_error error;
} draw_result;

static void work(ui_job *job, void *input)
{
    draw_input *task = input;
    draw_result result = {.error = no_memory_error()};
    result.scenario = task->scenario = draw_from(task->catalogue, task->draw, &result.error);
    job_publish(job, &result);
}

static void release(void *input)
{
    draw_input *task = input;
    fray_catalogue_destroy(task->catalogue);
    fray_scenario_destroy(task->scenario);
}

ui_job *random_battle_job_start(ui_jobs *jobs, const ui_settings *settings, ui_battle_draw draw,
                                fray_error *error)
{
    draw_input input = {.catalogue = catalogue_for(settings, draw, error), .draw = draw};
    if (!input.catalogue)
        return NULL;
    *error = no_memory_error();
    return job_start(jobs, (ui_task){work, &input, sizeof input, release, sizeof(draw_result)});
}

fray_scenario *random_battle_job_result(const ui_job *job, fray_error *error)
{
    draw_result result = {.error = no_memory_error()};
    job_read(job, &result);
    *error = result.error;
    return result.scenario ? fray_scenario_clone(result.scenario) : NULL;
}
