#include "screens/models/attrition/playback.h"

#include "screens/models/attrition/round_effects.h"
#include "shared/display_names.h"

#include <string.h>

#define ROUND_SECONDS 2.0
#define SHORTEST_STEP 3.0 /* of the steps that are not rounds, which wait for their messages */
#define LONGEST_STEP 7.0
#define COLOR_NEUTRAL 0xffa5dc78U

/* A frame's budget of work, in ships that roll. Each step adds a fixed cost for writing its
 * messages. */
enum { ROLLS_A_FRAME = 40000000, ROLLS_A_STEP = 100000 };

void attrition_clear(ui_attrition_playback *playback)
{
    fray_attrition_battle_destroy(playback->battle);
    fray_messages_destroy(playback->messages);
    memset(playback, 0, sizeof *playback);
}

bool attrition_load(ui_attrition_playback *playback, const fray_scenario *scenario, uint64_t seed,
                    fray_error *error)
{
    attrition_clear(playback);
    playback->messages = fray_messages_create();
    playback->battle =
        playback->messages ? fray_attrition_battle_create(scenario, seed, error) : NULL;
    if (!playback->battle) {
        attrition_clear(playback);
        return false;
    }
    playback->setup = *scenario->attrition;
    fray_attrition_battle_view(playback->battle, &playback->view);
    playback->before = playback->view;
    for (fray_attrition_party party = FRAY_ATTRITION_ATTACKING_FLEETS;
         party <= FRAY_ATTRITION_GARRISON; party++)
        playback->starts[party] = fray_attrition_ships_of(&playback->view, party).start;
    return true;
}

static void step_battle(ui_attrition_playback *playback)
{
    playback->before = playback->view;
    fray_attrition_battle_step(playback->battle);
    fray_attrition_battle_view(playback->battle, &playback->view);
}

void attrition_preview(ui_attrition_playback *playback, const fray_scenario *scenario)
{
    if (!attrition_load(playback, scenario, 0, NULL))
        return;
    playback->previewing = true;
    step_battle(playback);
}

static void post_messages(ui_attrition_playback *playback)
{
    if (playback->messages_pending)
        fray_attrition_battle_tell(playback->battle, playback->messages);
    playback->messages_pending = false;
}

static void begin_step(ui_attrition_playback *playback)
{
    step_battle(playback);
    playback->messages_pending = true;
    playback->step_start = playback->clock;
    playback->step_end = playback->clock + ROUND_SECONDS;
    if (playback->view.step != FRAY_ATTRITION_ROUND) {
        post_messages(playback);
        playback->step_end = playback->clock + clamp(fray_messages_waiting(playback->messages),
                                                     SHORTEST_STEP, LONGEST_STEP);
    }
    round_effects_add(playback);
}

static void pass_time(ui_attrition_playback *playback, double until)
{
    playback->clock = until;
    if (attrition_step_age(playback) >= IMPACT)
        post_messages(playback);
    const int32_t waiting = fray_messages_waiting(playback->messages);
    fray_messages_poll(playback->messages, llround(1000 * playback->clock));
    if (fray_messages_waiting(playback->messages) < waiting)
        playback->line_shown = playback->clock;
}

void attrition_play(ui_attrition_playback *playback, double seconds)
{
    const double until = playback->clock + seconds;
    while (until >= playback->step_end && !playback->view.over) {
        pass_time(playback, greater(playback->clock, playback->step_end));
        begin_step(playback);
    }
    pass_time(playback, until);
}

void attrition_play_step(ui_attrition_playback *playback, double seconds)
{
    if (playback->clock < playback->step_end)
        pass_time(playback, lesser(playback->clock + seconds, playback->step_end));
}

void attrition_next_step(ui_attrition_playback *playback)
{
    playback->clock = greater(playback->clock, playback->step_end);
    post_messages(playback);
    while (fray_messages_next(playback->messages))
        continue;
    if (!playback->view.over)
        begin_step(playback);
}

void attrition_fast_forward(ui_attrition_playback *playback)
{
    for (int32_t rolls = 0; rolls < ROLLS_A_FRAME && !attrition_is_over(playback);
         rolls += ROLLS_A_STEP) {
        attrition_next_step(playback);
        for (fray_attrition_party party = FRAY_ATTRITION_ATTACKING_FLEETS;
             party <= FRAY_ATTRITION_GARRISON; party++)
            rolls += playback->starts[party];
    }
}

bool attrition_is_decided(const ui_attrition_playback *playback)
{
    return playback->view.over && attrition_step_age(playback) >= IMPACT;
}

bool attrition_is_over(const ui_attrition_playback *playback)
{
    return playback->view.over && playback->clock >= playback->step_end &&
           fray_messages_waiting(playback->messages) == 0;
}

const fray_attrition_view *attrition_shown_view(const ui_attrition_playback *playback)
{
    const bool in_flight =
        playback->view.step == FRAY_ATTRITION_ROUND && attrition_step_age(playback) < IMPACT;
    return in_flight ? &playback->before : &playback->view;
}

const fray_attrition_fight *latest_fight(const fray_attrition_view *view)
{
    return &view->fights[view->fight_count > 0 ? view->fight_count - 1 : 0];
}

ui_color owner_color(fray_attrition_owner owner)
{
    return owner == FRAY_ATTRITION_NEUTRAL ? COLOR_NEUTRAL : color_of_side((fray_side)owner);
}

ui_color party_color(const fray_attrition *setup, fray_attrition_party party)
{
    if (party == FRAY_ATTRITION_GARRISON)
        return owner_color(setup->neutral ? FRAY_ATTRITION_NEUTRAL : FRAY_ATTRITION_DEFENDER);
    return color_of_side((fray_side)party);
}

const char *party_name(const fray_attrition *setup, fray_attrition_party party)
{
    if (party == FRAY_ATTRITION_GARRISON)
        return setup->neutral ? "Neutrals" : "Garrison";
    return side_name(setup->sides[party].name, (fray_side)party);
}

const char *system_name(const fray_attrition *setup)
{
    return setup->system_name[0] ? setup->system_name : "the system";
}
