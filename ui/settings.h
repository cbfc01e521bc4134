/* How battles are set up and shown, for as long as the program runs. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include <math.h>
#include <starfray/files.h>

#define SPEED_SLOWEST 0.25
#define SPEED_FASTEST 8.0
#define SPEED_INSTANT HUGE_VAL

typedef struct ui_settings {
    fray_load_options loading;
    bool has_seed; /* overrides the scenario's */
    uint64_t seed;
    bool has_player[FRAY_SIDE_COUNT]; /* overrides the scenario's */
    fray_player players[FRAY_SIDE_COUNT];
    bool watch; /* a file that is opened gets computers on both sides */
    bool quit_after_battle;
    bool muted;
    double speed;
} ui_settings;

#endif
