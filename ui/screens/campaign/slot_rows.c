/* The six design slots, a row each, with building and scrapping. */
#include "kit/draw/shapes.h"
#include "screens/campaign/state.h"
#include "shared/design_text.h"
#include "shared/device_looks.h"
#include "shared/portraits.h"

#include <starfray/art.h>

enum { ROW_BUTTON = 34, CONTROLS_WIDTH = 236, COUNT_WIDTH = 92, GREATEST_PORTRAIT = 120 };

static fray_action building_most(const ui_campaign *campaign, int32_t slot)
{
    const int64_t affordable = campaign->view.money / SDL_max(campaign->view.costs[slot], 1);
    const int64_t room = FRAY_MAX_SHIPS - design_in_slot(campaign, slot)->ships;
    return (fray_action){FRAY_ACTION_BUILD, slot,
                         .count = (int32_t)SDL_max(SDL_min(affordable, room), 1)};
}

ui_string scrapping_text(const ui_campaign *campaign, int32_t slot)
{
    const int32_t ships = design_in_slot(campaign, slot)->ships;
    if (ships == 0)
        return string_format("It has no ships, so only the design is lost.");
    return string_format("You lose %s ship%s, and get %s back.", format_amount(ships).text,
                         fray_plural(ships), format_cost(campaign->view.refunds[slot]).text);
}

static void ask_about_scrapping(void *owner, ui_gui *gui)
{
    ui_campaign *campaign = owner;
    const ui_string title =
        string_format("Scrap %s?", design_in_slot(campaign, campaign->slot)->design.name);
    const ui_string text = scrapping_text(campaign, campaign->slot);
    if (gui_confirm_destructive(gui, (ui_question){"warning", title.text, text.text, "Scrap it",
                                                   "Keep it"}) == ANSWER_YES)
        campaign_act(campaign, (fray_action){FRAY_ACTION_SCRAP, .index = campaign->slot});
}

/* What a design is for if it does not fight, or else the room that research has freed in it. */
static ui_string remark_on(const ui_campaign *campaign, int32_t slot)
{
    const fray_ratings *ratings = &campaign->ratings[slot];
    const double spare = 1 - (double)ratings->space_used / ratings->space_total;
    if (special_with(ratings, FRAY_DEVICE_COLONY))
        return string_format("Settles a planet");
    if (special_with(ratings, FRAY_DEVICE_FUEL) && !fray_is_warship(ratings))
        return string_format("Reveals enemy designs");
    return spare >= 0.05 ? string_format("%.0f%% spare room", 100 * spare) : (ui_string){""};
}

void draw_slot_title(const ui_campaign *campaign, ui_canvas *canvas, ui_box row, int32_t slot)
{
    text_cut(canvas, &row, MARGIN, pen_left(FONT_BOLD, COLOR_TEXT),
             design_in_slot(campaign, slot)->design.name);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_GOOD), remark_on(campaign, slot).text);
}

/* As many as the width has room for. */
static ui_string figures_text(ui_canvas *canvas, double width, const fray_ratings *ratings)
{
    const struct {
        const char *name;
        int32_t level;
    } figures[] = {{"shield", ratings->shield},
                   {"speed", ratings->combat_speed},
                   {"attack", ratings->attack},
                   {"beam defense", ratings->beam_defense},
                   {"missile defense", ratings->missile_defense}};
    ui_string text =
        string_format("%s  ·  %d hit points", ratings->hull.part->name, ratings->hit_points);
    for (size_t index = 0; index < SDL_arraysize(figures); index++) {
        const ui_string longer =
            string_format("%s  ·  %s %d", text.text, figures[index].name, figures[index].level);
        if (text_width(canvas, FONT_BODY, longer.text) > width)
            break;
        text = longer;
    }
    return text;
}

static ui_string tip_of(const ui_campaign *campaign, int32_t slot)
{
    const fray_run_design *life = design_in_slot(campaign, slot);
    const fray_ratings *ratings = &campaign->ratings[slot];
    return string_format("%s\n%s  ·  %s\nBuilt %d  ·  Lost %d  ·  Kills %d",
                         ratings_text(ratings).text, ratings->armor.part->name,
                         ratings->engine.part->name, life->built, life->lost, life->kills);
}

static void draw_design(const ui_campaign *campaign, ui_canvas *canvas, ui_box room, int32_t slot)
{
    const fray_ratings *ratings = &campaign->ratings[slot];
    const ui_string armament = armament_text(ratings);
    const double lines = clamp(text_block_height(canvas, FONT_BODY, room.w, armament.text), 19,
                               room.h - 2 * TEXT_LINE);
    room = box_around(box_center(room), room.w, 2 * TEXT_LINE + lines);
    draw_slot_title(campaign, canvas, box_cut_top(&room, TEXT_LINE, 0), slot);
    text_line(canvas, box_cut_top(&room, TEXT_LINE, 0), pen_left(FONT_BODY, COLOR_DIM),
              figures_text(canvas, room.w, ratings).text);
    text_block(canvas, room, pen_left(FONT_BODY, COLOR_TEXT), armament.text);
}

static void draw_count(const ui_campaign *campaign, ui_canvas *canvas, ui_box box, int32_t slot)
{
    const fray_run_design *life = design_in_slot(campaign, slot);
    box = box_around(box_center(box), box.w, TITLE_LINE + 2 * 18);
    text_line(canvas, box_cut_top(&box, TITLE_LINE, 0),
              pen_right(FONT_HEADING, life->ships > 0 ? COLOR_TEXT : COLOR_FAINT),
              format_amount(life->ships).text);
    text_line(canvas, box_cut_top(&box, 18, 0),
              pen_right(FONT_SMALL, life->new_ships > 0 ? COLOR_GOOD : COLOR_DIM),
              life->new_ships > 0
                  ? string_format("%s new", format_amount(life->new_ships).text).text
                  : string_format("ship%s", fray_plural(life->ships)).text);
    text_line(canvas, box, pen_right(FONT_SMALL, COLOR_ACCENT),
              string_format("%s each", format_cost(campaign->view.costs[slot]).text).text);
}

static void show_order(ui_campaign *campaign, ui_gui *gui, ui_box box, const char *label,
                       SDL_Keycode key, fray_action order)
{
    const ui_string tip =
        string_format("%s %s for %s", order.count < 0 ? "Cancel" : "Build",
                      format_amount(SDL_abs(order.count)).text,
                      format_cost(SDL_abs(order.count) * campaign->view.costs[order.index]).text);
    if (campaign_button(campaign, gui, box,
                        (ui_button){.label = label,
                                    .key = order.index == campaign->slot ? key : 0,
                                    .tip = tip.text},
                        order))
        campaign->slot = order.index;
}

static void show_orders(ui_campaign *campaign, ui_gui *gui, ui_box row, int32_t slot)
{
    const double width = (row.w - 3 * 4) / 4;
    const fray_action most = building_most(campaign, slot);
    show_order(campaign, gui, box_cut_left(&row, width, 4), "−1", SDLK_MINUS,
               (fray_action){FRAY_ACTION_BUILD, slot, .count = -1});
    show_order(campaign, gui, box_cut_left(&row, width, 4), "+1", SDLK_PLUS,
               (fray_action){FRAY_ACTION_BUILD, slot, .count = 1});
    show_order(campaign, gui, box_cut_left(&row, width, 4), "+10", SDLK_t,
               (fray_action){FRAY_ACTION_BUILD, slot, .count = 10});
    show_order(campaign, gui, row, "Max", SDLK_x, most);
}

static void show_changes(ui_campaign *campaign, ui_gui *gui, ui_box row, int32_t slot)
{
    const fray_run_design *life = design_in_slot(campaign, slot);
    const bool chosen = slot == campaign->slot;
    const double width = (row.w - 3 * 4) / 4;
    if (campaign_button(
            campaign, gui, box_cut_left(&row, width, 4),
            (ui_button){.label = "Cancel new ships",
                        .icon = "undo",
                        .icon_only = true,
                        .key = chosen ? SDLK_BACKSPACE : 0,
                        .tip = "Cancel all its new ships, for their full price"},
            (fray_action){FRAY_ACTION_BUILD, slot, .count = -SDL_max(life->new_ships, 1)}))
        campaign->slot = slot;
    if (gui_button(gui, box_cut_left(&row, 2 * width + 4, 4),
                   (ui_button){.label = "Improve",
                               .key = chosen ? SDLK_i : 0,
                               .tip = "Copy it to the shipyard, to make a new design of it",
                               .refusal = designing_refusal(campaign)}))
        design_in_shipyard(campaign, &life->design);
    const ui_string why =
        campaign_refusal(campaign, (fray_action){FRAY_ACTION_SCRAP, .index = slot});
    if (gui_button(gui, row,
                   (ui_button){.label = "Scrap",
                               .key = chosen ? SDLK_DELETE : 0,
                               .tip = scrapping_text(campaign, slot).text,
                               .refusal = why.text[0] ? why.text : NULL})) {
        campaign->slot = slot;
        overlay_open(&campaign->screen.overlays, ask_about_scrapping, campaign);
    }
}

/* With the picture that it will have in the battle, where no two stacks share one. */
static void draw_portrait(const ui_campaign *campaign, ui_canvas *canvas, ui_box box, int32_t slot)
{
    const fray_scenario *battle = campaign->previews[campaign->choice];
    const fray_side side = battle ? campaign->view.choices[campaign->choice].side : OWN_SIDE;
    fray_ratings ratings = campaign->ratings[slot];
    for (int32_t stack = 0; battle && stack < battle->tactical.fleets[side].stack_count; stack++)
        if (fray_names_match(battle->tactical.fleets[side].stacks[stack].design.name,
                             design_in_slot(campaign, slot)->design.name))
            (void)fray_scenario_rate_stack(battle, side, stack, &ratings, NULL);
    draw_ship_portrait(canvas, box, &ratings, side);
}

static void show_row(ui_campaign *campaign, ui_gui *gui, ui_box box, int32_t slot)
{
    ui_box room = box_inset(gui_panel(gui, box), 0, -4);
    if (slot == campaign->slot)
        paint_outline(gui->canvas, box, CORNER, 2, COLOR_ACCENT);
    const double size = floor(lesser(room.h, GREATEST_PORTRAIT));
    draw_portrait(campaign, gui->canvas,
                  box_around(box_center(box_cut_left(&room, size, MARGIN)), size, size), slot);
    ui_box controls = box_around(box_center(box_cut_right(&room, CONTROLS_WIDTH, PADDING)),
                                 CONTROLS_WIDTH, 2 * ROW_BUTTON + 4);
    draw_count(campaign, gui->canvas, box_cut_right(&room, COUNT_WIDTH, GAP), slot);
    if (gui_hovers(gui, room))
        gui_tooltip(gui, room, tip_of(campaign, slot).text);
    draw_design(campaign, gui->canvas, room, slot);
    show_orders(campaign, gui, box_cut_top(&controls, ROW_BUTTON, 4), slot);
    show_changes(campaign, gui, controls, slot);
    if (gui_touch(gui, NULL, box).clicked || gui_key(gui, SDLK_1 + slot))
        campaign->slot = slot;
}

static void show_free_slot(ui_campaign *campaign, ui_gui *gui, ui_box box)
{
    const char *refusal = designing_refusal(campaign);
    const ui_touch touch = gui_touch_as(gui, "Free slot", box, STOP_NONE);
    paint_box(gui->canvas, box, CORNER, color_fade(COLOR_PANEL, touch.hovered ? 0.9 : 0.5));
    paint_outline(gui->canvas, box, CORNER, 1, COLOR_EDGE);
    text_line(gui->canvas, box, pen_center(FONT_BODY, touch.hovered ? COLOR_TEXT : COLOR_DIM),
              "A free slot, for a new design");
    if (refusal)
        gui_refuse(gui, box, refusal, touch.clicked);
    else if (touch.clicked)
        design_in_shipyard(campaign, NULL);
}

void slot_rows_show(ui_campaign *campaign, ui_gui *gui, ui_box room)
{
    const double height = (room.h + GAP) / FRAY_DESIGN_SLOTS - GAP;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        const ui_box box = box_cut_top(&room, height, GAP);
        if (design_in_slot(campaign, slot))
            show_row(campaign, gui, box, slot);
        else
            show_free_slot(campaign, gui, box);
    }
}
