/* Playback of an attrition battle: each step of the engine is animated for a few seconds. */
#ifndef UI_SCREENS_MODELS_ATTRITION_PLAYBACK_H
#define UI_SCREENS_MODELS_ATTRITION_PLAYBACK_H

#include "kit/effects/effects.h"

#include <starfray/attrition.h>

/* Seconds into a step. */
#define ARRIVAL 2.0 /* the fleets have crossed the map */
#define IMPACT 0.9  /* a round's losses show */

/* Start from zeroes. Times are in seconds, already scaled by the speed. */
typedef struct ui_attrition_playback {
    fray_attrition setup;
    fray_attrition_battle *battle; /* NULL while nothing is loaded */
    fray_messages *messages;
    bool previewing; /* the forces are shown in place, and time does not pass */
    fray_attrition_view before;
    fray_attrition_view view;
    double clock;
    double step_start;
    double step_end;
    bool messages_pending; /* the step's messages are not yet posted */
    double line_shown;     /* when the display last scrolled */
    int32_t starts[FRAY_ATTRITION_PARTY_COUNT];
    ui_effects effects;
} ui_attrition_playback;

bool attrition_load(ui_attrition_playback *playback, const fray_scenario *scenario, uint64_t seed,
                    fray_error *error);
void attrition_preview(ui_attrition_playback *playback, const fray_scenario *scenario);
void attrition_clear(ui_attrition_playback *playback);

void attrition_play(ui_attrition_playback *playback, double seconds);

/* Lets time pass, but not beyond the end of the step. */
void attrition_play_step(ui_attrition_playback *playback, double seconds);

/* Ends the step, shows its messages at once, and begins any next one. */
void attrition_next_step(ui_attrition_playback *playback);

/* Advances the battle until this frame's time budget is spent. */
void attrition_fast_forward(ui_attrition_playback *playback);

/* Whether the battle's outcome is showing, and whether its last step and all messages have played
 * too. */
bool attrition_is_decided(const ui_attrition_playback *playback);
bool attrition_is_over(const ui_attrition_playback *playback);

static inline double attrition_step_age(const ui_attrition_playback *playback)
{
    return playback->clock - playback->step_start;
}

/* The view to show now: `before` until a round's shots have landed, and then `view`. */
const fray_attrition_view *attrition_shown_view(const ui_attrition_playback *playback);

/* The latest fight that has begun; before the first step, a fight of no ships. */
const fray_attrition_fight *latest_fight(const fray_attrition_view *view);

ui_color party_color(const fray_attrition *setup, fray_attrition_party party);
ui_color owner_color(fray_attrition_owner owner);
const char *party_name(const fray_attrition *setup, fray_attrition_party party);
const char *system_name(const fray_attrition *setup);

#endif
