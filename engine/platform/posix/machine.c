/* macOS hides the number of processors from a program that asks for POSIX alone. */
#define _DARWIN_C_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "platform/machine.h"

#include "linux_memory.h"

#include <unistd.h>

int32_t machine_processors(void)
{
    return (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
}

int64_t machine_available_memory(void)
{
    return linux_available_memory("");
}
