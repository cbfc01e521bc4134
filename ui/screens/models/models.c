#include "screens/models/armada/armada.h"
#include "screens/models/attrition/attrition.h"
#include "screens/models/ground/ground.h"
#include "screens/models/page_parts.h"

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
