/* The options that every run of the lab has. */
#ifndef LAB_OPTIONS_H
#define LAB_OPTIONS_H

#include <starfray/lab.h>

/* Remembers a request to stop across a run of several jobs. One that comes as a job ends leaves
 * that job complete, and must still stop the next. */
typedef struct stop_latch {
    const fray_lab_options *options;
    bool stopped;
} stop_latch;

/* The latch's options, reporting through the latch, and without an observer. */
fray_lab_options latched_options(stop_latch *latch);

/* Checks the ranges of `battles`, `threads` and `seed`, and any bots. */
fray_status lab_options_check(const fray_lab_options *options, fray_error *error);
fray_status effort_check(double effort, fray_error *error);

static inline uint64_t seed_after(uint64_t seed, int64_t steps)
{
    return (seed + (uint64_t)steps) & FRAY_MAX_SEED;
}

#endif
