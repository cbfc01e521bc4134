#include "linux_memory.h"

#include "core/numbers.h"

#include <starfray/base.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NOT_GIVEN = -1 };

/* Where one version of control groups keeps its figures. */
typedef struct cgroup_version {
    const char *controller; /* as /proc/self/cgroup lists it before the group's path */
    const char *mount;
    const char *limit_file;
    const char *usage_file;
    const char *cache_keys[2]; /* in memory.stat */
} cgroup_version;

static const cgroup_version versions[] = {
    {"::", "/sys/fs/cgroup", "memory.max", "memory.current", {"active_file ", "inactive_file "}},
    {":memory:",
     "/sys/fs/cgroup/memory",
     "memory.limit_in_bytes",
     "memory.usage_in_bytes",
     {"total_active_file ", "total_inactive_file "}},
};

static FILE *open_in(const char *folder, const char *name)
{
    char path[3 * FRAY_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return fopen(path, "re");
}

/* The number after `key` on the first line that starts with it, or NOT_GIVEN. */
static int64_t read_figure(const char *folder, const char *name, const char *key)
{
    FILE *file = open_in(folder, name);
    if (!file)
        return NOT_GIVEN;
    int64_t figure = NOT_GIVEN;
    char line[FRAY_PATH_SIZE];
    while (figure == NOT_GIVEN && fgets(line, sizeof line, file)) {
        if (strncmp(line, key, strlen(key)) != 0)
            continue;
        char *end = NULL;
        const int64_t number = strtoll(line + strlen(key), &end, 10);
        if (end > line + strlen(key))
            figure = number;
    }
    fclose(file);
    return figure;
}

/* A group's usage includes cached files, which the kernel drops before it kills anything. */
static int64_t room_in_group(const char *folder, const cgroup_version *version)
{
    const int64_t limit = read_figure(folder, version->limit_file, "");
    if (limit == NOT_GIVEN)
        return INT64_MAX;
    int64_t used = read_figure(folder, version->usage_file, "");
    for (size_t index = 0; index < COUNT_OF(version->cache_keys); index++)
        used -= max_long(read_figure(folder, "memory.stat", version->cache_keys[index]), 0);
    return max_long(limit - max_long(used, 0), 0);
}

/* The least room in the group at `path` and in those that enclose it. It shortens `path`. */
static int64_t room_up_from(const char *root, const cgroup_version *version, char *path)
{
    int64_t room = INT64_MAX;
    for (char *end = path + strcspn(path, "\n"); end; end = strrchr(path, '/')) {
        *end = '\0';
        char folder[2 * FRAY_PATH_SIZE];
        snprintf(folder, sizeof folder, "%s%s%s", root, version->mount, path);
        room = min_long(room, room_in_group(folder, version));
    }
    return room;
}

int64_t linux_available_memory(const char *root)
{
    const int64_t kilobytes = read_figure(root, "proc/meminfo", "MemAvailable:");
    int64_t room = kilobytes == NOT_GIVEN ? INT64_MAX : kilobytes * 1024;
    FILE *groups = open_in(root, "proc/self/cgroup");
    if (!groups)
        return room;
    char line[FRAY_PATH_SIZE];
    while (fgets(line, sizeof line, groups)) {
        for (const cgroup_version *version = versions; version < versions + COUNT_OF(versions);
             version++) {
            char *found = strstr(line, version->controller);
            if (found)
                room = min_long(room,
                                room_up_from(root, version, found + strlen(version->controller)));
        }
    }
    fclose(groups);
    return room;
}
