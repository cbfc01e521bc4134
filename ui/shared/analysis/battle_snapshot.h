/* A copy of a battle at one step, which a job can use whatever becomes of the replay. */
#ifndef UI_SHARED_ANALYSIS_BATTLE_SNAPSHOT_H
#define UI_SHARED_ANALYSIS_BATTLE_SNAPSHOT_H

#include "kit/jobs.h"
#include "shared/match.h"

typedef struct ui_battle_snapshot {
    ui_match *match; /* keeps the battle's setup alive; a job must not read it */
    fray_battle *battle;
    fray_player players[FRAY_SIDE_COUNT];
} ui_battle_snapshot;

/* Starts `work` on a ui_battle_snapshot of the battle after a step of a verified replay. Fails as
 * job_start does. */
ui_job *snapshot_start_job(ui_jobs *jobs, ui_match *match, int32_t step,
                           void (*work)(ui_job *job, void *snapshot), size_t result_size);

#endif
