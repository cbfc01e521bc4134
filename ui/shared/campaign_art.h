/* The campaign's pictures: the faces of the leaders, and the icons of the star map. */
#ifndef UI_SHARED_CAMPAIGN_ART_H
#define UI_SHARED_CAMPAIGN_ART_H

#include "kit/draw/canvas.h"

#include <starfray/campaign.h>

typedef enum ui_mood { MOOD_CALM, MOOD_ANGRY, MOOD_WEARY } ui_mood;

/* Draws the leader of the race with the id `race`, framed, in the largest square in the middle of
 * `box`. It reads from 48 units up. A race without a face of its own has a masked one. */
void draw_leader(ui_canvas *canvas, ui_box box, const char *race, ui_mood mood);

/* A name for art_icon. */
const char *icon_of_system_kind(fray_system_kind kind);

#endif
