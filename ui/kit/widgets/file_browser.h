/* A file browser inside the window. While it is open, draw the screen with `gui->covers` raised:
 *
 *     if (gui_browser(gui, &browser))
 *         browser_answer(&browser, save(browser.chosen.text, &error) ? NULL : &error);
 */
#ifndef UI_KIT_WIDGETS_FILE_BROWSER_H
#define UI_KIT_WIDGETS_FILE_BROWSER_H

#include "kit/os/folder_listing.h"
#include "kit/widgets/scroll.h"

typedef struct ui_browser_request {
    const char *title;       /* static */
    const char *data_folder; /* where it first starts; NULL for the working folder */
    bool saving;
    const char *name; /* to suggest, such as a design's; may be NULL */
} ui_browser_request;

/* Start from zeroes. Each errand begins in the folder where the last one ended. */
typedef struct ui_browser {
    bool open;
    ui_browser_request request;
    ui_path folder;
    ui_folder_listing entries;
    int cursor; /* among the entries, or -1 */
    char name[FRAY_PATH_SIZE];
    ui_path chosen;
    bool asking; /* whether to replace `chosen` */
    char error_text[FRAY_PATH_SIZE + 2 * FRAY_MESSAGE_SIZE];
    ui_scroll scroll;
} ui_browser;

void browser_open(ui_browser *browser, ui_browser_request request);

/* Also for when its screen goes. */
void browser_close(ui_browser *browser);

/* True when the player has settled on `chosen`, and agreed to replace it if it is to be saved and
 * exists. Open or save it, then call browser_answer. */
bool gui_browser(ui_gui *gui, ui_browser *browser);

/* NULL closes the browser. With an error it stays open, and shows the place and the cause. */
void browser_answer(ui_browser *browser, const fray_error *error);

#endif
