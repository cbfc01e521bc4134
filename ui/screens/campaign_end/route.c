/* The whole star map in one strip, with the way that the fleet took. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/campaign_end/state.h"
#include "shared/campaign_art.h"

enum { MAP_ROWS = 3, LABEL_HEIGHT = 18, GREATEST_RADIUS = 15 };

typedef struct strip {
    ui_box box;
    double pitch; /* of a column */
} strip;

static ui_vec place_of(strip map, const fray_system *system)
{
    return (ui_vec){map.box.x + (system->column + 0.5) * map.pitch,
                    map.box.y + (system->row + 0.5) * map.box.h / MAP_ROWS};
}

static void draw_sectors(const ui_campaign_end *end, ui_canvas *canvas, strip map, ui_box titles)
{
    const fray_run_view *view = &end->view;
    double left = titles.x;
    for (int32_t index = 0; index < view->system_count; index++) {
        const fray_system *system = &view->systems[index];
        const bool is_last = index + 1 == view->system_count;
        if (!is_last && system[1].sector == system->sector)
            continue;
        const double right = map.box.x + (system->column + 1) * map.pitch;
        const fray_campaign *campaign = fray_run_campaign(end->run);
        const fray_rival *rival = &view->rivals[system->sector];
        text_line(canvas, (ui_box){left + GAP, titles.y, right - left - 2 * GAP, titles.h},
                  pen_center(FONT_BODY, COLOR_DIM),
                  string_format("%s  ·  %s%s", fray_campaign_sector_name(campaign, system->sector),
                                fray_campaign_race_at(campaign, rival->race)->people,
                                rival->defeated   ? ", beaten"
                                : rival->at_peace ? ", at peace"
                                                  : "")
                      .text);
        if (!is_last)
            paint_box(canvas, (ui_box){right, titles.y, 1, titles.h + map.box.h + LABEL_HEIGHT}, 0,
                      COLOR_EDGE);
        left = right;
    }
}

static void draw_way(const fray_run_view *view, ui_canvas *canvas, strip map)
{
    const fray_system *from = view->systems;
    for (const fray_system *to = from + 1; to < view->systems + view->system_count; to++) {
        if (!to->visited)
            continue;
        paint_line(canvas, place_of(map, from), place_of(map, to), 2,
                   color_fade(COLOR_ACCENT, 0.7));
        from = to;
    }
}

static bool was_fought_for(const fray_run_view *view, int32_t system)
{
    for (int32_t index = 0; index < view->battle_count; index++)
        if (view->battles[index].system == system)
            return true;
    return false;
}

static void show_system(const ui_campaign_end *end, ui_gui *gui, strip map, int32_t index)
{
    ui_canvas *canvas = gui->canvas;
    const fray_run_view *view = &end->view;
    const fray_system *system = &view->systems[index];
    const ui_vec place = place_of(map, system);
    const double radius = lesser(GREATEST_RADIUS, map.pitch * 0.42);
    const bool held_out = !system->visited && was_fought_for(view, index);
    gui_tooltip(gui, box_around(place, 2 * radius, 2 * radius),
                string_format("%s: %s%s", system->name, fray_system_kind_name(system->kind),
                              system->colony > 0 ? ", and a colony of yours" : "")
                    .text);
    if (!system->visited && !held_out && system->kind != FRAY_SYSTEM_CAPITAL &&
        system->kind != FRAY_SYSTEM_GUARDIAN) {
        paint_disc(canvas, place, 2.5, COLOR_FAINT);
        return;
    }
    const ui_color color = held_out             ? COLOR_DANGER
                           : system->colony > 0 ? COLOR_GOOD
                           : system->visited    ? COLOR_ACCENT
                                                : COLOR_FAINT;
    if (view->battle_count > 0 && view->battles[end->battle].system == index)
        shine_spot(canvas, place, 2.6 * radius, color_fade(color, 0.6));
    paint_disc(canvas, place, radius, color);
    paint_disc(canvas, place, radius - 1.5, COLOR_RAISED);
    art_icon(canvas, icon_of_system_kind(system->kind), place, floor(radius * 1.25), color);
    const ui_box label = box_around((ui_vec){place.x, place.y + radius + LABEL_HEIGHT / 2.0},
                                    map.pitch, LABEL_HEIGHT);
    if (!held_out && text_width(canvas, FONT_SMALL, system->name) <=
                         label.w * canvas->text_steps.enlargements[0])
        text_line(canvas, label, pen_center(FONT_SMALL, system->visited ? COLOR_TEXT : COLOR_DIM),
                  system->name);
}

void route_show(const ui_campaign_end *end, ui_gui *gui, ui_box box)
{
    const fray_run_view *view = &end->view;
    ui_box room = gui_panel(gui, box);
    const ui_box titles = box_cut_top(&room, 20, 0);
    box_cut_bottom(&room, LABEL_HEIGHT / 2.0, 0);
    const strip map = {room, room.w / (view->systems[view->system_count - 1].column + 1)};
    draw_sectors(end, gui->canvas, map, titles);
    draw_way(view, gui->canvas, map);
    for (int32_t index = 0; index < view->system_count; index++)
        show_system(end, gui, map, index);
}
