/* Shortcuts on other keyboard layouts, with the events that SDL gives under each. */
#include "app/keys.h"
#include "cases.h"

START_TEST(a_shortcut_is_a_keys_label_or_else_its_place)
{
    static const struct {
        const char *layout;
        SDL_Scancode place;
        SDL_Keycode label;
        Uint16 held;
        SDL_Keycode shortcut;
    } presses[] = {
        {"US", SDL_SCANCODE_SLASH, '/', KMOD_LSHIFT, '?'},
        {"US", SDL_SCANCODE_F1, SDLK_F1, 0, '?'},
        {"US", SDL_SCANCODE_EQUALS, '=', 0, '+'},
        {"US", SDL_SCANCODE_MINUS, '-', KMOD_LSHIFT, '-'},
        {"US", SDL_SCANCODE_ESCAPE, SDLK_ESCAPE, 0, SDLK_ESCAPE},
        {"Russian", SDL_SCANCODE_M, L'ь', 0, 'm'},
        {"Russian", SDL_SCANCODE_S, L'ы', KMOD_LCTRL, 's'},
        {"Russian", SDL_SCANCODE_COMMA, L'б', 0, ','},
        {"Russian", SDL_SCANCODE_RIGHTBRACKET, L'ъ', 0, ']'},
        {"Greek", SDL_SCANCODE_Z, L'ζ', 0, 'z'},
        {"Greek", SDL_SCANCODE_Q, ';', 0, 'q'},
        {"German", SDL_SCANCODE_Y, 'z', 0, 'z'},
        {"German", SDL_SCANCODE_RIGHTBRACKET, '+', 0, '+'},
        {"German", SDL_SCANCODE_8, '8', KMOD_RALT, '['},
        {"German", SDL_SCANCODE_9, '9', KMOD_RALT, ']'},
        {"German", SDL_SCANCODE_MINUS, L'ß', KMOD_LSHIFT, '?'},
        {"AZERTY", SDL_SCANCODE_Q, 'a', 0, 'a'},
        {"AZERTY", SDL_SCANCODE_SEMICOLON, 'm', 0, 'm'},
        {"AZERTY", SDL_SCANCODE_2, L'é', 0, '2'},
        {"AZERTY", SDL_SCANCODE_M, ',', 0, ','},
        {"AZERTY", SDL_SCANCODE_M, ',', KMOD_LSHIFT, '?'},
        {"AZERTY", SDL_SCANCODE_COMMA, ';', KMOD_LSHIFT, '.'},
        {"AZERTY", SDL_SCANCODE_MINUS, ')', KMOD_MODE, ']'},
    };
    for (size_t row = 0; row < SDL_arraysize(presses); row++) {
        const SDL_Keysym key = {
            .scancode = presses[row].place, .sym = presses[row].label, .mod = presses[row].held};
        ck_assert_msg(shortcut_of(key) == presses[row].shortcut, "%s, row %zu", presses[row].layout,
                      row);
    }
}
END_TEST

void add_keyboard_cases(Suite *suite)
{
    ADD_CASE(suite, "keyboards", a_shortcut_is_a_keys_label_or_else_its_place);
}
