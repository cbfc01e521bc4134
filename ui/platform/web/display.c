/* The page's canvas. SDL's own video is not used, as it cannot draw from a worker. */
#include "platform/display.h"

#include "platform/web/page.h"

#include <SDL.h>
#include <emscripten/threading.h>
#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <wasm_simd128.h>

enum { MOST_PARTS = 1024, LANES = 4 };

/* A hidden page is never refreshed. */
enum { LONGEST_REFRESH_MILLISECONDS = 100 };

struct ui_display {
    ui_display_size size;
    uint32_t *pixels; /* those of the parts, with room for a whole frame */
    size_t pixel_count;
    SDL_Rect parts[MOST_PARTS];
    int part_count;
    page_answer copied; /* until it is given, the pixels and the parts are the page's */
    bool needs_whole_frame;
    bool is_busy;
};

/* The page's thread writes these. */
static pthread_mutex_t size_lock = PTHREAD_MUTEX_INITIALIZER;
static ui_display_size page_size;
static atomic_bool is_seen;
static atomic_uint awaits_refresh;
static atomic_uint events_posted;

void game_resize(int width, int height, double density, bool seen)
{
    pthread_mutex_lock(&size_lock);
    page_size = (ui_display_size){SDL_max(width, 1), SDL_max(height, 1), density};
    pthread_mutex_unlock(&size_lock);
    is_seen = seen;
    display_post((SDL_Event){.window = {SDL_WINDOWEVENT, .event = seen ? SDL_WINDOWEVENT_EXPOSED
                                                                       : SDL_WINDOWEVENT_HIDDEN}});
}

void game_refresh(void)
{
    awaits_refresh = false;
    emscripten_futex_wake(&awaits_refresh, INT_MAX);
}

ui_display *display_open(const ui_display_request *request)
{
    (void)request;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_Init(SDL_INIT_EVENTS) != 0)
        return NULL;
    ui_display *display = calloc(1, sizeof *display);
    if (!display) {
        SDL_OutOfMemory();
        return NULL;
    }
    display->copied.given = true;
    page_open_display();
    return display;
}

void display_close(ui_display *display)
{
    if (!display)
        return;
    page_await(&display->copied);
    free(display->pixels);
    free(display);
}

bool display_fit(ui_display *display, ui_display_size *size)
{
    pthread_mutex_lock(&size_lock);
    *size = page_size;
    pthread_mutex_unlock(&size_lock);
    if (size->width != display->size.width || size->height != display->size.height) {
        page_await(&display->copied);
        free(display->pixels);
        display->pixels = malloc((size_t)size->width * (size_t)size->height * sizeof(uint32_t));
        display->needs_whole_frame = true;
    }
    display->size = *size;
    if (!display->pixels)
        SDL_OutOfMemory();
    return display->pixels != NULL;
}

bool display_needs_whole_frame(ui_display *display)
{
    const bool needs = display->needs_whole_frame;
    display->needs_whole_frame = false;
    return needs;
}

static void show_parts(ui_display *display)
{
    awaits_refresh = true;
    display->copied.given = false;
    page_post_frame(display->size.width, display->size.height, display->pixels,
                    display->pixel_count * sizeof *display->pixels, display->parts,
                    display->part_count, &display->copied);
    display->pixel_count = 0;
    display->part_count = 0;
}

/* A canvas has red and blue the other way round, and heeds alpha. */
static v128_t for_canvas(v128_t pixels)
{
    return wasm_i8x16_shuffle(pixels, pixels, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12,
                              15) |
           wasm_u32x4_splat(0xff000000U);
}

static void convert_row(uint32_t *to, const uint32_t *from, int count)
{
    int index = 0;
    for (; index + LANES <= count; index += LANES)
        wasm_v128_store(to + index, for_canvas(wasm_v128_load(from + index)));
    for (; index < count; index++)
        to[index] = wasm_u32x4_extract_lane(for_canvas(wasm_u32x4_splat(from[index])), 0);
}

/* Each part costs the page a call, so one that continues the last downwards is joined to it. */
static void add_part(ui_display *display, SDL_Rect part)
{
    SDL_Rect *last = &display->parts[SDL_max(display->part_count - 1, 0)];
    if (display->part_count > 0 && last->x == part.x && last->w == part.w &&
        last->y + last->h == part.y)
        last->h += part.h;
    else
        display->parts[display->part_count++] = part;
}

void display_update(ui_display *display, const uint32_t *frame, SDL_Rect part)
{
    if (display->part_count == MOST_PARTS)
        show_parts(display);
    page_await(&display->copied);
    add_part(display, part);
    for (int y = part.y; y < part.y + part.h; y++) {
        convert_row(display->pixels + display->pixel_count,
                    frame + (ptrdiff_t)y * display->size.width + part.x, part.w);
        display->pixel_count += (size_t)part.w;
    }
}

static void set_busy(ui_display *display, bool is_busy)
{
    if (is_busy != display->is_busy)
        page_show_busy(is_busy);
    display->is_busy = is_busy;
}

void display_present(ui_display *display)
{
    if (display->part_count > 0)
        show_parts(display);
    set_busy(display, false);
}

/* The page moves the bar itself. */
void display_show_busy(ui_display *display, const uint32_t *frame, uint64_t milliseconds_busy)
{
    (void)frame;
    (void)milliseconds_busy;
    set_busy(display, true);
}

bool display_is_seen(const ui_display *display)
{
    (void)display;
    return is_seen;
}

/* A browser may drop the canvas of a hidden page. The full screen is its own affair. */
ui_display_change display_handle(ui_display *display, const SDL_Event *event)
{
    display->needs_whole_frame |=
        event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_EXPOSED;
    return DISPLAY_UNCHANGED;
}

bool display_chosen_size(const ui_display *display, SDL_Point *size)
{
    (void)display;
    (void)size;
    return false;
}

void display_pause(ui_display *display, uint32_t milliseconds)
{
    if (milliseconds > 0)
        emscripten_thread_sleep(milliseconds);
    if (display_is_seen(display))
        emscripten_futex_wait(&awaits_refresh, true, LONGEST_REFRESH_MILLISECONDS);
}

/* SDL's own wait would look at the queue every millisecond. */
bool display_wait(int milliseconds)
{
    const unsigned posted = events_posted;
    if (!SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT))
        emscripten_futex_wait(&events_posted, posted,
                              milliseconds == WAIT_FOR_EVER ? HUGE_VAL : milliseconds);
    return SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

bool display_post(SDL_Event event)
{
    const bool queued = SDL_PushEvent(&event) == 1;
    events_posted++;
    emscripten_futex_wake(&events_posted, INT_MAX);
    return queued;
}
