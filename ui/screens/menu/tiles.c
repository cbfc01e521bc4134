/* A grid of small cards, one for each battle of a list. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/menu/state.h"
#include "shared/challenges.h"
#include "shared/stack_marks.h"

enum {
    LEAST_WIDTH = 178,
    LEAST_HEIGHT = 112,
    GREATEST_WIDTH = 380,
    NAME_HEIGHT = 24,
    MEDAL_SIZE = 20,
    TILE_PADDING = 8,
};

/* Height over width, of a tile that has room to spare. */
#define TILE_SHAPE 0.66

typedef struct tile_grid {
    int columns;
    double width;
    double height;
} tile_grid;

static int rows_of(int count, int columns)
{
    return (count + columns - 1) / columns;
}

/* The fewest columns with which every tile is in sight, or else the most that fit. */
static tile_grid grid_for(ui_box room, int count)
{
    const int most = (int)greater(1, (room.w + GAP) / (LEAST_WIDTH + GAP));
    tile_grid grid = {.columns = SDL_min(most, (int)ceil(room.w / GREATEST_WIDTH))};
    for (;; grid.columns++) {
        const double height = (room.h + GAP) / rows_of(count, grid.columns) - GAP;
        grid.width = (room.w + GAP) / grid.columns - GAP;
        grid.height = clamp(height, LEAST_HEIGHT, grid.width * TILE_SHAPE);
        if (grid.columns == most || height >= greater(LEAST_HEIGHT, grid.width * TILE_SHAPE * 0.8))
            return grid;
    }
}

static const char *title_of(const ui_listed_battle *battle)
{
    return battle->card.scenario ? battle->card.scenario->name : path_name(battle->path.text);
}

static void show_top_row(ui_gui *gui, ui_box row, const ui_listed_battle *battle, int number,
                         const ui_app *app)
{
    const char *name = medal_scenario(&battle->origin);
    if (name[0] || battle->origin.challenge.text[0])
        text_cut(gui->canvas, &row, GAP, pen_left(FONT_BOLD, COLOR_FAINT),
                 string_format("%d", number).text);
    if (name[0])
        medals_show(gui, box_cut_right(&row, OPPONENT_COUNT * row.h, 0),
                    saved_settings_medals(&app->saved_settings, name));
    if (battle->card.scenario && battle->card.objective.goal[0])
        art_icon(gui->canvas, objective_icon(battle->card.scenario->tactical.objective.type),
                 box_center(box_cut_left(&row, 14, 0)), 14, COLOR_DIM);
}

/* The player's side has no ships yet, so the medal and the score stand in their place. */
static void draw_challenge(ui_canvas *canvas, ui_box box, const ui_listed_battle *battle)
{
    const fray_challenge *challenge = &battle->card.scenario->tactical.challenge;
    const fray_medal medal = fray_challenge_medal(challenge, battle->best);
    ui_box ours = box_cut_side(&box, challenge->side, box.w * 0.36, 0);
    card_draw_flagship(canvas, box, &battle->card, (fray_side)!challenge->side);
    const double size = lesser(ours.w * 0.8, ours.h - NAME_HEIGHT);
    ours = box_around(box_center(ours), ours.w + GAP, size + NAME_HEIGHT);
    text_line(canvas, box_cut_bottom(&ours, NAME_HEIGHT, 0),
              battle->best ? pen_center(FONT_BOLD, color_of_medal(medal))
                           : pen_center(FONT_BODY, COLOR_FAINT),
              battle->best ? format_cost(battle->best).text : "Not won");
    draw_challenge_medal(canvas, box_around(box_center(ours), size, size), medal, true);
}

/* A name takes a second line only if it would not fit on one at the usual text size. */
static ui_box cut_name(ui_canvas *canvas, ui_box *room, const char *name)
{
    const double width = room->w + TILE_PADDING;
    const bool wraps =
        text_width(canvas, FONT_BOLD, name) > width * canvas->text_steps.enlargements[0];
    const ui_box box =
        box_cut_bottom(room, wraps ? 2 * font_line_height(FONT_BOLD) : NAME_HEIGHT, 0);
    return box_around(box_center(box), width, box.h);
}

static bool show_tile(ui_gui *gui, ui_box box, const ui_card_list *list, int index,
                      const ui_app *app)
{
    ui_canvas *canvas = gui->canvas;
    const ui_listed_battle *battle = &list->items[index];
    const bool selected = index == list->selected;
    const ui_touch touch = gui_touch(gui, title_of(battle), box);
    gui_panel(gui, box);
    if (selected || touch.hovered)
        paint_box(canvas, box, CORNER, color_fade(COLOR_RAISED, touch.held ? 0.3 : 0.7));
    ui_box room = box_inset(box, TILE_PADDING, 6);
    const ui_box top = box_cut_top(&room, round(greater(MEDAL_SIZE, box.h * 0.15)), 0);
    const ui_box name = cut_name(canvas, &room, title_of(battle));
    const ui_region outer = canvas_clip(canvas, box_inset(box, 2, 2));
    if (battle->card.scenario && battle->origin.challenge.text[0])
        draw_challenge(canvas, room, battle);
    else if (battle->card.scenario)
        card_draw_flagships(canvas, room, &battle->card);
    else
        art_icon(canvas, "warning", box_center(room), 32, COLOR_DANGER);
    canvas->clip = outer;
    show_top_row(gui, top, battle, index + 1, app);
    const ui_pen pen = pen_center(FONT_BOLD, selected ? COLOR_ACCENT : COLOR_TEXT);
    if (name.h > NAME_HEIGHT)
        text_block(canvas, name, pen, title_of(battle));
    else
        text_line(canvas, name, pen, title_of(battle));
    if (selected || touch.hovered)
        paint_outline(canvas, box, CORNER, selected ? 2 : 1, selected ? COLOR_ACCENT : COLOR_FAINT);
    return touch.clicked;
}

static void select_by_key(ui_gui *gui, ui_card_list *list, int columns)
{
    const int step = gui_key(gui, SDLK_RIGHT) - gui_key(gui, SDLK_LEFT) +
                     columns * (gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP));
    if (step == 0 || list->selected + step < 0)
        return;
    list->selected = SDL_min(list->selected + step, list->count - 1);
    list->reveals_selected = true;
}

bool tiles_show(ui_gui *gui, ui_box room, ui_card_list *list, const ui_app *app)
{
    const tile_grid grid = grid_for(room, list->count);
    const double pitch = grid.height + GAP;
    select_by_key(gui, list, grid.columns);
    if (list->reveals_selected)
        scroll_reveal(&list->scroll, div(list->selected, grid.columns).quot * pitch, grid.height,
                      room.h);
    list->reveals_selected = false;
    room.w += SCROLL_GUTTER;
    const ui_box content = scroll_begin(gui, &list->scroll, room,
                                        floor(rows_of(list->count, grid.columns) * pitch - GAP));
    bool clicked_again = false;
    for (int index = 0; index < list->count; index++) {
        const div_t place = div(index, grid.columns);
        const ui_box box = {content.x + place.rem * (grid.width + GAP),
                            content.y + place.quot * pitch, grid.width, grid.height};
        if (box_overlap(box, room) > 0 && show_tile(gui, box, list, index, app)) {
            clicked_again = index == list->selected;
            list->selected = index;
        }
    }
    scroll_end(gui, &list->scroll);
    return clicked_again;
}
