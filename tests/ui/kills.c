/* The real window is killed at random moments, and each restart must have all but the last click.
 * STARFRAY_TRIALS sets the number of kills in each test. */
#include "cases.h"
#include "custom_driver.h"
#include "real_programs.h"
#include "screens/shipyard/state.h"

#include <SDL_timer.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { QUICK_KILLS = 3, MOST_CLICKS = 3, LONGEST_DELAY_MICROSECONDS = 15000, MOST_POLLS = 12000 };

#define DATA_FOLDER "starfray"

/* A way to make progress in the window, one click at a time. */
typedef struct activity {
    /* The menu's button that leads to it. */
    const char *button;

    /* Where to click next, given a game in this process that has just been through that button. */
    SDL_Point (*next_place)(ui_app *app);

    /* How far the work in such a game has come. */
    int64_t (*progress)(const ui_app *app);
} activity;

/* A game in this process on a copy of the data folder, as a restart at this moment would find it.
 */
static ui_app *restart_on_copy(const activity *work)
{
    /* A temporary file may vanish during the copy, which is no fault. */
    run("rm -rf copy; cp -r " DATA_FOLDER " copy 2>/dev/null");
    ui_app *app =
        at_menu((ui_settings){.speed = SPEED_INSTANT, .has_speed = true, .data_folder = "copy"});
    click(app, work->button);
    ck_assert_msg(!app->notice.title, "%s", app->notice.text);
    return app;
}

static int64_t saved_progress(const activity *work)
{
    ui_app *app = restart_on_copy(work);
    const int64_t progress = work->progress(app);
    app_destroy(app);
    return progress;
}

static pid_t start_window(void)
{
    const pid_t game = fork();
    if (game == 0) {
        execl(STARFRAY_GAME, STARFRAY_GAME, "--speed", "instant", "--mute", NULL);
        _exit(EXIT_FAILURE);
    }
    return game;
}

/* Returns the progress that was saved before the click. */
static int64_t click_next(const activity *work, long window)
{
    ui_app *app = restart_on_copy(work);
    const int64_t before = work->progress(app);
    const SDL_Point place = work->next_place(app);
    app_destroy(app);
    click_in_window(window, place);
    return before;
}

static void click_and_await_save(const activity *work, long window)
{
    const int64_t before = click_next(work, window);
    for (int poll = 0; saved_progress(work) != before + 1; poll++) {
        ck_assert_msg(poll < MOST_POLLS, "a click was never saved");
        SDL_Delay(5);
    }
}

static void kill_and_restart(const activity *work, uint32_t seed)
{
    ui_app *menu = at_menu((ui_settings){.data_folder = DATA_FOLDER});
    const SDL_Point button = place_of_control(menu, work->button);
    app_destroy(menu);
    const pid_t game = start_window();
    const long window = find_window();
    click_in_window(window, button);
    for (int click = 0; click < 1 + (int)(scatter(seed, 0) * MOST_CLICKS); click++)
        click_and_await_save(work, window);
    const int64_t before = click_next(work, window);
    nanosleep(
        &(struct timespec){.tv_nsec = (long)(scatter(seed, 1) * LONGEST_DELAY_MICROSECONDS) * 1000},
        NULL);
    kill(game, SIGKILL);
    int status = 0;
    ck_assert(waitpid(game, &status, 0) == game && WIFSIGNALED(status) &&
              WTERMSIG(status) == SIGKILL);
    const int64_t after = saved_progress(work);
    ck_assert_msg(after == before || after == before + 1, "kill %u left %d of %d", seed, (int)after,
                  (int)before + 1);
}

static void survive_kills(const activity *work, ui_app *begun)
{
    app_destroy(begun);
    leave_the_desktop("x11");
    setenv("XDG_DATA_HOME", path_absolute(".").text, 1);
    pid_t server = 0;
    FILE *display = start_display(&server);
    for (int32_t trial = 0; trial < trials(QUICK_KILLS); trial++)
        kill_and_restart(work, (uint32_t)trial);
    kill(server, SIGTERM);
    pclose(display);
}

static ui_settings first_run(void)
{
    enter_scratch();
    return (ui_settings){.speed = SPEED_INSTANT, .has_speed = true, .data_folder = DATA_FOLDER};
}

static SDL_Point end_turn_button(ui_app *app)
{
    return place_of_control(app, "End turn");
}

static int64_t rounds_played(const ui_app *app)
{
    ck_assert_int_eq(battle_in(app)->match->players[FRAY_DEFENDER], FRAY_PLAYER_CADET);
    return shown_view(app)->round;
}

/* The cadet closes in and fires each round, and the hulls outlast it. */
START_TEST(a_killed_battle_loses_at_most_its_last_turn)
{
    const ui_settings settings = first_run();
    write_file("long.yaml", "rules: {max_rounds: 1000}\n"
                            "attacker: {player: human, stacks: [{count: 50, design: {name: Rock, "
                            "hull: huge}}]}\n"
                            "defender: {player: cadet, retreat: never, stacks: [{count: 2, design: "
                            "{name: Gnat, hull: huge, weapons: [laser]}}]}\n");
    ui_app *app = in_file("long.yaml", settings);
    click_at(app, end_turn_button(app));
    survive_kills(&(activity){"Continue", end_turn_button, rounds_played}, app);
}
END_TEST

static SDL_Point weapon_stepper(ui_app *app)
{
    return place_of_control(app, "Count 1 +");
}

static int64_t weapons_fitted(const ui_app *app)
{
    return library_selected_design(app->library)->weapons[0].count;
}

START_TEST(a_killed_shipyard_loses_at_most_its_last_edit)
{
    const ui_settings settings = first_run();
    write_file("navy.yaml", "designs: [{name: Pike, hull: huge, weapons: [laser]}]");
    ui_app *app = in_file("navy.yaml", settings);
    click_at(app, weapon_stepper(app));
    survive_kills(&(activity){"Designs", weapon_stepper, weapons_fitted}, app);
}
END_TEST

static SDL_Point ship_stepper(ui_app *app)
{
    return place_of_control(app, "attacker Count 1 +");
}

static int64_t ships_added(const ui_app *app)
{
    return fleet_in(app, FRAY_ATTACKER)->stacks[0].count;
}

START_TEST(a_killed_custom_battle_loses_at_most_its_last_edit)
{
    ui_app *app = at_menu(first_run());
    click(app, "Custom battle");
    add_ships(app, FRAY_ATTACKER, "Fighter");
    survive_kills(&(activity){"Custom fleets", ship_stepper, ships_added}, app);
}
END_TEST

void add_kill_cases(Suite *suite)
{
    TCase *kills = ADD_CASE(suite, "kills", a_killed_battle_loses_at_most_its_last_turn,
                            a_killed_shipyard_loses_at_most_its_last_edit,
                            a_killed_custom_battle_loses_at_most_its_last_edit);
    tcase_set_tags(kills, "program");
}
