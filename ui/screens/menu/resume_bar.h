/* The menu's row that leads back to an unfinished battle, and to unsaved work from an earlier run.
 */
#ifndef UI_SCREENS_MENU_RESUME_BAR_H
#define UI_SCREENS_MENU_RESUME_BAR_H

#include "shared/app_state.h"
#include "shared/unfinished_battle.h"

/* Start from zeroes. */
typedef struct ui_resume_bar {
    bool listed;
    size_t battle_count;
    ui_path battle_path; /* of the latest */
    ui_unfinished_battle battle;
    bool has_recovery[EDITOR_KIND_COUNT];
} ui_resume_bar;

/* Cuts its rows off the top of `room`. It has none if there is nothing to go back to. */
void resume_bar_show(ui_resume_bar *bar, ui_app *app, ui_gui *gui, ui_box *room);

#endif
