/* The margins, heading and file status of the editors and the replay list. */
#ifndef UI_KIT_WIDGETS_PAGE_FRAME_H
#define UI_KIT_WIDGETS_PAGE_FRAME_H

#include "kit/widgets/gui.h"

/* The window less its margins, up to a greatest size that keeps a page easy to scan. */
ui_box page_room(const ui_canvas *canvas);

/* Cuts the back button and the title off the left of `row`. Returns whether the button was
 * pressed. */
bool page_heading(ui_gui *gui, ui_box *row, const char *back_label, const char *title);

/* A panel that says why a page has nothing to show. */
void page_empty(ui_gui *gui, ui_box room, const char *icon, const char *title, const char *text);

typedef struct ui_file_status {
    const char *path;     /* empty while there is no file */
    const char *nameless; /* what untouched work with no file is called */
    bool unsaved;
    const char *last_action; /* such as "saved"; may be NULL */
} ui_file_status;

void page_file_status(ui_gui *gui, ui_box box, ui_file_status status);

#endif
