/* What lets an editor start where the player left it: the path of its last file, and a copy of any
 * unsaved work. Each window keeps its copy in a locked folder of its own, so a copy in an unlocked
 * folder is from a run that ended early. */
#ifndef UI_SHARED_STORAGE_RECOVERY_H
#define UI_SHARED_STORAGE_RECOVERY_H

#include "kit/os/file_stamp.h"
#include "kit/os/locked_folder.h"

typedef enum ui_editor_kind {
    EDITOR_DESIGNS,
    EDITOR_CUSTOM,
    EDITOR_ARMADA,
    EDITOR_ATTRITION,
    EDITOR_GROUND,
    EDITOR_KIND_COUNT
} ui_editor_kind;

/* The file that a copy is of, and how it stood when it was last read or written. */
typedef struct ui_original_file {
    ui_path path; /* empty if there is none */
    ui_file_stamp stamp;
} ui_original_file;

/* Zeroed, it keeps nothing. */
typedef struct ui_recovery {
    ui_path kind_folder;
    ui_locked_folder copy_folder;
} ui_recovery;

/* `data_folder` may be NULL. */
ui_recovery recovery_for(const char *data_folder, ui_editor_kind kind);

/* Whether recovery_claim would find a copy. */
bool recovery_is_waiting(const ui_recovery *recovery);

/* Takes the newest copy that an earlier run left: of the file `wanted`, or of any if that is NULL.
 */
bool recovery_claim(ui_recovery *recovery, const char *wanted, ui_path *copy,
                    ui_original_file *original);

/* Gives up a claimed copy that cannot be read, and renames it so that it is not offered again.
 * Returns where it is now. */
ui_path recovery_set_aside(ui_recovery *recovery);

/* Makes ready for a copy of work on the file `original`, and gives the path to write it to. */
bool recovery_prepare(ui_recovery *recovery, const ui_original_file *original, ui_path *copy,
                      fray_error *error);
bool recovery_delete_copy(ui_recovery *recovery, fray_error *error);

/* The file that the editor last had open, or an empty path. */
ui_path recovery_last_file(const ui_recovery *recovery);
bool recovery_set_last_file(const ui_recovery *recovery, const char *path, fray_error *error);

#endif
