#include "window/window.h"

#include "kit/draw/art.h"
#include "kit/draw/assets.h"
#include "kit/draw/pixels.h"
#include "kit/draw/repaint.h"
#include "platform/display_loss.h"
#include "platform/quit_signals.h"
#include "window/long_work.h"
#include "window/text_input.h"

#include <SDL.h>
#include <SDL_image.h>
#include <string.h>

/* The shortest frame, for a renderer that does not wait for the display. */
enum { FRAME_MILLISECONDS = 12 };

/* How often a battle moves on while nobody can see it. */
enum { UNSEEN_MILLISECONDS = 100 };

/* How often watched files and an open audio device are polled while the window sleeps. */
enum { WATCH_MILLISECONDS = 500 };

/* With no display, SDL quietly picks a driver whose windows nobody can see or close. */
static bool would_be_unseen(const ui_app *app)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool ends_alone = app->settings.watch && app->settings.quit_after_battle;
    return !ends_alone && !SDL_getenv("SDL_VIDEODRIVER") &&
           (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0);
}

/* Sets the desktop entry's icon. If it cannot be loaded, the window has none. */
static void set_icon(SDL_Window *handle)
{
    const embedded_file *logo = asset_find("logo.svg");
    SDL_Surface *icon = IMG_Load_RW(SDL_RWFromConstMem(logo->bytes, (int)logo->size), true);
    if (icon)
        SDL_SetWindowIcon(handle, icon);
    SDL_FreeSurface(icon);
}

/* Shrinks the window until it fits the display's free area, with its frame if the window manager
 * has said how large that is. A display that is smaller than the least size still gets all of it.
 */
static void fit_display(ui_window *window)
{
    SDL_Rect room = {0, 0, WINDOW_LARGEST_EDGE, WINDOW_LARGEST_EDGE};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window->handle), &room);
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_GetWindowBordersSize(window->handle, &top, &left, &bottom, &right);
    room = (SDL_Rect){room.x + left, room.y + top, room.w - left - right, room.h - top - bottom};
    SDL_SetWindowMinimumSize(window->handle, SDL_min(WINDOW_LEAST_WIDTH, room.w),
                             SDL_min(WINDOW_LEAST_HEIGHT, room.h));
    SDL_Point *size = &window->opening_size;
    if (size->x <= room.w && size->y <= room.h)
        return;
    *size = (SDL_Point){SDL_min(size->x, room.w), SDL_min(size->y, room.h)};
    SDL_SetWindowSize(window->handle, size->x, size->y);
    SDL_SetWindowPosition(window->handle, room.x + (room.w - size->x) / 2,
                          room.y + (room.h - size->y) / 2);
}

bool window_open(ui_window *window, const ui_app *app, int width, int height)
{
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    /* By its text, as SDL has the name only from 2.24. Sizes are then in points, as elsewhere. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    if (would_be_unseen(app)) {
        SDL_SetError("there is no display; --screenshot and starfray-sim need none");
        return false;
    }
    /* Hidden at first, since SDL may replace the window to suit its renderer. */
    window->handle =
        SDL_CreateWindow("Starfray", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (!window->handle)
        return false;
    window->opening_size = (SDL_Point){width, height};
    fit_display(window);
    window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!window->renderer)
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_SOFTWARE);
    if (!window->renderer)
        return false;
    SDL_RendererInfo info;
    window->is_software =
        SDL_GetRendererInfo(window->renderer, &info) == 0 && info.flags & SDL_RENDERER_SOFTWARE;
    set_icon(window->handle);
    if (app->settings.full_screen)
        SDL_SetWindowFullscreen(window->handle, SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowWindow(window->handle);
    /* A window has no frame to measure until it is shown. */
    SDL_PumpEvents();
    if (!app->settings.full_screen)
        fit_display(window);
    window->opened_at = SDL_GetTicks64();
    return true;
}

void window_close(ui_window *window)
{
    speaker_release(&window->speaker);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
}

/* Keeps the canvas and the texture at the window's size in pixels. */
static bool fit(ui_window *window, ui_app *app)
{
    int width = 0;
    int height = 0;
    int units = 0;
    if (SDL_GetRendererOutputSize(window->renderer, &width, &height) != 0)
        return false;
    SDL_GetWindowSize(window->handle, &units, NULL);
    width = SDL_max(width, 1);
    height = SDL_max(height, 1);
    const ui_image *frame = &app->gui.canvas->frame;
    if (!window->texture || width != frame->width || height != frame->height) {
        if (window->texture)
            SDL_DestroyTexture(window->texture);
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STREAMING, width, height);
        window->needs_whole_frame = true;
    }
    return window->texture && app_resize(app, width, height, (double)width / SDL_max(units, 1));
}

bool window_is_seen(const ui_window *window)
{
    return !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED));
}

/* The software renderer draws on the window's own surface. Writing to that directly saves copying
 * every pixel through a texture. NULL under any other renderer. */
static SDL_Surface *surface_for(const ui_window *window, const ui_image *frame)
{
    SDL_Surface *surface = window->is_software ? SDL_GetWindowSurface(window->handle) : NULL;
    const bool suits = surface && surface->w == frame->width && surface->h == frame->height &&
                       !SDL_MUSTLOCK(surface) && !surface->format->palette;
    return suits ? surface : NULL;
}

static void show_region(void *owner, const ui_image *frame, ui_region region)
{
    const ui_window *window = owner;
    SDL_Surface *surface = window->surface;
    const SDL_Rect rect = {region.left, region.top, region.right - region.left,
                           region.bottom - region.top};
    const uint32_t *pixels = image_row(frame, region.top) + region.left;
    const int pitch = frame->width * (int)sizeof *pixels;
    if (surface)
        SDL_ConvertPixels(rect.w, rect.h, SDL_PIXELFORMAT_RGB888, pixels, pitch,
                          surface->format->format,
                          (uint8_t *)surface->pixels + (ptrdiff_t)rect.y * surface->pitch +
                              (ptrdiff_t)rect.x * surface->format->BytesPerPixel,
                          surface->pitch);
    else
        SDL_UpdateTexture(window->texture, &rect, pixels, pitch);
}

bool window_present(ui_window *window, ui_app *app)
{
    if (!fit(window, app))
        return false;
    ui_canvas *canvas = app->gui.canvas;
    window->frame = &canvas->frame;
    if (window->needs_whole_frame)
        repaint_stop_recording(canvas);
    window->needs_whole_frame = false;
    art_limit_frame(canvas->art);
    repaint_record(canvas);
    app_draw(app);
    /* Only now, as long work in the pass may have let the window change. */
    SDL_Surface *surface = surface_for(window, &canvas->frame);
    if (surface != window->surface)
        repaint_stop_recording(canvas);
    window->surface = surface;
    repaint_finish(canvas, show_region, window);
    if (!surface)
        SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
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

/* Under Wayland, SDL reports a lost display as a quit that no closing of the window came before. */
static bool reports_lost_display(ui_window *window, const SDL_Event *event)
{
    window->close_asked |=
        event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE;
    if (event->type != SDL_QUIT)
        return false;
    const bool asked = window->close_asked;
    window->close_asked = false;
    return !asked && strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0;
}

static void handle(ui_window *window, ui_app *app, const SDL_Event *event)
{
    window->needs_whole_frame |= event->type == SDL_WINDOWEVENT ||
                                 event->type == SDL_RENDER_TARGETS_RESET ||
                                 event->type == SDL_RENDER_DEVICE_RESET;
    app->quitting |= reports_lost_display(window, event);
    if (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_F11 && !event->key.repeat) {
        const bool full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
        if (SDL_SetWindowFullscreen(window->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP) == 0)
            app->settings.full_screen = !full;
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
        if (SDL_WaitEventTimeout(NULL, WATCH_MILLISECONDS) ||
            (watches && app_watch_files(app) == WATCH_CHANGED))
            return;
        speaker_update(&window->speaker, SDL_GetTicks64());
    }
    SDL_WaitEvent(NULL);
}

static void wait_for_next_frame(ui_window *window, const ui_app *app, uint64_t began)
{
    const uint64_t spent = SDL_GetTicks64() - began;
    if (spent < FRAME_MILLISECONDS)
        SDL_Delay((uint32_t)(FRAME_MILLISECONDS - spent));
    if (window_is_seen(window) && art_is_behind(app->gui.canvas->art))
        return;
    if (!app_is_animating(app))
        sleep_until_needed(window, app);
    else if (!window_is_seen(window) && !window->is_behind)
        SDL_WaitEventTimeout(NULL, UNSEEN_MILLISECONDS);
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
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    if (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED) ||
        (size.x == window->opening_size.x && size.y == window->opening_size.y))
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
