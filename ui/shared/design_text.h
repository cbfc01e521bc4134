/* Descriptions of parts and designs for the player. */
#ifndef UI_SHARED_DESIGN_TEXT_H
#define UI_SHARED_DESIGN_TEXT_H

#include "kit/text/format.h"

#include <starfray/design.h>

/* What a part does, in one line. */
ui_string part_text(const fray_part *part);

/* "2 × Laser, 1 × Nuclear Bomb", or "Unarmed". */
ui_string weapons_text(const fray_ratings *ratings);

/* The weapons and then the specials, for a block of text. */
ui_string armament_text(const fray_ratings *ratings);

/* Hit points, shield and so on, in two lines. */
ui_string ratings_text(const fray_ratings *ratings);

const char *tech_field_name(fray_field field);
const char *role_name(fray_role role);
const char *icon_of_role(fray_role role);

#endif
