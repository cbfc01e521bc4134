/* What the shipyard's designs are tried against: one design, or one side of a battle. */
#ifndef UI_SCREENS_SHIPYARD_ENEMY_H
#define UI_SCREENS_SHIPYARD_ENEMY_H

#include "kit/text/format.h"

#include <starfray/scenario.h>

typedef struct ui_enemy {
    ui_string name;
    fray_design design; /* unless there is a battle */
    /* Not owned, and NULL for a design. It gives the enemy, the rules and the terrain. */
    const fray_scenario *battle;
    fray_side side; /* the enemy's in that battle */
    bool colony_alone;
    bool keeps_our_fleet; /* our ships take the race and tech that the battle gives our side */
    bool keeps_battle;    /* our side's stacks and colony stay too, and so does the objective */
} ui_enemy;

ui_enemy enemy_of_design(const fray_design *design);
ui_enemy enemy_of_side(const fray_scenario *battle, fray_side side, bool colony_alone);

/* Whether that side of the battle has ships or a colony. */
bool side_is_an_enemy(const fray_scenario *battle, fray_side side);

/* Of a side's ships and bases, in BC. */
int64_t cost_of_side(const fray_catalogue *catalogue, const fray_tactical *tactical,
                     fray_side side);

#endif
