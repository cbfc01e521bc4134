/* The menu's state, and its parts. */
#ifndef UI_SCREENS_MENU_STATE_H
#define UI_SCREENS_MENU_STATE_H

#include "screens/menu/card_list.h"
#include "screens/menu/pack_list.h"
#include "screens/menu/resume_bar.h"

enum { START_WIDTH = 340, DETAILS_HEIGHT = 226 };

typedef enum ui_menu_page {
    PAGE_SCENARIOS,
    PAGE_QUICK,
    PAGE_DAILY,
    PAGE_OWN,
    PAGE_PACKS,
    PAGE_SIDE_MODELS,
    PAGE_CHALLENGES,
    PAGE_COUNT
} ui_menu_page;

/* The fleets of the quick or the daily battle. */
typedef struct ui_drawn_battle {
    ui_job *job;             /* that is drawing them, or NULL */
    ui_listed_battle battle; /* has no scenario meanwhile, or after a failure */
    uint64_t draws;
} ui_drawn_battle;

typedef struct ui_menu {
    ui_screen screen;
    ui_menu_page page;
    ui_resume_bar resume_bar;
    fray_pack *pack; /* whose scenarios are listed; NULL for the stock ones */
    ui_card_list scenarios;
    ui_card_list own;
    ui_card_list challenges;
    ui_drawn_battle quick;
    ui_drawn_battle daily;
    ui_pack_list packs;
    int pack_cursor; /* 0 for no pack, and from 1 for those of `packs` */
    ui_scroll pack_scroll;
    int side_model_cursor;
} ui_menu;

/* menu.c */
void menu_turn_to(ui_menu *menu, ui_menu_page page);

/* The battle that the page offers, whose card may lack its scenario. NULL if there is none. */
ui_listed_battle *menu_battle(ui_menu *menu);

/* Cuts a page's heading off the top of `room`, and returns what is left of that row. */
ui_box menu_heading(ui_canvas *canvas, ui_box *room, const char *title);

/* Cuts a count of medals off the right of that row, and returns the box for the medal. */
ui_box menu_tally(ui_gui *gui, ui_box *row, int count, int total, const char *tip);

/* entries.c */
void entries_show(ui_menu *menu, ui_gui *gui, ui_box room);

/* scenario_pages.c */
void scenarios_page_show(ui_menu *menu, ui_gui *gui, ui_box room);
void own_page_show(ui_menu *menu, ui_gui *gui, ui_box room);
void own_page_enter(ui_menu *menu);

/* challenge_page.c */
void challenge_page_show(ui_menu *menu, ui_gui *gui, ui_box room);
void challenge_page_enter(ui_menu *menu);

/* tiles.c: returns whether the selected tile was clicked. */
bool tiles_show(ui_gui *gui, ui_box room, ui_card_list *list, const ui_app *app);

/* random_pages.c */
void quick_page_show(ui_menu *menu, ui_gui *gui, ui_box room);
void quick_page_enter(ui_menu *menu);
void daily_page_show(ui_menu *menu, ui_gui *gui, ui_box room);
void daily_page_enter(ui_menu *menu);
void drawn_battle_update(ui_drawn_battle *drawn);
void drawn_battle_release(ui_drawn_battle *drawn);

/* Today's best result in a word, or NULL before the first try. */
const char *daily_badge(const ui_app *app);

/* lineup.c: both fleets face to face, with each stack's weapons. */
void lineup_show(ui_gui *gui, ui_box room, const ui_card *card);

/* start_panel.c: draws the panel under a page with the controls that start menu_battle, and returns
 * the room beside them. */
ui_box start_panel_show(ui_menu *menu, ui_gui *gui, ui_box box);
void start_battle(ui_menu *menu, ui_player_mode player_mode);

/* pack_page.c */
void pack_page_show(ui_menu *menu, ui_gui *gui, ui_box room);
void pack_page_enter(ui_menu *menu);

/* side_models_page.c. The second takes their keys, which work on any page. */
void side_models_page_show(ui_menu *menu, ui_gui *gui, ui_box room);
void side_models_take_keys(ui_app *app, ui_gui *gui);

#endif
