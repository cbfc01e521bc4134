/* The ring that the keyboard moves among the controls of the top page or overlay. Tab and the
 * arrows move it when nothing else takes them, and Return or Space presses what it is on. A widget
 * needs to do nothing for this: gui_touch makes each named control a stop. */
#ifndef UI_KIT_WIDGETS_FOCUS_RING_H
#define UI_KIT_WIDGETS_FOCUS_RING_H

#include "kit/draw/canvas.h"

#include <starfray/base.h>

enum { MAX_STOPS = 320 };

typedef struct ui_gui ui_gui;

/* Lays out, draws and acts on input, as a screen does. The function also identifies the overlay. */
typedef void ui_overlay_pass(void *owner, ui_gui *gui);

typedef enum ui_stop_kind {
    STOP_NONE, /* the ring passes it by, as the keyboard has another way to it */
    STOP_BUTTON,
    STOP_FIELD, /* Tab gives it the keyboard for typing */
} ui_stop_kind;

/* A place where the ring can rest. From pass to pass it is known by its name and number. */
typedef struct ui_stop {
    char name[FRAY_NAME_SIZE];
    int number; /* among the stops of that name */
    ui_stop_kind kind;
    ui_box box;
    ui_box area; /* the scrolling area that it is in, or else the window */
} ui_stop;

typedef struct ui_ring {
    ui_stop at; /* a click moves it too, so that Tab goes on from there */
    bool shown;
    bool moved;               /* and its scrolling area has not yet followed */
    ui_overlay_pass *overlay; /* that it is in; NULL for the page */
} ui_ring;

/* Start from zeroes. */
typedef struct ui_focus_rings {
    ui_ring on_page; /* it waits there while an overlay is open */
    ui_ring on_overlay;
    ui_overlay_pass *overlay; /* whose stops these are; NULL for the page's */
    int stop_count;
    ui_stop stops[MAX_STOPS];
} ui_focus_rings;

/* Makes a box a stop in this pass, and returns whether the ring shows on it. */
bool ring_stop(ui_gui *gui, const char *name, ui_box box, ui_stop_kind kind);

/* Puts the hidden ring on the stop that was made last, which is being clicked. */
void ring_follow_click(ui_gui *gui);

/* The ring if it shows on the page or overlay whose pass is under way, and else NULL. */
ui_ring *ring_shown(ui_gui *gui);

/* Whether this pass's input is a key that presses the ring's control. */
bool ring_is_pressed(ui_gui *gui);

/* For gui_begin and gui_end. The second moves and draws the ring. */
void ring_begin_pass(ui_gui *gui);
void ring_end_pass(ui_gui *gui);

#endif
