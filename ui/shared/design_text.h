/* Parts and designs, in a player's words. */
#ifndef UI_SHARED_DESIGN_TEXT_H
#define UI_SHARED_DESIGN_TEXT_H

#include "kit/draw/text.h"

#include <starfray/design.h>

/* What it does, in one line. */
ui_phrase words_for_part(const fray_part *part);

/* For a fired special that does no damage, what it does in a word. NULL for any other part. */
const char *word_for_effect(const fray_part *part);

/* "2 × Laser, 1 × Nuclear Bomb", or "Unarmed". */
ui_phrase words_for_weapons(const fray_ratings *ratings);

/* The same and then the specials, for a block of text. */
ui_phrase words_for_armament(const fray_ratings *ratings);

/* Hit points, shield and so on, in two lines. */
ui_phrase words_for_ratings(const fray_ratings *ratings);

const char *words_for_field(fray_field field);
const char *words_for_role(fray_role role);
const char *icon_of_role(fray_role role);

/* With a tenth where that matters: "0.4", "12.5", "1,250". */
ui_phrase phrase_figure(double figure);

/* The same in five characters at most: "12.5k". */
ui_phrase phrase_narrow(double figure);

#endif
