#include "platform/shortcut_names.h"

/* NOLINTNEXTLINE(readability-non-const-parameter): a browser writes to it. */
void shortcuts_rename(char *text)
{
    (void)text;
}
