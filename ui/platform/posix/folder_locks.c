/* For flock on macOS. */
#define _DARWIN_C_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "platform/folder_locks.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

bool folder_lock_take(ui_folder_lock *lock, const char *folder)
{
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    /* Some file systems have no locks, which is no reason to lose the work. */
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        errno = EWOULDBLOCK;
        return false;
    }
    lock->handle = descriptor;
    return true;
}

void folder_lock_release(ui_folder_lock lock)
{
    close((int)lock.handle);
}

long window_number(void)
{
    return getpid();
}
