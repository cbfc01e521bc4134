#include "platform/display_loss.h"

#include <SDL_loadso.h>
#include <SDL_video.h>
#include <pthread.h>
#include <setjmp.h>
#include <string.h>
#include <unistd.h>

enum { SECONDS_TO_SAVE = 3 };

typedef int io_error_handler(void *display);
typedef io_error_handler *handler_setter(io_error_handler *handler);

/* Xlib gives its handler no context, so it can reach nothing but globals. */
static jmp_buf way_out;
static pthread_t window_thread;

/* Xlib exits if this returns. Another thread gets here only by waking the window as the display
 * goes, and leaves the window's thread time to notice too. */
static int on_io_error(void *display)
{
    (void)display;
    if (pthread_equal(pthread_self(), window_thread))
        longjmp(way_out, 1);
    sleep(SECONDS_TO_SAVE);
    return 0;
}

/* The game does not link to Xlib, as SDL may run without it. */
static handler_setter *find_setter(void *xlib)
{
    void *address = xlib ? SDL_LoadFunction(xlib, "XSetIOErrorHandler") : NULL;
    handler_setter *setter = NULL;
    memcpy(&setter, &address, sizeof setter);
    return setter;
}

static bool run_with_way_out(void (*work)(void *context), void *context)
{
    if (setjmp(way_out) != 0)
        return false;
    work(context);
    return true;
}

bool run_while_display_lasts(void (*work)(void *context), void *context)
{
    void *xlib =
        strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 ? SDL_LoadObject("libX11.so.6") : NULL;
    handler_setter *set_handler = find_setter(xlib);
    window_thread = pthread_self();
    io_error_handler *before = set_handler ? set_handler(on_io_error) : NULL;
    const bool lasted = run_with_way_out(work, context);
    if (set_handler && lasted)
        set_handler(before);
    SDL_UnloadObject(xlib);
    return lasted;
}
