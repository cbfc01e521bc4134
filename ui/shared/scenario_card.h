/* A scenario as the menu shows it. */
#ifndef UI_SHARED_SCENARIO_CARD_H
#define UI_SHARED_SCENARIO_CARD_H

#include "kit/widgets/gui.h"

#include <starfray/files.h>
#include <starfray/view.h>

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

/* A side's stacks, with its colony. */
int card_stack_count(const ui_card *card, fray_side side);

/* The name, the goal, the description and the fleets. */
void card_show_details(ui_gui *gui, ui_box box, const ui_card *card);

/* Each side's emblem and name, at its own end of a row. */
void card_draw_names(ui_canvas *canvas, ui_box row, const ui_card *card);

/* The two fleets alone, under their names. */
void card_show_fleets(ui_gui *gui, ui_box box, const ui_card *card);

/* The flagships of the two sides face to face, each with two escorts. */
void card_draw_flagships(ui_canvas *canvas, ui_box box, const ui_card *card);

/* One side's half of that picture. */
void card_draw_flagship(ui_canvas *canvas, ui_box half, const ui_card *card, fray_side side);

#endif
