/* The table of what became of one side's ships and colony. */
#ifndef UI_SCREENS_RESULT_LOSS_TABLE_H
#define UI_SCREENS_RESULT_LOSS_TABLE_H

#include "kit/widgets/gui.h"

#include <starfray/events.h>

/* `view` is the battle's last in each of these. */

/* The height of both sides' panels, whose rows close up to fit `room` as far as they can. */
double losses_height(const fray_view *view, double room);

/* What a row's numbers leave out, such as an escape. Empty for most stacks. */
ui_string losses_note(const fray_view *view, fray_stack_id id);

void losses_show(ui_gui *gui, ui_box box, const fray_outcome *outcome, const fray_view *view,
                 fray_side side, const char *name);

#endif
