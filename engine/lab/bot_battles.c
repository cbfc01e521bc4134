#include "lab/bot_battles.h"

#include "core/error.h"
#include "tactical/history.h"
#include "tactical/state.h"

fray_status play_with_bots(fray_battle *battle, fray_ai *const computers[FRAY_SIDE_COUNT],
                           const fray_bot_options bots[FRAY_SIDE_COUNT], forfeit_note *note,
                           fray_error *error)
{
    fray_replay *replay = replay_from_position(battle);
    if (!replay)
        return error_no_memory(error);
    fray_error cause;
    const fray_status status = fray_replay_play(replay, computers, bots, note->detail, &cause);
    if (status == FRAY_OK)
        fray_battle_copy(battle, latest_battle(replay));
    fray_replay_destroy(replay);
    note->cause = battle->forfeit;
    note->side = battle->winner == FRAY_ATTACKER_WINS ? FRAY_DEFENDER : FRAY_ATTACKER;
    note->seed = battle->seed;
    if (status == FRAY_OK || status == FRAY_STOPPED)
        return FRAY_OK;
    *error = cause;
    return status;
}

void forfeits_add(fray_forfeits *forfeits, const forfeit_note *note)
{
    if (note->cause == FRAY_FORFEIT_NONE)
        return;
    forfeits->by_cause[note->cause]++;
    if (forfeits->battles++ > 0)
        return;
    forfeits->first_seed = note->seed;
    fray_text_copy(forfeits->first_detail, sizeof forfeits->first_detail, note->detail);
}
