#include "formats/pack_files.h"

#include "formats/pack_paths.h"

#include <starfray/pack.h>

static bool is_folder(const char *path)
{
    return fs_status(path).type == FILE_IS_FOLDER;
}

static bool has_pack_name(const char *path)
{
    return fs_names_equal(path_last_part(path), FRAY_PACK_FILE);
}

/* A pack has `rules` too, so that key does not tell. */
bool is_pack_file(const char *path, const node *root)
{
    return has_pack_name(path) && !node_get(root, "attacker") && !node_get(root, "defender") &&
           !node_get(root, "model");
}

file_path pack_folder_of(const char *path)
{
    return is_folder(path) ? path_resolved(path) : path_folder_of(path);
}

const reader *open_pack(input_files *files, const char *path)
{
    const file_path in_folder = path_in(path, FRAY_PACK_FILE);
    const char *file = is_folder(path) ? in_folder.text : path;
    const file_path folder = pack_folder_of(path);
    const node whole_file = {.text = ""};
    const reader unopened = {files->shared, file, &whole_file, folder.text};
    if (fs_name_exists(file) && !check_pack_input(&unopened, &whole_file, path_last_part(file)))
        return NULL;
    return open_path_in_pack(files, file, folder.text);
}

typedef bool pack_test(const reader *pack, const char *path);

/* Opens a pack apart from any load, and tests it. `pack` is NULL for the test if that fails. */
static bool look_into_pack(const char *pack_path, pack_test *test, const char *path)
{
    load_context shared = {.warnings = NULL};
    input_files files = input_files_for(&shared);
    const bool passes = test(open_pack(&files, pack_path), path);
    input_files_release(&files);
    return passes;
}

static bool is_no_scenario(const reader *pack, const char *path)
{
    return !pack || is_pack_file(path, pack->root);
}

bool fray_is_pack(const char *path)
{
    if (is_folder(path))
        return fs_name_exists(path_in(path, FRAY_PACK_FILE).text);
    return has_pack_name(path) && fs_name_exists(path) &&
           look_into_pack(path, is_no_scenario, path);
}

static bool lists_under(const reader *pack, const char *name, const char *path)
{
    const file_status wanted = fs_status(path);
    const node *list = node_get(pack->root, name);
    int32_t left = FRAY_MAX_PACK_SCENARIOS + 1;
    for (const node *item = first_item(list); item && left-- > 0; item = next_item(list, item))
        if (fs_root_length(item->text) == 0 &&
            is_same_file(wanted, fs_status(include_path(pack->path, item->text).text)))
            return true;
    return false;
}

static bool lists_scenario(const reader *pack, const char *path)
{
    return pack && (lists_under(pack, "scenarios", path) || lists_under(pack, "campaigns", path));
}

pack_search find_pack_of_scenario(const char *path)
{
    pack_search found = {{""}, {""}};
    file_path folder = fs_name_exists(path) ? path_folder_of(path) : found.owner;
    for (bool more = folder.text[0]; more; more = path_go_up(&folder)) {
        const file_path pack = path_in(folder.text, FRAY_PACK_FILE);
        if (!fs_name_exists(pack.text))
            continue;
        if (!found.nearest.text[0])
            found.nearest = pack;
        if (look_into_pack(pack.text, lists_scenario, path)) {
            found.owner = pack;
            break;
        }
    }
    return found;
}
