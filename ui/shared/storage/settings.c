#include "shared/storage/settings.h"

#include "kit/draw/canvas.h"
#include "kit/text/format.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

ui_settings settings_defaults(void)
{
    return (ui_settings){
        .speed = 1, .width = LAYOUT_WIDTH, .height = LAYOUT_HEIGHT, .volume = 1, .text_size = 1};
}

fray_player computer_or_captain(fray_player player)
{
    return player == FRAY_PLAYER_HUMAN ? FRAY_PLAYER_CAPTAIN : player;
}

fray_player settings_opponent(const ui_settings *settings)
{
    return computer_or_captain(settings->opponent);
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

bool settings_read_seed(ui_settings *settings, const char *text)
{
    int64_t seed = 0;
    if (!fray_whole_number_parse(text, 0, FRAY_MAX_SEED, &seed))
        return false;
    settings->has_seed = true;
    settings->seed = (uint64_t)seed;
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
    const char *cross = strchr(text, 'x');
    int64_t width = 0;
    int64_t height = 0;
    if (!cross ||
        !fray_whole_number_parse(string_format("%.*s", (int)(cross - text), text).text,
                                 WINDOW_LEAST_WIDTH, WINDOW_LARGEST_EDGE, &width) ||
        !fray_whole_number_parse(cross + 1, WINDOW_LEAST_HEIGHT, WINDOW_LARGEST_EDGE, &height))
        return false;
    settings->has_size = true;
    settings->width = (int)width;
    settings->height = (int)height;
    return true;
}
