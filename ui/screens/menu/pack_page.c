/* The page on which a pack is chosen. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "platform/transfers.h"
#include "screens/menu/state.h"

enum { ROW_HEIGHT = 84, TITLE_HEIGHT = 30, PACK_ICON = 32, ADD_WIDTH = 150 };

static const ui_listed_pack no_pack = {.name = "No pack",
                                       .description = "The stock scenarios, parts and designs."};

static int active_row(const ui_menu *menu)
{
    return 1 + pack_list_find(&menu->packs, menu->screen.app->pack.folder.text);
}

static const ui_listed_pack *pack_in_row(const ui_menu *menu, int row)
{
    return row == 0 ? &no_pack : &menu->packs.items[row - 1];
}

void pack_page_enter(ui_menu *menu)
{
    pack_list_read(&menu->packs, menu->screen.app);
    menu->pack_cursor = active_row(menu);
}

/* A broken pack is tried too, since it may have been mended. */
static void choose(ui_app *app, const char *folder)
{
    fray_error error;
    if (!navigation_try(app, (ui_destination){SCREEN_MENU, .pack = folder}, TRANSITION_REPLACE,
                        &error))
        notice_warn(app, "This pack cannot be opened", &error);
}

static void draw_pack(ui_canvas *canvas, ui_box room, const ui_listed_pack *pack, bool in_use)
{
    const ui_color warning = pack->broken ? COLOR_DANGER : COLOR_ACCENT;
    art_icon(canvas,
             pack->broken       ? "warning"
             : pack == &no_pack ? "home"
                                : "pack",
             box_center(box_cut_left(&room, PACK_ICON + GAP, PADDING)), PACK_ICON,
             pack->broken ? COLOR_DANGER
             : in_use     ? COLOR_ACCENT
                          : COLOR_DIM);
    const char *about = pack->fault.text[0] ? pack->fault.text : pack->description;
    room = box_around(
        box_center(room), room.w,
        lesser(room.h, TITLE_HEIGHT + text_block_height(canvas, FONT_BODY, room.w, about)));
    ui_box title = box_cut_top(&room, TITLE_HEIGHT, 0);
    if (in_use)
        text_cut(canvas, &title, PADDING, pen_right(FONT_BOLD, COLOR_GOOD), "In use");
    if (pack != &no_pack && !pack->broken)
        text_cut(canvas, &title, PADDING, pen_right(FONT_BODY, COLOR_DIM),
                 string_format("%zu scenario%s", pack->scenario_count,
                               fray_plural((int64_t)pack->scenario_count))
                     .text);
    text_line(canvas, title, pen_left(FONT_HEADING, COLOR_TEXT), pack->name);
    text_block(canvas, room, pen_left(FONT_BODY, pack->fault.text[0] ? warning : COLOR_DIM), about);
}

static void show_row(ui_menu *menu, ui_gui *gui, ui_box box, int row)
{
    const ui_listed_pack *pack = pack_in_row(menu, row);
    const ui_touch touch = gui_touch(gui, pack->name, box);
    gui_panel(gui, box);
    if (touch.hovered)
        paint_box(gui->canvas, box, CORNER, color_fade(COLOR_RAISED, 0.6));
    if (row == menu->pack_cursor)
        paint_outline(gui->canvas, box, CORNER, 2, COLOR_ACCENT);
    draw_pack(gui->canvas, box_inset(box, PADDING, GAP), pack, row == active_row(menu));
    if (touch.clicked)
        choose(menu->screen.app, pack->folder.text);
}

static void draw_advice(const ui_menu *menu, ui_canvas *canvas, ui_box box)
{
    const char *folder = menu->screen.app->settings.data_folder;
    const ui_string advice =
        menu->packs.left_out > 0 ? string_format("%d more are left out: the menu lists %d.",
                                                 menu->packs.left_out, MOST_PACKS)
        : folder && !transfers_are_needed()
            ? string_format("To add a pack, drop its folder on the window or put it in %s",
                            path_join(folder, "packs").text)
            : string_format("To add a pack, drop its folder on the window.");
    text_line(canvas, box, pen_left(FONT_BODY, COLOR_DIM), advice.text);
}

void pack_page_show(ui_menu *menu, ui_gui *gui, ui_box room)
{
    text_line(gui->canvas, menu_heading(gui->canvas, &room, "Packs"),
              pen_left(FONT_BODY, COLOR_DIM),
              "A pack brings its own parts, designs and scenarios to every screen.");
    ui_box foot = box_cut_bottom(&room, transfers_are_needed() ? BUTTON_HEIGHT : 24, GAP);
    if (transfers_are_needed() && gui_button(gui, box_cut_right(&foot, ADD_WIDTH, GAP),
                                             (ui_button){.label = "Add a pack", .icon = "folder"}))
        transfer_pick(PICK_FOLDER);
    draw_advice(menu, gui->canvas, foot);
    const double pitch = ROW_HEIGHT + GAP;
    const int step = gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP);
    if (step != 0) {
        menu->pack_cursor = SDL_clamp(menu->pack_cursor + step, 0, menu->packs.count);
        scroll_reveal(&menu->pack_scroll, menu->pack_cursor * pitch, ROW_HEIGHT, room.h);
    }
    if (gui_key(gui, SDLK_RETURN))
        choose(menu->screen.app, pack_in_row(menu, menu->pack_cursor)->folder.text);
    room.w += SCROLL_GUTTER;
    ui_box content =
        scroll_begin(gui, &menu->pack_scroll, room, (menu->packs.count + 1) * pitch - GAP);
    for (int row = 0; row <= menu->packs.count; row++)
        show_row(menu, gui, box_cut_top(&content, ROW_HEIGHT, GAP), row);
    scroll_end(gui, &menu->pack_scroll);
}
