/* The ratings and costs of the edited fleets, and the edits that change more than one number. Each
 * edit commits what it does. */
#ifndef UI_SCREENS_CUSTOM_FLEET_EDITS_H
#define UI_SCREENS_CUSTOM_FLEET_EDITS_H

#include "shared/editor/scenario_editor.h"

#include <starfray/designer.h>

/* As of the document's last commit. A design that cannot be rated has no hull and costs nothing. */
typedef struct ui_fleet_costs {
    ui_scenario_editor *editor;
    fray_ratings ratings[FRAY_SIDE_COUNT][FRAY_MAX_FLEET_STACKS];
    fray_base_ratings base;
    int64_t costs[FRAY_SIDE_COUNT]; /* BC, bases included */
    int overfull_count;
    bool overfull_allowed; /* by the player, until another design is over-full */
    bool has_objective;
    int64_t objective_dropped_in; /* the revision in which it went with its stack */
} ui_fleet_costs;

/* Call it after each change to the scenario. */
void fleets_rate(ui_fleet_costs *fleets);

/* Commits a change to the stacks, with what that means for the objective. */
void fleets_commit(ui_fleet_costs *fleets);

/* Why the battle cannot be fought, or NULL. */
const char *fleets_refusal(const ui_fleet_costs *fleets);

/* Adds a stack to a fleet that has room, with the custom parts of the catalogue that its design
 * comes from. Where the scenario has its own version of one, that stays, and `clash` gets a
 * message. False, with nothing changed, if the design cannot then be rated. */
bool fleets_add_stack(ui_fleet_costs *fleets, fray_side side, const fray_design *design,
                      const fray_catalogue *source, fray_error *clash, fray_error *error);
void fleets_remove_stack(ui_fleet_costs *fleets, fray_side side, int32_t stack);

/* Brings the two sides' costs as close as whole ships allow. The cheaper fleet grows, and keeps its
 * proportions. False if they are as close already. */
bool fleets_equalise(ui_fleet_costs *fleets);

/* Replaces both fleets' ships, and the bases of a colony. */
bool fleets_randomise(ui_fleet_costs *fleets, fray_random_options options, fray_error *error);

/* Gives a fleet another's ships, with the race and tech that they are built for. It does not
 * commit. */
void fleet_take_ships(fray_tactical *tactical, fray_side side, const fray_fleet *from);

/* Exchanges the fleets with their players and the objective, and mirrors what has a given square.
 * The colony stays the defender's. It does not commit. */
void fleets_swap(fray_tactical *tactical);

/* Fills a stack's `max` banks for the fleet's race and tech, and rates it as it then fights. */
bool fleet_fit_stack(const fray_catalogue *catalogue, fray_fleet *fleet, int32_t stack,
                     fray_ratings *ratings, fray_error *error);

#endif
