/* Builds the tree from libyaml's events, so that every limit holds before memory is spent. */
#include "files/document.h"

#include "core/hash.h"
#include "core/names.h"
#include "core/text.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

enum { BLOCK_SIZE = 4 * MAX_TEXT, ANCHOR_BUCKETS = 1024 };

typedef struct block {
    struct block *older;
    size_t used;
    alignas(node) char bytes[BLOCK_SIZE];
} block;

typedef struct anchor {
    struct anchor *older;
    const char *name;
    const node *value; /* NULL until its end is reached */
    int32_t weight;    /* values in it */
} anchor;

typedef struct builder {
    const file_text *read;
    document *parsed;
    fray_error *error;
    int32_t values_left;
    yaml_parser_t parser;
    yaml_event_t event;
    anchor *anchors[ANCHOR_BUCKETS];
} builder;

/* Sets an error at the line and column of a node, and gives false. */
#define refuse(build, at, ...)                                                                     \
    (error_set((build)->error, FRAY_INVALID, "", __VA_ARGS__), (build)->error->line = (at)->line,  \
     (build)->error->column = (at)->column, false)

/* Zeroed. `size` is at most BLOCK_SIZE. */
static void *allocate(builder *build, size_t size)
{
    size += -size % alignof(node);
    block *newest = build->parsed->blocks;
    if (!newest || newest->used + size > BLOCK_SIZE) {
        newest = calloc(1, sizeof *newest);
        if (!newest) {
            error_no_memory(build->error);
            return NULL;
        }
        newest->older = build->parsed->blocks;
        build->parsed->blocks = newest;
    }
    newest->used += size;
    return newest->bytes + newest->used - size;
}

void document_release(document *parsed)
{
    while (parsed->blocks) {
        block *older = parsed->blocks->older;
        free(parsed->blocks);
        parsed->blocks = older;
    }
    parsed->root = NULL;
}

static const char *keep_text(builder *build, const node *at, const yaml_char_t *text)
{
    const size_t length = strlen((const char *)text);
    if (length > MAX_TEXT) {
        (void)refuse(build, at, "this value is too long: the limit is %d bytes", MAX_TEXT);
        return NULL;
    }
    char *kept = allocate(build, length + 1);
    return kept ? memcpy(kept, text, length + 1) : NULL;
}

static node node_at(yaml_mark_t mark)
{
    return (node){.line = (int32_t)mark.line + 1, .column = (int32_t)mark.column + 1, .text = ""};
}

static void report_bad_encoding(const builder *build)
{
    const bool control = strstr(build->parser.problem, "control") != NULL;
    error_set(build->error, FRAY_INVALID, "", "%s",
              control ? "a control character is not allowed here; is this a text file in UTF-8?"
                      : "this text is not in UTF-8; save the file as UTF-8");
    source_locate(build->read, build->parser.problem_offset, build->error);
}

static void report_bad_syntax(const builder *build)
{
    const yaml_parser_t *parser = &build->parser;
    const node at = node_at(parser->problem_mark);
    const char *problem = parser->problem;
    if (strstr(problem, "mapping values are not allowed"))
        problem = "a colon is not expected here; check the indentation, or put text that holds a "
                  "colon in quotes";
    else if (strstr(problem, "cannot start any token"))
        problem = "a value cannot start with this character; put it in quotes";
    if (problem == parser->problem && parser->context)
        (void)refuse(build, &at, "%s %s that starts on line %d", problem, parser->context,
                     node_at(parser->context_mark).line);
    else
        (void)refuse(build, &at, "%s", problem);
    source_explain(build->read, build->error);
}

static bool advance(builder *build)
{
    yaml_event_delete(&build->event);
    if (yaml_parser_parse(&build->parser, &build->event))
        return true;
    if (!build->parser.problem)
        error_no_memory(build->error);
    else if (build->parser.error == YAML_READER_ERROR)
        report_bad_encoding(build);
    else
        report_bad_syntax(build);
    return false;
}

static bool spend(builder *build, const node *at, int32_t values)
{
    build->values_left -= values;
    return build->values_left >= 0 ||
           refuse(build, at, "too many values, counting all that aliases repeat: the limit is %d",
                  MAX_VALUES);
}

static anchor **bucket_of(builder *build, const char *name)
{
    return &build->anchors[hash_text(name) % ANCHOR_BUCKETS];
}

static anchor *open_anchor(builder *build, const node *at, const yaml_char_t *name)
{
    const char *kept = keep_text(build, at, name);
    anchor *opened = kept ? allocate(build, sizeof *opened) : NULL;
    if (!opened)
        return NULL;
    anchor **bucket = bucket_of(build, kept);
    *opened = (anchor){.older = *bucket, .name = kept};
    *bucket = opened;
    return opened;
}

/* An alias shares the children of its anchor, so it costs no memory however much it repeats. */
static bool build_alias(builder *build, node *made)
{
    const char *name = (const char *)build->event.data.alias.anchor;
    const anchor *found = *bucket_of(build, name);
    while (found && strcmp(found->name, name) != 0)
        found = found->older;
    if (!found)
        return refuse(build, made, "no anchor &%s comes before this alias", name);
    if (!found->value)
        return refuse(build, made, "the alias *%s is inside its own anchor", name);
    made->kind = found->value->kind;
    made->text = found->value->text;
    made->first = found->value->first;
    made->count = found->value->count;
    return spend(build, made, found->weight);
}

static bool build_scalar(builder *build, node *made)
{
    const yaml_event_t *event = &build->event;
    const char *text = keep_text(build, made, event->data.scalar.value);
    if (!text)
        return false;
    if (strlen(text) != event->data.scalar.length)
        return refuse(build, made, "text cannot hold a zero character");
    const bool null =
        event->data.scalar.plain_implicit && (strcmp(text, "~") == 0 || strcmp(text, "null") == 0);
    made->kind = null || !text[0] ? NODE_EMPTY : NODE_TEXT;
    made->text = text;
    return true;
}

static node *build_node(builder *build, const node *parent, int32_t depth);

static bool build_list(builder *build, node *list, int32_t depth)
{
    list->kind = NODE_LIST;
    for (node **end = &list->first; advance(build); end = &(*end)->next) {
        if (build->event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        *end = build_node(build, list, depth + 1);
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
            fray_names_match(so_far->values[index]->key->text, key->text))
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

static bool build_entry(builder *build, entries *so_far, int32_t depth)
{
    node *key = build_node(build, so_far->mapping, depth + 1);
    if (!key || !check_key(build, so_far, key) || !advance(build))
        return false;
    node *value = build_node(build, so_far->mapping, depth + 1);
    if (!value)
        return false;
    value->key = key;
    if (strcmp(key->text, "<<") != 0)
        return add_entry(build, so_far, value);
    so_far->merged = value;
    return true;
}

static bool build_mapping(builder *build, node *mapping, int32_t depth)
{
    mapping->kind = NODE_MAPPING;
    entries so_far = {.mapping = mapping};
    while (advance(build)) {
        if (build->event.type == YAML_MAPPING_END_EVENT)
            return merge(build, &so_far);
        if (!build_entry(build, &so_far, depth))
            return false;
    }
    return false;
}

typedef struct properties {
    const yaml_char_t *anchor;
    const yaml_char_t *tag;
} properties;

static properties properties_of(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return (properties){event->data.scalar.anchor, event->data.scalar.tag};
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return (properties){event->data.sequence_start.anchor, event->data.sequence_start.tag};
    if (event->type == YAML_MAPPING_START_EVENT)
        return (properties){event->data.mapping_start.anchor, event->data.mapping_start.tag};
    return (properties){NULL, NULL};
}

/* The tags of plain data change nothing. Any other asks for something that would not happen. */
static bool check_tag(builder *build, const node *at, const char *tag)
{
    static const char *const plain[] = {
        "!",           YAML_STR_TAG, YAML_INT_TAG, YAML_FLOAT_TAG,           YAML_BOOL_TAG,
        YAML_NULL_TAG, YAML_SEQ_TAG, YAML_MAP_TAG, "tag:yaml.org,2002:merge"};
    for (size_t index = 0; tag && index < COUNT_OF(plain); index++)
        if (strcmp(tag, plain[index]) == 0)
            return true;
    return !tag || refuse(build, at, "the tag %s means nothing here; if it is text, quote it", tag);
}

static bool build_content(builder *build, node *made, int32_t depth)
{
    if (build->event.type == YAML_ALIAS_EVENT)
        return build_alias(build, made);
    if (build->event.type == YAML_SCALAR_EVENT)
        return build_scalar(build, made);
    if (depth >= MAX_DEPTH)
        return refuse(build, made, "nested too deep: the limit is %d levels", MAX_DEPTH);
    return build->event.type == YAML_SEQUENCE_START_EVENT ? build_list(build, made, depth)
                                                          : build_mapping(build, made, depth);
}

/* Builds the value that starts with the current event. */
static node *build_node(builder *build, const node *parent, int32_t depth)
{
    node *made = allocate(build, sizeof *made);
    if (!made)
        return NULL;
    *made = node_at(build->event.start_mark);
    made->parent = parent;
    const properties given = properties_of(&build->event);
    anchor *named = given.anchor ? open_anchor(build, made, given.anchor) : NULL;
    const int32_t values_before = build->values_left;
    if ((given.anchor && !named) || !check_tag(build, made, (const char *)given.tag) ||
        !spend(build, made, 1) || !build_content(build, made, depth))
        return NULL;
    if (named) {
        named->value = made;
        named->weight = values_before - build->values_left;
    }
    return made;
}

static bool build_stream(builder *build)
{
    while (advance(build)) {
        if (build->event.type == YAML_STREAM_END_EVENT)
            return build->parsed->root ||
                   refuse(build, &((node){.line = 1, .column = 1}), "the file is empty");
        if (build->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        const node *root = advance(build) ? build_node(build, NULL, 0) : NULL;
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

fray_status document_parse(const file_text *read, int32_t *values_left, document *parsed,
                           fray_error *error)
{
    *parsed = (document){NULL, NULL};
    builder build = {.read = read, .parsed = parsed, .error = error, .values_left = *values_left};
    if (!yaml_parser_initialize(&build.parser))
        return error_no_memory(error);
    yaml_parser_set_encoding(&build.parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&build.parser, (const unsigned char *)read->text, read->size);
    const bool built = build_stream(&build);
    yaml_event_delete(&build.event);
    yaml_parser_delete(&build.parser);
    *values_left = build.values_left;
    return built ? FRAY_OK : error->status;
}
