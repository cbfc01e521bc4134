/* One scenario over many seeds, or two on the same seeds. */
#include "lab/odds.h"

#include "core/error.h"
#include "lab/bot_battles.h"
#include "lab/options.h"
#include "lab/totals.h"
#include "lab/worker_pool.h"
#include "os/battle_memory.h"
#include "scenario/model_table.h"
#include "scenario/tactical_runner.h"

#include <stdlib.h>

enum { BEFORE, AFTER, MOST_VERSIONS };

typedef struct differences {
    series wins[FRAY_DRAW + 1];
    series attacker_score;
    series rounds;
    series cost_lost[FRAY_SIDE_COUNT];
} differences;

typedef struct odds_run {
    const fray_lab_options *options;
    int32_t versions;
    const fray_scenario *scenarios[MOST_VERSIONS];
    outcome_totals totals[MOST_VERSIONS];
    differences change;
    int32_t threads_in_memory;
    fray_error failure; /* to start a bot */
    bool failed;
} odds_run;

/* The result for one seed when a bot plays. */
typedef struct refereed_battles {
    fray_outcome outcomes[MOST_VERSIONS];
    forfeit_note forfeits[MOST_VERSIONS];
    fray_error failure;
} refereed_battles;

/* One thread's battles, one for each version of the scenario. */
typedef struct battles {
    const battle_model *models[MOST_VERSIONS];
    void *of[MOST_VERSIONS];
} battles;

static void destroy_battles(void *worker)
{
    battles *own = worker;
    for (int32_t version = 0; version < MOST_VERSIONS; version++)
        if (own->of[version])
            own->models[version]->destroy_battle(own->of[version]);
    free(own);
}

static void *create_battles(void *context)
{
    const odds_run *run = context;
    battles *own = calloc(1, sizeof *own);
    for (int32_t version = 0; own && version < run->versions; version++) {
        own->models[version] = model_of(run->scenarios[version]->model);
        own->of[version] = own->models[version]->create_battle(run->scenarios[version]);
        if (!own->of[version]) {
            destroy_battles(own);
            return NULL;
        }
    }
    return own;
}

static bool fight(const void *context, void *worker, int64_t index, void *result)
{
    const odds_run *run = context;
    const battles *own = worker;
    fray_outcome *outcomes = result;
    for (int32_t version = 0; version < run->versions; version++)
        own->models[version]->fight(own->of[version], seed_after(run->options->seed, index),
                                    &outcomes[version]);
    return true;
}

static bool fight_with_bots(const void *context, void *worker, int64_t index, void *result)
{
    const odds_run *run = context;
    const battles *own = worker;
    refereed_battles *fought = result;
    fought->failure.status = FRAY_OK;
    for (int32_t version = 0; version < run->versions; version++) {
        tactical_runner *runner = own->of[version];
        play_with_bots(tactical_runner_start(runner, seed_after(run->options->seed, index)),
                       tactical_runner_players(runner), run->options->bots,
                       &fought->forfeits[version], &fought->failure);
        tactical_runner_finish(runner, &fought->outcomes[version]);
    }
    return true;
}

static void add_differences(differences *change, const fray_outcome *before,
                            const fray_outcome *after)
{
    for (fray_winner winner = FRAY_ATTACKER_WINS; winner <= FRAY_DRAW; winner++)
        series_add(&change->wins[winner], (after->winner == winner) - (before->winner == winner));
    series_add(&change->attacker_score,
               attacker_score(after->winner) - attacker_score(before->winner));
    series_add(&change->rounds, after->rounds - before->rounds);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        series_add(&change->cost_lost[side],
                   after->sides[side].cost_lost - before->sides[side].cost_lost);
}

static void add_outcomes(void *context, int64_t index, const void *result)
{
    (void)index;
    odds_run *run = context;
    const fray_outcome *outcomes = result;
    for (int32_t version = 0; version < run->versions; version++)
        totals_add(&run->totals[version], &outcomes[version]);
    if (run->versions == MOST_VERSIONS)
        add_differences(&run->change, &outcomes[BEFORE], &outcomes[AFTER]);
    else if (run->options->observer)
        run->options->observer(run->options->context, outcomes);
}

static void add_refereed_outcomes(void *context, int64_t index, const void *result)
{
    odds_run *run = context;
    const refereed_battles *fought = result;
    run->failed = fought->failure.status != FRAY_OK;
    if (run->failed) {
        run->failure = fought->failure;
        return;
    }
    for (int32_t version = 0; version < run->versions; version++) {
        const forfeit_note *note = &fought->forfeits[version];
        forfeits_add(&run->totals[version].odds->forfeits[note->side], note);
    }
    add_outcomes(run, index, fought->outcomes);
}

static void finish_results(const odds_run *run, fray_comparison *comparison)
{
    for (int32_t version = 0; version < run->versions; version++) {
        fray_odds *odds = run->totals[version].odds;
        totals_finish(&run->totals[version]);
        odds->model = run->scenarios[version]->model;
        odds->threads_in_memory = run->threads_in_memory;
        odds->seed = run->options->seed;
        odds->stopped = odds->battles < run->options->battles;
    }
    const differences *change = &run->change;
    comparison->attacker_win = series_share_difference(&change->wins[FRAY_ATTACKER_WINS]);
    comparison->defender_win = series_share_difference(&change->wins[FRAY_DEFENDER_WINS]);
    comparison->draw = series_share_difference(&change->wins[FRAY_DRAW]);
    comparison->attacker_score = series_share_difference(&change->attacker_score);
    comparison->rounds = series_estimate(&change->rounds);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        comparison->cost_lost[side] = series_estimate(&change->cost_lost[side]);
}

static fray_status prepare(odds_run *run, const fray_scenario *scenario, fray_odds *odds,
                           fray_error *error)
{
    run->totals[run->versions].odds = odds;
    run->scenarios[run->versions++] = scenario;
    const fray_status status =
        has_bot(run->options) ? model_check(scenario, FRAY_MODEL_TACTICAL, error) : FRAY_OK;
    return status == FRAY_OK ? fray_scenario_check(scenario, error) : status;
}

/* Runs the job on no more threads than there is memory for, as each has battles of its own. */
static fray_status run_within_memory(odds_run *run, const pool_job *job, fray_error *error)
{
    int64_t bytes = 0;
    for (int32_t version = 0; version < run->versions; version++) {
        const battle_model *model = model_of(run->scenarios[version]->model);
        bytes += model->battle_bytes ? model->battle_bytes(run->scenarios[version]) : 0;
    }
    const int32_t wanted = worker_pool_threads(run->options, job->count);
    fray_lab_options options = *run->options;
    options.threads = battles_that_fit(bytes, wanted, error);
    if (options.threads == 0)
        return FRAY_NO_MEMORY;
    run->threads_in_memory = options.threads < wanted ? options.threads : 0;
    int64_t taken;
    const fray_status status = worker_pool_run(job, &options, &taken, error);
    if (status == FRAY_NO_MEMORY && bytes > 0)
        error_battle_memory_refused(error, bytes);
    return status;
}

fray_status odds_in_progress_range(const fray_scenario *before, const fray_scenario *after,
                                   const fray_lab_options *options, double progress_from,
                                   double progress_to, fray_comparison *comparison,
                                   fray_error *error)
{
    *comparison = (fray_comparison){0};
    odds_run run = {.options = options};
    fray_status status = lab_options_check(options, error);
    if (status == FRAY_OK)
        status = prepare(&run, before, &comparison->before, error);
    if (status == FRAY_OK && after)
        status = prepare(&run, after, &comparison->after, error);
    if (status == FRAY_OK) {
        const bool refereed = has_bot(options);
        const pool_job job = {
            .count = options->battles,
            .result_size =
                refereed ? sizeof(refereed_battles) : (size_t)run.versions * sizeof(fray_outcome),
            .context = &run,
            .create_worker = create_battles,
            .destroy_worker = destroy_battles,
            .work = refereed ? fight_with_bots : fight,
            .take = refereed ? add_refereed_outcomes : add_outcomes,
            .progress_from = progress_from,
            .progress_to = progress_to,
            .unbatched = refereed,
            .ended = &run.failed,
        };
        status = run_within_memory(&run, &job, error);
        finish_results(&run, comparison);
    }
    if (run.failed && error)
        *error = run.failure;
    return run.failed ? run.failure.status : status;
}

fray_status single_odds_in_range(const fray_scenario *scenario, const fray_lab_options *options,
                                 double progress_from, double progress_to, fray_odds *odds,
                                 fray_error *error)
{
    fray_comparison alone;
    const fray_status status =
        odds_in_progress_range(scenario, NULL, options, progress_from, progress_to, &alone, error);
    *odds = alone.before;
    return status;
}

fray_status fray_odds_run(const fray_scenario *scenario, const fray_lab_options *options,
                          fray_odds *odds, fray_error *error)
{
    return single_odds_in_range(scenario, options, 0, 1, odds, error);
}

fray_status fray_odds_compare(const fray_scenario *before, const fray_scenario *after,
                              const fray_lab_options *options, fray_comparison *comparison,
                              fray_error *error)
{
    return odds_in_progress_range(before, after, options, 0, 1, comparison, error);
}
