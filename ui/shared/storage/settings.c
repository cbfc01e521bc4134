#include "shared/storage/settings.h"

#include "kit/draw/canvas.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

ui_settings settings_defaults(void)
{
    return (ui_settings){.speed = 1, .width = LAYOUT_WIDTH, .height = LAYOUT_HEIGHT};
}

fray_player settings_opponent(const ui_settings *settings)
{
    return settings->opponent == FRAY_PLAYER_HUMAN ? FRAY_PLAYER_CAPTAIN : settings->opponent;
}

uint64_t settings_seed(const ui_settings *settings, const fray_scenario *scenario)
{
    return settings->has_seed   ? settings->seed
           : scenario->has_seed ? scenario->seed
                                : fray_fresh_seed();
}

bool read_number(const char *text, double low, double high, double *number)
{
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && *end == '\0' && *number >= low && *number <= high;
}

/* Reads digits up to the character `stop`, and steps past it. */
static bool read_whole(const char **text, char stop, uint64_t low, uint64_t high, uint64_t *number)
{
    if (!isdigit((unsigned char)**text))
        return false;
    char *end = NULL;
    *number = strtoull(*text, &end, 10);
    *text = end + 1;
    return *end == stop && *number >= low && *number <= high;
}

bool settings_read_seed(ui_settings *settings, const char *text)
{
    uint64_t seed = 0;
    if (!fray_seed_parse(text, &seed))
        return false;
    settings->has_seed = true;
    settings->seed = seed;
    return true;
}

bool settings_read_speed(ui_settings *settings, const char *text)
{
    double speed = SPEED_INSTANT;
    if (strcasecmp(text, "instant") != 0 &&
        !read_number(text, SPEED_SLOWEST, SPEED_FASTEST, &speed))
        return false;
    settings->has_speed = true;
    settings->speed = speed;
    return true;
}

bool settings_read_size(ui_settings *settings, const char *text)
{
    uint64_t width = 0;
    uint64_t height = 0;
    if (!read_whole(&text, 'x', WINDOW_LEAST_WIDTH, WINDOW_LARGEST_EDGE, &width) ||
        !read_whole(&text, '\0', WINDOW_LEAST_HEIGHT, WINDOW_LARGEST_EDGE, &height))
        return false;
    settings->has_size = true;
    settings->width = (int)width;
    settings->height = (int)height;
    return true;
}
