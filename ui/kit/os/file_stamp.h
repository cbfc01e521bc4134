/* Detects that a file has changed, by its time, size and number. */
#ifndef UI_KIT_OS_FILE_STAMP_H
#define UI_KIT_OS_FILE_STAMP_H

#include <stdbool.h>
#include <stdint.h>

/* Zeroes where there is no file. */
typedef struct ui_file_stamp {
    int64_t values[4];
} ui_file_stamp;

ui_file_stamp file_stamp_of(const char *path);
bool file_stamps_match(ui_file_stamp one, ui_file_stamp other);

/* A file that has gone has not changed, as some editors remove one before they write it. */
bool file_changed_since(const char *path, ui_file_stamp noticed);

#endif
