/* Lists a folder for the file browser. */
#ifndef UI_KIT_OS_FOLDER_LISTING_H
#define UI_KIT_OS_FOLDER_LISTING_H

#include "kit/os/paths.h"

#include <time.h>

enum { ENTRY_NAME_SIZE = 768 }; /* Windows allows 255 characters of three bytes each */

typedef struct ui_folder_entry {
    char name[ENTRY_NAME_SIZE];
    bool is_folder;
    time_t written;
} ui_folder_entry;

typedef struct ui_folder_listing {
    ui_folder_entry *items; /* the caller's to free */
    int count;
} ui_folder_listing;

/* Lists folders, then YAML and JSON files, each sorted by name. Hidden ones are left out. */
bool folder_list(const char *folder, ui_folder_listing *listing, fray_error *error);

/* The drives, as folders called "C:" and so on. */
ui_folder_listing drive_list(void);

void folder_listing_release(ui_folder_listing *listing);

/* Whether a name ends in .yaml, .yml or .json. */
bool has_text_extension(const char *name);

#endif
