/* A load runs in passes: open every file, apply all components, then read designs and the
 * scenario. So a design may use a part from any of the files. */
#include "formats/load.h"

#include "core/embedded.h"
#include "core/numbers.h"
#include "core/text.h"
#include "formats/component_format.h"
#include "formats/design_format.h"
#include "formats/input_files.h"
#include "formats/known_parts_format.h"
#include "formats/loaded_file.h"
#include "formats/pack_files.h"
#include "formats/pack_format.h"
#include "formats/scenario_format.h"
#include "formats/stock_mods.h"
#include "formats/stock_scenarios.h"
#include "platform/file_system.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct loader {
    const fray_load_options *options;
    load_context shared;
    named_designs designs;
    input_files files;
    const char
        *own_pack; /* the path of the pack that is being loaded or lists the scenario, or NULL */
    applied_pack *packs; /* that one first, and then those among the mods */
    size_t pack_count;
    bool skips_stock_designs;
} loader;

static void loader_start(loader *load, const fray_load_options *options)
{
    static const fray_load_options no_options;
    *load = (loader){.options = options ? options : &no_options};
    load->shared.warnings = load->options->warnings;
    load->shared.designs = &load->designs;
    load->files = input_files_for(&load->shared);
}

/* Frees the loader and returns `result`. If that is NULL, it copies the error out. */
static void *loader_finish(loader *load, void *result, fray_error *error)
{
    if (!result && error)
        *error = load->shared.error;
    named_designs_release(&load->designs);
    input_files_release(&load->files);
    free(load->packs);
    return result;
}

static bool allocated(loader *load, bool enough_memory)
{
    if (!enough_memory)
        error_no_memory(&load->shared.error);
    return enough_memory;
}

/* Opens `source` as a path, or if there is no such file as the id of a stock text. */
static const reader *open_path_or_stock(loader *load, const char *source,
                                        const char *(*stock_text)(const char *id),
                                        void (*suggest)(const char *name, fray_error *error))
{
    const file_type type = fs_status(source).type;
    const bool is_file = type != FILE_IS_MISSING && type != FILE_IS_FOLDER;
    const char *stock = is_file ? NULL : stock_text(source);
    if (stock)
        return open_text(&load->files, stock, strlen(stock), source);
    const reader *root = open_path(&load->files, source);
    fray_error *error = &load->shared.error;
    if (root || is_file || error->status != FRAY_IO_ERROR)
        return root;
    if (type == FILE_IS_FOLDER)
        text_append(error->message, sizeof error->message, ", and has no %s", FRAY_PACK_FILE);
    suggest(source, error);
    return NULL;
}

static bool apply_pack_once(loader *load, const char *path)
{
    const file_path folder = pack_folder_of(path);
    for (size_t index = 0; index < load->pack_count; index++)
        if (strcmp(load->packs[index].file->pack_folder, folder.text) == 0)
            return true;
    const reader *file = open_pack(&load->files, path);
    if (!file)
        return false;
    /* Each pack is a file, so the limit on those bounds them. */
    if (!load->packs)
        load->packs = calloc(FRAY_MAX_FILES, sizeof *load->packs);
    return allocated(load, load->packs != NULL) &&
           apply_pack(&load->files, file, &load->packs[load->pack_count++]);
}

static bool add_pack_designs(const loader *load)
{
    for (size_t index = 0; index < load->pack_count; index++)
        if (!read_pack_designs(&load->packs[index], index == 0 && load->own_pack
                                                        ? DESIGN_FROM_OWN_PACK
                                                        : DESIGN_FROM_MOD))
            return false;
    return true;
}

static bool apply_mod(loader *load, const char *path)
{
    static const char *const unused[] = {"designs", "race", "tech"};
    if (fray_is_pack(path))
        return apply_pack_once(load, path);
    const reader *mod = open_path_or_stock(load, path, fray_stock_mod_text, suggest_stock_mod);
    if (!mod)
        return false;
    if (is_scenario(mod->root))
        return reader_fail(mod, mod->root, "this is a scenario, not a mod with `components`");
    if (!check_keys(mod, mod->root, &design_file_schema))
        return false;
    for (size_t index = 0; index < COUNT_OF(unused); index++) {
        const node *value = node_get(mod->root, unused[index]);
        if (value && !reader_warn(mod, value, "only the components of a mod apply, not its %s",
                                  unused[index]))
            return false;
    }
    return read_components(&mod, 1);
}

static bool apply_mods(loader *load)
{
    for (size_t index = 0; index < load->options->mod_count; index++)
        if (!apply_mod(load, load->options->mods[index]))
            return false;
    return true;
}

static bool copy_catalogue(loader *load, fray_catalogue **copy)
{
    *copy = fray_catalogue_clone(load->shared.catalogue);
    /* The record owns the copy, so the copy must not own the record. */
    if (*copy)
        catalogue_attach(*copy, NULL);
    return allocated(load, *copy != NULL);
}

static bool apply_includes(loader *load, const reader *root, included_files *included)
{
    loaded_file *loaded = load->shared.loaded;
    if (!open_included(&load->files, root, included))
        return false;
    return (included->count == 0 && !load->own_pack) ||
           (read_components(included->items, included->count) &&
            allocated(load, loaded_file_note_includes(loaded, &load->files, root)) &&
            copy_catalogue(load, &loaded->after_includes));
}

static bool apply_mods_to_file(loader *load)
{
    loaded_file *loaded = load->shared.loaded;
    loaded->own_part_count = fray_catalogue_count(load->shared.catalogue);
    return load->options->mod_count == 0 ||
           (copy_catalogue(load, &loaded->before_mods) && apply_mods(load) &&
            copy_catalogue(load, &loaded->after_mods));
}

static bool start_record(loader *load, bool of_scenario)
{
    load->shared.loaded = loaded_file_attach(load->shared.catalogue, of_scenario);
    return allocated(load, load->shared.loaded != NULL) &&
           (!load->own_pack || apply_pack_once(load, load->own_pack));
}

/* Opens the files that `root` includes, applies all components and mods, and reads the included
 * designs. */
static bool prepare(loader *load, const reader *root)
{
    included_files included;
    return start_record(load, is_scenario(root->root)) && apply_includes(load, root, &included) &&
           read_components(&root, 1) && apply_mods_to_file(load) &&
           read_design_files(included, DESIGN_FROM_INCLUDE);
}

/* Copies the designs that have been read, from `first` on. */
static bool note_designs(loader *load, design_array *copy, size_t first)
{
    const named_designs *read = &load->designs;
    return first == read->count ||
           allocated(load, design_array_copy(copy, &read->designs[first], read->count - first));
}

static bool read_listed_designs(loader *load, const reader *root)
{
    static const fray_design no_defaults;
    const size_t first = load->designs.count;
    return read_design_list(root, &no_defaults, DESIGN_FROM_FILE) &&
           note_designs(load, &load->shared.loaded->listed_designs, first);
}

static bool add_stock_designs(loader *load)
{
    load->shared.in_stock_designs = true;
    for (const embedded_file *file = embedded_designs; file->name; file++) {
        const reader *in = open_text(&load->files, file->bytes, file->size, file->name);
        if (!in || !read_design_file(in, DESIGN_FROM_STOCK))
            return false;
    }
    load->shared.in_stock_designs = false;
    return true;
}

static bool prepare_tactical(loader *load, const reader *root, fray_tactical *tactical)
{
    if (!prepare(load, root))
        return false;
    loaded_file *loaded = load->shared.loaded;
    loaded->gives_rules = node_get(root->root, "rules") != NULL;
    loaded->pack_scenario = load->own_pack ? fs_resolve(root->path) : NULL;
    tactical->rules = fray_catalogue_rules(load->shared.catalogue);
    return allocated(load, !load->own_pack || loaded->pack_scenario) &&
           read_listed_designs(load, root) && add_pack_designs(load) &&
           note_designs(load, &loaded->nameable_designs, 0) &&
           (load->skips_stock_designs || add_stock_designs(load));
}

static bool prepare_scenario(loader *load, const reader *root, fray_scenario *scenario)
{
    if (scenario->model == FRAY_MODEL_TACTICAL)
        return prepare_tactical(load, root, &scenario->tactical);
    const node *model = node_get(root->root, "model");
    if (load->own_pack)
        return reader_fail(root, model, "a pack's scenarios are tactical, not %s",
                           fray_model_name(scenario->model));
    return load->options->mod_count == 0 ||
           reader_warn(root, model, "mods change nothing in the %s model",
                       fray_model_name(scenario->model));
}

static fray_scenario *read_scenario_file(loader *load, const reader *root)
{
    if (!is_scenario(root->root) && check_keys(root, root->root, &design_file_schema)) {
        (void)reader_fail(root, root->root,
                          "this is a design file or a mod; a scenario has an attacker and a "
                          "defender");
        return NULL;
    }
    fray_model model = FRAY_MODEL_TACTICAL;
    if (!read_model(root, &model))
        return NULL;
    fray_scenario *scenario = fray_scenario_create(model);
    if (!allocated(load, scenario != NULL))
        return NULL;
    load->shared.catalogue = scenario->catalogue;
    if (prepare_scenario(load, root, scenario) && read_scenario(root, scenario))
        return scenario;
    fray_scenario_destroy(scenario);
    return NULL;
}

static fray_scenario *read_scenario_of_pack(loader *load, const reader *root, const char *pack_path)
{
    const file_path folder = pack_folder_of(pack_path);
    reader within_pack = *root;
    within_pack.pack_folder = folder.text;
    load->own_pack = pack_path;
    fray_scenario *scenario = read_scenario_file(load, &within_pack);
    load->own_pack = NULL;
    return scenario;
}

/* The likely cause of an unknown name in a file that lies in a pack and was loaded without it. */
static void suggest_pack(loader *load, const char *pack_path, const char *advice)
{
    static const char unknown[] = "unknown ";
    fray_error *error = &load->shared.error;
    if (pack_path[0] && load->pack_count == 0 &&
        strncmp(error->message, unknown, strlen(unknown)) == 0 &&
        !strstr(error->message, "unknown key"))
        text_append(error->message, sizeof error->message, " (%s %s)", pack_path, advice);
}

static fray_scenario *load_scenario(loader *load, const reader *root)
{
    if (!root)
        return NULL;
    const pack_search packs = find_pack_of_scenario(root->path);
    if (packs.owner.text[0])
        return read_scenario_of_pack(load, root, packs.owner.text);
    fray_scenario *scenario = read_scenario_file(load, root);
    if (!scenario)
        suggest_pack(load, packs.nearest.text,
                     "is not applied: it is broken, or does not list this file under scenarios");
    return scenario;
}

static bool check_loaded_designs(const loader *load)
{
    for (size_t index = 0; index < load->designs.count; index++) {
        const design_origin *origin = &load->designs.origins[index];
        const fray_design *design = &load->designs.designs[index];
        if ((origin->source == DESIGN_FROM_STOCK &&
             !check_design(origin->file, origin->at, design)) ||
            !warn_if_overfull(origin->file, origin->at, design) ||
            !warn_of_barred_parts(origin->file, origin->at, design, NULL))
            return false;
    }
    return true;
}

static bool add_design_file(loader *load, const reader *root)
{
    if (is_scenario(root->root))
        return reader_fail(root, root->root, "this is a scenario, not a design file");
    return check_keys(root, root->root, &design_file_schema) && prepare(load, root) &&
           note_designs(load, &load->shared.loaded->included_designs, 0) &&
           read_design_file(root, DESIGN_FROM_FILE);
}

static bool add_own_pack(loader *load)
{
    if (!start_record(load, false) || !apply_mods_to_file(load))
        return false;
    load->shared.loaded->header = load->packs[0].header;
    return read_pack_designs(&load->packs[0], DESIGN_FROM_OWN_PACK);
}

static bool add_designs_for_any_scenario(loader *load)
{
    if (!apply_mods(load) || !add_pack_designs(load) || !add_stock_designs(load))
        return false;
    drop_displaced_stock_designs(&load->designs, load->shared.catalogue);
    return true;
}

static bool add_designs(loader *load, const reader *root)
{
    if (load->own_pack)
        return add_own_pack(load);
    if (!root)
        return add_designs_for_any_scenario(load);
    if (add_design_file(load, root))
        return true;
    suggest_pack(load, find_pack_of_scenario(root->path).nearest.text,
                 "is not applied to a design file, unless it is given as a mod");
    return false;
}

/* Loads the designs of the loader's own pack, or else of `root`, or else the stock ones. */
static fray_design_file *load_designs(loader *load, const reader *root)
{
    fray_design_file *file = calloc(1, sizeof *file);
    if (!allocated(load, file != NULL))
        return NULL;
    load->shared.catalogue = file->catalogue = fray_catalogue_create();
    if (allocated(load, file->catalogue != NULL) && add_designs(load, root) &&
        check_loaded_designs(load)) {
        file->designs = load->designs.designs;
        file->design_count = load->designs.count;
        load->designs.designs = NULL;
        return file;
    }
    fray_design_file_destroy(file);
    return NULL;
}

static const reader *open_source(loader *load, const char *source)
{
    return open_path_or_stock(load, source, fray_stock_scenario_text, suggest_stock_scenario);
}

fray_scenario *fray_scenario_load(const char *source, const fray_load_options *options,
                                  fray_error *error)
{
    loader load;
    loader_start(&load, options);
    if (fray_is_pack(source) && !fray_stock_scenario_text(source)) {
        error_set(&load.shared.error, FRAY_INVALID, "",
                  "this is a pack; name one of its scenarios, or give it as a mod");
        fray_text_copy(load.shared.error.file, sizeof load.shared.error.file, source);
        return loader_finish(&load, NULL, error);
    }
    return loader_finish(&load, load_scenario(&load, open_source(&load, source)), error);
}

fray_scenario *load_pack_scenario(const char *pack_path, const char *path,
                                  const fray_load_options *options, fray_error *error)
{
    loader load;
    loader_start(&load, options);
    const reader *root = open_path_in_pack(&load.files, path, NULL);
    return loader_finish(&load, root ? read_scenario_of_pack(&load, root, pack_path) : NULL, error);
}

static bool read_record(loader *load, const record_file *file, const reader *root, void *record)
{
    const pack_search packs = find_pack_of_scenario(file->stands_alone ? "" : root->path);
    const file_path folder = pack_folder_of(packs.owner.text);
    reader in = *root;
    if (packs.owner.text[0]) {
        in.pack_folder = folder.text;
        load->own_pack = packs.owner.text;
    }
    const bool read = file->check(&in) && prepare(load, &in) && read_listed_designs(load, &in) &&
                      add_pack_designs(load) && (file->stands_alone || add_stock_designs(load)) &&
                      file->read(&in, record);
    load->own_pack = NULL;
    return read;
}

bool load_record(const record_file *file, const fray_load_options *options,
                 fray_catalogue *catalogue, void *record, fray_error *error)
{
    loader load;
    loader_start(&load, options);
    load.shared.catalogue = catalogue;
    const reader *root = file->text ? open_text(&load.files, file->text, file->size, file->path)
                                    : open_path(&load.files, file->path);
    const bool read = root && read_record(&load, file, root, record);
    /* Nothing saves such a file back, so its catalogue need not remember it. */
    catalogue_attach(catalogue, NULL);
    return loader_finish(&load, read ? record : NULL, error);
}

static fray_design_file *load_designs_of_pack(loader *load, const char *path)
{
    load->own_pack = path;
    load->files.replay = NULL;
    return load_designs(load, NULL);
}

bool load_pack_designs(const char *path, const fray_load_options *options, fray_pack *pack,
                       fray_error *error)
{
    loader load;
    loader_start(&load, options);
    pack->designs = load_designs_of_pack(&load, path);
    return loader_finish(&load, pack->designs && describe_pack(&load.packs[0], pack) ? pack : NULL,
                         error);
}

fray_scenario *fray_scenario_parse(const char *text, size_t size, const char *path,
                                   const fray_load_options *options, fray_error *error)
{
    loader load;
    loader_start(&load, options);
    const reader *root = open_text(&load.files, text, size, path ? path : "");
    return loader_finish(&load, load_scenario(&load, root), error);
}

fray_scenario *parse_stored_scenario(const char *text, stored_reading *reading, fray_error *error)
{
    loader load;
    loader_start(&load, NULL);
    load.shared.stored = reading;
    const reader *root = open_text(&load.files, text, strlen(text), "");
    return loader_finish(&load, load_scenario(&load, root), error);
}

fray_scenario *parse_changed_scenario(const char *text, bool names_designs, fray_warnings *warnings,
                                      fray_error *error)
{
    const fray_load_options options = {.warnings = warnings};
    loader load;
    loader_start(&load, &options);
    load.skips_stock_designs = !names_designs;
    const reader *root = open_text(&load.files, text, strlen(text), "");
    return loader_finish(&load, load_scenario(&load, root), error);
}

fray_design_file *fray_design_file_load(const char *source, const fray_load_options *options,
                                        fray_error *error)
{
    loader load;
    loader_start(&load, options);
    if (fray_is_pack(source))
        return loader_finish(&load, load_designs_of_pack(&load, source), error);
    const reader *root = open_path(&load.files, source);
    return loader_finish(&load, root ? load_designs(&load, root) : NULL, error);
}

fray_design_file *fray_design_file_parse(const char *text, size_t size, const char *path,
                                         const fray_load_options *options, fray_error *error)
{
    loader load;
    loader_start(&load, options);
    const reader *root = open_text(&load.files, text, size, path ? path : "");
    return loader_finish(&load, root ? load_designs(&load, root) : NULL, error);
}

fray_design_file *fray_stock_designs(const fray_load_options *options, fray_error *error)
{
    loader load;
    loader_start(&load, options);
    return loader_finish(&load, load_designs(&load, NULL), error);
}

const char *fray_design_file_name(const fray_design_file *file)
{
    const loaded_file *loaded = loaded_file_of(file->catalogue);
    return loaded ? loaded->header.name : "";
}

const char *fray_design_file_description(const fray_design_file *file)
{
    const loaded_file *loaded = loaded_file_of(file->catalogue);
    return loaded ? loaded->header.description : "";
}

void fray_design_file_destroy(fray_design_file *file)
{
    if (!file)
        return;
    fray_catalogue_destroy(file->catalogue);
    free(file->designs);
    free(file);
}

fray_catalogue *fray_catalogue_load(const fray_load_options *options, fray_error *error)
{
    loader load;
    loader_start(&load, options);
    fray_catalogue *catalogue = load.shared.catalogue = fray_catalogue_create();
    if (allocated(&load, catalogue != NULL) && apply_mods(&load))
        return loader_finish(&load, catalogue, error);
    fray_catalogue_destroy(catalogue);
    return loader_finish(&load, NULL, error);
}

static bool is_named_as_replay(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && strcasecmp(extension, ".fray") == 0;
}

static bool warn_of_unused_mods(loader *load, const char *path)
{
    const node start = {.line = 1, .column = 1, .text = ""};
    const reader in = {&load->shared, path, &start, NULL};
    return load->options->mod_count == 0 ||
           reader_warn(&in, &start, "a replay holds its own parts, so mods change nothing");
}

fray_status fray_file_load(const char *source, const fray_load_options *options, fray_file *file,
                           fray_error *error)
{
    loader load;
    loader_start(&load, options);
    *file = (fray_file){.scenario = NULL};
    load.files.replay = &file->replay;
    const reader *root = NULL;
    if (fray_is_pack(source))
        file->designs = load_designs_of_pack(&load, source);
    else if (is_named_as_replay(source))
        file->replay = fray_replay_load(source, &load.shared.error);
    else
        root = open_source(&load, source);
    if (root && is_scenario(root->root))
        file->scenario = load_scenario(&load, root);
    else if (root)
        file->designs = load_designs(&load, root);
    if (file->replay && !warn_of_unused_mods(&load, source))
        fray_file_release(file);
    const bool loaded =
        loader_finish(&load, file->scenario || file->designs || file->replay ? file : NULL, error);
    return loaded ? FRAY_OK : load.shared.error.status;
}

void fray_file_release(fray_file *file)
{
    fray_scenario_destroy(file->scenario);
    fray_design_file_destroy(file->designs);
    fray_replay_destroy(file->replay);
    *file = (fray_file){.scenario = NULL};
}
