/* Keeping the paths in a pack's files within its folder. Functions fail as those of reader.h do. */
#ifndef FORMATS_PACK_PATHS_H
#define FORMATS_PACK_PATHS_H

#include "formats/reader.h"

/* Refuses `name`, which stands at `at`, if the file belongs to a pack and the path is absolute or
 * leaves the pack's folder. Any other file is refused only a path on another network share. */
bool check_within_pack(const reader *in, const node *at, const char *name);

/* The same for a file that is to be parsed. In a pack that must not be a pipe or a device, which
 * could keep a reader waiting. It may be missing. */
bool check_pack_input(const reader *in, const node *at, const char *name);

#endif
