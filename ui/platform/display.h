/* Where frames are shown and events come from: a window on a desktop, or a browser's page. Either
 * way the events arrive in SDL's queue. */
#ifndef UI_PLATFORM_DISPLAY_H
#define UI_PLATFORM_DISPLAY_H

#include <SDL_events.h>
#include <stdbool.h>

enum { WAIT_FOR_EVER = -1 };

typedef struct ui_display ui_display;

/* A page has the browser's size, and takes nothing from this. */
typedef struct ui_display_request {
    SDL_Point size; /* in the window's own units, like the next */
    SDL_Point least_size;
    bool may_exceed_screen;
    bool full_screen;
    bool may_be_unseen; /* it opens even where there is no screen */
    const void *icon;   /* an SVG */
    size_t icon_size;
} ui_display_request;

typedef struct ui_display_size {
    int width; /* in pixels, like the next */
    int height;
    double density; /* pixels to a unit of the events */
} ui_display_size;

typedef enum ui_display_change {
    DISPLAY_UNCHANGED,
    DISPLAY_LOST,
    DISPLAY_FULL_SCREEN,
    DISPLAY_WINDOWED,
} ui_display_change;

/* One is open at a time. NULL or false on failure, with the cause in SDL_GetError. Close takes
 * NULL. */
ui_display *display_open(const ui_display_request *request);
void display_close(ui_display *display);

/* Makes ready for frames of the present size. A frame is rows of 0x..RRGGBB. */
bool display_fit(ui_display *display, ui_display_size *size);

/* True once after each thing that spoils the last frame, so that all of the next must be given. */
bool display_needs_whole_frame(ui_display *display);

/* Takes the parts of a frame that have changed, which must not overlap, and then shows them. */
void display_update(ui_display *display, const uint32_t *frame, SDL_Rect part);
void display_present(ui_display *display);

/* Shows a bar that sweeps along the top of the last frame, which may be NULL, until the next. */
void display_show_busy(ui_display *display, const uint32_t *frame, uint64_t milliseconds_busy);

/* False while it is hidden or minimised. */
bool display_is_seen(const ui_display *display);

/* Call it with each event. One that changes to or from the full screen is not for the game. */
ui_display_change display_handle(ui_display *display, const SDL_Event *event);

/* False unless the player has resized a window that is neither maximised nor full-screen. */
bool display_chosen_size(const ui_display *display, SDL_Point *size);

/* Waits that long, and until the screen is ready for another frame. */
void display_pause(ui_display *display, uint32_t milliseconds);

/* Sleeps until there is an event, which stays in the queue. False if the time ran out first. */
bool display_wait(int milliseconds);

/* Queues an event and wakes display_wait, from any thread. False if it was not queued. */
bool display_post(SDL_Event event);

#endif
