/* The interface that each battle model implements for scenarios, checks and the lab. */
#ifndef CORE_BATTLE_MODEL_H
#define CORE_BATTLE_MODEL_H

#include <starfray/outcome.h>

typedef struct battle_model {
    /* Allocates the model's own part of a scenario, as one block that the scenario frees. It copies
     * the part from `original`, or uses the defaults if that is NULL. Returns false when out of
     * memory. The callback is NULL if the part needs no memory of its own. */
    bool (*init_scenario)(fray_scenario *scenario, const fray_scenario *original);

    /* Checks the model's own part of a scenario that has passed model_check. */
    fray_status (*check)(const fray_scenario *scenario, fray_error *error);

    /* The bytes that create_battle takes for a checked scenario. The callback is NULL if a battle
     * is never large. */
    int64_t (*battle_bytes)(const fray_scenario *scenario);

    /* Allocates one thread's battle for a checked scenario, which must outlive it. NULL when out of
     * memory. The names in an outcome last as long as the battle does. */
    void *(*create_battle)(const fray_scenario *scenario);
    void (*destroy_battle)(void *battle);

    /* Returns early, with an outcome that means nothing, if the thread is stopped. */
    void (*fight)(void *battle, uint64_t seed, fray_outcome *outcome);
} battle_model;

/* FRAY_INVALID, naming both models, unless the scenario is of the `wanted` one. It also checks what
 * all models share. */
fray_status model_check(const fray_scenario *scenario, fray_model wanted, fray_error *error);

#endif
