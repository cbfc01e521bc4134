/* A browser keeps Ctrl+N, Ctrl+R and Ctrl+T for itself, so the page's keys.js takes Alt for Ctrl.
 */
#include "platform/shortcut_names.h"

#include <string.h>

void shortcuts_rename(char *text)
{
    static const char *const kept[] = {"Ctrl+N", "Ctrl+R", "Ctrl+T"};
    for (size_t index = 0; index < sizeof kept / sizeof *kept; index++) {
        for (char *at = strstr(text, kept[index]); at; at = strstr(at + 1, kept[index])) {
            const char *key = at + strlen("Ctrl+");
            /* "Ctrl+Return" is not one of them. */
            if (key[1] >= 'a' && key[1] <= 'z')
                continue;
            memmove(at, at + 1, strlen(at));
            memcpy(at, (char[]){'A', 'l', 't'}, strlen("Alt"));
        }
    }
}
