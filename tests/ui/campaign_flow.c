/* A campaign's start, its saves, its battles and its end, on a campaign of three battles. */
#include "cases.h"
#include "data_folder.h"
#include "driver.h"
#include "screens/result/result.h"
#include "screens/result/verdict.h"
#include "shared/storage/best_runs.h"
#include "shared/storage/replay_store.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define RUN_PATH "data/campaign/" RUN_NAME
#define BEST_PATH "data/campaign/" BEST_RUNS_NAME

static ui_app *open_window(const char *data_folder)
{
    enter_scratch();
    return in_file(UI_FILE("short-campaign"), (ui_settings){.speed = SPEED_INSTANT,
                                                            .has_speed = true,
                                                            .data_folder = data_folder,
                                                            .has_seed = true,
                                                            .seed = 3});
}

static ui_app *in_new_run(const char *data_folder)
{
    ui_app *app = open_window(data_folder);
    click(app, "Campaign");
    click(app, "Start a new run");
    return app;
}

static fray_run_view run_in(const ui_app *app)
{
    fray_run_view view;
    ck_assert_ptr_nonnull(campaign_game_run(app));
    ck_assert_int_eq(fray_run_look(campaign_game_run(app), &view), FRAY_OK);
    return view;
}

static uint64_t saved_hash(void)
{
    fray_run *run = fray_run_load(RUN_PATH, NULL);
    ck_assert_ptr_nonnull(run);
    const uint64_t hash = fray_run_hash(run);
    fray_run_destroy(run);
    return hash;
}

static void depart_by(ui_app *app, const char *button)
{
    press_key(app, SDLK_RETURN);
    click(app, button);
    if (has_control(app, "Jump anyway"))
        click(app, "Jump anyway");
    settle(app);
}

static void play_a_click(ui_app *app)
{
    click_at(app, next_click(app));
    settle(app);
}

static void close_notice(ui_app *app, const char *title, const char *cause)
{
    ck_assert_pstr_eq(app->notice.title, title);
    ASSERT_HOLDS(app->notice.text, cause);
    click(app, "Close");
}

START_TEST(a_run_starts_with_the_chosen_race_difficulty_and_seed)
{
    ui_app *app = open_window("data");
    press_key(app, SDLK_k);
    if (_i == 0) {
        click(app, "Alkari");
        click(app, "Hard");
        fill_in(app, "Seed", "77");
        click(app, "Start a new run");
    } else {
        press_key(app, SDLK_RIGHT);
        press_key(app, SDLK_3);
        press_key(app, SDLK_s);
        type_text(app, "77");
        press_key(app, SDLK_RETURN);
        press_key(app, SDLK_RETURN);
    }
    const fray_run_view view = run_in(app);
    ck_assert_str_eq(fray_campaign_name(fray_run_campaign(campaign_game_run(app))),
                     "The Short Way");
    ck_assert_str_eq(view.race->people, "Alkari");
    ck_assert_int_eq(view.difficulty, FRAY_DIFFICULTY_HARD);
    ck_assert_uint_eq(view.seed, 77);
    ck_assert_uint_eq(saved_hash(), fray_run_hash(campaign_game_run(app)));
    app_destroy(app);
}
END_TEST

START_TEST(a_seed_that_is_no_number_starts_nothing)
{
    ui_app *app = open_window("data");
    click(app, "Campaign");
    fill_in(app, "Seed", "seven");
    press_key(app, SDLK_RETURN);
    press_key(app, SDLK_n);
    ck_assert_ptr_null(campaign_game_run(app));
    app_destroy(app);
}
END_TEST

/* The hash of the run after its first battle. A kill leaves the file as it was before the window
 * could close, so that is put back. */
static uint64_t fight_first_battle(bool killed)
{
    ui_app *app = in_new_run(killed ? "data" : NULL);
    int clicks = 0;
    for (depart_by(app, "Fight"); battle_of(app->screen); clicks++) {
        play_a_click(app);
        if (!killed || !battle_of(app->screen))
            continue;
        const int32_t orders = orders_given(app);
        ck_assert_int_eq(link(RUN_PATH, "killed.yaml"), 0);
        app_destroy(app);
        ck_assert_int_eq(rename("killed.yaml", RUN_PATH), 0);
        app = open_window("data");
        press_key(app, SDLK_SPACE);
        settle(app);
        ck_assert_int_eq(orders_given(app), orders);
    }
    ck_assert_int_gt(clicks, 1);
    ck_assert(run_in(app).battles[0].won);
    const uint64_t hash = fray_run_hash(campaign_game_run(app));
    app_destroy(app);
    return hash;
}

START_TEST(a_battle_goes_on_after_a_kill_with_the_same_dice)
{
    ck_assert_uint_eq(fight_first_battle(true), fight_first_battle(false));
}
END_TEST

START_TEST(a_battle_that_is_left_waits_in_the_run_and_not_under_replays)
{
    ui_app *app = in_new_run("data");
    depart_by(app, "Fight");
    const uint64_t before = saved_hash();
    const fray_square from = shown_view(app)->stacks[shown_view(app)->acting].at;
    app->settings.keeps_turns_open = true;
    click_square(app, from.x + 1, from.y);
    settle(app);
    ck_assert_uint_ne(saved_hash(), before);
    press_key(app, SDLK_z);
    ck_assert_uint_eq(saved_hash(), before);
    play_a_click(app);
    const int32_t orders = orders_given(app);
    click(app, "Menu");
    click(app, "Leave");
    const ui_dated_files unfinished = replay_store_list("data", REPLAYS_UNFINISHED);
    ck_assert_uint_eq(unfinished.count, 0);
    free(unfinished.items);
    click(app, "Continue");
    ck_assert_int_eq(orders_given(app), orders);
    app_destroy(app);
}
END_TEST

START_TEST(a_battle_cannot_be_fought_again)
{
    ui_app *app = in_new_run("data");
    depart_by(app, "Auto-fight");
    const uint64_t after = saved_hash();
    /* The only rival has nobody to side with it or against it. */
    const bool *matters = verdict_of(app->screen)->match->origin.incident_matters;
    ck_assert(matters[FRAY_INCIDENT_SKIRMISH] && !matters[FRAY_INCIDENT_ATTACKED_ALLY] &&
              !matters[FRAY_INCIDENT_ATTACKED_ENEMY]);
    press_key(app, SDLK_r);
    ck_assert(has_control(app, "Continue") && !has_control(app, "Rematch"));
    click(app, "Review");
    settle(app);
    press_key(app, SDLK_t);
    click(app, "Watch");
    press_key(app, SDLK_HOME);
    press_key(app, SDLK_o);
    ck_assert(!has_control(app, "Both sides") && !match_can_go_on(battle_in(app)->match));
    app_destroy(app);
    ck_assert_uint_eq(saved_hash(), after);
}
END_TEST

START_TEST(continue_takes_up_what_was_played_last)
{
    ui_app *app = in_new_run("data");
    press_key(app, SDLK_ESCAPE);
    drop_file(app, UI_FILE("duel.yaml"));
    settle(app);
    play_a_click(app);
    click(app, "Menu");
    click(app, "Leave");
    ck_assert_int_eq(utimensat(AT_FDCWD, RUN_PATH,
                               (struct timespec[]){{0}, {.tv_sec = time(NULL) + (_i ? 60 : -60)}},
                               0),
                     0);
    app_destroy(app);
    app = open_window("data");
    click(app, "Continue");
    ck_assert_int_eq(campaign_game_run(app) != NULL, _i);
    ck_assert_int_eq(battle_of(app->screen) == NULL, _i);
    app_destroy(app);
}
END_TEST

START_TEST(a_damaged_save_is_reported_and_kept)
{
    app_destroy(in_new_run("data"));
    write_text(RUN_PATH, "format: 1\nseed: [3\n");
    ui_app *app = open_window("data");
    click(app, "Continue");
    close_notice(app, "The campaign cannot be continued", RUN_NAME ":");
    click(app, "Campaign");
    click(app, "Try again");
    close_notice(app, "The campaign cannot be continued", RUN_NAME ":");
    ck_assert(file_holds(RUN_PATH, "seed: [3"));
    click(app, "Start a new run");
    click(app, "Start anew");
    ck_assert_uint_eq(saved_hash(), fray_run_hash(campaign_game_run(app)));
    const ui_dated_files files = files_with_extension("data/campaign", ".yaml");
    ck_assert_uint_eq(files.count, 2);
    const ui_path *kept = &files.items[strstr(files.items[0].path.text, RUN_PATH) != NULL].path;
    ASSERT_HOLDS(kept->text, "unreadable");
    ck_assert(file_holds(kept->text, "seed: [3"));
    free(files.items);
    app_destroy(app);
}
END_TEST

START_TEST(a_second_window_gets_the_run_only_when_the_first_has_left_it)
{
    ui_app *first = in_new_run("data");
    const uint64_t hash = saved_hash();
    ui_app *second = open_window("data");
    click(second, "Continue");
    close_notice(second, "The campaign cannot be continued", "another window");
    click(second, "Campaign");
    click(second, "Hard");
    click(second, "Start a new run");
    click(second, "Start anew");
    close_notice(second, "The run cannot start", "another window");
    ck_assert_uint_eq(saved_hash(), hash);
    click(first, "Menu");
    ck_assert(has_control(first, "Continue"));
    press_key(second, SDLK_t);
    ck_assert_uint_eq(fray_run_hash(campaign_game_run(second)), hash);
    app_destroy(first);
    app_destroy(second);
}
END_TEST

START_TEST(a_run_that_cannot_be_saved_says_so_and_is_saved_once_it_can_be)
{
    enter_scratch();
    write_file("data/campaign", "a file in the place of the folder");
    ui_app *app = in_new_run("data");
    close_notice(app, "Your campaign cannot be saved", "data/campaign");
    click(app, "Menu");
    click(app, "Quit");
    ck_assert(!app->quitting);
    ck_assert_str_eq(app->work_at_risk, "your campaign");
    press_key(app, SDLK_ESCAPE);
    ck_assert_int_eq(unlink("data/campaign"), 0);
    click(app, "Continue");
    depart_by(app, "Fight");
    ck_assert_uint_eq(saved_hash(), fray_run_hash(campaign_game_run(app)));
    app_destroy(app);
}
END_TEST

START_TEST(starting_anew_asks_first_and_keeps_the_story_of_the_run_before)
{
    ui_app *app = in_new_run("data");
    const uint64_t first = saved_hash();
    click(app, "Menu");
    click(app, "Campaign");
    click(app, "Hard");
    press_key(app, SDLK_n);
    press_key(app, SDLK_RETURN);
    ck_assert_uint_eq(saved_hash(), first);
    press_key(app, SDLK_n);
    click(app, "Start anew");
    ck_assert_int_eq(run_in(app).difficulty, FRAY_DIFFICULTY_HARD);
    click(app, "Menu");
    click(app, "Campaign");
    press_key(app, SDLK_l);
    ck_assert_uint_eq(fray_run_hash(campaign_game_run(app)), first);
    press_key(app, SDLK_n);
    click(app, "Continue");
    ck_assert_int_eq(run_in(app).difficulty, FRAY_DIFFICULTY_HARD);
    app_destroy(app);
}
END_TEST

START_TEST(a_run_that_is_given_up_ends_and_counts_as_far_as_it_came)
{
    ui_app *app = in_new_run("data");
    depart_by(app, "Auto-fight");
    click(app, "Menu");
    click(app, "Campaign");
    press_key(app, SDLK_g);
    click(app, "Cancel");
    ck_assert(campaign_game_is_under_way(app));
    click(app, "Give up");
    click(app, "Give up");
    ck_assert(has_control(app, "New run"));
    ck_assert(file_holds(BEST_PATH, "run: human, normal, 33%, 1 jumps, 1 battles, seed 3, "));
    click(app, "Menu");
    ck_assert(!has_control(app, "Continue"));
    app_destroy(app);
}
END_TEST

static void play_to_the_end(ui_app *app)
{
    while (!has_control(app, "New run")) {
        if (has_control(app, "Spare it"))
            click(app, "Spare it");
        else if (has_control(app, "Continue"))
            click(app, "Continue");
        else if (has_control(app, "Learn"))
            click(app, "Learn");
        else if (run_in(app).phase == FRAY_RUN_PEACE)
            click(app, "Fight on");
        else
            depart_by(app, "Auto-fight");
        settle(app);
    }
}

START_TEST(a_short_run_is_won_kept_and_watched_again)
{
    ui_app *app = in_new_run("data");
    play_to_the_end(app);
    ck_assert_int_eq(run_in(app).phase, FRAY_RUN_WON);
    ck_assert_int_eq(run_in(app).battle_count, 3);
    ck_assert(file_holds(BEST_PATH, "run: human, normal, 100%, "));
    app_destroy(app);

    app = open_window("data");
    ck_assert(!has_control(app, "Continue"));
    click(app, "Campaign");
    click(app, "Last run");
    app_draw(app);
    click(app, "Battle 2");
    ASSERT_HOLDS(fray_replay_scenario(battle_in(app)->match->replay)->name, "Battle for");
    press_key(app, SDLK_ESCAPE);
    press_key(app, SDLK_DOWN);
    press_key(app, SDLK_w);
    ck_assert_str_eq(fray_replay_scenario(battle_in(app)->match->replay)->name,
                     "The Guardian of Goal");
    app_destroy(app);
}
END_TEST

/* On hard there is no jump to spare, and the invasion of the capital takes one. */
START_TEST(a_run_that_is_out_of_time_ends_in_defeat)
{
    ui_app *app = open_window("data");
    click(app, "Campaign");
    click(app, "Hard");
    click(app, "Start a new run");
    play_to_the_end(app);
    app_draw(app);
    ck_assert_int_eq(run_in(app).phase, FRAY_RUN_OUT_OF_TIME);
    ck_assert(file_holds(BEST_PATH, "run: human, hard, 66%, "));
    app_destroy(app);
}
END_TEST

static ui_best_runs best_runs_of(const char *text)
{
    enter_scratch();
    ck_assert(folder_make("data/campaign", &(fray_error){0}));
    write_text(BEST_PATH, text);
    fray_campaign *campaign = fray_campaign_load(UI_FILE("short-campaign"), NULL, NULL);
    ui_best_runs best;
    best_runs_read(&best, "data", campaign);
    fray_campaign_destroy(campaign);
    return best;
}

START_TEST(best_runs_are_read_as_people_edit_them)
{
    const ui_best_runs best = best_runs_of(
        "\xef\xbb\xbfRun = Humans; Easy; 100 %; 9; 8; 5; 2026-1-2; the short way; \r\n"
        "\r\n# run: human, easy, 100%, 1 jumps, 1 battles, seed 1, 2026-01-02, The Short Way\r\n"
        "run: human, easy, 100%, 12 jumps, 9 battles, seed 6, 2026-01-03, The Short Way\n"
        "run: alkari, hard, 100%, 2 jumps, 2 battles, seed 7, 2026-01-03, Another, Longer Way\n"
        "run:\talkari\thard\t33%\t1 jump\t1 battle\tseed 8\t2026-01-04\tThe Short Way");
    const ui_run_score won = best.of_race[0][FRAY_DIFFICULTY_EASY];
    ck_assert(won.progress == 100 && won.jumps == 9 && won.battles == 8 && won.seed == 5 &&
              won.day == 20260102);
    ck_assert_int_eq(best.of_race[1][FRAY_DIFFICULTY_HARD].progress, 33);
    ck_assert_str_eq(best.bad_line.text, "");
}
END_TEST

START_TEST(a_best_run_that_cannot_be_read_is_named_and_not_guessed)
{
    static const char *const lines[] = {
        "human, easy, 101%, 9, 8, 5, 2026-01-02, The Short Way",
        "human, easy, 50%, -9, 8, 5, 2026-01-02, The Short Way",
        "human, easy, 50%, 9.5, 8, 5, 2026-01-02, The Short Way",
        "human, easy, 50%, 9, 8, 1,234, 2026-01-02, The Short Way",
        "human, easy, 50%, 9, 8, 1 234, 2026-01-02, The Short Way",
        "human, gentle, 50%, 9, 8, 5, 2026-01-02, The Short Way",
        "martian, easy, 50%, 9, 8, 5, 2026-01-02, The Short Way",
        "human, easy, 50%",
    };
    for (size_t index = 0; index < SDL_arraysize(lines); index++) {
        const ui_best_runs best = best_runs_of(string_format("run: %s\n", lines[index]).text);
        ck_assert_str_eq(best.bad_line.text, lines[index]);
        ck_assert_int_eq(best.of_race[0][FRAY_DIFFICULTY_EASY].progress, 0);
    }
    ck_assert_str_eq(best_runs_of("rum: human, easy\n").bad_line.text, "human, easy");
}
END_TEST

START_TEST(a_best_run_is_added_once_and_only_while_the_file_has_room)
{
    ui_app *app = in_new_run(NULL);
    depart_by(app, "Auto-fight");
    const fray_run *run = campaign_game_run(app);
    fray_error error;
    best_runs_of("run: a line left open");
    ck_assert(best_runs_add(run, 20260102, "data", &error));
    ck_assert(best_runs_add(run, 20260103, "data", &error));
    ck_assert(file_holds(BEST_PATH, "left open\nrun: human") && !file_holds(BEST_PATH, "01-03"));
    char full[MOST_BEST_RUN_LINES + 1] = "";
    best_runs_of(memset(full, '\n', MOST_BEST_RUN_LINES));
    ck_assert(!best_runs_add(run, 20260102, "data", &error));
    ASSERT_HOLDS(error.message, "is full");
    app_destroy(app);
}
END_TEST

void add_campaign_flow_cases(Suite *suite)
{
    TCase *both_ways =
        ADD_CASE(suite, "campaign-flow", a_seed_that_is_no_number_starts_nothing,
                 a_battle_goes_on_after_a_kill_with_the_same_dice,
                 a_battle_that_is_left_waits_in_the_run_and_not_under_replays,
                 a_battle_cannot_be_fought_again, a_damaged_save_is_reported_and_kept,
                 a_second_window_gets_the_run_only_when_the_first_has_left_it,
                 a_run_that_cannot_be_saved_says_so_and_is_saved_once_it_can_be,
                 starting_anew_asks_first_and_keeps_the_story_of_the_run_before,
                 a_run_that_is_given_up_ends_and_counts_as_far_as_it_came,
                 a_short_run_is_won_kept_and_watched_again,
                 a_run_that_is_out_of_time_ends_in_defeat, best_runs_are_read_as_people_edit_them,
                 a_best_run_that_cannot_be_read_is_named_and_not_guessed,
                 a_best_run_is_added_once_and_only_while_the_file_has_room);
    tcase_add_loop_test(both_ways, a_run_starts_with_the_chosen_race_difficulty_and_seed, 0, 2);
    tcase_add_loop_test(both_ways, continue_takes_up_what_was_played_last, 0, 2);
}
