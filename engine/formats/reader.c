#include "formats/reader.h"

#include "core/name_matching.h"
#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void place(const reader *in, const node *at, fray_error *error)
{
    /* An error in a list or mapping points at its key, where it has one. */
    const node *shown = at->key && at->kind != NODE_TEXT ? at->key : at;
    fray_text_copy(error->file, sizeof error->file, in->path);
    error->line = shown->line;
    error->column = shown->column;
    node_path(at, error->key, sizeof error->key);
}

void reader_locate(const reader *in, const node *at)
{
    place(in, at, &in->shared->error);
}

void reader_locate_key(const reader *in, const node *within)
{
    reader_locate(in, node_nearest(within, in->shared->error.key));
}

bool reader_warn(const reader *in, const node *at, const char *format, ...)
{
    fray_warnings *warnings = in->shared->warnings;
    if (!warnings || in->shared->warning_count > FRAY_MAX_WARNINGS)
        return true;
    fray_error *items = realloc(warnings->items, (warnings->count + 1) * sizeof *items);
    if (!items) {
        error_no_memory(&in->shared->error);
        return false;
    }
    warnings->items = items;
    char message[2 * FRAY_MESSAGE_SIZE] = MORE_WARNINGS;
    if (in->shared->warning_count++ < FRAY_MAX_WARNINGS) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(message, sizeof message, format, arguments);
        va_end(arguments);
    }
    fray_error *added = &items[warnings->count++];
    error_set(added, FRAY_OK, "", "%s", message);
    place(in, at, added);
    return true;
}

void fray_warnings_release(fray_warnings *warnings)
{
    free(warnings->items);
    *warnings = (fray_warnings){NULL, 0};
}

void *key_place(const key *of, void *record)
{
    return (char *)record + of->value.offset;
}

static const char *kind_noun(const node *value)
{
    return value->kind == NODE_LIST      ? "a list"
           : value->kind == NODE_MAPPING ? "a mapping"
                                         : "empty";
}

bool expect_text(const reader *in, const node *value, const char *name)
{
    return value->kind == NODE_TEXT ||
           reader_fail(in, value, "%s must be a single value, not %s", name, kind_noun(value));
}

bool read_member(const reader *in, const member *of, const node *value, void *record)
{
    if (!expect_text(in, value, of->name))
        return false;
    char text[MAX_TEXT + 1];
    fray_text_copy(text, sizeof text, value->text);
    /* A block of text ends with a line break that is no part of what it says. */
    for (size_t length = strlen(text); length > 0 && text[length - 1] == '\n'; length--)
        text[length - 1] = '\0';
    if (member_parse(of, record, text, &in->shared->error) == FRAY_OK)
        return true;
    reader_locate(in, value);
    return false;
}

static bool knows_key(const schema *of, const char *name)
{
    for (size_t index = 0; index < of->count; index++)
        if (strcmp(name, of->keys[index].value.name) == 0)
            return true;
    for (size_t index = 0; index < of->count; index++)
        if (names_same(name, of->keys[index].value.name))
            return true;
    return false;
}

static void report_unknown_key(const reader *in, const node *name, const schema *of)
{
    fray_error *error = &in->shared->error;
    (void)reader_fail(in, name, "unknown key \"%s\" in %s", name->text, of->noun);
    if (strchr(name->text, ':')) {
        text_append(error->message, sizeof error->message, "; put a plain space after the colon");
        return;
    }
    suggestion guess = suggestion_for(name->text);
    for (size_t index = 0; index < of->count; index++)
        suggestion_offer(&guess, of->keys[index].value.name, of->keys[index].value.name);
    if (suggestion_append(&guess, error))
        return;
    for (size_t index = 0; index < of->count; index++)
        text_append(error->message, sizeof error->message, "%s%s",
                    index == 0 ? "; its keys are " : ", ", of->keys[index].value.name);
}

bool passes_over_unknown(const reader *in, const node *value)
{
    stored_reading *stored = in->shared->stored;
    if (!stored || !stored->may_be_newer)
        return false;
    stored->met_unknown = true;
    stored->unknown_in_use |= value->kind == NODE_TEXT ? strcmp(value->text, "false") != 0 &&
                                                             strcmp(value->text, "0") != 0
                                                       : value->first != NULL;
    return true;
}

bool check_keys(const reader *in, const node *mapping, const schema *of)
{
    if (mapping->kind == NODE_TEXT)
        return reader_fail(in, mapping, "%s must be a mapping of key: value, not \"%s\"", of->noun,
                           mapping->text);
    if (mapping->kind != NODE_MAPPING)
        return reader_fail(in, mapping, "%s must be a mapping of key: value, not %s", of->noun,
                           kind_noun(mapping));
    for (const node *value = mapping->first; value; value = value->next) {
        if (!knows_key(of, value->key->text) && !passes_over_unknown(in, value)) {
            report_unknown_key(in, value->key, of);
            return false;
        }
    }
    return true;
}

static bool read_key(const reader *in, const key *of, const node *value, void *record)
{
    return of->read ? of->read(in, of, value, record) : read_member(in, &of->value, value, record);
}

bool read_mapping(const reader *in, const node *mapping, const schema *of, void *record)
{
    if (!check_keys(in, mapping, of))
        return false;
    for (const key *each = of->keys; each < of->keys + of->count; each++) {
        const node *value = node_get(mapping, each->value.name);
        if (!value && each->required)
            return reader_fail(in, mapping, "%s needs a value for \"%s\"", of->noun,
                               each->value.name);
        if (value && !read_key(in, each, value, record))
            return false;
    }
    return true;
}

bool read_mapping_or_first(const reader *in, const node *value, const schema *of, void *record)
{
    return value->kind == NODE_TEXT ? read_key(in, of->keys, value, record)
                                    : read_mapping(in, value, of, record);
}

bool is_pair(const node *value)
{
    return value->kind == NODE_LIST && value->count == 2;
}

bool read_pair(const reader *in, const member of[2], const node *pair, void *record)
{
    return read_member(in, &of[0], pair->first, record) &&
           read_member(in, &of[1], pair->first->next, record);
}

const node *first_item(const node *list)
{
    return list && list->kind == NODE_LIST ? list->first : list;
}

const node *next_item(const node *list, const node *item)
{
    return item == list ? NULL : item->next;
}

bool check_length(const reader *in, const node *list, int32_t most, const char *owner,
                  const char *things)
{
    const node *item = first_item(list);
    for (int32_t count = 0; item && count < most; count++)
        item = next_item(list, item);
    return !item || reader_fail(in, item, "%s has at most %d %s, and this one has %d", owner, most,
                                things, list->count);
}

static bool names_no_part(const node *value)
{
    return value->kind == NODE_EMPTY || names_same(value->text, FRAY_NO_PART);
}

bool read_part(const reader *in, const key *of, const node *value, void *record)
{
    if (!expect_text(in, value, of->value.name))
        return false;
    const fray_catalogue *catalogue = in->shared->catalogue;
    const fray_part *part =
        in->shared->in_stock_designs ? catalogue_displaced(catalogue, value->text) : NULL;
    if (!part)
        part = catalogue_require(catalogue, value->text, of->families, "", &in->shared->error);
    if (!part) {
        reader_locate(in, value);
        return false;
    }
    *(fray_id *)key_place(of, record) = part->id;
    return true;
}

bool read_optional_part(const reader *in, const key *of, const node *value, void *record)
{
    return names_no_part(value) || read_part(in, of, value, record);
}

#define LEVEL(name, field) MEMBER(name, fray_tech, level[FRAY_FIELD_##field], 1, FRAY_MAX_TECH)

bool read_tech(const reader *in, const key *of, const node *value, void *record)
{
    static const key keys[] = {
        {.value = LEVEL("computers", COMPUTERS)},
        {.value = LEVEL("construction", CONSTRUCTION)},
        {.value = LEVEL("force_fields", FORCE_FIELDS)},
        {.value = LEVEL("planetology", PLANETOLOGY)},
        {.value = LEVEL("propulsion", PROPULSION)},
        {.value = LEVEL("weapons", WEAPONS)},
    };
    static const schema by_field = SCHEMA("tech", keys);
    static const member every_field = LEVEL("tech", COMPUTERS);
    fray_tech *tech = key_place(of, record);
    if (value->kind != NODE_TEXT)
        return read_mapping(in, value, &by_field, tech);
    if (!read_member(in, &every_field, value, tech))
        return false;
    *tech = fray_tech_of(tech->level[FRAY_FIELD_COMPUTERS]);
    return true;
}

bool read_elsewhere(const reader *in, const key *of, const node *value, void *record)
{
    (void)in;
    (void)of;
    (void)value;
    (void)record;
    return true;
}
