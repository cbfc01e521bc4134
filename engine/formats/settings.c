/* A scenario is written as a tree, changed there, and read back. So a setting meets every check
 * that a file does, and the file, which may be a pipe, is not read again. */
#include "core/name_matching.h"
#include "formats/design_format.h"
#include "formats/load.h"
#include "formats/scenario_format.h"
#include "formats/setting_path.h"

#include <starfray/settings.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_OFFERED_DESIGNS = 200 };

static json_t *tree_of_node(const node *value)
{
    if (value->kind == NODE_EMPTY || value->kind == NODE_TEXT)
        return value->kind == NODE_TEXT ? json_string(value->text) : json_null();
    json_t *tree = value->kind == NODE_LIST ? json_array() : json_object();
    for (const node *item = value->first; item; item = item->next)
        tree = value->kind == NODE_LIST ? json_with_item(tree, tree_of_node(item))
                                        : json_with(tree, item->key->text, tree_of_node(item));
    return tree;
}

static fray_status parse_yaml(const char *text, json_t **value, fray_error *error)
{
    source_text source;
    fray_status status = source_text_decode(text, strlen(text), &source, error);
    if (status != FRAY_OK)
        return status;
    document parsed;
    int32_t values_left = FRAY_MAX_SETTING_SIZE;
    status = document_parse(&source, &values_left, &parsed, error);
    if (status == FRAY_OK)
        *value = tree_of_node(parsed.root);
    document_release_nodes(&parsed);
    free(source.text);
    return status;
}

static bool is_utf8(const char *text)
{
    json_t *copy = json_string(text);
    json_decref(copy);
    return copy != NULL;
}

/* Only what starts with a bracket or quote is YAML, so that a name may hold a colon or a #. */
static fray_status apply_setting(json_t *tree, const fray_setting *setting, fray_error *error)
{
    const char *text = setting->value;
    if (strlen(text) > FRAY_MAX_SETTING_SIZE)
        return error_invalid(error, "", "the value is too long: the limit is %d bytes",
                             FRAY_MAX_SETTING_SIZE);
    if (!is_utf8(text) || !is_utf8(setting->path))
        return error_invalid(error, "", "this is not UTF-8 text");
    json_t *value = NULL;
    if (!text[0] || !strchr("[{\"'", text[0]))
        value = text[0] ? json_string(text) : json_null();
    else if (parse_yaml(text, &value, error) != FRAY_OK)
        return error->status;
    return value ? tree_set(tree, setting->path, value, error) : error_no_memory(error);
}

static bool may_name_design(const fray_setting *settings, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        const char *last_dot = strrchr(settings[index].path, '.');
        if ((last_dot && names_same(last_dot + 1, "design")) || strchr(settings[index].value, ':'))
            return true;
    }
    return false;
}

static bool is_mentioned(const char *name, const fray_setting *settings, size_t count)
{
    for (size_t index = 0; index < count; index++)
        if (fray_names_match(settings[index].value, name) || strstr(settings[index].value, name))
            return true;
    return false;
}

static bool lists_name(const json_t *list, const char *name)
{
    for (size_t index = 0; index < json_array_size(list); index++)
        if (names_same(json_string_value(json_object_get(json_array_get(list, index), "name")),
                       name))
            return true;
    return false;
}

/* The designs of the scenario's file, includes and packs, for a setting that names one. The first
 * few are there whatever it names, so that a misspelling gets a suggestion. */
static json_t *write_nameable_designs(writer *out, const fray_setting *settings, size_t count)
{
    const loaded_file *loaded = loaded_file_of(out->catalogue);
    if (!loaded || !may_name_design(settings, count))
        return json_null();
    json_t *list = json_array();
    for (size_t index = 0; list && index < loaded->nameable_designs.count; index++) {
        const fray_design *design = &loaded->nameable_designs.items[index];
        if ((index < MOST_OFFERED_DESIGNS || is_mentioned(design->name, settings, count)) &&
            !lists_name(list, design->name))
            list = json_with_item(list, write_design(out, design, NULL));
    }
    return unless_empty(list);
}

static void blame(fray_error *error, const fray_setting *setting)
{
    /* A line and column would be no help, as the user has not seen the text that was read. */
    error->file[0] = '\0';
    error->line = error->column = 0;
    fray_text_copy(error->key, sizeof error->key, setting->path);
}

static fray_scenario *read_changed(const fray_scenario *scenario, const fray_setting *settings,
                                   size_t count, fray_warnings *warnings, fray_error *error)
{
    writer out = writer_for(scenario->catalogue, false);
    json_t *designs = write_nameable_designs(&out, settings, count);
    json_t *tree = with_given(write_scenario(&out, scenario), "designs", designs);
    if (!tree) {
        *error = out.error;
        return NULL;
    }
    for (size_t index = 0; index < count; index++) {
        if (apply_setting(tree, &settings[index], error) != FRAY_OK) {
            json_decref(tree);
            return NULL;
        }
    }
    char *text = json_line(tree, EXACT_DIGITS);
    if (!text) {
        error_no_memory(error);
        return NULL;
    }
    fray_scenario *changed =
        parse_changed_scenario(text, may_name_design(settings, count), warnings, error);
    fray_text_destroy(text);
    return changed;
}

static bool holds_message(const fray_warnings *warnings, const char *message)
{
    for (size_t index = 0; index < warnings->count; index++)
        if (strcmp(warnings->items[index].message, message) == 0)
            return true;
    return false;
}

/* Whether the first `count` settings already give this error or warning. */
static bool gives_message(const fray_scenario *scenario, const fray_setting *settings, size_t count,
                          const char *message)
{
    fray_warnings warnings = {NULL, 0};
    fray_error error;
    fray_scenario *changed = read_changed(scenario, settings, count, &warnings, &error);
    const bool gives =
        holds_message(&warnings, message) || (!changed && strcmp(error.message, message) == 0);
    fray_scenario_destroy(changed);
    fray_warnings_release(&warnings);
    return gives;
}

/* Settings are checked together, as one may be sound only with a later one. The cause of a message
 * is the setting from which on it is given. NULL if the scenario gives it without any. */
static const fray_setting *cause_of(const char *message, const fray_scenario *scenario,
                                    const fray_setting *settings, size_t count)
{
    while (count > 0 && gives_message(scenario, settings, count - 1, message))
        count--;
    return count > 0 ? &settings[count - 1] : NULL;
}

static bool append_warning(fray_warnings *warnings, const fray_error *warning)
{
    fray_error *items = realloc(warnings->items, (warnings->count + 1) * sizeof *items);
    if (!items)
        return false;
    items[warnings->count++] = *warning;
    warnings->items = items;
    return true;
}

fray_scenario *fray_scenario_with(const fray_scenario *scenario, const fray_setting *settings,
                                  size_t count, fray_warnings *warnings, fray_error *error)
{
    if (count > FRAY_MAX_SETTINGS) {
        error_set(error, FRAY_INVALID, "", "too many settings: the limit is %d", FRAY_MAX_SETTINGS);
        return NULL;
    }
    if (fray_scenario_check(scenario, error) != FRAY_OK)
        return NULL;
    fray_warnings found = {NULL, 0};
    fray_error failure;
    fray_scenario *changed =
        read_changed(scenario, settings, count, warnings ? &found : NULL, &failure);
    if (!changed && error) {
        *error = failure;
        const fray_setting *cause = cause_of(failure.message, scenario, settings, count);
        if (cause)
            blame(error, cause);
    }
    for (size_t index = 0; changed && warnings && index < found.count; index++) {
        const fray_setting *cause = cause_of(found.items[index].message, scenario, settings, count);
        if (!cause)
            continue;
        blame(&found.items[index], cause);
        if (!append_warning(warnings, &found.items[index])) {
            error_no_memory(error);
            fray_scenario_destroy(changed);
            changed = NULL;
        }
    }
    fray_warnings_release(&found);
    return changed;
}
