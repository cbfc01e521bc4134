/* A fresh seed, from the system's random device and its clock. Nothing else in the library reads
 * either. */
#include "core/hash.h"

#include <starfray/files.h>

#include <stdio.h>
#include <time.h>

uint64_t fray_fresh_seed(void)
{
    uint64_t bits = 0;
    FILE *device = fopen("/dev/urandom", "rb");
    if (device) {
        if (fread(&bits, sizeof bits, 1, device) != 1)
            bits = 0;
        fclose(device);
    }
    struct timespec now = {0, 0};
    timespec_get(&now, TIME_UTC);
    /* The seed has ten digits at most, so that a person can note it down. */
    return scramble(hash_add(hash_add(bits, now.tv_sec), now.tv_nsec)) >> 32;
}
