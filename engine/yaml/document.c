/* Builds the tree from a stream of events. */
#include "yaml/document.h"

#include "core/name_matching.h"
#include "yaml/event_stream.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 4 * MAX_TEXT };

typedef struct block {
    struct block *older;
    size_t used;
    alignas(node) char bytes[BLOCK_SIZE];
} block;

typedef struct builder {
    document *parsed;
    event_stream events;
} builder;

#define refuse(build, at, ...) event_stream_fail(&(build)->events, at, __VA_ARGS__)

/* Returns zeroed memory that the document owns. `size` is at most BLOCK_SIZE. */
static void *allocate(builder *build, size_t size)
{
    size += -size % alignof(node);
    block *newest = build->parsed->blocks;
    if (!newest || newest->used + size > BLOCK_SIZE) {
        newest = calloc(1, sizeof *newest);
        if (!newest) {
            error_no_memory(build->events.error);
            return NULL;
        }
        newest->older = build->parsed->blocks;
        build->parsed->blocks = newest;
    }
    newest->used += size;
    return newest->bytes + newest->used - size;
}

void document_release_nodes(document *parsed)
{
    while (parsed->blocks) {
        block *older = parsed->blocks->older;
        free(parsed->blocks);
        parsed->blocks = older;
    }
    parsed->root = NULL;
}

/* An alias shares the children of its anchor, so it costs no memory however much it repeats. */
static void build_alias(const node *original, node *made)
{
    made->kind = original->kind;
    made->text = original->text;
    made->first = original->first;
    made->count = original->count;
}

static bool build_scalar(builder *build, node *made)
{
    const yaml_event_t *event = &build->events.event;
    char *text = allocate(build, event->data.scalar.length + 1);
    if (!text)
        return false;
    made->text = memcpy(text, event->data.scalar.value, event->data.scalar.length);
    const bool null =
        event->data.scalar.plain_implicit && (strcmp(text, "~") == 0 || strcmp(text, "null") == 0);
    made->kind = null || !text[0] ? NODE_EMPTY : NODE_TEXT;
    return true;
}

static node *build_node(builder *build, const node *parent);

static bool build_list(builder *build, node *list)
{
    list->kind = NODE_LIST;
    for (node **end = &list->first; event_stream_advance(&build->events); end = &(*end)->next) {
        if (build->events.event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        *end = build_node(build, list);
        if (!*end)
            return false;
        list->count++;
    }
    return false;
}

/* A mapping while it is being built. */
typedef struct entries {
    node *mapping;
    node *values[MAX_KEYS];
    uint64_t hashes[MAX_KEYS];
    const node *merged; /* the value of its `<<` */
} entries;

static const node *entry_for(const entries *so_far, const node *key)
{
    const uint64_t hash = name_hash(key->text);
    for (int32_t index = 0; index < so_far->mapping->count; index++)
        if (so_far->hashes[index] == hash &&
            names_same(so_far->values[index]->key->text, key->text))
            return so_far->values[index];
    return NULL;
}

static bool add_entry(builder *build, entries *so_far, node *value)
{
    const int32_t count = so_far->mapping->count;
    if (count == MAX_KEYS)
        return refuse(build, value->key, "too many keys in one mapping: the limit is %d", MAX_KEYS);
    *(count > 0 ? &so_far->values[count - 1]->next : &so_far->mapping->first) = value;
    so_far->values[count] = value;
    so_far->hashes[count] = name_hash(value->key->text);
    so_far->mapping->count++;
    return true;
}

/* A mapping's own keys win, then those of the earlier of the merged mappings. */
static bool merge_one(builder *build, entries *so_far, const node *from)
{
    if (from->kind != NODE_MAPPING)
        return refuse(build, from, "<< takes a mapping, or a list of them, as in <<: *name");
    for (const node *value = from->first; value; value = value->next) {
        if (entry_for(so_far, value->key))
            continue;
        node *copy = allocate(build, sizeof *copy);
        if (!copy)
            return false;
        *copy = *value;
        copy->next = NULL;
        copy->parent = so_far->mapping;
        if (!add_entry(build, so_far, copy))
            return false;
    }
    return true;
}

static bool merge(builder *build, entries *so_far)
{
    if (!so_far->merged)
        return true;
    if (so_far->merged->kind != NODE_LIST)
        return merge_one(build, so_far, so_far->merged);
    for (const node *from = so_far->merged->first; from; from = from->next)
        if (!merge_one(build, so_far, from))
            return false;
    return true;
}

/* In {count: 10,000} YAML sees `count: 10` and a key `000`. */
static bool splits_number(const node *before, const node *key)
{
    const size_t length = strlen(before->text);
    return length > 0 && strspn(before->text, "0123456789") == length &&
           strspn(key->text, "0123456789") > 0 && key->line == before->line &&
           key->column == before->column + (int32_t)length + 1;
}

static bool check_key(builder *build, const entries *so_far, const node *key)
{
    if (key->kind == NODE_LIST || key->kind == NODE_MAPPING)
        return refuse(build, key, "a key must be plain text");
    const int32_t count = so_far->mapping->count;
    const node *before = count > 0 ? so_far->values[count - 1] : NULL;
    if (before && splits_number(before, key))
        return refuse(build, before,
                      "inside braces YAML splits %s,%s at the comma; leave the comma out, or put "
                      "the number in quotes",
                      before->text, key->text);
    const node *earlier = strcmp(key->text, "<<") == 0 ? so_far->merged : entry_for(so_far, key);
    return !earlier || refuse(build, key, "the key \"%s\" is repeated; it is already on line %d",
                              key->text, earlier->key->line);
}

static bool build_entry(builder *build, entries *so_far)
{
    node *key = build_node(build, so_far->mapping);
    if (!key || !check_key(build, so_far, key) || !event_stream_advance(&build->events))
        return false;
    node *value = build_node(build, so_far->mapping);
    if (!value)
        return false;
    value->key = key;
    if (strcmp(key->text, "<<") != 0)
        return add_entry(build, so_far, value);
    so_far->merged = value;
    return true;
}

static bool build_mapping(builder *build, node *mapping)
{
    mapping->kind = NODE_MAPPING;
    entries so_far = {.mapping = mapping};
    while (event_stream_advance(&build->events)) {
        if (build->events.event.type == YAML_MAPPING_END_EVENT)
            return merge(build, &so_far);
        if (!build_entry(build, &so_far))
            return false;
    }
    return false;
}

/* Builds the value that starts with the current event. */
static node *build_node(builder *build, const node *parent)
{
    const event_stream *events = &build->events;
    node *made = allocate(build, sizeof *made);
    if (!made)
        return NULL;
    *made = events->at;
    made->parent = parent;
    if (events->event.type == YAML_ALIAS_EVENT) {
        build_alias(events->named->value, made);
        return made;
    }
    if (events->named)
        events->named->value = made;
    const bool built = events->event.type == YAML_SCALAR_EVENT ? build_scalar(build, made)
                       : events->event.type == YAML_SEQUENCE_START_EVENT
                           ? build_list(build, made)
                           : build_mapping(build, made);
    return built ? made : NULL;
}

static bool build_stream(builder *build)
{
    while (event_stream_advance(&build->events)) {
        if (build->events.event.type == YAML_STREAM_END_EVENT)
            return build->parsed->root ||
                   refuse(build, &((node){.line = 1, .column = 1}), "the file is empty");
        if (build->events.event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        const node *root = event_stream_advance(&build->events) ? build_node(build, NULL) : NULL;
        if (!root)
            return false;
        if (root->kind == NODE_EMPTY)
            continue;
        if (build->parsed->root)
            return refuse(build, root, "a second document starts after ---; a file holds only one");
        build->parsed->root = root;
    }
    return false;
}

static bool keeps_to_limits(const source_text *source, int32_t values_left, fray_error *error)
{
    event_stream events;
    bool valid = event_stream_open(&events, source, values_left, error);
    while (valid && events.event.type != YAML_STREAM_END_EVENT)
        valid = event_stream_advance(&events);
    event_stream_close(&events);
    return valid;
}

fray_status document_parse(const source_text *source, int32_t *values_left, document *parsed,
                           fray_error *error)
{
    /* A tree may take thirty times the memory of its text, so a large file is checked against the
     * limits first. */
    enum { LARGE_FILE = 1 << 17 };
    *parsed = (document){NULL, NULL};
    if (source->size > LARGE_FILE && !keeps_to_limits(source, *values_left, error))
        return error->status;
    builder build = {.parsed = parsed};
    const bool built =
        event_stream_open(&build.events, source, *values_left, error) && build_stream(&build);
    *values_left = build.events.values_left;
    event_stream_close(&build.events);
    return built ? FRAY_OK : error->status;
}
