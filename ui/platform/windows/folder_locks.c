/* A lock is a kernel object that is named for the folder, and lasts while its maker holds it. An
 * open folder or file would not do, as Windows could then not save into or delete the folder. */
#include "platform/folder_locks.h"

#include "platform/windows/wide_paths.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

/* A hash, as an object's name may be shorter than a path. */
static uint64_t number_of(const char *folder)
{
    const ui_path path = path_absolute(folder);
    uint64_t hash = 14695981039346656037U;
    for (const char *letter = path.text; *letter; letter++)
        hash = (hash ^ (unsigned char)*letter) * 1099511628211U;
    return hash;
}

bool folder_lock_take(ui_folder_lock *lock, const char *folder)
{
    HANDLE opened = open_to_ask(folder);
    if (!opened)
        return false;
    CloseHandle(opened);
    char name[64];
    snprintf(name, sizeof name, "Global\\Starfray folder %016" PRIx64, number_of(folder));
    SetLastError(ERROR_SUCCESS);
    HANDLE object = CreateMutexA(NULL, FALSE, name);
    /* Access is denied to the object of a window that runs as administrator. */
    const bool taken = GetLastError() == (object ? ERROR_ALREADY_EXISTS : ERROR_ACCESS_DENIED);
    if (!taken) {
        lock->handle = (intptr_t)object;
        return object || fail_with_last_error();
    }
    if (object)
        CloseHandle(object);
    errno = EWOULDBLOCK;
    return false;
}

void folder_lock_release(ui_folder_lock lock)
{
    CloseHandle((HANDLE)lock.handle); /* NOLINT(performance-no-int-to-ptr) */
}

long window_number(void)
{
    return (long)GetCurrentProcessId();
}
