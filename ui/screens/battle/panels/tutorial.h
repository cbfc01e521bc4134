/* Tips for a newcomer's first battle. One shows at a time, beside the thing that it is about, and
 * goes once the player has acted on it. */
#ifndef UI_SCREENS_BATTLE_PANELS_TUTORIAL_H
#define UI_SCREENS_BATTLE_PANELS_TUTORIAL_H

#include "kit/draw/grid.h"
#include "kit/widgets/gui.h"

typedef enum ui_lesson {
    LESSON_NONE,
    LESSON_MOVE,
    LESSON_POINT,
    LESSON_FORECAST,
    LESSON_FIRE,
    LESSON_LAUNCH,
    LESSON_CHASED,
    LESSON_UNDO,
    LESSON_END_TURN,
    LESSON_DANGER,
    LESSON_CLOSE_IN,
    LESSON_PIN,
    LESSON_COUNT,
} ui_lesson;

/* Start from zeroes. */
typedef struct ui_tutorial {
    bool dismissed;
    bool learned[LESSON_COUNT];
    int32_t steps_seen; /* of the replay */
    ui_lesson shown;    /* these three are as the last pass left them */
    ui_box bubble;
    ui_box subject;
} ui_tutorial;

struct ui_panels;

/* A tip lies over the board, so it takes its input before the board does, and is drawn after all
 * that it may point at. `forecast` is where the panels on a target are. */
void tutorial_take_input(ui_tutorial *tutorial, ui_gui *gui);
void tutorial_show(struct ui_panels *panels, ui_gui *gui, const ui_grid *board, ui_box forecast);

#endif
