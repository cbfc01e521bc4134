/* Whether battles of a known size fit in memory, and the errors for those that do not. */
#ifndef OS_BATTLE_MEMORY_H
#define OS_BATTLE_MEMORY_H

#include <starfray/base.h>

/* How many of `wanted` battles of `bytes` each fit in memory at once. For none it sets
 * FRAY_NO_MEMORY, with what is needed and what is available. */
int32_t battles_that_fit(int64_t bytes, int32_t wanted, fray_error *error);

/* The same, for a given number of bytes available. */
int32_t battles_that_fit_in(int64_t available, int64_t bytes, int32_t wanted, fray_error *error);

/* Sets FRAY_NO_MEMORY for a battle whose allocation failed. */
void error_battle_memory_refused(fray_error *error, int64_t bytes);

#endif
