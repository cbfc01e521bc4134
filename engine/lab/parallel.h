/* Numbered pieces of work, done on many threads and handed back in order. */
#ifndef LAB_PARALLEL_H
#define LAB_PARALLEL_H

#include <starfray/lab.h>

typedef struct parallel_job {
    int64_t count;
    size_t result_size;
    void *context;
    /* A thread's scratch memory; NULL when out of memory. */
    void *(*create_worker)(void *context);
    void (*destroy_worker)(void *worker);
    /* On any thread. Returns false when out of memory. */
    bool (*work)(const void *context, void *worker, int64_t index, void *result);
    /* On the calling thread, by rising index. */
    void (*take)(void *context, int64_t index, const void *result);
    /* The job's part in the progress of the whole run. */
    double progress_from;
    double progress_to;
} parallel_job;

/* Sets `taken` to how many results were taken: fewer than `count` if the run was stopped. */
fray_status parallel_run(const parallel_job *job, const fray_lab_options *options, int64_t *taken,
                         fray_error *error);

/* For a run of several jobs. A stop that is asked for as one job ends leaves that job whole, so
 * the latch remembers it for the next. */
typedef struct stop_latch {
    const fray_lab_options *options;
    bool stopped;
} stop_latch;

/* The latch's options, reporting through the latch, and without an observer. */
fray_lab_options latched_options(stop_latch *latch);

/* The ranges of `battles`, `threads` and `seed`. */
fray_status lab_options_check(const fray_lab_options *options, fray_error *error);
fray_status effort_check(double effort, fray_error *error);

static inline uint64_t seed_after(uint64_t seed, int64_t steps)
{
    return (seed + (uint64_t)steps) & FRAY_MAX_SEED;
}

#endif
