#include "formats/scenario_format.h"

#include "core/numbers.h"
#include "formats/component_format.h"

CHOICE_NAMES(model_names, fray_model, fray_model_name)

static const member model_member = CHOICE_MEMBER("model", fray_scenario, model, model_names);

const scenario_format *format_of(fray_model model)
{
    static const scenario_format *const formats[FRAY_MODEL_COUNT] = {
        [FRAY_MODEL_TACTICAL] = &tactical_format,
        [FRAY_MODEL_ARMADA] = &armada_format,
        [FRAY_MODEL_ATTRITION] = &attrition_format,
        [FRAY_MODEL_GROUND] = &ground_format,
    };
    return (size_t)model < FRAY_MODEL_COUNT ? formats[model] : NULL;
}

bool read_seed(const reader *in, const key *of, const node *value, void *record)
{
    ((fray_scenario *)record)->has_seed = true;
    return read_member(in, &of->value, value, record);
}

json_t *write_seed(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    return ((const fray_scenario *)record)->has_seed ? write_member(out, &of->value, record, NULL)
                                                     : json_null();
}

json_t *write_model(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)of;
    const bool tactical = ((const fray_scenario *)record)->model == FRAY_MODEL_TACTICAL;
    return write_member(out, &model_member, record, tactical ? defaults : NULL);
}

bool is_scenario(const node *root)
{
    static const char *const keys[] = {"attacker", "defender", "model", "seed", "rules"};
    for (size_t index = 0; index < COUNT_OF(keys); index++)
        if (node_get(root, keys[index]))
            return true;
    return false;
}

bool read_model(const reader *in, fray_model *model)
{
    fray_scenario named = {.model = FRAY_MODEL_TACTICAL};
    const node *value = node_get(in->root, model_member.name);
    if (value && !read_member(in, &model_member, value, &named))
        return false;
    *model = named.model;
    return check_keys(in, in->root, &format_of(*model)->keys);
}

bool read_scenario(const reader *in, fray_scenario *scenario)
{
    if (!read_mapping(in, in->root, &format_of(scenario->model)->keys, scenario))
        return false;
    if (fray_scenario_check(scenario, &in->shared->error) == FRAY_OK)
        return true;
    reader_locate_key(in, in->root);
    return false;
}

json_t *write_scenario_keys(writer *out, const fray_scenario *scenario,
                            const fray_scenario *defaults)
{
    return write_mapping(out, &format_of(scenario->model)->keys, scenario, defaults);
}

json_t *write_scenario(writer *out, const fray_scenario *scenario)
{
    fray_scenario *defaults = fray_scenario_create(scenario->model);
    json_t *file = defaults ? write_scenario_keys(out, scenario, defaults) : NULL;
    fray_scenario_destroy(defaults);
    return file && scenario->model == FRAY_MODEL_TACTICAL
               ? with_given(file, "components", write_components(out))
               : file;
}
