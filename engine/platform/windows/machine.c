/* For rand_s. */
#define _CRT_RAND_S // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "platform/machine.h"

#include "core/numbers.h"

#include <stdlib.h>
#include <windows.h>

int32_t machine_processors(void)
{
    return (int32_t)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

int64_t machine_available_memory(void)
{
    MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
    return GlobalMemoryStatusEx(&memory)
               ? min_long((int64_t)memory.ullAvailPhys, (int64_t)memory.ullAvailPageFile)
               : INT64_MAX;
}

uint64_t machine_random_bits(void)
{
    unsigned high = 0;
    unsigned low = 0;
    return rand_s(&high) == 0 && rand_s(&low) == 0 ? (uint64_t)high << 32 | low : 0;
}
