/* Fleets are tried again on new seeds for as long as they survive, so that a lucky one cannot last.
 * The enemy gains ships while they win easily, and learns to play against them: what wins in spite
 * of both is what holds against better play. */
#include "lab/counter_breeding.h"

#include "core/error.h"
#include "core/numbers.h"

#include <inttypes.h>
#include <math.h>

enum {
    BATTLES_TO_QUALIFY = 3,
    BATTLES_A_GENERATION = 14,
    LEADERS = 2,
    STYLES_A_GENERATION = 5,
    BATTLES_FOR_A_STYLE = 5,
    FLEETS_IN_PRACTICE = 6,
    BATTLES_IN_PRACTICE = 2,
};

#define VARIETY_OF_PARENTS ((variety){.of_a_kind = 2, .of_a_size = 4})
#define VARIETY_OF_CHILDREN ((variety){.of_a_kind = 3, .of_a_size = 5})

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
#define DOUBT_OF_PRACTICE 0.5

/* How far each of the exploiter's weights moves in a step, and the share of the way back to the
 * commodore's that it goes, so that it does not drift into nonsense. */
#define EXPLOITERS_STEP 0.25F
#define EXPLOITERS_RETURN 0.05F

/* The hasty admiral thinks this little, and has up to this handicap to make up for it. Its battles
 * count for this share of a fleet's fitness. */
#define PRACTICE_EFFORT 0.3
#define PRACTICE_HANDICAP 1.15
#define SHARE_OF_PRACTICE 0.6

void start_breeding(breeding *run, trial_ground *ground, const fray_counter_options *options)
{
    /* The first four stand in for the admiral. */
    const opponent mix[QUICK_OPPONENTS] = {
        {.player = FRAY_PLAYER_COMMODORE},
        {.player = FRAY_PLAYER_COMMODORE, .manner = &run->exploiter},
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
        [FRAY_PLAYER_HUMAN] = {0, QUICK_OPPONENTS},
        [FRAY_PLAYER_ADMIRAL] = {0, 4},
        [FRAY_PLAYER_COMMODORE] = {0, 1},
        [FRAY_PLAYER_CADET] = {4, 1},
        [FRAY_PLAYER_CAPTAIN] = {5, 1},
    };
    start_population(&run->fleets, ground, options->lab.seed);
    run->handicap = 1;
    run->exploiter = commodore_style;
    run->expects_an_admiral =
        options->against == FRAY_PLAYER_HUMAN || options->against == FRAY_PLAYER_ADMIRAL;
    for (; run->opponent_count < choices[options->against].count; run->opponent_count++)
        run->opponents[run->opponent_count] =
            mix[choices[options->against].first + run->opponent_count];
}

static double points_of(const rated_candidate *entry, const trial_result *record)
{
    if (record->battles == 0)
        return -1e9;
    return (record->points - DOUBT) / record->battles -
           COST_OF_AN_EXTRA * count_extras(&entry->fleet);
}

double fitness_of(const rated_candidate *entry)
{
    const trial_result *practice = &entry->practice;
    const double against_the_admiral =
        practice->battles > 0 ? (practice->points - DOUBT_OF_PRACTICE) / practice->battles : 0;
    return (1 - SHARE_OF_PRACTICE) * points_of(entry, &entry->record) +
           SHARE_OF_PRACTICE * against_the_admiral;
}

/* The parents were ranked before these battles, so their share of wins in them is not luck. */
static void adjust_handicap(breeding *run)
{
    trial_result leaders = {0};
    for (int32_t place = 0; place < min_int(run->fleets.parent_count, LEADERS); place++)
        add_to_record(&leaders, 1, &run->fleets.ranked[place]->latest);
    if (leaders.wins > TOO_EASY * leaders.battles)
        run->handicap = min_real(run->handicap * HANDICAP_STEP, MOST_HANDICAP);
    else if (leaders.wins < TOO_HARD * leaders.battles)
        run->handicap = max_real(run->handicap / HANDICAP_STEP, LEAST_HANDICAP);
}

/* Tries a few changes to the exploiter against the leading fleet, and keeps the best. */
static fray_status train_exploiter(breeding *run, fray_error *error)
{
    population *fleets = &run->fleets;
    float *weights = run->exploiter.weights[CIRCUMSTANCE_ALWAYS];
    for (int32_t index = 0; index < WEIGHT_COUNT; index++)
        weights[index] += EXPLOITERS_RETURN *
                          (commodore_style.weights[CIRCUMSTANCE_ALWAYS][index] - weights[index]);
    style styles[STYLES_A_GENERATION];
    opponent enemies[STYLES_A_GENERATION];
    trial_result results[STYLES_A_GENERATION] = {{0}};
    fleet_trial trials[STYLES_A_GENERATION];
    const uint64_t seed = dice_bits(&fleets->dice) & FRAY_MAX_SEED;
    for (int32_t index = 0; index < STYLES_A_GENERATION; index++) {
        vary_style(&run->exploiter, index > 0 ? EXPLOITERS_STEP : 0, &fleets->dice, &styles[index]);
        enemies[index] = (opponent){FRAY_PLAYER_COMMODORE, .manner = &styles[index]};
        trials[index] = (fleet_trial){&fleets->ranked[0]->fleet,
                                      &enemies[index],
                                      1,
                                      seed,
                                      BATTLES_FOR_A_STYLE,
                                      run->handicap,
                                      &results[index]};
    }
    const fray_status status = run_trials(fleets->ground, trials, STYLES_A_GENERATION, error);
    int32_t best = 0;
    for (int32_t index = 1; index < STYLES_A_GENERATION; index++)
        best = results[index].points < results[best].points ? index : best;
    run->exploiter = styles[best];
    return status;
}

/* Those that might be the best meet the admiral, so a fleet with a short record comes first. */
static fray_status practise(breeding *run, fray_error *error)
{
    population *fleets = &run->fleets;
    for (int32_t place = 0; place < fleets->count; place++) {
        rated_candidate *entry = fleets->ranked[place];
        const bool untried_parent = place < fleets->parent_count && entry->practice.battles == 0;
        entry->score =
            fitness_of(entry) + (untried_parent ? 10 : 1 / sqrt(entry->practice.battles + 1));
    }
    rank_fleets(fleets, 0, fleets->count, VARIETY_OF_PARENTS);
    const opponent admiral = {FRAY_PLAYER_ADMIRAL, .effort = PRACTICE_EFFORT};
    const fleet_trial terms = {.opponents = &admiral,
                               .opponent_count = 1,
                               .battles = BATTLES_IN_PRACTICE,
                               .handicap = min_real(max_real(run->handicap, 1), PRACTICE_HANDICAP)};
    /* Parents that have never met it would all lose their places to those that have. */
    int32_t count = min_int(fleets->count, FLEETS_IN_PRACTICE);
    for (int32_t place = count; place < fleets->count; place++)
        count = fleets->ranked[place]->score > 5 ? place + 1 : count;
    const fray_status status = try_fleets(fleets, 0, count, terms, error);
    for (int32_t place = 0; place < count; place++)
        add_to_record(&fleets->ranked[place]->practice, 1, &fleets->ranked[place]->latest);
    return status;
}

double work_of_practice(const breeding *run)
{
    return PARENTS * BATTLES_IN_PRACTICE * work_of_a_battle(&run->fleets.ranked[0]->record) *
           work_of_an_admiral(&run->fleets.ground->limits, PRACTICE_EFFORT);
}

/* The children fight a few battles, and the best of them go on to compete with the parents. */
static fray_status qualify_children(population *fleets, fleet_trial terms, fray_error *error)
{
    terms.battles = BATTLES_TO_QUALIFY;
    const fray_status status =
        try_fleets(fleets, fleets->parent_count, fleets->count, terms, error);
    for (int32_t place = fleets->parent_count; place < fleets->count; place++)
        fleets->ranked[place]->score =
            points_of(fleets->ranked[place], &fleets->ranked[place]->latest);
    rank_fleets(fleets, fleets->parent_count, fleets->count, VARIETY_OF_CHILDREN);
    fleets->count = min_int(fleets->count, fleets->parent_count + PARENTS);
    return status;
}

fray_status breed_generation(breeding *run, int32_t fresh_percent, bool practice, fray_error *error)
{
    population *fleets = &run->fleets;
    const fleet_limits *limits = &fleets->ground->limits;
    add_children(fleets, fresh_percent);
    if (fleets->count == 0)
        return error_invalid(error, "budget", "%" PRId64 " BC buys no warship %s", limits->budget,
                             limits->design_count > 0
                                 ? "of these designs that the side has room for"
                                 : "at this tech");
    const fleet_trial terms = {.opponents = run->opponents,
                               .opponent_count = run->opponent_count,
                               .battles = BATTLES_A_GENERATION,
                               .handicap = run->handicap};
    fray_status status = qualify_children(fleets, terms, error);
    if (status == FRAY_OK)
        status = try_fleets(fleets, 0, fleets->count, terms, error);
    adjust_handicap(run);
    for (int32_t place = 0; place < fleets->count; place++)
        add_to_record(&fleets->ranked[place]->record, MEMORY, &fleets->ranked[place]->latest);
    if (status == FRAY_OK && practice)
        status = practise(run, error);
    for (int32_t place = 0; place < fleets->count; place++)
        fleets->ranked[place]->score = fitness_of(fleets->ranked[place]);
    rank_fleets(fleets, 0, fleets->count, VARIETY_OF_PARENTS);
    fleets->parent_count = min_int(fleets->count, PARENTS);
    return status == FRAY_OK && run->expects_an_admiral ? train_exploiter(run, error) : status;
}
