#include "platform/user_folders.h"

#include <stdio.h>
#include <stdlib.h>

static ui_path path_under(const char *variable, const char *rest)
{
    const char *folder = getenv(variable);
    ui_path path;
    if (!folder || !folder[0] ||
        snprintf(path.text, sizeof path.text, "%s%s", folder, rest) >= (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

ui_path user_data_folder(void)
{
    /* The XDG specification says to ignore a relative path. */
    const ui_path chosen = path_under("XDG_DATA_HOME", "/starfray");
    return chosen.text[0] == '/' ? chosen : path_under("HOME", "/.local/share/starfray");
}

ui_path user_home_folder(void)
{
    return path_under("HOME", "");
}

uint32_t drive_letters(void)
{
    return 0;
}
