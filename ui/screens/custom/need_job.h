/* The search for how many ships a side needs, in the background. */
#ifndef UI_SCREENS_CUSTOM_NEED_JOB_H
#define UI_SCREENS_CUSTOM_NEED_JOB_H

#include "kit/jobs.h"

#include <starfray/need.h>

typedef enum ui_need_state { NEED_SEARCHING, NEED_ANSWERED, NEED_FAILED } ui_need_state;

typedef struct ui_need_result {
    ui_need_state state;
    double done; /* from 0 to 1 */
    fray_need need;
    fray_error error;
} ui_need_result;

/* The captain plays both sides. Its results are ui_need_result. NULL when out of memory. */
ui_job *need_job_start(ui_jobs *jobs, const fray_scenario *scenario, fray_need_options options);

#endif
