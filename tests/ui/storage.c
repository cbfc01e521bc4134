/* What is kept in the data folder, and the screens around a battle. */
#include "cases.h"
#include "data_folder.h"
#include "driver.h"
#include "screens/result/totals.h"
#include "shared/storage/replay_store.h"

#include <stdlib.h>
#include <string.h>

static const char walkover[] =
    "attacker: {stacks: [{count: 50, design: {name: A, hull: large,"
    " weapons: [{type: laser, count: 10}]}}]}\n"
    "defender: {retreat: never, stacks: [{count: 1, design: {name: D, hull: small,"
    " weapons: [{type: laser, count: 1}]}}]}\n";

static ui_settings hurried_in(const ui_path *folder)
{
    ui_settings settings = kept_in(folder);
    ck_assert(settings_read_speed(&settings, "instant") && settings_read_seed(&settings, "4"));
    return settings;
}

static ui_settings loaded_from(const ui_path *folder)
{
    ui_app *app = at_menu(kept_in(folder));
    const ui_settings settings = app->settings;
    app_destroy(app);
    return settings;
}

static size_t count_in(const ui_path *folder, ui_replay_group group)
{
    const ui_dated_files listing = replay_store_list(folder->text, group);
    free(listing.items);
    return listing.count;
}

static ui_app *after_a_duel(ui_settings settings)
{
    settings.watch = true;
    ui_app *app = in_file(UI_FILE("duel.yaml"), settings);
    settle(app);
    return app;
}

START_TEST(what_the_player_changes_is_remembered_and_flags_are_not)
{
    const ui_path folder = make_folder();
    ui_app *app = in_file(UI_FILE("duel.yaml"), kept_in(&folder));
    click(app, "+");
    app->settings.width = 1500;
    app->settings.full_screen = true;
    app_destroy(app);

    ui_settings flagged = kept_in(&folder);
    ck_assert(settings_read_speed(&flagged, "8") && settings_read_size(&flagged, "1024x640"));
    app = in_file(UI_FILE("duel.yaml"), flagged);
    ck_assert(app->settings.speed == 8 && app->settings.width == 1024);
    ck_assert(!app->settings.full_screen);
    press_key(app, SDLK_m);
    app_destroy(app);

    const ui_settings settings = loaded_from(&folder);
    ck_assert(settings.speed == 2 && settings.width == 1500 && settings.height == LAYOUT_HEIGHT);
    ck_assert(settings.muted && settings.full_screen);
    remove_folder(&folder);
}
END_TEST

START_TEST(the_opponent_is_remembered)
{
    const ui_path folder = make_folder();
    ui_app *app = at_menu(kept_in(&folder));
    press_key(app, SDLK_o);
    app_destroy(app);
    ck_assert_int_eq(loaded_from(&folder).opponent, FRAY_PLAYER_COMMODORE);
    remove_folder(&folder);
}
END_TEST

START_TEST(settings_of_format_1_open)
{
    ui_settings settings = settings_defaults();
    settings.data_folder = TESTS_FOLDER "/format-1";
    ui_saved_settings saved = {0};
    saved_settings_load(&saved, &settings);
    ck_assert(settings.speed == 2 && settings.muted && settings.full_screen);
    ck_assert(settings.width == 1400 && settings.height == 900);
    ck_assert_int_eq(settings.opponent, FRAY_PLAYER_ADMIRAL);
    ck_assert(saved_settings_medals(&saved, "first-contact") &&
              saved_settings_medals(&saved, "siege"));
}
END_TEST

START_TEST(a_damaged_settings_file_gives_what_it_can)
{
    const ui_path folder = make_folder();
    write_text(path_join(folder.text, "settings.txt").text,
               "\xff\xfe{{\nspeed: -3\nsize: 9x99999999999999999999\nmuted: true\nformat");
    const ui_settings settings = loaded_from(&folder);
    ck_assert(settings.speed == 1 && settings.width == LAYOUT_WIDTH && settings.muted);
    remove_folder(&folder);
}
END_TEST

START_TEST(a_newer_settings_file_is_read_and_left_alone)
{
    const ui_path folder = make_folder();
    const ui_path file = path_join(folder.text, "settings.txt");
    const char *text = "format: 99\nspeed: 4\nhologram: true\n";
    write_text(file.text, text);
    ui_app *app = in_file(UI_FILE("duel.yaml"), kept_in(&folder));
    click(app, "+");
    ck_assert_double_eq(app->settings.speed, 8);
    app_destroy(app);
    ck_assert(file_holds(file.text, text));
    remove_folder(&folder);
}
END_TEST

START_TEST(a_folder_that_cannot_be_written_is_mentioned_once_and_stops_nothing)
{
    const ui_path folder = make_folder();
    const ui_path blocked = path_join(folder.text, "a-file");
    write_text(blocked.text, "in the way");
    ui_app *app = after_a_duel(hurried_in(&blocked));
    ck_assert_ptr_nonnull(strstr(app->notice.text, blocked.text));
    click(app, "Close");
    press_key(app, SDLK_m);
    ck_assert_str_eq(app->notice.title, "Your settings cannot be saved");
    click(app, "Close");
    press_key(app, SDLK_m);
    click(app, "Rematch");
    settle(app);
    click(app, "Save replay");
    ck_assert_str_eq(app->notice.title, "The replay cannot be saved");
    app_destroy(app);
    remove_folder(&folder);
}
END_TEST

START_TEST(old_battles_are_pruned_and_saved_ones_never)
{
    const ui_path folder = make_folder();
    ui_app *app = after_a_duel(hurried_in(&folder));
    click(app, "Save replay");
    click(app, "Close");
    click(app, "Watch again");
    click(app, "Resume");
    settle(app);
    ck_assert_uint_eq(count_in(&folder, REPLAYS_RECENT), 1);
    for (int battle = 0; battle < RECENT_REPLAYS + 1; battle++) {
        click(app, "Rematch");
        settle(app);
    }
    ck_assert_uint_eq(count_in(&folder, REPLAYS_RECENT), RECENT_REPLAYS);
    ck_assert_uint_eq(count_in(&folder, REPLAYS_SAVED), 1);
    app_destroy(app);
    remove_folder(&folder);
}
END_TEST

START_TEST(the_future_that_a_take_over_discards_is_recorded_first)
{
    const ui_path folder = make_folder();
    ui_app *app = in_file(UI_FILE("duel.yaml"), hurried_in(&folder));
    click(app, "End turn");
    click(app, "To the start");
    click(app, "Take over");
    click(app, "Both sides");
    ck_assert(orders_given(app) == 0 && count_in(&folder, REPLAYS_RECENT) == 1);
    app_destroy(app);
    remove_folder(&folder);
}
END_TEST

START_TEST(replays_are_saved_and_deleted_from_their_list_even_if_damaged)
{
    const ui_path folder = make_folder();
    ui_app *app = after_a_duel(hurried_in(&folder));
    write_text(path_join(replay_store_folder(folder.text, REPLAYS_RECENT).text, "z.fray").text,
               "{");
    click(app, "Menu");
    click(app, "Replays");
    settle(app);
    app_draw(app);
    click(app, "Watch");
    ck_assert_ptr_nonnull(strstr(app->notice.text, "z.fray"));
    click(app, "Close");
    click(app, "Delete");
    click(app, "Keep");
    press_key(app, SDLK_DELETE);
    ck_assert(has_control(app, "Keep"));
    press_key(app, SDLK_RETURN);
    ck_assert_uint_eq(count_in(&folder, REPLAYS_RECENT), 2);
    click(app, "Delete");
    click(app, "Delete");
    click(app, "Save");
    ck_assert(count_in(&folder, REPLAYS_RECENT) == 0 && !has_control(app, "Watch"));
    click(app, "Saved");
    press_key(app, SDLK_RETURN);
    ck_assert(battle_in(app)->match->stored);
    app_destroy(app);
    remove_folder(&folder);
}
END_TEST

START_TEST(another_engines_replay_can_be_watched_but_not_taken_over)
{
    const ui_path folder = make_folder();
    const ui_path path = path_join(folder.text, "old.fray");
    ui_app *app = after_a_duel(hurried_in(&folder));
    click(app, "Watch again");
    char *text = fray_replay_text(battle_in(app)->match->replay, NULL);
    char *digit = strstr(text, "\"engine\":") + strlen("\"engine\":");
    *digit = *digit == '9' ? '8' : '9';
    digit = strstr(text, "\"hash\":\"") + strlen("\"hash\":\"");
    *digit = *digit == '0' ? '1' : '0';
    write_text(path.text, text);
    fray_text_destroy(text);
    drop_file(app, path.text);
    click(app, "Timeline");
    point_at(app, place_of_square(app, shown_view(app)->stacks[0].at));
    app_draw(app);
    ck_assert_ptr_nonnull(strstr(take_over_refusal(&battle_in(app)->panels), "only be watched"));
    press_key(app, SDLK_o);
    click(app, "Resume");
    settle(app);
    app_draw(app);
    ck_assert(has_control(app, "Rematch"));
    app_destroy(app);
    remove_folder(&folder);
}
END_TEST

START_TEST(the_whole_log_is_saved_as_text)
{
    const ui_path folder = make_folder();
    ui_app *app = after_a_duel(hurried_in(&folder));
    click(app, "Watch again");
    click(app, "Whole log");
    click(app, "Save as text");
    ck_assert(file_holds(app->notice.text, "Duel\nAttacker against Defender, seed 4\n\nRound 1\n"));
    ck_assert(file_holds(app->notice.text, "Why: ") && file_holds(app->notice.text, " wins\n"));
    app_destroy(app);
    remove_folder(&folder);
}
END_TEST

START_TEST(only_a_players_own_win_is_remembered)
{
    const ui_path folder = make_folder();
    const char *id = fray_stock_scenario_id(FRAY_MODEL_TACTICAL, 0);
    fray_scenario *scenario = fray_scenario_parse(walkover, strlen(walkover), "test", NULL, NULL);
    for (int player_mode = PLAYERS_HUMANS; player_mode >= PLAYERS_AS_NAMED; player_mode--) {
        ui_app *app = at_menu(hurried_in(&folder));
        ck_assert(!saved_settings_medals(&app->saved_settings, id));
        launch_battle(
            app, scenario,
            (ui_battle_origin){.player_mode = (ui_player_mode)player_mode, .stock = fray_id_of(id)},
            TRANSITION_REPLACE);
        for (settle(app); battle_of(app->screen); settle(app))
            click_at(app, next_click(app));
        app->settings.speed = 1;
        click(app, "Next battle");
        ck_assert_str_eq(battle_in(app)->match->origin.stock.text,
                         fray_stock_scenario_id(FRAY_MODEL_TACTICAL, 1));
        app_destroy(app);
    }
    ui_app *app = at_menu(kept_in(&folder));
    ck_assert(saved_settings_medals(&app->saved_settings, id));
    app_destroy(app);
    fray_scenario_destroy(scenario);
    remove_folder(&folder);
}
END_TEST

START_TEST(the_menu_starts_two_player_and_quick_battles)
{
    ui_app *app = at_menu(settings_defaults());
    click(app, "Two players");
    ck_assert_int_eq(match_human_count(battle_in(app)->match), 2);
    click(app, "Menu");
    click(app, "Leave");
    const ui_screen *menu = app->screen;
    press_key_with(app, KMOD_LCTRL, SDLK_q);
    ck_assert_ptr_eq(app->screen, menu);
    click(app, "Quick battle");
    click(app, "Fight");
    ck_assert(battle_in(app)->match->origin.quick);
    ck_assert_int_eq(match_human_count(battle_in(app)->match), 1);
    app_destroy(app);
}
END_TEST

START_TEST(the_charts_agree_with_the_outcome)
{
    static ui_totals totals;
    ui_app *app = in_battle(walkover);
    ui_match *match = match_retain(battle_in(app)->match);
    const fray_view opening = *shown_view(app);
    click(app, "Auto");
    settle(app);
    app_draw(app);
    fray_outcome outcome;
    ck_assert_int_eq(fray_replay_outcome(match->replay, &outcome), FRAY_OK);
    totals_count(&totals, match->replay);
    ck_assert_int_eq(totals.rounds, outcome.rounds);
    ck_assert_double_eq(totals.strength[FRAY_ATTACKER][0],
                        50.0 * (double)opening.stacks[0].design->cost);
    ck_assert_double_eq(totals.strength[FRAY_DEFENDER][0], outcome.sides[FRAY_DEFENDER].cost_lost);
    ck_assert_double_eq(totals.strength[FRAY_DEFENDER][totals.rounds], 0);
    double damage = 0;
    for (int index = 0; index < totals.weapon_count; index++)
        damage +=
            totals.weapons[index].side == FRAY_ATTACKER ? totals.weapons[index].sum.damage : 0;
    ck_assert_double_eq(damage, opening.stacks[1].condition.max_hull);
    match_release(match);
    app_destroy(app);
}
END_TEST

void add_storage_cases(Suite *suite)
{
    ADD_CASE(suite, "storage", what_the_player_changes_is_remembered_and_flags_are_not,
             the_opponent_is_remembered, settings_of_format_1_open,
             a_damaged_settings_file_gives_what_it_can,
             a_newer_settings_file_is_read_and_left_alone,
             a_folder_that_cannot_be_written_is_mentioned_once_and_stops_nothing,
             old_battles_are_pruned_and_saved_ones_never,

             the_future_that_a_take_over_discards_is_recorded_first,
             replays_are_saved_and_deleted_from_their_list_even_if_damaged,
             another_engines_replay_can_be_watched_but_not_taken_over,
             the_whole_log_is_saved_as_text, only_a_players_own_win_is_remembered,
             the_menu_starts_two_player_and_quick_battles, the_charts_agree_with_the_outcome);
}
