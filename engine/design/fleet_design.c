/* A stack's design with the race and tech of its fleet applied. */
#include <starfray/scenario.h>

fray_design fray_fleet_design(const fray_fleet *fleet, int32_t stack)
{
    if (stack < 0 || stack >= FRAY_MAX_FLEET_STACKS)
        return (fray_design){0};
    fray_design design = fleet->stacks[stack].design;
    if (fleet->race.text[0])
        design.race = fleet->race;
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
        if (fleet->tech.level[field] != 0)
            design.tech.level[field] = fleet->tech.level[field];
    return design;
}
