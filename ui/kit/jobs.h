/* Work that goes on beside the window. A job shares nothing with the screen that started it: it has
 * its own copy of its input, and hands back copies of its result. */
#ifndef UI_KIT_JOBS_H
#define UI_KIT_JOBS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct ui_job ui_job;
typedef struct ui_jobs ui_jobs;

/* When jobs run. Only the real window sets another than the first, so that tests and screenshots
 * see the same on every run. */
typedef enum ui_job_timing {
    JOBS_AT_ONCE,       /* each is done by the time job_start returns */
    JOBS_IN_BACKGROUND, /* each on a thread, whose news wakes the window with an event */
    JOBS_HELD,          /* none before jobs_finish: a machine as slow as a test likes */
} ui_job_timing;

typedef struct ui_task {
    void (*work)(ui_job *job, void *input);
    void *input; /* copied; what it points to becomes the job's */
    size_t input_size;
    /* Unless NULL, frees that on the window's thread, whether or not the work was done. */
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

/* Frees the cancelled jobs that have stopped, and lets news wake the window again. */
void jobs_collect(ui_jobs *jobs);

/* NULL when out of memory, with the input released. The next three take that as a job that is done
 * and had nothing to say. */
ui_job *job_start(ui_jobs *jobs, ui_task task);

/* Copies out the latest result; false if there is none yet. */
bool job_read(const ui_job *job, void *result);

/* What is read after this has said yes is final. */
bool job_is_done(const ui_job *job);

/* Gives up a job, done or not, without waiting for it. */
void job_cancel(ui_job *job);

/* For the work itself. A result may be partial, and hold its own progress; each replaces the last.
 * Long work should return soon after it is no longer wanted. */
void job_publish(ui_job *job, const void *result);
bool job_is_wanted(const ui_job *job);

#endif
