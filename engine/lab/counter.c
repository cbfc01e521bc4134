/* fray_counter_search: the answer and its alternatives, named and measured on fresh seeds. */
#include "core/battle_model.h"
#include "core/error.h"
#include "core/numbers.h"
#include "design/catalogue.h"
#include "design/miniaturization.h"
#include "lab/counter_search.h"
#include "lab/counter_why.h"
#include "lab/odds.h"
#include "lab/statistics.h"

#include <stdlib.h>

enum {
    /* The work of measuring the answer at an effort of 1, against the admiral and against each of
     * the others. An alternative gets a share of it. */
    WORK_AGAINST_THE_ADMIRAL = 3000000,
    WORK_AGAINST_ANOTHER = 150000,
    SHARE_FOR_AN_ALTERNATIVE = 4,
    FEWEST_BATTLES = 2,
    MOST_ADMIRAL_BATTLES = 200,
};

/* The search's and the figures' parts in the progress of the whole run end here. */
#define FIGURES_SHARE_OF_PROGRESS 0.98

/* A stopped search still fights for its figures, but only for so many reports of progress. One
 * comes after each trial and during a long one, so they bound the work however large the fleets. */
enum { REPORTS_AFTER_A_STOP = 150, BATTLES_AFTER_A_STOP = 60 };

typedef struct counter_run {
    const fray_counter_options *options;
    trial_ground ground;
    found_fleets found;
    bool stopped; /* in the search; `after_stop` then takes the place of the caller's options */
    int32_t reports_left;
    fray_lab_options after_stop;
} counter_run;

fray_counter_options fray_counter_defaults(void)
{
    fray_counter_options options = {.lab = fray_lab_defaults(), .effort = 1};
    options.lab.battles = 2000;
    return options;
}

static bool count_down(void *reports_left, double done)
{
    (void)done;
    return --*(int32_t *)reports_left > 0;
}

/* The options for the next figures, which once the run is stopped allow only a little more work. */
static const fray_lab_options *next_options(counter_run *run)
{
    run->stopped |= run->ground.latch.stopped;
    if (!run->stopped)
        return &run->options->lab;
    run->reports_left = REPORTS_AFTER_A_STOP;
    run->after_stop = (fray_lab_options){
        .seed = run->options->lab.seed,
        .battles = min_long(run->options->lab.battles, BATTLES_AFTER_A_STOP),
        .threads = 1,
        .progress = count_down,
        .context = &run->reports_left,
    };
    run->ground.latch = (stop_latch){.options = &run->after_stop};
    return &run->after_stop;
}

static int32_t battles_against(const counter_run *run, const fray_lab_options *lab, int32_t rank,
                               fray_player player)
{
    const bool admiral = player == FRAY_PLAYER_ADMIRAL;
    if (run->stopped && (admiral || rank > 0))
        return 0;
    const double affordable = admiral ? WORK_AGAINST_THE_ADMIRAL / run->found.admirals_work[rank]
                                      : WORK_AGAINST_ANOTHER / run->found.battle_work[rank];
    const double battles =
        run->options->effort * affordable / (rank > 0 ? SHARE_FOR_AN_ALTERNATIVE : 1);
    const int64_t most = min_long(lab->battles, admiral ? MOST_ADMIRAL_BATTLES : INT32_MAX);
    return (int32_t)min_real(max_real(battles, FEWEST_BATTLES), (double)most);
}

/* The search drew its seeds at random from 2^53, so those from the caller's seed on are fresh. */
static fray_status measure(counter_run *run, int32_t rank, fray_counter_record *record,
                           fray_error *error)
{
    const fray_lab_options *lab = next_options(run);
    opponent enemies[FRAY_PLAYER_COUNT];
    trial_result sums[FRAY_PLAYER_COUNT] = {{0}};
    fleet_trial trials[FRAY_PLAYER_COUNT];
    int32_t count = 0;
    for (fray_player player = FRAY_PLAYER_CAPTAIN; player < FRAY_PLAYER_COUNT; player++) {
        enemies[player] = (opponent){player, .effort = 1};
        trials[count++] = (fleet_trial){
            .fleet = &run->found.fleets[rank],
            .opponents = &enemies[player],
            .opponent_count = 1,
            .seed = lab->seed,
            .battles = battles_against(run, lab, rank, player),
            .sum = &sums[player],
        };
    }
    const fray_status status = run_trials_in_pieces(&run->ground, trials, count, error);
    for (fray_player player = FRAY_PLAYER_CAPTAIN; player < FRAY_PLAYER_COUNT; player++) {
        record->battles[player] = (int64_t)sums[player].battles;
        record->against[player] = wilson_chance(sums[player].wins, record->battles[player]);
    }
    return status;
}

static bool has_stack_named(const fray_fleet *fleet, const char *name)
{
    for (int32_t index = 0; index < fleet->stack_count; index++)
        if (fray_names_match(fleet->stacks[index].design.name, name))
            return true;
    return false;
}

/* Race and tech go on the fleet, unless that would change its other ships or its colony. */
static void make_fleet(const fleet_limits *limits, const candidate *chosen, fray_fleet *fleet)
{
    static const char *const names[2 * FRAY_MAX_FLEET_STACKS] = {
        "Riposte", "Parry", "Feint", "Lunge", "Remise",  "Fleche",
        "Flunge",  "Beat",  "Bind",  "Coupe", "Reprise", "Volte"};
    const bool all_new = limits->kept_count == 0 && limits->design_count == 0 &&
                         !(limits->side == FRAY_DEFENDER && limits->scenario->tactical.has_colony);
    *fleet = *limits->own;
    copy_candidate_to_fleet(limits, chosen, fleet);
    if (all_new) {
        fleet->race = limits->race;
        fleet->tech = limits->tech;
    }
    const char *const *name = names;
    for (int32_t index = limits->kept_count; index < fleet->stack_count; index++) {
        fray_design *design = &fleet->stacks[index].design;
        while (!design->name[0] && has_stack_named(fleet, *name))
            name++;
        if (!design->name[0])
            fray_text_copy(design->name, sizeof design->name, *name);
        if (all_new) {
            design->race = (fray_id){{0}};
            design->tech = (fray_tech){{0}};
        }
    }
}

static bool is_a_new_kind(const found_fleets *found, int32_t rank)
{
    for (int32_t better = 0; better < rank; better++)
        if (main_stack(&found->fleets[better])->kind == main_stack(&found->fleets[rank])->kind)
            return false;
    return true;
}

static fray_status add_alternatives(counter_run *run, fray_counter *counter, fray_error *error)
{
    fray_status status = FRAY_OK;
    for (int32_t rank = 1; rank < run->found.count && status == FRAY_OK &&
                           counter->alternative_count < FRAY_MAX_ALTERNATIVES;
         rank++) {
        if (!is_a_new_kind(&run->found, rank))
            continue;
        fray_alternative *other = &counter->alternatives[counter->alternative_count++];
        make_fleet(&run->ground.limits, &run->found.fleets[rank], &other->fleet);
        other->cost = cost_of_candidate(&run->found.fleets[rank]);
        run->ground.progress = (run->ground.progress + FIGURES_SHARE_OF_PROGRESS) / 2;
        status = measure(run, rank, &other->record, error);
    }
    return status;
}

static fray_status find_captains_odds(counter_run *run, fray_counter *counter, fray_error *error)
{
    fray_scenario *scenario = fray_scenario_clone(counter->scenario);
    if (!scenario)
        return error_no_memory(error);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        scenario->tactical.fleets[side].player = FRAY_PLAYER_CAPTAIN;
    fray_lab_options lab = *next_options(run);
    lab.observer = NULL;
    const fray_status status =
        single_odds_in_range(scenario, &lab, FIGURES_SHARE_OF_PROGRESS, 1, &counter->odds, error);
    fray_scenario_destroy(scenario);
    counter->odds.stopped |= run->stopped;
    return status;
}

/* `counter` holds a copy of the scenario, which takes the answer. */
static fray_status find_counter(counter_run *run, fray_counter *counter, fray_error *error)
{
    const fleet_limits *limits = &run->ground.limits;
    fray_status status = search_fleets(&run->ground, run->options, &run->found, error);
    if (status != FRAY_OK)
        return status;
    make_fleet(limits, run->found.fleets, &counter->scenario->tactical.fleets[limits->side]);
    counter->side = limits->side;
    counter->budget = limits->budget;
    counter->cost = cost_of_candidate(run->found.fleets);
    counter->fleets_tried = run->found.tried;
    run->ground.progress = SEARCH_SHARE_OF_PROGRESS;
    status = measure(run, 0, &counter->record, error);
    if (status == FRAY_OK)
        status = add_alternatives(run, counter, error);
    if (status == FRAY_OK)
        status = find_captains_odds(run, counter, error);
    if (status != FRAY_OK || counter->odds.stopped)
        return status;
    return explain_counter(counter, error);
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
    counter_run *run = calloc(1, sizeof *run);
    counter->scenario = fray_scenario_clone(scenario);
    status = run && counter->scenario
                 ? set_fleet_limits(scenario, options, &run->ground.limits, error)
                 : error_no_memory(error);
    if (run && status == FRAY_OK) {
        run->options = options;
        run->ground.latch.options = &options->lab;
        /* The answer stands alone, so it is saved with the mods that it was found under. */
        catalogue_attach(counter->scenario->catalogue, NULL);
        status = find_counter(run, counter, error);
    }
    free(run);
    if (status != FRAY_OK) {
        fray_scenario_destroy(counter->scenario);
        counter->scenario = NULL;
    }
    return status;
}
