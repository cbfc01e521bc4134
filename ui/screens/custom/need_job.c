#include "screens/custom/need_job.h"

#include "shared/analysis/live_odds.h"

/* A result is large, and each one wakes the window. */
#define LEAST_PROGRESS_SHOWN 0.01

typedef struct need_input {
    fray_scenario *scenario;
    fray_need_options options;
    ui_job *job;
    double shown;
} need_input;

static void release(void *input)
{
    fray_scenario_destroy(((need_input *)input)->scenario);
}

static bool report_progress(void *input, double done)
{
    need_input *task = input;
    if (done >= task->shown + LEAST_PROGRESS_SHOWN) {
        task->shown = done;
        job_publish(task->job, &(ui_need_result){.done = done});
    }
    return job_is_wanted(task->job);
}

static void search_for_need(ui_job *job, void *input)
{
    need_input *task = input;
    task->job = job;
    task->options.lab.progress = report_progress;
    task->options.lab.context = task;
    ui_need_result result = {.done = 1};
    const fray_status status =
        fray_need_search(task->scenario, &task->options, &result.need, &result.error);
    result.state = status == FRAY_OK ? NEED_ANSWERED : NEED_FAILED;
    job_publish(job, &result);
}

ui_job *need_job_start(ui_jobs *jobs, const fray_scenario *scenario, fray_need_options options)
{
    need_input input = {.scenario = scenario_with_captains(scenario), .options = options};
    if (!input.scenario)
        return NULL;
    input.options.lab.threads = background_thread_count();
    return job_start(jobs, (ui_task){.work = search_for_need,
                                     .input = &input,
                                     .input_size = sizeof input,
                                     .release = release,
                                     .result_size = sizeof(ui_need_result)});
}
