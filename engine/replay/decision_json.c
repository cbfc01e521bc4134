#include "replay/decision_json.h"

#include "tactical/history.h"

CHOICE_NAMES(measure_names, fray_measure, fray_measure_name)

enum { MEASURE, CHOSEN, CHOSEN_RISK, SUBJECT, NEXT_BEST, NEXT_BEST_RISK };

static const property gain_properties[] = {
    [MEASURE] = CHOICE_PROPERTY("measure", fray_gain, measure, measure_names),
    [CHOSEN] = COUNT_PROPERTY(fray_gain, chosen, LARGEST_FIGURE),
    [CHOSEN_RISK] = COUNT_PROPERTY(fray_gain, chosen_risk, LARGEST_FIGURE),
    [SUBJECT] = COUNT_PROPERTY(fray_gain, subject, FRAY_MAX_STACKS - 1),
    [NEXT_BEST] = COUNT_PROPERTY(fray_gain, next_best, LARGEST_FIGURE),
    [NEXT_BEST_RISK] = COUNT_PROPERTY(fray_gain, next_best_risk, LARGEST_FIGURE),
    END_OF_PROPERTIES,
};

static const property stepped_down_property[] = {
    FLAG_PROPERTY(fray_step, stepped_down),
    END_OF_PROPERTIES,
};

static property_set properties_of(const fray_gain *gain)
{
    const bool risks = gain->measure == FRAY_MEASURE_EXCHANGE;
    property_set chosen = 1U << MEASURE | 1U << CHOSEN;
    if (risks)
        chosen |= 1U << CHOSEN_RISK;
    if (gain->measure == FRAY_MEASURE_DISTANCE)
        chosen |= 1U << SUBJECT;
    if (gain->has_next_best)
        chosen |= 1U << NEXT_BEST | (risks ? 1U << NEXT_BEST_RISK : 0);
    return chosen;
}

static json_t *gain_json(const fray_gain *gain)
{
    json_t *object = with_properties(json_object(), gain_properties, properties_of(gain), gain);
    return gain->has_next_best
               ? json_with(object, "next_best_order", order_json(&gain->next_best_order))
               : object;
}

static fray_status gain_from_json(const json_t *object, fray_gain *gain, fray_error *error)
{
    const json_t *other = json_object_get(object, "next_best_order");
    gain->has_next_best = other != NULL;
    if (read_properties(gain_properties, 1U << MEASURE, object, gain, error) != FRAY_OK ||
        read_properties(gain_properties, properties_of(gain), object, gain, error) != FRAY_OK ||
        (other && order_from_json(other, &gain->next_best_order, error) != FRAY_OK))
        return FRAY_INVALID;
    const fray_order_type type = gain->next_best_order.type;
    return type == FRAY_ORDER_BOMBARD || type == FRAY_ORDER_FORFEIT
               ? error_invalid(error, "next_best_order", "next_best_order must be a stack's order")
               : FRAY_OK;
}

json_t *with_decision_keys(json_t *object, const fray_step *step)
{
    if (step->gain.measure != FRAY_MEASURE_NONE)
        object = json_with(object, "gain", gain_json(&step->gain));
    return with_properties(object, stepped_down_property, step->stepped_down ? ALL_PROPERTIES : 0,
                           step);
}

fray_status read_decision_keys(const json_t *object, fray_step *step, fray_error *error)
{
    const json_t *gain = json_object_get(object, "gain");
    if (gain && gain_from_json(gain, &step->gain, error) != FRAY_OK) {
        error_within(error, "gain");
        return FRAY_INVALID;
    }
    return read_given(stepped_down_property, ALL_PROPERTIES, object, step, error);
}
