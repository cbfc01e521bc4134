#include "progress.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define SECONDS_BETWEEN_LOOKS 0.2

/* The clock's second of the first Ctrl-C, plus one; 0 until then. A signal handler can reach
 * nothing but a global. */
static atomic_long interrupted_at;

/* A later Ctrl-C ends the program. Not the very next: `timeout` and the like send two at once. */
static void take_interrupt(int number)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    long first = 0;
    if (!atomic_compare_exchange_strong(&interrupted_at, &first, (long)now.tv_sec + 1) &&
        now.tv_sec > first) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void draw_progress(monitor *watch, double done, double elapsed)
{
    static const char bar[] = "####################";
    const int width = (int)sizeof bar - 1;
    fprintf(stderr, "\r%s [%-*.*s] %2d%%", watch->activity, width, (int)(done * width), bar,
            (int)(done * 100));
    const double left = done > 0 ? elapsed * (1 - done) / done : 0;
    if (left >= 1)
        fprintf(stderr, left < 120 ? ", %.0f s left" : ", %.0f min left",
                left < 120 ? left : left / 60);
    fputs("; Ctrl-C reports now\033[K", stderr);
    watch->drawn = true;
}

static bool look(void *context, double done)
{
    monitor *watch = context;
    const double now = seconds_now();
    if (now >= watch->next_look) {
        watch->next_look = now + SECONDS_BETWEEN_LOOKS;
        /* Rows of slow battles should not wait for a full buffer. */
        fflush(stdout);
        if (watch->on_terminal)
            draw_progress(watch, done, now - watch->started);
    }
    return !interrupted_at && !ferror(stdout);
}

void monitor_start(monitor *watch, const request *asked, uint64_t seed, fray_lab_options *lab)
{
    const bool rows_on_terminal = asked->csv && isatty(STDOUT_FILENO);
    const double now = seconds_now();
    *watch = (monitor){
        .activity = asked->command->name,
        .on_terminal = isatty(STDERR_FILENO) && !rows_on_terminal,
        .started = now,
        .next_look = now + SECONDS_BETWEEN_LOOKS,
    };
    lab->seed = seed;
    lab->battles = asked->battles ? asked->battles : lab->battles;
    lab->threads = asked->threads;
    lab->progress = look;
    lab->context = watch;

    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = take_interrupt;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
}

void monitor_finish(const monitor *watch, bool stopped)
{
    if (watch->drawn)
        fputs("\r\033[K", stderr);
    if (stopped && interrupted_at) {
        fflush(stdout);
        fputs(PROGRAM ": interrupted; the results are of the battles fought so far\n", stderr);
    }
}
