/* What every screen calls a battle, its sides and its colony. */
#ifndef UI_SHARED_DISPLAY_NAMES_H
#define UI_SHARED_DISPLAY_NAMES_H

#include <starfray/files.h>

/* Each is its own name, or else "Battle", "Attacker" or "Defender", and "Colony". */
const char *battle_name(const fray_scenario *scenario);
const char *side_name(const char *own, fray_side side);
const char *fleet_name(const fray_scenario *scenario, fray_side side);
const char *colony_name(const fray_colony *colony);

/* Of a battle that was not drawn. */
fray_side winning_side(const fray_outcome *outcome);

#endif
