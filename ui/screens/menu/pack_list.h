/* The packs that the menu offers: those in the data folder, and the last that was opened by its
 * path. */
#ifndef UI_SCREENS_MENU_PACK_LIST_H
#define UI_SCREENS_MENU_PACK_LIST_H

#include "shared/app_state.h"

#include <starfray/pack.h>

enum { MOST_PACKS = 50 }; /* in the data folder */

typedef struct ui_listed_pack {
    ui_path folder;
    char name[FRAY_NAME_SIZE];
    char description[FRAY_DESCRIPTION_SIZE];
    size_t scenario_count;
    bool broken;
    ui_string fault; /* its error, or else its first warning; may be empty */
} ui_listed_pack;

typedef struct ui_pack_list {
    int count;
    int left_out;
    ui_listed_pack items[MOST_PACKS + 1];
} ui_pack_list;

/* Loads each pack, so that a broken one is listed with its error. */
void pack_list_read(ui_pack_list *list, const ui_app *app);

/* Its place in the list, or -1. */
int pack_list_find(const ui_pack_list *list, const char *folder);

#endif
