#include "kit/os/days.h"

#include "platform/local_time.h"

#include <stdlib.h>
#include <time.h>

enum { YEAR = 10000, MONTH = 100, FIRST_TM_YEAR = 1900 };

int32_t day_today(void)
{
    struct tm local = {.tm_mday = 1};
    local_time_of(time(NULL), &local);
    return (local.tm_year + FIRST_TM_YEAR) * YEAR + (local.tm_mon + 1) * MONTH + local.tm_mday;
}

ui_string day_text(int32_t day)
{
    return string_format("%04d-%02d-%02d", day / YEAR, day % YEAR / MONTH, day % MONTH);
}

int32_t day_parse(const char *text)
{
    static const long most[] = {9999, 12, 31};
    int32_t day = 0;
    for (size_t part = 0; part < SDL_arraysize(most); part++) {
        char *end = NULL;
        const long number = strtol(text, &end, 10);
        if (number < 1 || number > most[part] || (part < 2 && *end != '-'))
            return 0;
        day = day * MONTH + (int32_t)number;
        text = end + 1;
    }
    return day;
}

ui_string day_in_words(int32_t day)
{
    char month[32] = "";
    strftime(month, sizeof month, "%B", &(struct tm){.tm_mon = day % YEAR / MONTH - 1});
    return string_format("%d %s %d", day % MONTH, month, day / YEAR);
}

/* The day is not left to strftime, as Windows has no %e. */
ui_string moment_in_words(time_t moment, ui_month_form form)
{
    struct tm local;
    char rest[64];
    if (!local_time_of(moment, &local) ||
        !strftime(rest, sizeof rest, form == MONTH_SHORT ? "%b %Y, %H:%M" : "%B %Y, %H:%M", &local))
        return (ui_string){""};
    return string_format("%d %s", local.tm_mday, rest);
}
