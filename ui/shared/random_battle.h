/* The fleets of quick and daily battles. */
#ifndef UI_SHARED_RANDOM_BATTLE_H
#define UI_SHARED_RANDOM_BATTLE_H

#include "kit/jobs.h"
#include "shared/storage/settings.h"

/* All that decides a pair of fleets, but for the catalogue. */
typedef struct ui_battle_draw {
    uint64_t seed;
    ui_quick_choices choices;
    int32_t day; /* of a daily battle; else 0 */
} ui_battle_draw;

/* The daily battle is drawn from the stock parts and the date alone. */
ui_battle_draw daily_draw(int32_t day);

/* The tech levels that an era spans. */
int32_t era_first_level(ui_era era);
int32_t era_last_level(ui_era era);

/* Two evenly matched fleets, for the caller to destroy. NULL on failure. */
fray_scenario *random_battle(const ui_settings *settings, ui_battle_draw draw, fray_error *error);

/* Gives one side to a human, and the other to the captain. */
void random_battle_give_side(fray_scenario *scenario, fray_side side);

/* random_battle on a background thread. NULL on failure. */
ui_job *random_battle_job_start(ui_jobs *jobs, const ui_settings *settings, ui_battle_draw draw,
                                fray_error *error);

/* For a job that is done: as random_battle. */
fray_scenario *random_battle_job_result(const ui_job *job, fray_error *error);

#endif
