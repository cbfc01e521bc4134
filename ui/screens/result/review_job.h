/* The engine's review of one side, on a background thread. */
#ifndef UI_SCREENS_RESULT_REVIEW_JOB_H
#define UI_SCREENS_RESULT_REVIEW_JOB_H

#include "kit/jobs.h"
#include "shared/match.h"

#include <starfray/review.h>

typedef struct ui_review_progress {
    double share;
    const fray_review *review; /* NULL until it is done; it lasts until the job is cancelled */
} ui_review_progress;

/* For a verified replay. The job's result is a ui_review_progress. NULL when out of memory. */
ui_job *review_job_start(ui_jobs *jobs, ui_match *match, fray_side side);

#endif
