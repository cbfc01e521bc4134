/* A reference implementation of the ground rules as the manual words them, with no thought of
 * speed. It shares only the dice with the engine. */
#ifndef TESTS_GROUND_REFERENCE_RULES_H
#define TESTS_GROUND_REFERENCE_RULES_H

#include "core/dice.h"

#include <starfray/ground.h>

enum { REFERENCE_SIZE = 72, REFERENCE_CELLS = REFERENCE_SIZE * REFERENCE_SIZE };

typedef struct reference_piece {
    fray_ground_kind kind;
    bool has_course;
    fray_square start;
    fray_square goal;
    int32_t moves;
    int32_t age;
} reference_piece;

typedef struct reference_battle {
    int32_t width;
    int32_t height;
    fray_ground_rules rules;
    dice dice;
    reference_piece cells[REFERENCE_CELLS]; /* in raster order */
} reference_battle;

void reference_step(reference_battle *battle);

#endif
