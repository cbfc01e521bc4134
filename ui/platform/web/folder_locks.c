#include "platform/folder_locks.h"

#include "platform/files.h"
#include "platform/web/page.h"

#include <errno.h>

bool folder_lock_take(ui_folder_lock *lock, const char *folder)
{
    page_answer answer = {0};
    page_lock(folder, &answer);
    const ui_folder_lock taken = {page_await(&answer)};
    if (!taken.handle) {
        errno = EWOULDBLOCK;
        return false;
    }
    /* Only now is it known whether the last holder deleted the folder. */
    if (file_status_of(folder).type != TYPE_FOLDER) {
        folder_lock_release(taken);
        errno = ENOENT;
        return false;
    }
    *lock = taken;
    return true;
}

void folder_lock_release(ui_folder_lock lock)
{
    page_unlock(lock.handle);
}

long window_number(void)
{
    return page_tab_number();
}
