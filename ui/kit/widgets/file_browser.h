/* An overlay in which the player chooses a file to open or save. */
#ifndef UI_KIT_WIDGETS_FILE_BROWSER_H
#define UI_KIT_WIDGETS_FILE_BROWSER_H

#include "kit/os/folder_listing.h"
#include "kit/widgets/overlay.h"
#include "kit/widgets/scroll.h"

typedef struct ui_browser_request {
    const char *title;       /* static */
    const char *data_folder; /* where the browser first starts; NULL for the working folder */
    bool saving;             /* the player is then asked before a file is replaced */
    const char *name;        /* to suggest, such as a design's; may be NULL */

    /* Opens or saves the chosen file. On failure the browser stays open, and shows the error. */
    bool (*use_file)(void *owner, const char *path, fray_error *error);
    void *owner;
} ui_browser_request;

/* Start from zeroes. Each request begins in the folder where the last one ended. */
typedef struct ui_browser {
    ui_overlays *stack; /* NULL while it is closed */
    ui_browser_request request;
    ui_path folder; /* empty while the drives are listed */
    ui_folder_listing entries;
    int cursor; /* among the entries, or -1 */
    char name[FRAY_PATH_SIZE];
    ui_path chosen;
    char error_text[FRAY_PATH_SIZE + 2 * FRAY_MESSAGE_SIZE];
    ui_scroll scroll;
} ui_browser;

void browser_open(ui_browser *browser, ui_overlays *stack, ui_browser_request request);

/* Frees the listing, so the browser's owner must call it at the end too. */
void browser_close(ui_browser *browser);

#endif
