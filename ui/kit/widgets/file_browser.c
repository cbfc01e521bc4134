#include "kit/widgets/file_browser.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/os/days.h"
#include "kit/widgets/button.h"
#include "kit/widgets/dialog.h"
#include "kit/widgets/input_field.h"
#include "platform/files.h"
#include "platform/transfers.h"
#include "platform/user_folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BROWSER_WIDTH = 780,
    BROWSER_HEIGHT = 600,
    ROW_HEIGHT = 32,
    DATE_WIDTH = 170,
    CHOICE_WIDTH = 110,
    ICON_SIZE = 18,
    MOST_ERROR_LINES = 5,
};

static const char name_field[] = "File name";

static void show_error(ui_browser *browser, fray_error error)
{
    const size_t length = strlen(browser->folder.text);
    if (length > 0 && strncmp(error.file, browser->folder.text, length) == 0 &&
        error.file[length] == '/')
        memmove(error.file, error.file + length + 1, strlen(error.file + length));
    if (error.line > 0)
        snprintf(browser->error_text, sizeof browser->error_text, "%s, line %d: %s", error.file,
                 error.line, error.message);
    else
        fray_error_describe(&error, browser->error_text, sizeof browser->error_text);
}

/* Takes the entries. An empty `place` stands for the list of drives. */
static void show_folder(ui_browser *browser, ui_path place, ui_folder_listing entries)
{
    folder_listing_release(&browser->entries);
    browser->entries = entries;
    browser->folder = place;
    browser->cursor = -1;
    browser->scroll.offset = 0;
    browser->error_text[0] = '\0';
    if (!browser->request.saving)
        browser->name[0] = '\0';
}

static bool enter(ui_browser *browser, const char *folder)
{
    fray_error error;
    const ui_path place = path_absolute(folder);
    ui_folder_listing entries;
    if (!folder_list(place.text, &entries, &error)) {
        show_error(browser, error);
        return false;
    }
    show_folder(browser, place, entries);
    return true;
}

static bool shows_drives(const ui_browser *browser)
{
    return !browser->folder.text[0] && drive_letters();
}

static bool is_at_root(const ui_browser *browser)
{
    return !browser->folder.text[path_root_length(browser->folder.text)];
}

static void go_up(ui_browser *browser)
{
    if (is_at_root(browser))
        show_folder(browser, (ui_path){""}, drive_list());
    else
        enter(browser, path_join(browser->folder.text, "..").text);
}

static void enter_entry(ui_browser *browser, const char *name)
{
    enter(
        browser,
        (shows_drives(browser) ? path_join(name, "") : path_join(browser->folder.text, name)).text);
}

static bool enter_data_folder(ui_browser *browser)
{
    const char *folder = browser->request.data_folder;
    fray_error error;
    if (!folder || folder_make(folder, &error))
        return enter(browser, folder ? folder : ".");
    show_error(browser, error);
    return false;
}

/* Enters the working folder, and keeps the error that says why the data folder could not be
 * used. */
static void fall_back(ui_browser *browser)
{
    char reason[sizeof browser->error_text];
    memcpy(reason, browser->error_text, sizeof reason);
    enter(browser, ".");
    memcpy(browser->error_text, reason, sizeof reason);
}

/* Fills in a suggested name. Any alphabet is kept, but the name must not lead to another folder or
 * hide the file. */
static void suggest(ui_browser *browser, const char *name)
{
    fray_text_copy(browser->name, FRAY_NAME_SIZE, name + strspn(name, ".~ "));
    fray_text_copy(browser->name, sizeof browser->name, name_made_legal(browser->name).text);
}

/* Explorer's "Copy as path" puts quotes around a path. */
static ui_path without_quotes(const char *name)
{
    const size_t length = strlen(name);
    const int quotes = length > 2 && name[0] == '"' && name[length - 1] == '"';
    ui_path bare;
    snprintf(bare.text, sizeof bare.text, "%.*s", (int)length - 2 * quotes, name + quotes);
    return bare;
}

static ui_path typed_path(const ui_browser *browser)
{
    ui_path typed = without_quotes(browser->name);
    path_use_slashes(typed.text);
    const char *name = typed.text;
    const ui_path home = user_home_folder();
    if (home.text[0] && (strcmp(name, "~") == 0 || strncmp(name, "~/", 2) == 0))
        return path_join(home.text, name + strspn(name, "~/"));
    const size_t root = path_root_length(name);
    if (root == 0)
        return path_join(browser->folder.text, name);
    /* Without its slash, "C:" would mean the working folder on that drive. */
    return name[root] ? typed : path_join(name, "");
}

static bool refuse_name(ui_browser *browser, const char *reason)
{
    show_error(browser, error_of(reason));
    return false;
}

static bool may_save_as(ui_browser *browser, const char *name)
{
    const ui_path legal = name_made_legal(name);
    return strcmp(legal.text, name) == 0 ||
           refuse_name(
               browser,
               string_format("This system does not allow that name. Try %s.", legal.text).text);
}

/* Acts on the typed name, which may be a folder's or a whole path. Returns whether a file is
 * chosen. */
static bool accept_name(ui_browser *browser)
{
    const ui_path path = typed_path(browser);
    const ui_file_type type = file_status_of(path.text).type;
    if (type == TYPE_FOLDER) {
        if (enter(browser, path.text))
            browser->name[0] = '\0';
        return false;
    }
    if (!path.text[0] && shows_drives(browser))
        return refuse_name(browser, "Choose a drive first.");
    const bool saving = browser->request.saving;
    const bool complete = has_text_extension(path.text) || (type != TYPE_MISSING && !saving);
    const size_t length = (size_t)snprintf(browser->chosen.text, sizeof browser->chosen.text,
                                           "%s%s", path.text, complete ? "" : ".yaml");
    if (!path.text[0] || length >= sizeof browser->chosen.text)
        return refuse_name(browser, "This name is too long.");
    return !saving || may_save_as(browser, path_name(browser->chosen.text));
}

/* A path that is too long loses its start, since the end says most. */
static void draw_path(ui_canvas *canvas, ui_box box, const char *path)
{
    const char *shown = path;
    const double lead = text_width(canvas, FONT_BODY, "…");
    while (text_width(canvas, FONT_BODY, shown) > box.w - lead && shown[0] &&
           strchr(shown + 1, '/'))
        shown = strchr(shown + 1, '/');
    if (shown != path)
        text_line(canvas, box_cut_left(&box, lead, 0), pen_left(FONT_BODY, COLOR_DIM), "…");
    text_line(canvas, box, pen_left(FONT_BODY, COLOR_DIM), shown);
}

static bool place_button(ui_gui *gui, ui_box *row, ui_button button)
{
    const double width = text_width(gui->canvas, FONT_BOLD, button.label) + ICON_SIZE + 4 * GAP;
    return gui_button(gui, box_cut_left(row, width, GAP), button);
}

/* In a browser only the data folder is kept, and other files must be brought into it. Returns
 * whether the player has asked to. */
static bool show_kept_places(ui_gui *gui, ui_browser *browser, ui_box row)
{
    const bool at_top = strcmp(browser->folder.text, user_data_folder().text) == 0;
    if (place_button(gui, &row,
                     (ui_button){.label = "Up",
                                 .icon = "up",
                                 .tip = "The folder that holds this one",
                                 .refusal = at_top ? "No folder holds this one" : NULL}))
        go_up(browser);
    const bool opening = !browser->request.saving;
    const bool files =
        opening && place_button(gui, &row,
                                (ui_button){.label = "From this device",
                                            .icon = "file",
                                            .tip = "Choose a file, with any others that it names"});
    const bool folder =
        opening && place_button(gui, &row,
                                (ui_button){.label = "A folder",
                                            .icon = "folder",
                                            .tip = "Bring in a whole folder from this device"});
    if (files || folder)
        transfer_pick(files ? PICK_FILES : PICK_FOLDER);
    text_line(
        gui->canvas, box_inset(row, GAP, 0), pen_left(FONT_BODY, COLOR_DIM),
        string_format("%s%s%s",
                      opening ? "Kept in this browser" : "Downloaded, and kept in this browser",
                      at_top ? "" : ", in ", at_top ? "" : path_name(browser->folder.text))
            .text);
    return files || folder;
}

static void show_places(ui_gui *gui, ui_browser *browser, ui_box row)
{
    const ui_path home = user_home_folder();
    const bool at_root = is_at_root(browser);
    const bool at_top = drive_letters() ? shows_drives(browser) : at_root;
    if (place_button(gui, &row,
                     (ui_button){.label = "Up",
                                 .icon = "up",
                                 .tip = at_root ? "The drives" : "The folder that holds this one",
                                 .refusal = at_top ? "No folder holds this one" : NULL}))
        go_up(browser);
    if (place_button(gui, &row,
                     (ui_button){.label = "Home",
                                 .icon = "home",
                                 .tip = "Your home folder",
                                 .refusal = home.text[0] ? NULL : "There is no home folder"}))
        enter(browser, home.text);
    if (place_button(
            gui, &row,
            (ui_button){.label = "Starfray",
                        .icon = "folder",
                        .tip = "The game's data folder",
                        .refusal = browser->request.data_folder ? NULL : "This run has none"}))
        enter_data_folder(browser);
    draw_path(gui->canvas, box_inset(row, GAP, 0),
              shows_drives(browser) ? "Drives" : browser->folder.text);
}

static bool show_entry(ui_gui *gui, ui_box box, const ui_folder_entry *entry, bool selected)
{
    ui_canvas *canvas = gui->canvas;
    const ui_touch touch = gui_touch(gui, entry->name, box);
    if (selected || touch.hovered)
        paint_box(canvas, box, 6, color_mix(COLOR_RAISED, COLOR_WHITE, touch.held ? 0 : 0.04));
    if (selected)
        paint_outline(canvas, box, 6, 1, COLOR_ACCENT);
    box = box_inset(box, MARGIN, 0);
    art_icon(canvas, entry->is_folder ? "folder" : "file",
             box_center(box_cut_left(&box, ICON_SIZE, 10)), ICON_SIZE,
             entry->is_folder ? COLOR_ACCENT : COLOR_DIM);
    text_line(canvas, box_cut_right(&box, DATE_WIDTH, GAP), pen_right(FONT_BODY, COLOR_DIM),
              entry->is_folder ? "" : moment_in_words(entry->written, MONTH_SHORT).text);
    text_line(canvas, box, pen_left(FONT_BOLD, COLOR_TEXT), entry->name);
    return touch.clicked;
}

static void select_entry(ui_gui *gui, ui_browser *browser, int index)
{
    browser->cursor = index;
    fray_text_copy(browser->name, sizeof browser->name, browser->entries.items[index].name);
    gui_focus(gui, name_field);
}

/* Returns whether a file that was already selected was clicked. */
static bool show_entries(ui_gui *gui, ui_browser *browser, ui_box box)
{
    const int count = browser->entries.count;
    paint_box(gui->canvas, box, CORNER, color_fade(COLOR_SPACE, 0.6));
    paint_outline(gui->canvas, box, CORNER, 1, COLOR_EDGE);
    box = box_inset(box, 6, 6);
    if (count == 0) {
        text_line(gui->canvas, box, pen_center(FONT_BODY, COLOR_DIM),
                  "No folders, designs or scenarios here");
        return false;
    }
    const int step = gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP);
    if (step != 0) {
        select_entry(gui, browser, SDL_clamp(browser->cursor + step, 0, count - 1));
        scroll_reveal(&browser->scroll, (double)browser->cursor * ROW_HEIGHT, ROW_HEIGHT, box.h);
    }
    int clicked = -1;
    ui_box rest = scroll_begin(gui, &browser->scroll, box, (double)count * ROW_HEIGHT);
    for (int index = 0; index < count; index++) {
        const ui_box row = box_cut_top(&rest, ROW_HEIGHT, 0);
        if (box_overlap(row, box) > 0 &&
            show_entry(gui, row, &browser->entries.items[index], index == browser->cursor))
            clicked = index;
    }
    scroll_end(gui, &browser->scroll);
    if (clicked < 0)
        return false;
    const ui_folder_entry *entry = &browser->entries.items[clicked];
    if (entry->is_folder)
        enter_entry(browser, entry->name);
    else if (clicked == browser->cursor)
        return true;
    else
        select_entry(gui, browser, clicked);
    return false;
}

static void draw_error(ui_canvas *canvas, ui_box *room, const char *text)
{
    const double width = room->w - 3 * MARGIN - ICON_SIZE;
    const double height = lesser(text_block_height(canvas, FONT_BODY, width, text),
                                 MOST_ERROR_LINES * font_line_height(FONT_BODY));
    ui_box box = box_cut_bottom(room, height + 2 * GAP, MARGIN);
    paint_box(canvas, box, 6, color_fade(COLOR_DANGER, 0.14));
    box = box_inset(box, MARGIN, GAP);
    art_icon(canvas, "warning", box_center(box_cut_left(&box, ICON_SIZE, MARGIN)), ICON_SIZE,
             COLOR_DANGER);
    text_block(canvas, box, pen_left(FONT_BODY, COLOR_TEXT), text);
}

static ui_answer show_choices(ui_gui *gui, ui_browser *browser, ui_box row)
{
    const bool saving = browser->request.saving;
    const char *nameless = saving ? "Type a name first" : "Choose a file first";
    const bool accepted = gui_button(gui, box_cut_right(&row, CHOICE_WIDTH, GAP),
                                     (ui_button){.label = saving ? "Save" : "Open",
                                                 .primary = true,
                                                 .key = SDLK_RETURN,
                                                 .refusal = browser->name[0] ? NULL : nameless});
    const bool cancelled = gui_button(gui, box_cut_right(&row, CHOICE_WIDTH, MARGIN),
                                      (ui_button){.label = "Cancel", .key = SDLK_ESCAPE});
    if (gui->covers == 0 && !gui_is_typing(gui))
        gui_focus(gui, name_field);
    const ui_typed typed = gui_text_field(
        gui, row,
        (ui_text_field){.name = name_field,
                        .text = browser->name,
                        .size = sizeof browser->name,
                        .placeholder = saving ? "Name the file" : "Or type a name or a path"});
    if (typed.changed)
        browser->cursor = -1;
    if (cancelled || typed.escaped)
        return ANSWER_NO;
    return accepted || (typed.entered && browser->name[0]) ? ANSWER_YES : ANSWER_PENDING;
}

static void use_chosen_file(ui_browser *browser, ui_gui *gui)
{
    fray_error error;
    gui->focus = (ui_focus){0};
    const bool saving = browser->request.saving;
    if (!browser->request.use_file(browser->request.owner, browser->chosen.text, &error)) {
        show_error(browser, error);
        return;
    }
    if (saving)
        transfer_download(browser->chosen.text);
    browser_close(browser);
}

static void ask_about_replacing(void *owner, ui_gui *gui)
{
    ui_browser *browser = owner;
    const ui_string text = string_format("%s exists already. What it holds will be lost.",
                                         path_name(browser->chosen.text));
    if (gui_confirm_destructive(gui, (ui_question){"warning", "Replace this file?", text.text,
                                                   "Replace", "Keep"}) == ANSWER_YES)
        use_chosen_file(browser, gui);
}

static void show_browser(void *owner, ui_gui *gui)
{
    ui_browser *browser = owner;
    ui_box room = gui_sheet(gui, BROWSER_WIDTH, BROWSER_HEIGHT,
                            browser->request.saving ? "save" : "folder", browser->request.title);
    const ui_box places = box_cut_top(&room, BUTTON_HEIGHT, MARGIN);
    const bool picks = transfers_are_needed() && show_kept_places(gui, browser, places);
    if (!transfers_are_needed())
        show_places(gui, browser, places);
    const ui_answer answer =
        show_choices(gui, browser, box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN));
    if (browser->error_text[0])
        draw_error(gui->canvas, &room, browser->error_text);
    const bool clicked_again = show_entries(gui, browser, room);
    if (answer == ANSWER_NO || picks) {
        gui->focus = (ui_focus){0};
        browser_close(browser);
    } else if ((answer == ANSWER_YES || clicked_again) && accept_name(browser)) {
        if (browser->request.saving && path_exists(browser->chosen.text)) {
            gui->focus = (ui_focus){0};
            overlay_open(browser->stack, ask_about_replacing, browser);
        } else {
            use_chosen_file(browser, gui);
        }
    }
}

void browser_open(ui_browser *browser, ui_overlays *stack, ui_browser_request request)
{
    browser_close(browser);
    browser->stack = stack;
    overlay_open(stack, show_browser, browser);
    browser->request = request;
    browser->request.name = NULL;
    if (!(browser->folder.text[0] && enter(browser, browser->folder.text)) &&
        !enter_data_folder(browser))
        fall_back(browser);
    suggest(browser, request.name ? request.name : "");
}

void browser_close(ui_browser *browser)
{
    if (browser->stack) {
        overlay_close(browser->stack, ask_about_replacing);
        overlay_close(browser->stack, show_browser);
    }
    folder_listing_release(&browser->entries);
    *browser = (ui_browser){.folder = browser->folder, .chosen = browser->chosen, .cursor = -1};
}
