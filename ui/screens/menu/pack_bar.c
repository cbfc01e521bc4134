#include "screens/menu/pack_bar.h"

#include "kit/draw/art.h"
#include "kit/widgets/button.h"

enum {
    TAB_HEIGHT = 34,
    WIDEST_TAB = 240,
    TAB_PADDING = 54,
    ALL_WIDTH = 140,
    FAULT_LINES = 2,
    FAULT_ICON = 16,
    PICKER_WIDTH = 1000,
};

/* A broken pack is tried too, since it may have been mended. */
static void choose(ui_app *app, const char *folder)
{
    fray_error error;
    if (!navigation_try(app, (ui_destination){SCREEN_MENU, .pack = folder}, TRANSITION_REPLACE,
                        &error))
        notice_warn(app, "This pack cannot be opened", &error);
}

static int active_place(const ui_pack_bar *bar)
{
    return pack_list_find(&bar->packs, bar->screen->app->pack.folder.text);
}

static const char *icon_of(const ui_listed_pack *pack)
{
    return pack->broken ? "warning" : "pack";
}

static void describe(const void *context, int index, ui_row *row)
{
    const ui_listed_pack *pack = &((const ui_pack_list *)context)->items[index];
    row->icon = icon_of(pack);
    row->cells[0] = string_format("%s", pack->name);
    row->cells[1] = pack->broken ? pack->fault : string_format("%s", pack->description);
    row->inks[1] = pack->broken ? COLOR_DANGER : COLOR_DIM;
    if (!pack->broken)
        row->cells[2] = string_format("%zu", pack->scenario_count);
    row->note = pack->fault;
}

static void pick_pack(void *owner, ui_gui *gui)
{
    static const ui_column columns[] = {
        {"Pack", 240, ALIGN_LEFT}, {"About", 0, ALIGN_LEFT}, {"Scenarios", 80, ALIGN_RIGHT}};
    ui_pack_bar *bar = owner;
    const ui_string left_out =
        string_format("%d more are left out: the menu lists %d.", bar->packs.left_out, MOST_PACKS);
    const int chosen = gui_picker(gui, &bar->picker,
                                  &(ui_table){.icon = "pack",
                                              .title = "Packs",
                                              .footer = bar->packs.left_out ? left_out.text : NULL,
                                              .width = PICKER_WIDTH,
                                              .columns = columns,
                                              .column_count = SDL_arraysize(columns),
                                              .row_count = bar->packs.count,
                                              .fill = describe,
                                              .context = &bar->packs});
    if (chosen >= 0)
        choose(bar->screen->app, bar->packs.items[chosen].folder.text);
}

static double tab_width(ui_canvas *canvas, const char *label)
{
    return lesser(text_width(canvas, FONT_BOLD, label) + TAB_PADDING, WIDEST_TAB);
}

/* Shows as many as fit, and returns how many that is. */
static int show_pack_tabs(ui_pack_bar *bar, ui_gui *gui, ui_box *row)
{
    for (int index = 0; index < bar->packs.count; index++) {
        const ui_listed_pack *pack = &bar->packs.items[index];
        const double width = tab_width(gui->canvas, pack->name);
        if (width + (index + 1 < bar->packs.count ? GAP + ALL_WIDTH : 0) > row->w)
            return index;
        const char *tip = pack->broken ? pack->fault.text : pack->description;
        if (gui_button(gui, box_cut_left(row, width, GAP),
                       (ui_button){.label = pack->name,
                                   .icon = icon_of(pack),
                                   .primary = index == active_place(bar),
                                   .tip = tip[0] ? tip : NULL}))
            choose(bar->screen->app, pack->folder.text);
    }
    return bar->packs.count;
}

static void show_tabs(ui_pack_bar *bar, ui_gui *gui, ui_box row)
{
    static const char no_pack[] = "No pack";
    if (gui_button(gui, box_cut_left(&row, tab_width(gui->canvas, no_pack), GAP),
                   (ui_button){.label = no_pack,
                               .icon = "home",
                               .primary = active_place(bar) < 0,
                               .tip = "The stock scenarios, parts and designs"}))
        choose(bar->screen->app, "");
    const int shown = show_pack_tabs(bar, gui, &row);
    if (shown < bar->packs.count &&
        gui_button(gui, box_cut_left(&row, ALL_WIDTH, 0),
                   (ui_button){.label = "All packs",
                               .icon = "pack",
                               .primary = active_place(bar) >= shown})) {
        overlay_open(&bar->screen->overlays, pick_pack, bar);
        picker_reset(&bar->picker, active_place(bar));
    }
}

/* The chosen pack's warning, or with none chosen the first error of any. */
static const ui_listed_pack *pack_at_fault(const ui_pack_bar *bar)
{
    const int active = active_place(bar);
    if (active >= 0)
        return bar->packs.items[active].fault.text[0] ? &bar->packs.items[active] : NULL;
    for (int index = 0; index < bar->packs.count; index++)
        if (bar->packs.items[index].broken)
            return &bar->packs.items[index];
    return NULL;
}

static void draw_fault(ui_canvas *canvas, ui_box *room, const ui_listed_pack *pack)
{
    const double line = font_line_height(FONT_BODY);
    const double height =
        text_block_height(canvas, FONT_BODY, room->w - FAULT_ICON - GAP, pack->fault.text);
    const ui_color ink = pack->broken ? COLOR_DANGER : COLOR_ACCENT;
    ui_box box = box_cut_top(room, lesser(height, FAULT_LINES * line), GAP);
    ui_box icon = box_cut_left(&box, FAULT_ICON, GAP);
    art_icon(canvas, "warning", box_center(box_cut_top(&icon, line, 0)), FAULT_ICON, ink);
    text_block(canvas, box, pen_left(FONT_BODY, ink), pack->fault.text);
}

void pack_bar_show(ui_pack_bar *bar, ui_gui *gui, ui_box *room)
{
    if (bar->packs.count == 0)
        return;
    show_tabs(bar, gui, box_cut_top(room, TAB_HEIGHT, GAP));
    const ui_listed_pack *faulty = pack_at_fault(bar);
    if (faulty)
        draw_fault(gui->canvas, room, faulty);
}
