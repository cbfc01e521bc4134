#include "replay/comparison.h"

#include <string.h>

static bool agrees(json_t *stored, const json_t *played, bool *unknown_keys);

/* A view's changes list only some of its stacks and banks, each with its `id`. */
static bool is_listed_by_id(const char *key, const json_t *played)
{
    return (strcmp(key, "stacks") == 0 || strcmp(key, "banks") == 0) && json_is_array(played) &&
           (json_array_size(played) == 0 || json_object_get(json_array_get(played, 0), "id"));
}

/* Some tools write 3 as 3.0, which a line's check allows too. */
static bool same_value(const json_t *stored, const json_t *played)
{
    return json_is_number(stored) && json_is_number(played)
               ? json_number_value(stored) == json_number_value(played)
               : json_equal(stored, played);
}

static const json_t *item_with_id(const json_t *list, const json_t *id)
{
    for (size_t index = 0; index < json_array_size(list); index++)
        if (same_value(id, json_object_get(json_array_get(list, index), "id")))
            return json_array_get(list, index);
    return NULL;
}

static bool items_agree(const json_t *stored, const json_t *played, bool by_id, bool *unknown_keys)
{
    bool same =
        json_is_array(stored) && (by_id || json_array_size(stored) == json_array_size(played));
    for (size_t index = 0; index < json_array_size(stored); index++) {
        json_t *item = json_array_get(stored, index);
        const json_t *ours = by_id ? item_with_id(played, json_object_get(item, "id"))
                                   : json_array_get(played, index);
        same &= agrees(item, ours, unknown_keys);
    }
    return same;
}

/* It looks on past a difference, as an unknown key may explain that. */
static const char *first_differing_key(json_t *stored, const json_t *played, bool *unknown_keys)
{
    const char *differing = NULL;
    for (void *entry = json_object_iter(stored); entry;
         entry = json_object_iter_next(stored, entry)) {
        const char *key = json_object_iter_key(entry);
        json_t *value = json_object_iter_value(entry);
        const json_t *ours = json_object_get(played, key);
        *unknown_keys |= !ours;
        const bool same =
            !ours || (is_listed_by_id(key, ours) ? items_agree(value, ours, true, unknown_keys)
                                                 : agrees(value, ours, unknown_keys));
        if (!same && !differing)
            differing = key;
    }
    return differing;
}

static bool agrees(json_t *stored, const json_t *played, bool *unknown_keys)
{
    if (json_is_object(stored) && json_is_object(played))
        return !first_differing_key(stored, played, unknown_keys);
    if (json_is_array(played))
        return items_agree(stored, played, false, unknown_keys);
    return same_value(stored, played);
}

void drop_mistaken_values(json_t *step)
{
    const json_t *stacks = json_object_get(json_object_get(step, "view"), "stacks");
    for (size_t index = 0; index < json_array_size(stacks); index++) {
        json_t *stack = json_array_get(stacks, index);
        /* Engine 1 gave a stack that had retreated no hull. */
        if (json_number_value(json_object_get(stack, "retreated")) > 0 &&
            json_number_value(json_object_get(stack, "hull")) == 0)
            json_object_del(stack, "hull");
    }
}

comparison compare_lines(json_t *stored, const json_t *played)
{
    comparison found = {.differing = NULL};
    found.differing = first_differing_key(stored, played, &found.unknown_keys);
    return found;
}
