/* Work that cannot be trusted to end, such as decoding a stranger's picture. It runs apart from the
 * game, so a loop, a flood of memory or a crash in it costs only the result. */
#ifndef UI_PLATFORM_LIMITED_WORK_H
#define UI_PLATFORM_LIMITED_WORK_H

#include <stdbool.h>
#include <stddef.h>

enum { WORK_MILLISECONDS = 1000, WORK_MEGABYTES = 256 }; /* of processor time, and of new memory */

/* It may get a copy of the input in another process, so the input holds no pointer. `result` starts
 * as zeroes, and reaches the caller only if the work returns true. */
typedef bool ui_limited_work(const void *input, size_t input_size, void *result);

/* Call it first in `main`. A system without fork starts the program again to do the work, and can
 * do only the work that is named here. In that process this call does not return. */
void limited_work_offer(ui_limited_work *work);

/* Waits for the work. False if it failed or passed a limit; `result` is then not to be read. */
bool work_within_limits(ui_limited_work *work, const void *input, size_t input_size, void *result,
                        size_t result_size);

#endif
