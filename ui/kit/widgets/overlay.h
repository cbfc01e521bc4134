/* Dialogs, sheets and pickers that lie over a page. Only the top one gets input. */
#ifndef UI_KIT_WIDGETS_OVERLAY_H
#define UI_KIT_WIDGETS_OVERLAY_H

#include "kit/widgets/gui.h"

enum { MAX_OVERLAYS = 8 };

typedef struct ui_overlay {
    struct ui_overlays *stack;
    ui_overlay_pass *pass;
    void *owner;
} ui_overlay;

/* A stack, from the bottom up. Start from zeroes. */
typedef struct ui_overlays {
    int count;
    ui_overlay items[MAX_OVERLAYS];
} ui_overlays;

/* Puts an overlay on top, unless it is open already. It first shows in the next pass, so it never
 * sees the input that opened it. */
void overlay_open(ui_overlays *stack, ui_overlay_pass *pass, void *owner);
void overlay_close(ui_overlays *stack, ui_overlay_pass *pass);
void overlays_close_all(ui_overlays *stack);
bool overlay_is_open(const ui_overlays *stack, ui_overlay_pass *pass);

/* Closes the overlay whose pass is under way. */
void overlay_dismiss(const ui_gui *gui);

/* Passes over the page beneath the stack, and then over each overlay. */
void overlays_pass(ui_overlays *stack, ui_gui *gui, ui_overlay_pass *page, void *owner);

#endif
