#include "screens/custom/counter_job.h"

#include "shared/analysis/live_odds.h"

typedef struct study {
    fray_scenario *scenario;
    fray_counter_options options;
} study;

static void release(void *input)
{
    fray_scenario_destroy(((study *)input)->scenario);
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
    study input = {scenario_for_study(scenario), options};
    if (!input.scenario)
        return NULL;
    input.options.lab.threads = threads_for_study();
    return job_start(jobs, (ui_task){.work = search_for_counter,
                                     .input = &input,
                                     .input_size = sizeof input,
                                     .release = release,
                                     .result_size = sizeof(ui_counter_news)});
}
