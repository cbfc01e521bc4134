#include "screens/custom/counter_job.h"

#include "screens/custom/objective_edits.h"
#include "shared/analysis/live_odds.h"

typedef struct counter_input {
    fray_scenario *scenario;
    fray_counter_options options;
} counter_input;

static void release(void *input)
{
    fray_scenario_destroy(((counter_input *)input)->scenario);
}

static bool report_progress(void *job, double done)
{
    job_publish(job, &(ui_counter_result){.done = done});
    return job_is_wanted(job);
}

static void search_for_counter(ui_job *job, void *input)
{
    counter_input *task = input;
    task->options.lab.battles = 1; /* the screen shows its own odds for the answer */
    task->options.lab.progress = report_progress;
    task->options.lab.context = job;
    ui_counter_result result = {.done = 1};
    fray_counter counter;
    result.found =
        fray_counter_search(task->scenario, &task->options, &counter, &result.error) == FRAY_OK;
    if (result.found) {
        result.fleet = counter.scenario->tactical.fleets[FRAY_ATTACKER];
        result.fleets_tried = counter.fleets_tried;
        fray_scenario_destroy(counter.scenario);
    }
    job_publish(job, &result);
}

ui_job *counter_job_start(ui_jobs *jobs, const fray_scenario *scenario,
                          fray_counter_options options)
{
    counter_input input = {scenario_with_captains(scenario), options};
    if (!input.scenario)
        return NULL;
    objective_forget_fleet(&input.scenario->tactical, FRAY_ATTACKER);
    input.options.lab.threads = background_thread_count();
    return job_start(jobs, (ui_task){.work = search_for_counter,
                                     .input = &input,
                                     .input_size = sizeof input,
                                     .release = release,
                                     .result_size = sizeof(ui_counter_result)});
}
