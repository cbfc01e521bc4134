#include "parallel.h"

#include "player.h"

static void *create_no_worker(void *context)
{
    return context;
}

static void destroy_no_worker(void *worker)
{
    (void)worker;
}

void run_in_parallel(pool_job job)
{
    job.create_worker = create_no_worker;
    job.destroy_worker = destroy_no_worker;
    const fray_lab_options options = fray_lab_defaults();
    fray_error error;
    if (worker_pool_run(&job, &options, &(int64_t){0}, &error) != FRAY_OK)
        give_up(error.message);
}
