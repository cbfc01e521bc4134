/* A design file as the content of a document. Versions share the pages that are alike, so that an
 * edit to a file of 100,000 designs copies only six. */
#ifndef UI_SHARED_STORAGE_DESIGN_PAGES_H
#define UI_SHARED_STORAGE_DESIGN_PAGES_H

#include "shared/storage/document.h"

enum { LIBRARY_SLOTS = 6 };

typedef struct ui_design_page {
    fray_design at[LIBRARY_SLOTS];
} ui_design_page;

static inline bool slot_is_free(const fray_design *slot)
{
    return !slot->hull.text[0];
}

/* Where an edit was made, and which slot was selected before and after it. */
typedef struct ui_edit_place {
    int page;
    int slot_before;
    int slot_after;
} ui_edit_place;

typedef struct ui_design_pages {
    fray_catalogue *catalogue; /* NULL in a version, since no edit changes it */
    ui_edit_place last_edit;
    int count; /* at least 1 */
    struct ui_shared_page *pages[];
} ui_design_pages;

extern const ui_document_type design_pages_type;

/* The stock parts with the mods, for a new document, which is then saved without the mods. NULL on
 * failure. */
fray_catalogue *catalogue_for_new_file(const fray_load_options *options, fray_error *error);

/* A copy of the file. An empty one gets a default design. NULL when out of memory. */
ui_design_pages *design_pages_create(const fray_design_file *file);

const ui_design_page *design_pages_get(const ui_design_pages *pages, int index);

/* False when out of memory. */
bool design_pages_put(ui_design_pages *pages, int index, const ui_design_page *page);

/* Whether any design but `except` has the name. */
bool design_pages_have_name(const ui_design_pages *pages, const char *name,
                            const fray_design *except);

/* A name that an edit has given to two designs, or NULL. */
const char *design_pages_repeated_name(const ui_design_pages *pages);

#endif
