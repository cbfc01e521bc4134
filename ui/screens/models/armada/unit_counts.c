#include "screens/models/armada/unit_counts.h"

#include "kit/draw/geometry.h"

static void count(int64_t *tally, int32_t type, int32_t units)
{
    tally[type] += units;
    tally[ALL_TYPES] += units;
}

void census_of_armada(ui_census *census, const fray_armada *armada)
{
    *census = (ui_census){0};
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        for (int32_t fleet = 0; fleet < armada->sides[side].fleet_count; fleet++)
            for (int32_t type = 0; type < armada->type_count; type++)
                count(census->left[side][0], type, armada->sides[side].fleets[fleet].units[type]);
}

void census_of_report(ui_census *census, const fray_armada_report *report)
{
    *census = (ui_census){.rounds = report->rounds};
    for (int side = 0; side < FRAY_SIDE_COUNT; side++) {
        const fray_armada_side_report *own = &report->sides[side];
        for (int32_t round = 0; round <= report->rounds; round++)
            for (int32_t group = 0; group < own->group_count; group++)
                count(census->left[side][round], own->groups[group].type,
                      own->groups[group].left[round]);
    }
}

double census_at(const ui_census *census, fray_side side, int32_t type, double clock)
{
    const int32_t past = (int32_t)clock;
    if (past >= census->rounds)
        return (double)census->left[side][census->rounds][type];
    return ceil(lerp((double)census->left[side][past][type],
                     (double)census->left[side][past + 1][type],
                     progress(clock - past, FIRST_FALL, LAST_FALL)));
}
