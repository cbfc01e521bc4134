#include "platform/user_folders.h"

/* The page keeps this folder in the browser's storage. */
ui_path user_data_folder(void)
{
    return (ui_path){"/starfray"};
}

ui_path user_home_folder(void)
{
    return user_data_folder();
}

uint32_t drive_letters(void)
{
    return 0;
}
