#include "scenario/model_table.h"

#include "armada/model.h"
#include "attrition/model.h"
#include "ground/model.h"
#include "scenario/tactical_runner.h"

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
