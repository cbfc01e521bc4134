/* Loads a replay line by line, by playing its orders again. From the first line at which another
 * release's battle departs from this one's, it is read from its stored events and views. */
#include "core/growing_text.h"
#include "core/stopping.h"
#include "core/text.h"
#include "formats/input_files.h"
#include "os/read_file.h"
#include "replay/comparison.h"
#include "replay/decision_json.h"
#include "replay/stored_scenario.h"
#include "replay/writer.h"
#include "tactical/history.h"

#include <errno.h>
#include <string.h>

/* More than any battle can take: every stack using every square of movement and every bank. */
enum { MOST_ORDERS = FRAY_MAX_ROUNDS * FRAY_MAX_STACKS * (FRAY_MAX_SPEED + FRAY_MAX_BANKS + 3) };

/* The limit for one line: more than a header needs for every figure of a full catalogue. */
enum { MOST_VALUES = 200000 };

CHOICE_NAMES(reason_names, fray_reason, fray_reason_name)
CHOICE_NAMES(measure_names, fray_measure, fray_measure_name)
CHOICE_NAMES(event_names, fray_event_type, fray_event_type_name)

typedef struct header {
    int32_t format;
    int32_t engine;
    uint64_t seed;
} header;

typedef struct replay_loader {
    FILE *stream; /* or else the bytes from `next` to `end` */
    const char *next;
    const char *end;
    char *text; /* of the line at hand */
    int32_t line_number;
    growing_text copy; /* of the lines so far */
    json_t *line;      /* without its check; NULL at the end of the file */
    json_t *check;     /* as stored */
    bool intact;       /* the line fits its check */
    header head;
    bool newer; /* a later release stored it */
    fray_replay *replay;
    fray_view view; /* after the last stored step, once the replay is not verified */
    fray_error error;
} replay_loader;

static int next_byte(replay_loader *load)
{
    if (load->stream)
        return getc(load->stream);
    return load->next < load->end ? (unsigned char)*load->next++ : EOF;
}

/* `*ended` tells whether the file ends with this line. */
static fray_status take_text(replay_loader *load, size_t *length, bool *ended)
{
    load->line_number++;
    int byte = 0;
    for (*length = 0; (byte = next_byte(load)) != EOF && byte != '\n';) {
        if (*length == FRAY_MAX_FILE_SIZE)
            return error_invalid(&load->error, "", "the line is too long: the limit is %d MB",
                                 FRAY_MAX_FILE_SIZE >> 20);
        load->text[(*length)++] = (char)byte;
    }
    load->text[*length] = '\0';
    *ended = byte == EOF;
    return load->stream && ferror(load->stream) ? error_unreadable(&load->error, errno) : FRAY_OK;
}

/* Values are counted before parsing, as Jansson takes up to a hundred times the memory of the text.
 */
static int32_t count_values(const char *text, size_t length)
{
    int32_t count = 0;
    bool quoted = false;
    for (size_t at = 0; at < length; at++) {
        if (text[at] == '\\')
            at++;
        else if (text[at] == '"')
            quoted = !quoted;
        else if (!quoted)
            count += text[at] == ',' || text[at] == '[' || text[at] == '{';
    }
    return count;
}

static fray_status test_checksum(replay_loader *load, json_t *line)
{
    json_t *check = checksum_json(line);
    if (!check)
        return error_no_memory(&load->error);
    load->intact = json_equal(check, load->check);
    json_decref(check);
    return FRAY_OK;
}

static fray_status parse_line(replay_loader *load, const char *text, size_t length, bool last)
{
    if (count_values(text, length) > MOST_VALUES)
        return error_invalid(&load->error, "", "too many values in one line: the limit is %d",
                             MOST_VALUES);
    json_error_t cause;
    load->line = json_loadb(text, length, JSON_REJECT_DUPLICATES, &cause);
    if (json_is_object(load->line)) {
        load->check = json_incref(json_object_get(load->line, "check"));
        json_object_del(load->line, "check");
        growing_text_add(&load->copy, text, length);
        growing_text_add(&load->copy, "\n", 1);
        return load->copy.out_of_memory ? error_no_memory(&load->error)
                                        : test_checksum(load, load->line);
    }
    if (!load->replay && text[strspn(text, " \t")] != '{')
        return error_invalid(&load->error, "",
                             "this is not a replay, which is JSON Lines in UTF-8");
    if (load->line)
        return error_invalid(&load->error, "", "each line of a replay is an object in braces");
    const bool cut = last && json_error_code(&cause) != json_error_end_of_input_expected;
    error_set(&load->error, FRAY_INVALID, "", "%s: %s",
              cut ? "the replay is cut short in this line" : "this line is not JSON", cause.text);
    load->error.column = max_int(cause.column, 1);
    return FRAY_INVALID;
}

static void drop_line(replay_loader *load)
{
    json_decref(load->line);
    json_decref(load->check);
    load->line = load->check = NULL;
}

/* Passes over empty lines. At the end of the file, the line number is that of the missing line. */
static fray_status next_line(replay_loader *load)
{
    drop_line(load);
    const int32_t previous = load->line_number;
    for (bool ended = false; !ended;) {
        size_t length = 0;
        const fray_status status = take_text(load, &length, &ended);
        if (status != FRAY_OK)
            return status;
        const size_t mark = load->line_number == 1 ? utf8_mark_length(load->text, length) : 0;
        if (mark + strspn(load->text + mark, " \t\r") < length)
            return parse_line(load, load->text + mark, length - mark, ended);
        if (load->line_number > 2 * MOST_ORDERS)
            return error_invalid(&load->error, "", "too many empty lines");
    }
    load->line_number = previous + 1;
    return FRAY_OK;
}

static bool is_verified(const replay_loader *load)
{
    return fray_replay_verified(load->replay);
}

/* Whether what this release does not know in the line is a later release's work, and not damage. */
static bool may_be_newer(const replay_loader *load)
{
    return load->intact || load->head.engine > FRAY_ENGINE;
}

/* For a value that could not be read, whose error is set. */
static fray_status not_understood(replay_loader *load)
{
    load->newer |= may_be_newer(load);
    return FRAY_INVALID;
}

/* An engine that this release does not know may work out its checks in another way. */
static bool is_damaged(const replay_loader *load)
{
    return !load->intact && load->head.engine >= 1 && load->head.engine <= FRAY_ENGINE;
}

static fray_status refuse_if_damaged(replay_loader *load)
{
    return is_damaged(load)
               ? error_invalid(&load->error, "check",
                               "the replay has been altered: this line does not fit its check")
               : FRAY_OK;
}

/* Keeps so many of the steps that were played, and has the rest read as they are stored. */
static fray_status stop_verifying(replay_loader *load, int32_t steps)
{
    return replay_stop_verifying(load->replay, steps, &load->view) == FRAY_OK
               ? FRAY_OK
               : error_no_memory(&load->error);
}

/* For a line that is not what the battle gives after so many steps. The error that is set stands
 * unless other rules than this release's can explain it. */
static fray_status depart(replay_loader *load, int32_t steps)
{
    const bool other_rules = load->head.engine != FRAY_ENGINE || load->newer;
    return other_rules && !is_damaged(load) ? stop_verifying(load, steps) : FRAY_INVALID;
}

/* Compares a stored line, which follows so many steps, with `played`, which it frees. The `needed`
 * key is the least that such a line must hold to prove anything. */
static fray_status compare(replay_loader *load, json_t *stored, json_t *played, const char *needed,
                           int32_t steps)
{
    if (!played)
        return error_no_memory(&load->error);
    const comparison found = compare_lines(stored, played);
    json_decref(played);
    load->newer |= found.unknown_keys && may_be_newer(load);
    const char *differing = json_object_get(stored, needed) ? found.differing : needed;
    if (!differing)
        return load->intact || is_damaged(load) ? FRAY_OK : stop_verifying(load, steps);
    error_set(&load->error, FRAY_INVALID, differing,
              "the replay has been altered: its \"%s\" differs from the battle's when it is "
              "played again",
              differing);
    return depart(load, steps);
}

static fray_status compare_last_step(replay_loader *load, json_t *stored)
{
    const int32_t last = fray_replay_length(load->replay) - 1;
    json_t *played = step_json(load->replay, last);
    drop_mistaken_values(stored);
    /* The whole view takes much longer to make, and most lines agree without it. */
    if (!json_equal(json_object_get(stored, "view"), json_object_get(played, "view"))) {
        fray_view view;
        fray_replay_view(load->replay, last, &view);
        played = json_with(played, "view", view_json(&view, NULL));
    }
    return compare(load, stored, played, "hash", last);
}

static bool is_unknown_name(const json_t *name, choice_names *names)
{
    for (int32_t value = 0; json_is_string(name) && names(value); value++)
        if (strcmp(json_string_value(name), names(value)) == 0)
            return false;
    return json_is_string(name);
}

/* A step can be shown, and often played, without a reason, a measure or events that this release
 * lacks. */
static void drop_unknown_names(replay_loader *load, json_t *step)
{
    if (!may_be_newer(load))
        return;
    json_t *reason = json_object_get(step, "reason");
    if (is_unknown_name(reason, reason_names)) {
        json_string_set(reason, fray_reason_name(FRAY_REASON_NONE));
        load->newer = true;
    }
    if (is_unknown_name(json_object_get(json_object_get(step, "gain"), "measure"), measure_names)) {
        json_object_del(step, "gain");
        load->newer = true;
    }
    json_t *events = json_object_get(step, "events");
    for (size_t index = json_array_size(events); index-- > 0;) {
        if (is_unknown_name(json_object_get(json_array_get(events, index), "type"), event_names)) {
            json_array_remove(events, index);
            load->newer = true;
        }
    }
}

static fray_status read_events(replay_loader *load, const json_t *list, fray_event *events)
{
    if (!json_is_array(list))
        return error_invalid(&load->error, "events", "events must be a list");
    for (size_t index = 0; index < json_array_size(list); index++) {
        if (event_from_json(json_array_get(list, index), &load->view, &events[index],
                            &load->error) != FRAY_OK) {
            error_within(&load->error, "events[%zu]", index);
            return not_understood(load);
        }
    }
    return FRAY_OK;
}

/* Adds `step` with the events, view and hash that `object` gives it. */
static fray_status add_stored_step(replay_loader *load, const json_t *object, fray_step step)
{
    fray_error *error = &load->error;
    if (read_given(step_properties, STEP_RESULT_PROPERTIES, object, &step, error) != FRAY_OK)
        return FRAY_INVALID;
    if (view_from_json(json_object_get(object, "view"), &load->view, error) != FRAY_OK) {
        error_within(error, "view");
        return not_understood(load);
    }
    load->view.hash = step.hash;
    const json_t *list = json_object_get(object, "events");
    step.event_count = json_array_size(list);
    fray_event *events = malloc((step.event_count + 1) * sizeof *events);
    step.events = events;
    fray_status status = events ? read_events(load, list, events) : error_no_memory(error);
    if (status == FRAY_OK && replay_add_stored_step(load->replay, &step, &load->view) != FRAY_OK)
        status = error_no_memory(error);
    free(events);
    return status;
}

static fray_status check_stored_order(replay_loader *load, const fray_step *step)
{
    const fray_view *view = &load->view;
    const fray_order *order = &step->order;
    const bool after_fighting = order->type == FRAY_ORDER_END || order->type == FRAY_ORDER_BOMBARD;
    if (view->phase == FRAY_PHASE_OVER || step->stack != view->acting ||
        (step->stack == FRAY_NO_STACK && !after_fighting))
        return error_invalid(&load->error, "stack", "this order is out of turn");
    if (order->type == FRAY_ORDER_FIRE &&
        (order->bank >= view->stacks[step->stack].bank_count || order->target >= view->stack_count))
        return error_invalid(&load->error, "order", "this battle has no such bank or target");
    return FRAY_OK;
}

static fray_status play_step(replay_loader *load, const fray_step *step)
{
    const fray_decision decision = fray_step_decision(step);
    const fray_status status = fray_replay_apply_decision(load->replay, &decision);
    if (status == FRAY_NO_MEMORY)
        return error_no_memory(&load->error);
    if (status == FRAY_STOPPED)
        return error_stopped(&load->error);
    if (status == FRAY_OK)
        return compare_last_step(load, load->line);
    error_set(&load->error, FRAY_INVALID, "order",
              "the replay has been altered: its order is refused, as %s", fray_status_text(status));
    return depart(load, fray_replay_length(load->replay));
}

static fray_status read_step(replay_loader *load)
{
    fray_error *error = &load->error;
    fray_step step = {.stack = FRAY_NO_STACK};
    if (fray_replay_length(load->replay) > MOST_ORDERS)
        return error_invalid(error, "", "too many orders: the limit is %d", MOST_ORDERS);
    drop_unknown_names(load, load->line);
    if (order_from_json(json_object_get(load->line, "order"), &step.order, error) != FRAY_OK ||
        read_given(step_properties, STEP_ORDER_PROPERTIES, load->line, &step, error) != FRAY_OK ||
        read_decision_keys(load->line, &step, error) != FRAY_OK)
        return not_understood(load);
    const fray_status status = is_verified(load) ? play_step(load, &step) : FRAY_OK;
    if (status != FRAY_OK || is_verified(load))
        return status;
    return check_stored_order(load, &step) == FRAY_OK ? add_stored_step(load, load->line, step)
                                                      : FRAY_INVALID;
}

static fray_status read_header_properties(replay_loader *load)
{
    static const property properties[] = {
        PLAIN_PROPERTY("format", header, format, 1, INT32_MAX),
        COUNT_PROPERTY(header, engine, INT32_MAX),
        COUNT_PROPERTY(header, seed, (double)FRAY_MAX_SEED),
        END_OF_PROPERTIES,
    };
    if (!json_object_get(load->line, "engine") && !json_object_get(load->line, "format"))
        return error_invalid(&load->error, "", "this is not a replay: %s",
                             load->line ? "it does not begin with a header" : "the file is empty");
    header *head = &load->head;
    /* A newer format is named before any other key is judged. */
    const fray_status status =
        read_properties(properties, ALL_PROPERTIES, load->line, head, &load->error);
    if (head->format > FRAY_FORMAT)
        return error_newer_format(&load->error, head->format);
    load->newer = head->engine > FRAY_ENGINE;
    return status;
}

/* The orders decide whether a battle resumes, so a change to its engine number alone is no damage.
 */
static fray_status test_header_checksum(replay_loader *load)
{
    fray_status status = FRAY_OK;
    for (int32_t engine = 1; status == FRAY_OK && !load->intact && engine <= FRAY_ENGINE;
         engine++) {
        json_integer_set(json_object_get(load->line, "engine"), engine);
        status = test_checksum(load, load->line);
    }
    return status == FRAY_OK ? refuse_if_damaged(load) : status;
}

static fray_status start_replay(replay_loader *load)
{
    json_t *stored = json_object_get(load->line, "scenario");
    if (!is_self_contained(stored))
        return error_invalid(&load->error, "scenario",
                             "a replay begins with its whole scenario, which names no other file");
    stored_reading reading = {.may_be_newer = may_be_newer(load)};
    fray_scenario *scenario = scenario_from_header(stored, &reading, &load->error);
    if (!scenario) {
        error_within(&load->error, "scenario");
        load->error.column = 0;
        return load->error.status == FRAY_INVALID ? not_understood(load) : load->error.status;
    }
    load->newer |= reading.met_unknown;
    load->replay = fray_replay_create(scenario, load->head.seed, &load->error);
    fray_scenario_destroy(scenario);
    if (!load->replay)
        return load->error.status;
    return reading.unknown_in_use ? stop_verifying(load, 0) : FRAY_OK;
}

static fray_status read_opening(replay_loader *load)
{
    json_t *opening = json_object_get(load->line, "opening");
    drop_unknown_names(load, opening);
    const fray_status status = is_verified(load) ? compare_last_step(load, opening) : FRAY_OK;
    if (status != FRAY_OK || is_verified(load))
        return status;
    return add_stored_step(load, opening, (fray_step){.stack = FRAY_NO_STACK});
}

static fray_status read_header(replay_loader *load)
{
    fray_status status = read_header_properties(load);
    if (status == FRAY_OK)
        status = test_header_checksum(load);
    if (status == FRAY_OK)
        status = start_replay(load);
    if (status != FRAY_OK)
        return status;
    load->newer |= may_be_newer(load) && json_object_size(load->line) > HEADER_KEYS;
    return read_opening(load);
}

static fray_status read_stored_closing(replay_loader *load)
{
    const json_t *orders = json_object_get(load->line, "orders");
    if (json_integer_value(orders) != fray_replay_length(load->replay) - 1)
        return error_invalid(&load->error, "orders", "the replay has lost or gained orders");
    if (load->view.phase == FRAY_PHASE_FIGHTING)
        return json_is_null(json_object_get(load->line, "outcome"))
                   ? FRAY_OK
                   : error_invalid(&load->error, "outcome", "the fighting has not ended");
    fray_outcome outcome;
    if (outcome_from_json(json_object_get(load->line, "outcome"), &load->view, &outcome,
                          &load->error) != FRAY_OK) {
        error_within(&load->error, "outcome");
        return not_understood(load);
    }
    replay_set_stored_outcome(load->replay, &outcome);
    return FRAY_OK;
}

static fray_status read_closing(replay_loader *load)
{
    const fray_status status = is_verified(load)
                                   ? compare(load, load->line, closing_json(load->replay), "orders",
                                             fray_replay_length(load->replay))
                                   : FRAY_OK;
    return status != FRAY_OK || is_verified(load) ? status : read_stored_closing(load);
}

static fray_status read_body_line(replay_loader *load, bool *closed)
{
    if (!load->line)
        return error_invalid(&load->error, "", "the replay is cut short: its last line is missing");
    *closed = json_object_get(load->line, "outcome") != NULL;
    const fray_status status = *closed ? read_closing(load) : read_step(load);
    return status == FRAY_OK ? refuse_if_damaged(load) : status;
}

static fray_status read_lines(replay_loader *load)
{
    fray_status status = next_line(load);
    if (status == FRAY_OK)
        status = read_header(load);
    for (bool closed = false; status == FRAY_OK;) {
        status = next_line(load);
        if (status == FRAY_OK && closed)
            return load->line ? error_invalid(&load->error, "", "nothing may follow the outcome")
                              : FRAY_OK;
        if (status == FRAY_OK)
            status = read_body_line(load, &closed);
    }
    return status;
}

static fray_replay *fail_in_file(fray_error *failed, const char *path, fray_error *error)
{
    fray_text_copy(failed->file, sizeof failed->file, path);
    if (error)
        *error = *failed;
    return NULL;
}

static void place_refusal(replay_loader *load)
{
    fray_error *error = &load->error;
    error->line = load->line_number;
    error->column = max_int(error->column, 1);
    if (!load->newer)
        return;
    char message[2 * FRAY_MESSAGE_SIZE];
    snprintf(message, sizeof message, "this replay is from a newer release than Starfray %s: %s",
             fray_version(), error->message);
    fray_text_copy(error->message, sizeof error->message, message);
}

static fray_replay *load_replay(replay_loader *load, const char *path, fray_error *error)
{
    /* Only the pages that the longest line fills are ever touched. */
    load->text = malloc(FRAY_MAX_FILE_SIZE + 1);
    const fray_status status = load->text ? read_lines(load) : error_no_memory(&load->error);
    free(load->text);
    drop_line(load);
    if (status == FRAY_OK) {
        replay_set_origin(load->replay, load->head.engine, load->newer, load->copy.text);
        return load->replay;
    }
    free(load->copy.text);
    fray_replay_destroy(load->replay);
    if (status == FRAY_INVALID)
        place_refusal(load);
    return fail_in_file(&load->error, path, error);
}

fray_replay *fray_replay_parse(const char *text, size_t size, const char *path, fray_error *error)
{
    replay_loader load = {.next = text, .end = size > 0 ? text + size : text};
    return load_replay(&load, path ? path : "", error);
}

fray_replay *fray_replay_load(const char *path, fray_error *error)
{
    const bool standard_input = strcmp(path, "-") == 0;
    replay_loader load = {.stream = standard_input ? stdin : open_to_read(path)};
    if (!load.stream) {
        error_unreadable(&load.error, errno);
        return fail_in_file(&load.error, path, error);
    }
    fray_replay *replay = load_replay(&load, path, error);
    if (!standard_input)
        fclose(load.stream);
    return replay;
}
