#include "screens/campaign/suggestion_job.h"

#include "shared/analysis/live_odds.h"

typedef struct suggestion_task {
    fray_refit_search *search; /* owned */
} suggestion_task;

static void release(void *input)
{
    fray_refit_search_destroy(((suggestion_task *)input)->search);
}

static void find_suggestions(ui_job *job, void *input)
{
    const suggestion_task *task = input;
    fray_suggestions found;
    while (job_is_wanted(job) &&
           fray_refit_search_step(task->search, background_thread_count(), &found) == FRAY_OK)
        job_publish(job, &found);
}

ui_job *suggestion_job_start(ui_jobs *jobs, const fray_run *run, int32_t choice, int64_t budget)
{
    suggestion_task task = {fray_refit_search_create(run, choice, budget, NULL)};
    if (!task.search)
        return NULL;
    return job_start(jobs, (ui_task){.work = find_suggestions,
                                     .input = &task,
                                     .input_size = sizeof task,
                                     .release = release,
                                     .result_size = sizeof(fray_suggestions)});
}
