#include "platform/quit_signals.h"

#include <SDL_events.h>
#include <SDL_hints.h>
#include <pthread.h>
#include <stdatomic.h>
#include <windows.h>

enum { MILLISECONDS_TO_SAVE = 20000 };

static atomic_bool received;

/* The lock keeps SDL from quitting while an event is sent. */
static pthread_mutex_t waking = PTHREAD_MUTEX_INITIALIZER;
static bool is_watched;

/* Windows ends the program when its handler returns, so the handler waits for `main` to. */
static void quit_and_wait(void)
{
    pthread_mutex_lock(&waking);
    if (!atomic_exchange(&received, true) && is_watched)
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    pthread_mutex_unlock(&waking);
    Sleep(MILLISECONDS_TO_SAVE);
}

/* Windows starts a thread for each call. */
static BOOL WINAPI on_console_event(DWORD event)
{
    (void)event;
    quit_and_wait();
    return TRUE;
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM first, LPARAM second)
{
    if (message == WM_ENDSESSION && first)
        quit_and_wait();
    return DefWindowProcW(window, message, first, second);
}

/* Only windows are told of a log-off. The game's own could not wait while its thread saves, so a
 * hidden one on another thread does. */
static DWORD WINAPI await_log_off(void *unused)
{
    (void)unused;
    const WNDCLASSW kind = {.lpfnWndProc = on_message,
                            .hInstance = GetModuleHandleW(NULL),
                            .lpszClassName = L"Starfray log-off"};
    RegisterClassW(&kind);
    if (CreateWindowW(kind.lpszClassName, L"", 0, 0, 0, 0, 0, NULL, NULL, kind.hInstance, NULL))
        for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;)
            DispatchMessageW(&message);
    return 0;
}

void quit_signals_block(void)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SetConsoleCtrlHandler(on_console_event, TRUE);
    HANDLE thread = CreateThread(NULL, 0, await_log_off, NULL, 0, NULL);
    if (thread)
        CloseHandle(thread);
}

static void set_watched(bool watched)
{
    pthread_mutex_lock(&waking);
    is_watched = watched;
    pthread_mutex_unlock(&waking);
}

void quit_signals_watch(void)
{
    set_watched(true);
}

void quit_signals_release(void)
{
    set_watched(false);
}

bool quit_signal_received(void)
{
    return received;
}
