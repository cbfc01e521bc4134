/* How a log's lines are drawn. */
#ifndef UI_SCREENS_BATTLE_PANELS_LOG_LINES_H
#define UI_SCREENS_BATTLE_PANELS_LOG_LINES_H

#include "screens/battle/playback/log.h"

enum { LOG_LINE_HEIGHT = 19, NO_STEP = -1 };

/* What follows a stack's name if the other side uses that name too: "(attacker)", or "(A)" in a
 * narrow log. Else it is empty. */
ui_string log_side_suffix(const fray_view *view, fray_stack_id id, bool wide);

/* Shows as many whole lines as fit, as bare numbers unless the room is wide. Lines of steps after
 * `present` are dimmed. `view` is any view of the battle. Returns the step of a line that was
 * clicked, or NO_STEP. */
int32_t log_lines_show(ui_gui *gui, ui_box room, ui_log *log, const fray_view *view,
                       int32_t present);

#endif
