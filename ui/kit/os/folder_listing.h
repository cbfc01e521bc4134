/* What a folder holds, as a player browsing for a file would want it listed. */
#ifndef UI_KIT_OS_FOLDER_LISTING_H
#define UI_KIT_OS_FOLDER_LISTING_H

#include "kit/os/paths.h"

#include <time.h>

enum { ENTRY_NAME_SIZE = 256 };

typedef struct ui_entry {
    char name[ENTRY_NAME_SIZE];
    bool is_folder;
    time_t written;
} ui_entry;

typedef struct ui_entries {
    ui_entry *items; /* the caller's to free */
    int count;
} ui_entries;

/* Folders, then YAML and JSON files, each by name. Hidden ones are left out. */
bool entries_list(const char *folder, ui_entries *entries, fray_error *error);
void entries_release(ui_entries *entries);

/* Whether a name ends as those files' names do. */
bool has_text_extension(const char *name);

#endif
