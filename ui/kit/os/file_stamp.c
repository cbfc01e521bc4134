#include "kit/os/file_stamp.h"

#include "platform/files.h"

#include <string.h>

ui_file_stamp file_stamp_of(const char *path)
{
    const ui_file_status status = file_status_of(path);
    return (ui_file_stamp){
        {status.written.tv_sec, status.written.tv_nsec, status.size, status.number}};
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
