/* The star map: sectors, lanes, the route so far, and how far retreat reaches. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/campaign/state.h"
#include "shared/campaign_art.h"
#include "shared/portraits.h"

#include <stdlib.h>

enum { ROWS = 3, LEAST_PITCH = 70, HEADER = 30, FOOTER = 22 };

typedef struct map_layout {
    ui_box stars; /* between the header and the footer */
    int32_t first_column;
    int32_t columns; /* that are shown */
    double pitch;
    double radius;
} map_layout;

static int32_t column_count(const fray_run_view *view)
{
    return view->systems[view->system_count - 1].column + 1;
}

/* A map that is too long starts a little behind the fleet, and can be moved. */
static map_layout lay_out(ui_campaign *campaign, ui_box stars)
{
    const fray_run_view *view = &campaign->view;
    const int32_t columns = SDL_min(column_count(view), (int32_t)(stars.w / LEAST_PITCH));
    const int32_t last_first = column_count(view) - columns;
    const int32_t usual = SDL_clamp(view->systems[view->at].column - 3, 0, last_first);
    campaign->map_shift = SDL_clamp(campaign->map_shift, -usual, last_first - usual);
    return (map_layout){stars, usual + campaign->map_shift, columns, stars.w / columns,
                        floor(clamp(stars.h / ROWS * 0.23, 14, 22))};
}

static double left_of_column(const map_layout *map, int32_t column)
{
    return map->stars.x + (column - map->first_column) * map->pitch;
}

static ui_vec place_of(const map_layout *map, const fray_system *system)
{
    const double row_height = map->stars.h / ROWS;
    const double drift = (scatter((uint32_t)system->column, system->row) - 0.5) *
                         greater(0, row_height - 2 * map->radius - 28);
    return (ui_vec){left_of_column(map, system->column) + map->pitch / 2,
                    map->stars.y + (system->row + 0.5) * row_height - 6 + drift};
}

/* -1 if the fleet cannot jump there now. */
static int32_t choice_of(const fray_run_view *view, int32_t system)
{
    for (int32_t choice = 0; choice < view->choice_count; choice++)
        if (view->choices[choice].system == system)
            return choice;
    return -1;
}

/* Such a system is alone in its column, and is drawn larger. */
static bool is_great(const fray_system *system)
{
    return system->kind == FRAY_SYSTEM_CAPITAL || system->kind == FRAY_SYSTEM_HOME ||
           system->kind == FRAY_SYSTEM_GUARDIAN;
}

static bool is_left_behind(const fray_run_view *view, const fray_system *system)
{
    const fray_system *here = &view->systems[view->at];
    return !system->visited && abs(system->row - here->row) > system->column - here->column;
}

static void draw_sector(const ui_campaign *campaign, ui_canvas *canvas, const map_layout *map,
                        int32_t sector)
{
    const fray_run_view *view = &campaign->view;
    int32_t first = map->first_column + map->columns;
    int32_t end = map->first_column;
    for (const fray_system *each = view->systems; each < view->systems + view->system_count; each++)
        if (each->sector == sector && each->column > 0 && each->kind != FRAY_SYSTEM_GUARDIAN) {
            first = SDL_min(first, SDL_max(each->column, map->first_column));
            end = SDL_max(end, SDL_min(each->column + 1, map->first_column + map->columns));
        }
    if (end <= first)
        return;
    const fray_rival *rival = &view->rivals[sector];
    const ui_color color = color_of_rival(sector);
    ui_box band = {left_of_column(map, first) + 2, map->stars.y - HEADER,
                   (end - first) * map->pitch - 4, map->stars.h + HEADER};
    paint_box(canvas, band, 6, color_fade(color, rival->defeated ? 0.03 : 0.07));
    ui_box row = box_inset(box_cut_top(&band, HEADER - 4, 0), GAP, 0);
    draw_race_emblem(canvas, box_cut_right(&row, 18, 6), race_of_rival(campaign, sector)->race.text,
                     RIVAL_SIDE);
    text_cut(canvas, &row, GAP, pen_left(FONT_BOLD, COLOR_TEXT),
             fray_campaign_sector_name(fray_run_campaign(campaign->run), sector));
    text_line(canvas, row, pen_right(FONT_BODY, color),
              string_format("%s%s", race_of_rival(campaign, sector)->people,
                            rival->defeated   ? ", beaten"
                            : rival->at_peace ? ", at peace"
                                              : "")
                  .text);
}

static void draw_lane(const ui_campaign *campaign, ui_canvas *canvas, const map_layout *map,
                      int32_t from, int32_t to)
{
    const fray_run_view *view = &campaign->view;
    const fray_system *start = &view->systems[from];
    const fray_system *end = &view->systems[to];
    const ui_vec a = place_of(map, start);
    const ui_vec b = place_of(map, end);
    const int32_t choice = from == view->at ? choice_of(view, to) : -1;
    if (start->visited && end->visited) {
        shine_line(canvas, a, b, 9, color_fade(color_of_side(OWN_SIDE), 0.3));
        paint_line(canvas, a, b, 2.5, color_of_side(OWN_SIDE));
    } else if (choice >= 0) {
        const bool chosen = choice == campaign->choice;
        paint_line(canvas, a, b, chosen ? 2.5 : 1.5, color_fade(COLOR_ACCENT, chosen ? 1 : 0.45));
    } else {
        const bool open = from == view->at || (!start->visited && !is_left_behind(view, start));
        paint_line(canvas, a, b, 1, color_fade(COLOR_FAINT, open ? 0.55 : 0.14));
    }
}

static void draw_lanes(const ui_campaign *campaign, ui_canvas *canvas, const map_layout *map)
{
    const fray_system *systems = campaign->view.systems;
    for (int32_t from = 0; from < campaign->view.system_count; from++)
        for (int32_t to = from + 1; to < campaign->view.system_count; to++)
            if (systems[to].column == systems[from].column + 1 &&
                abs(systems[to].row - systems[from].row) <= 1)
                draw_lane(campaign, canvas, map, from, to);
}

static void draw_reach(const fray_run_view *view, ui_canvas *canvas, const map_layout *map,
                       ui_box row)
{
    int32_t farthest = 0;
    for (int32_t index = 0; index < view->system_count; index++) {
        const fray_system *system = &view->systems[index];
        if (system->row != ROWS / 2)
            continue;
        const bool reached = system->colony > 0 || view->outlooks[index].within_range;
        if (reached && system->column <= SDL_max(farthest + 1, view->systems[view->at].column))
            farthest = system->column;
        paint_box(canvas, (ui_box){left_of_column(map, system->column), row.y + 2, map->pitch, 3},
                  0, reached ? COLOR_GOOD : color_fade(COLOR_DANGER, 0.3));
    }
    box_cut_top(&row, 7, 0);
    const char *label = "Retreat reaches this far";
    const double width = text_width(canvas, FONT_SMALL, label) + 2;
    const ui_box place = {left_of_column(map, farthest + 1) - width, row.y, width, row.h};
    text_line(canvas, box_keep_inside(place, row), pen_right(FONT_SMALL, COLOR_GOOD), label);
}

static void draw_star(const ui_campaign *campaign, ui_canvas *canvas, ui_vec center, double radius,
                      int32_t index)
{
    const fray_system *system = &campaign->view.systems[index];
    const double strength = is_left_behind(&campaign->view, system) ? 0.3 : 1;
    const ui_color color = system->visited                        ? color_of_side(OWN_SIDE)
                           : system->kind == FRAY_SYSTEM_GUARDIAN ? COLOR_DANGER
                           : system->owner == FRAY_NOBODY         ? COLOR_DIM
                                                                  : color_of_rival(system->owner);
    shine_spot(canvas, center, 2.2 * radius, color_fade(color, 0.3 * strength));
    paint_disc(canvas, center, radius, color_mix(COLOR_SPACE, color, 0.8 * strength));
    paint_disc(canvas, center, radius - 1.5, color_mix(COLOR_SPACE, color, 0.14 * strength));
    if (system->colony > 0) {
        draw_colony_portrait(canvas, box_around(center, 2 * radius, 2 * radius), system->name,
                             false);
        return;
    }
    art_icon(canvas, icon_of_system_kind(campaign->view.outlooks[index].kind), center,
             floor(1.2 * radius), color_fade(color_mix(color, COLOR_WHITE, 0.5), strength));
    if (system->habitable && strength == 1)
        draw_colony_portrait(
            canvas, box_around(vec_add(center, (ui_vec){radius + 3, 0.6 * radius}), 12, 12),
            system->name, false);
    /* The sector's own emblem is in its heading, and would crowd the map if every star had it. */
    const bool stands_out = system->owner != system->sector ||
                            system->kind == FRAY_SYSTEM_CAPITAL ||
                            choice_of(&campaign->view, index) >= 0;
    if (system->owner == FRAY_NOBODY || system->visited || strength < 1 || !stands_out)
        return;
    const ui_vec corner = vec_add(center, (ui_vec){radius + 2, -0.7 * radius});
    paint_disc(canvas, corner, 8, COLOR_SPACE);
    draw_race_emblem(canvas, box_around(corner, 16, 16),
                     race_of_rival(campaign, system->owner)->race.text, RIVAL_SIDE);
}

static ui_string tip_of(const ui_campaign *campaign, int32_t index)
{
    const fray_system *system = &campaign->view.systems[index];
    const fray_system_kind kind = campaign->view.outlooks[index].kind;
    const ui_string planet = planet_text(campaign, system);
    const ui_string what =
        system->visited && kind != FRAY_SYSTEM_HOME
            ? string_format(index == campaign->view.at ? "Your fleet is here." : "Cleared.")
            : string_format("%s. %s", system_kind_title(kind), system_kind_text(kind));
    return string_format("%s\n%s%s%s", owner_text(campaign, system).text, what.text,
                         planet.text[0] ? "\n" : "", planet.text);
}

static void show_system(ui_campaign *campaign, ui_gui *gui, const map_layout *map, int32_t index)
{
    const fray_system *system = &campaign->view.systems[index];
    const double radius = map->radius + (is_great(system) ? 6 : 0);
    const ui_vec center = place_of(map, system);
    const ui_box box = box_around(center, 2 * radius + GAP, 2 * radius + GAP);
    const int32_t choice = choice_of(&campaign->view, index);
    if (choice >= 0 && gui_touch_as(gui, system->name, box, STOP_NONE).clicked)
        campaign->choice = choice;
    if (gui_hovers(gui, box))
        gui_tooltip(gui, box, tip_of(campaign, index).text);
    if (choice >= 0)
        shine_ring(gui->canvas, center, radius + 3, choice == campaign->choice ? 5 : 2.5,
                   color_fade(COLOR_ACCENT, choice == campaign->choice ? 1 : 0.5));
    draw_star(campaign, gui->canvas, center, radius, index);
    const ui_color ink = choice >= 0                               ? COLOR_ACCENT
                         : system->visited                         ? COLOR_TEXT
                         : is_left_behind(&campaign->view, system) ? color_fade(COLOR_FAINT, 0.6)
                                                                   : COLOR_DIM;
    text_line(gui->canvas,
              (ui_box){center.x - map->pitch / 2, center.y + radius + 4, map->pitch, 15},
              pen_center(FONT_SMALL, ink), system->name);
}

/* The costliest design that has ships stands for the fleet. */
static void draw_fleet(const ui_campaign *campaign, ui_canvas *canvas, const map_layout *map)
{
    const fray_ratings *flagship = NULL;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++) {
        const fray_run_design *life = design_in_slot(campaign, slot);
        const fray_ratings *ratings = &campaign->ratings[slot];
        if (life && life->ships > 0 && campaign->view.is_warship[slot] &&
            (!flagship || ratings->cost > flagship->cost))
            flagship = ratings;
    }
    const fray_system *here = &campaign->view.systems[campaign->view.at];
    const ui_vec offset = is_great(here) ? (ui_vec){0, -2.4 * map->radius - 6}
                                         : (ui_vec){-2.2 * map->radius, -0.7 * map->radius};
    const ui_vec center = vec_add(place_of(map, here), offset);
    shine_spot(canvas, center, 30, color_fade(color_of_side(OWN_SIDE), 0.5));
    if (flagship)
        art_draw(canvas, (ui_sprite){ship_art(flagship).text, OWN_SIDE, 2.6 * map->radius,
                                     .center = center});
}

static void show_arrows(ui_campaign *campaign, ui_gui *gui, ui_box *room)
{
    const ui_box left = box_around(box_center(box_cut_left(room, 28, 4)), 28, 64);
    const ui_box right = box_around(box_center(box_cut_right(room, 28, 4)), 28, 64);
    campaign->map_shift -= 4 * gui_tool(gui, left, "Earlier", "step-back", SDLK_PAGEUP, NULL);
    campaign->map_shift += 4 * gui_tool(gui, right, "Later", "step-forward", SDLK_PAGEDOWN, NULL);
}

void campaign_map_show(ui_campaign *campaign, ui_gui *gui, ui_box box)
{
    const fray_run_view *view = &campaign->view;
    paint_box(gui->canvas, box, CORNER, color_fade(COLOR_PANEL, 0.7));
    paint_outline(gui->canvas, box, CORNER, 1, COLOR_EDGE);
    ui_box room = box_inset(box, 6, 6);
    if (column_count(view) * LEAST_PITCH > room.w)
        show_arrows(campaign, gui, &room);
    const ui_region outer = canvas_clip(gui->canvas, room);
    box_cut_top(&room, HEADER, 0);
    const ui_box footer = box_cut_bottom(&room, FOOTER, 0);
    const map_layout map = lay_out(campaign, room);
    for (int32_t sector = 0; sector < view->rival_count; sector++)
        draw_sector(campaign, gui->canvas, &map, sector);
    draw_lanes(campaign, gui->canvas, &map);
    draw_reach(view, gui->canvas, &map, footer);
    for (int32_t index = 0; index < view->system_count; index++) {
        const int32_t place = view->systems[index].column - map.first_column;
        if (place >= 0 && place < map.columns)
            show_system(campaign, gui, &map, index);
    }
    draw_fleet(campaign, gui->canvas, &map);
    gui->canvas->clip = outer;
}
