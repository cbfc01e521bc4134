#include "screens/battle/orders/seek.h"

void seek_step(ui_orders *orders, int32_t step)
{
    playback_seek(orders->playback, step);
    playback_pause(orders->playback);
    orders_take_back_control(orders);
    orders->grace = 0;
    orders->late_input = (ui_late_input){0};
}

void seek_undo(ui_orders *orders)
{
    seek_step(orders, match_undo(orders->match));
    playback_resume(orders->playback);
}

void seek_and_play_step(ui_orders *orders, int32_t step)
{
    seek_step(orders, step - 1);
    playback_step_forward(orders->playback);
}

void seek_end(ui_orders *orders)
{
    const int32_t last = fray_replay_length(orders->match->replay) - 1;
    const ui_auto_play auto_play = orders->auto_play;
    const bool was_behind = playback_moment(orders->playback) < last;
    seek_step(orders, last);
    orders->auto_play = auto_play;
    if (!match_can_go_on(orders->match))
        return;
    if (was_behind)
        playback_resume(orders->playback);
    else
        playback_skip(orders->playback);
}

bool seek_has_more(const ui_orders *orders)
{
    return !playback_is_caught_up(orders->playback) ||
           (match_can_go_on(orders->match) && !match_awaits_human(orders->match));
}

static bool opens_round(const fray_step *step)
{
    for (size_t index = 0; index < step->event_count; index++)
        if (step->events[index].type == FRAY_EVENT_ROUND)
            return true;
    return false;
}

void seek_round(ui_orders *orders, int direction)
{
    const fray_replay *replay = orders->match->replay;
    const int32_t last = fray_replay_length(replay) - 1;
    int32_t step = playback_moment(orders->playback) + direction;
    while (step > 0 && step < last && !opens_round(fray_replay_step(replay, step)))
        step += direction;
    seek_step(orders, SDL_clamp(step, 0, last));
}
