/* A fresh seed, from the system's random device and its clock. Nothing else in the library reads
 * either. */
#include "core/hash.h"
#include "platform/machine.h"

#include <starfray/files.h>

#include <time.h>

uint64_t fray_fresh_seed(void)
{
    const uint64_t bits = machine_random_bits();
    struct timespec now = {0, 0};
    clock_gettime(CLOCK_REALTIME, &now);
    /* The seed has ten digits at most, so that a person can note it down. */
    return scramble(hash_add(hash_add(bits, now.tv_sec), now.tv_nsec)) >> 32;
}
