/* Loads a replay line by line. It is played again if this engine stored it, and read from its
 * stored events and views if another did. */
#include "core/name_matching.h"
#include "core/text.h"
#include "formats/component_format.h"
#include "formats/input_files.h"
#include "os/read_file.h"
#include "replay/writer.h"
#include "tactical/history.h"

#include <errno.h>
#include <string.h>

/* More than any battle can take: every stack using every square of movement and every bank. */
enum { MOST_ORDERS = FRAY_MAX_ROUNDS * FRAY_MAX_STACKS * (FRAY_MAX_SPEED + FRAY_MAX_BANKS + 3) };

/* The limit for one line: more than a header needs for every figure of a full catalogue. */
enum { MOST_VALUES = 200000 };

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
    json_t *line;    /* without its check; NULL at the end of the file */
    json_t *check;   /* as stored */
    bool unverified; /* another engine stored it */
    fray_replay *replay;
    fray_view view; /* after the last stored step, if unverified */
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
        return FRAY_OK;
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

/* Compares a stored line with `played`, which it frees. */
static fray_status compare(replay_loader *load, json_t *stored, json_t *played)
{
    fray_status status = played ? FRAY_OK : error_no_memory(&load->error);
    for (void *entry = json_object_iter(played); entry && status == FRAY_OK;
         entry = json_object_iter_next(played, entry)) {
        const char *name = json_object_iter_key(entry);
        if (!json_equal(json_object_iter_value(entry), json_object_get(stored, name)))
            status = error_invalid(&load->error, name,
                                   "the replay has been altered: its \"%s\" differs from the "
                                   "battle's when it is played again",
                                   name);
    }
    json_decref(played);
    return status;
}

static fray_status verify_checksum(replay_loader *load)
{
    if (load->unverified)
        return FRAY_OK;
    json_t *check = checksum_json(load->line);
    if (!check)
        return error_no_memory(&load->error);
    const bool intact = json_equal(check, load->check);
    json_decref(check);
    return intact ? FRAY_OK
                  : error_invalid(&load->error, "check",
                                  "the replay has been altered: this line does not fit its check");
}

static fray_status read_events(replay_loader *load, const json_t *list, fray_event *events)
{
    if (!json_is_array(list))
        return error_invalid(&load->error, "events", "events must be a list");
    for (size_t index = 0; index < json_array_size(list); index++) {
        if (event_from_json(json_array_get(list, index), &load->view, &events[index],
                            &load->error) != FRAY_OK) {
            error_within(&load->error, "events[%zu]", index);
            return FRAY_INVALID;
        }
    }
    return FRAY_OK;
}

/* Adds `step` with the events, view and hash that `object` gives it. */
static fray_status add_stored_step(replay_loader *load, const json_t *object, fray_step step)
{
    fray_error *error = &load->error;
    if (read_properties(step_properties, STEP_RESULT_PROPERTIES, object, &step, error) != FRAY_OK)
        return FRAY_INVALID;
    if (view_from_json(json_object_get(object, "view"), &load->view, error) != FRAY_OK) {
        error_within(error, "view");
        return FRAY_INVALID;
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

static fray_status read_step(replay_loader *load)
{
    fray_error *error = &load->error;
    fray_step step = {.stack = FRAY_NO_STACK};
    if (fray_replay_length(load->replay) > MOST_ORDERS)
        return error_invalid(error, "", "too many orders: the limit is %d", MOST_ORDERS);
    if (order_from_json(json_object_get(load->line, "order"), &step.order, error) != FRAY_OK ||
        read_properties(step_properties, STEP_ORDER_PROPERTIES, load->line, &step, error) !=
            FRAY_OK)
        return FRAY_INVALID;
    if (load->unverified)
        return check_stored_order(load, &step) == FRAY_OK ? add_stored_step(load, load->line, step)
                                                          : FRAY_INVALID;
    const fray_status status = fray_replay_apply(load->replay, &step.order, step.reason);
    if (status == FRAY_NO_MEMORY)
        return error_no_memory(error);
    if (status != FRAY_OK)
        return error_invalid(error, "order",
                             "the replay has been altered: its order is refused, as %s",
                             fray_status_text(status));
    return compare(load, load->line, step_json(load->replay, fray_replay_length(load->replay) - 1));
}

/* The header gives every part as a component, but only those unlike the stock ones are custom. */
static bool drop_stock_components(json_t *scenario)
{
    fray_catalogue *stock = fray_catalogue_create();
    json_t *list = json_object_get(scenario, "components");
    for (size_t index = json_array_size(list); stock && index-- > 0;) {
        json_t *component = json_array_get(list, index);
        const char *id = json_string_value(json_object_get(component, "id"));
        const fray_part *part = id ? fray_catalogue_find(stock, id) : NULL;
        json_t *unchanged = part ? stock_component(part) : NULL;
        if (json_equal(component, unchanged))
            json_array_remove(list, index);
        json_decref(unchanged);
    }
    const bool done = stock != NULL;
    fray_catalogue_destroy(stock);
    return done;
}

static fray_scenario *read_scenario_of(replay_loader *load)
{
    json_t *stored = json_object_get(load->line, "scenario");
    bool self_contained = json_is_object(stored);
    for (void *entry = json_object_iter(stored); entry;
         entry = json_object_iter_next(stored, entry))
        self_contained &= !names_same(json_object_iter_key(entry), "designs") &&
                          strcmp(json_object_iter_key(entry), "<<") != 0;
    if (!self_contained) {
        error_set(&load->error, FRAY_INVALID, "scenario",
                  "a replay begins with its whole scenario, which names no other file");
        return NULL;
    }
    char *text =
        drop_stock_components(stored) ? json_line(json_incref(stored), EXACT_DIGITS) : NULL;
    fray_scenario *scenario = NULL;
    if (text)
        scenario = fray_scenario_parse(text, strlen(text), "", NULL, &load->error);
    else
        error_no_memory(&load->error);
    free(text);
    if (!scenario) {
        error_within(&load->error, "scenario");
        load->error.column = 0;
    }
    return scenario;
}

static fray_status read_header_properties(replay_loader *load, header *read)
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
    /* A newer format is named before any other key is judged. */
    const fray_status status =
        read_properties(properties, ALL_PROPERTIES, load->line, read, &load->error);
    return read->format > FRAY_FORMAT ? error_newer_format(&load->error, read->format) : status;
}

static fray_status read_header(replay_loader *load)
{
    header read = {0, 0, 0};
    if (read_header_properties(load, &read) != FRAY_OK)
        return FRAY_INVALID;
    load->unverified = read.engine != FRAY_ENGINE;
    fray_scenario *scenario = verify_checksum(load) == FRAY_OK ? read_scenario_of(load) : NULL;
    if (!scenario)
        return load->error.status;
    load->replay = load->unverified ? replay_create_unverified(scenario, read.seed, read.engine,
                                                               &load->view, &load->error)
                                    : fray_replay_create(scenario, read.seed, &load->error);
    fray_scenario_destroy(scenario);
    if (!load->replay)
        return load->error.status;
    json_t *opening = json_object_get(load->line, "opening");
    return load->unverified ? add_stored_step(load, opening, (fray_step){.stack = FRAY_NO_STACK})
                            : compare(load, opening, step_json(load->replay, 0));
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
        return FRAY_INVALID;
    }
    replay_set_stored_outcome(load->replay, &outcome);
    return FRAY_OK;
}

static fray_status read_body_line(replay_loader *load, bool *closed)
{
    if (!load->line)
        return error_invalid(&load->error, "", "the replay is cut short: its last line is missing");
    *closed = json_object_get(load->line, "outcome") != NULL;
    const fray_status status = !*closed ? read_step(load)
                               : load->unverified
                                   ? read_stored_closing(load)
                                   : compare(load, load->line, closing_json(load->replay));
    return status == FRAY_OK ? verify_checksum(load) : status;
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

static fray_replay *load_replay(replay_loader *load, const char *path, fray_error *error)
{
    /* Only the pages that the longest line fills are ever touched. */
    load->text = malloc(FRAY_MAX_FILE_SIZE + 1);
    const fray_status status = load->text ? read_lines(load) : error_no_memory(&load->error);
    free(load->text);
    drop_line(load);
    if (status == FRAY_OK)
        return load->replay;
    fray_replay_destroy(load->replay);
    if (status == FRAY_INVALID) {
        load->error.line = load->line_number;
        load->error.column = max_int(load->error.column, 1);
    }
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
    replay_loader load = {.stream = standard_input ? stdin : fopen(path, "rb")};
    if (!load.stream) {
        error_unreadable(&load.error, errno);
        return fail_in_file(&load.error, path, error);
    }
    fray_replay *replay = load_replay(&load, path, error);
    if (!standard_input)
        fclose(load.stream);
    return replay;
}
