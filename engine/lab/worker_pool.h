/* Numbered pieces of work, done on many threads and handed back in order. */
#ifndef LAB_WORKER_POOL_H
#define LAB_WORKER_POOL_H

#include <starfray/lab.h>

typedef struct pool_job {
    int64_t count;
    size_t result_size;
    void *context;
    /* Allocates a thread's scratch memory; NULL when out of memory. */
    void *(*create_worker)(void *context);
    void (*destroy_worker)(void *worker);
    /* Does one piece of work, on any thread. Returns false when out of memory. */
    bool (*work)(const void *context, void *worker, int64_t index, void *result);
    /* Receives one result, on the calling thread, by rising index. */
    void (*take)(void *context, int64_t index, const void *result);
    /* The job's part in the progress of the whole run. */
    double progress_from;
    double progress_to;
    /* Hands each result back by itself, for work that is slow or may end at any result. */
    bool unbatched;
    /* Unless NULL, the job ends when `take` has set this, and no more results are taken. */
    const bool *ended;
} pool_job;

/* How many threads a job of `count` pieces runs on. */
int32_t worker_pool_threads(const fray_lab_options *options, int64_t count);

/* Sets `taken` to how many results were taken: fewer than `count` if the run was stopped. */
fray_status worker_pool_run(const pool_job *job, const fray_lab_options *options, int64_t *taken,
                            fray_error *error);

#endif
