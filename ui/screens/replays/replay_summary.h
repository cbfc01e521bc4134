/* What a replay's row says of who fought, and of how it ended. */
#ifndef UI_SCREENS_REPLAYS_REPLAY_SUMMARY_H
#define UI_SCREENS_REPLAYS_REPLAY_SUMMARY_H

#include "kit/draw/color.h"
#include "shared/storage/replay_store.h"

#include <starfray/replay.h>

typedef struct ui_replay_summary {
    ui_string players; /* "You attacked, against the captain" */
    ui_string verdict; /* "You won in round 5" */
    ui_color color;
    bool yours[FRAY_SIDE_COUNT];
} ui_replay_summary;

/* Where `players` is unknown, the orders tell a person from a computer, but not which computer. */
ui_replay_summary replay_summarise(const fray_replay *replay, ui_replay_players players);

#endif
