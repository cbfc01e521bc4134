/* A genetic search for a fleet that beats a given defender. The best fleets are mutated and
 * crossed, and are tried again on new seeds for as long as they survive, so that a lucky one cannot
 * last. */
#include "core/battle_model.h"
#include "core/error.h"
#include "core/numbers.h"
#include "core/stopping.h"
#include "design/catalogue.h"
#include "design/miniaturization.h"
#include "lab/counter_candidates.h"
#include "lab/odds.h"
#include "lab/options.h"
#include "lab/totals.h"
#include "lab/worker_pool.h"
#include "scenario/tactical_runner.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    PARENTS = 12,
    POPULATION = 72,
    BATTLES_PER_TRIAL = 6,
    BATTLES_IN_FINAL = 60,
    /* Work is counted in stack turns, with other costs converted at roughly their rate. */
    WORK_PER_EFFORT = 6000000,
    WORK_PER_FLEET = 150,
    SHOTS_PER_WORK = 400,
};

#define SEARCH_SHARE_OF_PROGRESS 0.95

typedef struct trial {
    double points;
    int64_t battles;
    int64_t work;
} trial;

typedef struct rated_candidate {
    candidate fleet;
    trial record;
} rated_candidate;

typedef struct search {
    const fray_counter_options *options;
    fray_scenario *scenario; /* the scenario, with the attacker's race and tech settled */
    fleet_limits limits;
    dice dice;
    uint64_t seed; /* of this generation's first battle */
    int32_t battles;
    int64_t work;
    int64_t fleets_tried;
    stop_latch latch;
    int32_t count;
    rated_candidate population[POPULATION]; /* best first, between generations */
} search;

fray_counter_options fray_counter_defaults(void)
{
    fray_counter_options options = {.lab = fray_lab_defaults(), .effort = 1};
    options.lab.battles = 2000;
    return options;
}

/* Scores one battle. Winning counts most; the losses guide the search when every fleet wins, or
 * none. */
static double points_for(const fray_outcome *outcome, const fray_scenario *scenario)
{
    double harm = share_lost(&outcome->sides[FRAY_DEFENDER]);
    if (outcome->has_colony && scenario->tactical.colony.bases > 0)
        harm = (harm + (double)outcome->colony.bases_lost / scenario->tactical.colony.bases) / 2;
    return 2 * attacker_score(outcome->winner) + harm -
           share_lost(&outcome->sides[FRAY_ATTACKER]) / 2;
}

static int64_t work_per_round(const fray_tactical *tactical)
{
    int64_t shots = 0;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        const fray_fleet *fleet = &tactical->fleets[side];
        for (int32_t index = 0; index < fleet->stack_count; index++)
            for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
                shots += (int64_t)fleet->stacks[index].count *
                         fleet->stacks[index].design.weapons[slot].count;
    }
    return shots / SHOTS_PER_WORK;
}

/* A captain that may retreat plays the rest of the fight forward in each turn. */
static int64_t work_per_turn(const fray_tactical *tactical, int32_t rounds)
{
    const bool no_retreat =
        tactical->fleets[FRAY_ATTACKER].retreat_from_round == FRAY_RETREAT_NEVER &&
        tactical->fleets[FRAY_DEFENDER].retreat_from_round == FRAY_RETREAT_NEVER;
    return no_retreat ? 1 : 2 + rounds / 5;
}

/* A fleet that fails its check, as when its volleys pass the limit, gets the lowest score. */
static bool try_candidate(const void *context, void *worker, int64_t index, void *result)
{
    const search *run = context;
    fray_scenario *scenario = worker;
    trial *tried = result;
    *tried = (trial){.points = -run->battles, .battles = run->battles, .work = WORK_PER_FLEET};
    copy_candidate_to_fleet(&run->population[index].fleet,
                            &scenario->tactical.fleets[FRAY_ATTACKER]);
    fray_error error;
    fray_setup *setup = fray_setup_create(scenario, &error);
    if (!setup)
        return error.status != FRAY_NO_MEMORY;
    tactical_runner *runner = tactical_runner_create(setup);
    const int64_t shooting = work_per_round(&scenario->tactical);
    tried->points = 0;
    for (int32_t battle = 0; runner && battle < run->battles; battle++) {
        fray_outcome outcome;
        tactical_runner_fight(runner, seed_after(run->seed, battle), &outcome);
        if (fray_thread_is_stopped())
            break;
        tried->points += points_for(&outcome, scenario);
        tried->work += outcome.turns * work_per_turn(&scenario->tactical, outcome.rounds) +
                       outcome.rounds * shooting;
    }
    const bool had_memory = runner != NULL;
    tactical_runner_destroy(runner);
    fray_setup_destroy(setup);
    return had_memory;
}

static void *create_captains_scenario(void *context)
{
    const search *run = context;
    fray_scenario *scenario = fray_scenario_clone(run->scenario);
    for (int32_t side = 0; scenario && side < FRAY_SIDE_COUNT; side++)
        scenario->tactical.fleets[side].player = FRAY_PLAYER_CAPTAIN;
    return scenario;
}

static void destroy_scenario(void *worker)
{
    fray_scenario_destroy(worker);
}

static void record_trial(void *context, int64_t index, const void *result)
{
    search *run = context;
    const trial *tried = result;
    trial *record = &run->population[index].record;
    run->fleets_tried += record->battles == 0;
    run->work += tried->work;
    record->points += tried->points;
    record->battles += tried->battles;
}

/* The mean score, less a penalty for few battles, as their result may be luck. */
static double fitness(const rated_candidate *entry)
{
    const double battles = (double)entry->record.battles;
    return battles > 0 ? (entry->record.points - 0.5) / battles : -1e9;
}

static void rank_candidates(search *run)
{
    for (int32_t place = 0; place < min_int(run->count, PARENTS); place++) {
        int32_t best = place;
        for (int32_t other = place + 1; other < run->count; other++)
            if (fitness(&run->population[other]) > fitness(&run->population[best]))
                best = other;
        const rated_candidate displaced = run->population[place];
        run->population[place] = run->population[best];
        run->population[best] = displaced;
    }
    run->count = min_int(run->count, PARENTS);
}

static double share_searched(const search *run)
{
    return min_real((double)run->work / (run->options->effort * WORK_PER_EFFORT), 1);
}

static fray_status try_generation(search *run, int32_t battles, fray_error *error)
{
    const double done = share_searched(run) * SEARCH_SHARE_OF_PROGRESS;
    const pool_job job = {
        .count = run->count,
        .result_size = sizeof(trial),
        .context = run,
        .create_worker = create_captains_scenario,
        .destroy_worker = destroy_scenario,
        .work = try_candidate,
        .take = record_trial,
        .progress_from = done,
        .progress_to = done,
    };
    run->battles = battles;
    run->seed = dice_bits(&run->dice) & FRAY_MAX_SEED;
    int64_t taken = 0;
    const fray_lab_options lab = latched_options(&run->latch);
    const fray_status status = worker_pool_run(&job, &lab, &taken, error);
    rank_candidates(run);
    return status;
}

/* Early on many fleets are drawn afresh, so that the search does not settle on its first good one.
 */
static void fill_population(search *run)
{
    const int32_t parents = run->count;
    const int32_t fresh_percent = parents == 0 ? 100 : share_searched(run) < 0.1 ? 50 : 5;
    for (int32_t attempt = parents; attempt < POPULATION; attempt++) {
        rated_candidate *child = &run->population[run->count];
        child->record = (trial){0};
        if (dice_percent(&run->dice, fresh_percent)) {
            run->count += draw_candidate(&run->limits, &run->dice, &child->fleet);
            continue;
        }
        child->fleet = run->population[dice_below(&run->dice, parents)].fleet;
        const candidate *mate = &run->population[dice_below(&run->dice, parents)].fleet;
        run->count += breed_candidate(&run->limits, &run->dice, mate, &child->fleet);
    }
}

static fray_status evolve(search *run, fray_error *error)
{
    fray_status status = FRAY_OK;
    do {
        fill_population(run);
        if (run->count == 0)
            return error_invalid(error, "budget", "%" PRId64 " BC buys no warship at this tech",
                                 run->limits.budget);
        status = try_generation(run, BATTLES_PER_TRIAL, error);
    } while (status == FRAY_OK && !run->latch.stopped && share_searched(run) < 1);
    return status == FRAY_OK && !run->latch.stopped ? try_generation(run, BATTLES_IN_FINAL, error)
                                                    : status;
}

/* What a side's ships cost; raises `tech` to what they are priced at. */
static int64_t price_fleet(const fray_scenario *scenario, fray_side side, fray_tech *tech)
{
    const fray_fleet *fleet = &scenario->tactical.fleets[side];
    int64_t cost = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_design design = fray_fleet_design(fleet, index);
        fray_ratings ratings;
        if (fray_design_rate(scenario->catalogue, &design, &ratings, NULL) != FRAY_OK)
            continue;
        cost += ratings.cost * fleet->stacks[index].count;
        for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
            tech->level[field] = max_real(tech->level[field], ratings.tech.level[field]);
    }
    return cost;
}

static fray_status set_fleet_limits(search *run, fray_error *error)
{
    const fray_tactical *tactical = &run->scenario->tactical;
    fray_fleet *attacker = &run->scenario->tactical.fleets[FRAY_ATTACKER];
    const fray_fleet *defender = &tactical->fleets[FRAY_DEFENDER];
    if (defender->stack_count == 0 && !(tactical->has_colony && tactical->colony.bases > 0))
        return error_invalid(error, "defender", "the defender has no ships or bases to counter");
    if (tactical->objective.type != FRAY_OBJECTIVE_NONE && tactical->objective.stack[0] &&
        fray_objective_stack_side(&tactical->objective) == FRAY_ATTACKER)
        return error_invalid(
            error, "objective.stack",
            "the objective is about the attacker's %s, which a counter would replace",
            tactical->objective.stack);

    fray_tech ours = fray_tech_of(1);
    fray_tech theirs = defender->tech;
    price_fleet(run->scenario, FRAY_ATTACKER, &ours);
    int64_t budget = price_fleet(run->scenario, FRAY_DEFENDER, &theirs);
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
        if (attacker->tech.level[field] == 0)
            attacker->tech.level[field] =
                attacker->stack_count > 0 ? ours.level[field] : max_real(theirs.level[field], 1);
    if (!attacker->race.text[0] && attacker->stack_count > 0)
        attacker->race = attacker->stacks[0].design.race;
    fray_base_ratings base;
    if (tactical->has_colony &&
        fray_fleet_rate_base(run->scenario->catalogue, defender, &tactical->colony.base, &base,
                             NULL) == FRAY_OK)
        budget += (int64_t)(base.cost * tactical->colony.bases);

    run->limits = (fleet_limits){
        .catalogue = run->scenario->catalogue,
        .race = attacker->race,
        .tech = attacker->tech,
        .known = &attacker->known,
        .budget = run->options->budget ? run->options->budget : min_long(budget, FRAY_MAX_BUDGET),
        .enemy = fray_survey_defaults(attacker->tech.level[FRAY_FIELD_WEAPONS]),
        .against_colony = tactical->has_colony,
    };
    return defender->stack_count > 0
               ? fray_survey_fleet(run->scenario->catalogue, defender, &run->limits.enemy, error)
               : FRAY_OK;
}

/* Makes the best candidate the attacker, and returns its cost. Race and tech are set on the fleet,
 * so its designs leave them out. */
static int64_t use_best_candidate(const search *run)
{
    static const char *const names[FRAY_MAX_FLEET_STACKS] = {"Riposte", "Parry",  "Feint",
                                                             "Lunge",   "Remise", "Fleche"};
    const candidate *best = &run->population[0].fleet;
    fray_fleet *attacker = &run->scenario->tactical.fleets[FRAY_ATTACKER];
    copy_candidate_to_fleet(best, attacker);
    int64_t cost = 0;
    for (int32_t index = 0; index < best->count; index++) {
        fray_design *design = &attacker->stacks[index].design;
        fray_text_copy(design->name, sizeof design->name, names[index]);
        design->role = FRAY_ROLE_NONE;
        design->race = (fray_id){{0}};
        design->tech = (fray_tech){{0}};
        cost += best->stacks[index].cost * best->stacks[index].ships;
    }
    return cost;
}

/* A stopped search still fights for its odds, but only for so many reports of progress. One comes
 * after each battle and during a long one, so they bound the work however large the fleets. */
enum { REPORTS_AFTER_A_STOP = 150 };

static bool count_down(void *reports_left, double done)
{
    (void)done;
    return --*(int32_t *)reports_left > 0;
}

/* The search drew its seeds at random from 2^53, so those from the caller's seed on are fresh. */
static fray_status find_counter(search *run, fray_counter *counter, fray_error *error)
{
    fray_status status = set_fleet_limits(run, error);
    if (status == FRAY_OK)
        status = evolve(run, error);
    if (status != FRAY_OK)
        return status;
    counter->cost = use_best_candidate(run);
    counter->budget = run->limits.budget;
    counter->fleets_tried = run->fleets_tried;

    fray_lab_options lab = run->options->lab;
    lab.observer = NULL;
    int32_t reports_left = REPORTS_AFTER_A_STOP;
    if (run->latch.stopped) {
        lab.threads = 1;
        lab.progress = count_down;
        lab.context = &reports_left;
        lab.battles = min_long(lab.battles, BATTLES_IN_FINAL);
    }
    fray_scenario *scenario = create_captains_scenario(run);
    if (!scenario)
        return error_no_memory(error);
    fray_comparison fought;
    status =
        odds_in_progress_range(scenario, NULL, &lab, SEARCH_SHARE_OF_PROGRESS, 1, &fought, error);
    fray_scenario_destroy(scenario);
    counter->odds = fought.before;
    counter->odds.stopped |= run->latch.stopped;
    return status;
}

fray_status fray_counter_search(const fray_scenario *scenario, const fray_counter_options *options,
                                fray_counter *counter, fray_error *error)
{
    *counter = (fray_counter){0};
    if (model_check(scenario, FRAY_MODEL_TACTICAL, error) != FRAY_OK ||
        effort_check(options->effort, error) != FRAY_OK ||
        lab_options_check(&options->lab, error) != FRAY_OK ||
        budget_check(options->budget, error) != FRAY_OK)
        return FRAY_INVALID;
    fray_status status = fray_scenario_check(scenario, error);
    if (status != FRAY_OK)
        return status;
    search *run = calloc(1, sizeof *run);
    fray_scenario *copy = fray_scenario_clone(scenario);
    if (run && copy) {
        run->options = options;
        run->latch.options = &options->lab;
        /* The answer stands alone, so it is saved with the mods that it was found under. */
        catalogue_attach(copy->catalogue, NULL);
        run->scenario = copy;
        run->dice = dice_seeded(~options->lab.seed);
        status = find_counter(run, counter, error);
    } else {
        status = error_no_memory(error);
    }
    free(run);
    if (status == FRAY_OK)
        counter->scenario = copy;
    else
        fray_scenario_destroy(copy);
    return status;
}
