/* Finding and opening a pack.yaml. Functions fail as those of reader.h do. */
#ifndef FORMATS_PACK_FILES_H
#define FORMATS_PACK_FILES_H

#include "formats/input_files.h"
#include "os/paths.h"

/* Whether the file at `path`, which holds `root`, is a pack's. */
bool is_pack_file(const char *path, const node *root);

/* The resolved folder of the pack that `path`, a folder or a pack.yaml, stands for. */
file_path pack_folder_of(const char *path);

/* `path` is a folder or a pack.yaml. NULL on failure. */
const reader *open_pack(input_files *files, const char *path);

typedef struct pack_search {
    file_path owner; /* the nearest pack.yaml above the scenario or campaign that lists it; empty if
                        none does */
    file_path nearest; /* the nearest of all, which may be broken; empty if there is none */
} pack_search;

pack_search find_pack_of_scenario(const char *path);

#endif
