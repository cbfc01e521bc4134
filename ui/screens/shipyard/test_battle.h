/* The test battle of a design against the enemy, and the forecast of its volleys. */
#ifndef UI_SCREENS_SHIPYARD_TEST_BATTLE_H
#define UI_SCREENS_SHIPYARD_TEST_BATTLE_H

#include "kit/jobs.h"
#include "screens/shipyard/enemy.h"

#include <starfray/forecast.h>

/* One bank of a whole stack, fired once at point-blank range. */
typedef struct ui_volley {
    fray_part weapon;
    bool possible; /* a bomb cannot be fired at ships */
    bool blocked;  /* by the enemy's defenses */
    double hit_chance;
    double damage;
    double kills;
} ui_volley;

typedef struct ui_volleys {
    int32_t count;
    ui_volley of[FRAY_MAX_BANKS];
} ui_volleys;

/* What the design and one of the enemy's stacks do to each other. */
typedef struct ui_exchange {
    char enemy[FRAY_NAME_SIZE];
    ui_volleys ours;
    ui_volleys theirs;
} ui_exchange;

typedef struct ui_exchanges {
    int32_t count;
    ui_exchange with[FRAY_MAX_FLEET_STACKS + 1];
} ui_exchanges;

/* How many ships of the design fight. With both 0 they cost as much as an enemy fleet, or make a
 * small battle with an enemy design. That design always gets as many as the same money buys. */
typedef struct ui_test_size {
    int32_t ships;
    int64_t budget; /* BC; it counts only without `ships` */
} ui_test_size;

/* The design is the first stack of the side that is not the enemy's. Unless the enemy
 * `keeps_battle` it is the only one, and there is no objective. `catalogue` is the design's. NULL
 * on failure. */
fray_scenario *test_battle_create(const fray_catalogue *catalogue, const fray_design *design,
                                  ui_test_size size, const ui_enemy *enemy, fray_error *error);

/* Of one ship of the design, in BC. */
int64_t test_battle_ship_cost(const fray_scenario *scenario, fray_side ours);

/* Starts a job whose result is a ui_exchanges. */
ui_job *test_battle_forecast(ui_jobs *jobs, const fray_scenario *battle_scenario, fray_side ours);

#endif
