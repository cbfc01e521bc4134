/* The bar along the bottom: time, and the ways out of the battle. */
#include "screens/battle/state.h"

#include "kit/widgets/button.h"
#include "screens/battle/ending.h"
#include "shared/app_state.h"
#include "shared/speed_control.h"

enum { TOOL_WIDTH = 34, TOOL_GAP = 3, CHOICE_WIDTH = 116, GROUP_GAP = 14 };

static void show_pause(ui_battle *battle, ui_gui *gui, ui_box box)
{
    const bool watching = match_human_count(battle->match) == 0;
    if (gui_button(gui, box,
                   (ui_button){.label = battle->paused ? "Resume" : "Pause",
                               .icon = battle->paused ? "play" : "pause",
                               .icon_only = true,
                               .primary = battle->paused,
                               .key = SDLK_p}) ||
        (watching && gui_key(gui, SDLK_SPACE))) {
        battle->paused = !battle->paused;
        battle->pace = PACE_STEADY;
    }
}

static void show_playback_buttons(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    const char *no_past = battle_moment(battle) == 0 ? "This is the start" : NULL;
    const char *no_future = battle_has_more(battle) || battle->on_auto ? NULL
                            : match_can_go_on(battle->match)           ? "The next order is yours"
                                                                       : "This is the end";
    if (gui_tool(gui, box_cut_left(row, TOOL_WIDTH, TOOL_GAP), "To the start", "first", SDLK_HOME,
                 no_past))
        battle_seek(battle, 0);
    if (gui_tool(gui, box_cut_left(row, TOOL_WIDTH, TOOL_GAP), "One order back", "step-back",
                 SDLK_COMMA, no_past))
        battle_seek(battle, battle_moment(battle) - 1);
    show_pause(battle, gui, box_cut_left(row, TOOL_WIDTH + GAP, TOOL_GAP));
    if (gui_tool(gui, box_cut_left(row, TOOL_WIDTH, TOOL_GAP), "One order on", "step-forward",
                 SDLK_PERIOD, no_future))
        battle_step_forward(battle);
    if (gui_tool(gui, box_cut_left(row, TOOL_WIDTH, GROUP_GAP), "To the end", "last", SDLK_END,
                 no_future))
        battle_skip_to_end(battle);
    const int rounds = gui_key(gui, SDLK_PAGEDOWN) - gui_key(gui, SDLK_PAGEUP);
    if (rounds != 0)
        battle_seek_round(battle, rounds);
}

/* At the very end there is nothing to take over, and the result is what a player looks for. */
static void show_way_on(ui_battle *battle, ui_gui *gui, ui_box box)
{
    if (battle->paused && battle->playback.scene.view.phase == FRAY_PHASE_OVER &&
        playback_is_caught_up(&battle->playback)) {
        if (gui_button(
                gui, box,
                (ui_button){
                    .label = "Result", .icon = "check", .primary = true, .key = SDLK_RETURN}))
            battle_end(battle->screen.app, battle->match);
        return;
    }
    const bool verified = fray_replay_verified(battle->match->replay);
    if (gui_button(gui, box,
                   (ui_button){.label = verified ? "Take over" : "Watch only",
                               .icon = verified ? "players" : "watch",
                               .key = SDLK_o,
                               .tip = "Play either side from this moment",
                               .refusal = take_over_refusal(battle)}))
        battle->asking = ASKING_TAKE_OVER;
}

static void show_tools(ui_battle *battle, ui_gui *gui, ui_box *row)
{
    ui_app *app = battle->screen.app;
    if (gui_tool(gui, box_cut_right(row, TOOL_WIDTH, TOOL_GAP), navigation_back_label(app), "menu",
                 SDLK_ESCAPE, NULL)) {
        if (match_human_count(battle->match) > 0 && match_can_go_on(battle->match))
            battle->asking = ASKING_LEAVE;
        else
            navigation_back(app);
    }
    if (gui_tool(gui, box_cut_right(row, TOOL_WIDTH, TOOL_GAP), "Controls", "help", SDLK_QUESTION,
                 NULL))
        controls_list_open(app);
    const bool muted = app->settings.muted;
    if (gui_tool(gui, box_cut_right(row, TOOL_WIDTH, TOOL_GAP), muted ? "Unmute" : "Mute",
                 muted ? "mute" : "sound", SDLK_m, NULL))
        app->settings.muted = !muted;
    if (gui_tool(gui, box_cut_right(row, TOOL_WIDTH, GROUP_GAP), "Whole log", "log", SDLK_l, NULL))
        log_reader_open(battle);
}

void time_bar_show(ui_battle *battle, ui_gui *gui, ui_box box)
{
    gui_panel(gui, box);
    ui_box row = box_inset(box, 5, 5);
    show_playback_buttons(battle, gui, &row);
    show_tools(battle, gui, &row);
    gui_speed(gui, box_cut_right(&row, SPEED_CONTROL_WIDTH, GROUP_GAP),
              &battle->screen.app->settings.speed);
    show_way_on(battle, gui, box_cut_right(&row, CHOICE_WIDTH, GROUP_GAP));
    timeline_show(battle, gui, box_inset(row, 0, -5));
}
