/* For sbrk. */
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "platform/machine.h"

#include "core/numbers.h"

#include <emscripten/heap.h>
#include <emscripten/threading.h>
#include <malloc.h>
#include <unistd.h>

/* Each thread is a Web Worker, which is slow to start and takes much memory. */
enum { MOST_PROCESSORS = 8 };

int32_t machine_processors(void)
{
    return min_int(emscripten_num_logical_cores(), MOST_PROCESSORS);
}

/* What the heap can still grow by, and what is free within it. */
int64_t machine_available_memory(void)
{
    const size_t above_heap = emscripten_get_heap_max() - (uintptr_t)sbrk(0);
    return (int64_t)above_heap + (int64_t)mallinfo().fordblks;
}
