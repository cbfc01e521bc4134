/* Numbered pieces of work on every core, with results that do not depend on how many there are. */
#ifndef PLAYERS_PARALLEL_H
#define PLAYERS_PARALLEL_H

#include "lab/worker_pool.h"

/* Runs a job that needs no scratch memory: only `count`, `result_size`, `context`, `work` and
 * `take` are filled in. */
void run_in_parallel(pool_job job);

#endif
