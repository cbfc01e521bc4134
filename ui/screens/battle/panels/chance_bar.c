/* Each side's chance of winning from the moment on the screen. */
#include "screens/battle/panels/panels.h"

#include "kit/draw/shapes.h"

enum { BAR_HEIGHT = 10, PERCENT_WIDTH = 44 };

#define EASING_SECONDS 0.5

static void follow(ui_chance_bar *bar, const fray_prospects *prospects, double now)
{
    const double wins[] = {prospects->attacker_win, prospects->defender_win};
    for (int side = 0; side < FRAY_SIDE_COUNT; side++) {
        if (!bar->filled)
            bar->shares[side] = (ui_tween){.to = wins[side]};
        else if (bar->shares[side].to != wins[side])
            tween_start(&bar->shares[side], wins[side], now, EASING_SECONDS);
    }
    bar->filled = true;
}

bool chance_bar_is_moving(const ui_panels *panels)
{
    const ui_tween *shares = panels->chance_bar.shares;
    return panels->screen->app->now < greater(shares[FRAY_ATTACKER].end, shares[FRAY_DEFENDER].end);
}

static ui_string explanation(const fray_scenario *scenario, const fray_prospects *prospects)
{
    return string_format(
        "%s %.0f%%, %s %.0f%%%s\nHow this battle should end from here if two good players "
        "fight it out. It knows nothing of the dice to come.",
        fleet_name(scenario, FRAY_ATTACKER), 100 * prospects->attacker_win,
        fleet_name(scenario, FRAY_DEFENDER), 100 * prospects->defender_win,
        prospects->draw >= 0.005 ? string_format(", a draw %.0f%%", 100 * prospects->draw).text
                                 : "");
}

/* Each side fills the track from its own edge of the board. What is left between is a draw. */
static void draw_share(ui_canvas *canvas, ui_box labels, ui_box track, fray_side side, double share)
{
    const ui_color color = color_of_side(side);
    const bool left = side == FRAY_ATTACKER;
    text_line(canvas, labels, (ui_pen){FONT_BOLD, color, left ? ALIGN_LEFT : ALIGN_RIGHT},
              string_format("%.0f%%", 100 * share).text);
    ui_box room = track;
    const double width = track.w * share;
    const ui_region outside = canvas_clip(canvas, box_cut_side(&room, side, width, 0));
    paint_box(canvas, track, BAR_HEIGHT, color);
    canvas->clip = outside;
}

void chance_bar_show(ui_panels *panels, ui_gui *gui, ui_box box)
{
    ui_canvas *canvas = gui->canvas;
    if (!canvas_is_visible(canvas))
        return;
    ui_app *app = panels->screen->app;
    ui_chance_bar *bar = &panels->chance_bar;
    const fray_prospects *prospects = win_chance_after(&bar->chances, app->jobs, panels->match,
                                                       playback_last_seen_step(panels->playback));
    ui_box labels = box_inset(box, 0, 3);
    const ui_box track = box_cut_bottom(&labels, BAR_HEIGHT, 4);
    text_line(canvas, box_inset(labels, PERCENT_WIDTH, 0), pen_center(FONT_BODY, COLOR_DIM),
              "Win chance");
    paint_box(canvas, track, BAR_HEIGHT, COLOR_EDGE);
    if (!prospects)
        return;
    follow(bar, prospects, app->now);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        draw_share(canvas, labels, track, side, tween_value(&bar->shares[side], app->now));
    paint_box(canvas, box_around(box_center(track), 2, BAR_HEIGHT), 0,
              color_fade(COLOR_SPACE, 0.6));
    gui_tooltip(gui, box, explanation(fray_replay_scenario(panels->match->replay), prospects).text);
}
