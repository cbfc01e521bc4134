#include "formats/pack_paths.h"

#include "os/paths.h"

#include <sys/stat.h>
#include <unistd.h>

static const char *way_out(const reader *in, const char *name)
{
    if (name[0] == '/')
        return "is an absolute path";
    const file_path start = path_folder_of(in->path);
    if (path_climbs_out(in->pack_folder, start.text, name))
        return "leaves the pack's folder by \"..\"";
    const file_path absolute = path_from(start.text, name);
    if (!absolute.text[0])
        return "is too long a path to be checked";
    /* A file that exists but has no resolved path within the limit cannot be shown to be inside. */
    if (access(absolute.text, F_OK) == 0 &&
        !path_is_within(path_resolved(absolute.text).text, in->pack_folder))
        return "leaves the pack's folder by a symbolic link";
    return NULL;
}

bool check_within_pack(const reader *in, const node *at, const char *name)
{
    const char *cause = in->pack_folder ? way_out(in, name) : NULL;
    return !cause ||
           reader_fail(in, at, "%.200s %s, and a pack reads only its own files", name, cause);
}

bool check_pack_input(const reader *in, const node *at, const char *name)
{
    struct stat found;
    return check_within_pack(in, at, name) &&
           (!in->pack_folder ||
            stat(path_from(path_folder_of(in->path).text, name).text, &found) != 0 ||
            S_ISREG(found.st_mode) || reader_fail(in, at, "%s is not a regular file", name));
}
