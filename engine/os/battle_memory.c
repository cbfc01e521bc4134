#include "os/battle_memory.h"

#include "core/error.h"
#include "core/numbers.h"
#include "platform/machine.h"

#include <inttypes.h>

enum {
    MEGABYTE = 1000000,
    WORTH_ASKING = 16 * MEGABYTE, /* asking the system takes longer than a small battle */
    USABLE_PERCENT = 90,          /* the rest is for page tables and for other programs to grow */
};

int32_t battles_that_fit_in(int64_t available, int64_t bytes, int32_t wanted, fray_error *error)
{
    const int64_t usable = available / 100 * USABLE_PERCENT;
    if (usable < bytes)
        error_set(error, FRAY_NO_MEMORY, "",
                  "this battle needs %" PRId64 " MB of memory, and only %" PRId64
                  " MB can be spared; close other programs, or use fewer units",
                  divide_up(bytes, MEGABYTE), usable / MEGABYTE);
    return (int32_t)min_long(usable / bytes, wanted);
}

int32_t battles_that_fit(int64_t bytes, int32_t wanted, fray_error *error)
{
    return bytes * wanted < WORTH_ASKING
               ? wanted
               : battles_that_fit_in(machine_available_memory(), bytes, wanted, error);
}

void error_battle_memory_refused(fray_error *error, int64_t bytes)
{
    error_set(error, FRAY_NO_MEMORY, "",
              "this battle needs %" PRId64 " MB of memory, which the system refused",
              divide_up(bytes, MEGABYTE));
}
