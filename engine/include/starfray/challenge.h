/* Challenges: tactical scenarios with a `challenge`. The player's side starts with the file's
 * stacks, and an entry is the same scenario with others in their place. */
#ifndef STARFRAY_CHALLENGE_H
#define STARFRAY_CHALLENGE_H

#include "scenario.h"

typedef enum fray_medal {
    FRAY_MEDAL_NONE,
    FRAY_MEDAL_BRONZE,
    FRAY_MEDAL_SILVER,
    FRAY_MEDAL_GOLD,
} fray_medal;

/* "none", "bronze" and so on; static. NULL past the last value. */
FRAY_API const char *fray_medal_name(fray_medal medal);

FRAY_API bool fray_scenario_is_challenge(const fray_scenario *scenario);

/* The most that a fleet may cost to earn the medal. For FRAY_MEDAL_NONE it is the budget. */
FRAY_API int64_t fray_challenge_price(const fray_challenge *challenge, fray_medal medal);

/* The best medal that a win with a fleet of this cost earns. A cost below 1 earns none. */
FRAY_API fray_medal fray_challenge_medal(const fray_challenge *challenge, int64_t cost);

/* The dice of every try: the scenario's seed, or else 1. The same fleet and the same orders thus
 * give the same battle, however often they are tried. */
FRAY_API uint64_t fray_challenge_seed(const fray_scenario *challenge);

/* Whether the player's fleet may fight. FRAY_INVALID, with the `key` at fault, unless the scenario
 * is a challenge that can be fought, and the side has from one to six stacks that pass
 * fray_fleet_check_design, start whole on their own edge in round 1, and are within the budget.
 * `cost` may be NULL. Even on failure it gets the BC of the stacks that can be rated. */
FRAY_API fray_status fray_challenge_check_entry(const fray_scenario *entry, int64_t *cost,
                                                fray_error *error);

/* Makes a challenge of a tactical battle. Where the player's side gives no tech or race it gets
 * the highest tech of its designs, and the race of the first. So that the answer stays hidden, its
 * stacks go, but for one that the objective names.
 * The result is the caller's to destroy. NULL on failure, as when the prices are out of order. */
FRAY_API fray_scenario *fray_challenge_create(const fray_scenario *battle,
                                              const fray_challenge *terms, fray_error *error);

/* The id of the challenge that comes with the game at `index` from 0, or NULL past the last. It is
 * static, and names a stock scenario to fray_scenario_load and fray_stock_scenario_text. */
FRAY_API const char *fray_stock_challenge_id(int32_t index);

#endif
