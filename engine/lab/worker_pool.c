#include "lab/worker_pool.h"

#include "core/error.h"
#include "core/numbers.h"
#include "core/stopping.h"
#include "platform/machine.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Threads claim work in batches, so that they seldom take the lock. A circular queue of batch
 * buffers lets them run ahead of the thread that takes the results, in fixed memory. */
enum { LARGEST_BATCH = 32, BATCHES_PER_THREAD = 32, BUFFERS_PER_THREAD = 4 };

/* The default differs between systems, and on macOS is only 512 kB. */
enum { STACK_SIZE = 2 << 20 };

typedef struct batch_buffer {
    bool finished;
    int32_t done; /* fewer than the batch if the run was stopped in it */
} batch_buffer;

typedef struct worker_pool {
    const pool_job *job;
    const fray_lab_options *options;
    fray_stop_check callers_check; /* that the calling thread had before the run */
    int32_t batch_size;
    int64_t batch_count;
    int32_t buffer_count;
    batch_buffer *buffers;
    unsigned char *results;
    int64_t taken;
    int64_t reported; /* the most work that has been reported as done */
    atomic_bool stopping;
    atomic_bool out_of_memory;
    atomic_bool caller_waits;

    pthread_mutex_t lock; /* guards the buffers and the two counts below */
    pthread_cond_t changed;
    int64_t batches_claimed;
    int64_t batches_taken;
} worker_pool;

static int32_t size_of_batch(const worker_pool *pool, int64_t batch)
{
    return (int32_t)min_long(pool->batch_size, pool->job->count - batch * pool->batch_size);
}

static void *result_of(const worker_pool *pool, int64_t batch, int32_t item)
{
    const int64_t place = batch % pool->buffer_count * pool->batch_size + item;
    return pool->results + (size_t)place * pool->job->result_size;
}

static void report_progress(worker_pool *pool, int64_t done)
{
    const pool_job *job = pool->job;
    pool->reported = max_long(pool->reported, done);
    const double share = (double)pool->reported / (double)job->count;
    const fray_stop_check *check = &pool->callers_check;
    if (check->wants_stop && check->wants_stop(check->context))
        pool->stopping = true;
    if (pool->options->progress &&
        !pool->options->progress(pool->options->context,
                                 job->progress_from +
                                     share * (job->progress_to - job->progress_from)))
        pool->stopping = true;
}

/* The stop checks of the two kinds of thread, which run in the middle of a long piece of work. Only
 * the calling thread may ask whether to go on, so the helpers wake it to do so. */
static bool caller_wants_stop(void *argument)
{
    worker_pool *pool = argument;
    report_progress(pool, pool->taken);
    return pool->stopping;
}

static bool helper_wants_stop(void *argument)
{
    worker_pool *pool = argument;
    if (pool->caller_waits)
        pthread_cond_broadcast(&pool->changed);
    return pool->stopping;
}

static bool can_claim(const worker_pool *pool)
{
    return !pool->stopping && pool->batches_claimed < pool->batch_count &&
           pool->batches_claimed < pool->batches_taken + pool->buffer_count;
}

/* Call it with the lock held, which it releases while it works. */
static void work_on_next_batch(worker_pool *pool, void *worker, bool is_caller)
{
    const int64_t batch = pool->batches_claimed++;
    pthread_mutex_unlock(&pool->lock);
    int32_t done = 0;
    while (done < size_of_batch(pool, batch) && !pool->stopping) {
        if (!pool->job->work(pool->job->context, worker, batch * pool->batch_size + done,
                             result_of(pool, batch, done))) {
            pool->out_of_memory = true;
            pool->stopping = true;
            break;
        }
        if (fray_thread_is_stopped())
            break;
        done++;
        if (is_caller)
            report_progress(pool, pool->taken + done - 1);
        else if (pool->caller_waits)
            pthread_cond_broadcast(&pool->changed);
    }
    pthread_mutex_lock(&pool->lock);
    pool->buffers[batch % pool->buffer_count] = (batch_buffer){true, done};
    pthread_cond_broadcast(&pool->changed);
}

/* A helper thread that cannot get its scratch memory leaves the work to the others. It returns that
 * memory without freeing it, as results that are yet to be taken may point into it. */
static void *run_helper_thread(void *argument)
{
    worker_pool *pool = argument;
    void *worker = pool->job->create_worker(pool->job->context);
    if (!worker)
        return NULL;
    fray_thread_stop_when((fray_stop_check){helper_wants_stop, pool});
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping && pool->batches_claimed < pool->batch_count) {
        if (can_claim(pool))
            work_on_next_batch(pool, worker, false);
        else
            pthread_cond_wait(&pool->changed, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return worker;
}

static bool has_ended(const pool_job *job)
{
    return job->ended && *job->ended;
}

/* Passes the next batch's results to the job, and returns whether more may follow. Call it with the
 * lock held. */
static bool take_next_batch(worker_pool *pool)
{
    const int64_t batch = pool->batches_taken;
    batch_buffer *ready = &pool->buffers[batch % pool->buffer_count];
    const int32_t done = ready->done;
    pthread_mutex_unlock(&pool->lock);
    for (int32_t item = 0; item < done && !has_ended(pool->job); item++)
        pool->job->take(pool->job->context, pool->taken++, result_of(pool, batch, item));
    report_progress(pool, pool->taken);
    pthread_mutex_lock(&pool->lock);
    ready->finished = false;
    pool->batches_taken++;
    pthread_cond_broadcast(&pool->changed);
    return done == size_of_batch(pool, batch) && !has_ended(pool->job);
}

/* Call it with the lock held. The helper threads wake the calling thread after each piece of work,
 * so that it can pass on a stop without waiting for a whole batch of slow ones. */
static void wait_for_others(worker_pool *pool)
{
    pool->caller_waits = true;
    pthread_cond_wait(&pool->changed, &pool->lock);
    pool->caller_waits = false;
    pthread_mutex_unlock(&pool->lock);
    report_progress(pool, pool->taken);
    pthread_mutex_lock(&pool->lock);
}

static void run_calling_thread(worker_pool *pool, void *worker)
{
    pthread_mutex_lock(&pool->lock);
    for (bool going = true; going;) {
        if (pool->buffers[pool->batches_taken % pool->buffer_count].finished)
            going = take_next_batch(pool);
        else if (can_claim(pool))
            work_on_next_batch(pool, worker, true);
        else if (pool->batches_taken < pool->batches_claimed)
            wait_for_others(pool);
        else
            going = false;
    }
    pool->stopping = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

/* If the system refuses a thread, the job runs on fewer. */
static void run_threads(worker_pool *pool, void *worker, int32_t threads)
{
    pthread_t helpers[FRAY_MAX_THREADS];
    int32_t started = 0;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    /* The helpers wait for the lock, or the first would starve this thread while it starts the
     * rest, and it could not be asked to stop. */
    pthread_mutex_lock(&pool->lock);
    while (started < threads - 1 &&
           pthread_create(&helpers[started], &attributes, run_helper_thread, pool) == 0)
        started++;
    pthread_mutex_unlock(&pool->lock);
    pthread_attr_destroy(&attributes);
    pool->callers_check = fray_thread_stop_when((fray_stop_check){caller_wants_stop, pool});
    run_calling_thread(pool, worker);
    fray_thread_stop_when(pool->callers_check);
    while (started > 0) {
        void *scratch = NULL;
        pthread_join(helpers[--started], &scratch);
        if (scratch)
            pool->job->destroy_worker(scratch);
    }
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
}

int32_t worker_pool_threads(const fray_lab_options *options, int64_t count)
{
    const int64_t wanted = options->threads > 0 ? options->threads : machine_processors();
    return (int32_t)max_long(min_long(min_long(wanted, FRAY_MAX_THREADS), count), 1);
}

fray_status worker_pool_run(const pool_job *job, const fray_lab_options *options, int64_t *taken,
                            fray_error *error)
{
    const int32_t threads = worker_pool_threads(options, job->count);
    worker_pool pool = {
        .job = job,
        .options = options,
        .batch_size = (int32_t)min_long(job->count / threads / BATCHES_PER_THREAD + 1,
                                        job->unbatched ? 1 : LARGEST_BATCH),
        .buffer_count = threads * BUFFERS_PER_THREAD,
    };
    pool.batch_count = divide_up(job->count, pool.batch_size);
    pool.buffers = calloc((size_t)pool.buffer_count, sizeof *pool.buffers);
    pool.results = malloc((size_t)pool.buffer_count * (size_t)pool.batch_size * job->result_size);
    void *worker = job->create_worker(job->context);
    if (pool.buffers && pool.results && worker)
        run_threads(&pool, worker, threads);
    else
        pool.out_of_memory = true;
    if (worker)
        job->destroy_worker(worker);
    free(pool.results);
    free(pool.buffers);
    *taken = pool.taken;
    return pool.out_of_memory ? error_no_memory(error) : FRAY_OK;
}
