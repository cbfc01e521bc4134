/* The star map, across which fleets come and go. */
#include "kit/draw/shapes.h"
#include "screens/models/attrition/formation.h"
#include "screens/models/attrition/state.h"

enum {
    LEAST_SPAN = 5,
    MOST_GRID_LINES = 12,
    BORDER = 50,
    MARKER_SIZE = 30,
    GRAB_REACH = 24,
    DOCK = 30, /* how near to the system a fleet comes */
    TAG_HEIGHT = 18,
    DASH_PITCH = 9,
};

typedef struct star_map {
    ui_attrition *screen;
    const ui_attrition_playback *playback;
    ui_gui *gui;
    ui_box box;
    ui_vec system;
} star_map;

ui_vec star_map_point(const ui_attrition *screen, ui_box box, fray_square place)
{
    const double pitch = (box.w - 2 * BORDER) / (screen->span - 1);
    return (ui_vec){box.x + BORDER + pitch * place.x, box.y + BORDER + pitch * place.y};
}

static fray_square place_under(const star_map *map, ui_vec point)
{
    const double last = map->screen->span - 1;
    const double from = map->box.w - BORDER;
    return (fray_square){(int32_t)round(last * progress(point.x - map->box.x, BORDER, from)),
                         (int32_t)round(last * progress(point.y - map->box.y, BORDER, from))};
}

static bool same_place(fray_square first, fray_square second)
{
    return first.x == second.x && first.y == second.y;
}

static int32_t span_of(const fray_attrition *setup)
{
    int32_t last = SDL_max(LEAST_SPAN - 1, SDL_max(setup->system.x, setup->system.y));
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        for (int32_t index = 0; index < setup->sides[side].fleet_count; index++) {
            const fray_square from = setup->sides[side].fleets[index].from;
            last = SDL_max(last, SDL_max(from.x, from.y));
        }
    }
    return last + 1;
}

static void draw_grid(const star_map *map)
{
    ui_canvas *canvas = map->gui->canvas;
    const int32_t last = map->screen->span - 1;
    const double round_step = last < 60 ? 5 : last < 300 ? 10 : 50;
    const int32_t stride =
        last < MOST_GRID_LINES ? 1 : (int32_t)(round_step * ceil(last / 6.0 / round_step));
    const ui_color ink = color_fade(COLOR_EDGE, 0.75);
    const ui_pen pen = pen_center(FONT_BODY, COLOR_FAINT);
    for (int32_t line = 0; line <= last; line += stride) {
        const ui_vec top = star_map_point(map->screen, map->box, (fray_square){line, 0});
        const ui_vec left = star_map_point(map->screen, map->box, (fray_square){0, line});
        const double length = map->box.w - 2 * BORDER;
        paint_line(canvas, top, vec_add(top, (ui_vec){0, length}), 1, ink);
        paint_line(canvas, left, vec_add(left, (ui_vec){length, 0}), 1, ink);
        text_line(canvas, box_around((ui_vec){top.x, map->box.y + 15}, 36, 16), pen,
                  string_format("%d", line).text);
        text_line(canvas, box_around((ui_vec){map->box.x + 16, left.y}, 30, 16), pen,
                  string_format("%d", line).text);
    }
}

static void draw_star(ui_canvas *canvas, ui_vec at, double radius, ui_color color)
{
    shine_spot(canvas, at, 4.5 * radius, color_fade(color, 0.6));
    for (int ray = 0; ray < 4; ray++)
        shine_streak(canvas, vec_toward(at, ray * M_PI / 2, 3.6 * radius), at, 2.5, color);
    shine_spot(canvas, at, 1.6 * radius, COLOR_WHITE);
}

/* Decoration: the same few points of the grid always have a star. */
static void draw_other_stars(const star_map *map)
{
    for (int32_t x = 0; x < map->screen->span && map->screen->span <= MOST_GRID_LINES; x++)
        for (int32_t y = 0; y < map->screen->span; y++)
            if (scatter((uint32_t)x, y) < 0.3)
                draw_star(map->gui->canvas,
                          star_map_point(map->screen, map->box, (fray_square){x, y}), 2,
                          COLOR_FAINT);
}

static double tag_width(ui_canvas *canvas, const char *text)
{
    return text_width(canvas, FONT_BOLD, text) + 12;
}

static void draw_tag(ui_canvas *canvas, ui_box box, const char *text, ui_color color)
{
    paint_box(canvas, box, TAG_HEIGHT / 2.0, color_mix(COLOR_SPACE, color, 0.2));
    text_line(canvas, box, pen_center(FONT_BOLD, color), text);
}

static void draw_route(const star_map *map, ui_vec origin, ui_color color)
{
    const double bearing = vec_bearing(origin, map->system);
    const int dashes = (int)((vec_length(vec_sub(map->system, origin)) - DOCK / 2.0) / DASH_PITCH);
    for (int dash = 1; dash < dashes; dash++)
        paint_line(map->gui->canvas, vec_toward(origin, bearing, dash * DASH_PITCH),
                   vec_toward(origin, bearing, dash * DASH_PITCH + 3), 1.5,
                   color_fade(color, 0.45));
    draw_star(map->gui->canvas, origin, 3.5, color);
}

static void draw_routes(const star_map *map, fray_side side)
{
    const fray_attrition_side *listed = &map->playback->setup.sides[side];
    for (int32_t index = 0; index < listed->fleet_count; index++) {
        const fray_square origin = listed->fleets[index].from;
        int32_t first = 0;
        while (!same_place(listed->fleets[first].from, origin))
            first++;
        if (first == index)
            draw_route(map, star_map_point(map->screen, map->box, origin), color_of_side(side));
    }
}

/* Fleets of a side that share their origin and their state have one marker. */
typedef struct marker {
    fray_side side;
    fray_square origin;
    fray_attrition_state state;
    fray_attrition_state former_state;
    int32_t ships;
    ui_string tip;
} marker;

/* False if an earlier fleet's marker stands for this one. */
static bool gather_marker(const ui_attrition_playback *playback, fray_side side, int32_t first,
                          marker *group)
{
    const fray_attrition_fleet *listed = playback->setup.sides[side].fleets;
    const fray_attrition_fleet_view *fleets = playback->view.fleets[side];
    *group = (marker){side,
                      listed[first].from,
                      fleets[first].state,
                      playback->before.fleets[side][first].state,
                      0,
                      {""}};
    for (int32_t index = 0; index < playback->view.fleet_counts[side]; index++) {
        const fray_attrition_fleet_view *fleet = &fleets[index];
        if (!same_place(listed[index].from, group->origin) || fleet->state != group->state)
            continue;
        if (index < first)
            return false;
        group->ships += fleet->ships;
        group->tip = string_format(
            "%s%s%s: %d ship%s%s", group->tip.text, index > first ? "\n" : "", fleet->name,
            fleet->ships, fray_plural(fleet->ships),
            fleet->turns > 0
                ? string_format(", %d turn%s to fly", fleet->turns, fray_plural(fleet->turns)).text
                : "");
    }
    return true;
}

/* From 0 at its origin to 1 at the system. */
static double share_flown(const ui_attrition_playback *playback, const marker *group)
{
    const double age = attrition_step_age(playback);
    if (playback->previewing || group->state == FRAY_ATTRITION_INBOUND)
        return 0;
    if (group->state == FRAY_ATTRITION_RETREATING)
        return group->former_state == group->state ? 0
                                                   : 1 - ease(progress(age, 0.6, 0.6 + ARRIVAL));
    return playback->before.step == FRAY_ATTRITION_NO_STEP ? ease(progress(age, 0, ARRIVAL)) : 1;
}

static void show_marker(const star_map *map, const marker *group)
{
    ui_canvas *canvas = map->gui->canvas;
    const ui_color color = color_of_side(group->side);
    const ui_vec origin = star_map_point(map->screen, map->box, group->origin);
    const bool near = vec_length(vec_sub(origin, map->system)) < 1;
    const double facing = group->side == FRAY_ATTACKER ? 0 : M_PI;
    const double bearing = near ? facing : vec_bearing(origin, map->system);
    const ui_vec dock = vec_toward(map->system, bearing, -DOCK);
    const double share = share_flown(map->playback, group);
    const bool settling = group->former_state != group->state;
    const double turned = settling ? ease(progress(attrition_step_age(map->playback), 0, 0.7)) : 1;
    const bool flying = group->ships > 0;
    ui_sprite sprite = party_sprite(&map->playback->setup, (fray_attrition_party)group->side);
    sprite.size = MARKER_SIZE;
    sprite.center = vec_lerp(near ? dock : origin, dock, share);
    sprite.angle = bearing + (group->state == FRAY_ATTRITION_RETREATING ? M_PI * turned : 0);
    sprite.transparency = !flying ? turned : group->state == FRAY_ATTRITION_INBOUND ? 0.45 : 0;
    art_draw(canvas, sprite);
    if (!flying || share > 0.8)
        return;
    const ui_string count = format_short_amount(group->ships);
    draw_tag(canvas,
             box_around(vec_add(sprite.center, (ui_vec){0, MARKER_SIZE * 0.85}),
                        tag_width(canvas, count.text), TAG_HEIGHT),
             count.text, color);
    if (map->screen->grab == GRAB_NOTHING)
        gui_tooltip(map->gui, box_around(sprite.center, MARKER_SIZE, MARKER_SIZE), group->tip.text);
}

static void draw_system(const star_map *map)
{
    ui_canvas *canvas = map->gui->canvas;
    const ui_attrition_playback *playback = map->playback;
    const double age = attrition_step_age(playback);
    draw_star(canvas, map->system, 7, COLOR_ACCENT);
    if (playback->view.garrison != FRAY_ATTRITION_UNSET)
        shine_ring(canvas, map->system, 15, 3.5,
                   owner_color(age > IMPACT ? playback->view.owner : playback->before.owner));
    if (playback->view.step == FRAY_ATTRITION_ROUND) {
        const double spread = progress(age, IMPACT - 0.15, IMPACT + 0.7);
        shine_ring(canvas, map->system, lerp(10, 52, ease_out(spread)), 5,
                   color_fade(COLOR_FIRE, spread > 0 ? 1 - spread : 0));
    }
}

/* The ships of a party that are at the system. */
static int32_t ships_present(const ui_attrition_playback *playback, fray_attrition_party party)
{
    const fray_attrition_view *view = attrition_shown_view(playback);
    if (party == FRAY_ATTRITION_GARRISON)
        return fray_attrition_ships_of(view, party).left;
    if (playback->before.step == FRAY_ATTRITION_NO_STEP &&
        attrition_step_age(playback) < 0.75 * ARRIVAL)
        return 0;
    for (int32_t index = 0; index < view->fleet_counts[party]; index++)
        if (view->fleets[party][index].state == FRAY_ATTRITION_RETREATING)
            return 0;
    return fray_attrition_ships_of(view, party).left;
}

static void draw_system_label(const star_map *map)
{
    ui_canvas *canvas = map->gui->canvas;
    const ui_attrition_playback *playback = map->playback;
    ui_string counts[FRAY_ATTRITION_PARTY_COUNT] = {{""}};
    const double name_width =
        lesser(text_width(canvas, FONT_BOLD, playback->setup.system_name), 110);
    double width = name_width;
    for (fray_attrition_party party = FRAY_ATTRITION_ATTACKING_FLEETS;
         party <= FRAY_ATTRITION_GARRISON; party++) {
        if (ships_present(playback, party) == 0)
            continue;
        counts[party] = format_short_amount(ships_present(playback, party));
        width += tag_width(canvas, counts[party].text) + 4;
    }
    const bool low = map->system.y > map->box.y + map->box.h - 1.5 * BORDER;
    const double drop = playback->previewing ? DOCK : low ? DOCK + 6 : DOCK + 26;
    ui_box row =
        box_keep_inside(box_around(vec_add(map->system, (ui_vec){0, drop}), width, TAG_HEIGHT),
                        box_inset(map->box, GAP, 4));
    text_line(canvas, box_cut_left(&row, name_width, 4), pen_left(FONT_BOLD, COLOR_TEXT),
              playback->setup.system_name);
    for (fray_attrition_party party = FRAY_ATTRITION_ATTACKING_FLEETS;
         party <= FRAY_ATTRITION_GARRISON; party++) {
        if (!counts[party].text[0])
            continue;
        const ui_box tag = box_cut_left(&row, tag_width(canvas, counts[party].text), 4);
        const ui_color color = party_color(&playback->setup, party);
        draw_tag(canvas, tag, counts[party].text, color);
        if (party == FRAY_ATTRITION_GARRISON || playback->view.captured)
            paint_outline(canvas, tag, TAG_HEIGHT / 2.0, 1, color);
    }
}

static bool within_reach(const star_map *map, fray_square place)
{
    const ui_vec at = star_map_point(map->screen, map->box, place);
    return vec_length(vec_sub(map->gui->pointer, at)) < GRAB_REACH;
}

/* Of fleets that share a place the last is picked. The system is picked only where no fleet is. */
static ui_grab thing_under_pointer(const star_map *map, ui_fleet_choice *fleet)
{
    const fray_attrition *setup = edited_setup(map->screen);
    ui_grab found = within_reach(map, setup->system) ? GRAB_SYSTEM : GRAB_NOTHING;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        for (int32_t index = 0; index < setup->sides[side].fleet_count; index++) {
            if (within_reach(map, setup->sides[side].fleets[index].from)) {
                *fleet = (ui_fleet_choice){side, index};
                found = GRAB_FLEET;
            }
        }
    }
    return found;
}

static fray_square *place_of_thing(fray_attrition *setup, ui_grab thing, ui_fleet_choice fleet)
{
    return thing == GRAB_SYSTEM ? &setup->system
                                : &setup->sides[fleet.side].fleets[fleet.index].from;
}

/* A fleet's origin has fields of its own, on the sheet of its course. */
static void move_system_by_keys(const star_map *map)
{
    ui_gui *gui = map->gui;
    fray_square *place = &edited_setup(map->screen)->system;
    const int32_t x = place->x + gui_key(gui, SDLK_RIGHT) - gui_key(gui, SDLK_LEFT);
    const int32_t y = place->y + gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP);
    const fray_square target = {SDL_clamp(x, 0, FRAY_ATTRITION_MAX_COORDINATE),
                                SDL_clamp(y, 0, FRAY_ATTRITION_MAX_COORDINATE)};
    if (same_place(*place, target))
        return;
    *place = target;
    model_page_commit(&map->screen->model_page, place);
}

static void follow_drag(const star_map *map)
{
    ui_attrition *screen = map->screen;
    const ui_input_type input = map->gui->input.type;
    const ui_touch touch = gui_draggable(map->gui, "Star map", map->box);
    if (touch.ringed)
        move_system_by_keys(map);
    if (input == INPUT_PRESS || map->gui->held.w == 0)
        screen->grab = GRAB_NOTHING;
    ui_fleet_choice fleet = screen->chosen;
    ui_grab thing = screen->grab;
    if (thing == GRAB_NOTHING && touch.hovered)
        thing = thing_under_pointer(map, &fleet);
    if (thing == GRAB_NOTHING)
        return;
    fray_square *place = place_of_thing(edited_setup(screen), thing, fleet);
    shine_ring(map->gui->canvas, star_map_point(screen, map->box, *place), GRAB_REACH - 2, 2.5,
               COLOR_DIM);
    if (input == INPUT_PRESS) {
        screen->grab = thing;
        screen->chosen = fleet;
    }
    const fray_square target = place_under(map, map->gui->pointer);
    if (input == INPUT_DRAG && screen->grab != GRAB_NOTHING && !same_place(*place, target)) {
        *place = target;
        model_page_commit(&screen->model_page, place);
    }
}

void star_map_show(ui_attrition *screen, ui_gui *gui, ui_box box)
{
    const ui_attrition_playback *playback = &screen->playback;
    if (screen->grab == GRAB_NOTHING)
        screen->span = span_of(&playback->setup);
    const star_map map = {screen, playback, gui, box,
                          star_map_point(screen, box, playback->setup.system)};
    draw_grid(&map);
    draw_other_stars(&map);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        draw_routes(&map, side);
    draw_system(&map);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        for (int32_t index = 0; index < playback->view.fleet_counts[side]; index++) {
            marker group;
            if (gather_marker(playback, side, index, &group))
                show_marker(&map, &group);
        }
    }
    draw_system_label(&map);
    if (playback->previewing)
        follow_drag(&map);
    else
        screen->grab = GRAB_NOTHING;
}
