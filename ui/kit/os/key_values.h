/* Small text files of "key: value" lines, in which the game keeps its own notes. */
#ifndef UI_KIT_OS_KEY_VALUES_H
#define UI_KIT_OS_KEY_VALUES_H

#include <starfray/files.h>

/* Calls `take` for each such line, with the value up to the end of the line. Other lines are
 * skipped, and a missing file has none. "Text size = 1" is taken as "text_size: 1". */
void key_values_read(const char *path,
                     void (*take)(void *context, const char *key, const char *value),
                     void *context);

/* Writes such a file atomically, unless it holds this text already. */
bool key_values_save(const char *text, const char *path, fray_error *error);

#endif
