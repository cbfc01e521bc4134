/* A card for each system that the fleet can jump to. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/campaign/state.h"
#include "shared/campaign_art.h"
#include "shared/display_names.h"
#include "shared/portraits.h"

#include <starfray/art.h>

enum { FACE = 48, TALLEST_SIGHTING = 60, WIDEST_SIGHTING = 380 };

void draw_prompt(ui_canvas *canvas, ui_box *room, const char *title, const char *remark)
{
    ui_box row = box_inset(box_cut_top(room, TITLE_LINE, 6), 2, 0);
    text_cut(canvas, &row, PADDING, pen_left(FONT_HEADING, COLOR_TEXT), title);
    row.y += 2;
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM), remark);
}

void draw_fact(ui_canvas *canvas, ui_box row, const char *icon, ui_color color, const char *text)
{
    art_icon(canvas, icon, box_center(box_cut_left(&row, 16, GAP)), 16, color);
    text_line(canvas, row, pen_left(FONT_BODY, color), text);
}

void show_retreat(const ui_campaign *campaign, ui_gui *gui, ui_box row, int32_t choice)
{
    const fray_encounter *met = &campaign->view.choices[choice];
    gui_tooltip(gui, row, retreat_tip(&campaign->view, met).text);
    draw_fact(gui->canvas, row, met->may_retreat ? "retreat" : "warning",
              met->may_retreat ? COLOR_GOOD : COLOR_DANGER, retreat_text(campaign, choice).text);
}

static void draw_heading(const ui_campaign *campaign, ui_canvas *canvas, ui_box row,
                         const fray_encounter *met)
{
    const fray_system *system = &campaign->view.systems[met->system];
    const bool owned = system->owner != FRAY_NOBODY;
    const ui_color color = owned ? color_of_rival(system->owner) : COLOR_DIM;
    const ui_box badge = box_cut_left(&row, FACE, 10);
    if (owned)
        draw_rival(campaign, canvas, badge, system->owner);
    else
        paint_box(canvas, badge, 6, COLOR_RAISED);
    ui_box title = box_cut_top(&row, TITLE_LINE, 0);
    art_icon(canvas, icon_of_system_kind(met->kind),
             box_center(owned ? box_cut_left(&title, 22, GAP) : badge), owned ? 22 : 30,
             COLOR_TEXT);
    text_line(canvas, title, pen_left(FONT_HEADING, COLOR_TEXT), system_kind_title(met->kind));
    text_line(canvas, row, pen_left(FONT_BODY, color), owner_text(campaign, system).text);
}

static void draw_sighting(ui_canvas *canvas, ui_box row, const fray_scenario *preview,
                          const fray_encounter *met, int32_t index)
{
    const fray_sighting *seen = &met->stacks[index];
    const ui_box portrait = box_cut_left(&row, row.h, GAP);
    fray_ratings ratings;
    if (preview && fray_scenario_rate_stack(preview, !met->side, index, &ratings, NULL) == FRAY_OK)
        draw_ship_portrait(canvas, portrait, &ratings, RIVAL_SIDE);
    const ui_string ships = string_format("%s × %s", format_amount(seen->count).text,
                                          seen->name[0] ? seen->name : "unknown");
    const bool late = seen->arrives > 1;
    ui_string hull = late ? string_format("%s, round %d", fray_size_name(seen->size), seen->arrives)
                          : string_format("%s", fray_size_name(seen->size));
    if (late && seen->name[0] &&
        text_width(canvas, FONT_BOLD, ships.text) + GAP + text_width(canvas, FONT_BODY, hull.text) >
            row.w)
        hull = string_format("round %d", seen->arrives);
    text_cut(canvas, &row, GAP, pen_right(FONT_BODY, late ? COLOR_ACCENT : COLOR_DIM), hull.text);
    text_line(canvas, row, pen_left(FONT_BOLD, seen->name[0] ? COLOR_TEXT : COLOR_DIM), ships.text);
}

static void draw_enemy(ui_canvas *canvas, ui_box room, const fray_scenario *preview,
                       const fray_encounter *met)
{
    const int rows = met->stack_count + (met->bases > 0);
    if (rows == 0) {
        const double size = floor(lesser(room.h, 120) * 0.7);
        art_icon(canvas, icon_of_system_kind(met->kind), box_center(room), size, COLOR_EDGE);
        return;
    }
    room.w = lesser(room.w, WIDEST_SIGHTING);
    const double height = floor(lesser(room.h / rows, TALLEST_SIGHTING));
    for (int32_t index = 0; index < met->stack_count; index++)
        draw_sighting(canvas, box_cut_top(&room, height, 0), preview, met, index);
    if (met->bases == 0 || !preview)
        return;
    ui_box row = box_cut_top(&room, height, 0);
    draw_colony_portrait(canvas, box_cut_left(&row, height, GAP),
                         colony_name(&preview->tactical.colony), false);
    text_line(canvas, row, pen_left(FONT_BOLD, COLOR_TEXT),
              string_format("%d missile base%s", met->bases, fray_plural(met->bases)).text);
}

/* From the bottom of `room` up. */
static void show_stakes(const ui_campaign *campaign, ui_gui *gui, ui_box *room,
                        const fray_encounter *met)
{
    const fray_run_view *view = &campaign->view;
    ui_box row = box_cut_bottom(room, TEXT_LINE, 0);
    if (met->has_battle) {
        show_retreat(campaign, gui, row, (int32_t)(met - view->choices));
    } else {
        draw_fact(gui->canvas, row, "check", COLOR_GOOD, "No battle");
    }
    const ui_string planet = planet_text(campaign, &view->systems[met->system]);
    if (planet.text[0])
        draw_fact(gui->canvas, box_cut_bottom(room, TEXT_LINE, 0), "population", COLOR_TEXT,
                  planet.text);
    if (met->reward > 0)
        draw_fact(gui->canvas, box_cut_bottom(room, TEXT_LINE, 0), "cost", COLOR_ACCENT,
                  string_format("%s%s%s", format_cost(met->reward).text,
                                !met->has_battle   ? ""
                                : met->yields_part ? ", salvage"
                                                   : " and salvage",
                                met->yields_part ? " and a rare part" : "")
                      .text);
}

static bool show_button(const ui_campaign *campaign, ui_gui *gui, ui_box box, int32_t choice)
{
    const fray_encounter *met = &campaign->view.choices[choice];
    const bool chosen = choice == campaign->choice;
    const ui_string label = string_format(met->has_battle ? "Refit for %s" : "Jump to %s",
                                          campaign->view.systems[met->system].name);
    return gui_button(gui, box,
                      (ui_button){.label = label.text,
                                  .icon = met->has_battle ? "repair" : "advance",
                                  .primary = chosen,
                                  .key = chosen ? SDLK_RETURN : 0,
                                  .tip = met->has_battle ? "See the enemy and your odds, and build "
                                                           "ships. You can still turn back."
                                                         : NULL});
}

/* Returns whether its button was pressed. */
static bool show_card(ui_campaign *campaign, ui_gui *gui, ui_box box, int32_t choice)
{
    const fray_encounter *met = &campaign->view.choices[choice];
    ui_canvas *canvas = gui->canvas;
    ui_box room = gui_panel(gui, box);
    if (choice == campaign->choice)
        paint_outline(canvas, box, CORNER, 2, COLOR_ACCENT);
    const bool pressed =
        show_button(campaign, gui, box_cut_bottom(&room, BUTTON_HEIGHT, GAP), choice);
    if (pressed || gui_touch(gui, NULL, box).clicked || gui_key(gui, SDLK_1 + choice))
        campaign->choice = choice;
    draw_heading(campaign, canvas, box_cut_top(&room, FACE, GAP), met);
    const ui_string description = encounter_text(campaign, choice);
    const char *text = description.text;
    const double height = text_block_height(canvas, FONT_BODY, room.w, text);
    text_block(canvas, box_cut_top(&room, lesser(height, 4 * TEXT_LINE), 0),
               pen_left(FONT_BODY, COLOR_DIM), text);
    gui_rule(gui, &room, 5);
    show_stakes(campaign, gui, &room, met);
    box_cut_bottom(&room, 4, 0);
    draw_enemy(canvas, room, campaign->previews[choice], met);
    return pressed;
}

/* Beside the only card: the leader whose capital it is, or else the Guardian. */
static void show_opponent(const ui_campaign *campaign, ui_gui *gui, ui_box box)
{
    ui_canvas *canvas = gui->canvas;
    const fray_encounter *met = &campaign->view.choices[0];
    const int32_t owner = campaign->view.systems[met->system].owner;
    ui_box room = gui_panel(gui, box);
    if (owner != FRAY_NOBODY) {
        draw_rival(campaign, canvas, box_cut_top(&room, floor(room.h * 0.68), MARGIN), owner);
        text_line(canvas, box_cut_top(&room, TITLE_LINE, 4),
                  pen_center(FONT_HEADING, color_of_rival(owner)),
                  race_of_rival(campaign, owner)->leader);
        text_block(canvas, room, pen_center(FONT_BODY, COLOR_TEXT),
                   words_of_rival(campaign, owner).text);
        return;
    }
    fray_ratings ratings;
    const double size = floor(lesser(room.w, room.h));
    if (campaign->previews[0] &&
        fray_scenario_rate_stack(campaign->previews[0], !met->side, 0, &ratings, NULL) == FRAY_OK)
        draw_ship_portrait(canvas, box_around(box_center(room), size, size), &ratings, RIVAL_SIDE);
}

void choice_cards_show(ui_campaign *campaign, ui_gui *gui, ui_box room)
{
    const fray_run_view *view = &campaign->view;
    draw_prompt(gui->canvas, &room, view->choice_count > 1 ? "Choose your next jump" : "The way on",
                view->battle_count == 0
                    ? "Reach the Guardian, at the far end, before your spare time runs out."
                    : "");
    const double width = (room.w + GAP) / SDL_max(view->choice_count, 2) - GAP;
    bool pressed = false;
    for (int32_t choice = 0; choice < view->choice_count; choice++)
        pressed |= show_card(campaign, gui, box_cut_left(&room, width, GAP), choice);
    if (view->choice_count == 1)
        show_opponent(campaign, gui, room);
    if (pressed && view->choices[campaign->choice].has_battle)
        campaign_show_refit(campaign, true);
    else if (pressed)
        depart(campaign, false);
}
