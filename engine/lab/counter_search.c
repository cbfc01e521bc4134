/* The best fleets are mutated and crossed, and are tried again on new seeds for as long as they
 * survive, so that a lucky one cannot last. The enemy is given more ships while they win easily:
 * what wins against more ships is what holds against better play. Last, the admiral, who is too
 * slow for all of that, picks among the survivors. */
#include "lab/counter_search.h"

#include "core/error.h"
#include "core/numbers.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    CHILDREN = 48,
    POPULATION = PARENTS + CHILDREN,
    MOST_OF_A_KIND = 2,
    BATTLES_TO_QUALIFY = 3,
    BATTLES_A_GENERATION = 12,
    BATTLES_IN_FINAL = 24,
    MOST_ADMIRAL_BATTLES = 64,
    /* At an effort of 1. */
    WORK_OF_BREEDING = 7000000,
    WORK_OF_THE_FINAL = 4000000,
};

/* The handicap moves by this factor a generation, so that the best fleets' share of wins stays
 * between these two. */
#define HANDICAP_STEP 1.05
#define TOO_HARD 0.5
#define TOO_EASY 0.75
#define LEAST_HANDICAP 0.5
#define MOST_HANDICAP 3.0

/* The share of a fleet's record that it keeps from one generation to the next. */
#define MEMORY 0.8

/* In points: what each bank or special must gain, and what is taken off the sum of a record, as a
 * short one may be luck. */
#define COST_OF_AN_EXTRA 0.008
#define DOUBT 3.0

/* The admiral of the final thinks this little, and has this many more ships to make up for it. */
#define FINAL_EFFORT 0.25
#define FINAL_HANDICAP 1.08

typedef struct rated_candidate {
    candidate fleet;
    trial_result record;
    trial_result latest;
    trial_result finals[FRAY_PLAYER_COUNT];
    double score;
} rated_candidate;

typedef struct search {
    trial_ground *ground;
    const fray_counter_options *options;
    const opponent *opponents;
    int32_t opponent_count;
    dice dice;
    double handicap;
    int64_t tried;
    int32_t parent_count;
    int32_t count;
    /* Into `population`: the parents, and then their children. */
    rated_candidate *ranked[POPULATION];
    rated_candidate population[POPULATION];
} search;

static void choose_opponents(search *run)
{
    /* The first three stand in for the admiral. */
    static const opponent mix[] = {
        {.player = FRAY_PLAYER_COMMODORE},
        {.player = FRAY_PLAYER_COMMODORE, .caution = 0.4F},
        {.player = FRAY_PLAYER_COMMODORE, .caution = 1.4F},
        {.player = FRAY_PLAYER_CADET},
        {.player = FRAY_PLAYER_CAPTAIN},
        {.player = FRAY_PLAYER_CAPTAIN, .against_captain = true},
    };
    static const struct {
        int32_t first;
        int32_t count;
    } choices[FRAY_PLAYER_COUNT] = {
        [FRAY_PLAYER_HUMAN] = {0, COUNT_OF(mix)}, [FRAY_PLAYER_ADMIRAL] = {0, 3},
        [FRAY_PLAYER_COMMODORE] = {0, 1},         [FRAY_PLAYER_CADET] = {3, 1},
        [FRAY_PLAYER_CAPTAIN] = {4, 1},
    };
    run->opponents = &mix[choices[run->options->against].first];
    run->opponent_count = choices[run->options->against].count;
}

static double share_searched(const search *run)
{
    return min_real(
        run->ground->work / (run->options->effort * (WORK_OF_BREEDING + WORK_OF_THE_FINAL)), 1);
}

static double share_bred(const search *run)
{
    return run->ground->work / (run->options->effort * WORK_OF_BREEDING);
}

/* Tries the ranked fleets from `first` to before `end` on the same seeds, into their `latest`. */
static fray_status try_fleets(search *run, int32_t first, int32_t end, fleet_trial terms,
                              fray_error *error)
{
    fleet_trial trials[POPULATION];
    terms.seed = dice_bits(&run->dice) & FRAY_MAX_SEED;
    for (int32_t place = first; place < end; place++) {
        rated_candidate *entry = run->ranked[place];
        entry->latest = (trial_result){0};
        trials[place - first] = terms;
        trials[place - first].fleet = &entry->fleet;
        trials[place - first].sum = &entry->latest;
    }
    run->ground->progress = share_searched(run) * SEARCH_SHARE_OF_PROGRESS;
    return run_trials(run->ground, trials, end - first, error);
}

static void add_to_record(trial_result *record, double kept, const trial_result *latest)
{
    *record = (trial_result){
        .battles = kept * record->battles + latest->battles,
        .wins = kept * record->wins + latest->wins,
        .points = kept * record->points + latest->points,
        .work = kept * record->work + latest->work,
    };
}

static double fitness_of(const candidate *fleet, const trial_result *record)
{
    if (record->battles == 0)
        return -1e9;
    return (record->points - DOUBT) / record->battles - COST_OF_AN_EXTRA * count_extras(fleet);
}

static int32_t count_of_kind(const search *run, int32_t first, int32_t end, const candidate *fleet)
{
    int32_t alike = 0;
    for (int32_t place = first; place < end; place++)
        alike += kind_of_candidate(&run->ranked[place]->fleet) == kind_of_candidate(fleet);
    return alike;
}

/* Sorts the fleets from `first` to before `end` by score. A fleet that has `most_alike` of its kind
 * ahead of it goes behind all that have not, so that the search does not settle on one kind. */
static void rank_fleets(search *run, int32_t first, int32_t end, int32_t most_alike)
{
    for (int32_t place = first; place < end; place++) {
        int32_t best = place;
        double highest = -1e18;
        for (int32_t other = place; other < end; other++) {
            const rated_candidate *entry = run->ranked[other];
            const bool crowded = count_of_kind(run, first, place, &entry->fleet) >= most_alike;
            const double score = entry->score - (crowded ? 100 : 0);
            if (score > highest) {
                highest = score;
                best = other;
            }
        }
        rated_candidate *displaced = run->ranked[place];
        run->ranked[place] = run->ranked[best];
        run->ranked[best] = displaced;
    }
}

static bool is_new(const search *run, const candidate *fleet)
{
    for (int32_t place = 0; place < run->count; place++)
        if (candidates_equal(&run->ranked[place]->fleet, fleet))
            return false;
    return true;
}

/* The better parents have more of the children. */
static bool breed(search *run, candidate *child)
{
    const int32_t drawn = dice_below(&run->dice, run->parent_count);
    *child = run->ranked[min_int(drawn, dice_below(&run->dice, run->parent_count))]->fleet;
    const candidate *mate = &run->ranked[dice_below(&run->dice, run->parent_count)]->fleet;
    return breed_candidate(&run->ground->limits, &run->dice, mate, child);
}

/* Early on many fleets are new, so that the search does not settle on its first good one. */
static void add_children(search *run)
{
    const int32_t fresh_percent = run->parent_count == 0 ? 100 : share_bred(run) < 0.15 ? 50 : 5;
    run->count = run->parent_count;
    for (int32_t attempt = 0; attempt < CHILDREN; attempt++) {
        rated_candidate *child = run->ranked[run->count];
        child->record = (trial_result){0};
        const bool made = dice_percent(&run->dice, fresh_percent)
                              ? draw_candidate(&run->ground->limits, &run->dice, &child->fleet)
                              : breed(run, &child->fleet);
        run->count += made && is_new(run, &child->fleet);
    }
    run->tried += run->count - run->parent_count;
}

/* The parents were ranked before these battles, so their share of wins in them is not luck. */
static void adjust_handicap(search *run)
{
    trial_result leaders = {0};
    for (int32_t place = 0; place < min_int(run->parent_count, MOST_OF_A_KIND); place++)
        add_to_record(&leaders, 1, &run->ranked[place]->latest);
    if (leaders.wins > TOO_EASY * leaders.battles)
        run->handicap = min_real(run->handicap * HANDICAP_STEP, MOST_HANDICAP);
    else if (leaders.wins < TOO_HARD * leaders.battles)
        run->handicap = max_real(run->handicap / HANDICAP_STEP, LEAST_HANDICAP);
}

/* The children fight a few battles, and the best of them then compete with the parents. */
static fray_status try_generation(search *run, fray_error *error)
{
    fleet_trial terms = {.opponents = run->opponents,
                         .opponent_count = run->opponent_count,
                         .battles = BATTLES_TO_QUALIFY,
                         .handicap = run->handicap};
    fray_status status = try_fleets(run, run->parent_count, run->count, terms, error);
    for (int32_t place = run->parent_count; place < run->count; place++)
        run->ranked[place]->score =
            fitness_of(&run->ranked[place]->fleet, &run->ranked[place]->latest);
    rank_fleets(run, run->parent_count, run->count, 2 * MOST_OF_A_KIND);
    run->count = min_int(run->count, run->parent_count + PARENTS);

    terms.battles = BATTLES_A_GENERATION;
    if (status == FRAY_OK)
        status = try_fleets(run, 0, run->count, terms, error);
    adjust_handicap(run);
    for (int32_t place = 0; place < run->count; place++) {
        rated_candidate *entry = run->ranked[place];
        add_to_record(&entry->record, MEMORY, &entry->latest);
        entry->score = fitness_of(&entry->fleet, &entry->record);
    }
    rank_fleets(run, 0, run->count, MOST_OF_A_KIND);
    run->parent_count = min_int(run->count, PARENTS);
    return status;
}

static fray_status evolve(search *run, fray_error *error)
{
    fray_status status = FRAY_OK;
    do {
        add_children(run);
        if (run->count == 0)
            return error_invalid(
                error, "budget", "%" PRId64 " BC buys no warship %s", run->ground->limits.budget,
                run->ground->limits.design_count > 0 ? "of these designs that the side has room for"
                                                     : "at this tech");
        status = try_generation(run, error);
    } while (status == FRAY_OK && !run->ground->latch.stopped && share_bred(run) < 1);
    return status;
}

static double work_of_a_battle(const rated_candidate *entry)
{
    return max_real(entry->record.work, 1) / max_real(entry->record.battles, 1);
}

static bool is_an_opponent(const search *run, fray_player player)
{
    return player != FRAY_PLAYER_HUMAN &&
           (run->options->against == FRAY_PLAYER_HUMAN || run->options->against == player);
}

/* Its worst share of wins in the final. Its fitness tells apart those that are about equal. */
static double final_score(const rated_candidate *entry)
{
    double worst = 1;
    for (const trial_result *met = entry->finals; met < entry->finals + FRAY_PLAYER_COUNT; met++)
        if (met->battles > 0)
            worst = min_real(worst, met->wins / met->battles);
    return worst + 0.1 * fitness_of(&entry->fleet, &entry->record);
}

static fray_status try_finalists(search *run, int32_t count, const opponent *enemy, int32_t battles,
                                 fray_error *error)
{
    const bool has_margin = enemy->player == FRAY_PLAYER_ADMIRAL && run->handicap > FINAL_HANDICAP;
    const fleet_trial terms = {.opponents = enemy,
                               .opponent_count = 1,
                               .battles = battles,
                               .handicap = has_margin ? FINAL_HANDICAP : 1};
    const fray_status status = try_fleets(run, 0, count, terms, error);
    for (int32_t place = 0; place < count; place++) {
        rated_candidate *entry = run->ranked[place];
        add_to_record(&entry->finals[enemy->player], 1, &entry->latest);
        entry->score = final_score(entry);
    }
    rank_fleets(run, 0, count, PARENTS);
    return status;
}

/* Each round against the admiral has an equal share of the work, and drops the worse half. */
static fray_status hold_final(search *run, fray_error *error)
{
    enum { ROUNDS = 3 };
    fray_status status = FRAY_OK;
    int32_t count = run->parent_count;
    for (fray_player player = 0; player < FRAY_PLAYER_COUNT && status == FRAY_OK; player++)
        if (player != FRAY_PLAYER_ADMIRAL && is_an_opponent(run, player))
            status =
                try_finalists(run, count, &(opponent){.player = player}, BATTLES_IN_FINAL, error);
    const opponent admiral = {FRAY_PLAYER_ADMIRAL, .effort = FINAL_EFFORT};
    for (int32_t round = 0;
         round < ROUNDS && status == FRAY_OK && is_an_opponent(run, admiral.player); round++) {
        double work = 0;
        for (int32_t place = 0; place < count; place++)
            work += work_of_a_battle(run->ranked[place]) *
                    work_of_an_admiral(&run->ground->limits, FINAL_EFFORT);
        const double battles = run->options->effort * WORK_OF_THE_FINAL / ROUNDS / work;
        if (battles >= 1)
            status = try_finalists(run, count, &admiral,
                                   (int32_t)min_real(battles, MOST_ADMIRAL_BATTLES), error);
        count = (count + 1) / 2;
    }
    return status;
}

fray_status search_fleets(trial_ground *ground, const fray_counter_options *options,
                          found_fleets *found, fray_error *error)
{
    search *run = calloc(1, sizeof *run);
    if (!run)
        return error_no_memory(error);
    run->ground = ground;
    run->options = options;
    run->dice = dice_seeded(~options->lab.seed);
    run->handicap = 1;
    choose_opponents(run);
    for (int32_t place = 0; place < POPULATION; place++)
        run->ranked[place] = &run->population[place];
    fray_status status = evolve(run, error);
    if (status == FRAY_OK)
        status = hold_final(run, error);
    found->tried = run->tried;
    for (found->count = 0; found->count < run->parent_count; found->count++) {
        found->fleets[found->count] = run->ranked[found->count]->fleet;
        found->battle_work[found->count] = work_of_a_battle(run->ranked[found->count]);
    }
    free(run);
    return status;
}
