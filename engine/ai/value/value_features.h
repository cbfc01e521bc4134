/* A position as the numbers that the learned value reads. Each is about -1 to 1, and none depends
 * on which parts or how many ships there are, so they describe custom designs too. */
#ifndef AI_VALUE_VALUE_FEATURES_H
#define AI_VALUE_VALUE_FEATURES_H

#include "tactical/state.h"

enum { STACK_FEATURES = 38, BATTLE_FEATURES = 12 };

typedef struct value_features {
    int32_t stack_count;
    int32_t attacker_count; /* the attacker's stacks are first */
    float stacks[FRAY_MAX_STACKS][STACK_FEATURES];
    float shares[FRAY_MAX_STACKS]; /* how much of its side each stack is */
    float battle[BATTLE_FEATURES];
} value_features;

/* The battle must be in the fighting phase. */
void describe_position(const fray_battle *battle, value_features *features);

#endif
