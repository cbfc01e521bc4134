/* How many units of each type each side has, summed over its fleets, round by round. */
#ifndef UI_SCREENS_MODELS_ARMADA_UNIT_COUNTS_H
#define UI_SCREENS_MODELS_ARMADA_UNIT_COUNTS_H

#include <starfray/armada.h>

/* The part of a round in which units fall. */
#define FIRST_FALL 0.22
#define LAST_FALL 0.72

enum { ALL_TYPES = FRAY_ARMADA_MAX_TYPES };

typedef struct ui_unit_counts {
    int32_t rounds;
    int64_t left[FRAY_SIDE_COUNT][FRAY_ARMADA_MAX_ROUNDS + 1][ALL_TYPES + 1];
} ui_unit_counts;

/* The armada need not pass its check. */
void unit_counts_of_armada(ui_unit_counts *counts, const fray_armada *armada);
void unit_counts_of_report(ui_unit_counts *counts, const fray_armada_report *report);

/* The count at a time in rounds, which falls gradually during each. `type` may be ALL_TYPES. */
double unit_counts_at(const ui_unit_counts *counts, fray_side side, int32_t type, double clock);

#endif
