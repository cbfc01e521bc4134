#include "screens/battle/clock.h"

#include "shared/storage/settings.h"

/* At instant speed, the window handles events again after this many orders, or after the order that
 * brings the shots to this many. Either is some hundredths of a second. */
enum { ORDERS_AN_UPDATE = 400, SHOTS_AN_UPDATE = 4000000 };

static int64_t shots_of(const fray_step *step)
{
    int64_t shots = 0;
    for (size_t index = 0; index < step->event_count; index++)
        shots += step->events[index].volley.shots;
    return shots;
}

/* Time runs on after the step, so that the pause does not freeze its effects half way. */
static void play_one_step(ui_orders *orders, double until)
{
    ui_playback *playback = orders->playback;
    if (playback->step <= playback->stop_after && orders_await_computer(orders) &&
        !orders_play_computer(orders)) {
        playback_wait(playback, until);
        return;
    }
    if (playback->step <= playback->stop_after && !playback_is_caught_up(playback) &&
        !playback_run_step(playback, until))
        return;
    playback_wait(playback, until);
    if (!scene_is_moving(&playback->scene))
        playback_pause(playback);
}

static void play_on(ui_orders *orders, double until)
{
    int64_t shots = 0;
    for (int given = 0; playback_run(orders->playback, until); given++) {
        if (given == ORDERS_AN_UPDATE || shots >= SHOTS_AN_UPDATE || !orders_play_next(orders)) {
            playback_wait(orders->playback, until);
            break;
        }
        shots += shots_of(match_last_step(orders->match));
    }
    /* Skipping ends once a human is needed. */
    if (human_may_order(orders))
        playback_resume(orders->playback);
}

bool clock_advance(ui_orders *orders, double seconds, double speed)
{
    ui_playback *playback = orders->playback;
    if (playback->mode == PLAYBACK_PAUSED)
        return false;
    orders_update(orders, seconds);
    const bool instant = speed == SPEED_INSTANT || playback->mode == PLAYBACK_SKIPPING ||
                         orders->auto_play.finishes ||
                         standing_order_in_force(orders, STANDING_SKIP);
    const double until = instant ? HUGE_VAL : playback->scene.clock + seconds * speed;
    if (playback->mode == PLAYBACK_ONE_STEP) {
        play_one_step(orders, until);
        return false;
    }
    play_on(orders, until);
    if (!human_may_order(orders))
        late_input_expect_repeat(&orders->late_input);
    return playback_is_caught_up(playback) && !match_can_go_on(orders->match) &&
           !scene_is_moving(&playback->scene);
}

bool clock_is_running(const ui_orders *orders)
{
    const ui_playback *playback = orders->playback;
    if (playback->mode != PLAYBACK_RUNNING)
        return playback->mode != PLAYBACK_PAUSED;
    return !human_may_order(orders) || scene_is_moving(&playback->scene) ||
           orders_grace_is_running(orders) || input_is_late(orders);
}
