/* What the commands need to know of each battle model. */
#ifndef SIM_MODELS_MODEL_CLI_H
#define SIM_MODELS_MODEL_CLI_H

#include "text/output.h"

typedef struct model_cli {
    const char *round;    /* its word for a round: "round" or "step" */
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
} model_cli;

extern const model_cli tactical_cli;
extern const model_cli armada_cli;
extern const model_cli attrition_cli;
extern const model_cli ground_cli;

const model_cli *cli_of(fray_model model);

/* The place of `name` among the model's presets, or -1. */
int32_t preset_called(fray_model model, const char *name);

#endif
