/* The names by which a search finds a design's parts. */
#ifndef UI_SHARED_PART_NAMES_H
#define UI_SHARED_PART_NAMES_H

#include "kit/text/format.h"

#include <starfray/design.h>

/* Of every part that is fitted, a line each, with the weapons and specials first. */
ui_string part_names_text(const fray_ratings *ratings);

#endif
