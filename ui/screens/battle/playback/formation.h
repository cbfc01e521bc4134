/* How many ships stand for a stack, and where each of them flies. Lengths are in the board's unit.
 */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_FORMATION_H
#define UI_SCREENS_BATTLE_PLAYBACK_FORMATION_H

#include "kit/draw/geometry.h"

#include <starfray/view.h>

enum { MOST_IN_FORMATION = 36 };

#define PLANET_RADIUS 0.72

typedef struct ui_ship_place {
    ui_vec at; /* from the middle of a stack that faces right */
    double size;
} ui_ship_place;

/* A wedge. Its leader comes first and is the largest, so that the design can be recognised. */
typedef struct ui_formation {
    int count;
    ui_ship_place places[MOST_IN_FORMATION];
} ui_formation;

/* Up to ten ships are all shown. Beyond that, more ships make a denser wedge. */
ui_formation formation_of(const fray_ratings *design, int32_t ships);

/* The length of one ship that flies alone, or the width of a colony's planet. */
double bulk_of(const fray_stack_view *stack);

#endif
