/* Which shortcut a key press is, on any keyboard layout. */
#ifndef UI_APP_KEYS_H
#define UI_APP_KEYS_H

#include <SDL_keyboard.h>

/* The one keycode that screens listen for. A key counts as what the layout prints on it. If that is
 * no shortcut, as in another alphabet, it counts as the key in its place on a US keyboard. */
SDL_Keycode shortcut_of(SDL_Keysym key);

#endif
