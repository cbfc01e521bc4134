/* The places in a design that hold a part. */
#ifndef UI_SCREENS_SHIPYARD_PART_SLOTS_H
#define UI_SCREENS_SHIPYARD_PART_SLOTS_H

#include "kit/draw/color.h"
#include "kit/text/format.h"

#include <starfray/design.h>

typedef enum ui_part_slot {
    PART_SLOT_HULL,
    PART_SLOT_ARMOR,
    PART_SLOT_ENGINE,
    PART_SLOT_MANEUVER,
    PART_SLOT_COMPUTER, /* this and those below may be empty */
    PART_SLOT_SHIELD,
    PART_SLOT_ECM,
    PART_SLOT_WEAPON,
    PART_SLOT_SPECIAL = PART_SLOT_WEAPON + FRAY_MAX_WEAPONS,
    PART_SLOT_COUNT = PART_SLOT_SPECIAL + FRAY_MAX_SPECIALS,
} ui_part_slot;

bool part_slot_is_bank(ui_part_slot part_slot);
bool part_slot_holds(ui_part_slot part_slot, const fray_part *part);

/* "Armor", "Bank 2". */
ui_string part_slot_name(ui_part_slot part_slot);
const char *part_slot_icon(ui_part_slot part_slot);

/* The colour of the slot's share of the space bar. */
ui_color part_slot_color(ui_part_slot part_slot);

const fray_fitting *part_slot_fitting(const fray_ratings *ratings, ui_part_slot part_slot);

/* Puts in one part, or none, and rates the result. A slower engine takes the manoeuvre class down
 * with it. On failure `design` is left changed, and must be discarded. */
bool part_slot_fit(const fray_catalogue *catalogue, fray_design *design, ui_part_slot part_slot,
                   const fray_part *part, fray_ratings *ratings, fray_error *error);

#endif
