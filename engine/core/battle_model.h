/* The seam between the battle models and what they share: scenarios, checks and the lab. */
#ifndef CORE_BATTLE_MODEL_H
#define CORE_BATTLE_MODEL_H

#include <starfray/outcome.h>

typedef struct battle_model {
    /* Gives a scenario the model's own part: a copy of that of `original`, or the defaults if that
     * is NULL. It is one block, which the scenario frees. False when out of memory. NULL if the
     * part needs no memory of its own. */
    bool (*furnish)(fray_scenario *scenario, const fray_scenario *original);

    /* For a scenario that has passed model_check. */
    fray_status (*check)(const fray_scenario *scenario, fray_error *error);

    /* One thread's memory for battles of a checked scenario, which outlives it. NULL when out of
     * memory. The names in an outcome last as long as this does. */
    void *(*create_battle)(const fray_scenario *scenario);
    void (*destroy_battle)(void *battle);
    void (*fight)(void *battle, uint64_t seed, fray_outcome *outcome);
} battle_model;

extern const battle_model tactical_model;
extern const battle_model armada_model;
extern const battle_model attrition_model;
extern const battle_model ground_model;

/* NULL for a value that is no model. */
const battle_model *model_of(fray_model model);

/* FRAY_INVALID, naming both models, unless the scenario is of the `wanted` one. It also checks what
 * all models share. */
fray_status model_check(const fray_scenario *scenario, fray_model wanted, fray_error *error);

#endif
