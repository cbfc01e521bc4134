/* Unfinished battles: saved as they go, and continued from the menu. */
#include "cases.h"
#include "data_folder.h"
#include "driver.h"
#include "shared/storage/replay_store.h"
#include "support/scratch.h"

#include <stdlib.h>

/* Each call is a new run, with "data" in the scratch folder as its data folder. */
static ui_app *start_game(void)
{
    enter_scratch();
    return at_menu((ui_settings){.speed = SPEED_INSTANT,
                                 .has_speed = true,
                                 .data_folder = "data",
                                 .has_seed = true,
                                 .seed = 3});
}

static size_t count_of(ui_replay_group group)
{
    const ui_dated_files files = replay_store_list("data", group);
    free(files.items);
    return files.count;
}

static ui_path latest_unfinished(void)
{
    const ui_dated_files files = replay_store_list("data", REPLAYS_UNFINISHED);
    ck_assert_uint_gt(files.count, 0);
    const ui_path path = files.items[0].path;
    free(files.items);
    return path;
}

static void play_a_click(ui_app *app)
{
    click_at(app, next_click(app));
    settle(app);
}

static ui_app *in_begun_battle(void)
{
    ui_app *app = start_game();
    click(app, "Fight");
    play_a_click(app);
    return app;
}

static void leave_battle(ui_app *app)
{
    click(app, "Menu");
    click(app, "Leave");
}

/* Against the cadet, with a restart after every click or never. Gives the last hash. */
static uint64_t win_first_scenario(bool restarting)
{
    ui_app *app = start_game();
    click(app, "Cadet");
    click(app, "Fight");
    for (;;) {
        ui_match *match = match_retain(battle_in(app)->match);
        play_a_click(app);
        const uint64_t hash = match_last_step(match)->hash;
        match_release(match);
        if (!battle_of(app->screen)) {
            ck_assert(has_control(app, "Next battle"));
            app_destroy(app);
            return hash;
        }
        if (restarting) {
            app_destroy(app);
            app = start_game();
            click(app, "Admiral");
            click(app, "Continue");
            ck_assert_uint_eq(shown_view(app)->hash, hash);
        }
    }
}

START_TEST(a_continued_battle_has_the_same_opponent_and_dice_and_earns_its_mark)
{
    const uint64_t hash = win_first_scenario(true);
    ui_app *app = start_game();
    ck_assert(saved_settings_medals(&app->saved_settings, "first-contact"));
    ck_assert(!has_control(app, "Continue"));
    ck_assert_uint_eq(count_of(REPLAYS_RECENT), 1);
    app_destroy(app);
    ck_assert_uint_eq(win_first_scenario(false), hash);
}
END_TEST

START_TEST(a_battle_that_was_taken_over_stays_so)
{
    ui_app *app = in_begun_battle();
    click(app, "Take over");
    click(app, "Both sides");
    leave_battle(app);
    click(app, "Continue");
    ck_assert(battle_in(app)->match->taken_over);
    ck_assert_int_eq(match_human_count(battle_in(app)->match), 2);
    app_destroy(app);
}
END_TEST

START_TEST(an_undone_order_is_undone_in_the_save)
{
    ui_app *app = in_begun_battle();
    const uint64_t hash = shown_view(app)->hash;
    click(app, "End turn");
    click(app, "Undo");
    fray_replay *saved = fray_replay_load(
        path_join(battle_in(app)->match->save_folder.path.text, UNFINISHED_REPLAY_NAME).text, NULL);
    ck_assert_uint_eq(fray_replay_step(saved, fray_replay_length(saved) - 1)->hash, hash);
    fray_replay_destroy(saved);
    app_destroy(app);
}
END_TEST

START_TEST(unfinished_battles_outlast_new_ones_and_the_pruning_of_recent_ones)
{
    ui_app *app = in_begun_battle();
    leave_battle(app);
    click(app, "Two players");
    play_a_click(app);
    leave_battle(app);
    click(app, "Watch");
    press_key(app, SDLK_RETURN);
    for (int battle = 0; battle < RECENT_REPLAYS + 1; battle++) {
        settle(app);
        click(app, "Rematch");
    }
    settle(app);
    click(app, "Menu");
    ck_assert_uint_eq(count_of(REPLAYS_UNFINISHED), 2);
    click(app, "Replays");
    click(app, "Unfinished");
    click(app, "Delete");
    click(app, "Delete");
    click(app, "Continue");
    ck_assert_int_eq(match_human_count(battle_in(app)->match), 1);
    app_destroy(app);
}
END_TEST

START_TEST(a_battle_that_was_only_looked_at_or_watched_is_not_offered)
{
    ui_app *app = start_game();
    click(app, "Fight");
    leave_battle(app);
    ck_assert(!has_control(app, "Continue"));
    app->settings.speed = 1;
    click(app, "Watch");
    press_key(app, SDLK_RETURN);
    wait_for(app, 3);
    click(app, "Menu");
    click(app, "Fight");
    app_destroy(app);
    ck_assert_uint_eq(count_of(REPLAYS_UNFINISHED), 0);
}
END_TEST

START_TEST(two_windows_keep_a_battle_each_and_neither_takes_the_others)
{
    ui_app *first = in_begun_battle();
    ui_app *second = start_game();
    ck_assert(!has_control(second, "Continue"));
    click(second, "Fight");
    play_a_click(second);
    app_destroy(first);
    app_destroy(second);
    ck_assert_uint_eq(count_of(REPLAYS_UNFINISHED), 2);
    first = start_game();
    second = start_game();
    ck_assert(has_control(second, "Continue"));
    click(first, "Continue");
    click(second, "Continue");
    ASSERT_HOLDS(second->notice.text, "Another window");
    app_destroy(first);
    app_destroy(second);
}
END_TEST

START_TEST(a_damaged_save_is_reported_and_left_as_it_is)
{
    app_destroy(in_begun_battle());
    const ui_path path = latest_unfinished();
    write_text(path.text, "{\"format\": 1");
    ui_app *app = start_game();
    click(app, "Continue");
    ASSERT_HOLDS(app->notice.text, "battle.fray:1:");
    app_destroy(app);
    ck_assert(file_holds(path.text, "{\"format\": 1"));
}
END_TEST

START_TEST(a_battle_that_cannot_be_saved_says_so_at_once_and_on_quitting)
{
    enter_scratch();
    write_file("data/replays", "in the way");
    ui_app *app = start_game();
    click(app, "Fight");
    ck_assert_str_eq(app->notice.title, "This battle cannot be saved");
    click(app, "Close");
    play_a_click(app);
    ck_assert_ptr_null(app->notice.title);
    click(app, "Menu");
    press_key(app, SDLK_RETURN);
    ck_assert_ptr_nonnull(battle_of(app->screen));
    app_handle(app, &(SDL_Event){.type = SDL_QUIT});
    ck_assert(!app->quitting);
    click(app, "Discard");
    app_close(app);
    ck_assert_str_eq(app->exit_error_title, "This battle cannot be saved");
    ASSERT_HOLDS(app->exit_error.message, "Not a directory");
    app_destroy(app);
}
END_TEST

START_TEST(taking_over_waits_if_the_later_orders_cannot_be_kept)
{
    ui_app *app = in_begun_battle();
    write_file("data/replays/recent", "in the way");
    const int32_t orders = orders_given(app);
    click(app, "To the start");
    click(app, "Take over");
    click(app, "Both sides");
    ck_assert(app->notice.title && orders_given(app) == orders);
    click(app, "Close");
    click(app, "Both sides");
    ck_assert_int_eq(orders_given(app), 0);
    app_destroy(app);
}
END_TEST

void add_continue_cases(Suite *suite)
{
    ADD_CASE(
        suite, "continue", a_continued_battle_has_the_same_opponent_and_dice_and_earns_its_mark,
        a_battle_that_was_taken_over_stays_so, taking_over_waits_if_the_later_orders_cannot_be_kept,
        an_undone_order_is_undone_in_the_save,
        unfinished_battles_outlast_new_ones_and_the_pruning_of_recent_ones,
        a_battle_that_was_only_looked_at_or_watched_is_not_offered,
        two_windows_keep_a_battle_each_and_neither_takes_the_others,
        a_damaged_save_is_reported_and_left_as_it_is,
        a_battle_that_cannot_be_saved_says_so_at_once_and_on_quitting);
}
