/* What follows when a battle ends or is left: storing its replay and the win, and the result
 * screen. */
#ifndef UI_SHARED_BATTLE_ENDING_H
#define UI_SHARED_BATTLE_ENDING_H

#include "shared/navigation.h"

/* Puts the battle as it stands among the recent replays, and where `--record` asks for it. */
void battle_record(ui_app *app, ui_match *match);

/* For a battle that is over: goes to its result, or quits if `--quit` asks for that. */
void battle_end(ui_app *app, ui_match *match);

#endif
