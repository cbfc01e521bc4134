#include "platform/text_entry.h"

#include <SDL_keyboard.h>

void text_entry_start(void)
{
    SDL_StartTextInput();
}

void text_entry_stop(void)
{
    SDL_StopTextInput();
}

bool text_entry_is_on(void)
{
    return SDL_IsTextInputActive();
}

void text_entry_place(SDL_Rect field)
{
    SDL_SetTextInputRect(&field);
}
