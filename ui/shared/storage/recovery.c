#include "shared/storage/recovery.h"

#include "kit/os/dated_files.h"
#include "kit/os/key_values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COPY_NAME "unsaved.yaml"
#define DAMAGED_NAME "damaged.yaml"
#define NOTE_NAME "file.txt"

ui_recovery recovery_for(const char *data_folder, ui_editor_kind kind)
{
    static const char *const names[EDITOR_KIND_COUNT] = {"recovery/designs", "recovery/custom",
                                                         "recovery/armada", "recovery/attrition",
                                                         "recovery/ground"};
    return (ui_recovery){.kind_folder = path_join(data_folder ? data_folder : "", names[kind])};
}

static void read_note_entry(void *context, const char *key, const char *value)
{
    ui_path *path = context;
    if (strcmp(key, "path") == 0)
        fray_text_copy(path->text, sizeof path->text, value);
}

static ui_path read_note(const char *folder)
{
    ui_path path = {""};
    key_values_read(path_join(folder, NOTE_NAME).text, read_note_entry, &path);
    return path;
}

/* A path with a line break in it would be read back as another, so it is left out. */
static bool write_note(const char *folder, const char *path, fray_error *error)
{
    const ui_path absolute = path_absolute(path);
    char note[FRAY_PATH_SIZE + FRAY_NAME_SIZE];
    snprintf(note, sizeof note, "format: 1\npath: %s\n",
             strpbrk(absolute.text, "\r\n") ? "" : absolute.text);
    return key_values_save(note, path_join(folder, NOTE_NAME).text, error);
}

bool recovery_is_waiting(const ui_recovery *recovery)
{
    const ui_dated_files copies = files_in_unlocked_folders(recovery->kind_folder.text, COPY_NAME);
    free(copies.items);
    return copies.count > 0;
}

bool recovery_claim(ui_recovery *recovery, ui_path *copy, ui_path *original)
{
    const ui_dated_files copies = files_in_unlocked_folders(recovery->kind_folder.text, COPY_NAME);
    const bool claimed =
        copies.count > 0 && !recovery->copy_folder.path.text[0] &&
        locked_folder_open(&recovery->copy_folder, path_folder(copies.items[0].path.text).text);
    if (claimed) {
        *copy = copies.items[0].path;
        *original = read_note(recovery->copy_folder.path.text);
    }
    free(copies.items);
    return claimed;
}

ui_path recovery_set_aside(ui_recovery *recovery)
{
    const ui_path copy = path_join(recovery->copy_folder.path.text, COPY_NAME);
    const ui_path damaged = path_join(recovery->copy_folder.path.text, DAMAGED_NAME);
    const bool renamed = rename(copy.text, damaged.text) == 0;
    locked_folder_close(&recovery->copy_folder);
    return renamed ? damaged : copy;
}

bool recovery_prepare(ui_recovery *recovery, const char *original, ui_path *copy, fray_error *error)
{
    if (!locked_folder_ensure(&recovery->copy_folder, recovery->kind_folder.text, "", error))
        return false;
    *copy = path_join(recovery->copy_folder.path.text, COPY_NAME);
    return write_note(recovery->copy_folder.path.text, original, error);
}

bool recovery_delete_copy(ui_recovery *recovery, fray_error *error)
{
    return locked_folder_delete(&recovery->copy_folder, error);
}

ui_path recovery_last_file(const ui_recovery *recovery)
{
    return read_note(recovery->kind_folder.text);
}

bool recovery_set_last_file(const ui_recovery *recovery, const char *path, fray_error *error)
{
    if (!path[0] && !recovery_last_file(recovery).text[0])
        return true;
    return folder_make(recovery->kind_folder.text, error) &&
           write_note(recovery->kind_folder.text, path, error);
}
