/* The file browser, and the questions that keep unsaved work. */
#include "cases.h"
#include "custom_driver.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

static const char duel[] = "name: Duel\n"
                           "attacker: {stacks: [{design: Fighter, count: 7}]}\n"
                           "defender: {stacks: [{design: Fighter, count: 5}]}\n";

static const ui_browser *browser_in(const ui_app *app)
{
    return &custom_in(app)->editor.file_bar.browser;
}

static ui_app *with_unsaved_work(void)
{
    ui_app *app = in_custom_battle(duel);
    click(app, "attacker Count 1 +");
    return app;
}

static int32_t attackers_in(const char *path)
{
    fray_scenario *scenario = fray_scenario_load(path, NULL, NULL);
    ck_assert_ptr_nonnull(scenario);
    const int32_t count = scenario->tactical.fleets[FRAY_ATTACKER].stacks[0].count;
    fray_scenario_destroy(scenario);
    return count;
}

static void close_window(ui_app *app)
{
    app_handle(app, &(SDL_Event){.type = SDL_QUIT});
}

START_TEST(it_lists_the_data_folder_with_folders_first_and_no_other_kinds_of_file)
{
    ui_app *app = at_custom_battle();
    const char *const names[] = {"B.yaml", "a.json", "notes.txt", ".hidden.yaml", "zoo/c.yml"};
    ck_assert(folder_make("data/zoo", &(fray_error){0}));
    for (size_t index = 0; index < SDL_arraysize(names); index++)
        write_file(path_join("data", names[index]).text, duel);
    click(app, "Open");
    const ui_folder_listing *entries = &browser_in(app)->entries;
    ck_assert_int_eq(entries->count, 3);
    ck_assert_str_eq(entries->items[0].name, "zoo");
    ck_assert_str_eq(entries->items[1].name, "a.json");
    ck_assert_str_eq(entries->items[2].name, "B.yaml");

    click(app, "zoo");
    click(app, "c.yml");
    click(app, "c.yml");
    assert_same_as_file(app, "data/zoo/c.yml");
    app_destroy(app);
}
END_TEST

START_TEST(a_path_may_be_in_quotes_and_up_ends_at_the_root)
{
    ui_app *app = in_custom_battle(duel);
    write_file("house/mine.yaml", duel);
    click(app, "Open");
    type_text(app, "/");
    press_key(app, SDLK_RETURN);
    ck_assert_str_eq(browser_in(app)->folder.text, "/");
    ck_assert(!has_control(app, "Up"));
    type_text(app, string_format("\"%s\"", path_absolute("house/mine.yaml").text).text);
    press_key(app, SDLK_RETURN);
    ck_assert_str_eq(path_name(custom_in(app)->editor.document.path.text), "mine.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(up_home_and_typed_folders_lead_elsewhere)
{
    ui_app *app = in_custom_battle(duel);
    write_file("house/mine.yaml", duel);
    setenv("HOME", "house", 1);
    click(app, "Open");
    click(app, "Up");
    ck_assert(has_control(app, "house") && has_control(app, "data"));
    click(app, "Home");
    ck_assert(has_control(app, "mine.yaml"));
    click(app, "Starfray");
    ck_assert(has_control(app, "given.yaml"));
    type_text(app, "../house");
    press_key(app, SDLK_RETURN);
    press_key(app, SDLK_DOWN);
    press_key(app, SDLK_RETURN);
    ck_assert_str_eq(path_name(custom_in(app)->editor.document.path.text), "mine.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(a_bad_file_shows_its_line_and_cause_and_the_work_stays)
{
    ui_app *app = with_unsaved_work();
    write_file("data/bad.yaml", "name: Bad\nattacker: {stacks: [{design: Fihgter, count: 1}]}\n"
                                "defender: {}\n");
    browse_to(app, "Open", "bad.yaml");
    ASSERT_HOLDS(browser_in(app)->error_text, "bad.yaml, line 2: ");
    ASSERT_HOLDS(browser_in(app)->error_text, "Fihgter");
    app_draw(app);
    press_key(app, SDLK_ESCAPE);
    ck_assert(!browser_in(app)->stack);
    drop_file(app, "data/bad.yaml");
    ASSERT_HOLDS(app->notice.text, "bad.yaml:2:");
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].count, 8);
    app_destroy(app);
}
END_TEST

START_TEST(a_file_is_replaced_only_once_the_player_agrees)
{
    ui_app *app = with_unsaved_work();
    browse_to(app, "Save as", "given");
    click(app, "Keep");
    click(app, "Save");
    ck_assert(has_control(app, "Replace"));
    press_key(app, SDLK_RETURN);
    ck_assert_int_eq(attackers_in("data/given.yaml"), 7);
    click(app, "Save");
    click(app, "Replace");
    ck_assert_int_eq(attackers_in("data/given.yaml"), 8);
    ck_assert(!browser_in(app)->stack);
    app_destroy(app);
}
END_TEST

START_TEST(a_failed_save_says_why_and_can_be_tried_again)
{
    ui_app *app = with_unsaved_work();
    browse_to(app, "Save as", "nowhere/battle");
    ASSERT_HOLDS(browser_in(app)->error_text, "No such file or directory");

    /* A limit on the size of files stands in for a full disk. */
    struct rlimit usual;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    click(app, "given.yaml");
    click(app, "Save");
    const SDL_Point replace = place_of_control(app, "Replace");
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){16, usual.rlim_max});
    click_at(app, replace);
    setrlimit(RLIMIT_FSIZE, &usual);
    ASSERT_HOLDS(browser_in(app)->error_text, "File too large");
    ck_assert_int_eq(attackers_in("data/given.yaml"), 7);
    ck_assert(!document_is_saved(&custom_in(app)->editor.document));

    press_key_with(app, KMOD_CTRL, SDLK_a);
    type_text(app, "艦隊");
    click(app, "Save");
    ck_assert_int_eq(attackers_in("data/艦隊.yaml"), 8);
    app_destroy(app);
}
END_TEST

START_TEST(a_data_folder_that_cannot_be_used_is_reported)
{
    ui_app *app = at_custom_battle();
    write_file("in-the-way", "");
    app->settings.data_folder = "in-the-way/data";
    click(app, "Save");
    ASSERT_HOLDS(browser_in(app)->error_text, "in-the-way/data: cannot make the folder");
    type_text(app, "elsewhere");
    press_key(app, SDLK_RETURN);
    assert_same_as_file(app, "elsewhere.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(the_suggested_name_stays_in_the_folder)
{
    ui_app *app = at_custom_battle();
    add_ships(app, FRAY_ATTACKER, "Fighter");
    add_ships(app, FRAY_DEFENDER, "Fighter");
    type_into(app, "Battle name", "../Red/Blue");
    click(app, "Save");
    click(app, "Save");
    assert_same_as_file(app, "data/-Red-Blue.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(leaving_asks_only_when_work_would_be_lost)
{
    ui_app *app = with_unsaved_work();
    click(app, "Menu");
    click(app, "Keep editing");
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].count, 8);
    click(app, "Menu");
    click(app, "Discard");
    ck_assert(has_control(app, "Quick battle"));
    app_destroy(app);

    app = with_unsaved_work();
    click(app, "Undo");
    click(app, "Menu");
    ck_assert(has_control(app, "Quick battle"));
    app_destroy(app);
}
END_TEST

START_TEST(return_keeps_unsaved_work)
{
    ui_app *app = with_unsaved_work();
    const char *const ways_to_lose_it[] = {"Menu", "New"};
    for (size_t way = 0; way < SDL_arraysize(ways_to_lose_it); way++) {
        click(app, ways_to_lose_it[way]);
        ck_assert(has_control(app, "Discard"));
        press_key(app, SDLK_RETURN);
        ck_assert(!has_control(app, "Discard"));
        ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].count, 8);
    }
    close_window(app);
    press_key(app, SDLK_RETURN);
    ck_assert(!app->quitting);
    app_destroy(app);
}
END_TEST

START_TEST(closing_the_window_asks_even_from_the_battle)
{
    ui_app *app = with_unsaved_work();
    close_window(app);
    press_key(app, SDLK_ESCAPE);
    ck_assert(!app->quitting);
    click(app, "Fight");
    close_window(app);
    ck_assert(!app->quitting);
    click(app, "Discard");
    ck_assert(app->quitting);
    app_destroy(app);

    app = in_custom_battle(duel);
    close_window(app);
    ck_assert(app->quitting);
    app_destroy(app);
}
END_TEST

START_TEST(another_scenario_replaces_unsaved_work_only_once_the_player_agrees)
{
    ui_app *app = with_unsaved_work();
    click(app, "New");
    click(app, "Keep editing");
    drop_file(app, "data/given.yaml");
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].count, 8);
    click(app, "Discard");
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].count, 7);
    click(app, "New");
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stack_count, 0);
    app_destroy(app);
}
END_TEST

void add_browser_cases(Suite *suite)
{
    ADD_CASE(
        suite, "browser", it_lists_the_data_folder_with_folders_first_and_no_other_kinds_of_file,
        up_home_and_typed_folders_lead_elsewhere, a_path_may_be_in_quotes_and_up_ends_at_the_root,
        a_bad_file_shows_its_line_and_cause_and_the_work_stays,
        a_file_is_replaced_only_once_the_player_agrees,
        a_failed_save_says_why_and_can_be_tried_again,
        a_data_folder_that_cannot_be_used_is_reported, the_suggested_name_stays_in_the_folder,
        leaving_asks_only_when_work_would_be_lost, return_keeps_unsaved_work,
        closing_the_window_asks_even_from_the_battle,
        another_scenario_replaces_unsaved_work_only_once_the_player_agrees);
}
