#include "replay/writer.h"

#include "core/hash.h"
#include "formats/scenario_format.h"
#include "replay/decision_json.h"

#include <inttypes.h>
#include <string.h>

CHOICE_NAMES(reason_names, fray_reason, fray_reason_name)

const property step_properties[] = {
    OPTIONAL_PROPERTY("stack", fray_step, stack, 0, FRAY_MAX_STACKS - 1),
    CHOICE_PROPERTY("reason", fray_step, reason, reason_names),
    FLAG_PROPERTY(fray_step, rolled_dice),
    SHAPED_PROPERTY(HASH, "hash", fray_step, hash, NULL),
    END_OF_PROPERTIES,
};

json_t *step_json(const fray_replay *replay, int32_t index)
{
    const fray_step *step = fray_replay_step(replay, index);
    fray_view view;
    fray_view before;
    fray_replay_view(replay, index, &view);
    json_t *line = json_object();
    if (index > 0) {
        fray_replay_view(replay, index - 1, &before);
        line = with_properties(json_with(line, "order", order_json(&step->order)), step_properties,
                               STEP_ORDER_PROPERTIES, step);
        line = with_decision_keys(line, step);
    }
    line = json_with(line, "events", with_events(json_array(), step->events, step->event_count));
    line = json_with(line, "view", view_json(&view, index > 0 ? &before : NULL));
    return with_properties(line, step_properties, STEP_RESULT_PROPERTIES, step);
}

static bool is_finished(const fray_replay *replay, fray_view *last)
{
    fray_replay_view(replay, fray_replay_length(replay) - 1, last);
    return last->phase == FRAY_PHASE_OVER;
}

json_t *closing_json(const fray_replay *replay)
{
    fray_view last;
    fray_outcome outcome;
    return json_pack(
        "{so sb si}", "outcome",
        fray_replay_outcome(replay, &outcome) == FRAY_OK ? outcome_json(&outcome) : json_null(),
        "finished", is_finished(replay, &last), "orders", fray_replay_length(replay) - 1);
}

static uint64_t hash_json(json_t *value)
{
    uint64_t hash = 0;
    for (void *entry = json_object_iter(value); entry; entry = json_object_iter_next(value, entry))
        hash += scramble(hash_text(json_object_iter_key(entry)) ^
                         hash_json(json_object_iter_value(entry)));
    for (size_t index = 0; index < json_array_size(value); index++)
        hash = hash_add(hash, (int64_t)hash_json(json_array_get(value, index)));
    if (json_is_string(value))
        hash = hash_text(json_string_value(value));
    if (json_is_number(value)) {
        const double number = json_number_value(value);
        memcpy(&hash, &number, sizeof hash);
    }
    /* The kinds are numbered here, as stored checksums must outlast any change to Jansson's enum.
     */
    const int64_t kind = json_is_object(value)  ? 1
                         : json_is_array(value) ? 2
                         : json_is_true(value)  ? 3
                         : json_is_false(value) ? 4
                         : json_is_null(value)  ? 5
                                                : 6;
    return scramble(hash_add(hash, kind));
}

json_t *checksum_json(json_t *line)
{
    return json_sprintf("%08" PRIx64, hash_json(line) >> 32);
}

static json_t *header_json(const fray_replay *replay, writer *out)
{
    return json_pack("{si si sI so so}", "format", FRAY_FORMAT, "engine", FRAY_ENGINE, "seed",
                     (json_int_t)fray_replay_seed(replay), "scenario",
                     write_scenario(out, fray_replay_scenario(replay)), "opening",
                     step_json(replay, 0));
}

char *replay_line(const fray_replay *replay, int32_t index, fray_error *error)
{

    if (fray_replay_seed(replay) > FRAY_MAX_SEED) {
        error_set(error, FRAY_INVALID, "seed", "a file's seed is at most 2^53 - 1");
        return NULL;
    }
    writer out = writer_for(fray_replay_scenario(replay)->catalogue, true);
    json_t *line = index == 0                           ? header_json(replay, &out)
                   : index < fray_replay_length(replay) ? step_json(replay, index)
                                                        : closing_json(replay);
    char *text =
        line ? json_line(json_with(line, "check", checksum_json(line)), EXACT_DIGITS) : NULL;
    if (!text && error)
        *error = out.error;
    return text;
}

char *fray_replay_json(const fray_replay *replay)
{
    fray_view last;
    fray_outcome outcome;
    const bool finished = is_finished(replay, &last);
    json_t *result =
        fray_replay_outcome(replay, &outcome) == FRAY_OK
            ? outcome_json(&outcome)
            : json_pack("{ss sI sn si so}", "model", fray_model_name(FRAY_MODEL_TACTICAL), "seed",
                        (json_int_t)fray_replay_seed(replay), "winner", "rounds", last.round,
                        "hash", hash_as_json(last.hash));
    result = json_with(result, "finished", json_boolean(finished));
    if (fray_replay_is_newer(replay))
        result = json_with(result, "newer", json_true());
    return json_text(json_with(result, "verified", json_boolean(fray_replay_verified(replay))));
}
