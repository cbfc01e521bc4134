#include "platform/display.h"

#include <SDL.h>
#include <SDL_image.h>
#include <string.h>

enum { SWEEP_MILLISECONDS = 1500 };

struct ui_display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Point frame_size; /* the texture's */
    SDL_Surface *surface; /* where frames go instead, or NULL */
    bool is_software;
    bool needs_whole_frame;
    SDL_Point opening_size;
    bool close_asked; /* by the window's own button, since the last SDL_QUIT */
};

/* With no display, SDL quietly picks a driver whose windows nobody can see or close. */
static bool would_be_unseen(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return !SDL_getenv("SDL_VIDEODRIVER") &&
           (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0);
}

/* If the icon cannot be loaded, the window has none. */
static void set_icon(SDL_Window *window, const ui_display_request *request)
{
    SDL_Surface *icon =
        IMG_Load_RW(SDL_RWFromConstMem(request->icon, (int)request->icon_size), true);
    if (icon)
        SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

/* Shrinks the window until it fits the screen's free area, with its frame if the window manager
 * has said how large that is. A screen that is smaller than the least size still gets all of it. */
static void fit_screen(ui_display *display, const ui_display_request *request)
{
    SDL_Rect room = {0, 0, SDL_MAX_SINT16, SDL_MAX_SINT16};
    if (!request->may_exceed_screen)
        SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(display->window), &room);
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_GetWindowBordersSize(display->window, &top, &left, &bottom, &right);
    room = (SDL_Rect){room.x + left, room.y + top, room.w - left - right, room.h - top - bottom};
    SDL_SetWindowMinimumSize(display->window, SDL_min(request->least_size.x, room.w),
                             SDL_min(request->least_size.y, room.h));
    SDL_Point *size = &display->opening_size;
    if (size->x <= room.w && size->y <= room.h)
        return;
    *size = (SDL_Point){SDL_min(size->x, room.w), SDL_min(size->y, room.h)};
    SDL_SetWindowSize(display->window, size->x, size->y);
    SDL_SetWindowPosition(display->window, room.x + (room.w - size->x) / 2,
                          room.y + (room.h - size->y) / 2);
}

static bool open_window(ui_display *display, const ui_display_request *request)
{
    /* Hidden at first, since SDL may replace the window to suit its renderer. */
    SDL_Window *window = display->window = SDL_CreateWindow(
        "Starfray", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, request->size.x,
        request->size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (!window)
        return false;
    display->opening_size = request->size;
    fit_screen(display, request);
    display->renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!display->renderer)
        display->renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    if (!display->renderer)
        return false;
    SDL_RendererInfo info;
    display->is_software =
        SDL_GetRendererInfo(display->renderer, &info) == 0 && info.flags & SDL_RENDERER_SOFTWARE;
    set_icon(window, request);
    if (request->full_screen)
        SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowWindow(window);
    /* A window has no frame to measure until it is shown. */
    SDL_PumpEvents();
    if (!request->full_screen)
        fit_screen(display, request);
    return true;
}

ui_display *display_open(const ui_display_request *request)
{
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    /* By its text, as SDL has the name only from 2.24. Sizes are then in points, as elsewhere. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return NULL;
    if (!request->may_be_unseen && would_be_unseen()) {
        SDL_SetError("there is no display; --screenshot and starfray-sim need none");
        return NULL;
    }
    /* Not allocated, as a display that is lost cannot be closed. */
    static ui_display only;
    ui_display *display = &only;
    *display = (ui_display){0};
    if (open_window(display, request))
        return display;
    display_close(display);
    return NULL;
}

void display_close(ui_display *display)
{
    if (display && display->renderer)
        SDL_DestroyRenderer(display->renderer);
    if (display && display->window)
        SDL_DestroyWindow(display->window);
}

bool display_fit(ui_display *display, ui_display_size *size)
{
    int width = 0;
    int height = 0;
    int units = 0;
    if (SDL_GetRendererOutputSize(display->renderer, &width, &height) != 0)
        return false;
    SDL_GetWindowSize(display->window, &units, NULL);
    width = SDL_max(width, 1);
    height = SDL_max(height, 1);
    if (!display->texture || width != display->frame_size.x || height != display->frame_size.y) {
        if (display->texture)
            SDL_DestroyTexture(display->texture);
        display->texture = SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, width, height);
        display->frame_size = (SDL_Point){width, height};
        display->needs_whole_frame = true;
    }
    *size = (ui_display_size){width, height, (double)width / SDL_max(units, 1)};
    return display->texture != NULL;
}

/* The software renderer draws on the window's own surface. Writing to that directly saves copying
 * every pixel through a texture. NULL under any other renderer. */
static SDL_Surface *direct_surface(const ui_display *display)
{
    SDL_Surface *surface = display->is_software ? SDL_GetWindowSurface(display->window) : NULL;
    const bool suits = surface && surface->w == display->frame_size.x &&
                       surface->h == display->frame_size.y && !SDL_MUSTLOCK(surface) &&
                       !surface->format->palette;
    return suits ? surface : NULL;
}

bool display_needs_whole_frame(ui_display *display)
{
    SDL_Surface *surface = direct_surface(display);
    const bool needs = display->needs_whole_frame || surface != display->surface;
    display->surface = surface;
    display->needs_whole_frame = false;
    return needs;
}

static int frame_pitch(const ui_display *display)
{
    return display->frame_size.x * (int)sizeof(uint32_t);
}

void display_update(ui_display *display, const uint32_t *frame, SDL_Rect part)
{
    SDL_Surface *surface = display->surface;
    const uint32_t *pixels = frame + (ptrdiff_t)part.y * display->frame_size.x + part.x;
    if (surface)
        SDL_ConvertPixels(part.w, part.h, SDL_PIXELFORMAT_RGB888, pixels, frame_pitch(display),
                          surface->format->format,
                          (uint8_t *)surface->pixels + (ptrdiff_t)part.y * surface->pitch +
                              (ptrdiff_t)part.x * surface->format->BytesPerPixel,
                          surface->pitch);
    else
        SDL_UpdateTexture(display->texture, &part, pixels, frame_pitch(display));
}

void display_present(ui_display *display)
{
    if (!display->surface)
        SDL_RenderCopy(display->renderer, display->texture, NULL, NULL);
    SDL_RenderPresent(display->renderer);
}

void display_show_busy(ui_display *display, const uint32_t *frame, uint64_t milliseconds_busy)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(display->renderer, &width, &height);
    const int length = width / 5;
    const int along =
        (int)(milliseconds_busy % SWEEP_MILLISECONDS) * (width + length) / SWEEP_MILLISECONDS;
    if (frame)
        SDL_UpdateTexture(display->texture, NULL, frame, frame_pitch(display));
    SDL_RenderCopy(display->renderer, display->texture, NULL, NULL);
    SDL_SetRenderDrawColor(display->renderer, 255, 255, 255, SDL_ALPHA_OPAQUE);
    SDL_RenderFillRect(display->renderer, &(SDL_Rect){along - length, 0, length, height / 160 + 1});
    SDL_RenderPresent(display->renderer);
    display->needs_whole_frame = true;
}

bool display_is_seen(const ui_display *display)
{
    return !(SDL_GetWindowFlags(display->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED));
}

/* Under Wayland, SDL reports a lost display as a quit that no closing of the window came before. */
static bool reports_loss(ui_display *display, const SDL_Event *event)
{
    display->close_asked |=
        event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE;
    if (event->type != SDL_QUIT)
        return false;
    const bool asked = display->close_asked;
    display->close_asked = false;
    return !asked && strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0;
}

static ui_display_change toggle_full_screen(SDL_Window *window)
{
    const bool was_full = SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
    const bool changed =
        SDL_SetWindowFullscreen(window, was_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP) == 0;
    return was_full != changed ? DISPLAY_FULL_SCREEN : DISPLAY_WINDOWED;
}

ui_display_change display_handle(ui_display *display, const SDL_Event *event)
{
    display->needs_whole_frame |= event->type == SDL_WINDOWEVENT ||
                                  event->type == SDL_RENDER_TARGETS_RESET ||
                                  event->type == SDL_RENDER_DEVICE_RESET;
    if (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_F11 && !event->key.repeat)
        return toggle_full_screen(display->window);
    return reports_loss(display, event) ? DISPLAY_LOST : DISPLAY_UNCHANGED;
}

bool display_chosen_size(const ui_display *display, SDL_Point *size)
{
    SDL_GetWindowSize(display->window, &size->x, &size->y);
    return !(SDL_GetWindowFlags(display->window) &
             (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) &&
           (size->x != display->opening_size.x || size->y != display->opening_size.y);
}

/* Presenting has already waited for the screen, if the renderer can. */
void display_pause(ui_display *display, uint32_t milliseconds)
{
    (void)display;
    if (milliseconds > 0)
        SDL_Delay(milliseconds);
}

bool display_wait(int milliseconds)
{
    return SDL_WaitEventTimeout(NULL, milliseconds) != 0;
}

bool display_post(SDL_Event event)
{
    return SDL_PushEvent(&event) == 1;
}
