/* The files of one load, opened and parsed. Functions fail as those of reader.h do. */
#ifndef FORMATS_INPUT_FILES_H
#define FORMATS_INPUT_FILES_H

#include "formats/reader.h"

typedef struct input_files {
    load_context *shared;
    struct input *newest;
    int32_t values_left;
    int32_t files_left;
    const reader *included[FRAY_MAX_FILES]; /* each after those that it includes itself */
    size_t included_count;
    fray_replay **replay; /* receives a replay in place of the next file; NULL to refuse one */
} input_files;

input_files input_files_for(load_context *shared);
void input_files_release(input_files *files);

/* Each opens a file whose root is a mapping in a format that this release reads, or returns NULL.
 * "-" is standard input. */
const reader *open_path(input_files *files, const char *path);
const reader *open_text(input_files *files, const void *text, size_t size, const char *path);

/* As open_path, for a file whose own paths must stay within a pack's folder. */
const reader *open_path_in_pack(input_files *files, const char *path, const char *pack_folder);

typedef struct joined_path {
    char text[FRAY_PATH_SIZE + 1]; /* one byte more, so that a path that is too long shows it */
} joined_path;

/* A path as the file at `from` gives it, with slashes for backslashes, so that a file from Windows
 * opens anywhere. Outside Windows they are kept if a file has that very name. */
joined_path name_to_follow(const char *from, const char *name);

/* The path that `name` stands for under the `designs` of the file at `from`. */
joined_path include_path(const char *from, const char *name);

/* A stretch of `included`. */
typedef struct included_files {
    const reader *const *items;
    size_t count;
} included_files;

/* Opens the design files under `designs`, and theirs, but none that the load has open already. */
bool open_included(input_files *files, const reader *from, included_files *opened);

/* Sets FRAY_INVALID for a file from a later release. */
fray_status error_newer_format(fray_error *error, int32_t format);

#endif
