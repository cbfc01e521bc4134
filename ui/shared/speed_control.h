/* The control for playback speed: the speed between two buttons, which the keys + and - press. */
#ifndef UI_SHARED_SPEED_CONTROL_H
#define UI_SHARED_SPEED_CONTROL_H

#include "kit/widgets/gui.h"

enum { SPEED_CONTROL_WIDTH = 116 };

void gui_speed(ui_gui *gui, ui_box box, double *speed);

/* The nearest listed speed in a direction, or the same one if there is none. */
double speed_after(double speed, bool faster);

#endif
