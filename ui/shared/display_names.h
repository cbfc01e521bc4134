/* What every screen calls a battle, its sides, its colony and its goals. */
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
fray_side side_of_winner(fray_winner winner);

/* What an objective asks of a side: the goal if it is that side's own, and else to deny it. */
const char *goal_of_side(const fray_objective_progress *progress, fray_side owner, fray_side side);

/* The round after which time is up. */
int32_t last_round(const fray_view *view);

#endif
