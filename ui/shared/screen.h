/* The interface of a screen. A screen's own struct begins with a ui_screen. */
#ifndef UI_SHARED_SCREEN_H
#define UI_SHARED_SCREEN_H

#include "kit/widgets/dialog.h"

#include <starfray/files.h>

typedef struct ui_app ui_app;
typedef struct ui_screen ui_screen;

typedef enum ui_file_watch { WATCH_NOTHING, WATCH_UNCHANGED, WATCH_CHANGED } ui_file_watch;

/* What a screen gives back to the one that called it. See navigation_call. */
typedef struct ui_screen_result {
    /* The battle that was fought or watched last, finished or not; NULL if there was none. Retain
     * it to keep it after `resume` has returned. */
    struct ui_match *match;
    /* The design that a ui_design_request gave, or NULL if the player cancelled. Copy it to keep
     * it. `ships` is how many of it were in the shipyard's trial. */
    const fray_design *design;
    int32_t ships;
} ui_screen_result;

typedef struct ui_screen_type {
    /* Lays out and draws the page under the screen's overlays, and acts on any input. See gui.h. */
    void (*pass)(ui_screen *screen, ui_gui *gui);
    void (*destroy)(ui_screen *screen);
    const ui_shortcut *shortcuts;

    /* The rest may be NULL. */

    /* Called after each pass, once the overlays have run. */
    void (*end_pass)(ui_screen *screen);

    /* The first advances time, and the second tells whether more time would change the picture. */
    void (*update)(ui_screen *screen, double seconds);
    bool (*is_animating)(const ui_screen *screen);

    /* Polled twice a second while the window sleeps. WATCH_CHANGED causes a call of `update`. */
    ui_file_watch (*watch_files)(const ui_screen *screen);

    /* When the player goes back to a screen that is waiting, the `result` of the screen that is
     * left goes to its `resume`. */
    ui_screen_result (*result)(const ui_screen *screen);
    void (*resume)(ui_screen *screen, const ui_screen_result *result);

    /* Names the work that leaving would lose, as in "this battle", so that the app can ask first.
     * NULL if none would be lost. */
    const char *(*unsaved_work)(const ui_screen *screen, bool quitting);

    /* The player has chosen to lose that work, so its recovery copy must go too. */
    void (*discard_work)(ui_screen *screen);

    /* Offers a dropped file to an editor. If it returns false, the file opens on its own screen and
     * the editor waits. */
    bool (*take_file)(ui_screen *screen, fray_file *file, const char *path);
} ui_screen_type;

struct ui_screen {
    const ui_screen_type *type;
    ui_app *app;
    ui_overlays overlays;
    bool waiting; /* for the player to come back from a screen that it called */
};

#endif
