/* What the widgets know of a finger on a touch screen. app/finger_input.c follows the finger, and
 * gives them a tap as a press and a release, so most need no code for it. */
#ifndef UI_KIT_WIDGETS_FINGER_H
#define UI_KIT_WIDGETS_FINGER_H

#include "kit/draw/geometry.h"

#include <SDL_touch.h>

/* More fingers than these at once are not counted. */
enum { MAX_FINGERS = 10 };

typedef enum ui_gesture {
    GESTURE_NONE,   /* no finger is down, or the touch was cancelled */
    GESTURE_TAP,    /* so far: the finger has neither moved nor rested */
    GESTURE_HOLD,   /* the finger hovers, and lifting it does nothing */
    GESTURE_DRAG,   /* of a control from gui_draggable */
    GESTURE_SCROLL, /* of `scroll_area` */
} ui_gesture;

/* What the finger came down on. Widgets fill this in during the pass with INPUT_FINGER. */
typedef struct ui_finger_target {
    ui_box control; /* the only one that the finger may press, whatever appears under it later */
    bool is_draggable;
    ui_box scroll_area;
} ui_finger_target;

/* Start from zeroes. */
typedef struct ui_finger {
    bool in_use; /* the player last used a finger, and not the mouse or a shortcut */
    ui_gesture gesture;
    ui_finger_target target;
    ui_vec start;
    ui_vec last;
    double seconds; /* for which a tap has lasted */
    int down_count;
    SDL_FingerID down[MAX_FINGERS];
} ui_finger;

#endif
