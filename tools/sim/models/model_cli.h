/* What the commands need to know of each battle model. */
#ifndef SIM_MODELS_MODEL_CLI_H
#define SIM_MODELS_MODEL_CLI_H

#include "text/output.h"

typedef struct model_front {
    const char *round;    /* what its battles count in */
    const char *currency; /* of its costs, or NULL if it has none */
    bool retreats;
    bool runs_to_csv;

    /* For --rules, or both NULL. Names count from 0, and are NULL past the last. */
    const char *(*preset_name)(int32_t preset);
    void (*use_preset)(fray_scenario *scenario, int32_t preset);

    /* The name that a scenario gives a side, perhaps empty. NULL if the model has none. */
    const char *(*side_name)(const fray_scenario *scenario, fray_side side);

    /* For `check`, as in "3 stacks against 2". */
    line (*summary)(const fray_scenario *scenario);

    /* Fights one battle on the scenario's seed, and prints it as asked. */
    exit_code (*run)(const request *asked, const fray_scenario *scenario);
} model_front;

extern const model_front tactical_front;
extern const model_front armada_front;
extern const model_front attrition_front;
extern const model_front ground_front;

const model_front *front_of(fray_model model);

/* The place of `name` among the model's presets, or -1. */
int32_t preset_called(fray_model model, const char *name);

#endif
