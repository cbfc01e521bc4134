#include "screens/models/armada/unit_counts.h"

#include "kit/draw/geometry.h"

static void count(int64_t *tally, int32_t type, int32_t units)
{
    tally[type] += units;
    tally[ALL_TYPES] += units;
}

void unit_counts_of_armada(ui_unit_counts *counts, const fray_armada *armada)
{
    *counts = (ui_unit_counts){0};
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        for (int32_t fleet = 0; fleet < armada->sides[side].fleet_count; fleet++)
            for (int32_t type = 0; type < armada->type_count; type++)
                count(counts->left[side][0], type, armada->sides[side].fleets[fleet].units[type]);
}

void unit_counts_of_report(ui_unit_counts *counts, const fray_armada_report *report)
{
    *counts = (ui_unit_counts){.rounds = report->rounds};
    for (int side = 0; side < FRAY_SIDE_COUNT; side++) {
        const fray_armada_side_report *own = &report->sides[side];
        for (int32_t round = 0; round <= report->rounds; round++)
            for (int32_t group = 0; group < own->group_count; group++)
                count(counts->left[side][round], own->groups[group].type,
                      own->groups[group].left[round]);
    }
}

double unit_counts_at(const ui_unit_counts *counts, fray_side side, int32_t type, double clock)
{
    const int32_t past = (int32_t)clock;
    if (past >= counts->rounds)
        return (double)counts->left[side][counts->rounds][type];
    return ceil(lerp((double)counts->left[side][past][type],
                     (double)counts->left[side][past + 1][type],
                     progress(clock - past, FIRST_FALL, LAST_FALL)));
}
