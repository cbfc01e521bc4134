/* Undo, redo, open, save and reload for a screen that edits a document, with the questions that
 * guard unsaved work. */
#ifndef UI_SHARED_EDITOR_FILE_BAR_H
#define UI_SHARED_EDITOR_FILE_BAR_H

#include "kit/widgets/file_browser.h"
#include "shared/screen.h"
#include "shared/storage/document.h"

enum { FILE_BUTTON_WIDTH = 88, FILE_BUTTON_GAP = 4 };

/* An editor's wording for the file bar, and its callbacks. */
typedef struct ui_file_bar_type {
    const char *work;           /* "these designs": what a question says would be lost */
    const char *discard_action; /* "Open": what would lose it */
    const char *nameless;       /* what untouched work with no file is called */
    const char *open_title;     /* also the button's tip */
    const char *save_title;
    const char *save_tip;
    const char *save_failure;
    const char *source; /* "the designs here": what a file is written from */

    /* A name for a new file. */
    const char *(*suggest_name)(const void *content);

    /* Unless NULL, refuses to save by returning false with the cause. */
    bool (*can_save)(const ui_screen *screen, fray_error *error);
} ui_file_bar_type;

/* Fill in the first three members, and zero the rest. */
typedef struct ui_file_bar {
    const ui_file_bar_type *type;
    ui_screen *screen;
    ui_document *document;

    bool recovery_failing; /* for notice_autosave */
    ui_browser browser;
    void *offered; /* content that waits for the player to give up unsaved work */
    ui_path offered_path;
} ui_file_bar;

void file_bar_release(ui_file_bar *bar);

/* The first two cut their buttons off the right of `row`. */
void file_bar_show_files(ui_file_bar *bar, ui_gui *gui, ui_box *row);
void file_bar_show_history(const ui_file_bar *bar, ui_gui *gui, ui_box *row);
void file_bar_show_status(const ui_file_bar *bar, ui_gui *gui, ui_box box);

/* Replaces the document's content, unless the player would rather keep unsaved work. The bar owns
 * `content` from then on; NULL shows an out-of-memory notice. */
void file_bar_offer(ui_file_bar *bar, void *content, const char *path);

/* For a screen's `take_file`. False if the file belongs on another screen. */
bool file_bar_take_file(ui_file_bar *bar, fray_file *file, const char *path);

/* For a screen's `watch_files` and `update`. A changed file is reloaded, after a question if there
 * is unsaved work, but not while the screen has an overlay. */
ui_file_watch file_bar_watch(const ui_file_bar *bar);
void file_bar_update(ui_file_bar *bar);

/* Closes all of the screen's overlays, as a dropped file can come at any time. */
void file_bar_close_overlays(ui_file_bar *bar);

/* Whether the browser or one of the bar's questions is open. */
bool file_bar_has_overlay(const ui_file_bar *bar);

#endif
