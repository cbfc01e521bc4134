/* A battle's playback: its speed, pausing and the log. */
#include "cases.h"
#include "driver.h"

#include <string.h>

static ui_app *watching(const char *source, uint64_t seed, double speed)
{
    return in_file(source, (ui_settings){.watch = true,
                                         .has_seed = true,
                                         .seed = seed,
                                         .speed = speed,
                                         .quit_after_battle = true});
}

START_TEST(a_battle_ends_the_same_at_every_speed_and_while_it_is_drawn)
{
    ui_app *instant = watching(UI_FILE("arsenal.yaml"), 3, SPEED_INSTANT);
    settle(instant);
    const double speeds[] = {SPEED_SLOWEST, 1, SPEED_FASTEST};
    for (size_t speed = 0; speed < SDL_arraysize(speeds); speed++) {
        ui_app *app = watching(UI_FILE("arsenal.yaml"), 3, speeds[speed]);
        while (!app->finished) {
            wait_for(app, 0.05);
            if (speeds[speed] == SPEED_FASTEST)
                app_draw(app);
        }
        ck_assert_uint_eq(shown_view(app)->hash, shown_view(instant)->hash);
        ck_assert_uint_eq(battle_in(app)->playback.log.count,
                          battle_in(instant)->playback.log.count);
        app_destroy(app);
    }
    app_destroy(instant);
}
END_TEST

START_TEST(a_moment_looks_the_same_however_many_frames_led_to_it)
{
    ui_app *smooth = watching(UI_FILE("arsenal.yaml"), 1, 1);
    ui_app *sudden = watching(UI_FILE("arsenal.yaml"), 1, 1);
    for (int frame = 0; frame < 9 * 64; frame++)
        wait_for(smooth, 1.0 / 64);
    wait_for(sudden, 9);
    app_draw(smooth);
    app_draw(sudden);
    ck_assert_int_gt(orders_given(sudden), 3);
    ck_assert(memcmp(smooth->gui.canvas->frame.pixels, sudden->gui.canvas->frame.pixels,
                     sizeof(uint32_t) * LAYOUT_WIDTH * LAYOUT_HEIGHT) == 0);
    app_destroy(smooth);
    app_destroy(sudden);
}
END_TEST

START_TEST(a_paused_battle_stands_still_and_sleeps)
{
    ui_app *app = watching(UI_FILE("duel.yaml"), 1, 1);
    wait_for(app, 1);
    click(app, "Pause");
    const int32_t given = orders_given(app);
    wait_for(app, 100);
    ck_assert(!app_is_animating(app));
    ck_assert_int_eq(orders_given(app), given);
    press_key(app, SDLK_SPACE);
    wait_for(app, 2);
    ck_assert_int_gt(orders_given(app), given);
    app_destroy(app);
}
END_TEST

START_TEST(speed_steps_from_a_quarter_to_instant)
{
    ui_app *app = in_file(UI_FILE("duel.yaml"), (ui_settings){.speed = 3});
    press_key(app, SDLK_EQUALS);
    ck_assert_double_eq(app->settings.speed, 4);
    click(app, "+");
    click(app, "+");
    ck_assert(isinf(app->settings.speed) && !has_control(app, "+"));
    for (int press = 0; press < 9; press++)
        press_key(app, SDLK_MINUS);
    ck_assert_double_eq(app->settings.speed, 0.25);
    app_destroy(app);
}
END_TEST

START_TEST(the_log_says_once_that_the_admiral_steps_down)
{
    ui_app *app = in_stock("first-contact", 1);
    settle(app);
    ui_match *match = battle_in(app)->match;
    for (int turn = 0; turn < 2; turn++)
        ck_assert(match_play(match,
                             &(fray_decision){.order.type = FRAY_ORDER_END, .stepped_down = true}));
    ui_log log = log_start(match->replay);
    log_rebuild(&log, 0, fray_replay_length(match->replay) - 1);
    size_t told = 0;
    for (size_t index = 0; index < log.count; index++)
        told += log.lines[index].type == LINE_STEPPED_DOWN;
    ck_assert_uint_eq(told, 1);
    log_release(&log);
    app_destroy(app);
}
END_TEST

START_TEST(the_log_gives_the_computers_reasons)
{
    ui_app *app = watching(UI_FILE("duel.yaml"), 1, SPEED_INSTANT);
    settle(app);
    const ui_log *log = &battle_in(app)->playback.log;
    ck_assert_int_eq(log->lines[0].type, LINE_ROUND);
    size_t reasons = 0;
    for (size_t index = 0; index < log->count; index++)
        reasons += log->lines[index].type == LINE_EXCHANGE &&
                   fray_step_event_reason(fray_replay_step(log->replay, log->lines[index].step),
                                          log->lines[index].event) != FRAY_REASON_NONE;
    ck_assert_uint_gt(reasons, 0);
    app_destroy(app);
}
END_TEST

START_TEST(the_log_follows_the_battle_unless_it_is_scrolled_back)
{
    ui_app *app = watching(UI_FILE("arsenal.yaml"), 1, 1);
    const ui_scroll *scroll = &battle_in(app)->playback.log.scroll;
    wait_for(app, 15);
    app_draw(app);
    ck_assert(scroll->limit > 0 && scroll->offset == scroll->limit);
    point_at(app, (SDL_Point){LAYOUT_WIDTH - 100, LAYOUT_HEIGHT - 100});
    app_handle(app, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    const ui_scroll scrolled = *scroll;
    wait_for(app, 5);
    app_draw(app);
    ck_assert(scrolled.offset < scrolled.limit && scrolled.limit < scroll->limit);
    ck_assert_double_eq(scroll->offset, scrolled.offset);
    app_destroy(app);
}
END_TEST

void add_playback_cases(Suite *suite)
{
    ADD_CASE(suite, "playback", a_battle_ends_the_same_at_every_speed_and_while_it_is_drawn,
             a_moment_looks_the_same_however_many_frames_led_to_it,
             a_paused_battle_stands_still_and_sleeps, speed_steps_from_a_quarter_to_instant,
             the_log_gives_the_computers_reasons, the_log_says_once_that_the_admiral_steps_down,
             the_log_follows_the_battle_unless_it_is_scrolled_back);
}
