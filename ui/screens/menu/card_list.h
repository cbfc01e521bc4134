/* The battles that a page of the menu offers: the stock ones, a pack's, or the player's own. */
#ifndef UI_SCREENS_MENU_CARD_LIST_H
#define UI_SCREENS_MENU_CARD_LIST_H

#include "kit/widgets/scroll.h"
#include "shared/app_state.h"
#include "shared/scenario_card.h"

#include <starfray/pack.h>

enum { MOST_OWN_BATTLES = 60 };

typedef struct ui_listed_battle {
    ui_card card; /* has no scenario if the file cannot be read */
    ui_battle_origin origin;
    ui_path path;    /* of one of the player's own */
    ui_string fault; /* why that cannot be read */
    int64_t best;    /* of a challenge: the player's score, or 0 */
} ui_listed_battle;

/* Zeroed, it is empty. */
typedef struct ui_card_list {
    ui_listed_battle *items;
    int count;
    int left_out;
    int selected;
    bool reveals_selected;
    ui_scroll scroll;
} ui_card_list;

/* Takes the scenarios out of `pack`, or lists the stock ones if that is NULL. Either way, release
 * the list. */
bool card_list_read_scenarios(ui_card_list *list, const ui_app *app, fray_pack *pack,
                              fray_error *error);

/* Lists the tactical scenarios in the data folder, from the newest, but for its challenges. */
void card_list_read_own(ui_card_list *list, const ui_app *app);

/* Lists the stock challenges, and then those in the data folder. */
void card_list_read_challenges(ui_card_list *list, const ui_app *app);

void card_list_release(ui_card_list *list);

#endif
