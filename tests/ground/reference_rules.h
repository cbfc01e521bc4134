/* The ground rules as the manual words them, with no thought of speed. It shares only the dice with
 * the engine. */
#ifndef TESTS_GROUND_REFERENCE_RULES_H
#define TESTS_GROUND_REFERENCE_RULES_H

#include "core/dice.h"

#include <starfray/ground.h>

enum { PLAIN_SIZE = 72, PLAIN_CELLS = PLAIN_SIZE * PLAIN_SIZE };

typedef struct plain_piece {
    fray_ground_kind kind;
    bool has_course;
    fray_square start;
    fray_square goal;
    int32_t moves;
    int32_t age;
} plain_piece;

typedef struct plain_battle {
    int32_t width;
    int32_t height;
    fray_ground_rules rules;
    dice dice;
    plain_piece cells[PLAIN_CELLS]; /* in raster order */
} plain_battle;

void plain_step(plain_battle *battle);

#endif
