/* A YAML or JSON file as a tree, with aliases and merge keys resolved and no key repeated. */
#ifndef YAML_DOCUMENT_H
#define YAML_DOCUMENT_H

#include "yaml/source_text.h"

enum {
    MAX_DEPTH = 64,
    MAX_VALUES = 2500000, /* with each alias counted as all that it stands for */
    MAX_ANCHORS = 100000,
    MAX_KEYS = 100,  /* in one mapping */
    MAX_TEXT = 4096, /* bytes in one value */
};

typedef enum node_kind { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAPPING } node_kind;

/* Every scalar is text until a reader asks for a number or a flag, so `No` and `007` stay names. */
typedef struct node {
    node_kind kind;
    int32_t line;
    int32_t column;
    int32_t count;    /* of children */
    const char *text; /* never NULL */
    struct node *key; /* of a value in a mapping */
    struct node *first;
    struct node *next;
    const struct node *parent;
} node;

typedef struct document {
    const node *root;
    struct block *blocks;
} document;

/* Parses a file, and subtracts its number of values from `*values_left`. Release the document
 * whether or not this succeeds. The error, which must not be NULL, has a line and column but no
 * file. */
fray_status document_parse(const source_text *source, int32_t *values_left, document *parsed,
                           fray_error *error);
void document_release_nodes(document *parsed);

/* The value under `key`, or NULL if it is missing or empty, or `mapping` is no mapping. */
const node *node_get(const node *mapping, const char *key);

/* The value at a path such as "stacks[2].at", or else the nearest that encloses it. */
const node *node_nearest(const node *from, const char *path);

/* Writes the path from the root to `at`. */
void node_path(const node *at, char *path, size_t size);

#endif
