#include "custom/studies.h"

#include <SDL_cpuinfo.h>

typedef struct study {
    fray_scenario *scenario;
    fray_counter_options options;
} study;

static void release(void *input)
{
    fray_scenario_destroy(((study *)input)->scenario);
}

static ui_job *start(ui_jobs *jobs, const fray_scenario *scenario, fray_counter_options options,
                     ui_task task)
{
    study input = {fray_scenario_clone(scenario), options};
    if (!input.scenario)
        return NULL;
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        input.scenario->tactical.fleets[side].player = FRAY_PLAYER_CAPTAIN;
    /* One core is left to the window. */
    input.options.lab.threads = SDL_clamp(SDL_GetCPUCount() - 1, 1, FRAY_MAX_THREADS);
    task.input = &input;
    task.input_size = sizeof input;
    task.release = release;
    return job_start(jobs, task);
}

static bool goes_on(void *job, double done)
{
    (void)done;
    return job_is_wanted(job);
}

/* Every run starts from one seed, so an edit moves the odds and the dice do not. */
static void work_out_odds(ui_job *job, void *input)
{
    static const int64_t stages[] = {50, 400, 2000, ODDS_BATTLES};
    const study *task = input;
    fray_lab_options lab = task->options.lab;
    lab.progress = goes_on;
    lab.context = job;
    for (size_t stage = 0; stage < SDL_arraysize(stages); stage++) {
        fray_odds odds;
        lab.battles = stages[stage];
        if (fray_odds_run(task->scenario, &lab, &odds, NULL) != FRAY_OK || odds.stopped)
            return;
        job_publish(job, &odds);
    }
}

ui_job *study_odds(ui_jobs *jobs, const fray_scenario *scenario)
{
    return start(jobs, scenario, (fray_counter_options){.lab = fray_lab_defaults()},
                 (ui_task){.work = work_out_odds, .result_size = sizeof(fray_odds)});
}

static bool report_progress(void *job, double done)
{
    job_publish(job, &(ui_counter_news){.done = done});
    return job_is_wanted(job);
}

static void search_for_counter(ui_job *job, void *input)
{
    study *task = input;
    task->options.lab.battles = 1; /* the screen shows its own odds for the answer */
    task->options.lab.progress = report_progress;
    task->options.lab.context = job;
    ui_counter_news news = {.done = 1};
    fray_counter counter;
    news.found =
        fray_counter_search(task->scenario, &task->options, &counter, &news.error) == FRAY_OK;
    if (news.found) {
        news.fleet = counter.scenario->tactical.fleets[FRAY_ATTACKER];
        news.fleets_tried = counter.fleets_tried;
        fray_scenario_destroy(counter.scenario);
    }
    job_publish(job, &news);
}

ui_job *study_counter(ui_jobs *jobs, const fray_scenario *scenario, fray_counter_options options)
{
    return start(jobs, scenario, options,
                 (ui_task){.work = search_for_counter, .result_size = sizeof(ui_counter_news)});
}
