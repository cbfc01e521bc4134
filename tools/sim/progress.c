#include "progress.h"

#include "bots.h"
#include "platform/terminal.h"
#include "text/output.h"

#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

#define SECONDS_BETWEEN_UPDATES 0.2

/* The clock's second of the first Ctrl-C, plus one; 0 until then. A signal handler can reach
 * nothing but a global. */
static atomic_long interrupted_at;

/* A Ctrl-C a second or more after the first ends the program. An immediate repeat does not, as
 * `timeout` and the like send two at once. */
static bool survives_interrupt(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    long first = 0;
    return atomic_compare_exchange_strong(&interrupted_at, &first, (long)now.tv_sec + 1) ||
           now.tv_sec <= first;
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void draw_progress(progress_meter *meter, double done, double elapsed)
{
    static const char bar[] = "####################";
    const int width = (int)sizeof bar - 1;
    write_at_once(stderr, "\r%s [%-*.*s] %2d%%", meter->activity, width, (int)(done * width), bar,
                  (int)(done * 100));
    const double left = done > 0 ? elapsed * (1 - done) / done : 0;
    if (left >= 1)
        fprintf(stderr, left < 120 ? ", %.0f s left" : ", %.0f min left",
                left < 120 ? left : left / 60);
    fputs("; Ctrl-C reports now\033[K", stderr);
    meter->drawn = true;
}

static bool on_progress(void *context, double done)
{
    progress_meter *meter = context;
    const double now = seconds_now();
    if (now >= meter->next_update) {
        meter->next_update = now + SECONDS_BETWEEN_UPDATES;
        /* Rows of slow battles should not wait for a full buffer. */
        fflush(stdout);
        if (meter->on_terminal)
            draw_progress(meter, done, now - meter->started);
    }
    return !interrupted_at && !ferror(stdout);
}

void progress_start(progress_meter *meter, const request *asked, uint64_t seed,
                    fray_lab_options *lab)
{
    const bool rows_on_terminal = asked->csv && terminal_shows(stdout);
    const double now = seconds_now();
    *meter = (progress_meter){
        .activity = asked->command->name,
        .on_terminal = terminal_shows(stderr) && !rows_on_terminal,
        .started = now,
        .next_update = now + SECONDS_BETWEEN_UPDATES,
    };
    lab->seed = seed;
    lab->battles = asked->battles ? asked->battles : lab->battles;
    lab->threads = asked->threads;
    lab->progress = on_progress;
    lab->context = meter;
    set_bots(asked, lab->bots);
    terminal_catch_interrupt(survives_interrupt);
}

void progress_finish(const progress_meter *meter, bool stopped)
{
    if (meter->drawn)
        fputs("\r\033[K", stderr);
    if (stopped && interrupted_at) {
        fflush(stdout);
        fputs(PROGRAM ": interrupted; the results are of the battles fought so far\n", stderr);
    }
}
