#include "app/keys.h"

#include <stdbool.h>
#include <string.h>

enum { ANYWHERE = SDL_SCANCODE_UNKNOWN, ANY_KEY = SDLK_UNKNOWN, SHARP_S = 0xdf };

#define ALT_GR (KMOD_RALT | KMOD_MODE)

/* SDL names a key by what it types with nothing held, and tells more only through text input, which
 * is off so that an input method cannot swallow shortcuts. So these rows say where the common
 * layouts have the signs that need Shift or AltGr. */
static const struct {
    int held;
    int place;
    SDL_Keycode key;
    SDL_Keycode sign;
} chords[] = {
    {KMOD_SHIFT, ANYWHERE, SDLK_SLASH, SDLK_QUESTION},
    {KMOD_SHIFT, SDL_SCANCODE_SLASH, ANY_KEY, SDLK_QUESTION},
    {KMOD_SHIFT, SDL_SCANCODE_MINUS, SHARP_S, SDLK_QUESTION},       /* German */
    {KMOD_SHIFT, SDL_SCANCODE_MINUS, SDLK_QUOTE, SDLK_QUESTION},    /* Spanish, Italian, Swiss */
    {KMOD_SHIFT, SDL_SCANCODE_MINUS, SDLK_PLUS, SDLK_QUESTION},     /* Nordic */
    {KMOD_SHIFT, SDL_SCANCODE_MINUS, SDLK_ASTERISK, SDLK_QUESTION}, /* Turkish */
    {KMOD_SHIFT, SDL_SCANCODE_M, SDLK_COMMA, SDLK_QUESTION},        /* AZERTY */
    {KMOD_SHIFT, SDL_SCANCODE_COMMA, SDLK_SEMICOLON, SDLK_PERIOD},  /* AZERTY */
    {ALT_GR, SDL_SCANCODE_8, ANY_KEY, SDLK_LEFTBRACKET},            /* German, Nordic, Turkish */
    {ALT_GR, SDL_SCANCODE_9, ANY_KEY, SDLK_RIGHTBRACKET},
    {ALT_GR, SDL_SCANCODE_5, ANY_KEY, SDLK_LEFTBRACKET}, /* AZERTY */
    {ALT_GR, SDL_SCANCODE_MINUS, ANY_KEY, SDLK_RIGHTBRACKET},
    {ALT_GR, SDL_SCANCODE_RIGHTBRACKET, ANY_KEY, SDLK_RIGHTBRACKET}, /* Spanish, Italian */
};

static SDL_Keycode sign_of_chord(SDL_Keysym key)
{
    /* Cyrillic layouts have their question mark over the 7. */
    const SDL_Keycode letter = SDL_GetKeyFromScancode(SDL_SCANCODE_A);
    if (key.mod & KMOD_SHIFT && key.scancode == SDL_SCANCODE_7 && letter >= 0x400 && letter < 0x500)
        return SDLK_QUESTION;
    for (size_t row = 0; row < SDL_arraysize(chords); row++)
        if (key.mod & chords[row].held &&
            (chords[row].place == ANYWHERE || chords[row].place == (int)key.scancode) &&
            (chords[row].key == ANY_KEY || chords[row].key == key.sym))
            return chords[row].sign;
    return SDLK_UNKNOWN;
}

static bool is_ascii(SDL_Keycode key)
{
    return key > 0 && key < 0x80;
}

static bool is_shortcut(SDL_Keycode key)
{
    return (key >= SDLK_a && key <= SDLK_z) || (is_ascii(key) && strchr("0123456789,.+-=[]?", key));
}

/* SDLK_UNKNOWN for a key that types no letter, digit or sign. */
static SDL_Keycode us_key_at(SDL_Scancode place)
{
    static const char letters_and_digits[] = "abcdefghijklmnopqrstuvwxyz1234567890";
    static const char signs[] = "-=[]\\#;'`,./";
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_0)
        return letters_and_digits[place - SDL_SCANCODE_A];
    if (place >= SDL_SCANCODE_MINUS && place <= SDL_SCANCODE_SLASH)
        return signs[place - SDL_SCANCODE_MINUS];
    return SDLK_UNKNOWN;
}

static SDL_Keycode key_by_label_or_place(SDL_Keysym key)
{
    const SDL_Keycode in_place = us_key_at(key.scancode);
    if (in_place >= SDLK_0 && in_place <= SDLK_9)
        return in_place;
    if (!is_shortcut(in_place) || is_shortcut(key.sym))
        return key.sym;
    /* Dvorak has a semicolon in the place of Z, and a Z of its own. */
    const bool has_it_elsewhere = SDL_GetScancodeFromKey(in_place) != SDL_SCANCODE_UNKNOWN;
    return is_ascii(key.sym) && has_it_elsewhere ? key.sym : in_place;
}

SDL_Keycode shortcut_of(SDL_Keysym key)
{
    static const SDL_Keycode aliases[][2] = {
        {SDLK_KP_ENTER, SDLK_RETURN}, {SDLK_KP_PLUS, SDLK_PLUS}, {SDLK_EQUALS, SDLK_PLUS},
        {SDLK_KP_MINUS, SDLK_MINUS},  {SDLK_F1, SDLK_QUESTION},
    };
    const SDL_Keycode sign = sign_of_chord(key);
    const SDL_Keycode pressed = sign != SDLK_UNKNOWN ? sign : key_by_label_or_place(key);
    for (size_t alias = 0; alias < SDL_arraysize(aliases); alias++)
        if (pressed == aliases[alias][0])
            return aliases[alias][1];
    return pressed;
}
