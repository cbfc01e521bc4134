#include "models/model_cli.h"

const model_cli *cli_of(fray_model model)
{
    static const model_cli *const table[FRAY_MODEL_COUNT] = {
        [FRAY_MODEL_TACTICAL] = &tactical_cli,
        [FRAY_MODEL_ARMADA] = &armada_cli,
        [FRAY_MODEL_ATTRITION] = &attrition_cli,
        [FRAY_MODEL_GROUND] = &ground_cli,
    };
    return table[model];
}

int32_t preset_called(fray_model model, const char *name)
{
    const model_cli *cli = cli_of(model);
    for (int32_t preset = 0; cli->preset_name && cli->preset_name(preset); preset++)
        if (fray_names_match(name, cli->preset_name(preset)))
            return preset;
    return -1;
}
