#include "shared/analysis/ai_job.h"

/* A job runs ahead of the screen, so that fast play is not limited to one order a frame. */
enum { ORDERS_AHEAD = 24 };

typedef struct order_list {
    int count;
    fray_decision choices[ORDERS_AHEAD];
    uint64_t hashes[ORDERS_AHEAD + 1]; /* before each choice, and after the last */
} order_list;

static bool is_computers_move(const fray_battle *battle, const fray_player *players)
{
    return fray_battle_phase(battle) != FRAY_PHASE_OVER &&
           players[fray_battle_side_to_act(battle)] != FRAY_PLAYER_HUMAN;
}

static void choose_orders(ui_job *job, void *input)
{
    const ui_battle_snapshot *snapshot = input;
    fray_battle *battle = snapshot->battle;
    order_list ahead = {.hashes = {fray_battle_hash(battle)}};
    while (ahead.count < ORDERS_AHEAD && is_computers_move(battle, snapshot->players) &&
           job_is_wanted(job)) {
        fray_decision *choice = &ahead.choices[ahead.count];
        if (!ai_decide(snapshot->players[fray_battle_side_to_act(battle)], battle, true, choice))
            return;
        fray_battle_apply(battle, &choice->order, NULL);
        ahead.hashes[++ahead.count] = fray_battle_hash(battle);
        job_publish(job, &ahead);
    }
}

static bool needs_job(const ui_match *match)
{
    return match_can_go_on(match) && !match_awaits_human(match) && !match_awaits_bot(match) &&
           (match->players[FRAY_ATTACKER] == FRAY_PLAYER_ADMIRAL ||
            match->players[FRAY_DEFENDER] == FRAY_PLAYER_ADMIRAL);
}

typedef enum readiness { NOT_BEGUN, UNDER_WAY, READY } readiness;

static readiness look_up(const ui_ai_job *ai_job, uint64_t hash, fray_decision *choice)
{
    const bool done = job_is_done(ai_job->job);
    order_list ahead = {.hashes = {ai_job->from}};
    job_read(ai_job->job, &ahead);
    for (int index = 0; index < ahead.count; index++) {
        if (ahead.hashes[index] == hash) {
            *choice = ahead.choices[index];
            return READY;
        }
    }
    return !done && ahead.hashes[ahead.count] == hash ? UNDER_WAY : NOT_BEGUN;
}

static void cancel_computers_job(ui_ai_job *ai_job)
{
    job_cancel(ai_job->job);
    ai_job->job = NULL;
}

void ai_job_prepare(ui_ai_job *ai_job, ui_jobs *jobs, ui_match *match)
{
    bot_job_prepare(&ai_job->bot_job, jobs, match);
    /* A job that runs ahead into a bot's turn can only guess at its orders. */
    if (match_awaits_bot(match))
        cancel_computers_job(ai_job);
    const uint64_t hash = match_last_step(match)->hash;
    if (!needs_job(match) || look_up(ai_job, hash, &(fray_decision){0}) != NOT_BEGUN)
        return;
    cancel_computers_job(ai_job);
    const int32_t last = fray_replay_length(match->replay) - 1;
    ai_job->job = snapshot_start_job(jobs, match, last, choose_orders, sizeof(order_list));
    ai_job->from = hash;
}

bool ai_job_play(ui_ai_job *ai_job, ui_jobs *jobs, ui_match *match)
{
    if (match_awaits_bot(match))
        return bot_job_play(&ai_job->bot_job, jobs, match);
    if (!needs_job(match))
        return match_play_computer(match);
    ai_job_prepare(ai_job, jobs, match);
    fray_decision choice;
    return look_up(ai_job, match_last_step(match)->hash, &choice) == READY &&
           match_play(match, &choice);
}

void ai_job_cancel(ui_ai_job *ai_job)
{
    cancel_computers_job(ai_job);
    bot_job_cancel(&ai_job->bot_job);
}
