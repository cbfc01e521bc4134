#include "screens/models/armada/armada.h"
#include "screens/models/attrition/attrition.h"
#include "screens/models/ground/ground.h"
#include "screens/models/page_parts.h"

const ui_model_page_type *model_page_type_of(fray_model model)
{
    static const ui_model_page_type *const types[FRAY_MODEL_COUNT] = {
        [FRAY_MODEL_TACTICAL] = NULL,
        [FRAY_MODEL_ARMADA] = &armada_page,
        [FRAY_MODEL_ATTRITION] = &attrition_page,
        [FRAY_MODEL_GROUND] = &ground_page,
    };
    return types[model];
}
