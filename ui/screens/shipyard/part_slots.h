/* The places in a design that hold a part. */
#ifndef UI_SCREENS_SHIPYARD_PART_SLOTS_H
#define UI_SCREENS_SHIPYARD_PART_SLOTS_H

#include "kit/draw/text.h"

#include <starfray/design.h>

typedef enum ui_bay {
    BAY_HULL,
    BAY_ARMOR,
    BAY_ENGINE,
    BAY_MANEUVER,
    BAY_COMPUTER, /* this and those below may be empty */
    BAY_SHIELD,
    BAY_ECM,
    BAY_WEAPON,
    BAY_SPECIAL = BAY_WEAPON + FRAY_MAX_WEAPONS,
    BAY_COUNT = BAY_SPECIAL + FRAY_MAX_SPECIALS,
} ui_bay;

bool bay_is_bank(ui_bay bay);
bool bay_holds(ui_bay bay, const fray_part *part);

/* "Armor", "Bank 2". */
ui_phrase bay_name(ui_bay bay);
const char *bay_icon(ui_bay bay);

/* Of its share of the space bar. */
ui_color bay_color(ui_bay bay);

const fray_fitting *bay_fitting(const fray_ratings *ratings, ui_bay bay);

/* Puts in one part, or none, and rates the result. A slower engine takes the manoeuvre class down
 * with it. On failure `design` is spoilt. */
bool bay_fit(const fray_catalogue *catalogue, fray_design *design, ui_bay bay,
             const fray_part *part, fray_ratings *ratings, fray_error *error);

#endif
