#include "kit/os/folder_listing.h"

#include <SDL_stdinc.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool has_text_extension(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && (SDL_strcasecmp(dot, ".yaml") == 0 || SDL_strcasecmp(dot, ".yml") == 0 ||
                   SDL_strcasecmp(dot, ".json") == 0);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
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
    struct stat status;
    if (stat(path_join(folder, name).text, &status) != 0)
        return false;
    entry->is_folder = S_ISDIR(status.st_mode);
    entry->written = status.st_mtime;
    return (entry->is_folder || (S_ISREG(status.st_mode) && has_text_extension(name))) &&
           fray_text_copy(entry->name, sizeof entry->name, name);
}

bool folder_list(const char *folder, ui_folder_listing *listing, fray_error *error)
{
    struct dirent **found = NULL;
    const int count = scandir(folder, &found, is_visible, NULL);
    if (count < 0)
        return path_failed(folder, "read the folder", error);
    *listing = (ui_folder_listing){.items = calloc((size_t)count + 1, sizeof(ui_folder_entry))};
    for (int index = 0; index < count; index++) {
        if (listing->items)
            listing->count +=
                read_entry(folder, found[index]->d_name, &listing->items[listing->count]);
        free(found[index]);
    }
    free(found);
    if (!listing->items)
        return path_failed(folder, "read the folder", error);
    qsort(listing->items, (size_t)listing->count, sizeof(ui_folder_entry), folders_first);
    return true;
}

void folder_listing_release(ui_folder_listing *listing)
{
    free(listing->items);
    *listing = (ui_folder_listing){0};
}
