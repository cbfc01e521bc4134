/* A folder of the test's own, in the place of the user's data folder. */
#ifndef TESTS_UI_DATA_FOLDER_H
#define TESTS_UI_DATA_FOLDER_H

#include "kit/os/paths.h"
#include "shared/storage/settings.h"

ui_path make_folder(void);
void remove_folder(const ui_path *folder);
ui_settings kept_in(const ui_path *folder);

void write_text(const char *path, const char *text);
bool file_holds(const char *path, const char *wanted);

#endif
