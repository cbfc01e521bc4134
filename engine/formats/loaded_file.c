#include "formats/loaded_file.h"

#include "platform/file_system.h"

#include <stdlib.h>
#include <string.h>

static void release_original(loaded_file *file)
{
    fray_catalogue_destroy(file->after_includes);
    for (size_t index = 0; index < file->include_count; index++) {
        free(file->includes[index].resolved);
        free(file->includes[index].written);
    }
    free(file->pack_scenario);
    free(file->included_designs.items);
    free(file->listed_designs.items);
    free(file->nameable_designs.items);
}

static void destroy(catalogue_attachment *attachment)
{
    loaded_file *file = (loaded_file *)attachment;
    fray_catalogue_destroy(file->before_mods);
    fray_catalogue_destroy(file->after_mods);
    if (file->original)
        attachment_release(file->original);
    else
        release_original(file);
    free(file);
}

loaded_file *loaded_file_attach(fray_catalogue *catalogue, bool is_scenario)
{
    loaded_file *file = calloc(1, sizeof *file);
    if (!file)
        return NULL;
    file->attachment.destroy = destroy;
    file->is_scenario = is_scenario;
    catalogue_attach(catalogue, &file->attachment);
    return file;
}

const loaded_file *loaded_file_of(const fray_catalogue *catalogue)
{
    return (const loaded_file *)catalogue_attachment_of(catalogue);
}

loaded_file *loaded_file_to_change(fray_catalogue *catalogue)
{
    loaded_file *shared = (loaded_file *)catalogue_attachment_of(catalogue);
    if (atomic_load(&shared->attachment.references) == 1)
        return shared;
    loaded_file *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    /* The count of references is left out, as another thread may be changing it. */
    const size_t start = offsetof(loaded_file, original);
    memcpy((char *)copy + start, (const char *)shared + start, sizeof *copy - start);
    atomic_init(&copy->attachment.references, 0);
    copy->attachment.destroy = destroy;
    copy->original = attachment_retain(shared->original ? shared->original : &shared->attachment);
    copy->before_mods = fray_catalogue_clone(shared->before_mods);
    copy->after_mods = fray_catalogue_clone(shared->after_mods);
    if (!copy->before_mods || !copy->after_mods) {
        destroy(&copy->attachment);
        return NULL;
    }
    catalogue_attach(catalogue, &copy->attachment);
    return copy;
}

/* Whether `path` leads to the include. */
static bool leads_to(const char *path, const included_file *include)
{
    char *resolved = fs_resolve(path);
    const bool same = resolved && include->resolved && strcmp(resolved, include->resolved) == 0;
    free(resolved);
    return same;
}

/* Adds the file at `path` unless it is there. NULL if the list is full. */
static included_file *include_at(loaded_file *file, const char *path)
{
    for (size_t index = 0; index < file->include_count; index++)
        if (leads_to(path, &file->includes[index]))
            return &file->includes[index];
    if (file->include_count == FRAY_MAX_FILES)
        return NULL;
    included_file *added = &file->includes[file->include_count++];
    added->resolved = fs_resolve(path);
    return added;
}

bool loaded_file_note_includes(loaded_file *file, const input_files *files, const reader *root)
{
    const node *list = node_get(root->root, "designs");
    for (const node *item = first_item(list); item; item = next_item(list, item)) {
        if (item->kind != NODE_TEXT)
            continue;
        included_file *include = include_at(file, include_path(root->path, item->text).text);
        if (!include || include->written)
            continue;
        include->written = strdup(name_to_follow(root->path, item->text).text);
        if (!include->written)
            return false;
    }
    for (size_t index = 0; index < files->included_count; index++)
        include_at(file, files->included[index]->path);
    return true;
}

bool design_array_copy(design_array *array, const fray_design *designs, size_t count)
{
    if (count == 0)
        return true;
    array->items = malloc(count * sizeof *designs);
    if (!array->items)
        return false;
    memcpy(array->items, designs, count * sizeof *designs);
    array->count = count;
    return true;
}

bool includes_are_reachable(const loaded_file *file, const char *path)
{
    if (file->pack_scenario && !leads_to(path, &(included_file){.resolved = file->pack_scenario}))
        return false;
    for (size_t index = 0; index < file->include_count; index++) {
        const included_file *include = &file->includes[index];
        /* A file that replaces one of its includes would include itself. */
        if (leads_to(path, include) ||
            (include->written && !leads_to(include_path(path, include->written).text, include)))
            return false;
    }
    return file->include_count > 0 || file->pack_scenario;
}
