/* The bar along the bottom: playback buttons, the timeline, the speed, and the log, help and
 * menu. */
#include "screens/battle/panels/panels.h"

#include "kit/widgets/button.h"
#include "shared/battle_saving.h"
#include "shared/speed_control.h"

enum { TOOL_WIDTH = 34, TOOL_GAP = 3, CHOICE_WIDTH = 116, GROUP_GAP = 14 };

static void show_pause(ui_panels *panels, ui_gui *gui, ui_box box)
{
    const bool paused = playback_is_paused(panels->playback);
    const bool watching = match_human_count(panels->match) == 0;
    if (gui_button(gui, box,
                   (ui_button){.label = paused ? "Resume" : "Pause",
                               .icon = paused ? "play" : "pause",
                               .icon_only = true,
                               .primary = paused,
                               .key = SDLK_p}) ||
        (watching && gui_key(gui, SDLK_SPACE)))
        (paused ? playback_resume : playback_pause)(panels->playback);
}

static void show_playback_buttons(ui_panels *panels, ui_gui *gui, ui_box *row)
{
    const char *no_past = playback_moment(panels->playback) == 0 ? "This is the start" : NULL;
    const char *no_future = seek_has_more(panels->orders) || panels->orders->auto_play.on ? NULL
                            : match_can_go_on(panels->match) ? "The next order is yours"
                                                             : "This is the end";
    if (gui_tool(gui, box_cut_left(row, TOOL_WIDTH, TOOL_GAP), "To the start", "first", SDLK_HOME,
                 no_past))
        seek_step(panels->orders, 0);
    if (gui_tool(gui, box_cut_left(row, TOOL_WIDTH, TOOL_GAP), "One order back", "step-back",
                 SDLK_COMMA, no_past))
        seek_step(panels->orders, playback_moment(panels->playback) - 1);
    show_pause(panels, gui, box_cut_left(row, TOOL_WIDTH + GAP, TOOL_GAP));
    if (gui_tool(gui, box_cut_left(row, TOOL_WIDTH, TOOL_GAP), "One order on", "step-forward",
                 SDLK_PERIOD, no_future))
        playback_step_forward(panels->playback);
    if (gui_tool(gui, box_cut_left(row, TOOL_WIDTH, GROUP_GAP), "To the end", "last", SDLK_END,
                 no_future))
        seek_end(panels->orders);
    const int rounds = gui_key(gui, SDLK_PAGEDOWN) - gui_key(gui, SDLK_PAGEUP);
    if (rounds != 0)
        seek_round(panels->orders, rounds);
}

/* At the very end there is nothing to take over, and the result is what a player looks for. */
static void show_take_over_or_result(ui_panels *panels, ui_gui *gui, ui_box box)
{
    if (playback_is_paused(panels->playback) &&
        panels->playback->scene.view.phase == FRAY_PHASE_OVER &&
        playback_is_caught_up(panels->playback)) {
        if (gui_button(
                gui, box,
                (ui_button){
                    .label = "Result", .icon = "check", .primary = true, .key = SDLK_RETURN}))
            battle_end(panels->screen->app, panels->match);
        return;
    }
    const bool verified = fray_replay_verified(panels->match->replay);
    if (gui_button(gui, box,
                   (ui_button){.label = verified ? "Take over" : "Watch only",
                               .icon = verified ? "players" : "watch",
                               .key = SDLK_o,
                               .tip = "Play either side from this moment",
                               .refusal = take_over_refusal(panels)}))
        panels_open(panels, ask_about_taking_over);
}

static void show_camera_switch(ui_panels *panels, ui_gui *gui, ui_box box)
{
    bool *still = &panels->screen->app->settings.still_camera;
    if (gui_tool(gui, box,
                 *still ? "Follow the action when watching" : "Keep the whole board in view",
                 *still ? "camera-off" : "camera", SDLK_w, board_camera_refusal(panels)))
        *still = !*still;
}

static void show_tools(ui_panels *panels, ui_gui *gui, ui_box *row)
{
    ui_app *app = panels->screen->app;
    if (gui_tool(gui, box_cut_right(row, TOOL_WIDTH, TOOL_GAP), navigation_back_label(app), "menu",
                 SDLK_ESCAPE, NULL)) {
        if (match_human_count(panels->match) > 0 && match_can_go_on(panels->match))
            panels_open(panels, ask_about_leaving);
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
    show_camera_switch(panels, gui, box_cut_right(row, TOOL_WIDTH, TOOL_GAP));
    if (gui_tool(gui, box_cut_right(row, TOOL_WIDTH, GROUP_GAP), "Whole log", "log", SDLK_l, NULL))
        log_reader_open(panels);
}

void time_bar_show(ui_panels *panels, ui_gui *gui, ui_box box)
{
    gui_panel(gui, box);
    ui_box row = box_inset(box, 5, 5);
    show_playback_buttons(panels, gui, &row);
    show_tools(panels, gui, &row);
    gui_speed(gui, box_cut_right(&row, SPEED_CONTROL_WIDTH, GROUP_GAP),
              &panels->screen->app->settings.speed);
    show_take_over_or_result(panels, gui, box_cut_right(&row, CHOICE_WIDTH, GROUP_GAP));
    timeline_show(panels, gui, box_inset(row, 0, -5));
}
