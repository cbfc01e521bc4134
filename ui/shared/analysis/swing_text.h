/* Who did what, in a few words. */
#ifndef UI_SHARED_ANALYSIS_SWING_TEXT_H
#define UI_SHARED_ANALYSIS_SWING_TEXT_H

#include "kit/text/format.h"

#include <starfray/replay.h>

typedef struct ui_swing_cause {
    int32_t step;
    ui_string words;
} ui_swing_cause;

/* What best explains why a side lost ground in a run of steps, all orders to stacks. */
ui_swing_cause swing_cause(const fray_replay *replay, int32_t first, int32_t last, fray_side loser);

#endif
