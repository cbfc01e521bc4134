/* What is kept of a tactical battle: its save while it goes on, and afterwards its replay and its
 * medal on the menu. A failure is told to the player. */
#ifndef UI_SHARED_BATTLE_SAVING_H
#define UI_SHARED_BATTLE_SAVING_H

#include "shared/navigation.h"
#include "shared/storage/replay_store.h"

/* Saves a battle with a person in it, if that is due. */
void battle_autosave(ui_app *app, ui_match *match);

/* Whether a person has done more than look at the battle. */
bool battle_was_begun(const ui_match *match);

/* Whether leaving now would lose a person's battle, because it cannot be saved. */
bool battle_would_be_lost(const ui_app *app, const ui_match *match);

/* Adds the battle as it stands to a group of the data folder, and tells the player nothing. */
bool battle_store(const ui_app *app, ui_match *match, ui_replay_group group, ui_path *path,
                  fray_error *error);

/* Puts the battle as it stands among the recent replays. */
void battle_record(ui_app *app, ui_match *match);

/* For a battle whose screen goes. One that a person has begun and not finished waits for Continue,
 * and any other goes among the recent replays. Either is written where `--record` asks. */
void battle_leave(ui_app *app, ui_match *match);

/* For a battle that is over: goes to its result, or quits if `--quit` asks for that. */
void battle_end(ui_app *app, ui_match *match);

#endif
