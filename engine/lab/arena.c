#include "lab/arena.h"

#include "ai/computer_player.h"
#include "core/battle_model.h"
#include "core/dice.h"
#include "core/error.h"
#include "core/numbers.h"
#include "lab/bot_battles.h"
#include "lab/options.h"
#include "lab/statistics.h"
#include "lab/worker_pool.h"

#include <math.h>
#include <stdlib.h>

enum { PLAYERS = 2, FEWEST_STACKS = 3, MIDDLE_AGE_FROM = 15, LATE_AGE_FROM = 35 };

typedef struct pair_result {
    double scores[FRAY_SIDE_COUNT]; /* the first player's, on each side */
    int32_t rounds;
    int32_t at_the_limit;
    int32_t tech; /* 0 for a given scenario */
    bool stepped_down;
    forfeit_note forfeits[FRAY_SIDE_COUNT]; /* by the first player's side */
    fray_error failure;
} pair_result;

typedef struct arena_run {
    const fray_arena_options *options;
    const fray_catalogue *catalogue;
    fray_arena *arena;
    double points_as[FRAY_SIDE_COUNT];
    double points_in[FRAY_AGE_COUNT];
    int64_t rounds;
    int64_t at_the_limit;
    fray_error failure;
    bool ended; /* by that, or by a verdict */
} arena_run;

typedef struct player_pair {
    fray_ai *players[PLAYERS];
} player_pair;

fray_arena_options fray_arena_defaults(void)
{
    fray_arena_options options = {
        .lab = fray_lab_defaults(),
        .players = {FRAY_PLAYER_ADMIRAL, FRAY_PLAYER_CAPTAIN},
        .effort = 1,
        .lowest_tech = 1,
        .highest_tech = 50,
        .rules = fray_rules_defaults(FRAY_PRESET_STANDARD),
        .retreat_from_round = FRAY_RETREAT_NEVER,
        .sprt = {.alpha = 0.05, .beta = 0.05},
    };
    options.lab.battles = 500;
    return options;
}

double fray_arena_effort(const fray_arena_options *options, int32_t player)
{
    const double own = options->efforts[player != 0];
    return own != 0 ? own : options->effort;
}

static void destroy_players(void *worker)
{
    player_pair *own = worker;
    for (int32_t player = 0; player < PLAYERS; player++)
        fray_ai_destroy(own->players[player]);
    free(own);
}

static void *create_players(void *context)
{
    const arena_run *run = context;
    player_pair *own = calloc(1, sizeof *own);
    for (int32_t player = 0; own && player < PLAYERS; player++) {
        own->players[player] = fray_ai_create(run->options->players[player]);
        if (!own->players[player]) {
            destroy_players(own);
            return NULL;
        }
        fray_ai_set_effort(own->players[player], fray_arena_effort(run->options, player));
    }
    return own;
}

fray_random_options arena_fleets(const fray_arena_options *options, uint64_t seed)
{
    fray_random_options random = fray_random_defaults();
    dice source = dice_seeded(seed ^ FRAY_MAX_SEED);
    random.seed = seed;
    random.tech = dice_between(&source, options->lowest_tech, options->highest_tech);
    random.mirror = true;
    random.fewest_stacks = FEWEST_STACKS;
    random.most_stacks = FRAY_MAX_FLEET_STACKS;
    return random;
}

static fray_setup *set_up_mirror(const arena_run *run, uint64_t seed, pair_result *fought)
{
    const fray_arena_options *options = run->options;
    const fray_random_options random = arena_fleets(options, seed);
    fought->tech = random.tech;
    fray_scenario *scenario = fray_scenario_random(run->catalogue, &random, &fought->failure);
    if (!scenario)
        return NULL;
    scenario->tactical.rules = options->rules;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        scenario->tactical.fleets[side].retreat_from_round = options->retreat_from_round;
    fray_setup *setup = fray_setup_create(scenario, &fought->failure);
    fray_scenario_destroy(scenario);
    return setup;
}

static void fight_both_ways(const fray_lab_options *lab, const player_pair *own,
                            fray_battle *battle, uint64_t seed, pair_result *fought)
{
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        fray_outcome outcome;
        fray_battle_reset(battle, seed, NULL);
        fray_ai *const computers[] = {own->players[side], own->players[1 - side]};
        const fray_bot_options bots[] = {lab->bots[side], lab->bots[1 - side]};
        if (has_bot(lab))
            play_with_bots(battle, computers, bots, &fought->forfeits[side], &fought->failure);
        else
            fray_battle_play(battle, computers[FRAY_ATTACKER], computers[FRAY_DEFENDER], NULL);
        /* A battle is unfinished only if the run was stopped or has failed. */
        if (fray_battle_outcome(battle, &outcome) != FRAY_OK)
            return;
        const double score = attacker_score(outcome.winner);
        fought->scores[side] = side == FRAY_ATTACKER ? score : 1 - score;
        fought->stepped_down |= take_stepped_down(own->players);
        fought->rounds += outcome.rounds;
        fought->at_the_limit += outcome.ended == FRAY_ENDED_TURN_LIMIT;
    }
}

static bool fight_pair(const void *context, void *worker, int64_t index, void *result)
{
    const arena_run *run = context;
    const fray_arena_options *options = run->options;
    const uint64_t seed = seed_after(options->lab.seed, index);
    pair_result *fought = result;
    *fought = (pair_result){0};
    fray_setup *setup =
        options->scenario_count > 0
            ? fray_setup_create(options->scenarios[(size_t)index % options->scenario_count],
                                &fought->failure)
            : set_up_mirror(run, seed, fought);
    if (!setup)
        return fought->failure.status != FRAY_NO_MEMORY;
    fray_battle *battle = fray_battle_create(setup, seed, NULL);
    if (battle)
        fight_both_ways(&options->lab, worker, battle, seed, fought);
    const bool had_memory = battle != NULL;
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
    return had_memory;
}

static void take_pair(void *context, int64_t index, const void *result)
{
    (void)index;
    arena_run *run = context;
    const pair_result *fought = result;
    fray_arena *arena = run->arena;
    run->failure = fought->failure;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        const forfeit_note *note = &fought->forfeits[side];
        run->points_as[side] += fought->scores[side];
        forfeits_add(&arena->forfeits[note->side != side], note);
    }
    const double points = fought->scores[FRAY_ATTACKER] + fought->scores[FRAY_DEFENDER];
    arena->pair_scores[(int32_t)(2 * points)]++;
    if (run->options->sprt.enabled)
        arena->sprt = fray_sprt_judge(&run->options->sprt, arena->pair_scores);
    run->ended = run->failure.status != FRAY_OK || arena->sprt.verdict != FRAY_SPRT_UNDECIDED;
    arena->stepped_down |= fought->stepped_down;
    run->rounds += fought->rounds;
    run->at_the_limit += fought->at_the_limit;
    if (fought->tech > 0) {
        const int32_t age = (fought->tech >= MIDDLE_AGE_FROM) + (fought->tech >= LATE_AGE_FROM);
        arena->pairs_in[age]++;
        run->points_in[age] += points;
    }
}

/* Winning every battle counts as half a battle short of that, as the lead would otherwise be
 * infinite. The result is rounded, because log10 may differ between systems in its last digit. */
static double elo_of(double score, int64_t battles)
{
    const double least = 0.5 / max_real((double)battles, 1);
    score = min_real(max_real(score, least), 1 - least);
    return round(400 * log10(score / (1 - score)));
}

/* The intervals treat the two battles of a pair as independent. Swapping sides cancels a lopsided
 * battle out, so they err on the wide side. */
static void finish_results(const arena_run *run)
{
    fray_arena *arena = run->arena;
    const int64_t battles = FRAY_SIDE_COUNT * arena->pairs;
    arena->score =
        wilson_estimate(run->points_as[FRAY_ATTACKER] + run->points_as[FRAY_DEFENDER], battles);
    arena->elo =
        (fray_estimate){elo_of(arena->score.mean, battles), elo_of(arena->score.low, battles),
                        elo_of(arena->score.high, battles)};
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        arena->score_as[side] = wilson_estimate(run->points_as[side], arena->pairs);
    for (int32_t age = 0; age < FRAY_AGE_COUNT; age++)
        arena->score_in[age] =
            wilson_estimate(run->points_in[age], FRAY_SIDE_COUNT * arena->pairs_in[age]);
    arena->turn_limit = (double)run->at_the_limit / max_real((double)battles, 1);
    arena->mean_rounds = (double)run->rounds / max_real((double)battles, 1);
}

static fray_status check_options(const fray_arena_options *options, fray_error *error)
{
    if (!fray_player_name(options->players[0]) || !fray_player_name(options->players[1]))
        return error_invalid(error, "players", "unknown player");
    if (options->lowest_tech < 1 || options->lowest_tech > options->highest_tech ||
        options->highest_tech > FRAY_MAX_TECH)
        return error_invalid(error, "tech", "tech levels must rise within 1 to %d", FRAY_MAX_TECH);
    if (options->scenario_count > 0 && !options->scenarios)
        return error_invalid(error, "scenarios", "scenario_count is given without scenarios");
    fray_status status = effort_check(options->effort, error);
    if (status == FRAY_OK)
        status = fray_sprt_check(&options->sprt, error);
    for (int32_t player = 0; player < PLAYERS && status == FRAY_OK; player++)
        status = effort_check(fray_arena_effort(options, player), error);
    for (size_t index = 0; index < options->scenario_count && status == FRAY_OK; index++) {
        status = model_check(options->scenarios[index], FRAY_MODEL_TACTICAL, error);
        if (status == FRAY_OK)
            status = fray_scenario_check(options->scenarios[index], error);
    }
    return status == FRAY_OK ? lab_options_check(&options->lab, error) : status;
}

fray_status fray_arena_run(const fray_arena_options *options, fray_arena *arena, fray_error *error)
{
    *arena = (fray_arena){.seed = options->lab.seed};
    fray_status status = check_options(options, error);
    if (status != FRAY_OK)
        return status;
    fray_catalogue *stock = options->catalogue ? NULL : fray_catalogue_create();
    arena_run run = {
        .options = options,
        .catalogue = stock ? stock : options->catalogue,
        .arena = arena,
    };
    if (!run.catalogue)
        return error_no_memory(error);
    const pool_job job = {
        .count = options->lab.battles,
        .result_size = sizeof(pair_result),
        .context = &run,
        .create_worker = create_players,
        .destroy_worker = destroy_players,
        .work = fight_pair,
        .take = take_pair,
        .progress_to = 1,
        .unbatched = has_bot(&options->lab) || options->sprt.enabled,
        .ended = &run.ended,
    };
    if (options->sprt.enabled)
        arena->sprt = fray_sprt_judge(&options->sprt, arena->pair_scores);
    status = worker_pool_run(&job, &options->lab, &arena->pairs, error);
    fray_catalogue_destroy(stock);
    arena->stopped = arena->pairs < job.count && arena->sprt.verdict == FRAY_SPRT_UNDECIDED;
    finish_results(&run);
    if (status != FRAY_OK || run.failure.status == FRAY_OK)
        return status;
    if (error)
        *error = run.failure;
    return run.failure.status;
}
