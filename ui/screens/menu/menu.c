#include "screens/menu/menu.h"

#include "kit/draw/art.h"
#include "kit/draw/backdrop.h"
#include "kit/widgets/button.h"
#include "kit/widgets/scroll.h"
#include "screens/menu/pack_bar.h"
#include "screens/menu/resume_bar.h"
#include "screens/menu/screen_buttons.h"
#include "shared/app_state.h"
#include "shared/battle_launch.h"
#include "shared/opponent_choice.h"
#include "shared/scenario_card.h"
#include "shared/starting_scenarios.h"

#include <stdlib.h>

enum {
    MENU_MARGIN = 32,
    MENU_GREATEST_WIDTH = 1720,
    MENU_GREATEST_HEIGHT = 1000,
    SIDEBAR_WIDTH = 350,
    LOGO_SIZE = 104,
    FIGHT_HEIGHT = 52,
    HEADING_HEIGHT = 30,
    MENU_SKY = 11,
};

typedef struct menu_screen {
    ui_screen screen;
    ui_resume_bar resume_bar;
    ui_pack_bar pack_bar;
    fray_pack *pack; /* whose scenarios are on the cards; NULL for the stock ones */
    ui_scroll scroll;
    int selected;
    int card_count;
    ui_card cards[];
} menu_screen;

const ui_card *menu_selected_card(const ui_screen *screen)
{
    const menu_screen *menu = (const menu_screen *)screen;
    return &menu->cards[menu->selected];
}

static void draw_title(ui_canvas *canvas, ui_box *room)
{
    const ui_vec logo = box_center(box_cut_top(room, LOGO_SIZE, 0));
    art_draw(canvas, (ui_sprite){.name = "logo", .size = LOGO_SIZE, .center = logo});
    text_line(canvas, box_cut_top(room, font_line_height(FONT_TITLE), 0),
              pen_center(FONT_TITLE, COLOR_TEXT), "STARFRAY");
    text_line(canvas, box_cut_top(room, font_line_height(FONT_BODY), 2 * MARGIN),
              pen_center(FONT_BODY, COLOR_DIM), "Tactical fleet combat");
}

static void start_selected(const menu_screen *menu, ui_player_mode player_mode)
{
    const char *id =
        menu->pack ? NULL : fray_stock_scenario_id(FRAY_MODEL_TACTICAL, menu->selected);
    launch_battle(menu->screen.app, menu->cards[menu->selected].scenario,
                  (ui_battle_origin){.player_mode = player_mode,
                                     .stock = fray_id_of(id),
                                     .of_pack = {menu->pack ? '/' : 0}},
                  TRANSITION_REPLACE);
}

static void show_start_buttons(const menu_screen *menu, ui_gui *gui, ui_box *room)
{
    ui_box row = box_cut_bottom(room, BUTTON_HEIGHT, GAP);
    if (gui_button(gui, box_cut_left(&row, (row.w - GAP) / 2, GAP),
                   (ui_button){.label = "Watch",
                               .icon = "watch",
                               .key = SDLK_w,
                               .tip = "The computer plays both sides"}))
        start_selected(menu, PLAYERS_COMPUTERS);
    if (gui_button(gui, row,
                   (ui_button){.label = "Two players",
                               .icon = "players",
                               .key = SDLK_t,
                               .tip = "Take turns at this screen"}))
        start_selected(menu, PLAYERS_HUMANS);
    if (gui_button(
            gui, box_cut_bottom(room, FIGHT_HEIGHT, GAP),
            (ui_button){.label = "Fight", .icon = "attack", .primary = true, .key = SDLK_RETURN}))
        start_selected(menu, PLAYERS_AS_NAMED);
}

static void show_selected_scenario(menu_screen *menu, ui_gui *gui, ui_box box)
{
    const ui_card *card = menu_selected_card(&menu->screen);
    const fray_scenario *scenario = card->scenario;
    ui_box room = box_inset(gui_panel(gui, box), 4, 4);
    show_start_buttons(menu, gui, &room);
    opponent_show(gui, box_cut_bottom(&room, OPPONENT_HEIGHT, GAP), &menu->screen.app->settings);
    text_line(gui->canvas, box_cut_top(&room, 26, 4), pen_left(FONT_HEADING, COLOR_ACCENT),
              scenario->name);
    const double height = text_block_height(gui->canvas, FONT_BODY, room.w, scenario->description);
    text_block(gui->canvas, box_cut_top(&room, lesser(height, room.h * 0.6), GAP),
               pen_left(FONT_BODY, COLOR_TEXT), scenario->description);
    card_draw_flagships(gui->canvas, room, card);
}

static void show_sidebar(menu_screen *menu, ui_gui *gui, ui_box room)
{
    ui_app *app = menu->screen.app;
    draw_title(gui->canvas, &room);
    ui_box row = box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN);
    if (gui_button(gui, box_cut_left(&row, (row.w - GAP) / 2, GAP),
                   (ui_button){.label = "Controls", .icon = "help"}))
        controls_list_open(app);
    if (gui_button(gui, row, (ui_button){.label = "Quit", .icon = "close"}))
        navigation_quit(app);
    if (menu->card_count > 0)
        show_selected_scenario(menu, gui, room);
    else
        text_block(
            gui->canvas, box_inset(gui_panel(gui, room), 4, 4), pen_left(FONT_BODY, COLOR_TEXT),
            "This pack has no scenarios. Its parts and designs are in the shipyard, and in custom "
            "and quick battles.");
}

/* Returns whether the selection moved. */
static bool select_by_key(menu_screen *menu, ui_gui *gui, int columns)
{
    const int step = gui_key(gui, SDLK_RIGHT) - gui_key(gui, SDLK_LEFT) +
                     columns * (gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP));
    if (step == 0 || menu->selected + step < 0 || menu->selected + step >= menu->card_count)
        return false;
    menu->selected += step;
    return true;
}

static bool is_won(const menu_screen *menu, int index)
{
    return !menu->pack && saved_settings_medals(&menu->screen.app->saved_settings,
                                                fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index));
}

static void draw_pack_heading(ui_canvas *canvas, ui_box row, const fray_pack *pack)
{
    const double width = lesser(text_width(canvas, FONT_HEADING, pack->name), row.w / 2);
    text_line(canvas, box_cut_left(&row, width, PADDING), pen_left(FONT_HEADING, COLOR_TEXT),
              pack->name);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM), pack->description);
}

static void show_heading(const menu_screen *menu, ui_gui *gui, ui_box row)
{
    int won = 0;
    for (int index = 0; index < menu->card_count; index++)
        won += is_won(menu, index);
    const double width = text_width(gui->canvas, FONT_HEADING, "Scenarios");
    text_line(gui->canvas, box_cut_left(&row, width, PADDING), pen_left(FONT_HEADING, COLOR_TEXT),
              "Scenarios");
    text_line(gui->canvas, row, pen_left(FONT_BODY, won > 0 ? COLOR_GOOD : COLOR_DIM),
              string_format("%d of %d won", won, menu->card_count).text);
    text_line(gui->canvas, row, pen_right(FONT_BODY, COLOR_DIM),
              "Drop a file or a pack on the window to open it");
}

static void show_cards(menu_screen *menu, ui_gui *gui, ui_box room)
{
    const double pitch = CARD_HEIGHT + MARGIN;
    const int columns = (int)greater(1, room.w / (CARD_LEAST_WIDTH + MARGIN));
    const int rows = (menu->card_count + columns - 1) / columns;
    if (select_by_key(menu, gui, columns)) {
        const double top = floor((double)menu->selected / columns) * pitch;
        scroll_reveal(&menu->scroll, top, CARD_HEIGHT, room.h);
    }
    const ui_box grid = scroll_begin(gui, &menu->scroll, room, rows * pitch - MARGIN);
    const double width = (grid.w + MARGIN) / columns - MARGIN;
    for (int index = 0; index < menu->card_count; index++) {
        const div_t place = div(index, columns);
        const ui_box box = {grid.x + place.rem * (width + MARGIN), grid.y + place.quot * pitch,
                            width, CARD_HEIGHT};
        if (!card_show(gui, box, &menu->cards[index], index + 1, index == menu->selected,
                       is_won(menu, index)))
            continue;
        if (index == menu->selected)
            start_selected(menu, PLAYERS_AS_NAMED);
        menu->selected = index;
    }
    scroll_end(gui, &menu->scroll);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    menu_screen *menu = (menu_screen *)screen;
    /* Not when the menu is created, as the screen before it may then still hold the library. */
    if (screen->app->caller_count == 0 && !screen->app->next_screen)
        active_pack_refresh_library(screen->app);
    backdrop_draw(gui->canvas, (ui_sky){.seed = MENU_SKY});
    const ui_box window = box_inset(canvas_bounds(gui->canvas), MENU_MARGIN, MENU_MARGIN);
    ui_box room = box_around(box_center(window), lesser(window.w, MENU_GREATEST_WIDTH),
                             lesser(window.h, MENU_GREATEST_HEIGHT));
    show_sidebar(menu, gui, box_cut_left(&room, SIDEBAR_WIDTH, MENU_MARGIN));
    resume_bar_show(&menu->resume_bar, screen->app, gui, &room);
    screen_buttons_show(screen->app, gui, &room);
    pack_bar_show(&menu->pack_bar, gui, &room);
    const ui_box heading = box_cut_top(&room, HEADING_HEIGHT, GAP);
    if (menu->pack)
        draw_pack_heading(gui->canvas, heading, menu->pack);
    else
        show_heading(menu, gui, heading);
    room.w += SCROLL_GUTTER;
    show_cards(menu, gui, room);
}

static void destroy(ui_screen *screen)
{
    menu_screen *menu = (menu_screen *)screen;
    for (int index = 0; index < menu->card_count; index++)
        card_release(&menu->cards[index]);
    fray_pack_destroy(menu->pack);
    free(menu);
}

static const ui_shortcut shortcuts[] = {
    {"Click or arrows", "Choose a scenario"},
    {"Return", "Fight it, as does a second click"},
    {"Space", "Continue your unfinished battle"},
    {"O", "Choose your opponent"},
    {"W", "Watch it"},
    {"T", "Fight it with two players"},
    {"Q", "Quick battle"},
    {"C", "Custom battle"},
    {"S", "Shipyard"},
    {"R", "Replays"},
    {"A", "Armada"},
    {"I", "Attrition"},
    {"G", "Ground"},
    {NULL, NULL},
};

static const ui_screen_type menu_type = {.pass = pass, .destroy = destroy, .shortcuts = shortcuts};

static bool fill_card(menu_screen *menu, int index, fray_error *error)
{
    const ui_app *app = menu->screen.app;
    const fray_load_options loading = loading_without_pack(app);
    fray_scenario *scenario = NULL;
    if (menu->pack) {
        scenario = menu->pack->scenarios[index].scenario;
        menu->pack->scenarios[index].scenario = NULL;
    } else {
        scenario =
            stock_scenario(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index), &loading, error);
    }
    if (!card_take(&menu->cards[index], scenario, error))
        return false;
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        menu->cards[index].yours[side] =
            player_of_side(&app->settings, scenario, PLAYERS_AS_NAMED, side) == FRAY_PLAYER_HUMAN;
    return true;
}

/* The menu owns `pack`, which may be NULL, and destroys it on failure too. */
static ui_screen *menu_of_pack(ui_app *app, fray_pack *pack, fray_error *error)
{
    int count = pack ? (int)pack->scenario_count : 0;
    while (!pack && fray_stock_scenario_id(FRAY_MODEL_TACTICAL, count))
        count++;
    menu_screen *menu = calloc(1, sizeof *menu + (size_t)count * sizeof *menu->cards);
    if (!menu) {
        fray_pack_destroy(pack);
        *error = no_memory_error();
        return NULL;
    }
    menu->screen = (ui_screen){.type = &menu_type, .app = app};
    menu->pack = pack;
    menu->card_count = count;
    for (int index = 0; index < count; index++) {
        if (!fill_card(menu, index, error)) {
            destroy(&menu->screen);
            return NULL;
        }
    }
    menu->pack_bar.screen = &menu->screen;
    pack_list_read(&menu->pack_bar.packs, app);
    active_pack_set(app, pack ? pack->folder : "");
    return &menu->screen;
}

ui_screen *menu_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    const char *path = destination->pack ? destination->pack : app->pack.folder.text;
    const fray_load_options loading = loading_without_pack(app);
    fray_pack *pack = path[0] ? fray_pack_load(path, &loading, error) : NULL;
    /* The way back must stay open if the pack has broken meanwhile. Its tab then has the error. */
    return pack || !path[0] || !destination->pack ? menu_of_pack(app, pack, error) : NULL;
}
