#include "kit/os/dated_files.h"

#include "kit/os/growing_list.h"
#include "kit/os/locked_folder.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

static int newest_first(const void *one, const void *other)
{
    const ui_dated_file *first = one;
    const ui_dated_file *second = other;
    if (first->written.tv_sec != second->written.tv_sec)
        return first->written.tv_sec > second->written.tv_sec ? -1 : 1;
    if (first->written.tv_nsec != second->written.tv_nsec)
        return first->written.tv_nsec > second->written.tv_nsec ? -1 : 1;
    return strcmp(second->path.text, first->path.text);
}

/* The file that an entry of the folder stands for, or an empty path. */
typedef ui_path file_finder(const char *entry, const char *wanted);

typedef struct search {
    const char *folder;
    file_finder *find;
    const char *wanted;
    ui_dated_files found;
} search;

static void consider(void *context, const char *name)
{
    search *under_way = context;
    ui_dated_files *files = &under_way->found;
    const ui_path path =
        under_way->find(path_join(under_way->folder, name).text, under_way->wanted);
    const ui_file_status status = file_status_of(path.text);
    ui_dated_file *items = status.type == TYPE_FILE
                               ? with_room_for_one_more(files->items, files->count, sizeof *items)
                               : NULL;
    if (!items)
        return;
    files->items = items;
    items[files->count++] = (ui_dated_file){path, status.written};
}

static ui_dated_files list_files(const char *folder, file_finder *find, const char *wanted)
{
    search whole = {folder, find, wanted, {0}};
    folder_visit(folder, consider, &whole);
    const ui_dated_files files = whole.found;
    if (files.count > 0)
        qsort(files.items, files.count, sizeof *files.items, newest_first);
    return files;
}

static ui_path find_by_extension(const char *entry, const char *extension)
{
    ui_path path = {""};
    const char *dot = strrchr(entry, '.');
    if (dot && strcmp(dot, extension) == 0)
        fray_text_copy(path.text, sizeof path.text, entry);
    return path;
}

static ui_path find_in_unlocked_folder(const char *entry, const char *name)
{
    return path_name(entry)[0] != '.' && folder_is_unlocked(entry) ? path_join(entry, name)
                                                                   : (ui_path){""};
}

ui_dated_files files_with_extension(const char *folder, const char *extension)
{
    return list_files(folder, find_by_extension, extension);
}

ui_dated_files files_in_unlocked_folders(const char *folder, const char *name)
{
    return list_files(folder, find_in_unlocked_folder, name);
}
