#ifndef UI_SCREENS_BATTLE_BATTLE_H
#define UI_SCREENS_BATTLE_BATTLE_H

#include "shared/board/board.h"
#include "shared/navigation.h"

ui_screen_creator battle_create;

/* The screen as a battle (see state.h), or NULL if it is another. */
struct ui_battle *battle_of(ui_screen *screen);

/* Goes to just before a step other than the first, plays that, and pauses. */
void battle_show_order(struct ui_battle *battle, int32_t step);

/* Where the battle screen puts its board on a canvas. */
ui_grid battle_board(const ui_canvas *canvas);

#endif
