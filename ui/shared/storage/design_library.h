/* The player's designs. They live in the app, so that they outlast the shipyard's screen and other
 * screens can build fleets from them. Every design here can be rated with the yard's catalogue. */
#ifndef UI_SHARED_STORAGE_DESIGN_LIBRARY_H
#define UI_SHARED_STORAGE_DESIGN_LIBRARY_H

#include "shared/screen.h"

#include <starfray/files.h>

enum { LIBRARY_SLOTS = 6 };

typedef struct ui_design_library ui_design_library;

/* A slot without a hull is free. */
typedef struct ui_design_page {
    fray_design at[LIBRARY_SLOTS];
} ui_design_page;

/* The app's yard, which starts with the classic designs. NULL on failure. */
ui_design_library *library_of(ui_app *app, fray_error *error);
void library_destroy(ui_design_library *library);

/* Both last until the yard next changes. A free slot is NULL. */
const fray_catalogue *library_catalogue(const ui_design_library *library);
const fray_design *library_slot(const ui_design_library *library, int slot);

/* The slot being worked on, which is never free. */
int library_selected_slot(const ui_design_library *library);
const fray_design *library_selected_design(const ui_design_library *library);
void library_select(ui_design_library *library, int slot);

/* A file of more than six designs is kept whole, and shown six at a time. */
int library_page(const ui_design_library *library);
int library_page_count(const ui_design_library *library);
void library_turn_to(ui_design_library *library, int page);

/* Whether any design but that in `slot` has the name. A file cannot hold two alike. */
bool library_has_name(const ui_design_library *library, const char *name, int slot);

/* The first name that two designs share, or NULL. */
const char *library_repeated_name(const ui_design_library *library);

/* Changes the six slots as one step of undo, which a run of changes to the same `subject` shares.
 * That is static text, or NULL. False, with nothing changed, if a design cannot be rated. */
ui_design_page library_copy_page(const ui_design_library *library);
bool library_change(ui_design_library *library, const ui_design_page *slots, const char *subject,
                    fray_error *error);

bool library_can_undo(const ui_design_library *library);
bool library_can_redo(const ui_design_library *library);
void library_undo(ui_design_library *library);
void library_redo(ui_design_library *library);

/* Differs whenever the designs do. */
uint64_t library_revision(const ui_design_library *library);

/* False for NULL, a yard that was never made. */
bool library_is_unsaved(const ui_design_library *library);

/* The file that the designs came from or went to last; empty if there is none. */
const char *library_path(const ui_design_library *library);

/* Replaces everything with a copy of `file`. On failure nothing changes. */
bool library_adopt(ui_design_library *library, const fray_design_file *file, const char *path,
                   fray_error *error);
bool library_save(ui_design_library *library, const char *path, fray_error *error);

/* Whether the file is still as library_save left it, so that saving again loses nobody's writing.
 */
bool library_owns_file(const ui_design_library *library);

/* Whether the file has changed since it was read, written or last noticed. */
bool library_file_changed(const ui_design_library *library);
void library_notice_file(ui_design_library *library);

/* Notices the file and adopts it afresh. If it cannot be read, the designs stay. */
bool library_reload(ui_design_library *library, const fray_load_options *options,
                    fray_error *error);

#endif
