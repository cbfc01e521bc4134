/* Finding a node of a parsed document by key or path, and the path of a node. */
#include "core/name_matching.h"
#include "core/text.h"
#include "yaml/document.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const node *node_get(const node *mapping, const char *key)
{
    if (mapping->kind != NODE_MAPPING)
        return NULL;
    name_key wanted;
    name_key_of(key, &wanted);
    for (const node *value = mapping->first; value; value = value->next)
        if (name_key_matches(&wanted, value->key->text))
            return value->kind == NODE_EMPTY ? NULL : value;
    return NULL;
}

static const node *item_of(const node *list, long index)
{
    /* A lone value stands for a list of one. */
    if (list->kind != NODE_LIST)
        return index == 0 ? list : NULL;
    const node *item = list->first;
    for (; item && index > 0; index--)
        item = item->next;
    return item;
}

const node *node_nearest(const node *from, const char *path)
{
    while (*path) {
        const size_t length = strcspn(path + 1, ".[") + 1;
        char key[FRAY_NAME_SIZE];
        snprintf(key, sizeof key, "%.*s", (int)length, path);
        const node *inner = *key == '[' ? item_of(from, strtol(key + 1, NULL, 10))
                                        : node_get(from, key + (*key == '.'));
        if (!inner)
            break;
        from = inner;
        path += length;
    }
    return from;
}

void node_path(const node *at, char *path, size_t size)
{
    if (!at->parent) {
        path[0] = '\0';
        return;
    }
    node_path(at->parent, path, size);
    if (at->parent->kind == NODE_MAPPING) {
        text_append(path, size, "%s%s", path[0] ? "." : "", (at->key ? at->key : at)->text);
        return;
    }
    int32_t index = 0;
    for (const node *item = at->parent->first; item && item != at; item = item->next)
        index++;
    text_append(path, size, "[%d]", index);
}
