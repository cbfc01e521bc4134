/* The life of each design, and every battle with its replay. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/campaign_end/state.h"
#include "shared/campaign_art.h"
#include "shared/portraits.h"

enum { HEADING_HEIGHT = 26, DESIGN_HEIGHT = 42, BATTLE_HEIGHT = 32, ICON_SIZE = 18, COLUMNS = 4 };

static const double design_widths[COLUMNS] = {96, 58, 58, 58};
static const double battle_widths[COLUMNS] = {72, 78, 84, 100};

/* Draws figures at the right end of a row, and cuts them off it. */
static void draw_cells(ui_canvas *canvas, ui_box *row, const double widths[COLUMNS],
                       const char *const cells[COLUMNS], const ui_color colors[COLUMNS])
{
    for (int column = COLUMNS - 1; column >= 0; column--)
        text_line(canvas, box_cut_right(row, widths[column], 4),
                  pen_right(FONT_BODY, colors ? colors[column] : COLOR_DIM), cells[column]);
}

static void draw_design_portrait(const ui_campaign_end *end, ui_canvas *canvas, ui_box box,
                                 fray_design design)
{
    design.race = end->view.race->race;
    design.tech = end->view.tech;
    fray_ratings ratings;
    if (fray_design_rate(fray_campaign_catalogue(fray_run_campaign(end->run)), &design, &ratings,
                         NULL) == FRAY_OK)
        draw_ship_portrait(canvas, box, &ratings, FRAY_ATTACKER);
}

static void draw_design(const ui_campaign_end *end, ui_canvas *canvas, ui_box row, int32_t index)
{
    const fray_run_design *life = &end->view.designs[index];
    bool serves = false;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        serves |= end->view.slots[slot] == index;
    const ui_string service = serves ? string_format("%d to end", life->designed)
                                     : string_format("%d to %d", life->designed, life->retired);
    draw_cells(canvas, &row, design_widths,
               (const char *[]){service.text, format_short_amount(life->built).text,
                                format_short_amount(life->lost).text,
                                format_short_amount(life->kills).text},
               (ui_color[]){COLOR_DIM, COLOR_TEXT, life->lost > 0 ? COLOR_TEXT : COLOR_FAINT,
                            life->kills > 0 ? COLOR_ACCENT : COLOR_FAINT});
    draw_design_portrait(end, canvas, box_cut_left(&row, row.h, GAP), life->design);
    text_line(canvas, row, pen_left(FONT_BOLD, serves ? COLOR_TEXT : COLOR_DIM), life->design.name);
}

void design_table_show(ui_campaign_end *end, ui_gui *gui, ui_box box)
{
    ui_box room = gui_panel(gui, box);
    ui_box heading = box_cut_top(&room, HEADING_HEIGHT, 4);
    heading.w -= SCROLL_GUTTER;
    gui_tooltip(gui, heading, "In service: from which jump of the run, and to which");
    draw_cells(gui->canvas, &heading, design_widths,
               (const char *[]){"In service", "Built", "Lost", "Kills"}, NULL);
    text_line(gui->canvas, heading, pen_left(FONT_HEADING, COLOR_TEXT), "Designs");
    end->designs.offset +=
        (gui_key(gui, SDLK_PAGEDOWN) - gui_key(gui, SDLK_PAGEUP)) * (room.h - DESIGN_HEIGHT);
    ui_box rows = scroll_begin(gui, &end->designs, room, end->view.design_count * DESIGN_HEIGHT);
    for (int32_t index = 0; index < end->view.design_count; index++) {
        const ui_box row = box_cut_top(&rows, DESIGN_HEIGHT, 0);
        if (box_overlap(row, room) > 0)
            draw_design(end, gui->canvas, row, index);
    }
    scroll_end(gui, &end->designs);
}

static void watch(const ui_campaign_end *end)
{
    ui_app *app = end->screen.app;
    fray_error error;
    fray_replay *replay = fray_run_replay(end->run, end->battle, &error);
    ui_match *match = replay ? match_open(replay, &error) : NULL;
    if (match)
        navigation_call(app, (ui_destination){SCREEN_BATTLE, .match = match});
    else
        notice_warn(app, "This battle cannot be shown", &error);
    match_release(match);
}

static bool show_battle(const ui_campaign_end *end, ui_gui *gui, ui_box row, int32_t index)
{
    ui_canvas *canvas = gui->canvas;
    const fray_run_view *view = &end->view;
    const fray_run_battle *battle = &view->battles[index];
    const ui_touch touch = gui_touch(gui, string_format("Battle %d", index + 1).text, row);
    const bool lit = touch.hovered || index == end->battle;
    if (lit)
        paint_box(canvas, row, 6, color_fade(COLOR_RAISED, index == end->battle ? 1 : 0.6));
    row = box_inset(row, GAP, 0);
    art_icon(canvas, "play", box_center(box_cut_right(&row, ICON_SIZE, MARGIN)), 14,
             lit ? COLOR_ACCENT : COLOR_FAINT);
    if (view->phase == FRAY_RUN_BATTLE && index + 1 == view->battle_count)
        text_cut(canvas, &row, GAP, pen_right(FONT_BODY, COLOR_DIM), "Not fought to its end");
    else
        draw_cells(canvas, &row, battle_widths,
                   (const char *[]){battle->won ? "Victory" : "Defeat",
                                    format_amount(battle->rounds).text,
                                    format_short_amount((double)battle->cost_lost).text,
                                    format_short_amount((double)battle->cost_destroyed).text},
                   (ui_color[]){battle->won ? COLOR_GOOD : COLOR_DANGER, COLOR_DIM, COLOR_TEXT,
                                COLOR_TEXT});
    art_icon(canvas, icon_of_system_kind(battle->kind),
             box_center(box_cut_left(&row, ICON_SIZE, GAP)), ICON_SIZE, COLOR_DIM);
    text_cut(canvas, &row, GAP, pen_left(FONT_BOLD, COLOR_TEXT),
             view->systems[battle->system].name);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM), fray_system_kind_name(battle->kind));
    return touch.clicked;
}

void battle_table_show(ui_campaign_end *end, ui_gui *gui, ui_box box)
{
    const int32_t count = end->view.battle_count;
    ui_box room = gui_panel(gui, box);
    ui_box heading = box_cut_top(&room, HEADING_HEIGHT, 4);
    heading.w -= SCROLL_GUTTER + GAP + ICON_SIZE + MARGIN;
    text_cut(gui->canvas, &heading, MARGIN, pen_left(FONT_HEADING, COLOR_TEXT), "Battles");
    if (count == 0) {
        text_line(gui->canvas, room, pen_center(FONT_BODY, COLOR_DIM), "No battle was fought.");
        return;
    }
    draw_cells(gui->canvas, &heading, battle_widths,
               (const char *[]){"Result", "Rounds", "BC lost", "Destroyed"}, NULL);
    const int32_t step = gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP);
    end->battle = SDL_clamp(end->battle + step, 0, count - 1);
    if (step != 0)
        scroll_reveal(&end->battles, end->battle * BATTLE_HEIGHT, BATTLE_HEIGHT, room.h);
    bool watches = gui_key(gui, SDLK_w);
    ui_box rows = scroll_begin(gui, &end->battles, room, count * BATTLE_HEIGHT);
    for (int32_t index = 0; index < count; index++) {
        if (!show_battle(end, gui, box_cut_top(&rows, BATTLE_HEIGHT, 0), index))
            continue;
        end->battle = index;
        watches = true;
    }
    scroll_end(gui, &end->battles);
    if (watches)
        watch(end);
}
