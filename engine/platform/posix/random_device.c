#include "platform/machine.h"

#include <stdio.h>

uint64_t machine_random_bits(void)
{
    uint64_t bits = 0;
    FILE *device = fopen("/dev/urandom", "rb");
    if (!device)
        return 0;
    const size_t count = fread(&bits, sizeof bits, 1, device);
    fclose(device);
    return count == 1 ? bits : 0;
}
