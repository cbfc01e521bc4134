#include "yaml/event_stream.h"

#include "core/hash.h"
#include "core/numbers.h"
#include "yaml/syntax_errors.h"

#include <stdlib.h>
#include <string.h>

#define refuse(events, ...) event_stream_fail(events, &(events)->at, __VA_ARGS__)

typedef struct anchor_and_tag {
    const yaml_char_t *anchor;
    const yaml_char_t *tag;
} anchor_and_tag;

static anchor_and_tag anchor_and_tag_of(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return (anchor_and_tag){event->data.scalar.anchor, event->data.scalar.tag};
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return (anchor_and_tag){event->data.sequence_start.anchor, event->data.sequence_start.tag};
    if (event->type == YAML_MAPPING_START_EVENT)
        return (anchor_and_tag){event->data.mapping_start.anchor, event->data.mapping_start.tag};
    return (anchor_and_tag){NULL, NULL};
}

/* The tags of plain data change nothing. Any other asks for something that would not happen. */
static bool check_tag(event_stream *events, const char *tag)
{
    static const char *const plain[] = {
        "!",           YAML_STR_TAG, YAML_INT_TAG, YAML_FLOAT_TAG,           YAML_BOOL_TAG,
        YAML_NULL_TAG, YAML_SEQ_TAG, YAML_MAP_TAG, "tag:yaml.org,2002:merge"};
    for (size_t index = 0; tag && index < COUNT_OF(plain); index++)
        if (strcmp(tag, plain[index]) == 0)
            return true;
    return !tag || refuse(events, "the tag %s means nothing here; if it is text, quote it", tag);
}

static bool check_text(event_stream *events, const char *text, size_t length)
{
    if (length > MAX_TEXT)
        return refuse(events, "this value is too long: the limit is %d bytes", MAX_TEXT);
    return strlen(text) == length || refuse(events, "text cannot hold a zero character");
}

static bool count_values(event_stream *events, int32_t values)
{
    events->values_left -= values;
    return events->values_left >= 0 ||
           refuse(events, "too many values, counting all that aliases repeat: the limit is %d",
                  MAX_VALUES);
}

static anchor **bucket_of(event_stream *events, const char *name)
{
    return &events->anchors[hash_text(name) % ANCHOR_BUCKETS];
}

static bool define_anchor(event_stream *events, const char *name)
{
    const size_t length = strlen(name);
    if (!check_text(events, name, length))
        return false;
    if (events->anchor_count++ == MAX_ANCHORS)
        return refuse(events, "too many anchors: the limit is %d", MAX_ANCHORS);
    events->named = calloc(1, sizeof *events->named + length + 1);
    if (!events->named) {
        error_no_memory(events->error);
        return false;
    }
    memcpy(events->named->name, name, length + 1);
    anchor **bucket = bucket_of(events, name);
    events->named->older = *bucket;
    *bucket = events->named;
    return true;
}

static bool follow_alias(event_stream *events)
{
    const char *name = (const char *)events->event.data.alias.anchor;
    anchor **bucket = bucket_of(events, name);
    anchor **link = bucket;
    while (*link && strcmp((*link)->name, name) != 0)
        link = &(*link)->older;
    anchor *found = events->named = *link;
    if (!found)
        return refuse(events, "no anchor &%s comes before this alias", name);
    if (found->value_count == 0)
        return refuse(events, "the alias *%s is inside its own anchor", name);
    /* The anchor moves to the front of its bucket, as one name that is defined again and again can
     * make a bucket very long. */
    *link = found->older;
    found->older = *bucket;
    *bucket = found;
    return count_values(events, found->value_count);
}

static void end_value(const event_stream *events, collection value)
{
    if (value.named)
        value.named->value_count = value.values_left_before - events->values_left;
}

static bool begin_value(event_stream *events)
{
    const yaml_event_t *event = &events->event;
    const anchor_and_tag given = anchor_and_tag_of(event);
    if ((given.anchor && !define_anchor(events, (const char *)given.anchor)) ||
        !check_tag(events, (const char *)given.tag))
        return false;
    const collection value = {events->named, events->values_left};
    if (!count_values(events, 1))
        return false;
    if (event->type == YAML_SCALAR_EVENT) {
        end_value(events, value);
        return check_text(events, (const char *)event->data.scalar.value,
                          event->data.scalar.length);
    }
    if (events->depth == MAX_DEPTH)
        return refuse(events, "nested too deep: the limit is %d levels", MAX_DEPTH);
    events->open[events->depth++] = value;
    return true;
}

static bool take_event(event_stream *events)
{
    const yaml_event_type_t type = events->event.type;
    const yaml_mark_t mark = events->event.start_mark;
    events->at =
        (node){.line = (int32_t)mark.line + 1, .column = (int32_t)mark.column + 1, .text = ""};
    events->named = NULL;
    if (type == YAML_ALIAS_EVENT)
        return follow_alias(events);
    if (type == YAML_SCALAR_EVENT || type == YAML_SEQUENCE_START_EVENT ||
        type == YAML_MAPPING_START_EVENT)
        return begin_value(events);
    if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT)
        end_value(events, events->open[--events->depth]);
    return true;
}

bool event_stream_advance(event_stream *events)
{
    yaml_event_delete(&events->event);
    if (yaml_parser_parse(&events->parser, &events->event))
        return take_event(events);
    explain_parser_error(&events->parser, events->source, events->error);
    return false;
}

bool event_stream_open(event_stream *events, const source_text *source, int32_t values_left,
                       fray_error *error)
{
    *events = (event_stream){.values_left = values_left, .error = error, .source = source};
    if (!yaml_parser_initialize(&events->parser)) {
        error_no_memory(error);
        return false;
    }
    yaml_parser_set_encoding(&events->parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&events->parser, (const unsigned char *)source->text,
                                 source->size);
    return true;
}

void event_stream_close(event_stream *events)
{
    yaml_event_delete(&events->event);
    yaml_parser_delete(&events->parser);
    for (anchor **bucket = events->anchors; bucket < events->anchors + ANCHOR_BUCKETS; bucket++) {
        while (*bucket) {
            anchor *older = (*bucket)->older;
            free(*bucket);
            *bucket = older;
        }
    }
}
