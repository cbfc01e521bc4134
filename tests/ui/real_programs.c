#include "real_programs.h"

#include <stdlib.h>
#include <sys/wait.h>

FILE *start(const char *command)
{
    FILE *running = popen(command, "r");
    ck_assert_ptr_nonnull(running);
    return running;
}

ending finish(FILE *running)
{
    ending ended = {0};
    ck_assert_uint_lt(fread(ended.output, 1, OUTPUT_SIZE, running), OUTPUT_SIZE);
    const int status = pclose(running);
    ended.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return ended;
}

ending run(const char *command)
{
    return finish(start(command));
}

/* No test may open a window on the desktop of whoever runs it, talk to that desktop, or reach their
 * data. */
void leave_the_desktop(const char *driver)
{
    setenv("XDG_DATA_HOME", "/dev/null", 1);
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("SDL_VIDEODRIVER", driver, 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
}

/* Xvfb picks a free display, and prints its number once it is ready. */
FILE *start_display(pid_t *server)
{
    FILE *running = start("echo $$; exec Xvfb -displayfd 1 -noreset -nolisten tcp "
                          "-screen 0 1400x900x24 2>/dev/null");
    char line[32];
    ck_assert_ptr_nonnull(fgets(line, sizeof line, running));
    *server = (pid_t)strtol(line, NULL, 10);
    ck_assert_msg(fgets(line, sizeof line, running), "Xvfb did not start");
    setenv("DISPLAY", string_format(":%ld", strtol(line, NULL, 10)).text, 1);
    return running;
}

long find_window(void)
{
    const ending found = run("xdotool search --sync --onlyvisible --name '^Starfray$'");
    ck_assert_int_eq(found.status, 0);
    return strtol(found.output, NULL, 10);
}

void click_in_window(long window, SDL_Point place)
{
    const ui_string command = string_format(
        "xdotool mousemove --window %ld %d %d click --delay 0 1", window, place.x, place.y);
    ck_assert_int_eq(run(command.text).status, 0);
}
