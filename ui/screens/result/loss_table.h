/* The table of what became of one side's ships and colony. */
#ifndef UI_SCREENS_RESULT_LOSS_TABLE_H
#define UI_SCREENS_RESULT_LOSS_TABLE_H

#include "kit/widgets/gui.h"

#include <starfray/replay.h>

typedef struct ui_losses {
    const fray_scenario *scenario;
    const fray_outcome *outcome;
    const fray_view *view;               /* the battle's last */
    int32_t called_off[FRAY_MAX_STACKS]; /* ships whose retreat the victory called off */
} ui_losses;

/* Keeps all three pointers. */
void losses_start(ui_losses *losses, const fray_replay *replay, const fray_outcome *outcome,
                  const fray_view *view);

/* The height of both sides' panels, whose rows close up to fit `room` as far as they can. */
double losses_height(const ui_losses *losses, double room);

/* What a row's numbers leave out, such as an escape. Empty for most stacks. */
ui_string losses_note(const ui_losses *losses, fray_stack_id id);

void losses_show(ui_gui *gui, ui_box box, const ui_losses *losses, fray_side side);

#endif
