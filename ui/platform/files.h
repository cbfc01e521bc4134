/* Files and folders, apart from their content. A call that fails leaves the cause in errno. */
#ifndef UI_PLATFORM_FILES_H
#define UI_PLATFORM_FILES_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

typedef enum ui_file_type { TYPE_MISSING, TYPE_FILE, TYPE_FOLDER, TYPE_DEVICE } ui_file_type;

typedef struct ui_file_status {
    ui_file_type type;
    bool hidden; /* by an attribute; a dot before the name does not count */
    struct timespec written;
    int64_t size;
    int64_t number; /* tells a file from the one that it replaced */
} ui_file_status;

/* Follows links. All zeroes where there is nothing. */
ui_file_status file_status_of(const char *path);

/* Replaces a file that is at `to`. */
bool file_move(const char *from, const char *to);
bool file_delete(const char *path);

/* Makes one folder for this user alone. True also if the name is taken. */
bool folder_create(const char *path);
bool folder_delete_empty(const char *path);

/* Calls `visit` with each name but "." and "..", in any order. It may delete the file. */
bool folder_visit(const char *folder, void (*visit)(void *context, const char *name),
                  void *context);

#endif
