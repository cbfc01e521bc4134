/* For ru_maxrss on macOS. */
#define _DARWIN_C_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "platform/limited_work.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/* The last is for a child that waits without using the processor, as on a lock that another thread
 * held when it was forked. */
enum { TICK_MILLISECONDS = 10, KILOBYTES = 1024, SECONDS_TO_WAIT = 10 };

/* Only the child sets these. */
static volatile sig_atomic_t ticks_left;
static volatile long most_kilobytes;

static long peak_kilobytes(void)
{
    struct rusage usage;
    /* NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): it is a bare system call. */
    const long peak = getrusage(RUSAGE_SELF, &usage) == 0 ? usage.ru_maxrss : 0;
#ifdef __APPLE__
    return peak / KILOBYTES; /* macOS counts bytes */
#else
    return peak;
#endif
}

/* A limit on the address space would count all that the game itself holds, so memory is polled. */
static void check_limits(int signal_number)
{
    (void)signal_number;
    if (--ticks_left <= 0 || peak_kilobytes() > most_kilobytes)
        _exit(EXIT_FAILURE);
}

static bool start_limits(void)
{
    ticks_left = WORK_MILLISECONDS / TICK_MILLISECONDS;
    most_kilobytes = peak_kilobytes() + (long)WORK_MEGABYTES * KILOBYTES;
    const struct timeval tick = {.tv_usec = TICK_MILLISECONDS * 1000L};
    struct sigaction polling = {.sa_handler = check_limits, .sa_flags = SA_RESTART};
    sigset_t none;
    sigemptyset(&none);
    polling.sa_mask = none;
    signal(SIGALRM, SIG_DFL);
    alarm(SECONDS_TO_WAIT);
    return sigprocmask(SIG_SETMASK, &none, NULL) == 0 && sigaction(SIGPROF, &polling, NULL) == 0 &&
           setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0 &&
           setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL) == 0;
}

static bool pass_bytes(int descriptor, char *bytes, size_t size, bool sending)
{
    while (size > 0) {
        const ssize_t count =
            sending ? write(descriptor, bytes, size) : read(descriptor, bytes, size);
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return false;
        bytes += count;
        size -= (size_t)count;
    }
    return true;
}

/* A forked child can do any work. */
void limited_work_offer(ui_limited_work *work)
{
    (void)work;
}

bool work_within_limits(ui_limited_work *work, const void *input, size_t input_size, void *result,
                        size_t result_size)
{
    enum { READING, WRITING };
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    const pid_t child = fork();
    if (child == 0) {
        close(ends[READING]);
        memset(result, 0, result_size);
        const bool sent = start_limits() && work(input, input_size, result) &&
                          pass_bytes(ends[WRITING], result, result_size, true);
        _exit(sent ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(ends[WRITING]);
    const bool received = child > 0 && pass_bytes(ends[READING], result, result_size, false);
    close(ends[READING]);
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
    return received;
}
