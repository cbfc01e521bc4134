#include "screens/result/review_job.h"

/* Each report wakes the window, so there is one only for this much progress. */
#define SHARE_BETWEEN_REPORTS 0.02

typedef struct review_input {
    ui_match *match; /* keeps the review's setup alive */
    fray_review *review;
} review_input;

static void release(void *input)
{
    const review_input *task = input;
    fray_review_destroy(task->review);
    match_release(task->match);
}

static void work(ui_job *job, void *input)
{
    fray_review *review = ((review_input *)input)->review;
    ui_review_progress reported = {0};
    while (!fray_review_is_done(review)) {
        if (!job_is_wanted(job) || fray_review_advance(review) != FRAY_OK)
            return;
        if (fray_review_progress(review) < reported.share + SHARE_BETWEEN_REPORTS)
            continue;
        reported.share = fray_review_progress(review);
        job_publish(job, &reported);
    }
    job_publish(job, &(ui_review_progress){1, review});
}

ui_job *review_job_start(ui_jobs *jobs, ui_match *match, fray_side side)
{
    review_input task = {.review = fray_review_create(match->replay, side, NULL)};
    if (!task.review)
        return NULL;
    task.match = match_retain(match);
    return job_start(jobs,
                     (ui_task){work, &task, sizeof task, release, sizeof(ui_review_progress)});
}
