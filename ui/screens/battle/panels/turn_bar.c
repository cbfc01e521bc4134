/* The round, and the order in which the stacks act. */
#include "screens/battle/panels/panels.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "shared/portraits.h"
#include "shared/stack_marks.h"

#include <starfray/turn_order.h>

enum {
    ROUND_WIDTH = 180,
    CHIP = 40,
    CHIP_GAP = 4,
    DIVIDER_WIDTH = 44,
    BANNER_WIDTH = 160,
    CHANCE_WIDTH = 176,
};

static void draw_round(ui_canvas *canvas, ui_box box, const fray_view *view, const char *name)
{
    text_line(canvas, box_cut_bottom(&box, 17, 0), pen_left(FONT_BODY, COLOR_DIM), name);
    if (view->round == 0) {
        text_line(canvas, box, pen_left(FONT_HEADING, COLOR_TEXT), "Unopposed");
        return;
    }
    const ui_string round = string_format("Round %d", view->round);
    text_cut(canvas, &box, 6, pen_left(FONT_HEADING, COLOR_TEXT), round.text);
    box.y += 2;
    text_line(canvas, box,
              view->objective.type == FRAY_OBJECTIVE_SURVIVE ? pen_left(FONT_BOLD, COLOR_OBJECTIVE)
                                                             : pen_left(FONT_BODY, COLOR_DIM),
              string_format("/ %d", last_round(view)).text);
}

/* Whose turn it is: filled with the side's colour while it is a human's. */
static void draw_banner(const ui_panels *panels, ui_canvas *canvas, ui_box box)
{
    const fray_view *view = &panels->playback->scene.view;
    if (view->acting == FRAY_NO_STACK)
        return;
    const fray_stack_view *stack = &view->stacks[view->acting];
    const char *fleet = fleet_name(fray_replay_scenario(panels->match->replay), stack->side);
    const ui_color color = color_of_side(stack->side);
    const bool looking_back =
        playback_is_paused(panels->playback) && !playback_is_caught_up(panels->playback);
    const bool human = panels->match->players[stack->side] == FRAY_PLAYER_HUMAN &&
                       !panels->orders->auto_play.on && !looking_back;
    const bool alone = match_human_count(panels->match) == 1;
    paint_box(canvas, box, 6, color_fade(color, human ? 1 : 0.12));
    box = box_inset(box, GAP, 2);
    text_line(canvas, box_cut_top(&box, box.h / 2, 0),
              pen_center(FONT_BOLD, human ? COLOR_SPACE : color),
              human && alone ? "Your turn" : fleet);
    text_line(canvas, box, pen_center(FONT_BODY, human ? COLOR_SPACE : COLOR_DIM),
              human && !alone ? string_format("Your turn: %s", stack->name).text : stack->name);
}

/* A badge and a tooltip say why a stack has its place. */
static void explain_place(const ui_panels *panels, ui_gui *gui, ui_box chip, fray_stack_id id)
{
    static const struct {
        const char *icon;
        const char *reason;
    } groups[] = {
        [FRAY_TURN_BY_INITIATIVE] = {NULL, "The higher initiative acts first."},
        [FRAY_TURN_BY_TELEPORTER] = {"teleport", "Its teleporter puts it before all but cloaked "
                                                 "stacks, whatever their initiative."},
        [FRAY_TURN_BY_CLOAK] = {"cloak", "Its cloak puts it before all uncloaked stacks, whatever "
                                         "their initiative."},
    };
    const fray_stack_view *stack = &panels->playback->scene.view.stacks[id];
    const fray_battle *battle =
        fray_replay_battle(panels->match->replay, playback_last_seen_step(panels->playback));
    if (!battle)
        return;
    const fray_turn_group group = fray_battle_turn_group(battle, id);
    if (groups[group].icon) {
        const ui_vec corner = {chip.x + chip.w - 6, chip.y + chip.h - 6};
        paint_disc(gui->canvas, corner, 8, COLOR_TEXT);
        art_icon(gui->canvas, groups[group].icon, corner, 12, COLOR_SPACE);
    }
    if (gui_hovers(gui, chip))
        gui_tooltip(gui, chip,
                    string_format("%s, initiative %d\n%s", stack->name, stack->levels.initiative,
                                  groups[group].reason)
                        .text);
}

static void show_chip(ui_panels *panels, ui_gui *gui, ui_box *row, fray_stack_id id, bool later)
{
    const fray_view *view = &panels->playback->scene.view;
    const fray_stack_view *stack = &view->stacks[id];
    const bool to_come = later && stack->presence == FRAY_TO_COME;
    if (row->w < row->h || (stack->presence != FRAY_ON_BOARD && !to_come))
        return;
    ui_canvas *canvas = gui->canvas;
    const ui_box box = box_cut_left(row, row->h, CHIP_GAP);
    const ui_color color = color_of_side(stack->side);
    const bool acting = !later && id == view->acting;
    paint_box(canvas, box, 6, color_fade(color, acting ? 0.3 : 0.12));
    draw_stack_portrait(canvas, box_inset(box, 2, 2), stack);
    paint_outline(canvas, box, 6, acting ? 2 : 1, color_fade(color, acting ? 1 : 0.5));
    if (gui_hovers(gui, box))
        panels->pointing.stack = id;
    else if (later)
        paint_box(canvas, box, 6, color_fade(COLOR_PANEL, 0.55));
    if (!later)
        gui_touch(gui, string_format("Turn of %s", stack->name).text, box);
    explain_place(panels, gui, box, id);
    if (is_marked(view, id))
        draw_objective_mark(canvas, (ui_vec){box.x + 5, box.y + 5}, 13, view->objective.type);
}

/* The stacks that are still to come stand at the end of the row, the soonest first. */
static void show_arrivals(ui_panels *panels, ui_gui *gui, ui_box *row)
{
    const fray_view *view = &panels->playback->scene.view;
    bool shown[FRAY_MAX_STACKS] = {0};
    for (;;) {
        const fray_stack_view *latest = NULL;
        for (fray_stack_id id = 0; id < view->stack_count; id++)
            if (view->stacks[id].presence == FRAY_TO_COME && !shown[id] &&
                (!latest || view->stacks[id].arrives >= latest->arrives))
                latest = &view->stacks[id];
        if (!latest)
            return;
        const fray_stack_id id = (fray_stack_id)(latest - view->stacks);
        const ui_box box = box_cut_right(row, row->h, CHIP_GAP);
        shown[id] = true;
        show_chip(panels, gui, &(ui_box){box.x, box.y, box.w, box.h}, id, true);
        draw_arrival_tag(gui->canvas,
                         (ui_box){box.x - 1, box.y, box.w + 2, box.h + (CHIP - box.h) / 2 + 4},
                         latest->side, latest->arrives);
        gui_touch(gui, string_format("Arrival %d", id).text, box);
        gui_tooltip(gui, box,
                    string_format("%s × %s\nArrives in round %d", format_amount(latest->start).text,
                                  latest->name, latest->arrives)
                        .text);
    }
}

/* Chips are as high as their row, which shrinks until a whole round of them fits. */
static ui_box fit_chips(ui_box row, const fray_view *view)
{
    int32_t count = 0;
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        count += view->stacks[id].presence != FRAY_RESERVED;
    const double size = lesser(CHIP, floor(row.w / SDL_max(count, 1)) - CHIP_GAP);
    return box_around(box_center(row), row.w, size);
}

void turn_bar_show(ui_panels *panels, ui_gui *gui, ui_box box)
{
    const fray_view *view = &panels->playback->scene.view;
    gui_panel(gui, box);
    ui_box row = box_inset(box, 0, (box.h - CHIP) / 2);
    box_cut_left(&row, PADDING, 0);
    box_cut_right(&row, (box.h - CHIP) / 2, 0);
    draw_round(gui->canvas, box_cut_left(&row, ROUND_WIDTH, GAP), view,
               battle_name(fray_replay_scenario(panels->match->replay)));
    draw_banner(panels, gui->canvas, box_cut_right(&row, BANNER_WIDTH, PADDING));
    if (fray_replay_verified(panels->match->replay) &&
        !panels->screen->app->settings.hides_win_chance)
        chance_bar_show(panels, gui, box_cut_right(&row, CHANCE_WIDTH, PADDING));

    row = fit_chips(row, view);
    show_arrivals(panels, gui, &row);
    if (view->acting != FRAY_NO_STACK)
        show_chip(panels, gui, &row, view->acting, false);
    for (int32_t index = 0; index < view->waiting_count; index++)
        show_chip(panels, gui, &row, view->waiting[index], false);
    if (view->next_round_count == 0 || view->round == last_round(view) ||
        row.w < DIVIDER_WIDTH + row.h + CHIP_GAP)
        return;
    const ui_box divider = box_cut_left(&row, DIVIDER_WIDTH, CHIP_GAP);
    text_line(gui->canvas, divider, pen_center(FONT_BODY, COLOR_FAINT), "next");
    gui_tooltip(gui, divider, "The order of the next round");
    for (int32_t index = 0; index < view->next_round_count; index++)
        show_chip(panels, gui, &row, view->next_round[index], true);
}
