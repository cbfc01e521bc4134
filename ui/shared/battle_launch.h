/* Setting up tactical battles and going to their screen. A failure shows a notice. */
#ifndef UI_SHARED_BATTLE_LAUNCH_H
#define UI_SHARED_BATTLE_LAUNCH_H

#include "shared/navigation.h"
#include "shared/storage/settings.h"

/* Who would play a side, before the menu's choice of opponent is applied. */
fray_player player_of_side(const ui_settings *settings, const fray_scenario *scenario,
                           const ui_battle_origin *origin, int side);

/* A match with the players that the settings ask for. NULL on failure. */
ui_match *match_for_settings(const ui_settings *settings, const fray_scenario *scenario,
                             ui_battle_origin origin, uint64_t seed, fray_error *error);

bool launch_battle(ui_app *app, const fray_scenario *scenario, ui_battle_origin origin,
                   ui_transition transition);
void launch_unfinished_battle(ui_app *app, const char *replay_path);
void launch_rematch(ui_app *app, const ui_match *match);

/* The next battle is the next stock scenario, or more random fleets. */
bool has_next_battle(const ui_match *match);
void launch_next_battle(ui_app *app, const ui_match *match);

#endif
