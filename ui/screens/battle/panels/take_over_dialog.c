/* Playing on from a point in the battle's history. */
#include "screens/battle/state.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "screens/battle/ending.h"
#include "shared/app_state.h"

enum { SHEET_WIDTH = 560, SIDE_HEIGHT = 46, SMALL_CHOICE = 140 };

const char *take_over_refusal(const ui_battle *battle)
{
    const fray_replay *replay = battle->match->replay;
    if (!fray_replay_verified(replay))
        return "Another version of the game fought this battle, and its dice fall differently. "
               "It can only be watched.";
    if (fray_battle_phase(fray_replay_battle(replay, battle_last_seen_step(battle))) ==
        FRAY_PHASE_OVER)
        return "The battle is over here. Go back to an earlier moment.";
    return NULL;
}

static void take_over(ui_battle *battle, bool attacker, bool defender)
{
    const int32_t step = battle_last_seen_step(battle);
    if (step < fray_replay_length(battle->match->replay) - 1)
        battle_record(battle->screen.app, battle->match);
    match_take_over(battle->match, step, (bool[]){attacker, defender},
                    settings_opponent(&battle->screen.app->settings));
    ai_job_cancel(&battle->ai_job);
    battle_seek(battle, step);
    battle->paused = false;
    battle->asking = ASKING_NOTHING;
}

static ui_string consequences(const ui_battle *battle)
{
    const ui_match *match = battle->match;
    const int32_t later = fray_replay_length(match->replay) - 1 - battle_last_seen_step(battle);
    if (later == 0)
        return string_format("Choose your side. The computer plays the other.");
    const char *fate = match->stored ? "The replay's file stays as it is."
                       : battle->screen.app->settings.data_folder
                           ? "The battle as it went is kept under Replays."
                           : "";
    return string_format(
        "Choose your side, and the battle goes on from here. The %s order%s after this "
        "moment will leave the timeline. %s",
        format_amount(later).text, fray_plural(later), fate);
}

static bool choose_side(const ui_battle *battle, ui_gui *gui, ui_box box, fray_side side)
{
    const fray_scenario *scenario = fray_replay_scenario(battle->match->replay);
    const bool chosen =
        gui_button(gui, box,
                   (ui_button){.label = fleet_name(scenario, side),
                               .icon = side == FRAY_ATTACKER ? "attack" : "shield",
                               .key = side == FRAY_ATTACKER ? SDLK_1 : SDLK_2,
                               .tip = string_format("Play the %s", fray_side_name(side)).text});
    paint_outline(gui->canvas, box, 6, 2, color_of_side(side));
    return chosen;
}

void take_over_ask(ui_battle *battle, ui_gui *gui)
{
    const ui_string text = consequences(battle);
    const double height =
        text_block_height(gui->canvas, FONT_BODY, SHEET_WIDTH - 2 * SHEET_PADDING, text.text);
    ui_box room = gui_sheet(
        gui, SHEET_WIDTH, SHEET_FRAME + height + SIDE_HEIGHT + BUTTON_HEIGHT + 2 * PADDING,
        "players", string_format("Take over in round %d", battle->playback.scene.view.round).text);
    text_block(gui->canvas, box_cut_top(&room, height, PADDING), pen_left(FONT_BODY, COLOR_TEXT),
               text.text);
    ui_box sides = box_cut_top(&room, SIDE_HEIGHT, PADDING);
    const bool attacker =
        choose_side(battle, gui, box_cut_left(&sides, (sides.w - GAP) / 2, GAP), FRAY_ATTACKER);
    const bool defender = choose_side(battle, gui, sides, FRAY_DEFENDER);
    const bool both = gui_button(
        gui, box_cut_left(&room, SMALL_CHOICE, 0),
        (ui_button){.label = "Both sides", .key = SDLK_3, .tip = "Two players at this screen"});
    if (gui_button(gui, box_cut_right(&room, SMALL_CHOICE, 0),
                   (ui_button){.label = "Cancel", .key = SDLK_ESCAPE}))
        battle->asking = ASKING_NOTHING;
    if (attacker || defender || both)
        take_over(battle, attacker || both, defender || both);
}
