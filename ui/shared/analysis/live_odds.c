#include "shared/analysis/live_odds.h"

#include "platform/processors.h"

#include <SDL_timer.h>

/* The time limit, for battles that are far slower than the caller estimated. */
enum { LONGEST_MILLISECONDS = 20000 };

typedef struct odds_input {
    fray_scenario *scenario;
    fray_lab_options lab;
    ui_job *job;
    uint64_t deadline;
} odds_input;

fray_scenario *scenario_with_captains(const fray_scenario *scenario)
{
    fray_scenario *copy = fray_scenario_clone(scenario);
    for (int side = 0; copy && side < FRAY_SIDE_COUNT; side++)
        copy->tactical.fleets[side].player = FRAY_PLAYER_CAPTAIN;
    return copy;
}

int32_t background_thread_count(void)
{
    return SDL_clamp(processor_count() - 1, 1, FRAY_MAX_THREADS);
}

static void release(void *input)
{
    fray_scenario_destroy(((odds_input *)input)->scenario);
}

static bool should_continue(void *input, double done)
{
    (void)done;
    const odds_input *task = input;
    return job_is_wanted(task->job) && SDL_GetTicks64() < task->deadline;
}

/* Every run starts from the same seed, so the odds change only when the scenario does. */
static void compute_odds(ui_job *job, void *input)
{
    static const int64_t batches[] = {50, 400, 2000, INT64_MAX};
    odds_input *task = input;
    task->job = job;
    task->deadline = SDL_GetTicks64() + LONGEST_MILLISECONDS;
    fray_lab_options lab = task->lab;
    lab.progress = should_continue;
    lab.context = task;
    int64_t fought = 0;
    for (size_t batch = 0; fought < task->lab.battles; batch++) {
        fray_odds odds;
        lab.battles = SDL_min(batches[batch], task->lab.battles);
        if (fray_odds_run(task->scenario, &lab, &odds, NULL) != FRAY_OK || odds.battles <= fought)
            return;
        job_publish(job, &odds);
        if (odds.stopped)
            return;
        fought = odds.battles;
    }
}

void live_odds_stop(ui_live_odds *odds)
{
    job_cancel(odds->job);
    odds->job = NULL;
}

void live_odds_forget(ui_live_odds *odds)
{
    live_odds_stop(odds);
    odds->latest.battles = 0;
}

/* The job owns the scenario, which may be NULL. */
static void start(ui_live_odds *odds, ui_jobs *jobs, fray_scenario *scenario, int64_t battles)
{
    live_odds_stop(odds);
    odds_input input = {.scenario = scenario, .lab = fray_lab_defaults()};
    if (!input.scenario) {
        live_odds_forget(odds);
        return;
    }
    input.lab.battles = battles;
    input.lab.threads = background_thread_count();
    odds->job = job_start(jobs, (ui_task){.work = compute_odds,
                                          .input = &input,
                                          .input_size = sizeof input,
                                          .release = release,
                                          .result_size = sizeof(fray_odds)});
}

void live_odds_start(ui_live_odds *odds, ui_jobs *jobs, const fray_scenario *scenario,
                     int64_t battles)
{
    start(odds, jobs, battles > 0 ? scenario_with_captains(scenario) : NULL, battles);
}

fray_player live_odds_enemy(const fray_scenario *scenario, fray_side ours)
{
    const fray_player named = scenario->tactical.fleets[!ours].player;
    return named == FRAY_PLAYER_HUMAN     ? FRAY_PLAYER_CAPTAIN
           : named == FRAY_PLAYER_ADMIRAL ? FRAY_PLAYER_COMMODORE
                                          : named;
}

fray_scenario *scenario_with_commodore(const fray_scenario *scenario, fray_side ours)
{
    fray_scenario *copy = fray_scenario_clone(scenario);
    if (copy) {
        copy->tactical.fleets[ours].player = FRAY_PLAYER_COMMODORE;
        copy->tactical.fleets[ours].retreat_from_round = FRAY_RETREAT_NEVER;
        copy->tactical.fleets[!ours].player = live_odds_enemy(scenario, ours);
    }
    return copy;
}

void live_odds_start_for(ui_live_odds *odds, ui_jobs *jobs, const fray_scenario *scenario,
                         fray_side ours, int64_t battles)
{
    start(odds, jobs, battles > 0 ? scenario_with_commodore(scenario, ours) : NULL, battles);
}

bool live_odds_read(ui_live_odds *odds)
{
    return job_read(odds->job, &odds->latest);
}
