/* Every design against every other at equal cost. */
#include "core/error.h"
#include "core/numbers.h"
#include "design/miniaturization.h"
#include "lab/odds.h"
#include "lab/options.h"
#include "lab/statistics.h"
#include "lab/worker_pool.h"
#include "scenario/scenario.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { COSTLIEST_IN_A_BUDGET = 20 };

/* Sums over matches, from one design's side. */
typedef struct match_totals {
    int64_t battles;
    double points;
    double changed_points;
    double squared_margins; /* of each match's summed difference */
} match_totals;

typedef struct tournament_run {
    const fray_design *designs;
    const fray_tournament_options *options;
    fray_tournament *table;
    fray_scenario *before;
    fray_scenario *after; /* NULL without changed parts */
    match_totals *totals; /* laid out as the results are */
} tournament_run;

fray_tournament_options fray_tournament_defaults(void)
{
    fray_tournament_options options = {
        .lab = fray_lab_defaults(),
        .rules = fray_rules_defaults(FRAY_PRESET_STANDARD),
        .retreat_from_round = FRAY_RETREAT_NEVER,
    };
    options.lab.battles = 500;
    return options;
}

static fray_status price(const fray_catalogue *catalogue, const fray_design *designs, int32_t index,
                         int64_t *cost, fray_error *error)
{
    fray_ratings ratings;
    if (fray_design_rate(catalogue, &designs[index], &ratings, error) != FRAY_OK) {
        error_within(error, "designs[%d]", index);
        return FRAY_INVALID;
    }
    *cost = max_long(ratings.cost, 1);
    return FRAY_OK;
}

static fray_status buy(const char *name, int64_t cost, int64_t budget, int32_t *ships,
                       fray_error *error)
{
    const int64_t bought = (budget + cost / 2) / cost;
    if (cost > budget || bought > FRAY_MAX_SHIPS)
        return error_invalid(error, "budget",
                             "%" PRId64 " BC must buy from 1 to %d of %s, which costs %" PRId64,
                             budget, FRAY_MAX_SHIPS, name, cost);
    *ships = (int32_t)bought;
    return FRAY_OK;
}

static fray_status enter_designs(const tournament_run *run, fray_error *error)
{
    fray_tournament *table = run->table;
    int64_t costliest = 0;
    for (int32_t index = 0; index < table->count; index++) {
        fray_entrant *entrant = &table->entrants[index];
        fray_text_copy(entrant->name, sizeof entrant->name, run->designs[index].name);
        if (price(run->before->catalogue, run->designs, index, &entrant->cost, error) != FRAY_OK ||
            (run->after && price(run->after->catalogue, run->designs, index, &entrant->changed_cost,
                                 error) != FRAY_OK))
            return FRAY_INVALID;
        costliest = max_long(costliest, entrant->cost);
    }
    table->budget = run->options->budget ? run->options->budget : COSTLIEST_IN_A_BUDGET * costliest;
    for (int32_t index = 0; index < table->count; index++) {
        fray_entrant *entrant = &table->entrants[index];
        if (buy(entrant->name, entrant->cost, table->budget, &entrant->ships, error) != FRAY_OK ||
            (run->after && buy(entrant->name, entrant->changed_cost, table->budget,
                               &entrant->changed_ships, error) != FRAY_OK))
            return FRAY_INVALID;
    }
    return FRAY_OK;
}

static fray_scenario *create_match_scenario(const fray_catalogue *catalogue,
                                            const fray_tournament_options *options)
{
    fray_scenario *scenario = scenario_with_catalogue(FRAY_MODEL_TACTICAL, catalogue);
    if (!scenario)
        return NULL;
    scenario->tactical.rules = options->rules;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        scenario->tactical.fleets[side].retreat_from_round = options->retreat_from_round;
        scenario->tactical.fleets[side].stack_count = 1;
    }
    return scenario;
}

static void place_design(const tournament_run *run, fray_side side, int32_t index)
{
    const fray_entrant *entrant = &run->table->entrants[index];
    run->before->tactical.fleets[side].stacks[0] =
        (fray_stack){.design = run->designs[index], .count = entrant->ships};
    if (run->after)
        run->after->tactical.fleets[side].stacks[0] =
            (fray_stack){.design = run->designs[index], .count = entrant->changed_ships};
}

static void add_totals(match_totals *sum, match_totals added)
{
    sum->battles += added.battles;
    sum->points += added.points;
    sum->changed_points += added.changed_points;
    sum->squared_margins += added.squared_margins;
}

static double attacker_points(const fray_odds *odds)
{
    return (double)nearest_whole((2 * odds->attacker_win.p + odds->draw.p) *
                                 (double)odds->battles) /
           2;
}

static void record_match(const tournament_run *run, int32_t attacker, int32_t defender,
                         const fray_comparison *match)
{
    const int64_t battles = match->before.battles;
    const double margin =
        (match->attacker_score.high - match->attacker_score.low) / 2 * (double)battles;
    match_totals gained = {battles, attacker_points(&match->before), attacker_points(&match->after),
                           margin * margin};
    add_totals(&run->totals[attacker * run->table->count + defender], gained);
    gained.points = (double)battles - gained.points;
    gained.changed_points = (double)battles - gained.changed_points;
    add_totals(&run->totals[defender * run->table->count + attacker], gained);
}

/* Each match has seeds of its own, so that their errors are independent. */
static fray_status play_matches(const tournament_run *run, fray_error *error)
{
    fray_tournament *table = run->table;
    const int32_t matches = table->count * (table->count - 1);
    stop_latch latch = {.options = &run->options->lab};
    fray_lab_options lab = latched_options(&latch);
    for (int32_t match = 0; match < matches && !table->stopped; match++) {
        const int32_t attacker = match / (table->count - 1);
        const int32_t defender = (attacker + 1 + match % (table->count - 1)) % table->count;
        place_design(run, FRAY_ATTACKER, attacker);
        place_design(run, FRAY_DEFENDER, defender);
        fray_comparison fought;
        const fray_status status =
            odds_in_progress_range(run->before, run->after, &lab, (double)match / matches,
                                   (match + 1.0) / matches, &fought, error);
        if (status != FRAY_OK)
            return status;
        record_match(run, attacker, defender, &fought);
        table->stopped = fought.before.stopped || (latch.stopped && match + 1 < matches);
        lab.seed = seed_after(lab.seed, lab.battles);
    }
    return FRAY_OK;
}

static fray_result result_of(const match_totals *sum, bool compared)
{
    fray_result result = {.score = wilson_estimate(sum->points, sum->battles)};
    if (compared) {
        result.changed_score = wilson_estimate(sum->changed_points, sum->battles);
        const double mean = result.changed_score.mean - result.score.mean;
        const double margin = sum->battles ? sqrt(sum->squared_margins) / (double)sum->battles : 1;
        result.difference =
            (fray_estimate){mean, max_real(mean - margin, -1), min_real(mean + margin, 1)};
    }
    return result;
}

static void fill_results(const tournament_run *run)
{
    fray_tournament *table = run->table;
    for (int32_t row = 0; row < table->count; row++) {
        match_totals total = {0};
        for (int32_t cell = row * table->count; cell < (row + 1) * table->count; cell++) {
            table->results[cell] = result_of(&run->totals[cell], table->compared);
            add_totals(&total, run->totals[cell]);
        }
        table->entrants[row].overall = result_of(&total, table->compared);
        const double score = table->entrants[row].overall.score.mean;
        int32_t place = row;
        for (; place > 0 && table->entrants[table->ranking[place - 1]].overall.score.mean < score;
             place--)
            table->ranking[place] = table->ranking[place - 1];
        table->ranking[place] = row;
    }
}

static fray_tournament *create_table(size_t count, const fray_tournament_options *options)
{
    fray_tournament *table = malloc(sizeof *table);
    if (table)
        *table = (fray_tournament){
            .seed = options->lab.seed,
            .battles = options->lab.battles,
            .compared = options->changed != NULL,
            .count = (int32_t)count,
            .entrants = calloc(count, sizeof(fray_entrant)),
            .ranking = calloc(count, sizeof(int32_t)),
            .results = calloc(count * count, sizeof(fray_result)),
        };
    return table;
}

static fray_status run_tournament(const tournament_run *run, fray_error *error)
{
    const fray_tournament *table = run->table;
    if (!table || !table->entrants || !table->ranking || !table->results || !run->totals ||
        !run->before || (table->compared && !run->after))
        return error_no_memory(error);
    fray_status status = enter_designs(run, error);
    if (status == FRAY_OK)
        status = play_matches(run, error);
    if (status == FRAY_OK)
        fill_results(run);
    return status;
}

fray_tournament *fray_tournament_run(const fray_catalogue *catalogue, const fray_design *designs,
                                     size_t count, const fray_tournament_options *options,
                                     fray_error *error)
{
    if (count < 2 || count > FRAY_MAX_ENTRANTS) {
        error_set(error, FRAY_INVALID, "designs",
                  "a tournament needs from 2 to %d designs, not %zu", FRAY_MAX_ENTRANTS, count);
        return NULL;
    }
    if (budget_check(options->budget, error) != FRAY_OK)
        return NULL;
    const tournament_run run = {
        .designs = designs,
        .options = options,
        .table = create_table(count, options),
        .before = create_match_scenario(catalogue, options),
        .after = options->changed ? create_match_scenario(options->changed, options) : NULL,
        .totals = calloc(count * count, sizeof(match_totals)),
    };
    const fray_status status = run_tournament(&run, error);
    free(run.totals);
    fray_scenario_destroy(run.before);
    fray_scenario_destroy(run.after);
    if (status == FRAY_OK)
        return run.table;
    fray_tournament_destroy(run.table);
    return NULL;
}

void fray_tournament_destroy(fray_tournament *tournament)
{
    if (!tournament)
        return;
    free(tournament->entrants);
    free(tournament->ranking);
    free(tournament->results);
    free(tournament);
}
