#include "shared/analysis/battle_snapshot.h"

static void release(void *input)
{
    const ui_position *position = input;
    fray_battle_destroy(position->battle);
    match_release(position->match);
}

ui_job *position_start_job(ui_jobs *jobs, ui_match *match, int32_t step,
                           void (*work)(ui_job *job, void *position), size_t result_size)
{
    fray_battle *battle = fray_battle_clone(fray_replay_battle(match->replay, step));
    if (!battle)
        return NULL;
    ui_position position = {match_retain(match),
                            battle,
                            {match->players[FRAY_ATTACKER], match->players[FRAY_DEFENDER]}};
    return job_start(jobs, (ui_task){work, &position, sizeof position, release, result_size});
}
