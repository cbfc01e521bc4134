/* The system's clipboard, for UTF-8 text. */
#ifndef UI_PLATFORM_CLIPBOARD_H
#define UI_PLATFORM_CLIPBOARD_H

void clipboard_copy(const char *text);

/* For SDL_free. It may be NULL or empty if there is none. */
char *clipboard_text(void);

#endif
