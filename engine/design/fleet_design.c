#include "design/fleet_design.h"

fray_design design_in_fleet(const fray_fleet *fleet, const fray_design *design)
{
    fray_design built = *design;
    if (fleet->race.text[0])
        built.race = fleet->race;
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
        if (fleet->tech.level[field] != 0)
            built.tech.level[field] = fleet->tech.level[field];
    return built;
}

fray_design fray_fleet_design(const fray_fleet *fleet, int32_t stack)
{
    if (stack < 0 || stack >= FRAY_MAX_FLEET_STACKS)
        return (fray_design){0};
    return design_in_fleet(fleet, &fleet->stacks[stack].design);
}
