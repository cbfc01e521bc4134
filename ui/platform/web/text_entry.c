#include "platform/text_entry.h"

#include "platform/web/page.h"

/* The page's thread uses this too, as it posts events. */
static atomic_bool is_on;

/* Empty while the page has no field. */
static SDL_Rect placed;

/* The page is told only of a place, or else every click would bring up the on-screen keyboard. */
void text_entry_start(void)
{
    is_on = true;
}

void text_entry_stop(void)
{
    is_on = false;
    if (!SDL_RectEmpty(&placed))
        page_stop_typing();
    placed = (SDL_Rect){0};
}

bool text_entry_is_on(void)
{
    return is_on;
}

void text_entry_place(SDL_Rect field)
{
    if (!SDL_RectEquals(&field, &placed))
        page_start_typing(field.x, field.y, field.w, field.h);
    placed = field;
}
