#include "train_value.h"

#include "adam.h"
#include "parallel.h"

#include "lab/statistics.h"

#include <stdio.h>

enum {
    WEIGHTS_IN_A_NETWORK = sizeof(value_network) / sizeof(float),
    BATTLES_A_BATCH = 4,
    BATCHES_A_STEP = 16,
    /* Positions are taken from every few turns, as neighbours teach much the same. */
    TURNS_APART = 5,
    MOST_POSITIONS = 64,
};

#define RATE 0.004

/* How much of a position's target is the next position's target, rather than its value. */
#define LAMBDA 0.75

typedef struct training {
    const value_network *network;
    const style *manner;
    const exercises *all;
    int64_t first_batch;
    value_network gradient;
    double squared_error; /* against results, for the report */
    double positions;
} training;

typedef struct batch_result {
    value_network gradient;
    double squared_error;
    double positions;
} batch_result;

static void add_scaled(float *restrict sums, const float *restrict added, float factor)
{
    for (int32_t unit = 0; unit < CODE_SIZE; unit++)
        sums[unit] += factor * added[unit];
}

static void add_layer_gradient(float (*weights)[CODE_SIZE], float *biases, const float *inputs,
                               int32_t input_count, const float *slopes)
{
    add_scaled(biases, slopes, 1);
    for (int32_t input = 0; input < input_count; input++)
        if (inputs[input] != 0)
            add_scaled(weights[input], slopes, inputs[input]);
}

/* Backpropagates. `error` is the target less the value, which is the slope of the log likelihood
 * in the network's output. */
static void add_gradient(const value_network *network, const value_features *features,
                         const network_layers *layers, float error, value_network *gradient)
{
    add_scaled(gradient->output_weights, layers->hidden, error);
    float hidden[HIDDEN_SIZE];
    for (int32_t unit = 0; unit < HIDDEN_SIZE; unit++)
        hidden[unit] = layers->hidden[unit] > 0 ? error * network->output_weights[unit] : 0;
    add_layer_gradient(gradient->hidden_weights, gradient->hidden_biases, layers->summary,
                       SUMMARY_SIZE, hidden);

    float sides[FRAY_SIDE_COUNT * CODE_SIZE] = {0};
    for (int32_t unit = 0; unit < HIDDEN_SIZE; unit++)
        for (size_t input = 0; input < COUNT_OF(sides) && hidden[unit] != 0; input++)
            sides[input] += hidden[unit] * network->hidden_weights[input][unit];
    for (int32_t index = 0; index < features->stack_count; index++) {
        const float *side = index < features->attacker_count ? sides : &sides[CODE_SIZE];
        float code[CODE_SIZE];
        for (int32_t unit = 0; unit < CODE_SIZE; unit++)
            code[unit] = layers->codes[index][unit] > 0 ? features->shares[index] * side[unit] : 0;
        add_layer_gradient(gradient->code_weights, gradient->code_biases, features->stacks[index],
                           STACK_FEATURES, code);
    }
}

/* Plays a battle between two slightly varied commodores, and returns how many of its positions it
 * described. A long battle's are spread more thinly as it goes on. */
static int32_t play_battle(const training *run, dice *source, fray_battle *battle,
                           value_features *positions)
{
    style manners[FRAY_SIDE_COUNT];
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        vary_style(run->manner, 0.2F, source, &manners[side]);
    exercise_start(draw_exercise(run->all, source), dice_percent(source, 25) ? 0.6 : 0.15, source,
                   battle);
    int32_t count = 0;
    int32_t next = dice_between(source, 1, TURNS_APART);
    while (battle->phase == FRAY_PHASE_FIGHTING) {
        if (battle->turns >= next && count < MOST_POSITIONS) {
            describe_position(battle, &positions[count++]);
            next += dice_between(source, 1, 2 * TURNS_APART - 1) * (1 + count / 20);
        }
        play_turn(battle, &(player){.manner = &manners[fray_battle_side_to_act(battle)]});
    }
    return count;
}

static bool run_batch(const void *context, void *worker, int64_t index, void *result)
{
    (void)worker;
    const training *run = context;
    batch_result *batch = result;
    *batch = (batch_result){0};
    dice source = dice_seeded(~(uint64_t)(run->first_batch + index));
    for (int32_t fought = 0; fought < BATTLES_A_BATCH; fought++) {
        fray_battle battle;
        value_features positions[MOST_POSITIONS];
        int32_t count = play_battle(run, &source, &battle, positions);
        const double score = attacker_score(battle.winner);
        for (double target = score; count-- > 0;) {
            network_layers layers;
            const double value =
                chance_from_log_odds(run_network(run->network, &positions[count], &layers));
            add_gradient(run->network, &positions[count], &layers, (float)(target - value),
                         &batch->gradient);
            target = LAMBDA * target + (1 - LAMBDA) * value;
            batch->squared_error += (score - value) * (score - value);
            batch->positions++;
        }
    }
    return true;
}

static void take_batch(void *context, int64_t index, const void *result)
{
    (void)index;
    training *run = context;
    const batch_result *batch = result;
    for (int32_t first = 0; first < WEIGHTS_IN_A_NETWORK; first += CODE_SIZE)
        add_scaled((float *)&run->gradient + first, (const float *)&batch->gradient + first, 1);
    run->squared_error += batch->squared_error;
    run->positions += batch->positions;
}

static void randomise(value_network *network)
{
    dice source = dice_seeded(0);
    for (int32_t index = 0; index < WEIGHTS_IN_A_NETWORK; index++)
        ((float *)network)[index] = (float)dice_between(&source, -1000, 1000) / 4000;
}

void train_value(value_network *network, const style *manner, const exercises *all, int64_t battles)
{
    enum { REPORTS = 10 };
    randomise(network);
    adam method = adam_create(WEIGHTS_IN_A_NETWORK);
    training run = {.network = network, .manner = manner, .all = all};
    const int64_t steps = divide_up(battles, (int64_t)BATTLES_A_BATCH * BATCHES_A_STEP);
    for (int64_t step = 0; step < steps; step++) {
        run.first_batch = step * BATCHES_A_STEP;
        run.gradient = (value_network){0};
        run_in_parallel((pool_job){.count = BATCHES_A_STEP,
                                   .result_size = sizeof(batch_result),
                                   .context = &run,
                                   .work = run_batch,
                                   .take = take_batch});
        adam_step(&method, (float *)network, (const float *)&run.gradient,
                  RATE * (1 - (double)step / (double)steps));
        if ((step + 1) * REPORTS / steps > step * REPORTS / steps) {
            fprintf(stderr, "  Brier score %.4f\n", run.squared_error / run.positions);
            run.squared_error = run.positions = 0;
        }
    }
    adam_destroy(&method);
}
