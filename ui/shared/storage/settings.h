/* How battles are set up and shown, for as long as the program runs. */
#ifndef UI_SHARED_STORAGE_SETTINGS_H
#define UI_SHARED_STORAGE_SETTINGS_H

#include <math.h>
#include <starfray/files.h>

#define SPEED_SLOWEST 0.25
#define SPEED_FASTEST 8.0
#define SPEED_INSTANT HUGE_VAL

enum { WINDOW_LEAST_WIDTH = 1024, WINDOW_LEAST_HEIGHT = 640, WINDOW_LARGEST_EDGE = 8192 };

#define TEXT_SIZE_LARGEST 1.25

typedef enum ui_era { ERA_ANY, ERA_EARLY, ERA_MIDDLE, ERA_LATE, ERA_COUNT } ui_era;
typedef enum ui_fleet_size {
    FLEETS_ANY,
    FLEETS_SMALL,
    FLEETS_MEDIUM,
    FLEETS_LARGE,
    FLEET_SIZE_COUNT
} ui_fleet_size;

/* What the player asks of a quick battle. */
typedef struct ui_quick_choices {
    fray_side side;
    ui_era era;
    ui_fleet_size size;
} ui_quick_choices;

typedef struct ui_settings {
    fray_load_options loading;
    bool has_seed; /* overrides the scenario's */
    uint64_t seed;
    bool has_player[FRAY_SIDE_COUNT]; /* overrides the scenario's */
    fray_player players[FRAY_SIDE_COUNT];
    double efforts[FRAY_SIDE_COUNT]; /* of those players; 0 for the default */
    /* Commands from the command line, or NULL. They are never stored, and such a side's player is
     * the captain wherever one is. */
    const char *bots[FRAY_SIDE_COUNT];
    double turn_time; /* of a bot, in seconds; 0 for the default */
    bool watch;       /* a file that is opened gets computers on both sides */
    bool quit_after_battle;
    const char *record;      /* the file that each battle is written to as it is left, or NULL */
    const char *data_folder; /* NULL to neither read nor keep anything */
    int32_t day;             /* as 20261230; unless 0, it overrides the clock's date */

    /* These are remembered from run to run. */
    fray_player opponent; /* read it with settings_opponent */
    bool muted;
    bool has_speed; /* overrides the remembered one, as does `has_size` */
    double speed;
    bool has_size;
    int width; /* of the window, when it does not fill the screen */
    int height;
    bool full_screen;
    double volume;         /* from 0 to 1 */
    double text_size;      /* 1 is the usual size */
    bool hides_win_chance; /* during a battle; the result still shows it */
    bool keeps_turns_open; /* a turn with nothing left to do does not end itself */
    bool still_camera;     /* a battle that is watched is shown whole */
    bool reduced_motion;   /* the camera stays still, and nothing shakes or flashes */

    char pack[FRAY_PATH_SIZE]; /* the folder of the one chosen on the menu; empty for none */
    ui_quick_choices quick;
    fray_player commanders[FRAY_SIDE_COUNT]; /* of the menu's Watch; a human means the captain */
} ui_settings;

ui_settings settings_defaults(void);

/* The player itself, unless that is a human. */
fray_player computer_or_captain(fray_player player);

/* The computer that the menu's battles are fought against: the captain, until one is chosen. */
fray_player settings_opponent(const ui_settings *settings);

/* The seed of `--seed`, or else the scenario's, or else a fresh one. */
uint64_t settings_seed(const ui_settings *settings, const fray_scenario *scenario);

/* Each parses a value as its flag does, or changes nothing and returns false. */
bool settings_read_seed(ui_settings *settings, const char *text);
bool settings_read_speed(ui_settings *settings, const char *text);
bool settings_read_size(ui_settings *settings, const char *text);

/* False unless the whole text is a number from `low` to `high`. */
bool read_number(const char *text, double low, double high, double *number);

#endif
