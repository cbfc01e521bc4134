#include "core/battle_model.h"

#include "core/error.h"
#include "core/struct_member.h"

static fray_status check_shared(const fray_scenario *scenario, fray_error *error)
{
    static const member texts[] = {TEXT_MEMBER("name", fray_scenario, name),
                                   TEXT_MEMBER("description", fray_scenario, description)};
    const void *const own_parts[FRAY_MODEL_COUNT] = {
        [FRAY_MODEL_TACTICAL] = scenario->catalogue,
        [FRAY_MODEL_ARMADA] = scenario->armada,
        [FRAY_MODEL_ATTRITION] = scenario->attrition,
        [FRAY_MODEL_GROUND] = scenario->ground,
    };
    if (!own_parts[scenario->model])
        return error_invalid(error, "model", "the scenario was not created for the %s model",
                             fray_model_name(scenario->model));
    return MEMBERS_VALID(texts, scenario, error) ? FRAY_OK : FRAY_INVALID;
}

fray_status model_check(const fray_scenario *scenario, fray_model wanted, fray_error *error)
{
    if (scenario->model == wanted)
        return check_shared(scenario, error);
    const char *given = fray_model_name(scenario->model);
    return error_invalid(error, "model", "this needs the %s model, and the scenario's is %s",
                         fray_model_name(wanted), given ? given : "unknown");
}
