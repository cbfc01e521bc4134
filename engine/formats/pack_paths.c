#include "formats/pack_paths.h"

#include "formats/input_files.h"
#include "os/paths.h"

#include <string.h>

/* A file that exists but has no resolved path within the limit cannot be shown to be inside. */
static bool lies_outside(const char *path, const char *folder)
{
    return fs_status(path).type != FILE_IS_MISSING &&
           !path_is_within(path_resolved(path).text, folder);
}

static const char *way_out(const reader *in, const char *written)
{
    const joined_path name = name_to_follow(in->path, written);
    if (fs_root_length(name.text) > 0)
        return "is an absolute path";
    const file_path start = path_folder_of(in->path);
    if (path_climbs_out(in->pack_folder, start.text, name.text))
        return "leaves the pack's folder by \"..\"";
    const file_path absolute = path_from(start.text, name.text);
    if (!absolute.text[0] || strlen(written) >= FRAY_PATH_SIZE)
        return "is too long a path to be checked";
    /* Windows takes off a ".." before it follows links, so there the two paths can lead apart. */
    if (lies_outside(absolute.text, in->pack_folder) ||
        lies_outside(include_path(in->path, written).text, in->pack_folder))
        return fs_status(absolute.text).type == FILE_IS_SPECIAL &&
                       !path_resolved(absolute.text).text[0]
                   ? "is a device"
                   : "leaves the pack's folder by a symbolic link";
    return NULL;
}

/* Windows signs in to a server as soon as a path on it is looked at, so a stranger's file may name
 * only the share that it is on itself. No root of a drive or of another system is this long. */
static bool is_on_another_share(const reader *in, const char *written)
{
    const joined_path name = name_to_follow(in->path, written);
    const size_t root = fs_root_length(name.text);
    if (root <= strlen("C:/"))
        return false;
    const file_path own = path_in(path_folder_of(in->path).text, ".");
    return fs_root_length(own.text) != root || strncmp(name.text, own.text, root) != 0;
}

bool check_within_pack(const reader *in, const node *at, const char *name)
{
    if (!in->pack_folder && is_on_another_share(in, name))
        return reader_fail(
            in, at, "%.200s is a network or device path; copy the file here, or map a drive to it",
            name);
    const char *cause = in->pack_folder ? way_out(in, name) : NULL;
    return !cause ||
           reader_fail(in, at, "%.200s %s, and a pack reads only its own files", name, cause);
}

bool check_pack_input(const reader *in, const node *at, const char *name)
{
    if (!check_within_pack(in, at, name))
        return false;
    if (!in->pack_folder)
        return true;
    const file_type type = fs_status(include_path(in->path, name).text).type;
    return type == FILE_IS_MISSING || type == FILE_IS_REGULAR ||
           reader_fail(in, at, "%s is not a regular file", name);
}
