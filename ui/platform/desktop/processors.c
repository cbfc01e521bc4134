#include "platform/processors.h"

#include <SDL_cpuinfo.h>

int processor_count(void)
{
    return SDL_GetCPUCount();
}
