/* The job that finds good ways to spend the money against one enemy. */
#ifndef UI_SCREENS_CAMPAIGN_SUGGESTION_JOB_H
#define UI_SCREENS_CAMPAIGN_SUGGESTION_JOB_H

#include "kit/jobs.h"

#include <starfray/campaign_policy.h>

/* The job copies what it needs, and publishes a fray_suggestions as each kind is found. NULL when
 * out of memory, or if the choice has no battle. */
ui_job *suggestion_job_start(ui_jobs *jobs, const fray_run *run, int32_t choice, int64_t budget);

#endif
