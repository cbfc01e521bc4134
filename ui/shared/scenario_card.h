/* A scenario as the menu shows it. */
#ifndef UI_SHARED_SCENARIO_CARD_H
#define UI_SHARED_SCENARIO_CARD_H

#include "kit/widgets/gui.h"

#include <starfray/files.h>
#include <starfray/view.h>

enum { CARD_LEAST_WIDTH = 380, CARD_HEIGHT = 224 };

typedef struct ui_card {
    fray_scenario *scenario; /* owned */
    fray_ratings designs[FRAY_SIDE_COUNT][FRAY_MAX_FLEET_STACKS];
    bool yours[FRAY_SIDE_COUNT];       /* marked as commanded by the player */
    fray_objective_progress objective; /* zeroed if there is none */
    int32_t marked;                    /* the objective's stack within its fleet, or -1 */
} ui_card;

/* Fills a card, which then owns the scenario. If that is NULL, `error` is left as it is. False on
 * failure. Either way, release the card. */
bool card_take(ui_card *card, fray_scenario *scenario, fray_error *error);
void card_release(ui_card *card);

/* Returns whether it was clicked. */
bool card_show(ui_gui *gui, ui_box box, const ui_card *card, int number, bool selected, bool won);

/* The two fleets alone, under their names. */
void card_show_fleets(ui_gui *gui, ui_box box, const ui_card *card);

/* The flagships of the two sides, face to face. */
void card_draw_flagships(ui_canvas *canvas, ui_box box, const ui_card *card);

#endif
