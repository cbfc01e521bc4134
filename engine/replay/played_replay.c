/* Playing a replay to its end, with a computer player or a bot on each side. */
#include "core/error.h"
#include "tactical/history.h"

#include <starfray/bot.h>
#include <starfray/stopping.h>

static fray_status play_order(fray_replay *replay, fray_ai *computer, fray_bot *bot,
                              fray_error *error)
{
    fray_decision made;
    if (!bot)
        made = fray_ai_decide(computer, latest_battle(replay));
    fray_status status = bot ? fray_bot_decide(bot, replay, &made, error) : FRAY_OK;
    if (status != FRAY_OK)
        return status;
    status = fray_thread_is_stopped() ? FRAY_STOPPED : fray_replay_apply_decision(replay, &made);
    if (status != FRAY_OK)
        error_set(error, status, "", "%s", fray_status_text(status));
    return status;
}

static fray_status create_bots(const fray_bot_options options[FRAY_SIDE_COUNT],
                               fray_bot *bots[FRAY_SIDE_COUNT], fray_error *error)
{
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        if (!options[side].command)
            continue;
        if (fray_bot_check(&options[side], error) != FRAY_OK)
            return FRAY_INVALID;
        bots[side] = fray_bot_create(&options[side], error);
        if (!bots[side])
            return FRAY_NO_MEMORY;
    }
    return FRAY_OK;
}

fray_status fray_replay_play(fray_replay *replay, fray_ai *const computers[FRAY_SIDE_COUNT],
                             const fray_bot_options bots[FRAY_SIDE_COUNT],
                             char detail[FRAY_MESSAGE_SIZE], fray_error *error)
{
    detail[0] = '\0';
    if (!fray_replay_verified(replay)) {
        error_set(error, FRAY_WRONG_PHASE, "", "this replay can only be watched");
        return FRAY_WRONG_PHASE;
    }
    fray_bot *playing[FRAY_SIDE_COUNT] = {NULL, NULL};
    fray_status status = create_bots(bots, playing, error);
    while (status == FRAY_OK && fray_battle_phase(latest_battle(replay)) != FRAY_PHASE_OVER) {
        const fray_side side = fray_battle_side_to_act(latest_battle(replay));
        status = play_order(replay, computers[side], playing[side], error);
    }
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        if (playing[side] && status == FRAY_OK)
            fray_bot_finish(playing[side], replay);
        if (playing[side] && fray_bot_forfeit_detail(playing[side])[0])
            fray_text_copy(detail, FRAY_MESSAGE_SIZE, fray_bot_forfeit_detail(playing[side]));
        fray_bot_destroy(playing[side]);
    }
    return status;
}
