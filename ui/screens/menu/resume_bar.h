/* The menu's ways back to a campaign or an unfinished battle, and to unsaved work. */
#ifndef UI_SCREENS_MENU_RESUME_BAR_H
#define UI_SCREENS_MENU_RESUME_BAR_H

#include "shared/app_state.h"
#include "shared/unfinished_battle.h"

enum { CONTINUE_HEIGHT = 64 };

/* Start from zeroes. */
typedef struct ui_resume_bar {
    bool listed;
    size_t battle_count;
    ui_path battle_path; /* of the latest */
    ui_unfinished_battle battle;
    bool continues_campaign; /* it was played more lately than any of those battles */
    bool has_recovery[EDITOR_KIND_COUNT];
} ui_resume_bar;

/* Closes any campaign, and looks in the data folder, once. It must wait for the menu's first pass,
 * as the screen before the menu has its folder locked until then. */
void resume_bar_list(ui_resume_bar *bar, ui_app *app);

/* For a bar that has a campaign or a battle. */
void resume_bar_show_continue(const ui_resume_bar *bar, ui_app *app, ui_gui *gui, ui_box box);

/* Cuts a row off the top of `room`, if there is unsaved work. */
void resume_bar_show_recoveries(const ui_resume_bar *bar, ui_app *app, ui_gui *gui, ui_box *room);

#endif
