#include "platform/clipboard.h"

#include <SDL_clipboard.h>

void clipboard_copy(const char *text)
{
    SDL_SetClipboardText(text);
}

char *clipboard_text(void)
{
    return SDL_GetClipboardText();
}
