/* The window and the system: its size, text input, sound, signals and the loss of the display. */
#include "window/window.h"
#include "cases.h"
#include "data_folder.h"
#include "real_programs.h"
#include "shared/storage/replay_store.h"
#include "window/long_work.h"
#include "window/text_input.h"

#include <SDL.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define HEAVIEST TESTS_FOLDER "/../tools/workloads/heaviest-volleys.yaml"

START_TEST(the_window_fits_the_display_and_takes_text_only_in_a_field)
{
    leave_the_desktop("dummy");
    ui_app *app = in_file("ground-arena", settings_defaults());
    ui_window window = {0};
    ck_assert(window_open(&window, app, 4000, 3000));
    SDL_Rect display;
    SDL_Point size;
    SDL_GetDisplayBounds(0, &display);
    SDL_Window *handle = SDL_GetWindowFromID(1);
    SDL_GetWindowSize(handle, &size.x, &size.y);
    ck_assert(size.x == display.w && size.y == display.h);
    ck_assert(window_is_seen(&window));
    SDL_HideWindow(handle);
    ck_assert(!window_is_seen(&window));

    text_input_start();
    ck_assert(!SDL_IsTextInputActive());
    click(app, "Seed");
    text_input_follow_focus(app);
    ck_assert(SDL_IsTextInputActive());
    press_key(app, SDLK_RETURN);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    text_input_follow_focus(app);
    ck_assert(!SDL_IsTextInputActive());
    window_close(&window);
    app_destroy(app);
    SDL_Quit();
}
END_TEST

static void play_until_closed(ui_speaker *speaker, uint64_t now, uint64_t step)
{
    speaker_play(speaker, SOUND_LASER, 0, 1, now);
    ck_assert_uint_ne(speaker->device, 0);
    for (; speaker->device; SDL_Delay(5))
        speaker_update(speaker, now += step);
}

/* In the second half the time stands still, so only the failed write can close the device. */
START_TEST(the_audio_device_is_closed_when_silent_or_lost_and_opened_again)
{
    ui_speaker speaker = {0};
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    play_until_closed(&speaker, 0, 1000);
    SDL_Quit();
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
    SDL_LogSetOutputFunction(NULL, NULL);
    play_until_closed(&speaker, 1000000, 0);
    play_until_closed(&speaker, 2000000, 0);
    speaker_release(&speaker);
    SDL_Quit();
}
END_TEST

static int volleys_in(const fray_replay *replay)
{
    int volleys = 0;
    for (int32_t step = 1; step < fray_replay_length(replay); step++)
        volleys += fray_replay_step(replay, step)->order.type == FRAY_ORDER_FIRE;
    return volleys;
}

START_TEST(an_update_plays_one_huge_volley_and_escape_or_a_quit_stops_it)
{
    leave_the_desktop("dummy");
    ui_app *app = in_file(HEAVIEST, (ui_settings){.watch = true, .speed = SPEED_INSTANT});
    const fray_replay *replay = battle_in(app)->match->replay;
    const int volleys = volleys_in(replay);
    app_update(app, app->now + 1);
    ck_assert_int_eq(volleys_in(replay), volleys + 1);

    ui_window window = {0};
    ck_assert(window_open(&window, app, LAYOUT_WIDTH, LAYOUT_HEIGHT) &&
              window_present(&window, app));
    SDL_Event stops[] = {{.type = SDL_QUIT},
                         {.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_ESCAPE}}};
    for (size_t index = 0; index < SDL_arraysize(stops); index++) {
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        SDL_PushEvent(&stops[index]);
        long_work_watch(&window);
        window.next_busy_frame = 0;
        app_update(app, app->now + 1);
        ck_assert_int_eq(volleys_in(replay), volleys + 1);
    }
    long_work_release();
    window_close(&window);
    app_destroy(app);
    SDL_Quit();
}
END_TEST

static pid_t start_game(const char *arguments, FILE **game)
{
    *game = start(string_format("echo $$; exec " GAME "%s", arguments).text);
    char line[32];
    ck_assert_ptr_nonnull(fgets(line, sizeof line, *game));
    return (pid_t)strtol(line, NULL, 10);
}

/* The battle would go on for minutes. Muting it shows that the window's loop is running, and that a
 * Russian keyboard has the shortcut. A watched battle is stored only by a proper close. */
START_TEST(a_signal_or_the_loss_of_the_display_closes_the_game_properly)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, 0};
    leave_the_desktop("x11");
    signal(SIGHUP, SIG_DFL);
    pid_t server = 0;
    FILE *display = start_display(&server);
    ck_assert_int_eq(run("xdotool key shift && setxkbmap ru").status, 0);
    for (size_t index = 0; index < SDL_arraysize(endings); index++) {
        const ui_path home = make_folder();
        const ui_path data = path_join(home.text, "starfray");
        const ui_path settings = path_join(data.text, "settings.txt");
        setenv("XDG_DATA_HOME", home.text, 1);
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        FILE *game = NULL;
        const pid_t process = start_game("'" HEAVIEST "' --watch --speed instant", &game);
        const long window = find_window();
        run(string_format("xdotool mousemove --window %ld 2 2 key 58", window).text);
        while (access(settings.text, F_OK) != 0)
            SDL_Delay(10);
        ck_assert(file_holds(settings.text, "muted: true"));
        kill(endings[index] ? process : server, endings[index] ? endings[index] : SIGTERM);
        ck_assert_int_eq(finish(game).status, 0);
        const ui_dated_files kept = replay_store_list(data.text, REPLAYS_RECENT);
        ck_assert_uint_eq(kept.count, 1);
        free(kept.items);
        remove_folder(&home);
    }
    pclose(display);
}
END_TEST

void add_window_cases(Suite *suite)
{
    TCase *window =
        ADD_CASE(suite, "window", the_window_fits_the_display_and_takes_text_only_in_a_field,
                 the_audio_device_is_closed_when_silent_or_lost_and_opened_again,
                 an_update_plays_one_huge_volley_and_escape_or_a_quit_stops_it,
                 a_signal_or_the_loss_of_the_display_closes_the_game_properly);
    tcase_set_tags(window, "program");
}
