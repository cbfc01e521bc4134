#include "platform/display_loss.h"

/* The desktop lasts as long as the user's session, whose end is a quit signal. */
bool run_while_display_lasts(void (*work)(void *context), void *context)
{
    work(context);
    return true;
}
