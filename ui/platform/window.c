#include "platform/window.h"

#include "kit/draw/assets.h"

#include <SDL.h>
#include <SDL_image.h>
#include <string.h>

/* The shortest frame, for a renderer that does not wait for the display. */
enum { FRAME_MILLISECONDS = 12 };

/* How often the files that a screen watches are polled while the window sleeps. */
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

bool window_open(ui_window *window, const ui_app *app, int width, int height)
{
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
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
    window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!window->renderer)
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_SOFTWARE);
    if (!window->renderer)
        return false;
    set_icon(window->handle);
    SDL_SetWindowMinimumSize(window->handle, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT);
    if (app->settings.full_screen)
        SDL_SetWindowFullscreen(window->handle, SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowWindow(window->handle);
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
    }
    return window->texture && app_resize(app, width, height, (double)width / SDL_max(units, 1));
}

/* An input method lists its candidates beside this box. */
static void place_input_method(const ui_app *app)
{
    const double scale = app->gui.canvas->scale / app->density;
    const ui_box box = app->gui.focus.box;
    SDL_Rect place = {(int)(box.x * scale), (int)(box.y * scale), (int)(box.w * scale),
                      (int)(box.h * scale)};
    SDL_SetTextInputRect(&place);
}

bool window_present(ui_window *window, ui_app *app)
{
    if (!fit(window, app))
        return false;
    app_draw(app);
    if (gui_is_typing(&app->gui))
        place_input_method(app);
    const ui_image *frame = &app->gui.canvas->frame;
    SDL_UpdateTexture(window->texture, NULL, frame->pixels,
                      frame->width * (int)sizeof *frame->pixels);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
    return true;
}

static void play_sounds(ui_window *window, ui_app *app)
{
    speaker_mute(&window->speaker, app->settings.muted);
    for (int index = 0; index < app->sounds.count && !app->settings.muted; index++)
        speaker_play(&window->speaker, app->sounds.items[index].sound, app->sounds.items[index].pan,
                     app->settings.speed);
    app->sounds.count = 0;
}

static void update_app(const ui_window *window, ui_app *app)
{
    app_update(app, (double)(SDL_GetTicks64() - window->opened_at) / 1000);
}

static void handle(const ui_window *window, ui_app *app, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_F11 && !event->key.repeat) {
        const bool full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
        if (SDL_SetWindowFullscreen(window->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP) == 0)
            app->settings.full_screen = !full;
        return;
    }
    /* What an event starts must start now, and not when the window went to sleep. */
    update_app(window, app);
    app_handle(app, event);
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        SDL_free(event->drop.file);
}

static void sleep_until_needed(const ui_app *app)
{
    if (app_watch_files(app) == WATCH_NOTHING) {
        SDL_WaitEvent(NULL);
        return;
    }
    while (!SDL_WaitEventTimeout(NULL, WATCH_MILLISECONDS))
        if (app_watch_files(app) == WATCH_CHANGED)
            return;
}

static bool run(ui_window *window, ui_app *app)
{
    jobs_set_timing(app->jobs, JOBS_IN_BACKGROUND);
    while (!app->quitting) {
        const uint64_t began = SDL_GetTicks64();
        update_app(window, app);
        play_sounds(window, app);
        if (!window_present(window, app))
            return false;
        const uint64_t spent = SDL_GetTicks64() - began;
        if (spent < FRAME_MILLISECONDS)
            SDL_Delay((uint32_t)(FRAME_MILLISECONDS - spent));
        if (!app->quitting && !app_is_animating(app))
            sleep_until_needed(app);
        SDL_Event event;
        while (!app->quitting && SDL_PollEvent(&event))
            handle(window, app, &event);
    }
    return true;
}

/* A full-screen or maximised size is not one to open at next time. */
static void remember_size(const ui_window *window, ui_settings *settings)
{
    if (!(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)))
        SDL_GetWindowSize(window->handle, &settings->width, &settings->height);
}

bool window_run(ui_app *app)
{
    ui_window window = {0};
    const bool ran = window_open(&window, app, app->settings.width, app->settings.height) &&
                     fit(&window, app) && run(&window, app);
    const ui_string cause = string_format("%s", SDL_GetError());
    if (ran)
        remember_size(&window, &app->settings);
    /* No thread may send an event to an SDL that has quit. */
    jobs_set_timing(app->jobs, JOBS_AT_ONCE);
    window_close(&window);
    SDL_Quit();
    if (!ran)
        SDL_SetError("%s", cause.text);
    return ran;
}
