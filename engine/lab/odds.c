/* One scenario over many seeds, or two on the same seeds. */
#include "lab/odds.h"

#include "core/error.h"
#include "lab/ledger.h"
#include "lab/parallel.h"
#include "lab/ring.h"

#include <stdlib.h>

enum { BEFORE, AFTER, MOST_VERSIONS };

typedef struct differences {
    series wins[FRAY_DRAW + 1];
    series attacker_score;
    series rounds;
    series cost_lost[FRAY_SIDE_COUNT];
} differences;

typedef struct study {
    const fray_lab_options *options;
    int32_t versions;
    fray_setup *setups[MOST_VERSIONS];
    ledger books[MOST_VERSIONS];
    differences change;
} study;

typedef struct rings {
    ring *of[MOST_VERSIONS];
} rings;

static void destroy_rings(void *worker)
{
    rings *own = worker;
    ring_destroy(own->of[BEFORE]);
    ring_destroy(own->of[AFTER]);
    free(own);
}

static void *create_rings(void *context)
{
    const study *run = context;
    rings *own = calloc(1, sizeof *own);
    for (int32_t version = 0; own && version < run->versions; version++) {
        own->of[version] = ring_create(run->setups[version]);
        if (!own->of[version]) {
            destroy_rings(own);
            return NULL;
        }
    }
    return own;
}

static bool fight(const void *context, void *worker, int64_t index, void *result)
{
    const study *run = context;
    const rings *own = worker;
    fray_outcome *outcomes = result;
    for (int32_t version = 0; version < run->versions; version++)
        ring_fight(own->of[version], seed_after(run->options->seed, index), &outcomes[version]);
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

static void take(void *context, int64_t index, const void *result)
{
    (void)index;
    study *run = context;
    const fray_outcome *outcomes = result;
    for (int32_t version = 0; version < run->versions; version++)
        ledger_add(&run->books[version], &outcomes[version]);
    if (run->versions == MOST_VERSIONS)
        add_differences(&run->change, &outcomes[BEFORE], &outcomes[AFTER]);
    else if (run->options->observer)
        run->options->observer(run->options->context, outcomes);
}

static void close_study(const study *run, fray_comparison *comparison)
{
    for (int32_t version = 0; version < run->versions; version++) {
        fray_odds *odds = run->books[version].odds;
        ledger_close(&run->books[version]);
        odds->model = fray_setup_scenario(run->setups[version])->model;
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

static fray_status prepare(study *run, const fray_scenario *scenario, fray_odds *odds,
                           fray_error *error)
{
    fray_error own;
    run->books[run->versions].odds = odds;
    run->setups[run->versions] = fray_setup_create(scenario, &own);
    if (run->setups[run->versions++])
        return FRAY_OK;
    if (error)
        *error = own;
    return own.status;
}

fray_status odds_within(const fray_scenario *before, const fray_scenario *after,
                        const fray_lab_options *options, double progress_from, double progress_to,
                        fray_comparison *comparison, fray_error *error)
{
    *comparison = (fray_comparison){0};
    study run = {.options = options};
    fray_status status = lab_options_check(options, error);
    if (status == FRAY_OK)
        status = prepare(&run, before, &comparison->before, error);
    if (status == FRAY_OK && after)
        status = prepare(&run, after, &comparison->after, error);
    if (status == FRAY_OK) {
        const parallel_job job = {
            .count = options->battles,
            .result_size = (size_t)run.versions * sizeof(fray_outcome),
            .context = &run,
            .create_worker = create_rings,
            .destroy_worker = destroy_rings,
            .work = fight,
            .take = take,
            .progress_from = progress_from,
            .progress_to = progress_to,
        };
        int64_t taken;
        status = parallel_run(&job, options, &taken, error);
        close_study(&run, comparison);
    }
    fray_setup_destroy(run.setups[BEFORE]);
    fray_setup_destroy(run.setups[AFTER]);
    return status;
}

fray_status fray_odds_run(const fray_scenario *scenario, const fray_lab_options *options,
                          fray_odds *odds, fray_error *error)
{
    fray_comparison alone;
    const fray_status status = odds_within(scenario, NULL, options, 0, 1, &alone, error);
    *odds = alone.before;
    return status;
}

fray_status fray_odds_compare(const fray_scenario *before, const fray_scenario *after,
                              const fray_lab_options *options, fray_comparison *comparison,
                              fray_error *error)
{
    return odds_within(before, after, options, 0, 1, comparison, error);
}
