#include "kit/widgets/line_editing.h"

#include "platform/clipboard.h"

#include <string.h>

static bool continues_a_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

size_t line_next(const char *text, size_t place)
{
    if (text[place])
        place++;
    while (continues_a_character(text[place]))
        place++;
    return place;
}

size_t line_snap(const char *text, size_t place)
{
    place = SDL_min(place, strlen(text));
    while (place > 0 && continues_a_character(text[place]))
        place--;
    return place;
}

static size_t step_left(const char *text, size_t place, bool by_word)
{
    if (!by_word)
        return place > 0 ? line_snap(text, place - 1) : 0;
    while (place > 0 && text[place - 1] == ' ')
        place--;
    while (place > 0 && text[place - 1] != ' ')
        place--;
    return place;
}

static size_t step_right(const char *text, size_t place, bool by_word)
{
    if (!by_word)
        return line_next(text, place);
    place += strcspn(text + place, " ");
    return place + strspn(text + place, " ");
}

static size_t selection_start(const ui_focus *focus)
{
    return SDL_min(focus->caret, focus->anchor);
}

static size_t selection_end(const ui_focus *focus)
{
    return SDL_max(focus->caret, focus->anchor);
}

static void move_caret(ui_focus *focus, size_t place, bool selecting)
{
    focus->caret = place;
    if (!selecting)
        focus->anchor = place;
}

static void erase_selection(ui_line line)
{
    const char *rest = line.text + selection_end(line.focus);
    memmove(line.text + selection_start(line.focus), rest, strlen(rest) + 1);
    move_caret(line.focus, selection_start(line.focus), false);
}

static bool admits(ui_line line, char lead)
{
    if (line.digits_only)
        return lead >= '0' && lead <= '9';
    return (unsigned char)lead >= ' ' && lead != 0x7f;
}

void line_insert(ui_line line, const char *text)
{
    for (size_t length = 0; *text; text += length) {
        length = line_next(text, 0);
        if (!admits(line, *text))
            continue;
        erase_selection(line);
        if (strlen(line.text) + length >= line.size)
            return;
        char *gap = line.text + line.focus->caret;
        memmove(gap + length, gap, strlen(gap) + 1);
        memcpy(gap, text, length);
        move_caret(line.focus, line.focus->caret + length, false);
    }
}

static void copy_selection(ui_line line)
{
    char *end = line.text + selection_end(line.focus);
    const char kept = *end;
    *end = '\0';
    if (line.focus->caret != line.focus->anchor)
        clipboard_copy(line.text + selection_start(line.focus));
    *end = kept;
}

static bool press_command(ui_line line, SDL_Keycode key)
{
    if (key == SDLK_a) {
        line.focus->anchor = 0;
        line.focus->caret = strlen(line.text);
    } else if (key == SDLK_c || key == SDLK_x) {
        copy_selection(line);
        if (key == SDLK_x)
            erase_selection(line);
    } else if (key == SDLK_v) {
        char *pasted = clipboard_text();
        line_insert(line, pasted ? pasted : "");
        SDL_free(pasted);
    } else {
        return false;
    }
    return true;
}

bool line_press(ui_line line, const ui_input *input)
{
    ui_focus *focus = line.focus;
    const bool selected = focus->caret != focus->anchor;
    const bool collapses = selected && !input->shift;
    const size_t left = step_left(line.text, focus->caret, input->command);
    const size_t right = step_right(line.text, focus->caret, input->command);
    switch (input->key) {
    case SDLK_LEFT:
        move_caret(focus, collapses ? selection_start(focus) : left, input->shift);
        return true;
    case SDLK_RIGHT:
        move_caret(focus, collapses ? selection_end(focus) : right, input->shift);
        return true;
    case SDLK_HOME:
    case SDLK_END:
        move_caret(focus, input->key == SDLK_HOME ? 0 : strlen(line.text), input->shift);
        return true;
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        if (!selected)
            focus->caret = input->key == SDLK_BACKSPACE ? left : right;
        erase_selection(line);
        return true;
    default:
        return input->command && press_command(line, input->key);
    }
}
