#include "kit/widgets/overlay.h"

#include <assert.h>

void overlay_open(ui_overlays *stack, ui_overlay_pass *pass, void *owner)
{
    if (overlay_is_open(stack, pass))
        return;
    assert(stack->count < MAX_OVERLAYS);
    stack->items[stack->count++] = (ui_overlay){stack, pass, owner};
}

void overlay_close(ui_overlays *stack, ui_overlay_pass *pass)
{
    int kept = 0;
    for (int index = 0; index < stack->count; index++)
        if (stack->items[index].pass != pass)
            stack->items[kept++] = stack->items[index];
    stack->count = kept;
}

void overlays_close_all(ui_overlays *stack)
{
    stack->count = 0;
}

bool overlay_is_open(const ui_overlays *stack, ui_overlay_pass *pass)
{
    for (int index = 0; index < stack->count; index++)
        if (stack->items[index].pass == pass)
            return true;
    return false;
}

void overlay_dismiss(const ui_gui *gui)
{
    overlay_close(gui->overlay->stack, gui->overlay->pass);
}

void overlays_pass(ui_overlays *stack, ui_gui *gui, ui_overlay_pass *page, void *owner)
{
    /* A copy, since any pass may open and close overlays. */
    const ui_overlays shown = *stack;
    gui->covers += shown.count;
    page(owner, gui);
    for (const ui_overlay *overlay = shown.items; overlay < shown.items + shown.count; overlay++) {
        gui->covers--;
        gui->overlay = overlay;
        if (overlay_is_open(stack, overlay->pass))
            overlay->pass(overlay->owner, gui);
        gui->overlay = NULL;
    }
}
