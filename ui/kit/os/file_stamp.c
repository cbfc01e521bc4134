#include "kit/os/file_stamp.h"

#include <string.h>
#include <sys/stat.h>

ui_file_stamp file_stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (ui_file_stamp){{0}};
    return (ui_file_stamp){
        {status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size, (int64_t)status.st_ino}};
}

bool file_stamps_match(ui_file_stamp one, ui_file_stamp other)
{
    return memcmp(one.values, other.values, sizeof one.values) == 0;
}

bool file_changed_since(const char *path, ui_file_stamp noticed)
{
    const ui_file_stamp now = file_stamp_of(path);
    return !file_stamps_match(now, (ui_file_stamp){{0}}) && !file_stamps_match(now, noticed);
}
