#include "shared/analysis/win_chance.h"

#include "kit/draw/geometry.h"

enum { MOST_PLAYOUTS = 500, FEWEST_PLAYOUTS = 40, SHIPS_AT_FULL_COUNT = 4000 };

enum { MOST_SHOTS_TO_PLAY_OUT = 4000000 };

bool has_win_chance(const fray_replay *replay)
{
    const fray_battle *opening = fray_replay_battle(replay, 0);
    return opening && fray_battle_shots_a_round(opening) <= MOST_SHOTS_TO_PLAY_OUT;
}

int32_t win_chance_playouts(const fray_scenario *scenario)
{
    double ships = 1;
    for (int side = 0; side < FRAY_SIDE_COUNT; side++) {
        const fray_fleet *fleet = &scenario->tactical.fleets[side];
        for (int32_t stack = 0; stack < fleet->stack_count; stack++)
            ships += fleet->stacks[stack].count;
    }
    return (int32_t)clamp(MOST_PLAYOUTS * SHIPS_AT_FULL_COUNT / ships, FEWEST_PLAYOUTS,
                          MOST_PLAYOUTS);
}

static void play_out(ui_job *job, void *input)
{
    const fray_battle *battle = ((const ui_battle_snapshot *)input)->battle;
    ui_win_chance chance = {.hash = fray_battle_hash(battle)};
    fray_battle_prospects(battle,
                          win_chance_playouts(fray_setup_scenario(fray_battle_setup(battle))),
                          &chance.prospects);
    job_publish(job, &chance);
}

static void collect(ui_win_chances *chances)
{
    ui_win_chance chance;
    if (!job_is_done(chances->job))
        return;
    if (job_read(chances->job, &chance)) {
        chances->cache[chance.hash % CACHED_CHANCES] = chance;
        chances->latest = chance.prospects;
        chances->any = true;
    }
    win_chances_release(chances);
}

const fray_prospects *win_chance_after(ui_win_chances *chances, ui_jobs *jobs, ui_match *match,
                                       int32_t step)
{
    const uint64_t hash = fray_replay_step(match->replay, step)->hash;
    const ui_win_chance *cached = &chances->cache[hash % CACHED_CHANCES];
    collect(chances);
    /* A running job is not cancelled, or in fast play none would ever finish. */
    if (cached->hash != hash && !chances->job) {
        chances->job = snapshot_start_job(jobs, match, step, play_out, sizeof(ui_win_chance));
        collect(chances);
    }
    if (cached->hash == hash)
        chances->latest = cached->prospects;
    return chances->any ? &chances->latest : NULL;
}

void win_chances_release(ui_win_chances *chances)
{
    job_cancel(chances->job);
    chances->job = NULL;
}
