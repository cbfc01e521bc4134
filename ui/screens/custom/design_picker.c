/* The sheet from which a stack's design is chosen: a stock one, the shipyard's, or a file's. */
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "screens/custom/state.h"
#include "shared/design_text.h"
#include "shared/open_file.h"
#include "shared/portraits.h"

#include <stdlib.h>
#include <string.h>

enum {
    GREATEST_WIDTH = 1760,
    GREATEST_HEIGHT = 1100,
    LEAST_CARD_LINES = 14, /* its width, in heights of a line */
    CARD_LINES = 3,
    MOST_CARD_LINES = 6,
    RATINGS_WIDTH = 340,
    TABS_WIDTH = 480,
    ACTION_WIDTH = 170,
};

typedef struct design_list {
    const fray_catalogue *catalogue;
    const fray_design *designs;
    size_t count;
    ui_design_page page; /* a copy of the shipyard's designs */
} design_list;

static bool is_stock(ui_design_source source)
{
    return source == SOURCE_STOCK || source == SOURCE_MONSTERS;
}

void design_picker_group_stock(ui_custom *custom)
{
    const fray_design_file *file = custom->stock_designs;
    for (size_t index = 0; index < file->design_count; index++) {
        const fray_design design = file->designs[index];
        const fray_part *hull = fray_catalogue_find(file->catalogue, design.hull.text);
        if (hull && hull->monster)
            continue;
        fray_design *place = &file->designs[custom->stock_ship_count];
        memmove(place + 1, place, (index - custom->stock_ship_count++) * sizeof *place);
        *place = design;
    }
}

static void list_designs(const ui_custom *custom, design_list *shown)
{
    const fray_design_file *file =
        is_stock(custom->source) ? custom->stock_designs : custom->file_designs;
    *shown = (design_list){0};
    if (custom->source != SOURCE_SHIPYARD) {
        if (!file)
            return;
        const size_t first = custom->source == SOURCE_MONSTERS ? custom->stock_ship_count : 0;
        const size_t end =
            custom->source == SOURCE_STOCK ? custom->stock_ship_count : file->design_count;
        *shown = (design_list){
            .catalogue = file->catalogue, .designs = file->designs + first, .count = end - first};
        return;
    }
    const ui_design_library *library = app_library(custom->screen.app, false, &(fray_error){0});
    if (!library)
        return;
    shown->catalogue = library_catalogue(library);
    shown->designs = shown->page.at;
    for (int slot = 0; slot < LIBRARY_SLOTS; slot++)
        if (library_slot(library, slot))
            shown->page.at[shown->count++] = *library_slot(library, slot);
}

/* Unsaved work in the shipyard is left for that screen to ask about. */
ui_file_watch design_picker_watch(const ui_custom *custom)
{
    const ui_design_library *library = custom->screen.app->library;
    if (!overlay_is_open(&custom->screen.overlays, design_picker_sheet) || is_stock(custom->source))
        return WATCH_NOTHING;
    const bool changed = custom->source == SOURCE_FILE
                             ? file_changed_since(custom->file_path.text, custom->file_stamp)
                             : library && document_is_saved(&library->document) &&
                                   document_file_changed(&library->document);
    return changed ? WATCH_CHANGED : WATCH_UNCHANGED;
}

void design_picker_take_file(ui_custom *custom, fray_file *file, const char *path)
{
    fray_design_file_destroy(custom->file_designs);
    custom->file_designs = file->designs;
    file->designs = NULL;
    fray_text_copy(custom->file_path.text, sizeof custom->file_path.text, path);
    custom->file_stamp = file_stamp_of(path);
    if (!overlay_is_open(&custom->screen.overlays, design_picker_sheet))
        custom->side =
            tactical_of(custom)->fleets[FRAY_ATTACKER].stack_count < FRAY_MAX_FLEET_STACKS
                ? FRAY_ATTACKER
                : FRAY_DEFENDER;
    file_bar_close_overlays(&custom->editor.file_bar);
    custom->source = SOURCE_FILE;
    custom->design_filter = (ui_design_filter){0};
    custom->design_scroll.offset = 0;
    custom_open(custom, design_picker_sheet);
}

static bool open_chosen(void *owner, const char *path, fray_error *error)
{
    ui_custom *custom = owner;
    fray_file file;
    if (!load_file(custom->screen.app, path, &file, error))
        return false;
    const bool has_designs = file.designs != NULL;
    if (has_designs)
        design_picker_take_file(custom, &file, path);
    else
        *error = error_of("This is a battle, not a design file.");
    fray_file_release(&file);
    return has_designs;
}

static void browse_for_designs(ui_custom *custom)
{
    browser_open(&custom->editor.file_bar.browser, &custom->screen.overlays,
                 (ui_browser_request){.title = "Open a design file",
                                      .data_folder = custom->screen.app->settings.data_folder,
                                      .use_file = open_chosen,
                                      .owner = custom});
}

static bool reload_file(ui_custom *custom, const fray_load_options *loading, fray_error *error)
{
    custom->file_stamp = file_stamp_of(custom->file_path.text);
    fray_design_file *designs = fray_design_file_load(custom->file_path.text, loading, error);
    if (!designs)
        return false;
    fray_design_file_destroy(custom->file_designs);
    custom->file_designs = designs;
    return true;
}

void design_picker_reload(ui_custom *custom)
{
    if (design_picker_watch(custom) != WATCH_CHANGED)
        return;
    ui_app *app = custom->screen.app;
    fray_error error;
    const bool reloaded =
        custom->source == SOURCE_FILE
            ? reload_file(custom, &app->settings.loading, &error)
            : document_reload(&app->library->document, &app->settings.loading, &error);
    if (!reloaded)
        notice_warn(app, "The file changed, but cannot be read", &error);
}

static ui_touch show_card(ui_gui *gui, ui_box box, const fray_design *design,
                          const fray_ratings *ratings, fray_side side, bool suggested)
{
    ui_canvas *canvas = gui->canvas;
    const double line = font_line_height(FONT_BODY);
    const ui_touch touch = gui_touch(gui, design->name, box);
    paint_box(canvas, box, 6, color_fade(COLOR_RAISED, touch.hovered && !touch.held ? 1 : 0.55));
    if (touch.hovered || suggested)
        paint_outline(canvas, box, 6, 1, color_of_side(side));
    box = box_inset(box, GAP, GAP);
    const double size = CARD_LINES * line + 2;
    draw_ship_portrait(canvas, box_around(box_center(box_cut_left(&box, size, GAP)), size, size),
                       ratings, side);
    ui_box title = box_cut_top(&box, line + 2, 0);
    const ui_string cost = format_cost(ratings->cost);
    text_cut(canvas, &title, GAP, pen_right(FONT_BODY, COLOR_ACCENT), cost.text);
    text_line(canvas, title, pen_left(FONT_BOLD, COLOR_TEXT), design->name);
    text_line(canvas, box_cut_top(&box, line, 0),
              pen_left(FONT_BODY, ratings->valid ? COLOR_DIM : COLOR_DANGER),
              string_format("%s  ·  %s", ratings->hull.part->name,
                            ratings->valid
                                ? string_format("tech %.0f", highest_tech_level(ratings)).text
                                : "over-full")
                  .text);
    text_block(canvas, box, pen_left(FONT_BODY, COLOR_DIM), armament_text(ratings).text);
    return touch;
}

/* Rates a design as it would fight in this fleet, or else as it was built. */
static bool rate_for(const fray_fleet *fleet, const fray_catalogue *catalogue,
                     const fray_design *design, fray_ratings *ratings)
{
    fray_fleet candidate = {
        .race = fleet->race, .tech = fleet->tech, .stack_count = 1, .stacks[0].design = *design};
    return fleet_fit_stack(catalogue, &candidate, 0, ratings, NULL) ||
           fray_design_rate(catalogue, design, ratings, NULL) == FRAY_OK;
}

static bool is_listed(const ui_custom *custom, const design_list *shown, const fray_design *design,
                      fray_ratings *ratings)
{
    return rate_for(&tactical_of(custom)->fleets[custom->side], shown->catalogue, design,
                    ratings) &&
           design_filter_passes(&custom->design_filter, design, ratings);
}

/* Returns how many designs pass the filter. `best` is the one that Return adds: the first with the
 * name that is searched for, else the first that passes. It is NULL without a search. */
static int count_listed(const ui_custom *custom, const design_list *shown, const fray_design **best)
{
    const char *search = custom->design_filter.search;
    int count = 0;
    *best = NULL;
    for (size_t index = 0; index < shown->count; index++) {
        const fray_design *design = &shown->designs[index];
        if (design_filter_is_set(&custom->design_filter) &&
            !is_listed(custom, shown, design, &(fray_ratings){0}))
            continue;
        count++;
        if (search[0] && (!*best || (fray_names_match(design->name, search) &&
                                     !fray_names_match((*best)->name, search))))
            *best = design;
    }
    return count;
}

/* Room that the rows leave goes to more lines of each card's armament. */
static double card_height(ui_box room, double rows)
{
    const double line = font_line_height(FONT_BODY);
    const double margins = 2 * GAP + 2;
    const double lines = floor(((room.h + GAP) / rows - GAP - margins) / line);
    return clamp(lines, CARD_LINES, MOST_CARD_LINES) * line + margins;
}

/* Returns whether `pointed` was clicked. On entry it is the design that Return would add. */
static bool show_cards(ui_custom *custom, ui_gui *gui, ui_box room, const design_list *shown,
                       int count, const fray_design **pointed)
{
    const fray_design *suggested = gui_is_typing(gui) ? *pointed : NULL;
    const int columns = (int)greater(1, room.w / (LEAST_CARD_LINES * font_line_height(FONT_BODY)));
    const double height = card_height(room, ceil((double)count / columns));
    const double pitch = height + GAP;
    room.w += SCROLL_GUTTER;
    const ui_box grid = scroll_begin(gui, &custom->design_scroll, room,
                                     ceil((double)count / columns) * pitch - GAP);
    const double width = (grid.w + GAP) / columns - GAP;
    bool clicked = false;
    int place = 0;
    for (size_t index = 0; index < shown->count && !clicked; index++) {
        const fray_design *design = &shown->designs[index];
        fray_ratings ratings;
        if (!is_listed(custom, shown, design, &ratings))
            continue;
        const div_t cell = div(place++, columns);
        const ui_box box = {grid.x + cell.rem * (width + GAP), grid.y + cell.quot * pitch, width,
                            height};
        /* One more row on each side lets the keyboard's ring scroll the list. */
        if (box.y >= room.y + room.h + pitch)
            break;
        if (box.y + 2 * pitch <= room.y)
            continue;
        const ui_touch touch =
            show_card(gui, box, design, &ratings, custom->side, design == suggested);
        if (touch.hovered || touch.ringed)
            *pointed = design;
        clicked = touch.clicked;
    }
    scroll_end(gui, &custom->design_scroll);
    return clicked;
}

static void draw_details(const ui_custom *custom, ui_canvas *canvas, ui_box box,
                         const design_list *shown, const fray_design *design)
{
    const fray_fleet *fleet = &tactical_of(custom)->fleets[custom->side];
    paint_box(canvas, box, CORNER, color_fade(COLOR_SPACE, 0.6));
    paint_outline(canvas, box, CORNER, 1, COLOR_EDGE);
    fray_ratings ratings;
    if (!design || !rate_for(fleet, shown->catalogue, design, &ratings)) {
        text_line(canvas, box, pen_center(FONT_BODY, COLOR_DIM),
                  gui_wording(&custom->screen.app->gui,
                              "Point at a design to read about it, and click to add it.",
                              "Hold a finger on a design to read about it, and tap to add it."));
        return;
    }
    box = box_inset(box, PADDING, MARGIN);
    draw_ship_portrait(canvas, box_cut_left(&box, box.h, PADDING), &ratings, custom->side);
    ui_box left = box_cut_left(&box, RATINGS_WIDTH, PADDING);
    text_line(canvas, box_cut_top(&left, font_line_height(FONT_BODY) + GAP, 4),
              pen_left(FONT_HEADING, COLOR_TEXT), design->name);
    text_block(canvas, left, pen_left(FONT_BODY, COLOR_TEXT), ratings_text(&ratings).text);
    text_line(canvas, box_cut_top(&box, font_line_height(FONT_BODY) + GAP, 4),
              pen_left(FONT_BODY, COLOR_DIM), design->description);
    text_block(canvas, box, pen_left(FONT_BODY, COLOR_TEXT), armament_text(&ratings).text);
}

static void add(ui_custom *custom, const fray_design *design, const fray_catalogue *catalogue)
{
    ui_app *app = custom->screen.app;
    fray_error clash;
    fray_error error;
    if (!fleets_add_stack(&custom->fleets, custom->side, design, catalogue, &clash, &error)) {
        notice_warn(app, "This design cannot join the fleet", &error);
        return;
    }
    overlay_close(&custom->screen.overlays, design_picker_sheet);
    if (clash.message[0])
        notice_warn(app, "Two custom parts clash", &clash);
}

static void show_sources(ui_custom *custom, ui_gui *gui, ui_box row)
{
    static const char *const tabs[] = {"Stock", "Monsters", "Shipyard", "File"};
    int source = (int)custom->source;
    if (gui_segments(gui, box_cut_left(&row, TABS_WIDTH, 2 * GAP), tabs, SDL_arraysize(tabs),
                     &source)) {
        custom->source = (ui_design_source)source;
        custom->design_scroll.offset = 0;
        if (source == SOURCE_FILE && !custom->file_designs)
            browse_for_designs(custom);
    }
    if (gui_button(gui, box_cut_right(&row, 110, GAP),
                   (ui_button){.label = "Cancel", .key = SDLK_ESCAPE}))
        overlay_close(&custom->screen.overlays, design_picker_sheet);
    const ui_box action = box_cut_right(&row, ACTION_WIDTH, GAP);
    if (custom->source == SOURCE_FILE) {
        if (gui_button(gui, action, (ui_button){.label = "Open a file", .icon = "folder"}))
            browse_for_designs(custom);
        text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
                  path_name(custom->file_path.text));
    } else if (gui_button(gui, action,
                          (ui_button){.label = "Design a ship",
                                      .icon = "hull",
                                      .tip = "Go to the shipyard, and come back here"})) {
        custom->source = SOURCE_SHIPYARD;
        custom->design_filter = (ui_design_filter){0};
        navigation_call(custom->screen.app,
                        (ui_destination){.screen = SCREEN_SHIPYARD,
                                         .fleet = &tactical_of(custom)->fleets[custom->side],
                                         .battle = custom->editor.scenario,
                                         .side = custom->side});
    }
}

void design_picker_open(ui_custom *custom, fray_side side)
{
    custom->side = side;
    custom->design_filter.search[0] = '\0';
    custom_open(custom, design_picker_sheet);
}

/* Why there is no design to choose, or NULL. */
static const char *why_empty(const ui_custom *custom, const design_list *shown, int listed)
{
    if (shown->count == 0)
        return is_stock(custom->source) ? "The mods in use leave none."
               : custom->file_designs   ? "This file holds no designs."
                                        : "Open a design file, or drop one on this window.";
    if (tactical_of(custom)->fleets[custom->side].stack_count == FRAY_MAX_FLEET_STACKS)
        return "Both fleets are full. Remove a stack first.";
    return listed == 0 ? "No design on this tab matches the search and the filters." : NULL;
}

void design_picker_sheet(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    const ui_box window = box_inset(canvas_bounds(gui->canvas), 2 * MARGIN, 2 * MARGIN);
    ui_box room =
        gui_sheet(gui, lesser(window.w, GREATEST_WIDTH), lesser(window.h, GREATEST_HEIGHT), "hull",
                  string_format("Add ships to the %s", fray_side_name(custom->side)).text);
    show_sources(custom, gui, box_cut_top(&room, BUTTON_HEIGHT, GAP));
    const ui_typed typed =
        design_filter_show(&custom->design_filter, gui, box_cut_top(&room, FORM_ROW, MARGIN));
    if (typed.changed)
        custom->design_scroll.offset = 0;
    if (typed.escaped)
        overlay_dismiss(gui);
    design_list shown;
    list_designs(custom, &shown);
    const fray_design *best = NULL;
    const int listed = count_listed(custom, &shown, &best);
    const char *emptiness = why_empty(custom, &shown, listed);
    if (emptiness) {
        text_line(gui->canvas, room, pen_center(FONT_BODY, COLOR_DIM), emptiness);
        return;
    }
    const double details_height = 3 * font_line_height(FONT_BODY) + 2 * MARGIN + PADDING;
    const ui_box details = box_cut_bottom(&room, details_height, MARGIN);
    const fray_design *pointed = best;
    const bool clicked = show_cards(custom, gui, room, &shown, listed, &pointed);
    draw_details(custom, gui->canvas, details, &shown, pointed);
    if (clicked || (typed.entered && best))
        add(custom, clicked ? pointed : best, shown.catalogue);
}
