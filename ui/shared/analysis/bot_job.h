/* A bot's orders, waited for on a background thread. */
#ifndef UI_SHARED_ANALYSIS_BOT_JOB_H
#define UI_SHARED_ANALYSIS_BOT_JOB_H

#include "kit/jobs.h"
#include "shared/match.h"

/* Start from zeroes. */
typedef struct ui_bot_job {
    ui_job *job;
    uint64_t from; /* the hash of the position that the job was given */
} ui_bot_job;

/* Starts a job for the present position unless it has one: to ask for an order if a bot is to act,
 * or to let the bots see the result if the battle is over. */
void bot_job_prepare(ui_bot_job *bot_job, ui_jobs *jobs, ui_match *match);

/* Gives the order of the bot that is to act. False while it is thinking. */
bool bot_job_play(ui_bot_job *bot_job, ui_jobs *jobs, ui_match *match);
void bot_job_cancel(ui_bot_job *bot_job);

#endif
