/* Where a salvo can catch the acting stack, by geometry alone. It leaves out obstacles, so it is
 * far quicker than the captain's simulation of a flight. */
#ifndef AI_COMMODORE_SALVO_ESCAPE_H
#define AI_COMMODORE_SALVO_ESCAPE_H

#include "tactical/state.h"

/* The squares from which the salvo's target can keep ahead of it until it is spent. */
square_set find_escape(const fray_battle *battle, const salvo *flying);

#endif
