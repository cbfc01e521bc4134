#include "formats/component_format.h"

#include "core/name_matching.h"
#include "core/numbers.h"
#include "core/text.h"
#include "design/catalogue_columns.h"
#include "design/device_types.h"
#include "formats/art_format.h"

#include <stdlib.h>
#include <string.h>

/* A component that has been applied. */
typedef struct change {
    const reader *file;
    const node *component;
    int32_t index; /* of its part in the catalogue */
} change;

typedef struct changes {
    change *items;
    int32_t count;
    int32_t by_family; /* how many parts the components with `every` have changed */
} changes;

static bool is_key(const node *value, const char *name)
{
    return names_same(value->key->text, name);
}

static bool located(const reader *in, const node *at, fray_status status)
{
    if (status != FRAY_OK)
        reader_locate(in, at);
    return status == FRAY_OK;
}

static bool read_column(const reader *in, const column *of, const node *value, fray_part *part)
{
    if (of->value.offset == offsetof(fray_part, art))
        return read_art_member(in, &of->value, value, part);
    return expect_text(in, value, of->value.name) &&
           located(in, value, column_parse(of, part, value->text, &in->shared->error));
}

/* Whether the value is the `moo1_cost` of `cost: moo1_cost`. */
static bool is_moo1_price(const node *value, const fray_part *part)
{
    return value && fray_family_is_weapon(part->family) && is_key(value, "cost") &&
           names_same(value->text, "moo1_cost");
}

static bool read_columns(const reader *in, column_table table, const node *mapping, fray_part *part)
{
    for (const node *value = mapping->first; value; value = value->next) {
        const bool apart = table == COLUMNS_OF_FAMILY &&
                           (is_key(value, "like") || is_key(value, "every") ||
                            (part->family == FRAY_FAMILY_SPECIAL && is_key(value, "params")));
        if (!apart && !column_find(table, part, value->key->text, &in->shared->error) &&
            !passes_over_unknown(in, value))
            return located(in, value->key, FRAY_INVALID);
    }
    for (const column *each = NULL; (each = column_next(table, part, each));) {
        const node *value = node_get(mapping, each->value.name);
        /* An existing part keeps its id however the file spells or names it. */
        const bool kept = each->value.offset == offsetof(fray_part, id) && part->id.text[0];
        if (value && !kept && !is_moo1_price(value, part) && !read_column(in, each, value, part))
            return false;
    }
    if (is_moo1_price(node_get(mapping, "cost"), part))
        for (int32_t size = 0; size < FRAY_SIZE_COUNT; size++)
            part->cost[size] = part->moo1_cost;
    return true;
}

/* A special that becomes another kind of device keeps none of the old kind's figures. */
static void change_device(const node *component, fray_part *part)
{
    part->params = device_params(part->device);
    if (!node_get(component, "is_weapon"))
        part->is_weapon = device_is_fired(part->device);
}

static bool read_params(const reader *in, const node *params, fray_part *part)
{
    if (!params)
        return true;
    if (params->kind == NODE_MAPPING)
        return read_columns(in, COLUMNS_OF_DEVICE, params, part);
    return expect_text(in, params, "params") &&
           located(in, params, params_parse(part, params->text, &in->shared->error));
}

fray_part derived_part(const fray_part *base_part, const fray_part *old)
{
    fray_part part = *base_part;
    part.id = old ? old->id : fray_id_of(NULL);
    part.hidden = old && old->hidden;
    fray_text_copy(part.name, sizeof part.name, old ? old->name : "");
    fray_text_copy(part.rotp_name, sizeof part.rotp_name, old ? old->rotp_name : "");
    return part;
}

/* The part that the component changes or replaces, or NULL if it adds one. */
static const fray_part *part_changed_by(const reader *in, const node *component)
{
    const char *id = node_get(component, "id")->text;
    return node_get(component, "like") ? catalogue_replaced_by(in->shared->catalogue, id)
                                       : fray_catalogue_lookup(in->shared->catalogue, id, NULL);
}

/* The part as it is before the component's own figures: the one it changes, or is `like`. */
static bool starting_part(const reader *in, const node *component, fray_part *part)
{
    const node *id = node_get(component, "id");
    const node *like = node_get(component, "like");
    if (!id)
        return reader_fail(in, component, "a component needs an id, as in {id: laser, range: 2}");
    if (!expect_text(in, id, "id") || (like && !expect_text(in, like, "like")))
        return false;
    fray_error *error = &in->shared->error;
    const node *named = like ? like : id;
    const fray_part *base_part = fray_catalogue_lookup(in->shared->catalogue, named->text, error);
    if (!base_part) {
        if (!like)
            text_append(error->message, sizeof error->message,
                        " (a new part needs `like`, the part to start from)");
        return located(in, named, FRAY_INVALID);
    }
    *part = derived_part(base_part, part_changed_by(in, component));
    return true;
}

static bool read_figures(const reader *in, const node *component, fray_part *part)
{
    const fray_device device = part->device;
    if (!read_columns(in, COLUMNS_OF_FAMILY, component, part))
        return false;
    if (part->device != device)
        change_device(component, part);
    return read_params(in, node_get(component, "params"), part);
}

/* What the component makes of the catalogue's part, which is not yet changed. */
static bool read_component(const reader *in, const node *component, fray_part *part)
{
    return starting_part(in, component, part) && read_figures(in, component, part);
}

/* Missiles and torpedoes do a fixed damage, so one end alone may not be what was meant. */
static bool warn_of_spread(const reader *in, const node *component, const fray_part *part)
{
    fray_part before;
    const node *low = node_get(component, "min_damage");
    const node *high = node_get(component, "max_damage");
    if (!low == !high || node_get(component, "damage") || part->min_damage >= part->max_damage ||
        !starting_part(in, component, &before) || before.min_damage != before.max_damage)
        return true;
    return reader_warn(in, low ? low : high,
                       "%s now does %d to %d damage, no longer a fixed amount; `damage` sets both "
                       "ends",
                       part->id.text, part->min_damage, part->max_damage);
}

static bool warn_of_idle_range(const reader *in, const node *component, const fray_part *part)
{
    const node *range = node_get(component, "range");
    return !range || part->family != FRAY_FAMILY_SPECIAL || part->is_weapon || part->range == 0 ||
           reader_warn(in, range, "%s is never fired, so its range has no effect", part->id.text);
}

static bool warn_of_taken_name(const reader *in, const node *component, const fray_part *part)
{
    const node *name = node_get(component, "name");
    const fray_part *named = name ? fray_catalogue_find(in->shared->catalogue, name->text) : NULL;
    return !named || named == part ||
           reader_warn(in, name, "the name \"%s\" already means %s; call this part by its id, %s",
                       name->text, named->id.text, part->id.text);
}

/* Two components agree if the earlier, applied once more, would change nothing. */
static bool check_agreement(const change *earlier, const change *later)
{
    const reader *in = later->file;
    const fray_part *part = fray_catalogue_part(in->shared->catalogue, later->index);
    if (earlier->file == in)
        return reader_fail(in, later->component, "%s is repeated; it is already on line %d",
                           part->id.text, earlier->component->line);
    fray_part again;
    const char *differing = read_component(earlier->file, earlier->component, &again)
                                ? parts_differ(part, &again)
                                : "family";
    return !differing ||
           reader_fail(in, node_nearest(later->component, differing),
                       "this clashes with %s:%d over the %s of %s", earlier->file->path,
                       earlier->component->line, differing, part->id.text);
}

/* When the two ends of the damage cross, the one at fault is the one that the file gives. */
static void locate_figure(const reader *in, const node *component)
{
    const node *low = node_get(component, "min_damage");
    if (low && !node_get(component, "max_damage") &&
        strcmp(in->shared->error.key, "max_damage") == 0)
        reader_locate(in, low);
    else
        reader_locate_key(in, component);
}

CHOICE_NAMES(family_names, fray_family, fray_family_name)

static bool read_families(const reader *in, const node *component, family_set *families)
{
    static const char *const single[] = {"id", "like", "name", "rotp_name"};
    static const member every = CHOICE_MEMBER("every", fray_part, family, family_names);
    for (size_t index = 0; index < COUNT_OF(single); index++) {
        const node *value = node_get(component, single[index]);
        if (value)
            return reader_fail(in, value, "a component with `every` has no %s", single[index]);
    }
    const node *list = node_get(component, every.name);
    for (const node *item = first_item(list); item; item = next_item(list, item)) {
        fray_part named = {.family = FRAY_FAMILY_HULL};
        if (!read_member(in, &every, item, &named))
            return false;
        *families |= FAMILY_BIT(named.family);
    }
    return *families ||
           reader_fail(in, list, "every needs a family, as in {every: beams, range: 2}");
}

static bool apply_to_families(const reader *in, const node *component, changes *applied)
{
    enum { MAX_BY_FAMILY = 4 * FRAY_MAX_PARTS };
    fray_catalogue *catalogue = in->shared->catalogue;
    fray_error *error = &in->shared->error;
    family_set families = 0;
    if (!read_families(in, component, &families))
        return false;
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *old = fray_catalogue_part(catalogue, index);
        if (!(families & FAMILY_BIT(old->family)))
            continue;
        if (applied->by_family++ == MAX_BY_FAMILY)
            return reader_fail(in, component, "`every` changes too many parts: the limit is %d",
                               MAX_BY_FAMILY);
        fray_part part = *old;
        if (!read_figures(in, component, &part))
            return false;
        if (catalogue_define(catalogue, &part, old, error) != FRAY_OK) {
            locate_figure(in, component);
            text_append(error->message, sizeof error->message, " (in %s)", part.id.text);
            return false;
        }
    }
    return true;
}

static bool apply_component(const reader *in, const node *component, changes *applied)
{
    fray_catalogue *catalogue = in->shared->catalogue;
    fray_part read;
    if (applied->count == FRAY_MAX_PARTS)
        return reader_fail(in, component, "too many components: the limit is %d", FRAY_MAX_PARTS);
    if (!read_component(in, component, &read) || !warn_of_spread(in, component, &read) ||
        !warn_of_idle_range(in, component, &read))
        return false;
    if (catalogue_define(catalogue, &read, part_changed_by(in, component), &in->shared->error) !=
        FRAY_OK) {
        locate_figure(in, component);
        return false;
    }
    const fray_part *part = fray_catalogue_find(catalogue, read.id.text);
    const change made = {in, component, (int32_t)(part - fray_catalogue_part(catalogue, 0))};
    for (int32_t earlier = 0; earlier < applied->count; earlier++)
        if (applied->items[earlier].index == made.index &&
            !check_agreement(&applied->items[earlier], &made))
            return false;
    applied->items[applied->count++] = made;
    return warn_of_taken_name(in, component, part);
}

bool read_components(const reader *const *files, size_t count)
{
    if (count == 0)
        return true;
    changes applied = {malloc(FRAY_MAX_PARTS * sizeof(change)), 0, 0};
    if (!applied.items) {
        error_no_memory(&files[0]->shared->error);
        return false;
    }
    bool valid = true;
    for (size_t file = 0; file < count; file++) {
        const node *list = node_get(files[file]->root, "components");
        for (const node *item = first_item(list); valid && item; item = next_item(list, item))
            valid = node_get(item, "every") ? apply_to_families(files[file], item, &applied)
                                            : apply_component(files[file], item, &applied);
    }
    free(applied.items);
    return valid;
}
