#include "platform/processors.h"

#include <SDL_stdinc.h>
#include <emscripten/threading.h>

/* Each thread is a worker, which is slow to start and takes much memory. */
enum { MOST_WORKERS = 8 };

int processor_count(void)
{
    return SDL_min(emscripten_num_logical_cores(), MOST_WORKERS);
}
