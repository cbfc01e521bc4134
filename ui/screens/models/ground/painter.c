/* The tools above a ground field, and what the pointer and the keys do to it. */
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/input_field.h"
#include "screens/models/ground/ground.h"

#include <stdlib.h>
#include <string.h>

enum {
    TOOL_WIDTH = 88,
    TOOL_GAP = 4,
    WIDTH_FIELD = 100,
    WIDEST_BRUSH = 128,
    PAN_DISTANCE = 60,
    LONG_STEP = 8, /* cells, for an arrow with Shift */
};

void painter_count_pieces(ui_ground *screen)
{
    screen->painted_counts.droids = fray_ground_count(ground_of(screen), FRAY_GROUND_DROID);
    screen->painted_counts.jedi = fray_ground_count(ground_of(screen), FRAY_GROUND_JEDI);
}

static void show_brushes(ui_ground *screen, ui_gui *gui, ui_box *row, const char *refusal)
{
    static const ui_button buttons[] = {
        [TOOL_GRASS] = {.label = "Grass", .icon = "grass", .key = SDLK_1, .tip = "Rub out"},
        [TOOL_DROID] = {.label = "Droid", .icon = "droid", .key = SDLK_2, .tip = "Paint droids"},
        [TOOL_JEDI] = {.label = "Jedi", .icon = "saber", .key = SDLK_3, .tip = "Paint jedi"},
        [TOOL_MOVE] = {.label = "Move", .icon = "pan", .key = SDLK_4, .tip = "Drag the view"},
    };
    for (ui_ground_tool tool = TOOL_GRASS; tool <= TOOL_MOVE; tool++) {
        ui_button button = buttons[tool];
        button.primary = tool == (refusal ? TOOL_MOVE : screen->tool);
        button.refusal = tool == TOOL_MOVE ? NULL : refusal;
        if (gui_button(gui, box_cut_left(row, TOOL_WIDTH, TOOL_GAP), button) && !refusal)
            screen->tool = tool;
    }
}

static void show_brush_width(ui_ground *screen, ui_gui *gui, ui_box *row)
{
    int32_t width = screen->brush_spread + 1;
    box_cut_left(row, GAP, 0);
    text_cut(gui->canvas, row, GAP, pen_left(FONT_BODY, COLOR_DIM), "Brush");
    gui_count_field(gui, box_cut_left(row, WIDTH_FIELD, GAP), &width,
                    (ui_number_field){.name = "Brush",
                                      .least = 1,
                                      .most = WIDEST_BRUSH,
                                      .tip = "Its width in cells. [ halves it, and ] doubles it."});
    if (gui_key(gui, SDLK_LEFTBRACKET))
        width /= 2;
    if (gui_key(gui, SDLK_RIGHTBRACKET))
        width *= 2;
    screen->brush_spread = SDL_clamp(width, 1, WIDEST_BRUSH) - 1;
}

static void show_clear(ui_ground *screen, ui_gui *gui, ui_box box, const char *refusal)
{
    const bool empty = screen->painted_counts.droids + screen->painted_counts.jedi == 0;
    if (!gui_button(gui, box,
                    (ui_button){.label = "Clear",
                                .icon = "close",
                                .tip = "Take every piece off the field",
                                .refusal = empty && !refusal ? "The field is empty" : refusal}))
        return;
    memset(ground_of(screen)->cells, FRAY_GROUND_EMPTY, sizeof ground_of(screen)->cells);
    model_page_commit(&screen->model_page, NULL);
}

static void show_zoom(ui_ground *screen, ui_gui *gui, ui_box *row)
{
    const ui_viewport *viewport = &screen->viewport;
    const char *whole = viewport_is_whole(viewport) ? "The whole field is in sight" : NULL;
    const char *closest = viewport_is_closest(viewport) ? "This is as close as it goes" : NULL;
    if (gui_tool(gui, box_cut_right(row, BUTTON_HEIGHT, TOOL_GAP), "Whole field", "fit", SDLK_f,
                 whole))
        screen->camera.zoom = 0;
    if (gui_tool(gui, box_cut_right(row, BUTTON_HEIGHT, TOOL_GAP), "Zoom in", "zoom-in", SDLK_i,
                 closest))
        camera_zoom(&screen->camera, viewport, 1, box_center(viewport->window));
    if (gui_tool(gui, box_cut_right(row, BUTTON_HEIGHT, TOOL_GAP), "Zoom out", "zoom-out", SDLK_o,
                 whole))
        camera_zoom(&screen->camera, viewport, -1, box_center(viewport->window));
}

void painter_show_tools(ui_ground *screen, ui_gui *gui, ui_box row)
{
    const char *refusal =
        screen->model_page.phase == PHASE_EDITING ? NULL : "Reset the battle to paint again";
    show_brushes(screen, gui, &row, refusal);
    show_brush_width(screen, gui, &row);
    show_clear(screen, gui, box_cut_left(&row, TOOL_WIDTH, GAP), refusal);
    show_zoom(screen, gui, &row);
}

static fray_square brush_corner(const ui_ground *screen, fray_square cell)
{
    return (fray_square){cell.x - screen->brush_spread / 2, cell.y - screen->brush_spread / 2};
}

/* Paints a line from where the pointer was last seen, but only on cells of the field that are in
 * sight. */
static void paint_to(ui_ground *screen, fray_square goal)
{
    const fray_square start = screen->stroke.cell;
    const int32_t length = SDL_max(abs(goal.x - start.x), abs(goal.y - start.y));
    const int32_t width = screen->brush_spread + 1;
    for (int32_t index = 0; index <= length; index++) {
        const fray_square cell = fray_ground_line_cell(start, goal, index);
        if (viewport_holds(&screen->viewport, cell) &&
            fray_ground_fill(ground_of(screen), brush_corner(screen, cell), width, width,
                             (fray_ground_kind)screen->tool) > 0)
            screen->stroke.painted = true;
    }
}

/* While the ring is on the field, the arrows move the brush, and a press paints under it. */
static void follow_keys(ui_ground *screen, ui_gui *gui, bool pressed)
{
    const ui_viewport *viewport = &screen->viewport;
    const int32_t step = gui->input.shift ? LONG_STEP : 1;
    const int32_t right = gui_key(gui, SDLK_RIGHT) - gui_key(gui, SDLK_LEFT);
    const int32_t down = gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP);
    if (right == 0 && down == 0 && !pressed)
        return;
    fray_square cell = viewport_cell_at(viewport, gui->pointer);
    if (!viewport_holds(viewport, cell))
        cell = viewport_cell_at(viewport, box_center(viewport->window));
    cell.x = SDL_clamp(cell.x + right * step, viewport->cells.left, viewport->cells.right - 1);
    cell.y = SDL_clamp(cell.y + down * step, viewport->cells.top, viewport->cells.bottom - 1);
    gui->pointer = viewport_place(viewport, middle_of_cell(cell));
    screen->stroke.cell = cell;
    if (pressed)
        paint_to(screen, cell);
}

static void follow_pointer(ui_ground *screen, ui_gui *gui)
{
    ui_stroke *stroke = &screen->stroke;
    const ui_input_type input = gui->input.type;
    const ui_touch touch = gui_draggable(gui, "Field", screen->viewport.window);
    if (touch.ringed && is_painting(screen))
        follow_keys(screen, gui, touch.clicked);
    const fray_square cell = viewport_cell_at(&screen->viewport, gui->pointer);
    if (touch.hovered && input == INPUT_PRESS)
        *stroke = (ui_stroke){true, stroke->painted, gui->pointer, cell};
    if (stroke->under_way && touch.held && (input == INPUT_PRESS || input == INPUT_DRAG)) {
        if (is_painting(screen))
            paint_to(screen, cell);
        else
            camera_drag(&screen->camera, &screen->viewport, vec_sub(gui->pointer, stroke->pointer));
        stroke->pointer = gui->pointer;
        stroke->cell = cell;
    }
    if (touch.held && input != INPUT_RELEASE)
        return;
    if (stroke->painted)
        model_page_commit(&screen->model_page, NULL);
    *stroke = (ui_stroke){0};
}

void painter_take_input(ui_ground *screen, ui_gui *gui)
{
    static const struct {
        SDL_Keycode key;
        ui_vec drag;
    } arrows[] = {
        {SDLK_LEFT, {1, 0}}, {SDLK_RIGHT, {-1, 0}}, {SDLK_UP, {0, 1}}, {SDLK_DOWN, {0, -1}}};
    follow_pointer(screen, gui);
    for (size_t arrow = 0; !gui_is_typing(gui) && arrow < SDL_arraysize(arrows); arrow++)
        if (gui_key(gui, arrows[arrow].key))
            camera_drag(&screen->camera, &screen->viewport,
                        vec_scale(arrows[arrow].drag, PAN_DISTANCE));
    if (gui->input.type == INPUT_WHEEL && gui->input.wheel != 0 &&
        gui_hovers(gui, screen->viewport.window))
        camera_zoom(&screen->camera, &screen->viewport, gui->input.wheel, gui->pointer);
}

void painter_draw_brush(const ui_ground *screen, ui_canvas *canvas, fray_square cell)
{
    static const ui_color colors[] = {
        [TOOL_GRASS] = COLOR_GRASS, [TOOL_DROID] = COLOR_DROID, [TOOL_JEDI] = COLOR_JEDI};
    const int32_t width = screen->brush_spread + 1;
    const ui_box box = viewport_block(&screen->viewport, brush_corner(screen, cell), width, width);
    paint_box(canvas, box, 0, color_fade(colors[screen->tool], 0.55));
    paint_outline(canvas, box_inset(box, -1, -1), 1, 1, COLOR_WHITE);
}
