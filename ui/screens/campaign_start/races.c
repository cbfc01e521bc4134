/* The races to choose from. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/campaign_start/state.h"
#include "shared/campaign_art.h"
#include "shared/portraits.h"

enum { CARDS_IN_A_ROW = 5, MOST_ROWS = 3, MARK_SIZE = 18, EMBLEM_SIZE = 30 };

/* A mark for each difficulty, lit once it is won. */
static void draw_wins(ui_canvas *canvas, ui_box row, const ui_run_score *best)
{
    for (fray_difficulty level = 0; level < FRAY_DIFFICULTY_COUNT; level++)
        art_icon(canvas, "guardian", box_center(box_cut_left(&row, MARK_SIZE, 4)), MARK_SIZE,
                 best[level].progress == PROGRESS_OF_A_WIN ? COLOR_ACCENT : COLOR_EDGE);
}

static bool show_card(const ui_campaign_start *start, ui_gui *gui, ui_box box, int32_t index)
{
    ui_canvas *canvas = gui->canvas;
    const fray_campaign_race *race = fray_campaign_race_at(start->campaign, index);
    const bool chosen = index == start->race;
    const ui_touch touch = gui_touch(gui, race->people, box);
    if (!chosen && race->trait[0])
        gui_tooltip(gui, box, race->trait);
    gui_panel(gui, box);
    if (chosen || touch.hovered) {
        paint_box(canvas, box, CORNER, color_fade(COLOR_RAISED, touch.held ? 0.3 : 0.7));
        paint_outline(canvas, box, CORNER, chosen ? 2 : 1, chosen ? COLOR_ACCENT : COLOR_FAINT);
    }
    ui_box room = box_inset(box, GAP, GAP);
    const double face = floor(lesser(room.h, greater(room.w * 0.56, room.w - 104)));
    draw_leader(canvas, box_cut_left(&room, face, GAP), race->race.text, MOOD_CALM);
    const bool has_emblem = room.h > 100;
    room = box_around(box_center(room), room.w, 24 + MARK_SIZE + 4 + has_emblem * 44);
    if (has_emblem)
        draw_race_emblem(canvas, box_cut_top(&room, 40, 4), race->race.text, FRAY_ATTACKER);
    text_line(canvas, box_cut_top(&room, 24, 4),
              pen_center(FONT_BOLD, chosen ? COLOR_ACCENT : COLOR_TEXT), race->people);
    draw_wins(canvas,
              box_around(box_center(room), FRAY_DIFFICULTY_COUNT * (MARK_SIZE + 4) - 4, room.h),
              start->best.of_race[index]);
    return touch.clicked;
}

void race_cards_show(ui_campaign_start *start, ui_gui *gui, ui_box room)
{
    const int32_t count = start->race_count;
    const int32_t columns = SDL_max(CARDS_IN_A_ROW, (count + MOST_ROWS - 1) / MOST_ROWS);
    const int32_t rows = (count + columns - 1) / columns;
    const int32_t step = gui_key(gui, SDLK_RIGHT) - gui_key(gui, SDLK_LEFT) +
                         columns * (gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP));
    if (start->race + step >= 0 && start->race + step < count)
        start->race += step;
    const double width = (room.w + GAP) / columns;
    const double height = lesser((room.h + GAP) / rows, width * 0.8);
    room = box_around(box_center(room), room.w, rows * height - GAP);
    for (int32_t index = 0; index < count; index++) {
        const div_t place = div(index, columns);
        const ui_box box = {room.x + place.rem * width, room.y + place.quot * height, width - GAP,
                            height - GAP};
        if (show_card(start, gui, box, index))
            start->race = index;
    }
}

static void draw_ships(ui_canvas *canvas, ui_box row, const fray_catalogue *catalogue, fray_id race)
{
    static const char *const hulls[] = {"small", "medium", "large", "huge"};
    for (size_t index = 0; index < SDL_arraysize(hulls); index++) {
        fray_design design = fray_design_defaults();
        design.hull = fray_id_of(hulls[index]);
        design.race = race;
        const double size = row.h * (0.7 + 0.15 * (double)index);
        const ui_box box = box_around(box_center(box_cut_left(&row, size, GAP)), size, size);
        fray_ratings ratings;
        if (fray_design_rate(catalogue, &design, &ratings, NULL) == FRAY_OK)
            draw_ship_portrait(canvas, box, &ratings, FRAY_ATTACKER);
    }
}

void race_panel_show(const ui_campaign_start *start, ui_gui *gui, ui_box box)
{
    ui_canvas *canvas = gui->canvas;
    const fray_campaign_race *race = fray_campaign_race_at(start->campaign, start->race);
    ui_box room = gui_panel(gui, box);
    draw_leader(canvas, box_cut_left(&room, room.h, 2 * MARGIN), race->race.text, MOOD_CALM);
    draw_ships(canvas, box_cut_bottom(&room, round(room.h * 0.4), GAP),
               fray_campaign_catalogue(start->campaign), race->race);
    ui_box title = box_cut_top(&room, EMBLEM_SIZE, GAP);
    draw_race_emblem(canvas, box_cut_left(&title, EMBLEM_SIZE, GAP), race->race.text,
                     FRAY_ATTACKER);
    text_cut(canvas, &title, MARGIN, pen_left(FONT_HEADING, COLOR_ACCENT), race->people);
    text_line(canvas, title, pen_right(FONT_BODY, COLOR_DIM), race->leader);
    const double height = lesser(text_block_height(canvas, FONT_BOLD, room.w, race->trait), room.h);
    text_block(canvas, box_cut_top(&room, height, GAP), pen_left(FONT_BOLD, COLOR_TEXT),
               race->trait);
    if (race->greeting[0] && room.h >= font_line_height(FONT_BODY))
        text_block(canvas, room, pen_left(FONT_BODY, COLOR_DIM),
                   string_format("\"%s\"", race->greeting).text);
}
