#include "ai/value/value_network.h"

#include <string.h>

/* Fills `outputs` with a layer of CODE_SIZE rectified units. The units are summed side by side, so
 * that the compiler can use vector instructions without changing the order of any sum. */
static void run_layer(const float *inputs, int32_t input_count, const float (*weights)[CODE_SIZE],
                      const float *biases, float *outputs)
{
    float sums[CODE_SIZE];
    memcpy(sums, biases, sizeof sums);
    for (int32_t input = 0; input < input_count; input++) {
        if (inputs[input] == 0)
            continue;
#pragma GCC unroll 8
        for (int32_t unit = 0; unit < CODE_SIZE; unit++)
            sums[unit] += inputs[input] * weights[input][unit];
    }
    for (int32_t unit = 0; unit < CODE_SIZE; unit++)
        outputs[unit] = sums[unit] > 0 ? sums[unit] : 0;
}

double run_network(const value_network *network, const value_features *features,
                   network_layers *layers)
{
    float sides[FRAY_SIDE_COUNT][CODE_SIZE] = {{0}};
    for (int32_t index = 0; index < features->stack_count; index++) {
        run_layer(features->stacks[index], STACK_FEATURES, network->code_weights,
                  network->code_biases, layers->codes[index]);
        const fray_side side = index < features->attacker_count ? FRAY_ATTACKER : FRAY_DEFENDER;
        for (int32_t unit = 0; unit < CODE_SIZE; unit++)
            sides[side][unit] += features->shares[index] * layers->codes[index][unit];
    }
    memcpy(layers->summary, sides, sizeof sides);
    memcpy(&layers->summary[SUMMARY_SIZE - BATTLE_FEATURES], features->battle,
           sizeof features->battle);
    run_layer(layers->summary, SUMMARY_SIZE, network->hidden_weights, network->hidden_biases,
              layers->hidden);
    float log_odds = 0;
    for (int32_t unit = 0; unit < HIDDEN_SIZE; unit++)
        log_odds += layers->hidden[unit] * network->output_weights[unit];
    return (double)log_odds;
}

double chance_from_log_odds(double log_odds)
{
    enum { SQUARINGS = 5, GREATEST_LOG_ODDS = 20 };
    const double half_step =
        max_real(min_real(log_odds, GREATEST_LOG_ODDS), -GREATEST_LOG_ODDS) / (2 << SQUARINGS);
    double odds = (1 + half_step) / (1 - half_step);
    for (int32_t squaring = 0; squaring < SQUARINGS; squaring++)
        odds *= odds;
    return odds / (1 + odds);
}

double attacker_value(const value_network *network, const fray_battle *battle)
{
    if (battle->phase != FRAY_PHASE_FIGHTING)
        return battle->winner == FRAY_DRAW ? 0.5 : battle->winner == FRAY_ATTACKER_WINS;
    value_features features;
    network_layers layers = {0};
    describe_position(battle, &features);
    return chance_from_log_odds(run_network(network, &features, &layers));
}
