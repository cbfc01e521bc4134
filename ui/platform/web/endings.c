/* A tab ends with no warning, so there is no signal to wait for and no display to outlive. */
#include "platform/display_loss.h"
#include "platform/quit_signals.h"

void quit_signals_block(void)
{
}

void quit_signals_watch(void)
{
}

void quit_signals_release(void)
{
}

bool quit_signal_received(void)
{
    return false;
}

bool run_while_display_lasts(void (*work)(void *context), void *context)
{
    work(context);
    return true;
}
