/* The computer's orders, chosen on a background thread when an admiral or a bot plays. Each is
 * stored with the hash of its position, so none can be given in another position after an undo or a
 * take-over. */
#ifndef UI_SHARED_ANALYSIS_AI_JOB_H
#define UI_SHARED_ANALYSIS_AI_JOB_H

#include "shared/analysis/battle_snapshot.h"
#include "shared/analysis/bot_job.h"

/* Start from zeroes. */
typedef struct ui_ai_job {
    ui_job *job;
    uint64_t from; /* the hash of the position that the job was given */
    ui_bot_job bot_job;
} ui_ai_job;

/* Starts a job for the next order, if it is the computer's and no job has it or is working on
 * it. */
void ai_job_prepare(ui_ai_job *ai_job, ui_jobs *jobs, ui_match *match);

/* As match_play_computer, but also false while the order is being worked out. */
bool ai_job_play(ui_ai_job *ai_job, ui_jobs *jobs, ui_match *match);

/* Call it when the players change, and before the ui_ai_job is freed. */
void ai_job_cancel(ui_ai_job *ai_job);

#endif
