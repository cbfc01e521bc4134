/* What typing does to a line of UTF-8 text, apart from how the line is shown. */
#ifndef UI_KIT_WIDGETS_LINE_EDITING_H
#define UI_KIT_WIDGETS_LINE_EDITING_H

#include "kit/widgets/gui.h"

typedef struct ui_line {
    char *text;
    size_t size; /* in bytes, the terminator included */
    bool digits_only;
    ui_focus *focus; /* holds the caret and the selection */
} ui_line;

/* Where the character after the one at `place` starts, or the end of the text. */
size_t line_next(const char *text, size_t place);

/* The nearest place at or before `place` that is between characters. */
size_t line_snap(const char *text, size_t place);

/* Puts as many whole characters as fit in the selection's place, and leaves out control codes. */
void line_insert(ui_line line, const char *text);

/* False for a key that means nothing to a line. */
bool line_press(ui_line line, const ui_input *input);

#endif
