#include "kit/jobs.h"

#include "platform/display.h"

#include <starfray/stopping.h>

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

struct ui_job {
    ui_jobs *jobs;
    ui_job *next;
    ui_task task;
    void *input;
    pthread_t thread;
    bool has_thread; /* a thread that is yet to be joined */
    atomic_bool cancelled;
    atomic_bool done;
    bool has_result;
    unsigned char result[];
};

struct ui_jobs {
    ui_job *first;        /* only the main thread touches the list */
    pthread_mutex_t lock; /* guards what follows, and every result */
    ui_job_timing timing;
    bool waking; /* an event is on its way, and one is enough */
};

ui_jobs *jobs_create(void)
{
    ui_jobs *jobs = calloc(1, sizeof *jobs);
    if (jobs && pthread_mutex_init(&jobs->lock, NULL) == 0)
        return jobs;
    free(jobs);
    return NULL;
}

void jobs_destroy(ui_jobs *jobs)
{
    if (!jobs)
        return;
    for (ui_job *job = jobs->first; job; job = job->next)
        job_cancel(job);
    jobs_finish(jobs);
    pthread_mutex_destroy(&jobs->lock);
    free(jobs);
}

static void wake_window(const ui_job *job)
{
    ui_jobs *jobs = job->jobs;
    pthread_mutex_lock(&jobs->lock);
    if (jobs->timing == JOBS_IN_BACKGROUND && !jobs->waking && job_is_wanted(job))
        jobs->waking = display_post((SDL_Event){.type = SDL_USEREVENT});
    pthread_mutex_unlock(&jobs->lock);
}

static bool is_cancelled(void *job)
{
    return !job_is_wanted(job);
}

static void *run(void *started)
{
    ui_job *job = started;
    const fray_stop_check before = fray_thread_stop_when((fray_stop_check){is_cancelled, job});
    if (job_is_wanted(job))
        job->task.work(job, job->input);
    fray_thread_stop_when(before);
    job->done = true;
    wake_window(job);
    return NULL;
}

static void launch(ui_job *job)
{
    const ui_job_timing timing = job->jobs->timing;
    if (timing == JOBS_IN_BACKGROUND)
        job->has_thread = pthread_create(&job->thread, NULL, run, job) == 0;
    /* If no thread can be started, the job runs here: a stall is better than no answer. */
    if (!job->has_thread && timing != JOBS_HELD)
        run(job);
}

void jobs_set_timing(ui_jobs *jobs, ui_job_timing timing)
{
    pthread_mutex_lock(&jobs->lock);
    jobs->timing = timing;
    pthread_mutex_unlock(&jobs->lock);
    for (ui_job *job = jobs->first; job && timing == JOBS_IN_BACKGROUND; job = job->next)
        if (!job->has_thread && !job->done)
            launch(job);
}

static void finish(ui_job *job)
{
    if (job->has_thread)
        pthread_join(job->thread, NULL);
    else if (!job->done)
        run(job);
    job->has_thread = false;
}

void jobs_finish(ui_jobs *jobs)
{
    for (ui_job *job = jobs->first; job; job = job->next)
        finish(job);
    jobs_collect(jobs);
}

void jobs_collect(ui_jobs *jobs)
{
    pthread_mutex_lock(&jobs->lock);
    jobs->waking = false;
    pthread_mutex_unlock(&jobs->lock);
    for (ui_job **link = &jobs->first; *link;) {
        ui_job *job = *link;
        if (job_is_wanted(job) || (job->has_thread && !job->done)) {
            link = &job->next;
            continue;
        }
        finish(job);
        *link = job->next;
        if (job->task.release)
            job->task.release(job->input);
        free(job->input);
        free(job);
    }
}

ui_job *job_start(ui_jobs *jobs, ui_task task)
{
    ui_job *job = calloc(1, sizeof *job + task.result_size);
    void *input = job ? malloc(task.input_size) : NULL;
    if (!input) {
        if (task.release)
            task.release(task.input);
        free(job);
        return NULL;
    }
    job->jobs = jobs;
    job->next = jobs->first;
    job->task = task;
    job->input = memcpy(input, task.input, task.input_size);
    jobs->first = job;
    launch(job);
    return job;
}

bool job_read(const ui_job *job, void *result)
{
    if (!job)
        return false;
    pthread_mutex_lock(&job->jobs->lock);
    const bool has_result = job->has_result;
    if (has_result)
        memcpy(result, job->result, job->task.result_size);
    pthread_mutex_unlock(&job->jobs->lock);
    return has_result;
}

bool job_is_done(const ui_job *job)
{
    return !job || job->done;
}

void job_cancel(ui_job *job)
{
    if (job)
        job->cancelled = true;
}

void job_publish(ui_job *job, const void *result)
{
    pthread_mutex_lock(&job->jobs->lock);
    memcpy(job->result, result, job->task.result_size);
    job->has_result = true;
    pthread_mutex_unlock(&job->jobs->lock);
    wake_window(job);
}

bool job_is_wanted(const ui_job *job)
{
    return !job->cancelled;
}
