/* Shortcuts that are pressed differently on some systems. */
#ifndef UI_PLATFORM_SHORTCUT_NAMES_H
#define UI_PLATFORM_SHORTCUT_NAMES_H

/* Rewrites the shortcuts that a text names, such as "Ctrl+N", as they are here. It never grows. */
void shortcuts_rename(char *text);

#endif
