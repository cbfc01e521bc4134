#include "screens/models/attrition/playback.h"

#include "screens/models/attrition/round_effects.h"
#include "shared/names.h"

#include <string.h>

#define ROUND_SECONDS 2.0
#define SHORTEST_BEAT 3.0 /* of the other steps, which wait a while for their messages */
#define LONGEST_BEAT 7.0
#define COLOR_NEUTRAL 0xffa5dc78U

/* A frame's worth of work, in ships that roll. A step with few counts for as much as its words. */
enum { ROLLS_A_FRAME = 40000000, ROLLS_A_STEP = 100000 };

void stage_clear(ui_stage *stage)
{
    fray_attrition_battle_destroy(stage->battle);
    fray_messages_destroy(stage->messages);
    memset(stage, 0, sizeof *stage);
}

bool stage_load(ui_stage *stage, const fray_scenario *scenario, uint64_t seed, fray_error *error)
{
    stage_clear(stage);
    stage->messages = fray_messages_create();
    stage->battle = stage->messages ? fray_attrition_battle_create(scenario, seed, error) : NULL;
    if (!stage->battle) {
        stage_clear(stage);
        return false;
    }
    stage->setup = *scenario->attrition;
    fray_attrition_battle_view(stage->battle, &stage->view);
    stage->before = stage->view;
    stage->starts[PARTY_GARRISON] = stage->view.garrison > 0 ? stage->view.garrison : 0;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        for (int32_t index = 0; index < stage->view.fleet_counts[side]; index++)
            if (stage->view.fleets[side][index].state == FRAY_ATTRITION_ARRIVED)
                stage->starts[side] += stage->view.fleets[side][index].ships;
    return true;
}

static void take_step(ui_stage *stage)
{
    stage->before = stage->view;
    fray_attrition_battle_step(stage->battle);
    fray_attrition_battle_view(stage->battle, &stage->view);
}

void stage_preview(ui_stage *stage, const fray_scenario *scenario)
{
    if (!stage_load(stage, scenario, 0, NULL))
        return;
    stage->previewing = true;
    take_step(stage);
}

static void tell(ui_stage *stage)
{
    if (stage->untold)
        fray_attrition_battle_tell(stage->battle, stage->messages);
    stage->untold = false;
}

static void begin_beat(ui_stage *stage)
{
    take_step(stage);
    stage->untold = true;
    stage->beat_start = stage->clock;
    stage->beat_end = stage->clock + ROUND_SECONDS;
    if (stage->view.step != FRAY_ATTRITION_ROUND) {
        tell(stage);
        stage->beat_end = stage->clock + clamp(fray_messages_waiting(stage->messages),
                                               SHORTEST_BEAT, LONGEST_BEAT);
    }
    volley_add_effects(stage);
}

static void pass_time(ui_stage *stage, double until)
{
    stage->clock = until;
    if (stage_beat_age(stage) >= IMPACT)
        tell(stage);
    const int32_t waiting = fray_messages_waiting(stage->messages);
    fray_messages_poll(stage->messages, llround(1000 * stage->clock));
    if (fray_messages_waiting(stage->messages) < waiting)
        stage->line_shown = stage->clock;
}

void stage_play(ui_stage *stage, double seconds)
{
    const double until = stage->clock + seconds;
    while (until >= stage->beat_end && !stage->view.over) {
        pass_time(stage, greater(stage->clock, stage->beat_end));
        begin_beat(stage);
    }
    pass_time(stage, until);
}

void stage_play_beat(ui_stage *stage, double seconds)
{
    if (stage->clock < stage->beat_end)
        pass_time(stage, lesser(stage->clock + seconds, stage->beat_end));
}

void stage_next_beat(ui_stage *stage)
{
    stage->clock = greater(stage->clock, stage->beat_end);
    tell(stage);
    while (fray_messages_next(stage->messages))
        continue;
    if (!stage->view.over)
        begin_beat(stage);
}

void stage_hurry(ui_stage *stage)
{
    for (int32_t rolls = 0; rolls < ROLLS_A_FRAME && !stage_is_over(stage); rolls += ROLLS_A_STEP) {
        stage_next_beat(stage);
        for (ui_party party = PARTY_ATTACKER; party <= PARTY_GARRISON; party++)
            rolls += stage->starts[party];
    }
}

bool stage_is_decided(const ui_stage *stage)
{
    return stage->view.over && stage_beat_age(stage) >= IMPACT;
}

bool stage_is_over(const ui_stage *stage)
{
    return stage->view.over && stage->clock >= stage->beat_end &&
           fray_messages_waiting(stage->messages) == 0;
}

const fray_attrition_view *stage_shown(const ui_stage *stage)
{
    const bool in_flight =
        stage->view.step == FRAY_ATTRITION_ROUND && stage_beat_age(stage) < IMPACT;
    return in_flight ? &stage->before : &stage->view;
}

const fray_attrition_fight *latest_fight(const fray_attrition_view *view)
{
    return &view->fights[view->fight_count > 0 ? view->fight_count - 1 : 0];
}

ui_party party_in(const fray_attrition_fight *fight, fray_side force)
{
    return fight->assault && force == FRAY_DEFENDER ? PARTY_GARRISON
                                                    : (ui_party)fight->forces[force].owner;
}

int32_t stage_ships(const ui_stage *stage, const fray_attrition_view *view, ui_party party)
{
    int32_t ships = stage->starts[party];
    for (const fray_attrition_fight *fight = view->fights; fight < view->fights + view->fight_count;
         fight++)
        for (fray_side force = FRAY_ATTACKER; force <= FRAY_DEFENDER; force++)
            ships -= party_in(fight, force) == party ? fight->forces[force].lost : 0;
    return ships;
}

ui_color owner_color(fray_attrition_owner owner)
{
    return owner == FRAY_ATTRITION_NEUTRAL ? COLOR_NEUTRAL : color_of_side((fray_side)owner);
}

ui_color party_color(const fray_attrition *setup, ui_party party)
{
    if (party == PARTY_GARRISON)
        return owner_color(setup->neutral ? FRAY_ATTRITION_NEUTRAL : FRAY_ATTRITION_DEFENDER);
    return color_of_side((fray_side)party);
}

const char *party_name(const fray_attrition *setup, ui_party party)
{
    if (party == PARTY_GARRISON)
        return setup->neutral ? "Neutrals" : "Garrison";
    return side_name(setup->sides[party].name, (fray_side)party);
}

const char *system_name(const fray_attrition *setup)
{
    return setup->system_name[0] ? setup->system_name : "the system";
}
