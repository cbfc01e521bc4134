/* The page that leads to the armada, attrition and ground screens. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/menu/state.h"

#include <SDL_keyboard.h>

enum { GREATEST_ROW = 260, WORDS_HEIGHT = 96 };

static const struct {
    const char *name;
    SDL_Keycode key;
    ui_screen_id screen;
    const char *many; /* the art of the attackers */
    const char *one;  /* and of what they attack */
    const char *text;
} models[] = {
    {"Armada", SDLK_a, SCREEN_ARMADA, "ship-medium-1", "unit-death-star",
     "Muster fleets of up to millions of ships, which pick their own targets, and see the losses "
     "and the debris."},
    {"Attrition", SDLK_i, SCREEN_ATTRITION, "ship-small-1", "planet-2",
     "Send fleets across a star map against a system and its garrison, and see who holds it."},
    {"Ground", SDLK_g, SCREEN_GROUND, "ground-droid", "ground-jedi",
     "Paint a field, place droids and jedi on it, and let them fight."},
};

enum { MODEL_COUNT = SDL_arraysize(models) };

static void open_model(ui_app *app, int index)
{
    navigation_go(app, (ui_destination){.screen = models[index].screen});
}

void side_models_take_keys(ui_app *app, ui_gui *gui)
{
    for (int index = 0; index < MODEL_COUNT; index++)
        if (gui_key(gui, models[index].key))
            open_model(app, index);
}

static void draw_scene(ui_canvas *canvas, ui_box box, int index)
{
    /* In units of the scene's height, from its middle. */
    static const ui_vec wedge[] = {{-0.2, 0},      {-0.44, -0.17}, {-0.44, 0.17},
                                   {-0.68, -0.33}, {-0.68, 0},     {-0.68, 0.33}};
    const ui_vec middle = box_center(box);
    const ui_vec target = vec_add(middle, (ui_vec){box.h * 0.45, 0});
    shine_spot(canvas, target, box.h * 0.55, color_fade(color_of_side(FRAY_DEFENDER), 0.25));
    art_draw(canvas, (ui_sprite){.name = models[index].one,
                                 .side = FRAY_DEFENDER,
                                 .size = box.h * 0.7,
                                 .center = target,
                                 .angle = models[index].screen == SCREEN_ARMADA ? M_PI : 0});
    for (size_t place = 0; place < SDL_arraysize(wedge); place++)
        art_draw(canvas, (ui_sprite){.name = models[index].many,
                                     .size = box.h * 0.26,
                                     .center = vec_add(middle, vec_scale(wedge[place], box.h))});
}

static void show_model(ui_menu *menu, ui_gui *gui, ui_box box, int index)
{
    const ui_touch touch = gui_touch(gui, models[index].name, box);
    ui_box room = gui_panel(gui, box);
    if (touch.hovered)
        paint_box(gui->canvas, box, CORNER, color_fade(COLOR_RAISED, 0.6));
    if (index == menu->side_model_cursor)
        paint_outline(gui->canvas, box, CORNER, 2, COLOR_ACCENT);
    draw_scene(gui->canvas, box_cut_left(&room, room.h * 1.8, 2 * PADDING), index);
    text_line(gui->canvas, box_cut_right(&room, BUTTON_HEIGHT, PADDING),
              pen_center(FONT_HEADING, COLOR_FAINT), SDL_GetKeyName(models[index].key));
    room = box_around(box_center(room), room.w, WORDS_HEIGHT);
    text_line(gui->canvas, box_cut_top(&room, 34, 4), pen_left(FONT_HEADING, COLOR_TEXT),
              models[index].name);
    text_block(gui->canvas, room, pen_left(FONT_BODY, COLOR_DIM), models[index].text);
    if (touch.clicked)
        open_model(menu->screen.app, index);
}

void side_models_page_show(ui_menu *menu, ui_gui *gui, ui_box room)
{
    text_line(gui->canvas, menu_heading(gui->canvas, &room, "Side models"),
              pen_left(FONT_BODY, COLOR_DIM),
              "These battles take no orders: set one up, and watch.");
    const int step = gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP);
    menu->side_model_cursor = SDL_clamp(menu->side_model_cursor + step, 0, MODEL_COUNT - 1);
    if (gui_key(gui, SDLK_RETURN))
        open_model(menu->screen.app, menu->side_model_cursor);
    const double height = lesser(GREATEST_ROW, (room.h + MARGIN) / MODEL_COUNT - MARGIN);
    for (int index = 0; index < MODEL_COUNT; index++)
        show_model(menu, gui, box_cut_top(&room, height, MARGIN), index);
}
