/* Loading a replay on a background thread, since that fights its whole battle again. */
#ifndef UI_SCREENS_REPLAYS_REPLAY_JOB_H
#define UI_SCREENS_REPLAYS_REPLAY_JOB_H

#include "kit/jobs.h"

#include <starfray/replay.h>

typedef struct ui_loaded_replay {
    const fray_replay *replay; /* lasts until the job is cancelled; NULL on failure */
    fray_error error;
} ui_loaded_replay;

ui_job *replay_job_start(ui_jobs *jobs, const char *path);

/* False until the job is done. A NULL job has failed for lack of memory. */
bool replay_job_read(const ui_job *job, ui_loaded_replay *loaded);

#endif
