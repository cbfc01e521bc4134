#include "core/struct_member.h"

#include "core/decimal.h"
#include "core/name_matching.h"
#include "core/text.h"

#include <math.h>
#include <string.h>

static void store(const member *of, void *record, double value)
{
    void *place = (char *)record + of->offset;
    switch (of->type) {
    case MEMBER_FLAG:
        *(bool *)place = value != 0;
        break;
    case MEMBER_WHOLE:
    case MEMBER_CHOICE:
        *(int32_t *)place = (int32_t)value;
        break;
    case MEMBER_LONG:
        *(uint64_t *)place = (uint64_t)value;
        break;
    case MEMBER_REAL:
        *(double *)place = value;
        break;
    case MEMBER_TEXT:
        break;
    }
}

double member_number(const member *of, const void *record)
{
    const void *place = (const char *)record + of->offset;
    switch (of->type) {
    case MEMBER_FLAG:
        return *(const bool *)place;
    case MEMBER_WHOLE:
    case MEMBER_CHOICE:
        return *(const int32_t *)place;
    case MEMBER_LONG:
        return (double)*(const uint64_t *)place;
    case MEMBER_REAL:
        return *(const double *)place;
    case MEMBER_TEXT:
        break;
    }
    return 0;
}

const char *member_text(const member *of, const void *record)
{
    return of->type == MEMBER_CHOICE ? of->choices((int32_t)member_number(of, record))
                                     : (const char *)record + of->offset;
}

bool member_equal(const member *of, const void *record, const void *other)
{
    return of->type == MEMBER_TEXT ? strcmp(member_text(of, record), member_text(of, other)) == 0
                                   : member_number(of, record) == member_number(of, other);
}

void member_format(const member *of, const void *record, char *text, size_t size)
{
    if (of->type == MEMBER_TEXT || of->type == MEMBER_CHOICE)
        fray_text_copy(text, size, member_text(of, record));
    else if (of->type == MEMBER_FLAG)
        fray_text_copy(text, size, member_number(of, record) != 0 ? "yes" : "no");
    else
        fray_text_copy(text, size, decimal_of(member_number(of, record)).text);
}

static bool in_range(const member *of, double value)
{
    return value >= of->low && value <= of->high;
}

static fray_status out_of_range(const member *of, const char *value, fray_error *error)
{
    if (of->low == of->high)
        return error_invalid(error, of->name, "%s must be %s, not %s", of->name,
                             decimal_of(of->low).text, value);
    return error_invalid(error, of->name, "%s must be from %s to %s, not %s", of->name,
                         decimal_of(of->low).text, decimal_of(of->high).text, value);
}

static fray_status too_long(const member *of, fray_error *error)
{
    return error_invalid(error, of->name, "%s is too long: the limit is %zu bytes", of->name,
                         of->size - 1);
}

fray_status member_check(const member *of, const void *record, fray_error *error)
{
    if (of->type == MEMBER_TEXT)
        return memchr(member_text(of, record), '\0', of->size) ? FRAY_OK : too_long(of, error);
    const double value = member_number(of, record);
    if (of->type == MEMBER_CHOICE)
        return member_text(of, record) ? FRAY_OK
                                       : error_invalid(error, of->name, "there is no %s number %d",
                                                       of->name, (int32_t)value);
    return in_range(of, value) ? FRAY_OK : out_of_range(of, decimal_of(value).text, error);
}

bool members_valid(const member *members, size_t count, const void *record, fray_error *error)
{
    for (size_t index = 0; index < count; index++)
        if (member_check(&members[index], record, error) != FRAY_OK)
            return false;
    return true;
}

fray_status member_set(const member *of, void *record, double value, fray_error *error)
{
    if (of->type != MEMBER_REAL && value != floor(value))
        return error_invalid(error, of->name, "%s must be a whole number, not %s", of->name,
                             decimal_of(value).text);
    if (!in_range(of, value))
        return out_of_range(of, decimal_of(value).text, error);
    store(of, record, value);
    return FRAY_OK;
}

static fray_status parse_number(const member *of, void *record, const char *text, fray_error *error)
{
    const bool whole = of->type != MEMBER_REAL;
    double value = 0;
    if (!decimal_parse(text, &value))
        return error_invalid(error, of->name, "%s must be a %snumber, not \"%s\"", of->name,
                             whole ? "whole " : "", text);
    if (whole && !decimal_is_whole(text, value))
        return error_invalid(error, of->name, "%s must be a whole number, not %s", of->name, text);
    if (!in_range(of, value))
        return out_of_range(of, text, error);
    store(of, record, value);
    return FRAY_OK;
}

static fray_status parse_flag(const member *of, void *record, const char *text, fray_error *error)
{
    static const char *const words[][2] = {
        {"no", "yes"}, {"false", "true"}, {"off", "on"}, {"n", "y"}};
    for (int32_t value = 0; value < 2; value++) {
        bool matches = strcmp(text, value ? "1" : "0") == 0;
        for (size_t pair = 0; !matches && pair < COUNT_OF(words); pair++)
            matches = fray_names_match(text, words[pair][value]);
        if (matches) {
            store(of, record, value);
            return FRAY_OK;
        }
    }
    return error_invalid(error, of->name, "%s must be true or false, not \"%s\"", of->name, text);
}

static fray_status parse_choice(const member *of, void *record, const char *text, fray_error *error)
{
    suggestion guess = suggestion_for(text);
    for (int32_t value = 0; of->choices(value); value++) {
        if (name_key_matches(&guess.wanted, of->choices(value))) {
            store(of, record, value);
            return FRAY_OK;
        }
    }
    char list[FRAY_MESSAGE_SIZE] = "";
    for (int32_t value = 0; of->choices(value); value++) {
        const char *joint = value == 0 ? "" : of->choices(value + 1) ? ", " : " or ";
        text_append(list, sizeof list, "%s%s", joint, of->choices(value));
        suggestion_offer(&guess, of->choices(value), of->choices(value));
    }
    error_set(error, FRAY_INVALID, of->name, "%s must be %s, not \"%s\"", of->name, list, text);
    suggestion_append(&guess, error);
    return FRAY_INVALID;
}

fray_status member_parse(const member *of, void *record, const char *text, fray_error *error)
{
    switch (of->type) {
    case MEMBER_FLAG:
        return parse_flag(of, record, text, error);
    case MEMBER_CHOICE:
        return parse_choice(of, record, text, error);
    case MEMBER_WHOLE:
    case MEMBER_LONG:
    case MEMBER_REAL:
        return parse_number(of, record, text, error);
    case MEMBER_TEXT:
        break;
    }
    if (strlen(text) >= of->size)
        return too_long(of, error);
    /* strncpy pads with zeroes, so that equal texts are equal bytes. */
    strncpy((char *)record + of->offset, text, of->size);
    return FRAY_OK;
}
