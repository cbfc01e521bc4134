/* What the engine needs of a fray_replay beyond its public calls: to start one from any position,
 * and to rebuild one from a file. */
#ifndef TACTICAL_HISTORY_H
#define TACTICAL_HISTORY_H

#include <starfray/replay.h>

/* The bound on the figures of a step's gain: far above the cost of any fleet. */
#define LARGEST_FIGURE 1e30

/* A replay whose step 0 is a copy of `battle`, without events. It shares the battle's setup, which
 * must outlive it, and is not fit to be saved. NULL when out of memory. */
fray_replay *replay_from_position(const fray_battle *battle);

static inline int32_t last_step_of(const fray_replay *replay)
{
    return fray_replay_length(replay) - 1;
}

static inline const fray_battle *latest_battle(const fray_replay *replay)
{
    return fray_replay_battle(replay, last_step_of(replay));
}

/* Makes a verified replay one that can only be watched, with its first `length` steps, which may be
 * none. `view` receives the view for the stored steps to go on from. If memory runs out, the replay
 * is fit only to be destroyed. */
fray_status replay_stop_verifying(fray_replay *replay, int32_t length, fray_view *view);

/* Adds a copy of a stored step and of the view after it. */
fray_status replay_add_stored_step(fray_replay *replay, const fray_step *step,
                                   const fray_view *view);

/* The names in `outcome` must be those of the replay's views. */
void replay_set_stored_outcome(fray_replay *replay, const fray_outcome *outcome);

/* Notes which release stored it. The replay takes ownership of `text`, the file as it was read. */
void replay_set_origin(fray_replay *replay, int32_t engine, bool newer, char *text);

/* That text, if the replay is not verified; otherwise NULL. */
const char *replay_stored_text(const fray_replay *replay);

#endif
