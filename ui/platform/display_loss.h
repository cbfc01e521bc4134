/* Outliving the X server. Xlib would end the program on the spot, with nothing saved. */
#ifndef UI_PLATFORM_DISPLAY_LOSS_H
#define UI_PLATFORM_DISPLAY_LOSS_H

#include <stdbool.h>

/* Calls `work`, once SDL's video has started. Returns false if the display was lost and `work` was
 * left in the middle of an SDL call. SDL's video must not be called again then, even to quit. */
bool run_while_display_lasts(void (*work)(void *context), void *context);

#endif
