/* Many runs of one policy, on many threads. */
#include "campaign/run.h"
#include "lab/options.h"
#include "lab/statistics.h"
#include "lab/worker_pool.h"

#include <starfray/campaign_policy.h>

enum { MOST_ROUNDS = 100 };

typedef struct run_result {
    bool won;
    int32_t sector; /* of the systems that lay next */
    int32_t battle_count;
    int32_t costly_battles;
    int32_t rounds[MAX_TIME];
    double beams; /* these are shares of the last fleet's cost */
    double missiles;
    double sizes[FRAY_SIZE_COUNT];
    bool failed;
    fray_error error;
} run_result;

typedef struct campaign_job {
    const fray_campaign *campaign;
    fray_campaign_odds *odds;
    fray_run **only_run; /* NULL unless there is one run, and it is wanted */
    int64_t wins;
    int64_t battles;
    int64_t costly_battles;
    int64_t battles_by_rounds[MOST_ROUNDS + 1];
    bool failed;
    fray_error error;
} campaign_job;

fray_campaign_options fray_campaign_defaults(void)
{
    fray_campaign_options options = {.lab = fray_lab_defaults(),
                                     .difficulty = FRAY_DIFFICULTY_NORMAL};
    options.lab.battles = 1;
    return options;
}

static void add_ships(const fray_ratings *ratings, double cost, run_result *result)
{
    double space = 0;
    for (int32_t bank = 0; bank < FRAY_MAX_WEAPONS; bank++)
        space += (double)ratings->weapons[bank].space;
    for (const fray_fitting *bank = ratings->weapons; bank < ratings->weapons + FRAY_MAX_WEAPONS;
         bank++) {
        const fray_family family = bank->part ? bank->part->family : FRAY_FAMILY_HULL;
        const double share = cost * (double)bank->space / max_real(space, 1);
        result->beams += family == FRAY_FAMILY_BEAM ? share : 0;
        result->missiles +=
            family == FRAY_FAMILY_MISSILE || family == FRAY_FAMILY_TORPEDO ? share : 0;
    }
    result->sizes[ratings->hull.part->size_class] += cost;
}

static void measure_last_fleet(const fray_run *run, run_result *result)
{
    const fray_run_battle *battle = &run->battles[run->battle_count - 1];
    const fray_fleet *fleet =
        &run->records[run->battle_count - 1].scenario->tactical.fleets[battle->side];
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_design design = fray_fleet_design(fleet, index);
        fray_ratings ratings;
        if (fray_design_rate(catalogue_of(run), &design, &ratings, NULL) == FRAY_OK)
            add_ships(&ratings,
                      (double)(ratings.cost * fleet->stacks[index].count) /
                          (double)max_long(battle->fleet_cost, 1),
                      result);
    }
}

static void measure_run(const fray_run *run, run_result *result)
{
    const fray_system *here = &run->systems[run->at];
    result->won = run->phase == FRAY_RUN_WON;
    result->sector =
        min_int(here->sector + (here->kind == FRAY_SYSTEM_CAPITAL), run->rival_count - 1);
    result->battle_count = run->battle_count;
    for (int32_t index = 0; index < run->battle_count; index++) {
        const fray_run_battle *battle = &run->battles[index];
        result->costly_battles += 10 * battle->cost_lost >= battle->fleet_cost;
        result->rounds[index] = min_int(battle->rounds, MOST_ROUNDS);
    }
    if (result->won)
        measure_last_fleet(run, result);
}

static bool play_one_run(const void *context, void *worker, int64_t index, void *place)
{
    (void)worker;
    const campaign_job *job = context;
    const fray_campaign_options *options = &job->odds->options;
    run_result *result = place;
    *result = (run_result){.won = false};
    const fray_run_options start = {seed_after(options->lab.seed, index), options->race,
                                    options->difficulty};
    fray_run *run = fray_run_create(job->campaign, &start, &result->error);
    result->failed = !run;
    while (!result->failed && !fray_run_is_over(run->phase))
        result->failed = fray_run_play_phase(run, options->policy, &result->error) != FRAY_OK;
    if (!result->failed)
        measure_run(run, result);
    if (job->only_run && !result->failed)
        *job->only_run = run;
    else
        fray_run_destroy(run);
    return true;
}

static void add_run(void *context, int64_t index, const void *place)
{
    (void)index;
    campaign_job *job = context;
    const run_result *result = place;
    fray_campaign_odds *odds = job->odds;
    if (result->failed) {
        job->failed = true;
        job->error = result->error;
        return;
    }
    odds->runs++;
    job->wins += result->won;
    job->battles += result->battle_count;
    job->costly_battles += result->costly_battles;
    for (int32_t battle = 0; battle < result->battle_count; battle++)
        job->battles_by_rounds[result->rounds[battle]]++;
    odds->defeats[result->sector] += !result->won;
    odds->wins_by_beams += result->beams > 0.5;
    odds->wins_by_missiles += result->missiles > 0.5;
    for (size_t size = 0; size < FRAY_SIZE_COUNT; size++)
        odds->wins_by_size[size] += result->sizes[size] > 0.5;
}

static void sum_up(const campaign_job *job, fray_campaign_odds *odds)
{
    const double battles = (double)max_long(job->battles, 1);
    odds->won = wilson_chance((double)job->wins, odds->runs);
    odds->mean_battles = (double)job->battles / (double)max_long(odds->runs, 1);
    odds->costly_battles = (double)job->costly_battles / battles;
    int64_t shorter = 0;
    for (int32_t rounds = 0; rounds <= MOST_ROUNDS; rounds++) {
        odds->mean_rounds += (double)(rounds * job->battles_by_rounds[rounds]) / battles;
        odds->median_rounds = 2 * shorter < job->battles ? rounds : odds->median_rounds;
        shorter += job->battles_by_rounds[rounds];
    }
}

/* A run needs no memory of its thread's, but the pool takes NULL for a lack of it. */
static void *create_worker(void *context)
{
    return context;
}

static void destroy_worker(void *worker)
{
    (void)worker;
}

fray_status fray_campaign_play(const fray_campaign *campaign, const fray_campaign_options *options,
                               fray_campaign_odds *odds, fray_run **only_run, fray_error *error)
{
    *odds = (fray_campaign_odds){.options = *options, .sector_count = campaign->sector_count};
    if (only_run)
        *only_run = NULL;
    if (lab_options_check(&options->lab, error) != FRAY_OK)
        return FRAY_INVALID;
    campaign_job job = {campaign, odds, .only_run = options->lab.battles == 1 ? only_run : NULL};
    const pool_job work = {.count = options->lab.battles,
                           .result_size = sizeof(run_result),
                           .context = &job,
                           .create_worker = create_worker,
                           .destroy_worker = destroy_worker,
                           .work = play_one_run,
                           .take = add_run,
                           .progress_to = 1,
                           .unbatched = true,
                           .ended = &job.failed};
    int64_t taken = 0;
    const fray_status status = worker_pool_run(&work, &options->lab, &taken, error);
    odds->stopped = odds->runs < options->lab.battles;
    sum_up(&job, odds);
    if (only_run && odds->runs == 0) {
        fray_run_destroy(*only_run);
        *only_run = NULL;
    }
    if (status != FRAY_OK || !job.failed || job.error.status == FRAY_STOPPED)
        return status;
    if (error)
        *error = job.error;
    return job.error.status;
}
