/* The player's designs, six to a page. They outlast the shipyard's screen, so that other screens
 * can build fleets from them. Every design here can be rated with the library's catalogue. */
#ifndef UI_SHARED_STORAGE_DESIGN_LIBRARY_H
#define UI_SHARED_STORAGE_DESIGN_LIBRARY_H

#include "shared/storage/design_pages.h"

typedef struct ui_design_library {
    ui_document document; /* of ui_design_pages */
    int page;             /* the one on show */
    int selected;         /* the slot being worked on, which is never free */
} ui_design_library;

/* A library of the classic designs. NULL on failure. */
ui_design_library *library_create(const fray_load_options *options, fray_error *error);

/* A library of a copy of the file's designs, which must be rated. NULL when out of memory. */
ui_design_library *library_create_from(const fray_design_file *file);
void library_destroy(ui_design_library *library);

/* These last until the library next changes. A free slot is NULL. */
const fray_catalogue *library_catalogue(const ui_design_library *library);
const fray_design *library_slot(const ui_design_library *library, int slot);
const fray_design *library_selected_design(const ui_design_library *library);

/* If the slot is free, the first design of the page is selected. */
void library_select(ui_design_library *library, int slot);

int library_page_count(const ui_design_library *library);
void library_turn_to(ui_design_library *library, int page);

/* Whether any design but that in `slot` has the name. A file cannot hold two alike. */
bool library_has_name(const ui_design_library *library, const char *name, int slot);

/* The first name that two designs share, or NULL. */
const char *library_repeated_name(const ui_design_library *library);

/* A copy of the page on show, to edit and give to library_change. */
ui_design_page library_copy_page(const ui_design_library *library);

/* Replaces the page on show, commits it with `subject`, and selects `slot`. False, with nothing
 * changed, if a design cannot be rated. */
bool library_change(ui_design_library *library, const ui_design_page *page, int slot,
                    const void *subject, fray_error *error);

#endif
