#include "screens/menu/menu.h"

#include "kit/draw/backdrop.h"
#include "kit/draw/shapes.h"
#include "screens/menu/state.h"

#include <stdlib.h>

enum {
    MENU_MARGIN = 20,
    MENU_GREATEST_WIDTH = 2200,
    MENU_GREATEST_HEIGHT = 1240,
    ENTRIES_WIDTH = 256,
    HEADING_HEIGHT = 34,
    TALLY_MEDAL = 28,
    MENU_SKY = 11,
};

static const struct {
    void (*show)(ui_menu *menu, ui_gui *gui, ui_box room);
    void (*enter)(ui_menu *menu); /* may be NULL */
    bool is_returned_to;          /* when the player comes back to the menu */
} pages[PAGE_COUNT] = {
    [PAGE_SCENARIOS] = {scenarios_page_show, NULL, true},
    [PAGE_QUICK] = {quick_page_show, quick_page_enter, true},
    [PAGE_DAILY] = {daily_page_show, daily_page_enter, true},
    [PAGE_OWN] = {own_page_show, own_page_enter, true},
    [PAGE_PACKS] = {pack_page_show, pack_page_enter, false},
    [PAGE_SIDE_MODELS] = {side_models_page_show, NULL, false},
    [PAGE_CHALLENGES] = {challenge_page_show, challenge_page_enter, true},
};

void menu_turn_to(ui_menu *menu, ui_menu_page page)
{
    menu->page = page;
    menu->screen.app->menu_page = (int)(pages[page].is_returned_to ? page : PAGE_SCENARIOS);
    if (pages[page].enter)
        pages[page].enter(menu);
}

void menu_open_challenges(ui_app *app)
{
    app->menu_page = PAGE_CHALLENGES;
    navigation_go(app, (ui_destination){.screen = SCREEN_MENU});
}

ui_listed_battle *menu_battle(ui_menu *menu)
{
    if (menu->page == PAGE_QUICK || menu->page == PAGE_DAILY)
        return menu->page == PAGE_QUICK ? &menu->quick.battle : &menu->daily.battle;
    const ui_card_list *list = menu->page == PAGE_OWN         ? &menu->own
                               : menu->page == PAGE_SCENARIOS ? &menu->scenarios
                                                              : NULL;
    return list && list->count > 0 ? &list->items[list->selected] : NULL;
}

const ui_card *menu_selected_card(ui_screen *screen)
{
    const ui_listed_battle *battle = menu_battle((ui_menu *)screen);
    return battle && battle->card.scenario ? &battle->card : NULL;
}

ui_box menu_heading(ui_canvas *canvas, ui_box *room, const char *title)
{
    ui_box row = box_cut_top(room, HEADING_HEIGHT, GAP);
    const double width = lesser(text_width(canvas, FONT_HEADING, title), row.w / 2);
    text_line(canvas, box_cut_left(&row, width, PADDING), pen_left(FONT_HEADING, COLOR_TEXT),
              title);
    return row;
}

ui_box menu_tally(ui_gui *gui, ui_box *row, int count, int total, const char *tip)
{
    const ui_string text = string_format("%d/%d", count, total);
    ui_box box = box_cut_right(row, TALLY_MEDAL + 2 + text_width(gui->canvas, FONT_BOLD, text.text),
                               PADDING);
    gui_tooltip(gui, box, tip);
    const ui_box medal = box_cut_left(&box, TALLY_MEDAL, 2);
    text_line(gui->canvas, box, pen_left(FONT_BOLD, count > 0 ? COLOR_TEXT : COLOR_DIM), text.text);
    return medal;
}

/* Shades the window from its left edge to `right`. */
static void draw_column(ui_canvas *canvas, double right)
{
    const ui_box window = canvas_bounds(canvas);
    paint_box(canvas, (ui_box){0, 0, right, window.h}, 0, color_fade(COLOR_SPACE, 0.6));
    paint_box(canvas, (ui_box){right, 0, 1, window.h}, 0, COLOR_EDGE);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_menu *menu = (ui_menu *)screen;
    ui_app *app = screen->app;
    /* Not when the menu is created, as the screen before it may then still hold the library. */
    if (app->caller_count == 0 && !app->next_screen)
        active_pack_refresh_library(app);
    resume_bar_list(&menu->resume_bar, app);
    backdrop_draw(gui->canvas, (ui_sky){.seed = MENU_SKY});
    const ui_box window = box_inset(canvas_bounds(gui->canvas), MENU_MARGIN, MENU_MARGIN);
    ui_box room = box_around(box_center(window), lesser(window.w, MENU_GREATEST_WIDTH),
                             lesser(window.h, MENU_GREATEST_HEIGHT));
    const ui_box column = box_cut_left(&room, ENTRIES_WIDTH, 2 * MENU_MARGIN);
    draw_column(gui->canvas, column.x + column.w + MENU_MARGIN);
    entries_show(menu, gui, column);
    side_models_take_keys(app, gui);
    resume_bar_show_recoveries(&menu->resume_bar, app, gui, &room);
    pages[menu->page].show(menu, gui, room);
}

static void update(ui_screen *screen, double seconds)
{
    (void)seconds;
    ui_menu *menu = (ui_menu *)screen;
    drawn_battle_update(&menu->quick);
    drawn_battle_update(&menu->daily);
}

static void destroy(ui_screen *screen)
{
    ui_menu *menu = (ui_menu *)screen;
    card_list_release(&menu->scenarios);
    card_list_release(&menu->own);
    card_list_release(&menu->challenges);
    drawn_battle_release(&menu->quick);
    drawn_battle_release(&menu->daily);
    fray_pack_destroy(menu->pack);
    free(menu);
}

static const ui_shortcut shortcuts[] = {
    {"Space", "Continue your campaign or unfinished battle"},
    {"K", "Campaign"},
    {"L", "Scenarios"},
    {"H", "Challenges"},
    {"Q", "Quick battle"},
    {"D", "Daily battle"},
    {"S", "Shipyard"},
    {"C", "Custom battle"},
    {"R", "Replays"},
    {"B", "My battles"},
    {"P", "Packs"},
    {"X", "Side models"},
    {"A, I and G", "Armada, Attrition and Ground"},
    {"U", "Open unsaved work that was kept"},
    {"Click or arrows", "Choose a card"},
    {"Return", "Fight or open it, as does a second click"},
    {"O", "Choose your opponent"},
    {"W", "Watch it; 1 and 2 then pick the commanders"},
    {"T", "Fight it with two players"},
    {"1, 2 and 3", "A quick battle's side, era and size"},
    {"N", "New fleets for a quick battle"},
    {"E", "Edit one of your own battles"},
    {NULL, NULL},
};

static const ui_screen_type menu_type = {
    .pass = pass, .update = update, .destroy = destroy, .shortcuts = shortcuts};

static void adopt_pack(ui_menu *menu)
{
    ui_app *app = menu->screen.app;
    const char *folder = menu->pack ? menu->pack->folder : "";
    /* A remembered pack may lie outside the data folder, and must be listed all the same. */
    if (menu->pack && !app->pack.last_opened.text[0])
        app->pack.last_opened = path_absolute(folder);
    active_pack_set(app, folder);
    fray_text_copy(app->settings.pack, sizeof app->settings.pack, folder);
}

ui_screen *menu_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    ui_menu *menu = calloc(1, sizeof *menu);
    if (!menu)
        return NULL;
    menu->screen = (ui_screen){.type = &menu_type, .app = app};
    const char *path = destination->pack ? destination->pack : app->settings.pack;
    const fray_load_options loading = loading_without_pack(app);
    menu->pack = path[0] ? fray_pack_load(path, &loading, error) : NULL;
    /* The way back must stay open if the pack has broken meanwhile. */
    const bool lost_pack = path[0] && !menu->pack;
    if (lost_pack && !destination->pack)
        notice_warn(app, "Your pack cannot be opened", error);
    if ((lost_pack && destination->pack) ||
        !card_list_read_scenarios(&menu->scenarios, app, menu->pack, error)) {
        destroy(&menu->screen);
        return NULL;
    }
    adopt_pack(menu);
    const bool returns = !destination->pack && !lost_pack;
    if (returns && app->menu_scenario < menu->scenarios.count)
        menu->scenarios.selected = app->menu_scenario;
    menu->scenarios.reveals_selected = true;
    menu_turn_to(menu, returns ? (ui_menu_page)app->menu_page : PAGE_SCENARIOS);
    return &menu->screen;
}
