/* The selected ship: its name, picture, space, cost and ratings. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "screens/shipyard/state.h"
#include "shared/portraits.h"

#include <stdlib.h>

enum { GRID = 28, BANNER_HEIGHT = 26, BAR_HEIGHT = 20, TILE_HEIGHT = 50, TILE_GAP = 6 };
enum { PICTURE_BUTTON_WIDTH = 84 };

static void show_names(ui_shipyard *shipyard, ui_gui *gui, ui_box *room)
{
    fray_design design = *library_selected_design(shipyard->library);
    ui_box row = box_cut_top(room, BUTTON_HEIGHT, TILE_GAP);
    slots_show_role(shipyard, gui, box_cut_right(&row, 140, TILE_GAP));
    if (gui_text_field(gui, row,
                       (ui_text_field){.name = "Name",
                                       .text = design.name,
                                       .size = sizeof design.name,
                                       .placeholder = "Name",
                                       .font = FONT_HEADING})
            .changed)
        shipyard_put(shipyard, &design, "name");
    if (gui_text_field(gui, box_cut_top(room, 30, GAP),
                       (ui_text_field){.name = "Description",
                                       .text = design.description,
                                       .size = sizeof design.description,
                                       .placeholder = "A line about it",
                                       .tip = design.description})
            .changed)
        shipyard_put(shipyard, &design, "description");
}

static void draw_grid(ui_canvas *canvas, ui_box box)
{
    const ui_vec middle = box_center(box);
    const ui_color ink = color_fade(COLOR_SHIELD, 0.07);
    for (int line = -(int)(box.w / 2 / GRID); line * GRID < box.w / 2; line++)
        paint_box(canvas, (ui_box){middle.x + line * GRID, box.y, 1, box.h}, 0, ink);
    for (int line = -(int)(box.h / 2 / GRID); line * GRID < box.h / 2; line++)
        paint_box(canvas, (ui_box){box.x, middle.y + line * GRID, box.w, 1}, 0, ink);
}

/* Empty if there is nothing to warn of. */
static ui_string warning_of(const ui_shipyard *shipyard)
{
    const ui_design_library *library = shipyard->library;
    if (!shipyard->ratings.valid && shipyard->request.side)
        return string_format("Over-full: it cannot be built");
    if (!shipyard->ratings.valid)
        return string_format("Over-full: %s BC of the cost is a surcharge",
                             format_tenths(shipyard->ratings.overflow).text);
    if (library_has_name(library, library_selected_design(library)->name, library->selected))
        return string_format("Another design has this name");
    return (ui_string){0};
}

static void draw_ship(const ui_shipyard *shipyard, ui_canvas *canvas, ui_box box)
{
    const fray_ratings *ratings = &shipyard->ratings;
    const ui_vec middle = box_center(box);
    const double size = lesser(box.w * 0.8, box.h - BANNER_HEIGHT);
    paint_box(canvas, box, 6, color_fade(COLOR_SPACE, 0.7));
    const ui_region outer = canvas_clip(canvas, box);
    draw_grid(canvas, box);
    shine_spot(canvas, middle, box.w * 0.55, color_fade(COLOR_SHIELD, 0.2));
    draw_ship_portrait(canvas, box_around(middle, size, size), ratings, FRAY_ATTACKER);
    canvas->clip = outer;
    paint_outline(canvas, box, 6, 1, ratings->valid ? COLOR_EDGE : COLOR_DANGER);

    ui_box room = box_inset(box, 10, GAP);
    const ui_box top = box_cut_top(&room, HEADING_LINE, 0);
    text_line(canvas, top, pen_left(FONT_BODY, COLOR_DIM),
              string_format("%s hull", ratings->hull.part->name).text);
    text_line(canvas, top, pen_right(FONT_HEADING, ratings->valid ? COLOR_ACCENT : COLOR_DANGER),
              format_cost(ratings->cost).text);
}

static void show_ship(ui_shipyard *shipyard, ui_gui *gui, ui_box ship)
{
    draw_ship(shipyard, gui->canvas, ship);
    const ui_string warning = warning_of(shipyard);
    if (warning.text[0]) {
        const ui_box banner = box_cut_bottom(&ship, BANNER_HEIGHT, 0);
        paint_box(gui->canvas, banner, 6, COLOR_DANGER);
        text_line(gui->canvas, banner, pen_center(FONT_BOLD, COLOR_SPACE), warning.text);
    }
    ship = box_inset(ship, TILE_GAP, TILE_GAP);
    ui_box row = box_cut_bottom(&ship, CONTROL_HEIGHT, 0);
    if (gui_button(gui, box_cut_right(&row, PICTURE_BUTTON_WIDTH, 0),
                   (ui_button){.label = "Picture", .key = SDLK_p, .tip = "Choose how it looks"}))
        picture_chooser_open(shipyard);
}

static void show_bar(const ui_shipyard *shipyard, ui_gui *gui, ui_box bar)
{
    const fray_ratings *ratings = &shipyard->ratings;
    paint_box(gui->canvas, bar, 4, COLOR_SPACE);
    paint_outline(gui->canvas, bar, 4, 1, ratings->valid ? COLOR_EDGE : COLOR_DANGER);
    ui_box rest = box_inset(bar, 3, 3);
    const double scale = rest.w / greater(ratings->space_total, (double)ratings->space_used);
    const double limit = rest.x + ratings->space_total * scale;
    for (ui_part_slot part_slot = 0; part_slot < PART_SLOT_COUNT; part_slot++) {
        const fray_fitting *fitting = part_slot_fitting(ratings, part_slot);
        if (!fitting->part || fitting->space == 0)
            continue;
        ui_box share = box_cut_left(&rest, (double)fitting->space * scale, 0);
        gui_tooltip(gui, share,
                    string_format("%s: %s space", fitting->part->name,
                                  format_amount((double)fitting->space).text)
                        .text);
        share.w = greater(1, share.w - 1);
        const bool lit =
            shipyard->pointed_part_slot < 0 || shipyard->pointed_part_slot == (int)part_slot;
        paint_box(gui->canvas, share, 1, color_fade(part_slot_color(part_slot), lit ? 1 : 0.35));
    }
    if (ratings->valid)
        return;
    paint_box(gui->canvas, (ui_box){limit, bar.y, bar.x + bar.w - limit, bar.h}, 0,
              color_fade(0xffc01830U, 0.72));
    paint_box(gui->canvas, (ui_box){limit - 1, bar.y - 3, 2, bar.h + 6}, 0, COLOR_WHITE);
}

static void show_space(const ui_shipyard *shipyard, ui_gui *gui, ui_box box)
{
    const fray_ratings *ratings = &shipyard->ratings;
    const double total = floor(ratings->space_total);
    const double used = (double)ratings->space_used;
    const ui_box row = box_cut_top(&box, HEADING_LINE, 4);
    text_line(
        gui->canvas, row, pen_left(FONT_BOLD, COLOR_TEXT),
        string_format("Space %s of %s", format_amount(used).text, format_amount(total).text).text);
    text_line(gui->canvas, row, pen_right(FONT_BOLD, ratings->valid ? COLOR_GOOD : COLOR_DANGER),
              string_format("%s %s", format_amount(fabs(total - used)).text,
                            ratings->valid ? "free" : "over")
                  .text);
    show_bar(shipyard, gui, box);
}

static void show_ratings(const fray_ratings *ratings, ui_gui *gui, ui_box box)
{
    const struct {
        const char *icon;
        const char *name;
        int32_t level;
        const char *meaning;
    } tiles[] = {
        {"hull", "Hit points", ratings->hit_points, "The damage that destroys one ship."},
        {"shield", "Shield", ratings->shield, "Every hit loses this much damage."},
        {"attack", "Attack", ratings->attack, "A level above the enemy's defense hits 10% more."},
        {"speed", "Speed", ratings->combat_speed, "Squares moved in a turn."},
        {"defense", "Beam def.", ratings->beam_defense, "Set against the attack of beams."},
        {"missile", "Missile def.", ratings->missile_defense,
         "Set against the attack of missiles and torpedoes."},
        {"initiative", "Initiative", ratings->initiative, "Decides who acts first."},
        {"advance", "Agility", ratings->maneuverability,
         "Maneuverability, from the hull and maneuver class. It adds to initiative."},
    };
    const int columns = SDL_arraysize(tiles) / 2;
    const double width = (box.w + TILE_GAP) / columns - TILE_GAP;
    for (int index = 0; index < 2 * columns; index++) {
        const div_t place = div(index, columns);
        ui_box tile = {box.x + place.rem * (width + TILE_GAP),
                       box.y + place.quot * (double)(TILE_HEIGHT + TILE_GAP), width, TILE_HEIGHT};
        gui_tooltip(gui, tile, tiles[index].meaning);
        paint_box(gui->canvas, tile, 6, color_fade(COLOR_RAISED, 0.5));
        tile = box_inset(tile, 4, 4);
        text_line(gui->canvas, box_cut_bottom(&tile, 18, 0), pen_center(FONT_BODY, COLOR_DIM),
                  tiles[index].name);
        const ui_string level = format_narrow(tiles[index].level);
        ui_box face = box_around(box_center(tile),
                                 text_width(gui->canvas, FONT_HEADING, level.text) + 22, tile.h);
        art_icon(gui->canvas, tiles[index].icon, box_center(box_cut_left(&face, 16, 6)), 16,
                 COLOR_DIM);
        text_line(gui->canvas, face, pen_left(FONT_HEADING, COLOR_TEXT), level.text);
    }
}

static void show_actions(ui_shipyard *shipyard, ui_gui *gui, ui_box row)
{
    if (!shipyard->request.side)
        slots_show_scrap(shipyard, gui, box_cut_right(&row, 88, TILE_GAP));
    if (gui_button(gui, box_cut_left(&row, (row.w - TILE_GAP) / 2, TILE_GAP),
                   (ui_button){.label = "Fill for a role",
                               .icon = "auto",
                               .key = SDLK_f,
                               .tip = "Have this hull fitted out for you"}))
        auto_design_open(shipyard);
    fray_design shrunk = *library_selected_design(shipyard->library);
    fray_design_shrink(library_catalogue(shipyard->library), &shrunk, NULL);
    const bool same = fray_names_match(shrunk.hull.text, shipyard->ratings.hull.part->id.text);
    const char *why = shipyard->ratings.valid ? "This is the smallest hull that holds it all"
                                              : "No hull holds it all";
    if (gui_button(gui, row,
                   (ui_button){.label = "Shrink to fit",
                               .icon = "hull",
                               .key = SDLK_k,
                               .tip = string_format("Take the smallest hull that holds it all: %s",
                                                    shrunk.hull.text)
                                          .text,
                               .refusal = same ? why : NULL}))
        shipyard_put(shipyard, &shrunk, NULL);
}

void ship_panel_show(ui_shipyard *shipyard, ui_gui *gui, ui_box box)
{
    ui_box room = gui_panel(gui, box);
    show_names(shipyard, gui, &room);
    show_actions(shipyard, gui, box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN));
    show_ratings(&shipyard->ratings, gui,
                 box_cut_bottom(&room, 2 * TILE_HEIGHT + TILE_GAP, MARGIN));
    show_space(shipyard, gui, box_cut_bottom(&room, HEADING_LINE + 4 + BAR_HEIGHT, GAP));
    show_ship(shipyard, gui, room);
}
