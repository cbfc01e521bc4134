#include "window/window.h"

#include "kit/draw/art.h"
#include "kit/draw/assets.h"
#include "kit/draw/repaint.h"
#include "platform/display_loss.h"
#include "platform/quit_signals.h"
#include "window/long_work.h"
#include "window/text_input.h"

#include <SDL.h>

/* The shortest frame, for a renderer that does not wait for the display. */
enum { FRAME_MILLISECONDS = 12 };

/* How often a battle moves on while nobody can see it. */
enum { UNSEEN_MILLISECONDS = 100 };

/* How often watched files and an open audio device are polled while the window sleeps. */
enum { WATCH_MILLISECONDS = 500 };

bool window_open(ui_window *window, const ui_app *app, int width, int height)
{
    const embedded_file *logo = asset_find("logo.svg");
    window->display = display_open(&(ui_display_request){
        .size = {width, height},
        .least_size = {WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT},
        .may_exceed_screen = window->may_exceed_screen,
        .full_screen = app->settings.full_screen,
        .may_be_unseen = app->settings.watch && app->settings.quit_after_battle,
        .icon = logo->bytes,
        .icon_size = logo->size});
    window->opened_at = SDL_GetTicks64();
    return window->display != NULL;
}

void window_close(ui_window *window)
{
    speaker_release(&window->speaker);
    display_close(window->display);
    window->display = NULL;
}

bool window_is_seen(const ui_window *window)
{
    return display_is_seen(window->display);
}

static void show_region(void *display, const ui_image *frame, ui_region region)
{
    display_update(display, frame->pixels,
                   (SDL_Rect){region.left, region.top, region.right - region.left,
                              region.bottom - region.top});
}

bool window_present(ui_window *window, ui_app *app)
{
    ui_display_size size;
    if (!display_fit(window->display, &size) ||
        !app_resize(app, size.width, size.height, size.density))
        return false;
    ui_canvas *canvas = app->gui.canvas;
    window->frame = canvas->frame.pixels;
    if (display_needs_whole_frame(window->display))
        repaint_stop_recording(canvas);
    art_limit_frame(canvas->art);
    repaint_record(canvas);
    app_draw(app);
    /* Again, as long work in the pass may have let the window change. */
    if (display_needs_whole_frame(window->display))
        repaint_stop_recording(canvas);
    repaint_finish(canvas, show_region, window->display);
    display_present(window->display);
    return true;
}

static void play_sounds(ui_window *window, ui_app *app)
{
    const uint64_t now = SDL_GetTicks64();
    const bool muted = app->settings.muted || !window_is_seen(window);
    speaker_update(&window->speaker, now);
    speaker_mute(&window->speaker, muted);
    speaker_set_volume(&window->speaker, app->settings.volume);
    for (int index = 0; index < app->sounds.count && !muted; index++)
        speaker_play(&window->speaker, app->sounds.items[index].sound, app->sounds.items[index].pan,
                     app->settings.speed, now);
    app->sounds.count = 0;
}

static void update_app(ui_window *window, ui_app *app)
{
    const uint64_t began = SDL_GetTicks64();
    long_work_watch(window);
    app_update(app, (double)(began - window->opened_at) / 1000);
    window->is_behind = SDL_GetTicks64() - began > FRAME_MILLISECONDS && app_is_animating(app);
}

static void handle(ui_window *window, ui_app *app, const SDL_Event *event)
{
    const ui_display_change change = display_handle(window->display, event);
    app->quitting |= change == DISPLAY_LOST;
    if (change == DISPLAY_FULL_SCREEN || change == DISPLAY_WINDOWED) {
        app->settings.full_screen = change == DISPLAY_FULL_SCREEN;
        return;
    }
    /* What an event starts must start now, and not when the window went to sleep. An update that
     * was slow is not repeated for each event that came meanwhile. */
    if (!window->is_behind)
        update_app(window, app);
    if (event->type == SDL_DROPFILE)
        path_use_slashes(event->drop.file);
    long_work_watch(window);
    app_handle(app, event);
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        SDL_free(event->drop.file);
}

static void sleep_until_needed(ui_window *window, const ui_app *app)
{
    /* Files are not watched while the window is unseen, as showing it sends an event. */
    const bool watches = window_is_seen(window) && app_watch_files(app) != WATCH_NOTHING;
    while (watches || window->speaker.device) {
        if (display_wait(WATCH_MILLISECONDS) || (watches && app_watch_files(app) == WATCH_CHANGED))
            return;
        speaker_update(&window->speaker, SDL_GetTicks64());
    }
    display_wait(WAIT_FOR_EVER);
}

static void wait_for_next_frame(ui_window *window, const ui_app *app, uint64_t began)
{
    const uint64_t spent = SDL_GetTicks64() - began;
    display_pause(window->display,
                  spent < FRAME_MILLISECONDS ? (uint32_t)(FRAME_MILLISECONDS - spent) : 0);
    if (window_is_seen(window) && art_is_behind(app->gui.canvas->art))
        return;
    if (!app_is_animating(app))
        sleep_until_needed(window, app);
    else if (!window_is_seen(window) && !window->is_behind)
        display_wait(UNSEEN_MILLISECONDS);
}

static bool goes_on(const ui_app *app)
{
    return !app->quitting && !quit_signal_received();
}

/* False if a frame cannot be shown. */
static bool run_frames(ui_window *window, ui_app *app)
{
    while (goes_on(app)) {
        const uint64_t began = SDL_GetTicks64();
        update_app(window, app);
        play_sounds(window, app);
        if (window_is_seen(window) && !window_present(window, app))
            return false;
        text_input_follow_focus(app);
        if (goes_on(app))
            wait_for_next_frame(window, app, began);
        SDL_Event event;
        while (goes_on(app) && SDL_PollEvent(&event))
            handle(window, app, &event);
    }
    return true;
}

/* Only a size that the player chose is one to open at next time: not a full-screen or maximised
 * one, nor one that a small display forced. */
static void remember_size(const ui_window *window, ui_settings *settings)
{
    SDL_Point size;
    if (!display_chosen_size(window->display, &size))
        return;
    settings->width = SDL_max(size.x, WINDOW_LEAST_WIDTH);
    settings->height = SDL_max(size.y, WINDOW_LEAST_HEIGHT);
}

typedef struct window_session {
    ui_window window;
    ui_app *app;
    bool failed;
    ui_string cause;
} window_session;

static void note_failure(window_session *session)
{
    session->failed = true;
    session->cause = string_format("%s", SDL_GetError());
}

/* No thread may send an event to an SDL that has quit, or has lost its display. */
static void stop_waking(window_session *session)
{
    long_work_release();
    jobs_set_timing(session->app->jobs, JOBS_AT_ONCE);
    quit_signals_release();
}

static void run_and_close(void *started)
{
    window_session *session = started;
    ui_window *window = &session->window;
    text_input_start();
    quit_signals_watch();
    jobs_set_timing(session->app->jobs, JOBS_IN_BACKGROUND);
    /* A frame comes before the first update, which may be long. */
    if (window_present(window, session->app) && run_frames(window, session->app))
        remember_size(window, &session->app->settings);
    else
        note_failure(session);
    stop_waking(session);
    window_close(window);
    SDL_Quit();
}

bool window_run(ui_app *app)
{
    window_session session = {.app = app};
    quit_signals_block();
    if (!window_open(&session.window, app, app->settings.width, app->settings.height)) {
        note_failure(&session);
        window_close(&session.window);
        SDL_Quit();
    } else if (!run_while_display_lasts(run_and_close, &session)) {
        stop_waking(&session);
        speaker_release(&session.window.speaker);
    }
    if (session.failed)
        SDL_SetError("%s", session.cause.text);
    return !session.failed;
}
