/* The frame benchmark: watches whole battles, and prints the CPU time that their frames take on the
 * window's thread. Jobs run in the background, as they do for a player. */
#include "window/window.h"

#include "kit/draw/art.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FRAMES_A_SECOND = 60, MOST_FRAMES = 600 * FRAMES_A_SECOND, FIRST_FRAME_TARGET = 50 };

/* Milliseconds at the 95th percentile. */
static const struct {
    int width;
    int height;
    int most;
} targets[] = {{LAYOUT_WIDTH, LAYOUT_HEIGHT, 8}, {3840, 2160, 16}};

/* A browser has no clock for a thread, so there it is the time that passes. */
static double thread_milliseconds(void)
{
    struct timespec time;
    if (clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time) != 0)
        clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A frame is the animation, the drawing and the presenting. The jobs finish between frames, or
 * else the count would fill up with cheap frames that only wait for the computer's order. Returns
 * how many there were, or 0 on failure. `opening` counts those until one has all its art. */
static size_t time_frames(ui_app *app, double *times, size_t *opening)
{
    ui_window window = {.may_exceed_screen = true};
    size_t count = 0;
    bool shown = window_open(&window, app, app->settings.width, app->settings.height);
    jobs_set_timing(app->jobs, JOBS_IN_BACKGROUND);
    while (shown && !app->quitting && count < MOST_FRAMES) {
        const double began = thread_milliseconds();
        app_update(app, (double)count / FRAMES_A_SECOND);
        shown = window_present(&window, app);
        times[count++] = thread_milliseconds() - began;
        if (*opening == 0 && !art_is_behind(app->gui.canvas->art))
            *opening = count;
        jobs_finish(app->jobs);
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    }
    jobs_set_timing(app->jobs, JOBS_AT_ONCE);
    window_close(&window);
    return shown ? count : 0;
}

static double sum_of(const double *times, size_t count)
{
    double sum = 0;
    for (size_t index = 0; index < count; index++)
        sum += times[index];
    return sum;
}

static bool measure(const char *source, const ui_settings *settings)
{
    static double times[MOST_FRAMES];
    ui_app *app = app_create(settings, settings->width, settings->height);
    fray_error error;
    if (app && !app_start(app, source, NULL, &error)) {
        SDL_SetError("%s", error.message);
        app_destroy(app);
        return false;
    }
    size_t opening = 0;
    const size_t count = app ? time_frames(app, times, &opening) : 0;
    const ui_image frame = app ? app->gui.canvas->frame : (ui_image){0};
    app_destroy(app);
    if (count == 0)
        return false;
    const double first = times[0];
    const double all_art = sum_of(times, opening);
    qsort(times, count, sizeof *times, compare_times);
    printf("%-24s %4dx%-4d %7zu %8.2f %8.2f %8.2f %8.2f %8.2f %8.3f\n", source, frame.width,
           frame.height, count, first, all_art, times[count / 2], times[count * 95 / 100],
           times[count - 1], sum_of(times, count) / (double)count);
    return true;
}

static void print_heading(void)
{
    printf("Targets: the first frame under %d ms", FIRST_FRAME_TARGET);
    for (size_t row = 0; row < SDL_arraysize(targets); row++)
        printf("; the 95th percentile %d ms at %dx%d", targets[row].most, targets[row].width,
               targets[row].height);
    printf(".\n%-24s %9s %7s %8s %8s %8s %8s %8s %8s\n", "CPU ms a frame", "size", "frames",
           "first", "all art", "median", "95th", "worst", "mean");
}

/* Takes a size, and scenario files or else every stock scenario. */
int main(int count, char **arguments)
{
    ui_settings settings = settings_defaults();
    settings.watch = settings.has_seed = settings.quit_after_battle = true;
    settings.seed = 1;
    const int first = count > 1 && strcmp(arguments[1], "--size") == 0 ? 3 : 1;
    if (first > count || (first > 1 && !settings_read_size(&settings, arguments[2]))) {
        fputs("Usage: frame_benchmark [--size WIDTHxHEIGHT] [SCENARIO...]\n", stderr);
        return EXIT_FAILURE;
    }
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_RENDER_DRIVER", "software", true);
    print_heading();
    for (int index = 0;; index++) {
        const char *source = count > first ? arguments[first + index]
                                           : fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index);
        if (!source)
            break;
        if (!measure(source, &settings)) {
            fprintf(stderr, "frame_benchmark: %s: %s\n", source, SDL_GetError());
            return EXIT_FAILURE;
        }
    }
    SDL_Quit();
    return EXIT_SUCCESS;
}
