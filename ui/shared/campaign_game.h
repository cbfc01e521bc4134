/* The run of a campaign that the window has open. It is saved after every change, and its folder is
 * locked meanwhile, so that no other window can spoil it. */
#ifndef UI_SHARED_CAMPAIGN_GAME_H
#define UI_SHARED_CAMPAIGN_GAME_H

#include "shared/navigation.h"

#include <starfray/campaign.h>

/* Start from zeroes. Only campaign_game.c looks inside. */
typedef struct ui_campaign_game {
    fray_run *run;
    ui_locked_folder folder;
    bool owns_file; /* the file of the run under way is this run's, and not an earlier one's */
    bool has_ended;
    bool save_failing;
} ui_campaign_game;

/* NULL while none is open. */
const fray_run *campaign_game_run(const ui_app *app);

/* Applies an action and saves the run. False if it is refused, and `error` is then a reason for the
 * player. A failed save is no refusal: it shows a notice. */
bool campaign_game_act(ui_app *app, const fray_action *action, fray_error *error);

/* These three replace the present screen. The first goes to what the run's phase calls for: the
 * map, the battle under way, or the end. The others go to the battle, whose result leads on through
 * the first. In the last, the commodore fights it at once. */
void campaign_game_show(ui_app *app);
void campaign_game_fight(ui_app *app);
void campaign_game_auto_fight(ui_app *app);

/* Opens a new run, in place of any saved one: a run under way is given up, and a file that cannot
 * be read gets another name. It changes no screen. */
bool campaign_game_start(ui_app *app, const fray_campaign *campaign,
                         const fray_run_options *options, fray_error *error);

/* Whether a run is under way, open or saved. This reads no file. */
bool campaign_game_is_under_way(const ui_app *app);

/* Opens the saved run, unless one is open. */
bool campaign_game_open(ui_app *app, fray_error *error);

/* campaign_game_open and campaign_game_show. A failure shows a notice. */
void campaign_game_continue(ui_app *app);

/* Ends the open run, which becomes the last run. */
bool campaign_game_give_up(ui_app *app, fray_error *error);

/* Whether the open run has ended, also by being given up. */
bool campaign_game_has_ended(const ui_app *app);

/* The run that ended last. It can be opened, to see its story, while no other run is. */
bool campaign_game_has_last_run(const ui_app *app);
bool campaign_game_open_last_run(ui_app *app, fray_error *error);

/* For the battle screen: hands the orders of a match to the run, if it is the battle under way. */
void campaign_game_record(ui_app *app, ui_match *match);

/* Whether quitting would lose some of a run, because it cannot be saved. */
bool campaign_game_would_be_lost(const ui_app *app);

/* Closes the run, so that another window may have it. One that would be lost stays open, unless the
 * app is closing. No screen that shows it may be drawn afterwards. */
void campaign_game_close(ui_app *app);

#endif
