/* Says in a few words what caused a swing in the win chance. */
#ifndef UI_SHARED_ANALYSIS_SWING_TEXT_H
#define UI_SHARED_ANALYSIS_SWING_TEXT_H

#include "kit/text/format.h"

#include <starfray/replay.h>

typedef struct ui_swing_cause {
    int32_t step;
    ui_string words;
} ui_swing_cause;

/* The event that best explains why `loser` lost ground in the steps from `first` to `last`, all of
 * which are orders to stacks. */
ui_swing_cause swing_cause(const fray_replay *replay, int32_t first, int32_t last, fray_side loser);

#endif
