/* Ground battles written and compared as ASCII pictures. */
#ifndef TESTS_GROUND_ASCII_FIELD_H
#define TESTS_GROUND_ASCII_FIELD_H

#include "ground/state.h"
#include "support/suite.h"

#include <starfray/starfray.h>

/* The default rules, except that no droid fires. */
fray_ground_rules rules_without_fire(void);

/* Rows end with '/'. A cell is '.', 'd' or 'j', or a new bolt that flies the way that one of
 * '>', '<', '^' and 'v' points. */
fray_ground_battle *battle_of(const char *picture, fray_ground_rules rules, uint64_t seed);

/* Gives the piece at `at` a new course. */
void head_for(fray_ground_battle *battle, point at, point goal);

/* The field in the same form, but with '*' for any bolt. It lasts until the next call. */
const char *picture_of(const fray_ground_battle *battle);

/* Steps, whether or not the battle is over. */
#define ASSERT_STEP(battle, picture)                                                               \
    do {                                                                                           \
        ground_step(battle);                                                                       \
        ck_assert_str_eq(picture_of(battle), picture);                                             \
    } while (0)

/* Fights to the end, and destroys the battle. */
fray_outcome finish(fray_ground_battle *battle);

#endif
