/* The forces that an encounter puts against the player. */
#ifndef CAMPAIGN_ENEMY_FLEETS_H
#define CAMPAIGN_ENEMY_FLEETS_H

#include "campaign/run.h"

/* Fills in the enemy's fleet, and its colony and convoy if it has them. */
void muster_enemy(const fray_run *run, const fray_encounter *met, dice *source,
                  fray_tactical *battle);

/* Adds a convoy to a side that has room for it, and makes its escape the objective. */
void add_convoy(const fray_run *run, fray_side side, fray_tactical *battle);

/* Gives the battle a colony of `owner`, with as many of the best bases that it knows as `budget`
 * buys, and at least one. */
void add_colony(const fray_run *run, const char *name, const fray_fleet *owner, int64_t budget,
                fray_tactical *battle);

#endif
