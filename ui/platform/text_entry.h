/* The system's means of typing: text events, input methods and an on-screen keyboard. */
#ifndef UI_PLATFORM_TEXT_ENTRY_H
#define UI_PLATFORM_TEXT_ENTRY_H

#include <SDL_rect.h>
#include <stdbool.h>

/* Keys make text events only between the first two. The first may be called by an event watch. */
void text_entry_start(void);
void text_entry_stop(void);
bool text_entry_is_on(void);

/* Says where the field is that has the keyboard, in the window's own units. */
void text_entry_place(SDL_Rect field);

#endif
