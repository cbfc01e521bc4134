#include "armada/armada.h"
#include "attrition/attrition.h"
#include "ground/ground.h"
#include "theatre/parts.h"

const ui_theatre_type *theatre_type_of(fray_model model)
{
    static const ui_theatre_type *const types[FRAY_MODEL_COUNT] = {
        [FRAY_MODEL_TACTICAL] = NULL,
        [FRAY_MODEL_ARMADA] = &armada_theatre,
        [FRAY_MODEL_ATTRITION] = &attrition_theatre,
        [FRAY_MODEL_GROUND] = &ground_theatre,
    };
    return types[model];
}
