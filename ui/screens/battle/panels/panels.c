#include "screens/battle/panels/panels.h"

#include "shared/portraits.h"

enum { LEAST_SIDE_WIDTH = 300, MOST_SIDE_WIDTH = 420 };
enum { TURN_BAR_HEIGHT = 52, COMMANDS_HEIGHT = 98, TIME_BAR_HEIGHT = 40 };

typedef struct layout {
    ui_box turn_bar;
    ui_box board_room;
    ui_grid board;
    ui_box commands;
    ui_box time_bar;
    ui_box side;
} layout;

static layout lay_out(const ui_canvas *canvas)
{
    layout parts;
    ui_box room = box_inset(canvas_bounds(canvas), GAP, GAP);
    parts.time_bar = box_cut_bottom(&room, TIME_BAR_HEIGHT, GAP);
    const double spare = canvas_bounds(canvas).w - LAYOUT_WIDTH;
    parts.side =
        box_cut_right(&room, lesser(round(LEAST_SIDE_WIDTH + spare / 5), MOST_SIDE_WIDTH), GAP);
    parts.turn_bar = box_cut_top(&room, TURN_BAR_HEIGHT, GAP);
    parts.commands = box_cut_bottom(&room, COMMANDS_HEIGHT, GAP);
    parts.board_room = room;
    parts.board = board_fit(room);
    return parts;
}

ui_grid battle_board(const ui_canvas *canvas)
{
    return lay_out(canvas).board;
}

/* What the camera pushes out of the board's room can be neither seen nor pointed at. */
static void show_board(ui_panels *panels, ui_gui *gui, const ui_grid *board, const layout *parts)
{
    ui_canvas *canvas = gui->canvas;
    const ui_box reach = gui->reach;
    const ui_region outside = canvas_clip(canvas, box_inset(parts->board_room, -GAP, -GAP));
    gui->reach = parts->board_room;
    canvas->zooming = board->unit != parts->board.unit;
    board_input_show(panels, gui, board);
    canvas->zooming = false;
    gui->reach = reach;
    canvas->clip = outside;
}

void panels_show(ui_panels *panels, ui_gui *gui)
{
    const fray_scenario *scenario = fray_replay_scenario(panels->match->replay);
    layout parts = lay_out(gui->canvas);
    panels->pointing = (ui_pointing){.stack = FRAY_NO_STACK, .plan.target = FRAY_NO_STACK};
    backdrop_draw(gui->canvas, sky_of_scenario(scenario));
    turn_bar_show(panels, gui, parts.turn_bar);
    tutorial_take_input(&panels->tutorial, gui);
    const ui_grid board = board_camera_grid(panels, &parts.board);
    show_board(panels, gui, &board, &parts);
    command_bar_show(panels, gui, parts.commands);
    goal_panel_show(panels, gui, &parts.side);
    hint_panel_show(panels, gui, &parts.side);
    time_bar_show(panels, gui, parts.time_bar);

    ui_box forecast = parts.side;
    forecast_panel_show(panels, gui, &parts.side);
    forecast.h -= parts.side.h + GAP;
    danger_panel_show(panels, gui, &parts.side);
    if (parts.side.h > 0)
        log_panel_show(panels, gui, parts.side);
    tutorial_show(panels, gui, &parts.board, forecast);
}

void panels_start(ui_panels *panels, ui_screen *screen, ui_orders *orders)
{
    panels->screen = screen;
    panels->match = orders->match;
    panels->playback = orders->playback;
    panels->orders = orders;
    panels->leave_population = fray_replay_scenario(orders->match->replay)
                                   ->tactical.fleets[FRAY_ATTACKER]
                                   .leave_population;
}

void panels_release(ui_panels *panels)
{
    win_chances_release(&panels->chance_bar.chances);
    job_cancel(panels->bombardment.job);
    log_release(&panels->whole_log);
    danger_map_release(&panels->dangers);
}

void panels_update(ui_panels *panels)
{
    board_camera_update(panels);
    panels->forecasts.behind = false;
    if (!panels_stop_time(panels) && human_may_order(panels->orders) &&
        !human_may_order_stack(panels->orders))
        panels_open(panels, ask_about_bombardment);
    if (!panels_stop_time(panels) && panels->orders->auto_play.asking &&
        !scene_is_moving(&panels->playback->scene))
        panels_open(panels, ask_about_auto_retreat);
}

bool panels_are_animating(const ui_panels *panels)
{
    return panels->forecasts.behind || chance_bar_is_moving(panels) ||
           board_camera_is_moving(panels);
}

void panels_open(ui_panels *panels, ui_overlay_pass *dialog)
{
    if (!overlay_is_open(&panels->screen->overlays, dialog))
        panels->dialog_opened = panels->screen->app->now;
    overlay_open(&panels->screen->overlays, dialog, panels);
}

bool panels_stop_time(const ui_panels *panels)
{
    const ui_overlays *overlays = &panels->screen->overlays;
    return overlays->count > 0 && !overlay_is_open(overlays, ask_about_bombardment);
}
