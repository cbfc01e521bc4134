/* Jobs: work on background threads. A job shares nothing with the screen that started it: it has
 * its own copy of its input, and hands back copies of its result. */
#ifndef UI_KIT_JOBS_H
#define UI_KIT_JOBS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct ui_job ui_job;
typedef struct ui_jobs ui_jobs;

/* When jobs run. Only the real window uses threads, so that tests and screenshots are the same on
 * every run. */
typedef enum ui_job_timing {
    JOBS_AT_ONCE,       /* each is done by the time job_start returns */
    JOBS_IN_BACKGROUND, /* each on a thread, whose results wake the window with an event */
    JOBS_HELD,          /* none runs before jobs_finish, or a change to JOBS_IN_BACKGROUND */
} ui_job_timing;

typedef struct ui_task {
    void (*work)(ui_job *job, void *input);
    void *input; /* copied; the job owns what it points to */
    size_t input_size;
    /* Unless NULL, frees what the input points to. It is called on the main thread, whether or not
     * the work was done. */
    void (*release)(void *input);
    size_t result_size;
} ui_task;

/* NULL when out of memory. */
ui_jobs *jobs_create(void);

/* Cancels every job and waits for the threads. No job may be used afterwards. */
void jobs_destroy(ui_jobs *jobs);

/* For jobs started from now on. No event is sent once the timing is not JOBS_IN_BACKGROUND. */
void jobs_set_timing(ui_jobs *jobs, ui_job_timing timing);

/* Returns when every job is done. */
void jobs_finish(ui_jobs *jobs);

/* Frees the cancelled jobs that have stopped, and lets the next result wake the window. */
void jobs_collect(ui_jobs *jobs);

/* NULL when out of memory, with the input released. job_read, job_is_done and job_cancel treat NULL
 * as a job that is done and has no result. */
ui_job *job_start(ui_jobs *jobs, ui_task task);

/* Copies out the latest result; false if there is none yet. */
bool job_read(const ui_job *job, void *result);

/* Once this returns true, job_read gives the final result. */
bool job_is_done(const ui_job *job);

/* Cancels a job, done or not, without waiting for it. The caller must not use it again. */
void job_cancel(ui_job *job);

/* For a task's `work` function. A result may be partial, and hold its own progress; each replaces
 * the last. Long work should return soon after job_is_wanted turns false. The engine's calls do so
 * by themselves: see starfray/stopping.h. */
void job_publish(ui_job *job, const void *result);
bool job_is_wanted(const ui_job *job);

#endif
