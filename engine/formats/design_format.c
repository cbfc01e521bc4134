#include "formats/design_format.h"

#include "core/decimal.h"
#include "core/name_matching.h"
#include "core/numbers.h"
#include "core/text.h"
#include "design/known_parts.h"
#include "design/slots.h"
#include "formats/art_format.h"
#include "formats/component_format.h"

#include <stdlib.h>
#include <string.h>

CHOICE_NAMES(role_names, fray_role, fray_role_name)

static bool read_weapon_type(const reader *in, const key *of, const node *value, void *record)
{
    const fray_weapon *weapon = record;
    if (!read_optional_part(in, of, value, record))
        return false;
    return !names_either_rack(in->shared->catalogue, value->text) ||
           reader_warn(in, value,
                       "\"%s\" is taken as %s; write \"%s 2\" or \"%s 5\" to choose the rack",
                       value->text, weapon->type.text, value->text, value->text);
}

static const char max_count[] = "max";

static bool is_max_count(const node *value)
{
    return value && names_same(value->text, max_count);
}

static bool read_weapon_count(const reader *in, const key *of, const node *value, void *record)
{
    if (is_max_count(value) || read_member(in, &of->value, value, record))
        return true;
    fray_error *error = &in->shared->error;
    text_append(error->message, sizeof error->message, " (`max` is as many as fit)");
    return false;
}

static const key weapon_keys[] = {
    {KEY_AT("type", fray_weapon, type, read_weapon_type), .write = write_part,
     .families = FAMILIES_WEAPON, .required = true},
    {.value = MEMBER("count", fray_weapon, count, 0, FRAY_MAX_MOUNTS), .read = read_weapon_count},
};
static const schema weapon_schema = SCHEMA("a weapon bank", weapon_keys);

static bool read_weapons(const reader *in, const key *of, const node *list, void *record)
{
    fray_design *design = record;
    fray_weapon *weapon = key_place(of, record);
    if (!check_length(in, list, FRAY_MAX_WEAPONS, "a design", "weapon banks"))
        return false;
    for (const node *item = first_item(list); item; item = next_item(list, item), weapon++) {
        weapon->count = 1;
        if (!(item->kind == NODE_MAPPING ? read_mapping(in, item, &weapon_schema, weapon)
                                         : read_weapon_type(in, weapon_keys, item, weapon)))
            return false;
        if (!weapon->type.text[0])
            weapon->count = 0;
        else if (is_max_count(node_get(item, "count")))
            design->count_is_max[weapon - design->weapons] = true;
    }
    return true;
}

static bool read_specials(const reader *in, const key *of, const node *list, void *record)
{
    static const key special = {KEY("a special", NULL),
                                .families = FAMILY_BIT(FRAY_FAMILY_SPECIAL)};
    fray_id *slot = key_place(of, record);
    if (!check_length(in, list, FRAY_MAX_SPECIALS, "a design", "specials"))
        return false;
    for (const node *item = first_item(list); item; item = next_item(list, item))
        if (!read_optional_part(in, &special, item, slot++))
            return false;
    return true;
}

static json_t *write_bank(writer *out, const fray_design *design, int32_t slot)
{
    if (!design->weapons[slot].type.text[0])
        return json_string(FRAY_NO_PART);
    json_t *bank = write_mapping(out, &weapon_schema, &design->weapons[slot], NULL);
    return design->count_is_max[slot] && !out->complete
               ? json_with(bank, "count", json_string(max_count))
               : bank;
}

/* An empty slot before a full one is written as "none", so that each keeps its place. */
static json_t *write_weapons(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    const fray_weapon *weapons = key_value(of, record);
    int32_t count = FRAY_MAX_WEAPONS;
    while (count > 0 && !weapons[count - 1].type.text[0])
        count--;
    json_t *list = json_array();
    for (int32_t slot = 0; slot < count; slot++)
        list = json_with_item(list, write_bank(out, record, slot));
    return unless_empty(list);
}

static json_t *write_specials(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    const fray_id *specials = key_value(of, record);
    int32_t count = FRAY_MAX_SPECIALS;
    while (count > 0 && !specials[count - 1].text[0])
        count--;
    json_t *list = json_array();
    for (int32_t slot = 0; slot < count; slot++)
        list = json_with_item(
            list, write_part_name(out, specials[slot].text, FAMILY_BIT(FRAY_FAMILY_SPECIAL)));
    return unless_empty(list);
}

static const key design_keys[] = {
    {.value = TEXT_MEMBER("name", fray_design, name), .required = true},
    {.value = TEXT_MEMBER("description", fray_design, description)},
    {.value = CHOICE_MEMBER("role", fray_design, role, role_names)},
    {PART_KEY(fray_design, race, RACE, read_part)},
    {KEY_AT("tech", fray_design, tech, read_tech), .write = write_tech},
    {PART_KEY(fray_design, hull, HULL, read_part), .required = true},
    {.value = TEXT_MEMBER("art", fray_design, art), .read = read_art, .write = write_art},
    {PART_KEY(fray_design, computer, COMPUTER, read_optional_part)},
    {PART_KEY(fray_design, shield, SHIELD, read_optional_part)},
    {PART_KEY(fray_design, ecm, ECM, read_optional_part)},
    {PART_KEY(fray_design, armor, ARMOR, read_part)},
    {PART_KEY(fray_design, engine, ENGINE, read_part)},
    {PART_KEY(fray_design, maneuver, MANEUVER, read_part)},
    {KEY_AT("weapons", fray_design, weapons, read_weapons), .write = write_weapons},
    {KEY_AT("specials", fray_design, specials, read_specials), .write = write_specials},
};
static const schema design_schema = SCHEMA("a design", design_keys);

/* These keys are read into the design that all of the file's designs start from. */
static const key design_file_keys[] = {
    {KEY("format", read_elsewhere), .write = write_format},
    {.value = TEXT_MEMBER("name", fray_design, name)},
    {.value = TEXT_MEMBER("description", fray_design, description)},
    {PART_KEY(fray_design, race, RACE, read_part)},
    {KEY_AT("tech", fray_design, tech, read_tech), .write = write_tech},
    {KEY("designs", read_elsewhere)},
    {KEY("components", read_elsewhere)},
    {KEY("templates", read_elsewhere)},
};
const schema design_file_schema = SCHEMA("a design file", design_file_keys);

void unmark_changed_counts(const fray_catalogue *catalogue, fray_design as_fought,
                           fray_design *design)
{
    bool same = fray_design_fill_weapons(catalogue, &as_fought, NULL) == FRAY_OK;
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
        same &= as_fought.weapons[slot].count == design->weapons[slot].count;
    if (!same)
        memset(design->count_is_max, 0, sizeof design->count_is_max);
}

json_t *write_design(writer *out, const fray_design *design, const fray_design *shared)
{
    static const fray_design nothing_shared;
    fray_ratings ratings;
    if (fray_design_rate(out->catalogue, design, &ratings, &out->error) != FRAY_OK)
        return NULL;
    fray_design written = *design;
    /* A file's design needs a name, and a battle calls one that has none by its hull. */
    if (!written.name[0])
        fray_text_copy(written.name, sizeof written.name, ratings.hull.part->name);
    if (out->complete) {
        written.race = ratings.race->id;
        written.armor = ratings.armor.part->id;
        written.engine = ratings.engine.part->id;
        written.maneuver = ratings.maneuver.part->id;
    }
    return write_mapping(out, &design_schema, &written, shared ? shared : &nothing_shared);
}

/* The race and the tech fields that all of the designs have alike. */
static fray_design shared_race_and_tech(const fray_design *designs, size_t count)
{
    fray_design shared = {.role = FRAY_ROLE_NONE};
    if (count > 0)
        shared = (fray_design){.race = designs->race, .tech = designs->tech};
    for (size_t index = 1; index < count; index++) {
        if (strcmp(designs[index].race.text, shared.race.text) != 0)
            shared.race = fray_id_of(NULL);
        for (fray_field field = 0; field < FRAY_FIELD_COUNT; field++)
            if (designs[index].tech.level[field] != shared.tech.level[field])
                shared.tech.level[field] = 0;
    }
    return shared;
}

/* A side's race and tech may give `max` another count than the named design has on its own. */
static bool is_named_design(fray_design named, const fray_design *design)
{
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
        if (named.count_is_max[slot])
            named.weapons[slot].count = design->weapons[slot].count;
    return designs_equal(&named, design);
}

/* Whether the saved file will find a design from this source by its name. */
static bool can_be_named(const writer *out, design_source source)
{
    if (source == DESIGN_FROM_INCLUDE || source == DESIGN_FROM_OWN_PACK)
        return out->style.keeps_includes;
    return source != DESIGN_FROM_MOD;
}

json_t *write_design_or_name(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    const fray_design *design = key_value(of, record);
    /* A design that is only named is still written once, for the parts that it needs. */
    json_t *written = write_design(out, design, NULL);
    for (size_t index = 0; written && out->loaded && index < out->loaded->reference_count;
         index++) {
        const design_reference *named = &out->loaded->references[index];
        if (can_be_named(out, named->source) && is_named_design(named->design, design)) {
            json_decref(written);
            return json_string(design->name);
        }
    }
    return written;
}

/* A list of the paths that the writer keeps under `designs`. */
static json_t *write_includes(const writer *out)
{
    json_t *list = json_array();
    if (!out->loaded || !out->style.keeps_includes)
        return list;
    for (size_t index = 0; index < out->loaded->include_count; index++)
        if (out->loaded->includes[index].written)
            list = json_with_item(list, json_string(out->loaded->includes[index].written));
    return list;
}

json_t *write_listed_designs(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)of;
    (void)record;
    (void)defaults;
    if (!out->loaded || !out->loaded->is_scenario)
        return out->style.keeps_includes ? NULL : json_null();
    const design_array *listed = &out->loaded->listed_designs;
    json_t *list = write_includes(out);
    for (size_t index = 0; list && index < listed->count; index++)
        list = json_with_item(list, write_design(out, &listed->items[index], NULL));
    return unless_empty(list);
}

/* The loaded file's race and tech, less what some design leaves to the default, since a design
 * cannot unset what its file gives. */
static fray_design loaded_race_and_tech(const loaded_file *loaded, const fray_design *designs,
                                        const bool *included, size_t count)
{
    fray_design shared = {.race = loaded->header.race, .tech = loaded->header.tech};
    for (size_t index = 0; index < count; index++) {
        if (included[index])
            continue;
        if (!designs[index].race.text[0])
            shared.race = fray_id_of(NULL);
        for (fray_field field = 0; field < FRAY_FIELD_COUNT; field++)
            if (designs[index].tech.level[field] == 0)
                shared.tech.level[field] = 0;
    }
    return shared;
}

/* Marks the designs that the kept includes give. False if one of theirs was changed or removed. */
static bool mark_included(const writer *out, const fray_design *designs, size_t count,
                          bool *included)
{
    if (!out->style.keeps_includes)
        return true;
    const design_array *theirs = &out->loaded->included_designs;
    size_t found = 0;
    for (size_t index = 0; index < count && found < theirs->count; index++) {
        included[index] = designs_equal(&designs[index], &theirs->items[found]);
        found += included[index];
    }
    return found == theirs->count && !out->loaded->is_scenario;
}

static json_t *write_header(writer *out, const fray_design *shared)
{
    const loaded_file *loaded = loaded_file_of(out->catalogue);
    fray_design header = loaded ? loaded->header : *shared;
    header.race = shared->race;
    header.tech = shared->tech;
    return write_mapping(out, &design_file_schema, &header, NULL);
}

static json_t *write_own_designs(writer *out, const fray_design *designs, const bool *included,
                                 size_t count)
{
    const fray_design shared = out->loaded
                                   ? loaded_race_and_tech(out->loaded, designs, included, count)
                                   : shared_race_and_tech(designs, count);
    json_t *list = write_includes(out);
    for (size_t index = 0; list && index < count; index++) {
        /* An included design is written too, and dropped, for the parts that it needs. */
        fray_design written = designs[index];
        unmark_changed_counts(out->catalogue, written, &written);
        json_t *design = write_design(out, &written, &shared);
        if (design && included[index])
            json_decref(design);
        else
            list = json_with_item(list, design);
        if (!list)
            error_within(&out->error, "designs[%zu]", index);
    }
    if (!list)
        return NULL;
    json_t *file = json_with(write_header(out, &shared), "designs", list);
    return with_given(file, "components", write_components(out));
}

json_t *write_design_file(writer *out, const fray_design *designs, size_t count)
{
    bool *included = calloc(count + 1, sizeof *included);
    json_t *file = included && mark_included(out, designs, count, included)
                       ? write_own_designs(out, designs, included, count)
                       : NULL;
    free(included);
    return file;
}

void named_designs_release(named_designs *designs)
{
    free(designs->designs);
    free(designs->origins);
    *designs = (named_designs){.count = 0};
}

static bool make_room(named_designs *loaded)
{
    if (loaded->count < loaded->capacity)
        return true;
    const size_t capacity = 2 * loaded->capacity + 8;
    fray_design *designs = realloc(loaded->designs, capacity * sizeof *designs);
    if (designs)
        loaded->designs = designs;
    design_origin *origins = realloc(loaded->origins, capacity * sizeof *origins);
    if (origins)
        loaded->origins = origins;
    if (designs && origins)
        loaded->capacity = capacity;
    return designs && origins;
}

typedef struct hashed_name {
    uint64_t hash;
    size_t index;
} hashed_name;

static int by_hash(const void *first, const void *second)
{
    const hashed_name *one = first;
    const hashed_name *other = second;
    if (one->hash != other->hash)
        return one->hash < other->hash ? -1 : 1;
    return (one->index > other->index) - (one->index < other->index);
}

/* Refuses a repeated name among the designs from `first` on. It sorts them, since a generated file
 * may hold many thousands. */
static bool check_names_differ(const reader *in, size_t first)
{
    const named_designs *loaded = in->shared->designs;
    const size_t count = loaded->count - first;
    hashed_name *names = malloc((count + 1) * sizeof *names);
    if (!names) {
        error_no_memory(&in->shared->error);
        return false;
    }
    for (size_t each = 0; each < count; each++)
        names[each] = (hashed_name){name_hash(loaded->designs[first + each].name), first + each};
    qsort(names, count, sizeof *names, by_hash);
    bool differ = true;
    for (size_t each = 1; differ && each < count; each++) {
        const size_t earlier = names[each - 1].index;
        const size_t later = names[each].index;
        if (names_same(loaded->designs[earlier].name, loaded->designs[later].name))
            differ = reader_fail(in, node_nearest(loaded->origins[later].at, "name"),
                                 "a design named \"%s\" is already on line %d",
                                 loaded->designs[earlier].name, loaded->origins[earlier].at->line);
    }
    free(names);
    return differ;
}

/* Counts the designs before any is read, as a design takes far more memory than its text. */
static bool check_design_count(const reader *in, const node *list)
{
    size_t count = in->shared->designs->count;
    for (const node *item = first_item(list); item; item = next_item(list, item))
        if (item->kind != NODE_TEXT && ++count > FRAY_MAX_DESIGNS)
            return reader_fail(in, item, "too many designs: the limit is %d", FRAY_MAX_DESIGNS);
    return true;
}

bool read_design_list(const reader *in, const fray_design *defaults, design_source source)
{
    const bool stock = source == DESIGN_FROM_STOCK;
    named_designs *loaded = in->shared->designs;
    const size_t first = loaded->count;
    const node *list = node_get(in->root, "designs");
    if (!stock && !check_design_count(in, list))
        return false;
    for (const node *item = first_item(list); item; item = next_item(list, item)) {
        if (item->kind == NODE_TEXT)
            continue;
        if (!make_room(loaded)) {
            error_no_memory(&in->shared->error);
            return false;
        }
        fray_design *design = &loaded->designs[loaded->count];
        *design = (fray_design){.race = defaults->race, .tech = defaults->tech};
        if (!read_mapping(in, item, &design_schema, design))
            return false;
        /* A design that cannot be filled cannot be rated either, which the check reports. */
        fray_design_fill_weapons(in->shared->catalogue, design, NULL);
        if (!stock && !check_design(in, item, design))
            return false;
        loaded->origins[loaded->count++] = (design_origin){in, item, source};
    }
    return check_names_differ(in, first);
}

bool read_design_file(const reader *in, design_source source)
{
    fray_design defaults = {.role = FRAY_ROLE_NONE};
    if (!read_mapping(in, in->root, &design_file_schema, &defaults))
        return false;
    if (source == DESIGN_FROM_FILE)
        in->shared->loaded->header = defaults;
    return read_design_list(in, &defaults, source);
}

bool read_design_files(included_files files, design_source source)
{
    for (size_t index = 0; index < files.count; index++)
        if (!read_design_file(files.items[index], source))
            return false;
    return true;
}

static bool has_hidden_part(const fray_catalogue *catalogue, const fray_design *design)
{
    fray_ratings ratings;
    keyed_part hidden[DESIGN_SLOTS];
    return fray_design_rate(catalogue, design, &ratings, NULL) == FRAY_OK &&
           list_barred_parts(catalogue, NULL, &ratings, hidden) > 0;
}

static bool has_name_of_pack_design(const named_designs *loaded, const fray_design *design)
{
    for (size_t index = 0; loaded->origins[index].source != DESIGN_FROM_STOCK; index++)
        if (names_same(loaded->designs[index].name, design->name))
            return true;
    return false;
}

void drop_displaced_stock_designs(named_designs *loaded, const fray_catalogue *catalogue)
{
    size_t kept = 0;
    for (size_t index = 0; index < loaded->count; index++) {
        const fray_design *design = &loaded->designs[index];
        if (loaded->origins[index].source == DESIGN_FROM_STOCK &&
            (has_hidden_part(catalogue, design) || has_name_of_pack_design(loaded, design)))
            continue;
        loaded->designs[kept] = *design;
        loaded->origins[kept++] = loaded->origins[index];
    }
    loaded->count = kept;
}

static bool report_unknown_design(const reader *in, const node *name)
{
    const named_designs *loaded = in->shared->designs;
    suggestion guess = suggestion_for(name->text);
    for (size_t index = 0; index < loaded->count; index++)
        suggestion_offer(&guess, loaded->designs[index].name, loaded->designs[index].name);
    (void)reader_fail(in, name, "unknown design \"%s\"", name->text);
    suggestion_append(&guess, &in->shared->error);
    return false;
}

static size_t first_with_key(const named_designs *loaded, const name_key *wanted)
{
    size_t index = 0;
    while (index < loaded->count && !name_key_matches(wanted, loaded->designs[index].name))
        index++;
    return index;
}

static bool gives_way(design_source later, design_source earlier)
{
    return later == DESIGN_FROM_STOCK || (later > DESIGN_FROM_INCLUDE && later > earlier);
}

/* The same name wins over one that only matches. Packs' designs are read after a file's own, and
 * stock ones last, and each gives way to those before. */
static bool find_named_design(const reader *in, const node *name, fray_design *design)
{
    const named_designs *loaded = in->shared->designs;
    name_key wanted;
    name_key_of(name->text, &wanted);
    size_t index = first_with_key(loaded, &wanted);
    if (index == loaded->count) {
        name_key_fold(&wanted);
        index = 0;
    }
    const design_origin *found = NULL;
    for (; index < loaded->count; index++) {
        const design_origin *origin = &loaded->origins[index];
        if (!name_key_matches(&wanted, loaded->designs[index].name) ||
            (found && gives_way(origin->source, found->source)))
            continue;
        if (found)
            return reader_fail(in, name, "two designs are named \"%s\": at %s:%d and at %s:%d",
                               name->text, found->file->path, found->at->line, origin->file->path,
                               origin->at->line);
        found = origin;
        *design = loaded->designs[index];
    }
    if (!found)
        return report_unknown_design(in, name);
    loaded_file *file = in->shared->loaded;
    if (file->reference_count < COUNT_OF(file->references))
        file->references[file->reference_count++] = (design_reference){*design, found->source};
    return true;
}

bool read_design_or_name(const reader *in, const key *of, const node *value, void *record)
{
    fray_design *design = key_place(of, record);
    return value->kind == NODE_TEXT ? find_named_design(in, value, design)
                                    : read_mapping(in, value, &design_schema, design);
}

bool check_design(const reader *in, const node *at, const fray_design *design)
{
    fray_ratings ratings;
    if (fray_design_rate(in->shared->catalogue, design, &ratings, &in->shared->error) == FRAY_OK)
        return true;
    reader_locate_key(in, at);
    return false;
}

static decimal in_hundredths(double value)
{
    return decimal_of((double)nearest_whole(value * 100) / 100);
}

bool warn_if_overfull(const reader *in, const node *at, const fray_design *design)
{
    fray_ratings ratings;
    if (fray_design_rate(in->shared->catalogue, design, &ratings, NULL) != FRAY_OK || ratings.valid)
        return true;
    return reader_warn(in, at, "%s is over-full: its parts take %s space and its hull holds %s",
                       design->name, decimal_of((double)ratings.space_used).text,
                       in_hundredths(ratings.space_total).text);
}
