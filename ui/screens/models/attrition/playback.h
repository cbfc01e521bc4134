/* An attrition battle as it is shown: each step of the engine lasts for a beat. */
#ifndef UI_SCREENS_MODELS_ATTRITION_PLAYBACK_H
#define UI_SCREENS_MODELS_ATTRITION_PLAYBACK_H

#include "kit/effects/effects.h"

#include <starfray/attrition.h>

/* Seconds into a beat. */
#define ARRIVAL 2.0 /* the fleets have crossed the map */
#define IMPACT 0.9  /* a round's losses show */

/* The fleets of each side, as in fray_side, and the garrison that the system starts with. */
typedef enum ui_party { PARTY_ATTACKER, PARTY_DEFENDER, PARTY_GARRISON } ui_party;
enum { PARTY_COUNT = 3 };

/* Start from zeroes. Times are in seconds, already scaled by the speed. */
typedef struct ui_stage {
    fray_attrition setup;
    fray_attrition_battle *battle; /* NULL while the stage is bare */
    fray_messages *messages;
    bool previewing; /* it stands still, with the forces drawn up */
    fray_attrition_view before;
    fray_attrition_view view;
    double clock;
    double beat_start;
    double beat_end;
    bool untold;       /* the beat's messages are not yet posted */
    double line_shown; /* when the display last scrolled */
    int32_t starts[PARTY_COUNT];
    ui_effects effects;
} ui_stage;

bool stage_load(ui_stage *stage, const fray_scenario *scenario, uint64_t seed, fray_error *error);
void stage_preview(ui_stage *stage, const fray_scenario *scenario);
void stage_clear(ui_stage *stage);

void stage_play(ui_stage *stage, double seconds);

/* Lets time pass, but not beyond the end of the beat. */
void stage_play_beat(ui_stage *stage, double seconds);

/* Ends the beat, shows its messages at once, and begins any next one. */
void stage_next_beat(ui_stage *stage);

/* Does so for about as long as a frame may take. */
void stage_hurry(ui_stage *stage);

/* Whether the last step has been taken, and whether its beat and all messages have played too. */
bool stage_is_decided(const ui_stage *stage);
bool stage_is_over(const ui_stage *stage);

static inline double stage_beat_age(const ui_stage *stage)
{
    return stage->clock - stage->beat_start;
}

/* The view whose figures are to be shown now. */
const fray_attrition_view *stage_shown(const ui_stage *stage);
int32_t stage_ships(const ui_stage *stage, const fray_attrition_view *view, ui_party party);

/* One that has begun; before the first step, a fight of no ships. */
const fray_attrition_fight *latest_fight(const fray_attrition_view *view);
ui_party party_in(const fray_attrition_fight *fight, fray_side force);

ui_color party_color(const fray_attrition *setup, ui_party party);
ui_color owner_color(fray_attrition_owner owner);
const char *party_name(const fray_attrition *setup, ui_party party);
const char *system_name(const fray_attrition *setup);

#endif
