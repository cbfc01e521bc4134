/* What the reader of replay files needs in order to rebuild a fray_replay. */
#ifndef TACTICAL_HISTORY_H
#define TACTICAL_HISTORY_H

#include <starfray/replay.h>

/* Begins a replay of another engine's battle, with no steps. `base` receives a view to start
 * from: its names, designs and weapons are right, and the stored steps supply the rest. */
fray_replay *replay_create_unverified(const fray_scenario *scenario, uint64_t seed, int32_t engine,
                                      fray_view *base, fray_error *error);

/* Adds a copy of a stored step and of the view after it. */
fray_status replay_add_stored_step(fray_replay *replay, const fray_step *step,
                                   const fray_view *view);

/* The names in `outcome` must be those of the replay's views. */
void replay_set_stored_outcome(fray_replay *replay, const fray_outcome *outcome);

#endif
