/* The sheet on which a design's picture is chosen: a page for each ship set, and one for the rest.
 */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/dialog.h"
#include "screens/shipyard/state.h"

#include <starfray/art.h>
#include <string.h>

enum {
    COLUMNS = FRAY_PICTURES_PER_SIZE,
    ROWS = FRAY_SIZE_COUNT,
    PAGE_SIZE = COLUMNS * ROWS,
    LABEL_WIDTH = 86,
    SHEET_WIDTH = 800,
    SHEET_HEIGHT = 720,
    NOTE_HEIGHT = 20,
};

static int picture_count(void)
{
    int count = 0;
    while (fray_stock_art_name(count))
        count++;
    return count;
}

static int page_count(void)
{
    int pages = 1;
    while (fray_stock_art_name(pages * PAGE_SIZE))
        pages++;
    return pages;
}

/* Keeps the highlight's place on the page, as far as the new page reaches. */
static void turn_to_page(ui_shipyard *shipyard, int page)
{
    const int place = shipyard->highlighted_picture % PAGE_SIZE;
    shipyard->highlighted_picture = SDL_min(page * PAGE_SIZE + place, picture_count() - 1);
}

static void take_keys(ui_shipyard *shipyard, ui_gui *gui)
{
    const int page = shipyard->highlighted_picture / PAGE_SIZE;
    const int step = gui_key(gui, SDLK_RIGHT) - gui_key(gui, SDLK_LEFT) +
                     COLUMNS * (gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP));
    if (fray_stock_art_name(shipyard->highlighted_picture + step))
        shipyard->highlighted_picture += step;
    const int pages = page_count();
    const int turn = gui->input.shift ? pages - 1 : 1;
    if (gui_key(gui, SDLK_TAB))
        turn_to_page(shipyard, (page + turn) % pages);
}

static void choose(ui_shipyard *shipyard, const ui_gui *gui, const char *art)
{
    overlay_dismiss(gui);
    fray_design design = *library_selected_design(shipyard->library);
    if (strcmp(design.art, art) == 0)
        return;
    fray_text_copy(design.art, sizeof design.art, art);
    shipyard_put(shipyard, &design, NULL);
}

static void show_tabs(ui_shipyard *shipyard, ui_gui *gui, ui_box row)
{
    const int pages = page_count();
    const double width = (row.w + GAP) / pages - GAP;
    for (int page = 0; page < pages; page++) {
        const char *set = fray_ship_set_name(page);
        const ui_string label = capitalised(set ? set : "others");
        if (gui_button(gui, box_cut_left(&row, width, GAP),
                       (ui_button){.label = label.text,
                                   .primary = page == shipyard->highlighted_picture / PAGE_SIZE,
                                   .key = SDLK_1 + page}))
            turn_to_page(shipyard, page);
    }
}

/* The name of another design on the library's page that has chosen this picture, or NULL. */
static const char *other_user_of(const ui_design_library *library, const char *art)
{
    for (int slot = 0; slot < LIBRARY_SLOTS; slot++) {
        const fray_design *design = library_slot(library, slot);
        if (design && slot != library->selected && strcmp(design->art, art) == 0)
            return design->name;
    }
    return NULL;
}

/* Returns whether it was clicked. */
static bool show_tile(const ui_shipyard *shipyard, ui_gui *gui, ui_box box, int picture)
{
    ui_canvas *canvas = gui->canvas;
    const char *art = fray_stock_art_name(picture);
    const char *user = other_user_of(shipyard->library, art);
    const ui_touch touch = gui_touch(gui, art, box);
    const bool highlighted = picture == shipyard->highlighted_picture;
    gui_tooltip(gui, box, user ? string_format("%s\n%s has it too", art, user).text : art);
    paint_box(canvas, box, 6, touch.hovered ? COLOR_RAISED : color_fade(COLOR_SPACE, 0.7));
    paint_outline(canvas, box, 6, highlighted ? 2 : 1, highlighted ? COLOR_ACCENT : COLOR_EDGE);
    art_draw(canvas, (ui_sprite){.name = string_format("ship-%s", art).text,
                                 .side = FRAY_ATTACKER,
                                 .size = lesser(box.w, box.h) - GAP,
                                 .center = box_center(box),
                                 .transparency = user ? 0.6 : 0});
    if (strcmp(art, library_selected_design(shipyard->library)->art) == 0)
        art_icon(canvas, "check", (ui_vec){box.x + box.w - 13, box.y + 13}, 16, COLOR_GOOD);
    return touch.clicked;
}

static void show_page(ui_shipyard *shipyard, ui_gui *gui, ui_box box)
{
    const int page = shipyard->highlighted_picture / PAGE_SIZE;
    const double height = floor((box.h + GAP) / ROWS) - GAP;
    for (fray_size size = 0; size < FRAY_SIZE_COUNT; size++) {
        ui_box row = box_cut_top(&box, height, GAP);
        if (fray_ship_set_name(page)) {
            const bool suits = size == shipyard->ratings.hull.part->size_class;
            text_line(gui->canvas, box_cut_left(&row, LABEL_WIDTH, 0),
                      suits ? pen_left(FONT_BOLD, COLOR_TEXT) : pen_left(FONT_BODY, COLOR_DIM),
                      capitalised(fray_size_name(size)).text);
        }
        const double width = (row.w + GAP) / COLUMNS - GAP;
        const int first = page * PAGE_SIZE + (int)size * COLUMNS;
        for (int picture = first; picture < first + COLUMNS; picture++)
            if (fray_stock_art_name(picture) &&
                show_tile(shipyard, gui, box_cut_left(&row, width, GAP), picture))
                choose(shipyard, gui, fray_stock_art_name(picture));
    }
}

static ui_string note_on(const char *art)
{
    const char *last_slash = strrchr(art, '/');
    switch (fray_art_kind_of(art)) {
    case FRAY_ART_NONE:
        return string_format("Now automatic: a picture of its race that no other stack has.");
    case FRAY_ART_STOCK:
        return string_format("Now %s, whatever its race, hull and weapons.", art);
    case FRAY_ART_SVG:
    case FRAY_ART_PNG:
        break;
    }
    return string_format("Now your own file, %s. A choice here replaces it.",
                         last_slash ? last_slash + 1 : art);
}

static void show_buttons(ui_shipyard *shipyard, ui_gui *gui, ui_box row)
{
    const bool automatic = !library_selected_design(shipyard->library)->art[0];
    if (gui_button(gui, box_cut_left(&row, 150, GAP),
                   (ui_button){.label = "Automatic",
                               .icon = "auto",
                               .key = SDLK_a,
                               .tip = "Let its race, hull and weapons decide",
                               .refusal = automatic ? "Its picture is automatic already" : NULL}))
        choose(shipyard, gui, "");
    if (gui_button(gui, box_cut_right(&row, 130, GAP),
                   (ui_button){.label = "Choose",
                               .primary = true,
                               .key = SDLK_RETURN,
                               .tip = "Take the outlined picture. The arrows move the outline."}))
        choose(shipyard, gui, fray_stock_art_name(shipyard->highlighted_picture));
    if (gui_button(gui, box_cut_right(&row, 130, GAP),
                   (ui_button){.label = "Cancel", .key = SDLK_ESCAPE}))
        overlay_dismiss(gui);
}

static void pass(void *owner, ui_gui *gui)
{
    ui_shipyard *shipyard = owner;
    ui_box room = gui_sheet(gui, SHEET_WIDTH, SHEET_HEIGHT, "hull", "Choose a picture");
    take_keys(shipyard, gui);
    show_tabs(shipyard, gui, box_cut_top(&room, CONTROL_HEIGHT, MARGIN));
    show_buttons(shipyard, gui, box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN));
    text_line(gui->canvas, box_cut_bottom(&room, NOTE_HEIGHT, GAP), pen_left(FONT_BODY, COLOR_DIM),
              note_on(library_selected_design(shipyard->library)->art).text);
    show_page(shipyard, gui, room);
}

void picture_chooser_open(ui_shipyard *shipyard)
{
    const char *shown = fray_design_stock_art(&shipyard->ratings);
    for (int picture = 0; fray_stock_art_name(picture); picture++)
        if (strcmp(fray_stock_art_name(picture), shown) == 0)
            shipyard->highlighted_picture = picture;
    overlay_open(&shipyard->screen.overlays, pass, shipyard);
}
