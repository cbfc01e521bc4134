/* The places where a user's files are. */
#ifndef UI_PLATFORM_USER_FOLDERS_H
#define UI_PLATFORM_USER_FOLDERS_H

#include "platform/path_forms.h"

/* Where the game's data belongs, whether or not it exists yet. Both are empty for a user who has no
 * home. */
ui_path user_data_folder(void);
ui_path user_home_folder(void);

/* A bit for each drive, from A in the lowest. 0 on a system that has one root. */
uint32_t drive_letters(void);

#endif
