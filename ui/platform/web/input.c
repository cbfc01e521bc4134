/* Turns the page's input into SDL's events. */
#include "platform/display.h"
#include "platform/text_entry.h"
#include "platform/web/page.h"

#include <string.h>

enum { TOUCH_SCREEN = 1 };

void game_move_mouse(int x, int y)
{
    display_post((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = x, .y = y}});
}

void game_press_mouse(int x, int y, bool is_right, bool is_down)
{
    display_post((SDL_Event){.button = {is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                        .button = is_right ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT,
                                        .x = x, .y = y}});
}

void game_lose_mouse(void)
{
    display_post((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}});
}

void game_turn_wheel(int notches)
{
    display_post((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = notches}});
}

/* SDL has no event for a cancelled touch, but a finger that lifts outside the window is no tap. */
void game_touch(game_touch_phase phase, int finger, float x, float y)
{
    static const SDL_EventType types[] = {[TOUCH_DOWN] = SDL_FINGERDOWN,
                                          [TOUCH_MOVE] = SDL_FINGERMOTION,
                                          [TOUCH_UP] = SDL_FINGERUP,
                                          [TOUCH_CANCEL] = SDL_FINGERUP};
    const bool cancelled = phase == TOUCH_CANCEL;
    display_post((SDL_Event){.tfinger = {types[phase], .touchId = TOUCH_SCREEN, .fingerId = finger,
                                         .x = cancelled ? -1 : x, .y = cancelled ? -1 : y}});
}

void game_press_key(const char *name, const char *place, int modifiers, bool repeats)
{
    const SDL_Keysym key = {.scancode = SDL_GetScancodeFromName(place),
                            .sym = SDL_GetKeyFromName(name),
                            .mod = (Uint16)modifiers};
    display_post((SDL_Event){.key = {SDL_KEYDOWN, .repeat = repeats, .keysym = key}});
}

/* An event holds only a few characters, so a longer text takes several. */
void game_type(const char *text, bool is_composing)
{
    if (!text_entry_is_on())
        return;
    if (is_composing) {
        SDL_Event event = {.type = SDL_TEXTEDITING};
        SDL_utf8strlcpy(event.edit.text, text, sizeof event.edit.text);
        display_post(event);
        return;
    }
    for (SDL_Event event = {.type = SDL_TEXTINPUT};
         SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text) > 0;
         text += strlen(event.text.text))
        display_post(event);
}

void game_open_file(const char *path)
{
    const SDL_Event event = {.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}};
    if (event.drop.file && !display_post(event))
        SDL_free(event.drop.file);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the window frees the path with the event. */
}
