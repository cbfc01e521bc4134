#include "shared/analysis/ai_job.h"

/* A job runs on ahead of the screen, so that fast play is not held to one order a frame. */
enum { ORDERS_AHEAD = 24 };

typedef struct line {
    int count;
    ui_choice choices[ORDERS_AHEAD];
    uint64_t hashes[ORDERS_AHEAD + 1]; /* before each choice, and after the last */
} line;

static bool is_computers_move(const fray_battle *battle, const fray_player *players)
{
    return fray_battle_phase(battle) != FRAY_PHASE_OVER &&
           players[fray_battle_side_to_act(battle)] != FRAY_PLAYER_HUMAN;
}

static void think(ui_job *job, void *input)
{
    const ui_position *position = input;
    fray_battle *battle = position->battle;
    line ahead = {.hashes = {fray_battle_hash(battle)}};
    while (ahead.count < ORDERS_AHEAD && is_computers_move(battle, position->players) &&
           job_is_wanted(job)) {
        ui_choice *choice = &ahead.choices[ahead.count];
        if (!choose_order(position->players[fray_battle_side_to_act(battle)], battle, choice))
            return;
        fray_battle_apply(battle, &choice->order, NULL);
        ahead.hashes[++ahead.count] = fray_battle_hash(battle);
        job_publish(job, &ahead);
    }
}

static bool needs_thought(const ui_match *match)
{
    return match_can_go_on(match) && !match_awaits_human(match) &&
           (match->players[FRAY_ATTACKER] == FRAY_PLAYER_ADMIRAL ||
            match->players[FRAY_DEFENDER] == FRAY_PLAYER_ADMIRAL);
}

typedef enum readiness { NOT_BEGUN, UNDER_WAY, READY } readiness;

static readiness look_up(const ui_thought *thought, uint64_t hash, ui_choice *choice)
{
    const bool done = job_is_done(thought->job);
    line ahead = {.hashes = {thought->from}};
    job_read(thought->job, &ahead);
    for (int index = 0; index < ahead.count; index++) {
        if (ahead.hashes[index] == hash) {
            *choice = ahead.choices[index];
            return READY;
        }
    }
    return !done && ahead.hashes[ahead.count] == hash ? UNDER_WAY : NOT_BEGUN;
}

void thought_prepare(ui_thought *thought, ui_jobs *jobs, ui_match *match)
{
    const uint64_t hash = match_last_step(match)->hash;
    if (!needs_thought(match) || look_up(thought, hash, &(ui_choice){0}) != NOT_BEGUN)
        return;
    thought_drop(thought);
    const int32_t last = fray_replay_length(match->replay) - 1;
    *thought = (ui_thought){position_start_job(jobs, match, last, think, sizeof(line)), hash};
}

bool thought_play(ui_thought *thought, ui_jobs *jobs, ui_match *match)
{
    if (!needs_thought(match))
        return match_play_computer(match);
    thought_prepare(thought, jobs, match);
    ui_choice choice;
    return look_up(thought, match_last_step(match)->hash, &choice) == READY &&
           match_play(match, &choice);
}

void thought_drop(ui_thought *thought)
{
    job_cancel(thought->job);
    thought->job = NULL;
}
