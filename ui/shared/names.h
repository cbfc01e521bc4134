/* Making scenarios, and naming what is in them, for every screen. */
#ifndef UI_SHARED_NAMES_H
#define UI_SHARED_NAMES_H

#include <starfray/files.h>

/* Never a file of the same name in the working folder. NULL on failure. */
fray_scenario *stock_scenario(const char *id, const fray_load_options *options, fray_error *error);

/* A tactical battle without ships. It takes over the catalogue. NULL if that is, or when out of
 * memory. */
fray_scenario *empty_battle(fray_catalogue *catalogue);

/* Each is its own name, or else "Battle", "Attacker" or "Defender", and "Colony". */
const char *battle_name(const fray_scenario *scenario);
const char *side_name(const char *own, fray_side side);
const char *fleet_name(const fray_scenario *scenario, fray_side side);
const char *colony_name(const fray_colony *colony);

/* Of a battle that was not drawn. */
fray_side winning_side(const fray_outcome *outcome);

fray_error no_memory_error(void);

#endif
