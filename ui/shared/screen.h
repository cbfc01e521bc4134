/* What the app asks of a screen. A screen's own struct begins with a ui_screen. */
#ifndef UI_SHARED_SCREEN_H
#define UI_SHARED_SCREEN_H

#include "kit/widgets/dialog.h"

typedef struct ui_app ui_app;
typedef struct ui_screen ui_screen;

typedef struct ui_screen_type {
    /* Lays out, draws and acts on the input, if there is one. See gui.h. */
    void (*pass)(ui_screen *screen, ui_gui *gui);

    /* Lets time go by, and tells whether more of it would change the picture. Both are NULL for a
     * screen that only input changes. */
    void (*update)(ui_screen *screen, double seconds);
    bool (*is_animating)(const ui_screen *screen);

    /* Asked twice a second while the window sleeps, if not NULL: whether `update` should run. */
    bool (*has_news)(const ui_screen *screen);

    void (*destroy)(ui_screen *screen);
    const ui_shortcut *shortcuts;

    /* The rest are for a screen on which the player makes something, and NULL for any other. The
     * app asks before unsaved work is left or the window is closed, and names it: "this battle". */
    const char *(*unsaved_work)(const ui_screen *screen);

    /* Offers a dropped file. If it is declined, the app opens it and keeps the screen. */
    bool (*take_file)(ui_screen *screen, const char *path);
} ui_screen_type;

struct ui_screen {
    const ui_screen_type *type;
    ui_app *app;
};

#endif
