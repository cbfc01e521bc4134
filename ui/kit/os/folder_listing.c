#include "kit/os/folder_listing.h"

#include "kit/os/growing_list.h"
#include "platform/files.h"
#include "platform/user_folders.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool has_text_extension(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && (SDL_strcasecmp(dot, ".yaml") == 0 || SDL_strcasecmp(dot, ".yml") == 0 ||
                   SDL_strcasecmp(dot, ".json") == 0);
}

static int folders_first(const void *one, const void *other)
{
    const ui_folder_entry *first = one;
    const ui_folder_entry *second = other;
    if (first->is_folder != second->is_folder)
        return first->is_folder ? -1 : 1;
    const int order = SDL_strcasecmp(first->name, second->name);
    return order != 0 ? order : strcmp(first->name, second->name);
}

static bool read_entry(const char *folder, const char *name, ui_folder_entry *entry)
{
    const ui_file_status status = file_status_of(path_join(folder, name).text);
    entry->is_folder = status.type == TYPE_FOLDER;
    entry->written = status.written.tv_sec;
    return name[0] != '.' && !status.hidden &&
           (entry->is_folder || (status.type == TYPE_FILE && has_text_extension(name))) &&
           fray_text_copy(entry->name, sizeof entry->name, name);
}

static bool add_entry(ui_folder_listing *listing, const ui_folder_entry *entry)
{
    ui_folder_entry *items =
        with_room_for_one_more(listing->items, (size_t)listing->count, sizeof *items);
    if (!items)
        return false;
    listing->items = items;
    items[listing->count++] = *entry;
    return true;
}

typedef struct reading {
    const char *folder;
    ui_folder_listing *listing;
    bool out_of_memory;
} reading;

static void consider(void *context, const char *name)
{
    reading *under_way = context;
    ui_folder_entry entry;
    if (read_entry(under_way->folder, name, &entry) && !add_entry(under_way->listing, &entry))
        under_way->out_of_memory = true;
}

bool folder_list(const char *folder, ui_folder_listing *listing, fray_error *error)
{
    *listing = (ui_folder_listing){0};
    reading whole = {folder, listing, false};
    if (!folder_visit(folder, consider, &whole))
        return path_failed(folder, "read the folder", error);
    if (whole.out_of_memory) {
        folder_listing_release(listing);
        errno = ENOMEM;
        return path_failed(folder, "read the folder", error);
    }
    if (listing->count > 0)
        qsort(listing->items, (size_t)listing->count, sizeof(ui_folder_entry), folders_first);
    return true;
}

ui_folder_listing drive_list(void)
{
    ui_folder_listing listing = {0};
    ui_folder_entry entry = {.name = "A:", .is_folder = true};
    for (uint32_t letters = drive_letters(); letters; letters >>= 1, entry.name[0]++)
        if (letters & 1)
            add_entry(&listing, &entry);
    return listing;
}

void folder_listing_release(ui_folder_listing *listing)
{
    free(listing->items);
    *listing = (ui_folder_listing){0};
}
