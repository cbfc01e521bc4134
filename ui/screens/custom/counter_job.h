/* The search for a counter, on a background thread. */
#ifndef UI_SCREENS_CUSTOM_COUNTER_JOB_H
#define UI_SCREENS_CUSTOM_COUNTER_JOB_H

#include "kit/jobs.h"

#include <starfray/lab.h>

typedef struct ui_counter_result {
    double done; /* 0 to 1 */
    bool found;  /* else, once the job is done, `error` says why not */
    fray_error error;
    int32_t fleet_count;
    fray_alternative fleets[1 + FRAY_MAX_ALTERNATIVES]; /* the answer comes first */
    char why[FRAY_MESSAGE_SIZE];
    int64_t fleets_tried;
} ui_counter_result;

/* Its result is a ui_counter_result. NULL when out of memory. */
ui_job *counter_job_start(ui_jobs *jobs, const fray_scenario *scenario,
                          fray_counter_options options);

#endif
