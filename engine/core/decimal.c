#include "core/decimal.h"

#include <starfray/base.h>

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

_Static_assert(FLT_EVAL_METHOD == 0, "extra precision, as the x87 has, would change the estimates");

enum { LONGEST_NUMBER = 64, LONGEST_EXPONENT = 3, GROUP = 3 };

typedef struct digits {
    char text[LONGEST_NUMBER + 16];
    size_t count;
} digits;

static size_t take_digits(const char **text, digits *taken)
{
    const size_t count = strspn(*text, DIGITS);
    memcpy(taken->text + taken->count, *text, count);
    taken->count += count;
    *text += count;
    return count;
}

/* A comma must set off thousands, so that "1,5" and "0,500" are refused and not misread. */
static bool take_whole_part(const char **text, digits *taken)
{
    const size_t leading = take_digits(text, taken);
    while (leading > 0 && (**text == ',' || **text == '_')) {
        const bool comma = *(*text)++ == ',';
        const size_t group = take_digits(text, taken);
        if (group == 0 || (comma && (group != GROUP || leading > GROUP || taken->text[0] == '0')))
            return false;
    }
    return true;
}

static bool take_exponent(const char *text, long *exponent)
{
    if (*text != 'e' && *text != 'E')
        return *text == '\0';
    text++;
    const char *exponent_digits = text + (*text == '-' || *text == '+');
    const size_t count = strspn(exponent_digits, DIGITS);
    if (count == 0 || count > LONGEST_EXPONENT || exponent_digits[count])
        return false;
    *exponent += strtol(text, NULL, 10);
    return true;
}

bool decimal_parse(const char *text, double *value)
{
    if (strnlen(text, LONGEST_NUMBER) == LONGEST_NUMBER)
        return false;
    const bool negative = *text == '-';
    text += negative || *text == '+';
    digits taken = {.count = 0};
    if (!take_whole_part(&text, &taken))
        return false;
    long exponent = 0;
    if (*text == '.') {
        text++;
        exponent = -(long)take_digits(&text, &taken);
    }
    if (taken.count == 0 || !take_exponent(text, &exponent))
        return false;
    /* The text now has no decimal point, so strtod reads it alike in every locale. */
    snprintf(taken.text + taken.count, sizeof taken.text - taken.count, "e%ld", exponent);
    const double magnitude = strtod(taken.text, NULL);
    *value = negative ? 0 - magnitude : magnitude;
    return true;
}

/* "10.000" is ten to some and ten thousand to others. */
static bool looks_like_grouped_thousands(const char *text)
{
    const size_t leading = strspn(text, "0123456789");
    return leading >= 1 && leading <= 3 && text[0] != '0' && strcmp(text + leading, ".000") == 0;
}

bool decimal_is_whole(const char *text, double value)
{
    return value == floor(value) && !looks_like_grouped_thousands(text);
}

bool fray_whole_number_parse(const char *text, int64_t low, int64_t high, int64_t *number)
{
    double value = 0;
    /* Past the largest seed, a double no longer holds every whole number. */
    if (!decimal_parse(text, &value) || !decimal_is_whole(text, value) ||
        fabs(value) > (double)FRAY_MAX_SEED || (int64_t)value < low || (int64_t)value > high)
        return false;
    *number = (int64_t)value;
    return true;
}

bool fray_seed_parse(const char *text, uint64_t *seed)
{
    if (!text[0] || text[strspn(text, DIGITS)])
        return false;
    /* On overflow strtoull gives its largest value, which is above the limit too. */
    const uint64_t number = strtoull(text, NULL, 10);
    if (number > FRAY_MAX_SEED)
        return false;
    *seed = number;
    return true;
}

static decimal with_precision(double value, int precision)
{
    decimal number;
    snprintf(number.text, sizeof number.text, "%.*g", precision, value);
    char *point = number.text + strspn(number.text, "-" DIGITS);
    const char *fraction = point + strcspn(point, DIGITS);
    if (*point != 'e' && *fraction) {
        *point = '.';
        memmove(point + 1, fraction, strlen(fraction) + 1);
    }
    return number;
}

decimal decimal_of(double value)
{
    enum { USUALLY_ENOUGH = 15, ALWAYS_ENOUGH = 17 };
    const decimal number = with_precision(value, USUALLY_ENOUGH);
    double back = 0;
    return decimal_parse(number.text, &back) && back == value
               ? number
               : with_precision(value, ALWAYS_ENOUGH);
}
