/* Moving about in the battle's history. */
#include "screens/battle/state.h"

#include "screens/battle/battle.h"

int32_t battle_moment(const ui_battle *battle)
{
    return SDL_max(battle->playback.step - !battle->playback.in_step, 0);
}

int32_t battle_last_seen_step(const ui_battle *battle)
{
    return SDL_max(battle->playback.step - 1, 0);
}

/* Whatever was running by itself stops. */
static void show_step(ui_battle *battle, int32_t step, bool paused)
{
    playback_seek(&battle->playback, step);
    battle->paused = paused;
    battle->pace = PACE_STEADY;
    battle_take_back_control(battle);
    battle->grace = 0;
}

void battle_seek(ui_battle *battle, int32_t step)
{
    show_step(battle, step, true);
}

bool battle_can_undo(const ui_battle *battle, const char **reason)
{
    const char *refusal = match_undo_refusal(battle->match);
    if (reason)
        *reason = refusal;
    return !refusal;
}

void battle_undo(ui_battle *battle)
{
    if (battle_can_undo(battle, NULL))
        show_step(battle, match_undo(battle->match), false);
}

bool battle_has_more(const ui_battle *battle)
{
    return !playback_is_caught_up(&battle->playback) ||
           (match_can_go_on(battle->match) && !match_awaits_human(battle->match));
}

void battle_step_forward(ui_battle *battle)
{
    if (battle->playback.in_step)
        playback_seek(&battle->playback, battle_moment(battle));
    battle->paused = true;
    battle->pace = PACE_ONE_STEP;
    battle->stop_after = battle->playback.step;
}

void battle_show_order(ui_battle *battle, int32_t step)
{
    battle_seek(battle, step - 1);
    battle_step_forward(battle);
}

void battle_skip_to_end(ui_battle *battle)
{
    const bool on_auto = battle->on_auto;
    const bool was_behind = battle_moment(battle) < fray_replay_length(battle->match->replay) - 1;
    show_step(battle, fray_replay_length(battle->match->replay) - 1,
              !match_can_go_on(battle->match));
    battle->on_auto = on_auto;
    if (!was_behind && !battle->paused)
        battle->pace = PACE_SKIPPING;
}

static bool opens_round(const fray_step *step)
{
    for (size_t index = 0; index < step->event_count; index++)
        if (step->events[index].type == FRAY_EVENT_ROUND)
            return true;
    return false;
}

void battle_seek_round(ui_battle *battle, int direction)
{
    const fray_replay *replay = battle->match->replay;
    const int32_t last = fray_replay_length(replay) - 1;
    int32_t step = battle_moment(battle) + direction;
    while (step > 0 && step < last && !opens_round(fray_replay_step(replay, step)))
        step += direction;
    battle_seek(battle, SDL_clamp(step, 0, last));
}
