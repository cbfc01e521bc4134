/* The frame benchmark: watches whole battles and prints the CPU time that their frames take. */
#include "platform/window.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { FRAMES_A_SECOND = 60, MOST_FRAMES = 600 * FRAMES_A_SECOND };

static double cpu_milliseconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A frame is the computer's orders, the animation, the drawing and the presenting. Returns how
 * many there were, or 0 on failure. */
static size_t time_frames(ui_app *app, double *times)
{
    ui_window window = {0};
    size_t count = 0;
    bool shown = window_open(&window, app, LAYOUT_WIDTH, LAYOUT_HEIGHT);
    while (shown && !app->quitting && count < MOST_FRAMES) {
        const double began = cpu_milliseconds();
        app_update(app, (double)count / FRAMES_A_SECOND);
        shown = window_present(&window, app);
        times[count++] = cpu_milliseconds() - began;
    }
    window_close(&window);
    return shown ? count : 0;
}

static bool measure(const char *source, double *times)
{
    const ui_settings settings = {
        .watch = true, .has_seed = true, .seed = 1, .quit_after_battle = true, .speed = 1};
    ui_app *app = app_create(&settings, LAYOUT_WIDTH, LAYOUT_HEIGHT);
    fray_error error;
    if (app && !app_start(app, source, NULL, &error)) {
        SDL_SetError("%s", error.message);
        app_destroy(app);
        return false;
    }
    const size_t count = app ? time_frames(app, times) : 0;
    app_destroy(app);
    if (count == 0)
        return false;
    qsort(times, count, sizeof *times, compare_times);
    printf("%-24s %7zu %8.2f %8.2f %8.2f\n", source, count, times[count / 2],
           times[count * 95 / 100], times[count - 1]);
    return true;
}

/* Takes scenario files, or else plays every stock scenario. */
int main(int count, char **arguments)
{
    static double times[MOST_FRAMES];
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_RENDER_DRIVER", "software", true);
    printf("%-24s %7s %8s %8s %8s\n", "CPU ms a frame", "frames", "median", "95th", "worst");
    for (int index = 0;; index++) {
        const char *source =
            count > 1 ? arguments[index + 1] : fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index);
        if (!source)
            break;
        if (!measure(source, times)) {
            fprintf(stderr, "frame_benchmark: %s: %s\n", source, SDL_GetError());
            return EXIT_FAILURE;
        }
    }
    SDL_Quit();
    return EXIT_SUCCESS;
}
