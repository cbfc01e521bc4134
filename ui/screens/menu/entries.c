/* The menu's column: the title, Continue, the ways to play, the workshop and the tools. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "platform/transfers.h"
#include "screens/menu/state.h"
#include "shared/options_sheet.h"
#include "shared/reference/reference.h"

#include <SDL_keyboard.h>

enum {
    TITLE_HEIGHT = 56,
    LEAST_LOGO = 48,
    GREATEST_LOGO = 132,
    GROUP_HEIGHT = 34,
    TOOLS_HEIGHT = 2 * FORM_ROW + 6,
};

typedef enum entry_group { GROUP_PLAY, GROUP_WORKSHOP, GROUP_COUNT } entry_group;

static const struct {
    const char *title;
    ui_font font;
    double entry_height;
    double icon_size;
} groups[GROUP_COUNT] = {
    [GROUP_PLAY] = {"PLAY", FONT_HEADING, 44, 22},
    [GROUP_WORKSHOP] = {"WORKSHOP", FONT_BOLD, 34, 18},
};

typedef struct entry {
    entry_group group;
    const char *label;
    const char *icon;
    SDL_Keycode key;
    const char *tip;
    ui_screen_id screen; /* SCREEN_MENU for an entry that shows its `page` */
    ui_menu_page page;
    const char *(*badge)(const ui_app *app); /* may be NULL, and may return it */
} entry;

static const entry entries[] = {
    {GROUP_PLAY, "Campaign", "campaign", SDLK_k, "Lead one fleet through a run of battles",
     .screen = SCREEN_CAMPAIGN_START},
    {GROUP_PLAY, "Scenarios", "stars", SDLK_l, "Set battles that teach the game",
     .page = PAGE_SCENARIOS},
    {GROUP_PLAY, "Challenges", "medal", SDLK_h, "Design the cheapest fleet that wins",
     .page = PAGE_CHALLENGES},
    {GROUP_PLAY, "Quick battle", "dice", SDLK_q, "Random, evenly matched fleets",
     .page = PAGE_QUICK},
    {GROUP_PLAY, "Daily battle", "calendar", SDLK_d, "The same battle for everyone today",
     .page = PAGE_DAILY, .badge = daily_badge},
    {GROUP_WORKSHOP, "Shipyard", "hull", SDLK_s, "Design your own ships",
     .screen = SCREEN_SHIPYARD},
    {GROUP_WORKSHOP, "Custom battle", "attack", SDLK_c, "Choose both fleets",
     .screen = SCREEN_CUSTOM},
    {GROUP_WORKSHOP, "Replays", "replay", SDLK_r, "Recent, saved and unfinished battles",
     .screen = SCREEN_REPLAYS},
    {GROUP_WORKSHOP, "My battles", "folder", SDLK_b, "The custom battles that you have saved",
     .page = PAGE_OWN},
    {GROUP_WORKSHOP, "Packs", "pack", SDLK_p, "Other parts, designs and scenarios",
     .page = PAGE_PACKS},
    {GROUP_WORKSHOP, "Side models", "armada", SDLK_x,
     "Three other kinds of battle, to set up and watch", .page = PAGE_SIDE_MODELS},
};

static const entry *const entries_end = entries + SDL_arraysize(entries);

static void draw_entry(const ui_app *app, ui_box box, const entry *row, ui_color ink)
{
    ui_canvas *canvas = app->gui.canvas;
    box = box_inset(box, MARGIN, 0);
    art_icon(canvas, row->icon,
             box_center(box_cut_left(&box, groups[GROUP_PLAY].icon_size, MARGIN)),
             groups[row->group].icon_size, ink == COLOR_TEXT ? COLOR_DIM : ink);
    const char *badge = row->badge ? row->badge(app) : NULL;
    if (badge)
        text_cut(canvas, &box, GAP, pen_right(FONT_BOLD, COLOR_DIM), badge);
    else
        text_line(canvas, box_cut_right(&box, 16, GAP), pen_center(FONT_BODY, COLOR_FAINT),
                  SDL_GetKeyName(row->key));
    text_line(canvas, box, pen_left(groups[row->group].font, ink), row->label);
}

static void show_entry(ui_menu *menu, ui_gui *gui, ui_box box, const entry *row)
{
    const bool is_page = row->screen == SCREEN_MENU;
    const bool is_open = is_page && row->page == menu->page;
    const ui_touch touch = gui_touch(gui, row->label, box);
    if (!is_open)
        gui_tooltip(gui, box, row->tip);
    if (is_open || touch.hovered)
        paint_box(gui->canvas, box, 6, color_fade(COLOR_RAISED, is_open ? 1 : 0.6));
    if (is_open)
        paint_box(gui->canvas, (ui_box){box.x, box.y + 6, 3, box.h - 12}, 1.5, COLOR_ACCENT);
    draw_entry(menu->screen.app, box, row, is_open ? COLOR_ACCENT : COLOR_TEXT);
    if (!touch.clicked && !gui_key(gui, row->key))
        return;
    if (is_page)
        menu_turn_to(menu, row->page);
    else
        navigation_go(menu->screen.app, (ui_destination){.screen = row->screen});
}

static void draw_group_title(ui_canvas *canvas, ui_box row, entry_group group)
{
    box_cut_top(&row, GAP, 0);
    row = box_inset(row, MARGIN, 0);
    text_cut(canvas, &row, GAP, pen_left(FONT_BOLD, COLOR_FAINT), groups[group].title);
    paint_box(canvas, box_around(box_center(row), row.w, 1), 0, COLOR_EDGE);
}

static double height_of_entries(void)
{
    double height = GROUP_COUNT * GROUP_HEIGHT;
    for (const entry *row = entries; row < entries_end; row++)
        height += groups[row->group].entry_height;
    return height;
}

/* The logo takes the height that the entries leave. */
static void draw_title(ui_canvas *canvas, ui_box *room, double spare)
{
    const double size = floor(clamp(spare - TITLE_HEIGHT - 2 * GAP, LEAST_LOGO, GREATEST_LOGO));
    const ui_vec logo = box_center(box_cut_top(room, size, 0));
    shine_spot(canvas, logo, size, color_fade(COLOR_SHIELD, 0.16));
    art_draw(canvas, (ui_sprite){.name = "logo", .size = size, .center = logo});
    text_line(canvas, box_inset(box_cut_top(room, TITLE_HEIGHT, GAP), -GAP, -2),
              pen_center(FONT_TITLE, COLOR_TEXT), "STARFRAY");
}

/* A page is left by closing its tab, so Files takes the place of Quit there. */
static void show_quit_or_files(ui_app *app, ui_gui *gui, ui_box box)
{
    const ui_button files = {.label = "Files",
                             .icon = "folder",
                             .command = SDLK_o,
                             .tip = "Open a file or a pack from this device"};
    if (transfers_are_needed() && gui_button(gui, box, files))
        transfer_show_files();
    if (!transfers_are_needed() &&
        gui_button(gui, box, (ui_button){.label = "Quit", .icon = "close"}))
        navigation_quit(app);
}

static void show_tools(ui_app *app, ui_gui *gui, ui_box room)
{
    const double width = (room.w - 6) / 2;
    ui_box upper = box_cut_top(&room, FORM_ROW, 6);
    if (gui_button(gui, box_cut_left(&upper, width, 6),
                   (ui_button){.label = "Options",
                               .icon = "options",
                               .key = SDLK_F10,
                               .tip = "Sound, text size, speed and more"}))
        options_sheet_open(app);
    if (gui_button(gui, upper,
                   (ui_button){.label = "Reference",
                               .icon = "book",
                               .key = SDLK_F2,
                               .tip = "The rules in brief, and every part"}))
        reference_open(app, NULL);
    if (gui_button(gui, box_cut_left(&room, width, 6),
                   (ui_button){.label = "Controls", .icon = "help"}))
        controls_list_open(app);
    show_quit_or_files(app, gui, room);
}

void entries_show(ui_menu *menu, ui_gui *gui, ui_box room)
{
    ui_app *app = menu->screen.app;
    const bool continues = menu->resume_bar.battle_count > 0 || menu->resume_bar.continues_campaign;
    const ui_box tools = box_cut_bottom(&room, TOOLS_HEIGHT, GAP);
    draw_title(gui->canvas, &room,
               room.h - height_of_entries() - (continues ? CONTINUE_HEIGHT : 0));
    if (continues)
        resume_bar_show_continue(&menu->resume_bar, app, gui,
                                 box_cut_top(&room, CONTINUE_HEIGHT, 0));
    for (entry_group group = 0; group < GROUP_COUNT; group++) {
        draw_group_title(gui->canvas, box_cut_top(&room, GROUP_HEIGHT, 0), group);
        for (const entry *row = entries; row < entries_end; row++)
            if (row->group == group)
                show_entry(menu, gui, box_cut_top(&room, groups[group].entry_height, 0), row);
    }
    show_tools(app, gui, tools);
}
