/* Strength and damage, summed over a battle's history. */
#ifndef UI_SCREENS_RESULT_TOTALS_H
#define UI_SCREENS_RESULT_TOTALS_H

#include "kit/text/format.h"

#include <starfray/replay.h>

/* All that one side did with one kind of weapon. */
typedef struct ui_weapon_totals {
    const fray_part *weapon;
    fray_side side;
    fray_volley sum;
} ui_weapon_totals;

typedef struct ui_totals {
    /* BC of the ships and bases on the board, less their damage: at the start, and then at the end
     * of each round. */
    double strength[FRAY_SIDE_COUNT][FRAY_MAX_ROUNDS + 1];
    int32_t rounds;
    int weapon_count;
    ui_weapon_totals weapons[FRAY_MAX_STACKS * FRAY_MAX_BANKS]; /* most damage first */
} ui_totals;

void totals_count(ui_totals *totals, const fray_replay *replay);

/* Formats an amount in full if that fits a column of the result screen, and else in short. */
ui_string format_for_column(double amount);

#endif
