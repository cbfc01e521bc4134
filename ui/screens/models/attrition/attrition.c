/* The attrition screen: its layout, and its part in the theatre. */
#include "screens/models/attrition/attrition.h"

#include "screens/models/attrition/round_effects.h"
#include "screens/models/attrition/state.h"

enum { EDITOR_WIDTH = 376, ODDS_WIDTH = 290 };

static ui_stage *stage_of(ui_theatre *theatre)
{
    return &((ui_attrition *)theatre)->stage;
}

static const ui_stage *seen_stage(const ui_theatre *theatre)
{
    return &((const ui_attrition *)theatre)->stage;
}

static void show(ui_theatre *theatre, ui_gui *gui, ui_box room)
{
    ui_attrition *screen = (ui_attrition *)theatre;
    const ui_stage *stage = &screen->stage;
    if (!stage->battle)
        stage_preview(&screen->stage, theatre_scenario(theatre));
    editor_show(screen, gui, box_cut_left(&room, EDITOR_WIDTH, MARGIN));
    ui_box below = box_cut_bottom(&room, bulletin_height(), MARGIN);
    ui_box figures = box_cut_right(&below, ODDS_WIDTH, MARGIN);
    theatre_show_odds(theatre, gui, box_cut_top(&figures, odds_panel_height(ODDS_WIDTH), MARGIN));
    if (!stage->battle)
        return;
    bulletin_show_losses(stage, gui, figures);
    if (stage->previewing)
        bulletin_show_briefing(theatre_scenario(theatre), gui, below);
    else
        bulletin_show_messages(stage, gui, below);
    ui_box map = box_cut_left(&room, lesser(room.h, 0.43 * room.w), MARGIN);
    gui_panel(gui, map);
    map_show(screen, gui, box_around(box_center(map), map.w, map.w));
    closeup_show(stage, gui, room);
}

/* Fixed chances may be so low that the fight goes on to its limit. */
static double battle_seconds(const fray_scenario *scenario)
{
    const fray_attrition *setup = scenario->attrition;
    double ships[FRAY_SIDE_COUNT] = {0, greater(setup->garrison, 0)};
    double kills = 0;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        const int32_t percent = setup->sides[side].hit_percent;
        for (int32_t index = 0; index < setup->sides[side].fleet_count; index++)
            ships[side] += setup->sides[side].fleets[index].ships;
        kills += ships[side] * (percent == FRAY_ATTRITION_UNSET ? 50 : percent) / 100 /
                 greater(ships[!side], 1);
    }
    const double rounds = kills > 0 ? clamp(1 / kills, 2, FRAY_ATTRITION_MAX_ROUNDS) : 1;
    return 1e-6 + rounds * (1e-7 + 1e-10 * (ships[FRAY_ATTACKER] + ships[FRAY_DEFENDER]));
}

static bool begin(ui_theatre *theatre, const fray_scenario *scenario, uint64_t seed,
                  fray_error *error)
{
    ((ui_attrition *)theatre)->stepping = false;
    return stage_load(stage_of(theatre), scenario, seed, error);
}

static void play(ui_theatre *theatre, void (*pass_time)(ui_stage *, double), double seconds)
{
    ui_stage *stage = stage_of(theatre);
    const double since = stage->clock;
    pass_time(stage, seconds);
    theatre_sound(theatre, volley_sound(stage, since));
}

static void advance(ui_theatre *theatre, double seconds)
{
    ((ui_attrition *)theatre)->stepping = false;
    if (isinf(seconds))
        stage_hurry(stage_of(theatre));
    else
        play(theatre, stage_play, seconds);
}

static void step(ui_theatre *theatre)
{
    ((ui_attrition *)theatre)->stepping = true;
    stage_next_beat(stage_of(theatre));
}

static bool is_stepping(const ui_theatre *theatre)
{
    const ui_stage *stage = seen_stage(theatre);
    return ((const ui_attrition *)theatre)->stepping && stage->clock < stage->beat_end;
}

static void update(ui_theatre *theatre, double seconds)
{
    if (is_stepping(theatre))
        play(theatre, stage_play_beat, seconds);
}

static bool is_over(const ui_theatre *theatre)
{
    return stage_is_over(seen_stage(theatre));
}

static ui_phrase status(const ui_theatre *theatre)
{
    const ui_stage *stage = seen_stage(theatre);
    const fray_attrition_fight *fight = latest_fight(&stage->view);
    const char *kind = fight->assault ? "Assault" : "Fleet battle";
    if (stage_is_decided(stage))
        return bulletin_verdict(stage, NULL);
    if (fight->rounds > 0)
        return phrase("%s, round %d", kind, fight->rounds);
    return phrase("%s", stage->view.fight_count > 1 ? "The winner turns on the garrison"
                                                    : "The fleets close in");
}

static char *json(const ui_theatre *theatre)
{
    fray_outcome outcome;
    fray_attrition_battle_outcome(seen_stage(theatre)->battle, &outcome);
    return fray_attrition_json(theatre->fought, outcome.seed, NULL);
}

/* The next pass draws up a preview. */
static void clear(ui_theatre *theatre)
{
    stage_clear(stage_of(theatre));
}

static bool furnish(fray_scenario *scenario)
{
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        fray_attrition_side *fleets = &scenario->attrition->sides[side];
        fleets->fleets[fleets->fleet_count++] =
            (fray_attrition_fleet){.ships = 10, .from = fray_attrition_home(side)};
    }
    return true;
}

static const ui_shortcut shortcuts[] = {
    THEATRE_SHORTCUTS,
    {"Drag on the map", "Move a fleet's origin, or the system"},
    {NULL, NULL},
};

const ui_theatre_type attrition_theatre = {
    .title = "Attrition",
    .work = "the attrition battle",
    .round = "round",
    .sky = {.seed = 23},
    .size = sizeof(ui_attrition),
    .shortcuts = shortcuts,
    .show = show,
    .battle_seconds = battle_seconds,
    .begin = begin,
    .advance = advance,
    .step = step,
    .is_over = is_over,
    .status = status,
    .json = json,
    .end = clear,
    .furnish = furnish,
    .changed = clear,
    .update = update,
    .is_animating = is_stepping,
    .release = clear,
};
