#include "core/model.h"

#include "core/error.h"

const battle_model *model_of(fray_model model)
{
    static const battle_model *const models[FRAY_MODEL_COUNT] = {
        [FRAY_MODEL_TACTICAL] = &tactical_model,
        [FRAY_MODEL_ARMADA] = &armada_model,
        [FRAY_MODEL_ATTRITION] = &attrition_model,
        [FRAY_MODEL_GROUND] = &ground_model,
    };
    return (size_t)model < FRAY_MODEL_COUNT ? models[model] : NULL;
}

fray_status model_check(const fray_scenario *scenario, fray_model wanted, fray_error *error)
{
    if (scenario->model == wanted)
        return FRAY_OK;
    const char *given = fray_model_name(scenario->model);
    return error_invalid(error, "model", "this needs the %s model, and the scenario's is %s",
                         fray_model_name(wanted), given ? given : "unknown");
}
