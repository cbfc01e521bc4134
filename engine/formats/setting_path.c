#include "formats/setting_path.h"

#include "core/name_matching.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 16 };

typedef struct path_steps {
    char text[FRAY_NAME_SIZE];
    const char *names[MOST_STEPS];
    int32_t count;
} path_steps;

/* Errors spell a path as "stacks[0].count", so that is taken too. */
static fray_status split_path(const char *path, path_steps *steps, fray_error *error)
{
    if (strlen(path) >= sizeof steps->text)
        return error_invalid(error, "", "the path is too long: the limit is %zu bytes",
                             sizeof steps->text - 1);
    size_t length = 0;
    for (; *path; path++)
        if (*path != ']')
            steps->text[length++] = (char)(*path == '[' ? '.' : *path);
    steps->text[length] = '\0';
    steps->count = 0;
    for (char *name = steps->text; name <= steps->text + length; name += strlen(name) + 1) {
        name[strcspn(name, ".")] = '\0';
        if (!name[0])
            return error_invalid(error, "",
                                 "a path is keys between dots, as in attacker.stacks.0.count");
        if (steps->count == MOST_STEPS)
            return error_invalid(error, "", "a path has at most %d keys", MOST_STEPS);
        steps->names[steps->count++] = name;
    }
    return FRAY_OK;
}

static bool is_number(const char *step)
{
    return step[strspn(step, "0123456789")] == '\0';
}

/* These keys are used up by the load, so a change to one would silently do nothing. */
static fray_status check_first_step(const char *name, fray_error *error)
{
    if (names_same(name, "designs") || names_same(name, "templates"))
        return error_invalid(error, "",
                             "%s cannot be set; change a design through its stack, as in "
                             "attacker.stacks.0.design.shield",
                             name);
    return names_same(name, "model") ? error_invalid(error, "", "the model cannot be changed")
                                     : FRAY_OK;
}

/* The mapping's own spelling of a key, or else `name`. */
static const char *key_in(json_t *mapping, const char *name)
{
    for (void *at = json_object_iter(mapping); at; at = json_object_iter_next(mapping, at))
        if (names_same(json_object_iter_key(at), name))
            return json_object_iter_key(at);
    return name;
}

/* What a path may call an item of a list, or NULL. */
static const char *name_of_item(const json_t *item)
{
    static const char *const keys[] = {"id", "name", "type"};
    const json_t *design = json_object_get(item, "design");
    if (design)
        item = design;
    for (size_t index = 0; index < COUNT_OF(keys); index++)
        if (json_is_string(json_object_get(item, keys[index])))
            return json_string_value(json_object_get(item, keys[index]));
    return json_string_value(item);
}

static fray_status find_by_number(const json_t *list, const char *list_name, const char *step,
                                  bool may_add, size_t *index, fray_error *error)
{
    const size_t size = json_array_size(list);
    /* They are written in the catalogue's order, which need not be the file's. */
    if (names_same(list_name, "components") && size > 1)
        return error_invalid(error, "", "name a component by its id, as in components.laser.cost");
    *index = strtoul(step, NULL, 10);
    if (*index < size || (may_add && *index == size))
        return FRAY_OK;
    return error_invalid(error, "", "%s has %zu item%s, numbered from 0, so there is no number %s",
                         list_name, size, fray_plural((int64_t)size), step);
}

static fray_status find_by_name(json_t *list, const char *list_name, const char *step,
                                size_t *index, fray_error *error)
{
    const size_t size = json_array_size(list);
    suggestion guess = suggestion_for(step);
    *index = size;
    for (size_t each = 0; each < size; each++) {
        const char *name = name_of_item(json_array_get(list, each));
        if (!name)
            continue;
        suggestion_offer(&guess, name, name);
        if (!fray_names_match(name, step))
            continue;
        if (*index < size)
            return error_invalid(error, "", "two of the %s are named \"%s\"; give a number from 0",
                                 list_name, step);
        *index = each;
    }
    if (*index < size)
        return FRAY_OK;
    if (names_same(list_name, "components"))
        return json_array_append_new(list, json_pack("{ss}", "id", step)) == 0
                   ? FRAY_OK
                   : error_no_memory(error);
    error_set(error, FRAY_INVALID, "", "none of the %s is named \"%s\"", list_name, step);
    if (!suggestion_append(&guess, error))
        text_append(error->message, sizeof error->message, "; give a name, or a number from 0");
    return FRAY_INVALID;
}

static bool has_inner_values(const json_t *value)
{
    return json_is_object(value) || json_is_array(value);
}

/* The long form of `lone`, the value of `name`, for a path that goes on to `next`. `lone` is NULL
 * if the key was left out. */
static json_t *long_form(const char *name, json_t *lone, const char *next)
{
    if (is_number(next) || names_same(name, "components"))
        return lone ? json_pack("[O]", lone) : json_array();
    if (lone && names_same(name, "rules"))
        return json_pack("{sO}", "preset", lone);
    if (lone && names_same(name, "tech"))
        return json_pack("{sO sO sO sO sO sO}", "computers", lone, "construction", lone,
                         "force_fields", lone, "planetology", lone, "propulsion", lone, "weapons",
                         lone);
    return json_object();
}

/* Each step_ function moves `*at` to the value of step number `step`, or at the last step puts
 * `value` there. */
static fray_status step_into_mapping(json_t **at, const path_steps *steps, int32_t step,
                                     json_t *value, fray_error *error)
{
    const char *name = key_in(*at, steps->names[step]);
    json_t *inner = json_object_get(*at, name);
    if (step + 1 == steps->count)
        inner = json_incref(value);
    else if (has_inner_values(inner))
        json_incref(inner);
    else if (json_is_string(inner) && names_same(name, "design"))
        return error_invalid(error, "",
                             "another setting names this design, so it cannot be changed as well");
    else
        inner = long_form(name, json_is_null(inner) ? NULL : inner, steps->names[step + 1]);
    if (json_object_set_new(*at, name, inner) != 0)
        return error_no_memory(error);
    *at = inner;
    return FRAY_OK;
}

static fray_status step_into_list(json_t **at, const path_steps *steps, int32_t step, json_t *value,
                                  fray_error *error)
{
    json_t *list = *at;
    const char *list_name = steps->names[step - 1];
    const char *name = steps->names[step];
    const bool last = step + 1 == steps->count;
    size_t index = 0;
    const fray_status status =
        is_number(name)
            ? find_by_number(list, list_name, name, last && !json_is_null(value), &index, error)
            : find_by_name(list, list_name, name, &index, error);
    if (status != FRAY_OK)
        return status;
    *at = json_array_get(list, index);
    if (!last)
        return has_inner_values(*at)
                   ? FRAY_OK
                   : error_invalid(error, "", "%s.%s is a single value, with no \"%s\" in it",
                                   list_name, name, steps->names[step + 1]);
    const int failed = json_is_null(value) ? json_array_remove(list, index)
                       : *at               ? json_array_set(list, index, value)
                                           : json_array_append(list, value);
    return failed ? error_no_memory(error) : FRAY_OK;
}

fray_status tree_set(json_t *root, const char *path, json_t *value, fray_error *error)
{
    path_steps steps;
    fray_status status = split_path(path, &steps, error);
    if (status == FRAY_OK)
        status = check_first_step(steps.names[0], error);
    json_t *at = root;
    for (int32_t step = 0; status == FRAY_OK && step < steps.count; step++)
        status = step > 0 && json_is_array(at) ? step_into_list(&at, &steps, step, value, error)
                                               : step_into_mapping(&at, &steps, step, value, error);
    json_decref(value);
    return status;
}
