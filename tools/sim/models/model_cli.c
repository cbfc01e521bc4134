#include "models/model_cli.h"

const model_front *front_of(fray_model model)
{
    static const model_front *const fronts[FRAY_MODEL_COUNT] = {
        [FRAY_MODEL_TACTICAL] = &tactical_front,
        [FRAY_MODEL_ARMADA] = &armada_front,
        [FRAY_MODEL_ATTRITION] = &attrition_front,
        [FRAY_MODEL_GROUND] = &ground_front,
    };
    return fronts[model];
}

int32_t preset_called(fray_model model, const char *name)
{
    const model_front *front = front_of(model);
    for (int32_t preset = 0; front->preset_name && front->preset_name(preset); preset++)
        if (fray_names_match(name, front->preset_name(preset)))
            return preset;
    return -1;
}
