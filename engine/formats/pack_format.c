#include "formats/pack_format.h"

#include "design/known_parts.h"
#include "formats/component_format.h"
#include "formats/pack_paths.h"
#include "formats/rules_format.h"
#include "os/paths.h"
#include "os/read_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool hide_part(const reader *in, const node *at, const fray_part *part)
{
    fray_part hidden = *part;
    hidden.hidden = true;
    if (catalogue_define(in->shared->catalogue, &hidden, part, &in->shared->error) == FRAY_OK)
        return true;
    reader_locate(in, at);
    return false;
}

/* As under `lacks`, a heavy mount, a large rack and reinforced armor go with their plain part. */
static bool read_hidden_parts(const reader *in, const key *of, const node *list, void *record)
{
    (void)of;
    (void)record;
    const fray_catalogue *catalogue = in->shared->catalogue;
    const fray_part *first = fray_catalogue_part(catalogue, 0);
    bool named[FRAY_MAX_PARTS] = {false};
    for (const node *item = first_item(list); item; item = next_item(list, item)) {
        if (!expect_text(in, item, "a part"))
            return false;
        const fray_part *part =
            catalogue_require(catalogue, item->text, FAMILIES_KNOWN, "", &in->shared->error);
        if (!part) {
            reader_locate(in, item);
            return false;
        }
        named[part - first] = true;
    }
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *plain = catalogue_find_id(catalogue, plain_part_id(&first[index]).text);
        const bool follows_plain =
            plain && plain->family == first[index].family && named[plain - first];
        if ((named[index] || follows_plain) && !hide_part(in, list, &first[index]))
            return false;
    }
    return true;
}

static bool read_default_rules(const reader *in, const key *of, const node *value, void *record)
{
    (void)of;
    (void)record;
    fray_rules rules = fray_catalogue_rules(in->shared->catalogue);
    if (!read_rule_changes(in, value, &rules))
        return false;
    catalogue_set_pack_rules(in->shared->catalogue, &rules);
    return true;
}

static bool check_paths(const reader *in, const key *of, const node *list, void *record)
{
    (void)record;
    if (!check_length(in, list, FRAY_MAX_PACK_SCENARIOS, "a pack", of->value.name))
        return false;
    for (const node *item = first_item(list); item; item = next_item(list, item))
        if (!expect_text(in, item, "the path of a file") || !check_pack_input(in, item, item->text))
            return false;
    return true;
}

/* As for a design file, these are read into the design that the pack's own designs start from. */
static const key pack_keys[] = {
    {KEY("format", read_elsewhere)},
    {.value = TEXT_MEMBER("name", fray_design, name)},
    {.value = TEXT_MEMBER("description", fray_design, description)},
    {KEY("components", read_elsewhere)},
    {KEY("hide", read_hidden_parts)},
    {KEY("rules", read_default_rules)},
    {KEY("designs", read_elsewhere)},
    {PART_KEY(fray_design, race, RACE, read_part)},
    {KEY_AT("tech", fray_design, tech, read_tech)},
    {KEY("scenarios", check_paths)},
    {KEY("campaigns", check_paths)},
    {KEY("templates", read_elsewhere)},
};
static const schema pack_schema = SCHEMA("a pack", pack_keys);

bool apply_pack(input_files *files, const reader *file, applied_pack *pack)
{
    *pack = (applied_pack){.file = file};
    fray_text_copy(pack->header.name, sizeof pack->header.name, path_last_part(file->pack_folder));
    return check_keys(file, file->root, &pack_schema) &&
           open_included(files, file, &pack->included) &&
           read_components(pack->included.items, pack->included.count) &&
           read_components(&file, 1) && read_mapping(file, file->root, &pack_schema, &pack->header);
}

bool read_pack_designs(const applied_pack *pack, design_source source)
{
    return read_design_files(pack->included, source) &&
           read_design_list(pack->file, &pack->header, source);
}

static bool find_listed_file(const reader *in, const node *item, char found[FRAY_PATH_SIZE])
{
    const joined_path path = include_path(in->path, item->text);
    const bool fits = fray_text_copy(found, FRAY_PATH_SIZE, path.text);
    if (fits && fs_can_read(found))
        return true;
    fray_error cause;
    error_unreadable(&cause, fits ? errno : ENAMETOOLONG);
    error_set(&in->shared->error, FRAY_IO_ERROR, "", "%s %s", item->text, cause.message);
    reader_locate(in, item);
    return false;
}

bool describe_pack(const applied_pack *pack, fray_pack *described)
{
    const reader *in = pack->file;
    fray_text_copy(described->name, sizeof described->name, pack->header.name);
    fray_text_copy(described->description, sizeof described->description, pack->header.description);
    fray_text_copy(described->folder, sizeof described->folder, in->pack_folder);
    const node *campaign = first_item(node_get(in->root, "campaigns"));
    if (campaign && !find_listed_file(in, campaign, described->campaign))
        return false;
    const node *list = node_get(in->root, "scenarios");
    if (!list)
        return true;
    described->scenarios = calloc((size_t)list->count + 1, sizeof *described->scenarios);
    if (!described->scenarios) {
        error_no_memory(&in->shared->error);
        return false;
    }
    for (const node *item = first_item(list); item; item = next_item(list, item))
        if (!find_listed_file(in, item, described->scenarios[described->scenario_count++].path))
            return false;
    return true;
}
