/* Where ships stand in the close-up. Lengths are in its squares, from its middle. */
#ifndef UI_SCREENS_MODELS_ATTRITION_FORMATION_H
#define UI_SCREENS_MODELS_ATTRITION_FORMATION_H

#include "kit/draw/art.h"
#include "screens/models/attrition/playback.h"

enum { CLOSEUP_COLUMNS = 8, CLOSEUP_ROWS = 6, MOST_TOKENS = 49 };

#define PLANET_MIDDLE ((ui_vec){0, 4.7})
#define PLANET_RADIUS 2.4

typedef struct ui_pose {
    ui_vec at;
    double angle;
} ui_pose;

/* How many tokens stand for `ships`. All parties share one scale, so that they can be compared. */
int tokens_for(const ui_attrition_playback *playback, int32_t ships);

/* Where a token stands. Tokens are lost from the highest index, and are shuffled so that the gaps
 * open all over the formation. */
ui_pose token_pose(const ui_attrition_playback *playback, const fray_attrition_view *view,
                   fray_attrition_party party, int token);

/* The edge that a force of a fight stands toward: -1 for the left, and 1 for the right. */
int wing_of(const fray_attrition_fight *fight, fray_side force);

/* A party's sprite, with its art and side filled in. */
ui_sprite party_sprite(const fray_attrition *setup, fray_attrition_party party);

#endif
