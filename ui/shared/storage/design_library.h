/* The player's designs. They live in the app, so that they outlast the shipyard's screen and other
 * screens can build fleets from them. Every design here can be rated with the yard's catalogue. */
#ifndef UI_SHARED_STORAGE_DESIGN_LIBRARY_H
#define UI_SHARED_STORAGE_DESIGN_LIBRARY_H

#include "shared/screen.h"

#include <starfray/files.h>

enum { YARD_SLOTS = 6 };

typedef struct ui_yard ui_yard;

/* A slot without a hull is free. */
typedef struct ui_slots {
    fray_design at[YARD_SLOTS];
} ui_slots;

/* The app's yard, which starts with the classic designs. NULL on failure. */
ui_yard *yard_of(ui_app *app, fray_error *error);
void yard_destroy(ui_yard *yard);

/* Both last until the yard next changes. A free slot is NULL. */
const fray_catalogue *yard_catalogue(const ui_yard *yard);
const fray_design *yard_slot(const ui_yard *yard, int slot);

/* The slot being worked on, which is never free. */
int yard_selected(const ui_yard *yard);
const fray_design *yard_design(const ui_yard *yard);
void yard_select(ui_yard *yard, int slot);

/* A file of more than six designs is kept whole, and shown six at a time. */
int yard_page(const ui_yard *yard);
int yard_page_count(const ui_yard *yard);
void yard_turn_to(ui_yard *yard, int page);

/* Whether any design but that in `slot` has the name. A file cannot hold two alike. */
bool yard_has_name(const ui_yard *yard, const char *name, int slot);

/* The first name that two designs share, or NULL. */
const char *yard_repeated_name(const ui_yard *yard);

/* Changes the six slots as one step of undo, which a run of changes to the same `subject` shares.
 * That is static text, or NULL. False, with nothing changed, if a design cannot be rated. */
ui_slots yard_slots(const ui_yard *yard);
bool yard_change(ui_yard *yard, const ui_slots *slots, const char *subject, fray_error *error);

bool yard_can_undo(const ui_yard *yard);
bool yard_can_redo(const ui_yard *yard);
void yard_undo(ui_yard *yard);
void yard_redo(ui_yard *yard);

/* Differs whenever the designs do. */
uint64_t yard_revision(const ui_yard *yard);

/* False for NULL, a yard that was never made. */
bool yard_is_unsaved(const ui_yard *yard);

/* The file that the designs came from or went to last; empty if there is none. */
const char *yard_path(const ui_yard *yard);

/* Replaces everything with a copy of `file`. On failure nothing changes. */
bool yard_adopt(ui_yard *yard, const fray_design_file *file, const char *path, fray_error *error);
bool yard_save(ui_yard *yard, const char *path, fray_error *error);

/* Whether the file is still as yard_save left it, so that saving again loses nobody's writing. */
bool yard_owns_file(const ui_yard *yard);

/* Whether the file has changed since it was read, written or last noticed. */
bool yard_file_changed(const ui_yard *yard);
void yard_notice_file(ui_yard *yard);

/* Notices the file and adopts it afresh. If it cannot be read, the designs stay. */
bool yard_reload(ui_yard *yard, const fray_load_options *options, fray_error *error);

#endif
