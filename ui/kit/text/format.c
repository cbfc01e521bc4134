#include "kit/text/format.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

ui_string string_format(const char *format, ...)
{
    ui_string made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

ui_string format_amount(double amount)
{
    const long long whole = llround(amount);
    if (whole < 1000)
        return string_format("%lld", whole);
    return string_format("%s,%03lld", format_amount(floor((double)whole / 1000)).text,
                         whole % 1000);
}

ui_string format_short_amount(double amount)
{
    if (amount < 9999.5)
        return string_format("%.0f", amount);
    const char *unit = "kMGT";
    amount /= 1000;
    while (amount >= 999.5 && unit[1]) {
        amount /= 1000;
        unit++;
    }
    return string_format("%.3g%c", amount, *unit);
}

ui_string format_cost(int64_t cost)
{
    return string_format("%s BC", format_amount((double)cost).text);
}

ui_string capitalised(const char *text)
{
    ui_string made = string_format("%s", text);
    made.text[0] = (char)toupper((unsigned char)made.text[0]);
    return made;
}

ui_string format_tenths(double amount)
{
    return amount < 99.95 ? string_format("%g", round(amount * 10) / 10) : format_amount(amount);
}

ui_string format_narrow(double amount)
{
    return amount < 9999 ? format_tenths(amount) : format_short_amount(amount);
}

bool text_holds(const char *text, const char *sought)
{
    for (; *text; text++)
        if (SDL_strncasecmp(text, sought, SDL_strlen(sought)) == 0)
            return true;
    return false;
}

ui_string format_share(double share)
{
    if (share > 0 && share < 0.005)
        return string_format("<1%%");
    return share < 1 && share >= 0.995 ? string_format(">99%%")
                                       : string_format("%.0f%%", 100 * share);
}
