#include "screens/custom/counter_job.h"

#include "screens/custom/objective_edits.h"
#include "shared/analysis/live_odds.h"

/* The most that are fought against each player. A low effort fights fewer. */
enum { RECORD_BATTLES = 200 };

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

static void take_fleets(ui_counter_result *result, const fray_counter *counter)
{
    result->fleets[result->fleet_count++] = (fray_alternative){
        counter->scenario->tactical.fleets[counter->side], counter->cost, counter->record};
    for (int32_t index = 0; index < counter->alternative_count; index++)
        result->fleets[result->fleet_count++] = counter->alternatives[index];
    fray_text_copy(result->why, sizeof result->why, counter->why);
    result->fleets_tried = counter->fleets_tried;
}

static void search_for_counter(ui_job *job, void *input)
{
    counter_input *task = input;
    task->options.lab.battles = RECORD_BATTLES;
    task->options.lab.progress = report_progress;
    task->options.lab.context = job;
    ui_counter_result result = {.done = 1};
    fray_counter counter;
    result.found =
        fray_counter_search(task->scenario, &task->options, &counter, &result.error) == FRAY_OK;
    if (result.found) {
        take_fleets(&result, &counter);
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
    objective_forget_fleet(&input.scenario->tactical, options.side);
    input.options.lab.threads = background_thread_count();
    return job_start(jobs, (ui_task){.work = search_for_counter,
                                     .input = &input,
                                     .input_size = sizeof input,
                                     .release = release,
                                     .result_size = sizeof(ui_counter_result)});
}
