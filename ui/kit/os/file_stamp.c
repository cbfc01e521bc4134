#include "kit/os/file_stamp.h"

#include <string.h>
#include <sys/stat.h>

ui_stamp stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (ui_stamp){{0}};
    return (ui_stamp){
        {status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size, (int64_t)status.st_ino}};
}

bool stamps_match(ui_stamp one, ui_stamp other)
{
    return memcmp(one.marks, other.marks, sizeof one.marks) == 0;
}

bool file_changed_since(const char *path, ui_stamp noticed)
{
    const ui_stamp now = stamp_of(path);
    return !stamps_match(now, (ui_stamp){{0}}) && !stamps_match(now, noticed);
}
