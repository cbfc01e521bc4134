#include "lab/options.h"

#include "core/error.h"

#include <inttypes.h>

static bool report_through_latch(void *context, double done)
{
    stop_latch *latch = context;
    const fray_lab_options *options = latch->options;
    latch->stopped =
        latch->stopped || (options->progress && !options->progress(options->context, done));
    return !latch->stopped;
}

fray_lab_options latched_options(stop_latch *latch)
{
    fray_lab_options options = *latch->options;
    options.progress = report_through_latch;
    options.observer = NULL;
    options.context = latch;
    return options;
}

fray_lab_options fray_lab_defaults(void)
{
    return (fray_lab_options){.battles = 10000};
}

fray_status lab_options_check(const fray_lab_options *options, fray_error *error)
{
    if (options->battles < 1 || options->battles > FRAY_MAX_BATTLES)
        return error_invalid(error, "battles", "the number of battles must be from 1 to %" PRId64,
                             FRAY_MAX_BATTLES);
    if (options->threads < 0 || options->threads > FRAY_MAX_THREADS)
        return error_invalid(error, "threads", "the number of threads must be from 1 to %d",
                             FRAY_MAX_THREADS);
    if (options->seed > FRAY_MAX_SEED)
        return error_invalid(error, "seed", "a seed must be below 2^53");
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        if (options->bots[side].command && fray_bot_check(&options->bots[side], error) != FRAY_OK)
            return FRAY_INVALID;
    return FRAY_OK;
}

fray_status effort_check(double effort, fray_error *error)
{
    if (!(effort > 0 && effort <= FRAY_MAX_EFFORT))
        return error_invalid(error, "effort", "effort must be above 0 and at most %d",
                             FRAY_MAX_EFFORT);
    return FRAY_OK;
}
