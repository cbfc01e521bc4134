/* Where long work asks whether its thread has been told to stop. */
#ifndef CORE_STOPPING_H
#define CORE_STOPPING_H

#include <starfray/stopping.h>

/* Up to this many dice take too little time to be worth a question. A multiple of 64. */
enum { MANY_DICE = 1 << 16 };

/* Adds `work`, roughly in dice rolled, to the thread's count, and asks its check if enough has been
 * done since the last time. Counting work keeps the clock out of the engine. */
bool should_stop(int64_t work);

/* For work that set a check of its own for a while, and saw the thread's earlier one say true. */
void mark_thread_stopped(void);

/* The status that a call ends with once its work is done or abandoned. */
static inline fray_status stopped_or_ok(void)
{
    return fray_thread_is_stopped() ? FRAY_STOPPED : FRAY_OK;
}

/* Sets and returns FRAY_STOPPED. */
fray_status error_stopped(fray_error *error);

#endif
