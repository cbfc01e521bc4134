/* The control for choosing a computer player, on the menu and when taking over. */
#ifndef UI_SHARED_OPPONENT_CHOICE_H
#define UI_SHARED_OPPONENT_CHOICE_H

#include "kit/widgets/gui.h"
#include "shared/storage/settings.h"

enum { OPPONENT_HEIGHT = 84 };

typedef struct ui_commander_choice {
    const char *title;
    const char *prefix; /* of its controls' names, where a screen has two; else "" */
    fray_side side;     /* a computer or bot that a flag names for it plays until one is chosen */
    fray_player *chosen;
    SDL_Keycode key;
} ui_commander_choice;

void commander_show(ui_gui *gui, ui_box box, ui_settings *settings, ui_commander_choice choice);

/* The one that commander_show marks; a human if it marks none, because a bot plays. */
fray_player commander_marked(const ui_settings *settings, fray_side side, fray_player chosen);

/* For taking over, where no bot can join in. */
void opponent_show(ui_gui *gui, ui_box box, ui_settings *settings);

/* The one that opponent_show marks. */
fray_player opponent_chosen(const ui_settings *settings);

#endif
