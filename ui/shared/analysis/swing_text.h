/* Who did what, in a few words. */
#ifndef UI_SHARED_ANALYSIS_SWING_TEXT_H
#define UI_SHARED_ANALYSIS_SWING_TEXT_H

#include "kit/draw/text.h"

#include <starfray/replay.h>

typedef struct ui_deed {
    int32_t step;
    ui_phrase words;
} ui_deed;

/* What best explains why a side lost ground in a run of steps, all orders to stacks. */
ui_deed deed_behind(const fray_replay *replay, int32_t first, int32_t last, fray_side loser);

#endif
