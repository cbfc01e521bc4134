/* Turns the fingers on a touch screen into taps, holds, drags and scrolling. */
#ifndef UI_APP_FINGER_INPUT_H
#define UI_APP_FINGER_INPUT_H

#include "shared/app_state.h"

#include <SDL_events.h>

void finger_handle(ui_app *app, const SDL_TouchFingerEvent *event);

/* Counts the time that makes a tap a hold. */
void finger_update(ui_gui *gui, double seconds);

/* Ends the gesture without acting, and forgets the fingers, whose lifting may never be reported. */
void finger_cancel(ui_gui *gui);

#endif
