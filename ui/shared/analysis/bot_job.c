#include "shared/analysis/bot_job.h"

#include <stdlib.h>

typedef struct consultation {
    ui_match *match;                     /* keeps the bots alive; the job must not read it */
    ui_match_bot *bots[FRAY_SIDE_COUNT]; /* those to consult, or NULL */
    fray_decision *orders;
    int32_t order_count;
} consultation;

static void release(void *input)
{
    const consultation *asked = input;
    free(asked->orders);
    match_release(asked->match);
}

static void consult_bots(ui_job *job, void *input)
{
    const consultation *asked = input;
    fray_decision decision;
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        if (asked->bots[side] &&
            match_bot_consult(asked->bots[side], asked->orders, asked->order_count, &decision))
            job_publish(job, &decision);
}

static ui_job *start_job(ui_jobs *jobs, ui_match *match)
{
    consultation asked = {.order_count = fray_replay_length(match->replay) - 1};
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (!match_can_go_on(match) || side == fray_battle_side_to_act(match_battle(match)))
            asked.bots[side] = match_bot_of(match, side);
    if (!asked.bots[FRAY_ATTACKER] && !asked.bots[FRAY_DEFENDER])
        return NULL;
    asked.orders = calloc((size_t)asked.order_count + 1, sizeof *asked.orders);
    if (!asked.orders)
        return NULL;
    for (int32_t index = 0; index < asked.order_count; index++)
        asked.orders[index] = fray_step_decision(fray_replay_step(match->replay, index + 1));
    asked.match = match_retain(match);
    return job_start(jobs,
                     (ui_task){consult_bots, &asked, sizeof asked, release, sizeof(fray_decision)});
}

void bot_job_prepare(ui_bot_job *bot_job, ui_jobs *jobs, ui_match *match)
{
    const uint64_t hash = match_last_step(match)->hash;
    if (bot_job->job && bot_job->from == hash)
        return;
    bot_job_cancel(bot_job);
    *bot_job = (ui_bot_job){start_job(jobs, match), hash};
}

bool bot_job_play(ui_bot_job *bot_job, ui_jobs *jobs, ui_match *match)
{
    bot_job_prepare(bot_job, jobs, match);
    fray_decision decision;
    return job_read(bot_job->job, &decision) && match_play(match, &decision);
}

void bot_job_cancel(ui_bot_job *bot_job)
{
    job_cancel(bot_job->job);
    bot_job->job = NULL;
}
