/* Text and number fields. A field is known by its name, so no two on a screen may share one. While
 * one has the keyboard, shortcuts are off; Return, Escape, Tab or a click elsewhere releases it. */
#ifndef UI_KIT_WIDGETS_INPUT_FIELD_H
#define UI_KIT_WIDGETS_INPUT_FIELD_H

#include "kit/widgets/gui.h"

typedef struct ui_text_field {
    const char *name;
    char *text;              /* UTF-8, changed in place as it is typed */
    size_t size;             /* in bytes, at most FRAY_PATH_SIZE */
    const char *placeholder; /* may be NULL, like the tip */
    const char *tip;
    ui_font font;
} ui_text_field;

typedef struct ui_typed {
    bool changed;
    bool entered; /* Return */
    bool escaped;
} ui_typed;

ui_typed gui_text_field(ui_gui *gui, ui_box box, ui_text_field field);

/* Gives the keyboard to the text field of that name, with all its text selected. The field must
 * be drawn in the rest of this pass or in the next. Under touch it does nothing, as a keyboard on
 * the screen would cover the page unasked. */
void gui_focus(ui_gui *gui, const char *name);

/* For a search, before it is drawn: gives it the keyboard whenever no other control has that. */
void gui_keep_focus(ui_gui *gui, const char *name);

/* A number field's two stepper buttons are the controls "NAME -" and "NAME +". */
typedef struct ui_number_field {
    const char *name;
    int64_t least; /* not below 0 */
    int64_t most;
    int64_t step; /* 0 for 1 */
    const char *tip;
} ui_number_field;

/* Whether `value` changed: by a stepper, the wheel, Up or Down, or a typed digit. */
bool gui_number_field(ui_gui *gui, ui_box box, int64_t *value, ui_number_field field);
bool gui_count_field(ui_gui *gui, ui_box box, int32_t *value, ui_number_field field);

#endif
