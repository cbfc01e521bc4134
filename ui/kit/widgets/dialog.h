/* Dialogs and sheets (titled boxes over a dimmed screen), each called from an overlay's pass. */
#ifndef UI_KIT_WIDGETS_DIALOG_H
#define UI_KIT_WIDGETS_DIALOG_H

#include "kit/widgets/overlay.h"

typedef enum ui_answer { ANSWER_PENDING, ANSWER_YES, ANSWER_NO } ui_answer;

typedef struct ui_question {
    const char *icon;
    const char *title;
    const char *text;
    const char *yes; /* also Return */
    const char *no;  /* also Escape; NULL for a notice with one button */
} ui_question;

/* One line of a list of keys. A list ends with a null `keys`. */
typedef struct ui_shortcut {
    const char *keys;
    const char *meaning;
} ui_shortcut;

/* A sheet's margin on each side, and the height of its margins and title together. */
enum { SHEET_PADDING = 24, SHEET_FRAME = 2 * SHEET_PADDING + 44 };

/* Of the room inside a dialog. */
enum { DIALOG_WIDTH = 472 };

/* Dims the screen, draws an empty box with a title in its middle, and returns the room inside. */
ui_box gui_sheet(ui_gui *gui, double width, double height, const char *icon, const char *title);

/* The button that closes a sheet's overlay, as Return and Escape do. */
void gui_done(ui_gui *gui, ui_box box, const char *label);

/* Asks a question. Any answer closes the overlay, here and in the next two functions. */
ui_answer gui_ask(ui_gui *gui, ui_question question);

/* For a question whose yes loses work. Return then means no. */
ui_answer gui_confirm_destructive(ui_gui *gui, ui_question question);

/* Whether to `act`, as in "Leave" or "Open", although that loses `work`, as in "this battle". */
ui_answer gui_ask_to_discard(ui_gui *gui, const char *act, const char *work);

/* Draws a dialog without its text, and gives the room for content in `body`. Return gives the
 * `suggested` answer. The caller closes the overlay. */
ui_answer gui_dialog(ui_gui *gui, const ui_question *question, ui_answer suggested,
                     double body_height, ui_box *body);

/* Shows two lists as one, until the player closes the overlay. Returns the free part of its row of
 * buttons. */
ui_box gui_list_shortcuts(ui_gui *gui, const ui_shortcut *first, const ui_shortcut *second);

#endif
