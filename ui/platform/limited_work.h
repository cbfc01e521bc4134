/* Work that cannot be trusted to end, such as decoding a stranger's picture. It runs in a process
 * of its own, so a loop, a flood of memory or a crash in it costs the game only the result. */
#ifndef UI_PLATFORM_LIMITED_WORK_H
#define UI_PLATFORM_LIMITED_WORK_H

#include <stdbool.h>
#include <stddef.h>

enum { WORK_MILLISECONDS = 1000, WORK_MEGABYTES = 256 }; /* of processor time, and of new memory */

/* Nothing that it does reaches the caller but `result`, and only if it returns true. */
typedef bool ui_limited_work(const void *input, void *result);

/* Waits for the work. False if it failed or passed a limit; `result` is then not to be read. */
bool work_within_limits(ui_limited_work *work, const void *input, void *result, size_t result_size);

#endif
