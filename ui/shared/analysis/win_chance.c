#include "shared/analysis/win_chance.h"

static void find_chance(ui_job *job, void *input)
{
    const fray_battle *battle = ((const ui_battle_snapshot *)input)->battle;
    ui_win_chance chance = {.hash = fray_battle_hash(battle)};
    fray_battle_chance(battle, &chance.prospects);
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
        chances->job = snapshot_start_job(jobs, match, step, find_chance, sizeof(ui_win_chance));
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
