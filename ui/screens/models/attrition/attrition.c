/* The attrition screen's layout, and its callbacks for the model page. */
#include "screens/models/attrition/attrition.h"

#include "screens/models/attrition/round_effects.h"
#include "screens/models/attrition/state.h"

enum { EDITOR_WIDTH = 376, ODDS_WIDTH = 290 };

static ui_attrition_playback *playback_of(ui_model_page *model_page)
{
    return &((ui_attrition *)model_page)->playback;
}

static const ui_attrition_playback *const_playback_of(const ui_model_page *model_page)
{
    return &((const ui_attrition *)model_page)->playback;
}

static void show(ui_model_page *model_page, ui_gui *gui, ui_box room)
{
    ui_attrition *screen = (ui_attrition *)model_page;
    const ui_attrition_playback *playback = &screen->playback;
    if (!playback->battle)
        attrition_preview(&screen->playback, model_page_scenario(model_page));
    setup_form_show(screen, gui, box_cut_left(&room, EDITOR_WIDTH, MARGIN));
    ui_box below = box_cut_bottom(&room, message_panel_height(), MARGIN);
    ui_box right_column = box_cut_right(&below, ODDS_WIDTH, MARGIN);
    model_page_show_odds(model_page, gui,
                         box_cut_top(&right_column, odds_panel_height(ODDS_WIDTH), MARGIN));
    if (!playback->battle)
        return;
    loss_panel_show(playback, gui, right_column);
    if (playback->previewing)
        description_panel_show(model_page_scenario(model_page), gui, below);
    else
        message_panel_show(playback, gui, below);
    ui_box map = box_cut_left(&room, lesser(room.h, 0.43 * room.w), MARGIN);
    gui_panel(gui, map);
    star_map_show(screen, gui, box_around(box_center(map), map.w, map.w));
    closeup_show(playback, gui, room);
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

static bool begin(ui_model_page *model_page, const fray_scenario *scenario, uint64_t seed,
                  fray_error *error)
{
    ((ui_attrition *)model_page)->stepping = false;
    return attrition_load(playback_of(model_page), scenario, seed, error);
}

static void play(ui_model_page *model_page, void (*pass_time)(ui_attrition_playback *, double),
                 double seconds)
{
    ui_attrition_playback *playback = playback_of(model_page);
    const double since = playback->clock;
    pass_time(playback, seconds);
    sound_play(&model_page->screen.app->sounds, round_effects_sound(playback, since), 0);
}

static void advance(ui_model_page *model_page, double seconds)
{
    ((ui_attrition *)model_page)->stepping = false;
    if (seconds == SPEED_INSTANT)
        attrition_fast_forward(playback_of(model_page));
    else
        play(model_page, attrition_play, seconds);
}

static void step(ui_model_page *model_page)
{
    ((ui_attrition *)model_page)->stepping = true;
    attrition_next_step(playback_of(model_page));
}

static bool is_stepping(const ui_model_page *model_page)
{
    const ui_attrition_playback *playback = const_playback_of(model_page);
    return ((const ui_attrition *)model_page)->stepping && playback->clock < playback->step_end;
}

static void update(ui_model_page *model_page, double seconds)
{
    if (is_stepping(model_page))
        play(model_page, attrition_play_step, seconds);
}

static bool is_over(const ui_model_page *model_page)
{
    return attrition_is_over(const_playback_of(model_page));
}

static ui_string status(const ui_model_page *model_page)
{
    const ui_attrition_playback *playback = const_playback_of(model_page);
    const fray_attrition_fight *fight = latest_fight(&playback->view);
    const char *kind = fight->assault ? "Assault" : "Fleet battle";
    if (attrition_is_decided(playback))
        return attrition_verdict(playback, NULL);
    if (fight->rounds > 0)
        return string_format("%s, round %d", kind, fight->rounds);
    return string_format("%s", playback->view.fight_count > 1 ? "The winner turns on the garrison"
                                                              : "The fleets close in");
}

static char *json(const ui_model_page *model_page)
{
    fray_outcome outcome;
    fray_attrition_battle_outcome(const_playback_of(model_page)->battle, &outcome);
    return fray_attrition_json(model_page->fought, outcome.seed, NULL);
}

/* Frees the battle. The next pass makes a preview. */
static void clear(ui_model_page *model_page)
{
    attrition_clear(playback_of(model_page));
}

static bool init_scenario(fray_scenario *scenario)
{
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        fray_attrition_side *fleets = &scenario->attrition->sides[side];
        fleets->fleets[fleets->fleet_count++] =
            (fray_attrition_fleet){.ships = 10, .from = fray_attrition_home(side)};
    }
    return true;
}

static const ui_shortcut shortcuts[] = {
    MODEL_PAGE_SHORTCUTS,
    {"Drag on the map", "Move a fleet's origin, or the system"},
    {"Tab to the map", "Arrows move the system"},
    {NULL, NULL},
};

static const ui_model_page_type attrition_page = {
    .model = FRAY_MODEL_ATTRITION,
    .editor_kind = EDITOR_ATTRITION,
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
    .init_scenario = init_scenario,
    .changed = clear,
    .update = update,
    .is_animating = is_stepping,
    .release = clear,
};

ui_screen *attrition_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    return model_page_create(app, destination, &attrition_page, error);
}
