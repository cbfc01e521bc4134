/* Stopping long work. One order, step or replay of a very large battle can take from seconds to
 * hours, so a thread may give the library a check to ask in the middle of it. */
#ifndef STARFRAY_STOPPING_H
#define STARFRAY_STOPPING_H

#include "base.h"

/* Zeroed, as every thread starts, it never stops anything. */
typedef struct fray_stop_check {
    /* Called on the working thread after every few milliseconds of work. It must not call back
     * into the work, or change anything that the work uses. */
    bool (*wants_stop)(void *context);
    void *context;
} fray_stop_check;

/* Sets the calling thread's check, and returns the one that it had. The context must last until
 * the next call. Once the check has said true the thread is stopped, until the next call, and its
 * work ends as follows:
 * - fray_replay_apply, fray_battle_forecast, and calls that load a replay, create an armada battle
 *   or draw fair fleets fail with FRAY_STOPPED, and change nothing.
 * - A side model's `_step` gives FRAY_STOPPED. Its battle is then good only to reset or destroy.
 * - A session keeps the orders that were played, and is then good only for fray_session_replay.
 * - A run of the lab reports the battles that were finished.
 * - fray_battle_apply, fray_battle_play, fray_ai_order, fray_ai_decide, fray_battle_chance and
 *   fray_battle_prospects return early with results that must be thrown away. Ask
 * fray_thread_is_stopped after them. A check that never says true changes no result. */
FRAY_API fray_stop_check fray_thread_stop_when(fray_stop_check check);
FRAY_API bool fray_thread_is_stopped(void);

#endif
