/* The state and input that immediate-mode widgets share. A widget is one call that places,
 * hit-tests and draws itself, and returns what happened to it. A pass is one run over a screen's
 * widgets. There is a pass that draws nothing for each input, and a pass with no input for each
 * frame, so no click is lost however slowly frames come. */
#ifndef UI_KIT_WIDGETS_GUI_H
#define UI_KIT_WIDGETS_GUI_H

#include "kit/draw/text.h"
#include "kit/widgets/finger.h"
#include "kit/widgets/focus_ring.h"

#include <SDL_keycode.h>

/* Spacing that all screens share, in layout units. */
enum { MARGIN = 12, PADDING = 14, GAP = 8, CORNER = 8, BUTTON_HEIGHT = 38 };

enum { MAX_CONTROLS = 128 };

#define POINTER_NOWHERE ((ui_vec){-1, -1})

typedef enum ui_input_type {
    INPUT_NONE,
    INPUT_PRESS,
    INPUT_DRAG, /* the pointer moved while a control is held */
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_KEY,
    INPUT_EDIT, /* a key that is kept for the field being typed in */
    INPUT_TEXT,
    INPUT_COMPOSITION, /* what an input method holds, and has not yet entered */
    INPUT_RIGHT_CLICK,
    INPUT_FINGER, /* a finger came down, and nothing acts on that yet */
    INPUT_SCROLL, /* a finger moved in a scrolling area */
} ui_input_type;

typedef struct ui_input {
    ui_input_type type;
    double wheel;    /* notches, upward */
    double distance; /* of INPUT_SCROLL, downward */
    SDL_Keycode key;
    bool shift;
    bool command; /* Ctrl, or Command */
    const char *text;
} ui_input;

/* The field that has the keyboard. Places in its text are in bytes. */
typedef struct ui_focus {
    char name[FRAY_NAME_SIZE]; /* empty when none has */
    bool seen;                 /* in this pass; a field that goes away or is covered loses it */
    ui_box box;
    size_t caret;
    size_t anchor; /* the other end of the selection */
    double scrolled;
    char composition[FRAY_NAME_SIZE];
    char digits[24]; /* of a number field, which may not yet be a value that it allows */
} ui_focus;

typedef struct ui_control {
    char name[FRAY_NAME_SIZE];
    ui_box box;
} ui_control;

typedef struct ui_gui {
    ui_canvas *canvas;
    ui_vec pointer; /* POINTER_NOWHERE once it has left the window, or the finger has lifted */
    ui_input input; /* of this pass, until a widget takes it */
    ui_box held;    /* the control that the button went down on, known by its place */
    int covers;     /* how many overlays lie over what is being drawn, and keep input from it */
    const struct ui_overlay *overlay; /* the overlay whose pass is under way, or NULL */
    ui_box reach;                     /* controls outside this box ignore the pointer */
    ui_finger finger;
    ui_focus focus;
    ui_string tip;
    ui_box tip_anchor;
    ui_box refused; /* the disabled control that the last key or tap was meant for */
    ui_vec refused_pointer;
    bool rests_after_click; /* the pointer has not moved since */
    ui_vec click_pointer;
    int control_count;
    ui_control controls[MAX_CONTROLS];
    ui_focus_rings rings;
} ui_gui;

typedef struct ui_touch {
    bool hovered;
    bool held;
    bool clicked; /* or pressed by Return or Space while it is ringed */
    bool ringed;
} ui_touch;

/* Begins a pass. Only a pass with no input draws. */
void gui_begin(ui_gui *gui, ui_input input);
void gui_end(ui_gui *gui);

bool gui_hovers(const ui_gui *gui, ui_box box);

/* Makes a box a control. One with a `name` can be found with gui_find until the next pass, and
 * is a stop for the keyboard's ring: a button, unless the second call says otherwise. */
ui_touch gui_touch(ui_gui *gui, const char *name, ui_box box);
ui_touch gui_touch_as(ui_gui *gui, const char *name, ui_box box, ui_stop_kind kind);

/* Like gui_touch, for a control that follows the pointer while it is held, such as a slider. A
 * finger that moves on any other control scrolls or hovers. */
ui_touch gui_draggable(ui_gui *gui, const char *name, ui_box box);

/* The wording that suits what the player is using. */
const char *gui_wording(const ui_gui *gui, const char *for_mouse, const char *for_finger);

/* Whether this pass's input is the right button going down in a box. If so, no later widget sees
 * it. */
bool gui_right_click(ui_gui *gui, ui_box box);

/* The control of that name that could be clicked in the last pass, or NULL. */
const ui_control *gui_find(const ui_gui *gui, const char *name);

/* Whether this pass's input is that key. If so, no later widget sees it. While the ring shows,
 * Return and Space are for its control alone. */
bool gui_key(ui_gui *gui, SDL_Keycode key);

/* Like gui_key, for the key with Ctrl held. It works while typing too. */
bool gui_command(ui_gui *gui, SDL_Keycode key);

/* Whether an input field has the keyboard. gui_key then sees only Tab, Up, Down, Page Up, Page
 * Down, F2 and F10. */
bool gui_is_typing(const ui_gui *gui);

/* Shows `text` beside the box, and inside the window, while the pointer or the ring is on it. */
void gui_tooltip(ui_gui *gui, ui_box box, const char *text);

/* A tooltip that says why a control is disabled. If the control was `asked` by a key that nothing
 * else takes, or is tapped, the tooltip also shows until the next input. */
void gui_refuse(ui_gui *gui, ui_box box, const char *why, bool asked);

/* Cuts from a side's own end of a row: the attacker's is the left. */
static inline ui_box box_cut_side(ui_box *row, fray_side side, double size, double gap)
{
    return side == FRAY_ATTACKER ? box_cut_left(row, size, gap) : box_cut_right(row, size, gap);
}

/* Draws a panel and returns the room inside it. */
ui_box gui_panel(ui_gui *gui, ui_box box);

/* A hairline across the top of `room`, with `gap` cut off above and below it. */
void gui_rule(ui_gui *gui, ui_box *room, double gap);

#endif
