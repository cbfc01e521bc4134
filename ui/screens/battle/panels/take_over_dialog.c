/* The dialog for playing on from a moment in the battle's history. */
#include "screens/battle/panels/panels.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "shared/battle_saving.h"
#include "shared/opponent_choice.h"

enum { SHEET_WIDTH = 560, SIDE_HEIGHT = 46, SMALL_CHOICE = 140 };

const char *take_over_refusal(const ui_panels *panels)
{
    const fray_replay *replay = panels->match->replay;
    if (panels->match->origin.campaign_battle)
        return "In a campaign, what has happened stands";
    if (!fray_replay_verified(replay) && fray_replay_is_newer(replay))
        return "A newer version of the game fought this battle, under rules that this one lacks. "
               "It can only be watched.";
    if (!fray_replay_verified(replay))
        return "Another version of the game fought this battle, and its dice fall differently. "
               "It can only be watched.";
    if (fray_battle_phase(fray_replay_battle(replay, playback_last_seen_step(panels->playback))) ==
        FRAY_PHASE_OVER)
        return "The battle is over here. Go back to an earlier moment.";
    return NULL;
}

static void take_over(ui_panels *panels, bool attacker, bool defender)
{
    const int32_t step = playback_last_seen_step(panels->playback);
    ui_app *app = panels->screen->app;
    const bool warned = app->replay_store_failing;
    if (step < fray_replay_length(panels->match->replay) - 1)
        battle_record(app, panels->match);
    /* The dialog promised to keep the later orders, so it stays open to say that it cannot. */
    if (app->replay_store_failing && !warned)
        return;
    match_take_over(panels->match, step, (bool[]){attacker, defender},
                    opponent_chosen(&panels->screen->app->settings));
    ai_job_cancel(&panels->orders->ai_job);
    seek_step(panels->orders, step);
    playback_resume(panels->playback);
    overlay_close(&panels->screen->overlays, ask_about_taking_over);
}

static ui_string consequences(const ui_panels *panels)
{
    const ui_match *match = panels->match;
    const int32_t later =
        fray_replay_length(match->replay) - 1 - playback_last_seen_step(panels->playback);
    if (later == 0)
        return string_format("Choose your side. The computer plays the other.");
    const char *fate =
        match->stored                               ? "The replay's file stays as it is."
        : panels->screen->app->replay_store_failing ? "They cannot be kept under Replays."
        : panels->screen->app->settings.data_folder ? "The battle as it went is kept under Replays."
                                                    : "";
    return string_format(
        "Choose your side, and the battle goes on from here. The %s order%s after this "
        "moment will leave the timeline. %s",
        format_amount(later).text, fray_plural(later), fate);
}

static bool choose_side(const ui_panels *panels, ui_gui *gui, ui_box box, fray_side side)
{
    const fray_scenario *scenario = fray_replay_scenario(panels->match->replay);
    const bool chosen =
        gui_button(gui, box,
                   (ui_button){.label = fleet_name(scenario, side),
                               .icon = side == FRAY_ATTACKER ? "attack" : "shield",
                               .key = side == FRAY_ATTACKER ? SDLK_1 : SDLK_2,
                               .tip = string_format("Play the %s", fray_side_name(side)).text});
    paint_outline(gui->canvas, box, 6, 2, color_of_side(side));
    return chosen;
}

void ask_about_taking_over(void *owner, ui_gui *gui)
{
    ui_panels *panels = owner;
    const int32_t round = panels->playback->scene.view.round;
    const ui_string text = consequences(panels);
    const double height =
        text_block_height(gui->canvas, FONT_BODY, SHEET_WIDTH - 2 * SHEET_PADDING, text.text);
    /* The choice is not offered beside a computer that is playing already, which keeps its side. */
    const bool needs_opponent =
        panels->match->stored || match_human_count(panels->match) == FRAY_SIDE_COUNT;
    const double opponent_room = needs_opponent ? OPPONENT_HEIGHT + GAP : 0;
    ui_box room = gui_sheet(
        gui, SHEET_WIDTH,
        SHEET_FRAME + height + opponent_room + SIDE_HEIGHT + BUTTON_HEIGHT + 2 * PADDING, "players",
        round > 0 ? string_format("Take over in round %d", round).text : "Take over");
    text_block(gui->canvas, box_cut_top(&room, height, PADDING), pen_left(FONT_BODY, COLOR_TEXT),
               text.text);
    if (needs_opponent)
        opponent_show(gui, box_cut_top(&room, OPPONENT_HEIGHT, GAP),
                      &panels->screen->app->settings);
    ui_box sides = box_cut_top(&room, SIDE_HEIGHT, PADDING);
    const bool attacker =
        choose_side(panels, gui, box_cut_left(&sides, (sides.w - GAP) / 2, GAP), FRAY_ATTACKER);
    const bool defender = choose_side(panels, gui, sides, FRAY_DEFENDER);
    const bool both = gui_button(
        gui, box_cut_left(&room, SMALL_CHOICE, 0),
        (ui_button){.label = "Both sides", .key = SDLK_3, .tip = "Two players at this screen"});
    if (gui_button(gui, box_cut_right(&room, SMALL_CHOICE, 0),
                   (ui_button){.label = "Cancel", .key = SDLK_ESCAPE}))
        overlay_dismiss(gui);
    if (attacker || defender || both)
        take_over(panels, attacker || both, defender || both);
}
