/* A folder that one window has to itself. The system unlocks it when the program ends, however that
 * happens. */
#ifndef UI_KIT_OS_LOCKED_FOLDER_H
#define UI_KIT_OS_LOCKED_FOLDER_H

#include "kit/os/paths.h"
#include "platform/folder_locks.h"

/* Zeroed, it holds no folder. */
typedef struct ui_locked_folder {
    ui_path path; /* empty while it holds none */
    ui_folder_lock lock;
} ui_locked_folder;

/* Unless it holds a folder that still exists, makes and locks one in `parent`, named for the
 * present time and a title. */
bool locked_folder_ensure(ui_locked_folder *folder, const char *parent, const char *title,
                          fray_error *error);

/* False if the folder is missing or locked, also by this program; errno is EWOULDBLOCK if locked.
 */
bool locked_folder_open(ui_locked_folder *folder, const char *path);
bool folder_is_unlocked(const char *path);

/* Both unlock the folder, and do nothing if there is none. The second deletes it with its files. */
void locked_folder_close(ui_locked_folder *folder);
bool locked_folder_delete(ui_locked_folder *folder, fray_error *error);

#endif
