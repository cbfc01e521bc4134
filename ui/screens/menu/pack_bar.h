/* The menu's row of tabs that chooses a pack. */
#ifndef UI_SCREENS_MENU_PACK_BAR_H
#define UI_SCREENS_MENU_PACK_BAR_H

#include "kit/widgets/picker.h"
#include "screens/menu/pack_list.h"

typedef struct ui_pack_bar {
    ui_screen *screen;
    ui_pack_list packs;
    ui_picker picker; /* of all the packs, when their tabs do not fit */
} ui_pack_bar;

/* Cuts its rows off the top of `room`. It has none if there is no pack. */
void pack_bar_show(ui_pack_bar *bar, ui_gui *gui, ui_box *room);

#endif
