#include "core/stopping.h"

#include "core/error.h"

enum { WORK_BETWEEN_CHECKS = 1 << 20 };

/* The state belongs to the thread, since the dice that take the time lie many calls below any
 * argument that could carry it, and are copied with each battle. */
static _Thread_local struct {
    fray_stop_check check;
    int64_t work;
    bool stopped;
} thread;

fray_stop_check fray_thread_stop_when(fray_stop_check check)
{
    const fray_stop_check before = thread.check;
    thread.check = check;
    thread.work = 0;
    thread.stopped = false;
    return before;
}

bool fray_thread_is_stopped(void)
{
    return thread.stopped;
}

bool should_stop(int64_t work)
{
    thread.work += work;
    if (thread.work >= WORK_BETWEEN_CHECKS && !thread.stopped) {
        thread.work = 0;
        thread.stopped = thread.check.wants_stop && thread.check.wants_stop(thread.check.context);
    }
    return thread.stopped;
}

void mark_thread_stopped(void)
{
    thread.stopped = true;
}

fray_status error_stopped(fray_error *error)
{
    error_set(error, FRAY_STOPPED, "", "%s", fray_status_text(FRAY_STOPPED));
    return FRAY_STOPPED;
}
