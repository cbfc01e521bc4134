/* The test battle of a design against an enemy of equal cost, and the forecast of its volleys. */
#ifndef UI_SCREENS_SHIPYARD_TEST_BATTLE_H
#define UI_SCREENS_SHIPYARD_TEST_BATTLE_H

#include "kit/jobs.h"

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
    int32_t count[FRAY_SIDE_COUNT];
    ui_volley of[FRAY_SIDE_COUNT][FRAY_MAX_BANKS];
} ui_volleys;

/* `design` attacks with that many `ships`, or with 0 a number that makes a small battle. NULL on
 * failure. */
fray_scenario *test_battle_create(const fray_catalogue *catalogue, const fray_design *design,
                                  int32_t ships, const fray_design *enemy, fray_error *error);

/* Starts a job whose result is a ui_volleys. */
ui_job *test_battle_forecast(ui_jobs *jobs, const fray_scenario *battle_scenario);

#endif
