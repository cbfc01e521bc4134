#include "lab/counter_trials.h"

#include "ai/admiral/admiral.h"
#include "ai/commodore/commodore.h"
#include "core/error.h"
#include "core/stopping.h"
#include "lab/totals.h"
#include "lab/worker_pool.h"
#include "scenario/trial_battles.h"

/* The first is for a setup and the breeding of its fleet, and the second is in the units of
 * should_stop. */
enum { WORK_OF_A_FLEET = 200, WORK_OF_AN_ORDER = 2000 };

/* An admiral's turn at effort 1 costs about this many of the commodore's, and this many times that
 * where its play-outs run to the end of the battle. */
enum { WORK_OF_AN_ADMIRALS_TURN = 1100, WORK_OF_LONG_PLAYOUTS = 5 };

/* A commodore weighs every stack against every other, so a turn's work grows with their number. It
 * is 1 with this many. */
#define USUAL_STACKS 5.0

/* How far each weight of an altered style is moved at random. */
#define VARIATION 0.2F

typedef struct trial_job {
    trial_ground *ground;
    const fleet_trial *trials;
} trial_job;

/* One thread's memory. */
typedef struct trial_worker {
    fray_scenario *scenario;
    fray_ai *players[FRAY_PLAYER_COUNT];
} trial_worker;

double work_of_an_admiral(const fleet_limits *limits, double effort)
{
    const bool long_playouts = !limits->is_plain;
    return 1 + effort * WORK_OF_AN_ADMIRALS_TURN * (long_playouts ? WORK_OF_LONG_PLAYOUTS : 1) / 2;
}

/* Winning counts most; the losses guide the search when every fleet wins, or none. */
static double points_for(const fray_outcome *outcome, fray_side side)
{
    const fray_colony_outcome *colony = &outcome->colony;
    const fray_side_outcome *enemy = &outcome->sides[other_side(side)];
    const int32_t bases = side == FRAY_ATTACKER ? colony->bases + colony->bases_lost : 0;
    double harm = share_lost(enemy);
    if (bases > 0)
        harm = ((enemy->stack_count > 0 ? harm : 0) + (double)colony->bases_lost / bases) /
               (1 + (enemy->stack_count > 0));
    return 2 * (outcome->winner == victory_of(side)) + harm - share_lost(&outcome->sides[side]) / 2;
}

/* A share of a ship is rounded at random, so that a stack of a few large ships grows smoothly too.
 * Monsters and the objective's stack are what the scenario is about, and stay as they are. */
static void apply_handicap(fray_setup *setup, const int32_t *counts, fray_side enemy,
                           double handicap, dice *source)
{
    for (fray_stack_id id = 0; id < setup->stack_count; id++) {
        stack_spec *spec = &setup->specs[id];
        const bool alone = spec->monster && counts[id] == 1;
        if (spec->side != enemy || counts[id] == 0 || alone || (setup->marked & bit_of(id)))
            continue;
        const double ships = counts[id] * handicap + dice_below(source, 1024) / 1024.0;
        spec->start_count = (int32_t)min_real(max_real(ships, 1), FRAY_MAX_SHIPS);
    }
}

/* Returns the turns that were played, with those of an admiral's search. */
static int64_t fight(fray_battle *battle, const trial_worker *worker, fray_side side,
                     const opponent *enemy, dice *source)
{
    style altered;
    const style *manner = enemy->manner;
    if (enemy->caution > 0) {
        vary_style(&commodore_style, VARIATION, source, &altered);
        scale_caution(&altered, enemy->caution);
        manner = &altered;
    }
    fray_ai *ours =
        worker->players[enemy->against_captain ? FRAY_PLAYER_CAPTAIN : FRAY_PLAYER_COMMODORE];
    int64_t searched = 0;
    const admiral_terms admiral = {enemy->effort, .may_retreat = true, .turns = &searched};
    while (battle->phase == FRAY_PHASE_FIGHTING && !should_stop(WORK_OF_AN_ORDER)) {
        fray_reason unused;
        fray_order order;
        if (fray_battle_side_to_act(battle) == side)
            order = fray_ai_order(ours, battle, NULL);
        else if (manner)
            order = styled_order(battle, manner, FRAY_NO_STACK, &unused);
        else if (enemy->player == FRAY_PLAYER_ADMIRAL)
            order = admiral_decision(battle, admiral).order;
        else
            order = fray_ai_order(worker->players[enemy->player], battle, NULL);
        apply_legal_order(battle, order);
    }
    return battle->turns + searched;
}

static void fight_battles(const fleet_limits *limits, const fleet_trial *terms,
                          const trial_worker *worker, fray_setup *setup, trial_result *result)
{
    if (terms->handicap > 0)
        scale_down(setup);
    int32_t counts[FRAY_MAX_STACKS] = {0};
    for (fray_stack_id id = 0; id < setup->stack_count; id++)
        counts[id] = setup->specs[id].start_count;
    fray_battle battle;
    battle.setup = setup;
    for (int32_t index = 0; index < terms->battles; index++) {
        const opponent *enemy = &terms->opponents[index % terms->opponent_count];
        const uint64_t seed = seed_after(terms->seed, index);
        dice source = dice_seeded(~seed);
        if (terms->handicap > 0)
            apply_handicap(setup, counts, other_side(limits->side), terms->handicap, &source);
        fray_battle_reset(&battle, seed, NULL);
        const int64_t turns = fight(&battle, worker, limits->side, enemy, &source);
        fray_outcome outcome;
        if (fray_battle_outcome(&battle, &outcome) != FRAY_OK)
            return;
        result->battles++;
        result->wins += outcome.winner == victory_of(limits->side);
        result->points += points_for(&outcome, limits->side);
        const double crowding = (setup->stack_count / USUAL_STACKS - 1) / 2;
        result->work += 1 + (double)turns * (work_of_a_turn(setup) + crowding);
    }
}

/* A fleet that fails its check, as when its volleys pass the limit, loses every battle. */
static bool run_one_trial(const void *context, void *memory, int64_t index, void *result)
{
    const trial_job *job = context;
    const fleet_limits *limits = &job->ground->limits;
    const fleet_trial *terms = &job->trials[index];
    const trial_worker *worker = memory;
    trial_result *fought = result;
    *fought = (trial_result){.work = WORK_OF_A_FLEET};
    copy_candidate_to_fleet(limits, terms->fleet, &worker->scenario->tactical.fleets[limits->side]);
    fray_error error;
    fray_setup *setup = fray_setup_create(worker->scenario, &error);
    if (!setup) {
        fought->battles = terms->battles;
        fought->points = -terms->battles;
        return error.status != FRAY_NO_MEMORY;
    }
    fight_battles(limits, terms, worker, setup, fought);
    fray_setup_destroy(setup);
    return true;
}

static void destroy_worker(void *memory)
{
    trial_worker *worker = memory;
    if (!worker)
        return;
    for (int32_t player = 0; player < FRAY_PLAYER_COUNT; player++)
        fray_ai_destroy(worker->players[player]);
    fray_scenario_destroy(worker->scenario);
    free(worker);
}

static void *create_worker(void *context)
{
    const trial_job *job = context;
    trial_worker *worker = calloc(1, sizeof *worker);
    bool whole = worker && (worker->scenario = fray_scenario_clone(job->ground->limits.scenario));
    for (int32_t player = 0; whole && player < FRAY_PLAYER_COUNT; player++)
        whole = (worker->players[player] = fray_ai_create((fray_player)player)) != NULL;
    if (whole)
        return worker;
    destroy_worker(worker);
    return NULL;
}

static void add_result(void *context, int64_t index, const void *result)
{
    const trial_job *job = context;
    const trial_result *fought = result;
    trial_result *sum = job->trials[index].sum;
    sum->battles += fought->battles;
    sum->wins += fought->wins;
    sum->points += fought->points;
    sum->work += fought->work;
    job->ground->work += fought->work;
}

fray_status run_trials(trial_ground *ground, const fleet_trial *trials, int32_t count,
                       fray_error *error)
{
    if (count == 0 || ground->latch.stopped)
        return FRAY_OK;
    trial_job context = {ground, trials};
    const pool_job job = {
        .count = count,
        .result_size = sizeof(trial_result),
        .context = &context,
        .create_worker = create_worker,
        .destroy_worker = destroy_worker,
        .work = run_one_trial,
        .take = add_result,
        .progress_from = ground->progress,
        .progress_to = ground->progress,
    };
    int64_t taken = 0;
    const fray_lab_options lab = latched_options(&ground->latch);
    return worker_pool_run(&job, &lab, &taken, error);
}

fray_status run_trials_in_pieces(trial_ground *ground, const fleet_trial *trials, int32_t count,
                                 fray_error *error)
{
    enum { PIECES = 16 };
    fleet_trial *pieces = calloc((size_t)count * PIECES + 1, sizeof *pieces);
    if (!pieces)
        return error_no_memory(error);
    int32_t cut = 0;
    for (const fleet_trial *whole = trials; whole < trials + count; whole++) {
        for (int64_t piece = 0; piece < PIECES; piece++) {
            const int64_t first = whole->battles * piece / PIECES;
            pieces[cut] = *whole;
            pieces[cut].seed = seed_after(whole->seed, first);
            pieces[cut].battles = (int32_t)(whole->battles * (piece + 1) / PIECES - first);
            cut += pieces[cut].battles > 0;
        }
    }
    const fray_status status = run_trials(ground, pieces, cut, error);
    free(pieces);
    return status;
}
