#include "os/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const file_path no_path;

bool is_same_file(file_status one, file_status other)
{
    return one.type != FILE_IS_MISSING && one.type == other.type && one.device == other.device &&
           one.number == other.number;
}

const char *path_last_part(const char *path)
{
    const char *after_root = path + fs_root_length(path);
    const char *part = path + strlen(path);
    while (part > after_root && !fs_is_separator(part[-1]))
        part--;
    return part;
}

int path_folder_length(const char *path)
{
    return (int)(path_last_part(path) - path);
}

static bool is_root(const char *path)
{
    return !path[fs_root_length(path)];
}

bool path_go_up(file_path *path)
{
    if (is_root(path->text))
        return false;
    const int length = path_folder_length(path->text);
    path->text[length] = '\0';
    if (!is_root(path->text))
        path->text[length - 1] = '\0';
    return true;
}

file_path path_in(const char *folder, const char *name)
{
    file_path joined;
    const char *slash = folder[0] && !fs_is_separator(folder[strlen(folder) - 1]) ? "/" : "";
    const int length = snprintf(joined.text, sizeof joined.text, "%s%s%s", folder, slash, name);
    return folder[0] && (size_t)length < sizeof joined.text ? joined : no_path;
}

file_path path_resolved(const char *path)
{
    file_path resolved;
    char *text = fs_resolve(path);
    const bool fits = text && fray_text_copy(resolved.text, sizeof resolved.text, text);
    free(text);
    return fits ? resolved : no_path;
}

file_path path_folder_of(const char *file)
{
    file_path folder;
    const int length =
        snprintf(folder.text, sizeof folder.text, "%.*s.", path_folder_length(file), file);
    return (size_t)length < sizeof folder.text ? path_resolved(folder.text) : no_path;
}

static size_t part_length(const char *path)
{
    return strcspn(path, "/");
}

static const char *next_part(const char *path)
{
    path += part_length(path);
    return path + strspn(path, "/");
}

static bool starts_with_part(const char *path, const char *part)
{
    return part_length(path) == strlen(part) && strncmp(path, part, strlen(part)) == 0;
}

file_path path_from(const char *folder, const char *name)
{
    file_path start = no_path;
    if (fs_root_length(name) > 0)
        return fray_text_copy(start.text, sizeof start.text, name) ? start : no_path;
    fray_text_copy(start.text, sizeof start.text, folder);
    /* Only a leading ".." can be taken off, as the part before a later one may be a link. */
    for (; starts_with_part(name, ".") || starts_with_part(name, ".."); name = next_part(name))
        if (starts_with_part(name, ".."))
            path_go_up(&start);
    return path_in(start.text, name);
}

bool path_is_within(const char *path, const char *folder)
{
    const size_t length = strlen(folder);
    return length > 0 && strncmp(path, folder, length) == 0 &&
           (folder[length - 1] == '/' || path[length] == '/' || !path[length]);
}

file_path path_relative_to(const char *folder, const char *absolute)
{
    file_path common = no_path;
    file_path way_up = no_path;
    fray_text_copy(common.text, sizeof common.text, folder);
    for (; !is_root(common.text); path_go_up(&common)) {
        if (path_is_within(absolute, common.text)) {
            const char *rest = absolute + strlen(common.text);
            rest += strspn(rest, "/");
            if (way_up.text[0])
                return path_in(way_up.text, rest);
            return fray_text_copy(common.text, sizeof common.text, rest) ? common : no_path;
        }
        way_up = way_up.text[0] ? path_in(way_up.text, "..") : (file_path){".."};
        if (!way_up.text[0])
            break;
    }
    return no_path;
}

/* The depth below a folder after following `path` from `depth`; negative if it ever goes above. */
static int32_t depth_after(int32_t depth, const char *path)
{
    for (path += strspn(path, "/"); *path && depth >= 0; path = next_part(path))
        if (!starts_with_part(path, "."))
            depth += starts_with_part(path, "..") ? -1 : 1;
    return depth;
}

bool path_climbs_out(const char *folder, const char *start, const char *name)
{
    return !path_is_within(start, folder) ||
           depth_after(depth_after(0, start + strlen(folder)), name) < 0;
}
