/* The built programs, run as a user runs them. */
#include "cases.h"
#include "custom_driver.h"
#include "real_programs.h"

#include <SDL_image.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

START_TEST(a_watched_battle_prints_what_the_simulator_prints)
{
    leave_the_desktop("dummy");
    const char *const sources[] = {
        "first-contact", "fleet-action", QUOTED_FILE("arsenal.yaml"),
        QUOTED_FILE("arsenal.yaml") " --attacker admiral --defender admiral",
        QUOTED_FILE("duel.yaml") " --attacker cadet --defender admiral"};
    for (size_t index = 0; index < SDL_arraysize(sources); index++) {
        const ui_string battle =
            string_format("%s --seed %zu 2>/dev/null", sources[index], 40 + index);
        const ending watched =
            run(string_format(GAME "--watch --quit --speed instant %s", battle.text).text);
        const ending simulated = run(string_format(SIM "run --json %s", battle.text).text);
        ck_assert(watched.status == 0 && simulated.status == 0);
        ck_assert_ptr_nonnull(strstr(watched.output, "\"hash\""));
        ck_assert_msg(strcmp(watched.output, simulated.output) == 0, "%s differs", sources[index]);
    }
}
END_TEST

START_TEST(a_side_model_that_quits_prints_what_the_simulator_prints)
{
    leave_the_desktop("dummy");
    for (fray_model model = 0; model < FRAY_MODEL_COUNT; model++) {
        if (model == FRAY_MODEL_TACTICAL)
            continue;
        const char *id = fray_stock_scenario_id(model, 0);
        const ending watched =
            run(string_format(GAME "%s --seed 9 --quit --speed instant", id).text);
        const ending simulated = run(string_format(SIM "run --json %s --seed 9", id).text);
        ck_assert(watched.status == 0 && simulated.status == 0);
        ASSERT_HOLDS(watched.output, "\"hash\"");
        ck_assert_msg(strcmp(watched.output, simulated.output) == 0, "%s differs", id);
    }
}
END_TEST

START_TEST(a_side_model_refuses_the_flags_of_a_tactical_battle)
{
    leave_the_desktop("dummy");
    const char *const flags[] = {"--record", "--attacker", "--defender"};
    const char *id = fray_stock_scenario_id(FRAY_MODEL_ATTRITION, 0);
    for (size_t flag = 0; flag < SDL_arraysize(flags); flag++) {
        const ending ended =
            run(string_format(GAME "%s --quit %s captain 2>&1", id, flags[flag]).text);
        ck_assert_int_eq(ended.status, 2);
        ASSERT_HOLDS(ended.output, flags[flag]);
        ASSERT_HOLDS(ended.output, "attrition");
    }
}
END_TEST

static void design_and_save_a_ship(ui_app *app)
{
    click(app, "Shipyard");
    click(app, "Slot 6");
    type_into(app, "Name", "Ærø 7");
    pick(app, "Hull", "Medium");
    pick(app, "Bank 1", "Laser");
    click(app, "Max");
    browse_to(app, "Save", "mine");
    click(app, "Menu");
}

static void build_and_save_a_battle(ui_app *app)
{
    click(app, "Custom battle");
    click(app, "defender Add");
    click(app, "Fighter");
    type_into(app, "defender Count 1", "30");
    pick(app, "defender Retreat", "Never");
    click(app, "attacker Add");
    click(app, "Shipyard");
    click(app, "Ærø 7");
    type_into(app, "attacker Count 1", "8");
    pick(app, "attacker Player", "Captain");
    type_into(app, "Seed", "77");
    browse_to(app, "Save", "trial");
}

/* As the simulator's JSON gives it. */
static ui_string final_hash(const ui_match *match)
{
    fray_outcome outcome;
    ck_assert_int_eq(fray_replay_outcome(match->replay, &outcome), FRAY_OK);
    ck_assert_int_gt(outcome.rounds, 1);
    return string_format("%016" PRIx64, outcome.hash);
}

/* Clicks for any human. */
static ui_string fight_to_the_end(ui_app *app)
{
    click(app, "Fight");
    ui_match *match = match_retain(battle_in(app)->match);
    for (settle(app); battle_of(app->screen); settle(app))
        click_at(app, next_click(app));
    const ui_string hash = final_hash(match);
    match_release(match);
    click(app, "Back");
    return hash;
}

START_TEST(a_ship_goes_from_an_empty_slot_to_a_battle_that_the_simulator_repeats)
{
    ui_app *app = at_menu_in_scratch();
    design_and_save_a_ship(app);
    build_and_save_a_battle(app);
    const ui_string hash = fight_to_the_end(app);
    ASSERT_HOLDS(run(SIM "run --json data/trial.yaml").output, hash.text);

    write_file("data/by-hand.yaml",
               "seed: 77\ndesigns: [mine.yaml]\n"
               "attacker: {player: captain, stacks: [{design: Ærø 7, count: 8}]}\n"
               "defender: {retreat: never, stacks: [{design: Fighter, count: 30}]}\n");
    ASSERT_HOLDS(run(SIM "run --json data/by-hand.yaml").output, hash.text);

    app->settings.record = "played.fray";
    pick(app, "attacker Player", "Human");
    const ui_string played = fight_to_the_end(app);
    ASSERT_HOLDS(run(SIM "replay --json played.fray").output, played.text);
    app_destroy(app);
}
END_TEST

START_TEST(a_bad_file_is_reported_as_the_simulator_reports_it)
{
    leave_the_desktop("dummy");
    const ending game = run(GAME QUOTED_FILE("broken.yaml") " 2>&1");
    ck_assert_int_eq(game.status, 1);
    ck_assert_ptr_nonnull(strstr(game.output, "broken.yaml:3:"));
    ck_assert_str_eq(game.output, run(SIM "run " QUOTED_FILE("broken.yaml") " 2>&1").output);
}
END_TEST

START_TEST(bad_usage_exits_with_2_and_names_the_argument)
{
    static const char *const misuses[][2] = {
        {"--speed 9", "'9'"},
        {"--speed nan", "'nan'"},
        {"--seed -1", "'-1'"},
        {"--seed 9007199254740992", "--seed"},
        {"--size 800x600", "--size"},
        {"--size 1280", "--size"},
        {"--attacker cat", "captain"},
        {"--at 3", "--screenshot"},
        {"--open attic", "options or reference"},
        {"--open menu swarm", "cannot go with a file"},
        {"--wibble", "--wibble"},
        {"--seed", "needs a value"},
        {"one two", "'two'"},
        {"--record --quit", "--record needs a value"},
        {"--screenshot -", "the path of a file"},
        {"--record a --screenshot a", "the same file"},
    };
    leave_the_desktop("dummy");
    for (size_t index = 0; index < SDL_arraysize(misuses); index++) {
        const ending ended = run(string_format(GAME "%s 2>&1 >/dev/null", misuses[index][0]).text);
        ck_assert_msg(ended.status == 2 && strstr(ended.output, misuses[index][1]),
                      "%s gave %d: %s", misuses[index][0], ended.status, ended.output);
    }
}
END_TEST

START_TEST(a_screenshot_needs_no_display)
{
    leave_the_desktop("none-such");
    char path[] = "/tmp/starfray-screenshot-XXXXXX";
    close(mkstemp(path));
    const ending ended =
        run(string_format(GAME "--watch --size 1024x640 --at 3 --screenshot %s", path).text);
    SDL_Surface *picture = IMG_Load(path);
    unlink(path);
    ck_assert_int_eq(ended.status, 0);
    ck_assert(picture && picture->w == 1024 && picture->h == 640);
    SDL_FreeSurface(picture);
}
END_TEST

START_TEST(a_scripted_run_records_where_it_is_told_and_nowhere_else)
{
    leave_the_desktop("dummy");
    char home[] = "/tmp/starfray-home-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(home));
    setenv("XDG_DATA_HOME", home, 1);
    const ui_string path = string_format("%s/out.fray", home);
    const char *watch = GAME "--watch --speed instant --quit";
    const ending fought = run(string_format("%s --record %s", watch, path.text).text);
    const ending replayed = run(string_format("%s %s", watch, path.text).text);
    const ending refused =
        run(string_format("%s --record %s/none/out.fray 2>&1", watch, home).text);
    ck_assert_int_eq(unlink(path.text), 0);
    const ending pictured =
        run(string_format(GAME "--watch --at 3 --screenshot %s", path.text).text);
    ck_assert(fought.status == 0 && replayed.status == 0 && pictured.status == 0);
    ck_assert_str_eq(replayed.output, fought.output);
    ck_assert(refused.status == 1 && strstr(refused.output, "none/out.fray"));
    ck_assert(unlink(path.text) == 0 && rmdir(home) == 0);
}
END_TEST

START_TEST(no_output_replaces_an_input_or_a_file_of_another_kind)
{
    static const char *const refused[] = {
        "mine.yaml --screenshot mine.yaml",
        "mine.yaml --record mine.yaml",
        "swarm --screenshot mine.yaml",
        "swarm --screenshot b.fray",
        "swarm --record b.png",
        "b.fray --record b.fray",
    };
    leave_the_desktop("dummy");
    write_file("mine.yaml", fray_stock_scenario_text("swarm"));
    const char *write_both = GAME "mine.yaml --watch --screenshot b.png --record b.fray";
    ck_assert_int_eq(run(write_both).status, 0);
    const ending before = run("cksum *");
    for (size_t index = 0; index < SDL_arraysize(refused); index++) {
        const ending ended =
            run(string_format(GAME "%s --watch --quit --speed instant 2>&1", refused[index]).text);
        ck_assert_int_eq(ended.status, 1);
        ASSERT_HOLDS(ended.output, "will not be replaced");
    }
    ck_assert_str_eq(run("cksum *").output, before.output);
    ck_assert_int_eq(run(write_both).status, 0);
}
END_TEST

START_TEST(flags_may_follow_the_file_and_take_numbers_as_files_do)
{
    leave_the_desktop("dummy");
    const ending ended = run("POSIXLY_CORRECT=1 " GAME "swarm --watch --quit --speed instant "
                             "--seed 1e3 --size 1.1e3x1e3");
    ASSERT_HOLDS(ended.output, "\"seed\": 1000,");
}
END_TEST

/* A second copy of the game in this process says where to click. At instant speed the real one is
 * ready for each click as soon as it has read the one before, so nothing here waits on a clock. */
START_TEST(a_battle_is_fought_to_its_end_by_real_clicks_in_a_real_window)
{
    leave_the_desktop("x11");
    pid_t server = 0;
    FILE *display = start_display(&server);
    FILE *game = start(GAME QUOTED_FILE("duel.yaml") " --seed 7 --speed instant --quit");
    const long window = find_window();

    ui_app *twin = in_file(UI_FILE("duel.yaml"), (ui_settings){.has_seed = true,
                                                               .seed = 7,
                                                               .speed = SPEED_INSTANT,
                                                               .quit_after_battle = true});
    while (!twin->finished) {
        const SDL_Point place = next_click(twin);
        click_in_window(window, place);
        click_at(twin, place);
    }
    const ending played = finish(game);
    kill(server, SIGTERM);
    pclose(display);

    fray_outcome outcome;
    fray_replay_outcome(twin->finished->replay, &outcome);
    ck_assert_str_eq(outcome.sides[FRAY_ATTACKER].stacks[0].name, "Lancer");
    ck_assert_int_gt(outcome.sides[FRAY_DEFENDER].stacks[0].lost, 0);
    char *expected = fray_outcome_json(&outcome);
    ck_assert_int_eq(played.status, 0);
    ck_assert_msg(strncmp(played.output, expected, strlen(expected)) == 0, "%s", played.output);
    fray_text_destroy(expected);
    app_destroy(twin);
}
END_TEST

START_TEST(no_message_sends_control_codes_to_a_terminal)
{
    leave_the_desktop("dummy");
    static const char *const commands[] = {
        "printf '%s' '\"\\e[2J\": 1' | " GAME "- --quit 2>&1",
        GAME "--speed '\x1b[2J' 2>&1",
        GAME "--screenshot '/dev/null/\x1b[2J' 2>&1",
    };
    for (size_t index = 0; index < SDL_arraysize(commands); index++) {
        const ending ended = run(commands[index]);
        ck_assert_int_gt(ended.status, 0);
        ck_assert_msg(strstr(ended.output, "?[2J"), "%s", ended.output);
    }
}
END_TEST

START_TEST(a_failed_write_is_an_error)
{
    leave_the_desktop("dummy");
    ck_assert_int_eq(run(GAME "--help 2>&1 >/dev/full").status, 1);
    ck_assert_int_eq(run(GAME "--screenshot /dev/full 2>&1").status, 1);
}
END_TEST

void add_program_cases(Suite *suite)
{
    TCase *program =
        ADD_CASE(suite, "program", a_watched_battle_prints_what_the_simulator_prints,
                 a_side_model_that_quits_prints_what_the_simulator_prints,
                 a_side_model_refuses_the_flags_of_a_tactical_battle,
                 a_ship_goes_from_an_empty_slot_to_a_battle_that_the_simulator_repeats,
                 a_bad_file_is_reported_as_the_simulator_reports_it,
                 bad_usage_exits_with_2_and_names_the_argument, a_screenshot_needs_no_display,
                 no_message_sends_control_codes_to_a_terminal, a_failed_write_is_an_error,
                 a_scripted_run_records_where_it_is_told_and_nowhere_else,
                 no_output_replaces_an_input_or_a_file_of_another_kind,
                 flags_may_follow_the_file_and_take_numbers_as_files_do,
                 a_battle_is_fought_to_its_end_by_real_clicks_in_a_real_window);
    tcase_set_tags(program, "program");
}
