/* A battle with a person in it is saved as it goes, so that it can be continued after a restart.
 * Its folder holds its replay, and a note of who plays it and how it came about. */
#ifndef UI_SHARED_UNFINISHED_BATTLE_H
#define UI_SHARED_UNFINISHED_BATTLE_H

#include "shared/match.h"

/* What the menu says of one, without playing its replay through. */
typedef struct ui_unfinished_battle {
    char name[FRAY_NAME_SIZE];
    fray_player players[FRAY_SIDE_COUNT];
    ui_battle_origin origin;
    bool taken_over;
    bool auto_played;
    int32_t hints;
} ui_unfinished_battle;

bool unfinished_battle_save(ui_match *match, const char *data_folder, fray_error *error);

/* Below, `path` is that of the replay. */
ui_unfinished_battle unfinished_battle_describe(const char *path);

/* The match as it was last saved, which then has the folder locked. If this release cannot play it
 * on, the match is `stored`. NULL on failure. */
ui_match *unfinished_battle_open(const char *path, fray_error *error);

#endif
