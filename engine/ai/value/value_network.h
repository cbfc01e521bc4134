/* The learned value: a small neural network that judges who wins from a position. One layer turns
 * each stack into a code; the codes of each side are averaged; two more layers judge the two sides.
 * It uses only the four operations on floats, in a fixed order, so every machine gets the same. */
#ifndef AI_VALUE_VALUE_NETWORK_H
#define AI_VALUE_VALUE_NETWORK_H

#include "ai/value/value_features.h"

enum {
    CODE_SIZE = 32,
    SUMMARY_SIZE = FRAY_SIDE_COUNT * CODE_SIZE + BATTLE_FEATURES,
    HIDDEN_SIZE = CODE_SIZE,
};

typedef struct value_network {
    float code_weights[STACK_FEATURES][CODE_SIZE];
    float code_biases[CODE_SIZE];
    float hidden_weights[SUMMARY_SIZE][HIDDEN_SIZE];
    float hidden_biases[HIDDEN_SIZE];
    float output_weights[HIDDEN_SIZE];
} value_network;

/* From assets/players/value.tsv. */
extern const value_network trained_network;

/* What each layer gave, which training needs. */
typedef struct network_layers {
    float codes[FRAY_MAX_STACKS][CODE_SIZE];
    float summary[SUMMARY_SIZE]; /* the attacker's code, the defender's, the battle's features */
    float hidden[HIDDEN_SIZE];
} network_layers;

/* The natural logarithm of the attacker's odds. */
double run_network(const value_network *network, const value_features *features,
                   network_layers *layers);

/* The logistic function, near enough, without the C library's exp, whose last digit varies. */
double chance_from_log_odds(double log_odds);

/* What the attacker should score from a position between turns: 1 for a win, a half for a draw.
 * Once the fighting is over, it is what it did score. */
double attacker_value(const value_network *network, const fray_battle *battle);

#endif
