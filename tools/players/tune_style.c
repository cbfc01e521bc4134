#include "tune_style.h"

#include "adam.h"
#include "parallel.h"
#include "scripted.h"

#include "ai/commodore/appraisal.h"
#include "lab/statistics.h"

enum { WEIGHTS_IN_A_STYLE = CIRCUMSTANCE_COUNT * WEIGHT_COUNT };

/* How far a weight is nudged, and each of its entries for a circumstance. */
#define NUDGE 0.16F
#define CIRCUMSTANCE_NUDGE 0.12F

/* Each step draws the entries for circumstances this share of the way back to 0, times its rate, so
 * that those which change nothing do not wander. */
#define SHRINKAGE 0.15

/* What each round of a lull costs both sides, as a share of a win: battles are also for watching.
 */
#define COST_OF_A_QUIET_ROUND 0.03

typedef struct tuning {
    style *tuned;
    const exercises *all;
    const player *opponent; /* NULL for self-play */
    int32_t trials_a_step;
    double rate;
    int64_t first_trial;
    style gradient;
} tuning;

style untuned_style(void)
{
    return (style){{[CIRCUMSTANCE_ALWAYS] = {
                        [WEIGHT_ENEMY_COST] = 0.2F,      [WEIGHT_ENEMY_THREAT] = 0.6F,
                        [WEIGHT_ENEMY_ENDURANCE] = 0.2F, [WEIGHT_OWN_COST] = 0.2F,
                        [WEIGHT_OWN_THREAT] = 0.6F,      [WEIGHT_OWN_ENDURANCE] = 0.2F,
                        [WEIGHT_DOOMED] = 0.8F,          [WEIGHT_LAUNCH] = 0.8F,
                        [WEIGHT_UNSURE_LAUNCH] = 0.5F,   [WEIGHT_SAVE_MISSILES] = 0.5F,
                        [WEIGHT_IMPAIR] = 0.3F,          [WEIGHT_FREEZE] = 0.6F,
                        [WEIGHT_DANGER] = 0.3F,          [WEIGHT_ADDED_DANGER] = 0.4F,
                        [WEIGHT_SALVO_DANGER] = 0.4F,    [WEIGHT_REACTION] = 0.8F,
                        [WEIGHT_OUTRUN_SALVO] = 0.8F,    [WEIGHT_STAY] = 0.3F,
                        [WEIGHT_APPROACH] = 0.3F,        [WEIGHT_COHESION] = 0.4F,
                        [WEIGHT_GUARD] = 0.2F,
                    }}};
}

static void draw_nudge(dice *source, style *nudge)
{
    for (int32_t row = 0; row < CIRCUMSTANCE_COUNT; row++) {
        const float size = row == CIRCUMSTANCE_ALWAYS ? NUDGE : CIRCUMSTANCE_NUDGE;
        uint64_t signs = dice_bits(source);
        for (int32_t index = 0; index < WEIGHT_COUNT; index++, signs >>= 1)
            nudge->weights[row][index] = signs & 1 ? size : -size;
    }
}

static void add_scaled(style *sum, const style *added, float factor)
{
    for (int32_t row = 0; row < CIRCUMSTANCE_COUNT; row++)
        for (int32_t index = 0; index < WEIGHT_COUNT; index++)
            sum->weights[row][index] += factor * added->weights[row][index];
}

static player draw_opponent(const tuning *run, dice *source)
{
    if (run->opponent)
        return *run->opponent;
    const player others[] = {{.rank = FRAY_PLAYER_CAPTAIN},
                             {.rank = FRAY_PLAYER_CAPTAIN},
                             {.script = charger},
                             {.script = skirmisher},
                             {.script = ambusher}};
    return dice_percent(source, 35) ? others[dice_below(source, (int32_t)COUNT_OF(others))]
                                    : (player){.manner = run->tuned};
}

static double cost_on_board(const fray_battle *battle, fray_side side)
{
    double cost = 1e-9;
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++)
        if (spec_of(battle, id)->side == side)
            cost += spec_of(battle, id)->cost *
                    (battle->stacks[id].condition.count + battle->stacks[id].retreated);
    return cost;
}

/* The side's result, and its lead in the share of each fleet that is left, which tells more about
 * a battle than who won it. */
static double reward_of(const fray_battle *start, fray_side side, const style *manner,
                        const player *opponent)
{
    fray_battle battle;
    fray_battle_copy(&battle, start);
    const player styled = {.manner = manner};
    double reward = 0;
    for (int32_t round = 0; battle.phase == FRAY_PHASE_FIGHTING;) {
        if (battle.round != round && (quiet_rounds(&battle) == 2 || quiet_rounds(&battle) == 3))
            reward -= COST_OF_A_QUIET_ROUND;
        round = battle.round;
        play_turn(&battle, fray_battle_side_to_act(&battle) == side ? &styled : opponent);
    }
    const double score = attacker_score(battle.winner);
    /* Holding out to the round limit is worth only half as much as winning the fight. */
    const double worth = battle.ended == FRAY_ENDED_TURN_LIMIT ? 0.25 : 0.5;
    const fray_side enemy = other_side(side);
    return reward + worth * (side == FRAY_ATTACKER ? score : 1 - score) +
           (cost_on_board(&battle, side) / cost_on_board(start, side) -
            cost_on_board(&battle, enemy) / cost_on_board(start, enemy)) /
               2;
}

/* The result is how much better the trial's nudge did added than taken away. */
static bool run_trial(const void *context, void *worker, int64_t index, void *result)
{
    (void)worker;
    const tuning *run = context;
    dice source = dice_seeded((uint64_t)(run->first_trial + index));
    style nudge;
    draw_nudge(&source, &nudge);
    const player opponent = draw_opponent(run, &source);
    const fray_side side = dice_percent(&source, 50) ? FRAY_ATTACKER : FRAY_DEFENDER;
    fray_battle start;
    exercise_start(draw_exercise(run->all, &source), run->opponent ? 0 : 0.1, &source, &start);
    style added = *run->tuned;
    style taken = *run->tuned;
    add_scaled(&added, &nudge, 1);
    add_scaled(&taken, &nudge, -1);
    *(double *)result =
        reward_of(&start, side, &added, &opponent) - reward_of(&start, side, &taken, &opponent);
    return true;
}

static void take_trial(void *context, int64_t index, const void *result)
{
    tuning *run = context;
    dice source = dice_seeded((uint64_t)(run->first_trial + index));
    style nudge;
    draw_nudge(&source, &nudge);
    add_scaled(&run->gradient, &nudge, (float)*(const double *)result);
}

/* The rate falls evenly to nothing, so that the last steps average the noise away. */
static void tune(tuning *run, int64_t battles)
{
    adam method = adam_create(WEIGHTS_IN_A_STYLE);
    const int64_t trials = battles / 2;
    for (run->first_trial = 0; run->first_trial < trials; run->first_trial += run->trials_a_step) {
        run->gradient = (style){0};
        run_in_parallel((pool_job){.count = min_long(run->trials_a_step, trials - run->first_trial),
                                   .result_size = sizeof(double),
                                   .context = run,
                                   .work = run_trial,
                                   .take = take_trial});
        const double rate = run->rate * (1 - (double)run->first_trial / (double)trials);
        adam_step(&method, (float *)run->tuned, (const float *)&run->gradient, rate);
        for (int32_t row = CIRCUMSTANCE_ALWAYS + 1; row < CIRCUMSTANCE_COUNT && !run->opponent;
             row++)
            for (int32_t index = 0; index < WEIGHT_COUNT; index++)
                run->tuned->weights[row][index] *= (float)(1 - SHRINKAGE * rate);
    }
    adam_destroy(&method);
}

void tune_by_self_play(style *tuned, const exercises *all, int64_t battles)
{
    tune(&(tuning){.tuned = tuned, .all = all, .trials_a_step = 1000, .rate = 0.015}, battles);
}

void tune_against(style *tuned, const player *opponent, int64_t battles)
{
    exercises mirrors = exercises_create(2000, false);
    tune(&(tuning){.tuned = tuned,
                   .all = &mirrors,
                   .opponent = opponent,
                   .trials_a_step = 250,
                   .rate = 0.02},
         battles);
    exercises_destroy(&mirrors);
}
