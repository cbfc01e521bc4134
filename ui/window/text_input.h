/* The system's text input, which is on only while a field has the keyboard. At other times an input
 * method would swallow the shortcuts. */
#ifndef UI_WINDOW_TEXT_INPUT_H
#define UI_WINDOW_TEXT_INPUT_H

#include "shared/app_state.h"

/* Call it once SDL has started. */
void text_input_start(void);

/* Call it when no event is waiting, since turning text input off drops the text that is. */
void text_input_follow_focus(const ui_app *app);

#endif
