#include "screens/shipyard/enemy.h"

#include "shared/display_names.h"

#include <math.h>

ui_enemy enemy_of_design(const fray_design *design)
{
    return (ui_enemy){
        .name = string_format("%s", design->name), .design = *design, .side = FRAY_DEFENDER};
}

ui_enemy enemy_of_side(const fray_scenario *battle, fray_side side, bool colony_alone)
{
    const char *name =
        colony_alone ? colony_name(&battle->tactical.colony) : fleet_name(battle, side);
    return (ui_enemy){.name = string_format("%s", name),
                      .battle = battle,
                      .side = side,
                      .colony_alone = colony_alone};
}

bool side_is_an_enemy(const fray_scenario *battle, fray_side side)
{
    return battle->tactical.fleets[side].stack_count > 0 ||
           (side == FRAY_DEFENDER && battle->tactical.has_colony);
}

int64_t cost_of_side(const fray_catalogue *catalogue, const fray_tactical *tactical, fray_side side)
{
    const fray_fleet *fleet = &tactical->fleets[side];
    int64_t cost = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_design design = fray_fleet_design(fleet, index);
        fray_ratings ratings;
        if (fray_design_rate(catalogue, &design, &ratings, NULL) == FRAY_OK)
            cost += ratings.cost * fleet->stacks[index].count;
    }
    fray_base_ratings base;
    if (side == FRAY_DEFENDER && tactical->has_colony &&
        fray_fleet_rate_base(catalogue, fleet, &tactical->colony.base, &base, NULL) == FRAY_OK)
        cost += llround(base.cost * tactical->colony.bases);
    return cost;
}
