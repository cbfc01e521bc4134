/* The search for the fewest ships that win. A size is the count of the stack that is varied, or of
 * the most numerous one of a whole fleet. Odds need not rise with size, so sizes are tried from the
 * least up, and only then is the gap below the first that wins halved. */
#include "core/error.h"
#include "core/numbers.h"
#include "lab/need_stacks.h"
#include "lab/odds.h"
#include "lab/options.h"
#include "lab/statistics.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_BATTLES = 32,
    CLOSE_CALL_FACTOR = 4, /* times the answer's battles, at most, for one size */
    GROWTH_DIVISOR = 5,    /* each size is a fifth above the last */
    SIZES_CHECKED_BELOW = 3,
    CHART_STEPS = 18,
    LEAST_CHART_SPAN = 4,
    CHART_DIVISOR = 4, /* of the answer's battles, for each point of the chart */
    WIDE_CHART_DIVISOR = 16,
    WIDEST_EVEN_CHART = 100, /* times its first size */
};

/* A size is judged after every batch, so one look must rarely mislead: this is 1 in 2,000. */
#define Z_SURE 3.3

/* Half way round the seeds, which no run of FRAY_MAX_BATTLES can cross. */
#define SEARCH_SEED_OFFSET (INT64_C(1) << 52)

/* How far progress has come at the end of each stage. */
#define DONE_SCANNING 0.2
#define DONE_NARROWING 0.55
#define DONE_CHARTING 0.9

typedef struct trial {
    int32_t size;
    int64_t battles;
    int64_t wins;
} trial;

typedef struct need_search {
    const fray_scenario *scenario;
    const fray_need_options *options;
    side_stacks stacks;
    int32_t measured; /* the stack whose count is the size */
    fray_lab_options lab;
    stop_latch latch;
    fray_error *error;
    fray_status status;
    double done;
    double stage_end;
    int32_t trial_count;
    trial trials[FRAY_MAX_NEED_POINTS]; /* by rising size */
} need_search;

fray_need_options fray_need_defaults(void)
{
    fray_need_options options = {.lab = fray_lab_defaults(), .stack = FRAY_WHOLE_FLEET, .win = 0.9};
    options.lab.battles = 2000;
    return options;
}

static fray_chance chance_of_side(const fray_odds *odds, fray_side side)
{
    return side == FRAY_ATTACKER ? odds->attacker_win : odds->defender_win;
}

fray_chance fray_need_chance(const fray_need *need)
{
    return chance_of_side(&need->odds, need->side);
}

static bool goes_on(const need_search *search)
{
    return search->status == FRAY_OK && !search->latch.stopped;
}

static bool varies_whole_fleet(const need_search *search)
{
    return search->options->stack == FRAY_WHOLE_FLEET;
}

static int32_t present_size(const need_search *search)
{
    return search->stacks.items[search->measured].had;
}

/* Sets the counts of the search's stacks, and gives a point with their ships and cost. */
static fray_need_point resize(need_search *search, int32_t size)
{
    fray_need_point point = {.ships = 0};
    for (int32_t index = 0; index < search->stacks.count; index++) {
        fray_need_stack *stack = &search->stacks.items[index];
        if (varies_whole_fleet(search))
            stack->count =
                max_int((int32_t)nearest_whole((double)stack->had * size / present_size(search)),
                        max_int(search->stacks.least[index], 1));
        else if (index == search->measured)
            stack->count = size;
        if (varies_whole_fleet(search) || index == search->measured)
            point.ships = (int32_t)min_long((int64_t)point.ships + stack->count, INT32_MAX);
        point.cost += stack->cost * stack->count;
    }
    return point;
}

/* NULL, with the search failed, when out of memory. */
static fray_scenario *scenario_of_size(need_search *search, int32_t size)
{
    fray_scenario *sized = fray_scenario_clone(search->scenario);
    if (!sized) {
        search->status = error_no_memory(search->error);
        return NULL;
    }
    resize(search, size);
    side_stacks_write(search->stacks.items, search->options->side, sized);
    return sized;
}

/* Too many ships can break a limit, and none can leave a side empty. */
static bool can_be_fought(need_search *search, int32_t size)
{
    fray_scenario *sized = scenario_of_size(search, size);
    const bool valid = sized && fray_scenario_check(sized, NULL) == FRAY_OK;
    fray_scenario_destroy(sized);
    return valid;
}

/* `share` is the part of the stage's remaining progress that these battles take. */
static void fight(need_search *search, int32_t size, fray_lab_options lab, double share,
                  fray_odds *odds)
{
    *odds = (fray_odds){.battles = 0};
    fray_scenario *sized = scenario_of_size(search, size);
    const double from = search->done;
    search->done += (search->stage_end - from) * share;
    if (sized)
        search->status = single_odds_in_range(sized, &lab, from, search->done, odds, search->error);
    fray_scenario_destroy(sized);
    search->latch.stopped |= odds->stopped;
}

/* Every size meets the same seeds, which steadies the differences between neighbours. */
static void fight_up_to(need_search *search, trial *tried, int64_t battles)
{
    if (tried->battles >= battles || !goes_on(search))
        return;
    fray_lab_options lab = search->lab;
    lab.seed = seed_after(lab.seed, SEARCH_SEED_OFFSET + tried->battles);
    lab.battles = battles - tried->battles;
    fray_odds odds;
    fight(search, tried->size, lab,
          min_real((double)lab.battles / (double)search->lab.battles, 4) / 8, &odds);
    tried->battles += odds.battles;
    tried->wins +=
        nearest_whole(chance_of_side(&odds, search->options->side).p * (double)odds.battles);
}

/* The trial of a size, which is added if it is new. NULL if there is no room for it, or it cannot
 * be fought. Adding one moves those of larger sizes. */
static trial *trial_of(need_search *search, int32_t size)
{
    trial *const end = search->trials + search->trial_count;
    trial *at = search->trials;
    while (at < end && at->size < size)
        at++;
    if (at < end && at->size == size)
        return at;
    if (search->trial_count == FRAY_MAX_NEED_POINTS || !can_be_fought(search, size))
        return NULL;
    memmove(at + 1, at, (size_t)(end - at) * sizeof *at);
    search->trial_count++;
    *at = (trial){.size = size};
    return at;
}

static double wins_above_target(const need_search *search, const trial *tried)
{
    return (double)tried->wins - search->options->win * (double)tried->battles;
}

/* One more win is allowed for, as the normal approximation is poor near 0 and 1. */
static bool is_clear(const need_search *search, const trial *tried)
{
    const double win = search->options->win;
    return fabs(wins_above_target(search, tried)) >
           Z_SURE * sqrt(win * (1 - win) * (double)tried->battles) + 1;
}

static int64_t most_battles(const need_search *search)
{
    return max_long(min_long(search->lab.battles * CLOSE_CALL_FACTOR, FRAY_MAX_BATTLES),
                    FIRST_BATTLES);
}

static bool is_judged(const need_search *search, const trial *tried)
{
    return is_clear(search, tried) || tried->battles >= most_battles(search);
}

/* Fights until it is clear whether the size wins often enough, or its battles are used up. */
static bool wins_enough(need_search *search, trial *tried)
{
    while (!is_judged(search, tried) && goes_on(search))
        fight_up_to(search, tried,
                    min_long(max_long(2 * tried->battles, FIRST_BATTLES), most_battles(search)));
    return is_judged(search, tried) &&
           (double)tried->wins / (double)tried->battles >= search->options->win;
}

/* The index of the least size tried that wins often enough, or -1. */
static int32_t first_winner(need_search *search)
{
    for (int32_t index = 0; index < search->trial_count; index++)
        if (wins_enough(search, &search->trials[index]))
            return index;
    return -1;
}

static void scan_upward(need_search *search)
{
    const int32_t most = search->stacks.most;
    int32_t size = max_int(search->stacks.least[search->measured], varies_whole_fleet(search));
    trial_of(search, present_size(search));
    while (goes_on(search)) {
        const bool exists = trial_of(search, size) != NULL;
        if (size >= most || (!exists && size > present_size(search)))
            return;
        for (trial *each = search->trials;
             each < search->trials + search->trial_count && each->size <= size; each++)
            if (wins_enough(search, each))
                return;
        size = min_int(size + max_int(size / GROWTH_DIVISOR, 1), most);
    }
}

/* Adds a size between the first winner and the loser below it, or else one just below those. */
static bool add_size_below(need_search *search, int32_t winner)
{
    const int32_t size = search->trials[winner].size;
    const int32_t before = search->trial_count;
    if (winner == 0)
        return false;
    trial_of(search, (search->trials[winner - 1].size + size) / 2);
    for (int32_t below = size - 1;
         search->trial_count == before &&
         below >= max_int(size - SIZES_CHECKED_BELOW, search->trials->size);
         below--)
        trial_of(search, below);
    return search->trial_count > before;
}

static int32_t narrow_down(need_search *search)
{
    int32_t winner = first_winner(search);
    while (winner >= 0 && goes_on(search) && add_size_below(search, winner))
        winner = first_winner(search);
    return winner;
}

/* Adds evenly spaced sizes to half as many again as the answer, and steadies every point up to
 * there. Gives the largest size of the chart. */
static int32_t fill_chart(need_search *search, int32_t winner)
{
    int32_t last = INT32_MAX;
    int64_t battles = search->lab.battles / WIDE_CHART_DIVISOR;
    if (winner >= 0) {
        const int32_t least = search->trials->size;
        const int32_t size = search->trials[winner].size;
        last = min_int(size + max_int(size / 2, LEAST_CHART_SPAN), search->stacks.most);
        battles = search->lab.battles / CHART_DIVISOR;
        for (int64_t step = CHART_STEPS; step > CHART_STEPS / 3; step--)
            trial_of(search, least + (int32_t)((last - least) * step / CHART_STEPS));
    }
    for (trial *each = search->trials; each < search->trials + search->trial_count; each++)
        fight_up_to(search, each, max_long(battles, FIRST_BATTLES));
    return last;
}

/* The size that is surest to win most. If none ever won, it is the one that the side has. */
static int32_t best_size(const need_search *search)
{
    int32_t size = present_size(search);
    double best = 0;
    for (const trial *each = search->trials; each < search->trials + search->trial_count; each++) {
        const double low = wilson_chance((double)each->wins, each->battles).low;
        if (low > best) {
            best = low;
            size = each->size;
        }
    }
    return size;
}

static void list_points(need_search *search, int32_t answer, int32_t last_charted, fray_need *need)
{
    for (const trial *each = search->trials; each < search->trials + search->trial_count; each++) {
        if (each->battles == 0)
            continue;
        fray_need_point *point = &need->points[need->point_count++];
        *point = resize(search, each->size);
        point->battles = each->battles;
        point->win = wilson_chance((double)each->wins, each->battles);
        need->charted_count += each->size <= last_charted;
        need->falls_again |= need->reached && each->size > answer && is_clear(search, each) &&
                             wins_above_target(search, each) < 0;
        need->chart_is_wide =
            !need->reached && point->ships / max_int(need->points[0].ships, 1) > WIDEST_EVEN_CHART;
    }
}

static void describe_answer(need_search *search, int32_t size, fray_need *need)
{
    need->ships_had = resize(search, present_size(search)).ships;
    const fray_need_point answer = resize(search, size);
    need->ships = answer.ships;
    need->cost = answer.cost;
    need->multiple = (double)size / present_size(search);
    need->stack_count = search->stacks.count;
    memcpy(need->stacks, search->stacks.items, sizeof need->stacks);
}

static void measure_answer(need_search *search, int32_t size, fray_need *need)
{
    const fray_chance unknown = wilson_chance(0, 0);
    need->odds = (fray_odds){.model = search->scenario->model,
                             .seed = search->lab.seed,
                             .stopped = true,
                             .attacker_win = unknown,
                             .defender_win = unknown,
                             .draw = unknown};
    search->stage_end = 1;
    if (goes_on(search))
        fight(search, size, search->lab, 1, &need->odds);
    need->stopped = need->odds.stopped;
}

static fray_status prepare(need_search *search)
{
    const fray_need_options *options = search->options;
    fray_status status = lab_options_check(&options->lab, search->error);
    if (status == FRAY_OK)
        status = side_stacks_read(search->scenario, options->side, &search->stacks, search->error);
    if (status != FRAY_OK)
        return status;
    if (!(options->win > 0 && options->win < 1))
        return error_invalid(search->error, "win", "the chance to win must be above 0 and below 1");
    if (options->stack < FRAY_WHOLE_FLEET || options->stack >= search->stacks.count)
        return error_invalid(search->error, "stack", "the %s has no stack number %d",
                             fray_side_name(options->side), options->stack);
    search->measured = max_int(options->stack, 0);
    for (int32_t index = 0; varies_whole_fleet(search) && index < search->stacks.count; index++)
        if (search->stacks.items[index].had > present_size(search))
            search->measured = index;
    search->latch = (stop_latch){.options = &options->lab};
    search->lab = latched_options(&search->latch);
    return FRAY_OK;
}

fray_status fray_need_search(const fray_scenario *scenario, const fray_need_options *options,
                             fray_need *need, fray_error *error)
{
    *need = (fray_need){.side = options->side, .stack = options->stack, .win = options->win};
    need_search search = {.scenario = scenario, .options = options, .error = error};
    search.status = prepare(&search);
    if (search.status != FRAY_OK)
        return search.status;
    fray_text_copy(need->name, sizeof need->name, scenario->name);
    search.stage_end = DONE_SCANNING;
    scan_upward(&search);
    search.stage_end = DONE_NARROWING;
    int32_t winner = narrow_down(&search);
    search.stage_end = DONE_CHARTING;
    const int32_t last_charted = fill_chart(&search, winner);
    /* The chart's sizes may hold a smaller winner, and its battles may change a verdict. */
    winner = narrow_down(&search);
    need->reached = winner >= 0;
    const int32_t size = need->reached ? search.trials[winner].size : best_size(&search);
    list_points(&search, size, max_int(last_charted, size), need);
    measure_answer(&search, size, need);
    describe_answer(&search, size, need);
    return search.status;
}
