#include "armada/short_numbers.h"

#include "armada/member_tables.h"
#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define MARKS ".,' _"

enum { LONGEST_AMOUNT = 48, GROUP = 3, INDIAN_GROUP = 2, THOUSAND_EXPONENT = 3 };

uint32_t plain_character(uint32_t character)
{
    enum { FULL_WIDTH_OFFSET = 0xfee0, MINUS_SIGN = 0x2212 };
    /* Quotation marks, accents that are typed for them, and the Arabic thousands mark. */
    static const uint32_t apostrophes[] = {0x2018, 0x2019, 0x2bc, 0xb4, 0x66c};
    if (character < 0x80)
        return character;
    if (character > FULL_WIDTH_OFFSET + ' ' && character <= FULL_WIDTH_OFFSET + '~')
        return character - FULL_WIDTH_OFFSET;
    for (size_t index = 0; index < COUNT_OF(apostrophes); index++)
        if (character == apostrophes[index])
            return '\'';
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
    if (category == UTF8PROC_CATEGORY_PD || character == MINUS_SIGN)
        return '-';
    return category == UTF8PROC_CATEGORY_ZS ? ' ' : character;
}

/* The power of ten that the word at `text` stands for, or 0. */
static int32_t multiplier_exponent(const char *text)
{
    static const struct {
        const char *word;
        int32_t exponent;
    } multipliers[] = {
        {"k", 3},   {"thousand", 3}, {"kk", 6},  {"m", 6}, {"mn", 6}, {"mil", 6}, {"mio", 6},
        {"mln", 6}, {"million", 6},  {"kkk", 9}, {"b", 9}, {"bn", 9}, {"mrd", 9}, {"billion", 9},
    };
    const size_t length = strspn(text, LETTERS);
    for (size_t index = 0; index < COUNT_OF(multipliers); index++)
        if (strlen(multipliers[index].word) == length &&
            strncasecmp(text, multipliers[index].word, length) == 0)
            return multipliers[index].exponent;
    return 0;
}

size_t multiplier_length(const char *text)
{
    return multiplier_exponent(text) > 0 ? strspn(text, LETTERS) : 0;
}

/* An amount taken apart. */
typedef struct amount_parts {
    char whole[LONGEST_AMOUNT]; /* with its thousands marks */
    char fraction[LONGEST_AMOUNT];
    int32_t exponent;
} amount_parts;

/* False if the text is too long, or has a character that no amount has. */
static bool copy_plain(const char *text, char plain[LONGEST_AMOUNT])
{
    size_t length = 0;
    while (*text) {
        const uint32_t character = plain_character(take_character(&text));
        if (character == 0 || character >= 0x80 || length + 1 == LONGEST_AMOUNT)
            return false;
        plain[length++] = (char)character;
    }
    plain[length] = '\0';
    return true;
}

static bool take_multiplier(amount_parts *parts)
{
    char *end = parts->whole + strspn(parts->whole, DIGITS MARKS);
    if (!*end)
        return true;
    parts->exponent = multiplier_exponent(end);
    if (parts->exponent == 0 || end[multiplier_length(end)])
        return false;
    end[end > parts->whole && end[-1] == ' ' ? -1 : 0] = '\0';
    return true;
}

/* The last mark is a decimal one if it is a point or comma that occurs once, and either follows a
 * different mark or comes before a multiplier. */
static void take_fraction(amount_parts *parts)
{
    char *first = parts->whole + strspn(parts->whole, DIGITS);
    char *last = first;
    for (char *mark = first; *mark; mark += 1 + strspn(mark + 1, DIGITS))
        last = mark;
    if ((*last != '.' && *last != ',') || !last[1] || strchr(parts->whole, *last) != last ||
        (last == first && parts->exponent == 0))
        return;
    fray_text_copy(parts->fraction, sizeof parts->fraction, last + 1);
    *last = '\0';
}

/* Whether one mark sets off groups of three digits, or as in India "1,20,000". */
static bool is_well_grouped(const char *whole)
{
    const size_t leading = strspn(whole, DIGITS);
    const char mark = whole[leading];
    if (!mark)
        return leading > 0;
    const size_t inner =
        mark == ',' && strspn(whole + leading + 1, DIGITS) == INDIAN_GROUP ? INDIAN_GROUP : GROUP;
    if (leading == 0 || leading > inner || whole[0] == '0')
        return false;
    for (const char *rest = whole + leading; *rest;) {
        const size_t group = strspn(rest + 1, DIGITS);
        if (*rest != mark || group != (rest[1 + group] ? inner : GROUP))
            return false;
        rest += 1 + group;
    }
    return true;
}

/* The game shortens only millions and up to three decimals, so "1.500k" has no usual reading. */
static bool is_ambiguous(const amount_parts *parts)
{
    return parts->exponent == THOUSAND_EXPONENT && strlen(parts->fraction) == GROUP &&
           parts->whole[0] != '0' && strlen(parts->whole) <= GROUP;
}

/* Powers of ten are applied to the text, so that 3.912 million is exact. */
static double value_of(const amount_parts *parts)
{
    char number[3 * LONGEST_AMOUNT];
    size_t length = 0;
    for (const char *digit = parts->whole; *digit; digit++)
        if (strchr(DIGITS, *digit))
            number[length++] = *digit;
    snprintf(number + length, sizeof number - length, "%se%d", parts->fraction,
             parts->exponent - (int32_t)strlen(parts->fraction));
    return strtod(number, NULL);
}

fray_status amount_parse(const member *of, void *record, const char *text, fray_error *error)
{
    amount_parts parts = {.exponent = 0};
    const bool readable = copy_plain(text, parts.whole) && take_multiplier(&parts);
    if (readable)
        take_fraction(&parts);
    if (!readable || !is_well_grouped(parts.whole))
        return error_invalid(error, of->name,
                             "%s must be a whole number, as in 2640, 2,640 or 2.6k, not \"%s\"",
                             of->name, text);
    if (is_ambiguous(&parts))
        return error_invalid(error, of->name, "\"%s\" could be %s%s or %s%s000; write it in full",
                             text, parts.whole, parts.fraction, parts.whole, parts.fraction);
    return member_set(of, record, value_of(&parts), error);
}

typedef struct level_texts {
    char levels[3][4];
} level_texts;

static bool split_levels(const char *text, level_texts *split)
{
    char plain[LONGEST_AMOUNT];
    int length = 0;
    return copy_plain(text, plain) &&
           sscanf(plain, "%3[0-9] %*1[-/] %3[0-9] %*1[-/] %3[0-9]%n", split->levels[0],
                  split->levels[1], split->levels[2], &length) == 3 &&
           !plain[length];
}

bool is_level_triple(const char *text)
{
    level_texts split;
    return split_levels(text, &split);
}

fray_status level_triple_parse(const char *text, fray_armada_tech *tech, fray_error *error)
{
    static const member levels[] = {TECH_MEMBERS(AS_MEMBER)};
    level_texts split = {{""}};
    split_levels(text, &split);
    fray_status status = FRAY_OK;
    for (size_t index = 0; status == FRAY_OK && index < COUNT_OF(levels); index++)
        status = member_parse(&levels[index], tech, split.levels[index], error);
    return status;
}
