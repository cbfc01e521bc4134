#include "shared/reference/reference.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/input_field.h"
#include "kit/widgets/scroll.h"
#include "shared/app_state.h"
#include "shared/reference/article_page.h"

#include <stdlib.h>

enum {
    SHEET_WIDTH = 1160,
    SHEET_HEIGHT = 720,
    CHAPTERS_WIDTH = 200,
    LIST_WIDTH = 310,
    ROW_HEIGHT = 32,
    ROW_ICON = 18,
    SEARCH_WIDTH = 340,
    CLOSE_WIDTH = 140,
};

static const char search_name[] = "Search the reference";

struct ui_reference {
    fray_catalogue *catalogue;
    fray_part asked_for; /* a copy, since a battle's catalogue may differ from the player's */
    ui_articles all;
    ui_articles listed; /* the chapter's, or what the search has found */
    int chapter;
    int chosen; /* among those listed */
    bool reveals_chosen;
    char search[FRAY_NAME_SIZE];
    ui_scroll list_scroll;
    ui_scroll page_scroll;
    double page_height; /* as of the last pass */
};

static void choose(ui_reference *reference, int index)
{
    reference->chosen = SDL_max(0, SDL_min(index, reference->listed.count - 1));
    reference->reveals_chosen = true;
    reference->page_scroll.offset = 0;
}

static void list_articles(ui_reference *reference)
{
    if (reference->search[0])
        articles_search(&reference->listed, &reference->all, reference->search);
    else
        articles_of_chapter(&reference->listed, &reference->all, reference->chapter);
    choose(reference, 0);
}

static void open_chapter(ui_reference *reference, int chapter)
{
    reference->chapter = (chapter + CHAPTER_COUNT) % CHAPTER_COUNT;
    reference->search[0] = '\0';
    list_articles(reference);
}

static bool show_row(ui_gui *gui, ui_box row, const char *icon, const char *title, bool chosen)
{
    const ui_touch touch = gui_touch(gui, title, row);
    if (chosen || touch.hovered)
        paint_box(gui->canvas, row, 6, color_fade(COLOR_RAISED, chosen ? 1 : 0.5));
    row = box_inset(row, GAP, 0);
    art_icon(gui->canvas, icon, box_center(box_cut_left(&row, ROW_ICON, GAP)), ROW_ICON,
             chosen ? COLOR_ACCENT : COLOR_DIM);
    text_line(gui->canvas, row,
              chosen ? pen_left(FONT_BOLD, COLOR_ACCENT) : pen_left(FONT_BODY, COLOR_TEXT), title);
    return touch.clicked;
}

static void show_chapters(ui_reference *reference, ui_gui *gui, ui_box room)
{
    const int step = gui_key(gui, SDLK_PAGEDOWN) - gui_key(gui, SDLK_PAGEUP);
    if (step != 0)
        open_chapter(reference, reference->chapter + step);
    const double height = room.h / CHAPTER_COUNT;
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        if (show_row(gui, box_cut_top(&room, height, 0), chapters[chapter].icon,
                     chapters[chapter].title,
                     chapter == reference->chapter && !reference->search[0]))
            open_chapter(reference, chapter);
}

static void show_list(ui_reference *reference, ui_gui *gui, ui_box room)
{
    const int step = gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP);
    if (step != 0)
        choose(reference, reference->chosen + step);
    if (reference->reveals_chosen)
        scroll_reveal(&reference->list_scroll, (double)reference->chosen * ROW_HEIGHT, ROW_HEIGHT,
                      room.h);
    reference->reveals_chosen = false;
    ui_box content = scroll_begin(gui, &reference->list_scroll, room,
                                  (double)reference->listed.count * ROW_HEIGHT);
    for (int index = 0; index < reference->listed.count; index++) {
        const ui_article article = reference->listed.items[index];
        const ui_box row = box_cut_top(&content, ROW_HEIGHT, 0);
        if (box_overlap(row, room) > 0 &&
            show_row(gui, row, article_icon(article), article_title(article),
                     index == reference->chosen))
            choose(reference, index);
    }
    scroll_end(gui, &reference->list_scroll);
}

static void show_page(ui_reference *reference, ui_gui *gui, ui_box room)
{
    if (reference->listed.count == 0) {
        text_line(gui->canvas, room, pen_center(FONT_BODY, COLOR_DIM),
                  reference->search[0] ? "No rule or part has these words."
                                       : "The pack hides all of these.");
        return;
    }
    const ui_box page = scroll_begin(gui, &reference->page_scroll, room, reference->page_height);
    reference->page_height =
        article_page_draw(gui->canvas, page, reference->listed.items[reference->chosen]);
    scroll_end(gui, &reference->page_scroll);
}

/* The field keeps the keyboard until Tab takes it elsewhere. Returns whether Escape was pressed. */
static bool show_search(ui_reference *reference, ui_gui *gui, ui_box box)
{
    gui_keep_focus(gui, search_name);
    const ui_typed typed = gui_text_field(gui, box,
                                          (ui_text_field){.name = search_name,
                                                          .text = reference->search,
                                                          .size = sizeof reference->search,
                                                          .placeholder = "Type to search"});
    gui_keep_focus(gui, search_name);
    if (typed.changed)
        list_articles(reference);
    return typed.escaped || gui_key(gui, SDLK_ESCAPE);
}

static void draw_divider(ui_canvas *canvas, ui_box *room, double gap)
{
    paint_box(canvas, box_cut_left(room, 1, gap), 0, COLOR_EDGE);
}

static void show_reference(void *owner, ui_gui *gui)
{
    ui_reference *reference = owner;
    const double height = greater(SHEET_HEIGHT, canvas_bounds(gui->canvas).h * 0.8);
    ui_box room = gui_sheet(gui, SHEET_WIDTH, height, "book", "Reference");
    const bool escaped = gui_key(gui, SDLK_ESCAPE) || gui_key(gui, SDLK_F2) ||
                         show_search(reference, gui,
                                     (ui_box){room.x + room.w - SEARCH_WIDTH,
                                              room.y - (SHEET_FRAME - 2 * SHEET_PADDING) - 2,
                                              SEARCH_WIDTH, ROW_HEIGHT});
    ui_box foot = box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN);
    if (gui_button(gui, box_cut_right(&foot, CLOSE_WIDTH, GAP),
                   (ui_button){.label = "Close", .primary = true}) ||
        escaped) {
        gui->focus = (ui_focus){0};
        overlay_dismiss(gui);
    }
    text_line(
        gui->canvas, foot, pen_left(FONT_BODY, COLOR_DIM),
        gui_wording(
            gui,
            "Up and Down choose an article, and Page Up and Page Down a chapter. F2 opens this "
            "on any screen.",
            "Drag the list or the article to scroll it."));
    show_chapters(reference, gui, box_cut_left(&room, CHAPTERS_WIDTH, MARGIN));
    draw_divider(gui->canvas, &room, MARGIN);
    show_list(reference, gui, box_cut_left(&room, LIST_WIDTH, 4));
    draw_divider(gui->canvas, &room, SHEET_PADDING);
    show_page(reference, gui, room);
}

static void turn_to_part(ui_reference *reference, const fray_part *part)
{
    open_chapter(reference, article_chapter((ui_article){.part = part}));
    for (int index = 0; index < reference->listed.count; index++)
        if (reference->listed.items[index].part == part)
            choose(reference, index);
}

void reference_open(ui_app *app, const fray_part *part)
{
    if (!app->reference)
        app->reference = calloc(1, sizeof *app->reference);
    ui_reference *reference = app->reference;
    fray_error error = no_memory_error();
    fray_catalogue *catalogue =
        reference ? fray_catalogue_load(&app->settings.loading, &error) : NULL;
    if (!catalogue) {
        notice_warn(app, "The reference cannot be shown", &error);
        return;
    }
    fray_catalogue_destroy(reference->catalogue);
    reference->catalogue = catalogue;
    if (part)
        reference->asked_for = *part;
    articles_list_all(&reference->all, catalogue, part ? &reference->asked_for : NULL);
    if (part)
        turn_to_part(reference, &reference->asked_for);
    else
        open_chapter(reference, CHAPTER_RULES);
    overlay_open(&app->dialogs, show_reference, reference);
    gui_focus(&app->gui, search_name);
}

const char *reference_shown(const ui_app *app)
{
    const ui_reference *reference = app->reference;
    return overlay_is_open(&app->dialogs, show_reference) && reference->listed.count > 0
               ? article_title(reference->listed.items[reference->chosen])
               : NULL;
}

void reference_destroy(ui_reference *reference)
{
    if (reference)
        fray_catalogue_destroy(reference->catalogue);
    free(reference);
}
