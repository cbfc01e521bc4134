#include "platform/path_forms.h"

#include <stdlib.h>
#include <string.h>

/* A backslash is a letter like any other here. */
/* NOLINTNEXTLINE(readability-non-const-parameter): Windows writes to it. */
void path_use_slashes(char *path)
{
    (void)path;
}

size_t path_root_length(const char *path)
{
    return path[0] == '/';
}

ui_path path_absolute(const char *path)
{
    ui_path absolute;
    char *real = realpath(path, NULL);
    if (!fray_text_copy(absolute.text, sizeof absolute.text, real ? real : path))
        absolute.text[0] = '\0';
    free(real);
    return absolute;
}

ui_path name_made_legal(const char *name)
{
    ui_path legal;
    fray_text_copy(legal.text, sizeof legal.text, name);
    for (char *slash = strchr(legal.text, '/'); slash; slash = strchr(slash, '/'))
        *slash = '-';
    return legal;
}
