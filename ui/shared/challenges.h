/* What the screens share of challenges: their keys, the way to their screen, and their medals. */
#ifndef UI_SHARED_CHALLENGES_H
#define UI_SHARED_CHALLENGES_H

#include "shared/medals.h"

#include <starfray/challenge.h>

/* A challenge's score and fleet are kept under its key. A stock one's is its id. Any other's is a
 * hash of its content, so that it follows a file that is moved, and not one that is made easier. */
fray_id challenge_key(const fray_scenario *challenge);

/* The place of the stock challenge with that id or key, or -1. */
int32_t stock_challenge_index(const char *id);

/* No mod or pack changes a stock challenge. NULL on failure. */
fray_scenario *stock_challenge(int32_t index, fray_error *error);

/* Goes to the screen of a challenge, or of the stock one at `index`. */
bool challenge_try(ui_app *app, const fray_scenario *challenge, const char *key,
                   ui_transition transition, fray_error *error);
bool stock_challenge_try(ui_app *app, int32_t index, ui_transition transition, fray_error *error);

/* challenge_try with TRANSITION_REPLACE. A failure shows a notice. */
void challenge_go(ui_app *app, const fray_scenario *challenge, const char *key);

/* What a win earned in a try at a challenge, and the keeping of it. For medals.c. */
ui_award challenge_award(const ui_app *app, const ui_match *match);
bool challenge_keep_win(const ui_app *app, const ui_match *match, fray_error *error);

/* The best medal that a score has not yet earned, or gold. */
fray_medal next_medal(const fray_challenge *challenge, int64_t best);
ui_color color_of_medal(fray_medal medal);

/* In a square box. It is faint unless `held`, and FRAY_MEDAL_NONE is a faint bronze. */
void draw_challenge_medal(ui_canvas *canvas, ui_box box, fray_medal medal, bool held);

/* The three from the left of a row, each as wide as the row is high, with their tooltips. */
void challenge_medals_show(ui_gui *gui, ui_box row, const fray_challenge *challenge, int64_t best);

#endif
