/* Buttons, with their keys and tooltips. */
#ifndef UI_KIT_WIDGETS_BUTTON_H
#define UI_KIT_WIDGETS_BUTTON_H

#include "kit/widgets/gui.h"

typedef struct ui_button {
    const char *label;
    const char *icon; /* may be NULL, like the texts below */
    bool icon_only;   /* the label is then the tooltip */
    bool primary;     /* the choice that a screen suggests, or a switch that is on */
    SDL_Keycode key;
    SDL_Keycode command; /* a key with Ctrl held */
    const char *tip;
    /* Disables the button, and says why when it is pointed at or its key is pressed. */
    const char *refusal;
} ui_button;

/* Whether it was clicked, or its key pressed. */
bool gui_button(ui_gui *gui, ui_box box, ui_button button);

/* A button that shows only its icon. `key` may be 0, and `refusal` NULL. */
bool gui_tool(ui_gui *gui, ui_box box, const char *label, const char *icon, SDL_Keycode key,
              const char *refusal);

/* A faint question mark, whose control is named "About SUBJECT". */
bool gui_help_button(ui_gui *gui, ui_box box, const char *subject, const char *tip);

#endif
