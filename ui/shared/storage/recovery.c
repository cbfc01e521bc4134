#include "shared/storage/recovery.h"

#include "kit/os/dated_files.h"
#include "kit/os/key_values.h"
#include "platform/files.h"

#include <inttypes.h>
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
    ui_original_file *file = context;
    if (strcmp(key, "path") == 0)
        fray_text_copy(file->path.text, sizeof file->path.text, value);
    if (strcmp(key, "stamp") != 0)
        return;
    for (size_t index = 0; index < sizeof file->stamp.values / sizeof *file->stamp.values;
         index++) {
        char *rest = NULL;
        file->stamp.values[index] = strtoll(value, &rest, 10);
        value = rest;
    }
}

static ui_original_file read_note(const char *folder)
{
    ui_original_file file = {0};
    key_values_read(path_join(folder, NOTE_NAME).text, read_note_entry, &file);
    return file;
}

/* A path with a line break in it would be read back as another, so it is left out. */
static bool write_note(const char *folder, const char *path, ui_file_stamp stamp, fray_error *error)
{
    const ui_path absolute = path_absolute(path);
    char note[FRAY_PATH_SIZE + FRAY_MESSAGE_SIZE];
    snprintf(note, sizeof note,
             "format: 1\npath: %s\nstamp: %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n",
             strpbrk(absolute.text, "\r\n") ? "" : absolute.text, stamp.values[0], stamp.values[1],
             stamp.values[2], stamp.values[3]);
    return key_values_save(note, path_join(folder, NOTE_NAME).text, error);
}

bool recovery_is_waiting(const ui_recovery *recovery)
{
    const ui_dated_files copies = files_in_unlocked_folders(recovery->kind_folder.text, COPY_NAME);
    free(copies.items);
    return copies.count > 0;
}

bool recovery_claim(ui_recovery *recovery, const char *wanted, ui_path *copy,
                    ui_original_file *original)
{
    if (recovery->copy_folder.path.text[0])
        return false;
    const ui_dated_files copies = files_in_unlocked_folders(recovery->kind_folder.text, COPY_NAME);
    bool claimed = false;
    for (size_t index = 0; !claimed && index < copies.count; index++) {
        *copy = copies.items[index].path;
        const ui_path folder = path_folder(copy->text);
        *original = read_note(folder.text);
        claimed = (!wanted || strcmp(original->path.text, path_absolute(wanted).text) == 0) &&
                  locked_folder_open(&recovery->copy_folder, folder.text);
    }
    free(copies.items);
    return claimed;
}

ui_path recovery_set_aside(ui_recovery *recovery)
{
    const ui_path copy = path_join(recovery->copy_folder.path.text, COPY_NAME);
    const ui_path damaged = path_join(recovery->copy_folder.path.text, DAMAGED_NAME);
    const bool renamed = file_move(copy.text, damaged.text);
    locked_folder_close(&recovery->copy_folder);
    return renamed ? damaged : copy;
}

bool recovery_prepare(ui_recovery *recovery, const ui_original_file *original, ui_path *copy,
                      fray_error *error)
{
    if (!locked_folder_ensure(&recovery->copy_folder, recovery->kind_folder.text, "", error))
        return false;
    *copy = path_join(recovery->copy_folder.path.text, COPY_NAME);
    return write_note(recovery->copy_folder.path.text, original->path.text, original->stamp, error);
}

bool recovery_delete_copy(ui_recovery *recovery, fray_error *error)
{
    return locked_folder_delete(&recovery->copy_folder, error);
}

ui_path recovery_last_file(const ui_recovery *recovery)
{
    return read_note(recovery->kind_folder.text).path;
}

bool recovery_set_last_file(const ui_recovery *recovery, const char *path, fray_error *error)
{
    if (!path[0] && !recovery_last_file(recovery).text[0])
        return true;
    return folder_make(recovery->kind_folder.text, error) &&
           write_note(recovery->kind_folder.text, path, (ui_file_stamp){{0}}, error);
}
