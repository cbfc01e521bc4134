#include "lab/worker_pool.h"

#include "core/error.h"
#include "core/numbers.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

/* Work is claimed in batches, to keep the lock cold. A ring of them lets threads run ahead of the
 * one that takes the results, in fixed memory. */
enum { LARGEST_BATCH = 32, BATCHES_A_THREAD = 32, SLOTS_A_THREAD = 4 };

typedef struct slot {
    bool finished;
    int32_t done; /* fewer than the batch if the run was stopped in it */
} slot;

typedef struct crew {
    const parallel_job *job;
    const fray_lab_options *options;
    int32_t batch_size;
    int64_t batch_count;
    int32_t slot_count;
    slot *slots;
    unsigned char *results;
    int64_t taken;
    int64_t reported; /* the most work that progress has told of */
    atomic_bool stopping;
    atomic_bool out_of_memory;
    atomic_bool caller_waits;

    pthread_mutex_t lock; /* guards the slots and the two counts below */
    pthread_cond_t changed;
    int64_t batches_claimed;
    int64_t batches_taken;
} crew;

static int32_t size_of_batch(const crew *team, int64_t batch)
{
    return (int32_t)min_long(team->batch_size, team->job->count - batch * team->batch_size);
}

static void *result_of(const crew *team, int64_t batch, int32_t item)
{
    const int64_t place = batch % team->slot_count * team->batch_size + item;
    return team->results + (size_t)place * team->job->result_size;
}

static void report_progress(crew *team, int64_t done)
{
    const parallel_job *job = team->job;
    team->reported = max_long(team->reported, done);
    const double share = (double)team->reported / (double)job->count;
    if (team->options->progress &&
        !team->options->progress(team->options->context,
                                 job->progress_from +
                                     share * (job->progress_to - job->progress_from)))
        team->stopping = true;
}

static bool can_claim(const crew *team)
{
    return !team->stopping && team->batches_claimed < team->batch_count &&
           team->batches_claimed < team->batches_taken + team->slot_count;
}

/* Entered and left with the lock held. */
static void work_on_next_batch(crew *team, void *worker, bool is_caller)
{
    const int64_t batch = team->batches_claimed++;
    pthread_mutex_unlock(&team->lock);
    int32_t done = 0;
    while (done < size_of_batch(team, batch) && !team->stopping) {
        if (!team->job->work(team->job->context, worker, batch * team->batch_size + done,
                             result_of(team, batch, done))) {
            team->out_of_memory = true;
            team->stopping = true;
            break;
        }
        done++;
        if (is_caller)
            report_progress(team, team->taken + done - 1);
        else if (team->caller_waits)
            pthread_cond_broadcast(&team->changed);
    }
    pthread_mutex_lock(&team->lock);
    team->slots[batch % team->slot_count] = (slot){true, done};
    pthread_cond_broadcast(&team->changed);
}

/* A thread that cannot get its scratch memory leaves the work to the others. It gives that memory
 * back unreleased, as results that are yet to be taken may point into it. */
static void *assist(void *argument)
{
    crew *team = argument;
    void *worker = team->job->create_worker(team->job->context);
    if (!worker)
        return NULL;
    pthread_mutex_lock(&team->lock);
    while (!team->stopping && team->batches_claimed < team->batch_count) {
        if (can_claim(team))
            work_on_next_batch(team, worker, false);
        else
            pthread_cond_wait(&team->changed, &team->lock);
    }
    pthread_mutex_unlock(&team->lock);
    return worker;
}

/* Entered and left with the lock held. Returns whether the batch was whole. */
static bool take_next_batch(crew *team)
{
    const int64_t batch = team->batches_taken;
    slot *ready = &team->slots[batch % team->slot_count];
    const int32_t done = ready->done;
    pthread_mutex_unlock(&team->lock);
    for (int32_t item = 0; item < done; item++)
        team->job->take(team->job->context, team->taken++, result_of(team, batch, item));
    report_progress(team, team->taken);
    pthread_mutex_lock(&team->lock);
    ready->finished = false;
    team->batches_taken++;
    pthread_cond_broadcast(&team->changed);
    return done == size_of_batch(team, batch);
}

/* Entered and left with the lock held. The others wake the caller after each piece, so that it can
 * pass on a stop without waiting for a whole batch of slow ones. */
static void wait_for_others(crew *team)
{
    team->caller_waits = true;
    pthread_cond_wait(&team->changed, &team->lock);
    team->caller_waits = false;
    pthread_mutex_unlock(&team->lock);
    report_progress(team, team->taken);
    pthread_mutex_lock(&team->lock);
}

static void lead(crew *team, void *worker)
{
    pthread_mutex_lock(&team->lock);
    for (bool going = true; going;) {
        if (team->slots[team->batches_taken % team->slot_count].finished)
            going = take_next_batch(team);
        else if (can_claim(team))
            work_on_next_batch(team, worker, true);
        else if (team->batches_taken < team->batches_claimed)
            wait_for_others(team);
        else
            going = false;
    }
    team->stopping = true;
    pthread_cond_broadcast(&team->changed);
    pthread_mutex_unlock(&team->lock);
}

/* Threads that the system refuses are done without. */
static void run_crew(crew *team, void *worker, int32_t threads)
{
    pthread_t assistants[FRAY_MAX_THREADS];
    int32_t started = 0;
    pthread_mutex_init(&team->lock, NULL);
    pthread_cond_init(&team->changed, NULL);
    while (started < threads - 1 && pthread_create(&assistants[started], NULL, assist, team) == 0)
        started++;
    lead(team, worker);
    while (started > 0) {
        void *scratch = NULL;
        pthread_join(assistants[--started], &scratch);
        if (scratch)
            team->job->destroy_worker(scratch);
    }
    pthread_cond_destroy(&team->changed);
    pthread_mutex_destroy(&team->lock);
}

fray_status parallel_run(const parallel_job *job, const fray_lab_options *options, int64_t *taken,
                         fray_error *error)
{
    const int64_t wanted = options->threads > 0 ? options->threads : sysconf(_SC_NPROCESSORS_ONLN);
    const int32_t threads =
        (int32_t)max_long(min_long(min_long(wanted, FRAY_MAX_THREADS), job->count), 1);
    crew team = {
        .job = job,
        .options = options,
        .batch_size = (int32_t)min_long(job->count / threads / BATCHES_A_THREAD + 1, LARGEST_BATCH),
        .slot_count = threads * SLOTS_A_THREAD,
    };
    team.batch_count = divide_up(job->count, team.batch_size);
    team.slots = calloc((size_t)team.slot_count, sizeof *team.slots);
    team.results = malloc((size_t)team.slot_count * (size_t)team.batch_size * job->result_size);
    void *worker = job->create_worker(job->context);
    if (team.slots && team.results && worker)
        run_crew(&team, worker, threads);
    else
        team.out_of_memory = true;
    if (worker)
        job->destroy_worker(worker);
    free(team.results);
    free(team.slots);
    *taken = team.taken;
    return team.out_of_memory ? error_no_memory(error) : FRAY_OK;
}
