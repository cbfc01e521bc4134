#include "shared/analysis/battle_snapshot.h"

static void release(void *input)
{
    const ui_battle_snapshot *snapshot = input;
    fray_battle_destroy(snapshot->battle);
    match_release(snapshot->match);
}

ui_job *snapshot_start_job(ui_jobs *jobs, ui_match *match, int32_t step,
                           void (*work)(ui_job *job, void *snapshot), size_t result_size)
{
    fray_battle *battle = fray_battle_clone(fray_replay_battle(match->replay, step));
    if (!battle)
        return NULL;
    ui_battle_snapshot snapshot = {match_retain(match),
                                   battle,
                                   {match->players[FRAY_ATTACKER], match->players[FRAY_DEFENDER]}};
    return job_start(jobs, (ui_task){work, &snapshot, sizeof snapshot, release, result_size});
}
