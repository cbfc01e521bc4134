/* The controls of a form: labelled rows, switches, segmented buttons and choices. */
#ifndef UI_KIT_WIDGETS_FORM_H
#define UI_KIT_WIDGETS_FORM_H

#include "kit/widgets/gui.h"

enum { FORM_ROW = 32, FORM_PITCH = FORM_ROW + GAP };

/* Cuts a row off the top of `room`, labels it, and returns the box for its control. The tip may be
 * NULL. */
ui_box form_row(ui_gui *gui, ui_box *room, double label_width, const char *label, const char *tip);

/* A switch with its label. Whether it was flipped. */
bool gui_switch(ui_gui *gui, ui_box box, const char *label, bool *on, const char *tip);

/* Buttons side by side, of which one is lit. Whether another was chosen. */
bool gui_segments(ui_gui *gui, ui_box box, const char *const *labels, int count, int *chosen);

/* One segment on a track of COLOR_RAISED, for a choice that must not outshine a primary button. */
ui_touch gui_quiet_segment(ui_gui *gui, ui_box box, const char *name, const char *label,
                           bool chosen);

/* A button that shows a choice and opens its picker. Whether it was clicked. */
bool gui_choice(ui_gui *gui, ui_box box, const char *name, const char *shown);

/* The frame and arrow of gui_choice alone, for a caller that draws the content in `room`. */
bool gui_choice_frame(ui_gui *gui, ui_box *room, const char *name);

#endif
