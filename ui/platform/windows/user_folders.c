#include "platform/user_folders.h"

#include "platform/windows/wide_paths.h"

#include <stdio.h>
#include <stdlib.h>

ui_path user_data_folder(void)
{
    const ui_path roaming = path_of_wide(_wgetenv(L"APPDATA"));
    ui_path folder;
    const int length = snprintf(folder.text, sizeof folder.text, "%s/Starfray", roaming.text);
    return path_root_length(roaming.text) > 0 && length < FRAY_PATH_SIZE ? folder : (ui_path){""};
}

ui_path user_home_folder(void)
{
    return path_of_wide(_wgetenv(L"USERPROFILE"));
}

uint32_t drive_letters(void)
{
    return GetLogicalDrives();
}
