/* Locks on folders, which the system gives up when the program ends, however that happens. A lock
 * only keeps others from taking it: the folder can still be changed and deleted. */
#ifndef UI_PLATFORM_FOLDER_LOCKS_H
#define UI_PLATFORM_FOLDER_LOCKS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct ui_folder_lock {
    intptr_t handle;
} ui_folder_lock;

/* Never waits. On failure errno is EWOULDBLOCK if the folder is locked, also by this program. */
bool folder_lock_take(ui_folder_lock *lock, const char *folder);
void folder_lock_release(ui_folder_lock lock);

/* Differs between the windows that are open at one time. */
long window_number(void);

#endif
