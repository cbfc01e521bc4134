/* Each weapon's damage for its space against the shipyard's enemy, for the table of weapons. */
#ifndef UI_SCREENS_SHIPYARD_WEAPON_RANKING_H
#define UI_SCREENS_SHIPYARD_WEAPON_RANKING_H

#include "kit/widgets/picker.h"

#include <starfray/weapon_yield.h>

/* A weapon that is shown so is rated for this much space. */
enum { RANKED_SPACE = 100 };

/* Start from zeroes. */
typedef struct ui_weapon_ranking {
    int count;
    /* Parts of the design's catalogue. One that cannot be rated is left out. */
    const fray_part *weapons[FRAY_MAX_PARTS];
    fray_weapon_yield yields[FRAY_MAX_PARTS];
} ui_weapon_ranking;

/* Rates every weapon of `catalogue` in the design that fights for `side` of a test battle. With no
 * battle there is no ranking. */
void weapon_ranking_make(ui_weapon_ranking *ranking, const fray_catalogue *catalogue,
                         const fray_scenario *battle, fray_side side);

/* 0 for a weapon that is not rated. */
double weapon_ranking_score(const ui_weapon_ranking *ranking, const fray_part *weapon);

/* Fills one cell of a weapon's row, and adds to its note what a shield shuts out. */
void weapon_ranking_describe(const ui_weapon_ranking *ranking, const fray_part *weapon, int column,
                             ui_row *row);

#endif
