#include "core/name_matching.h"

#include "core/hash.h"
#include "core/text.h"

#include <string.h>

enum { KEY_SIZE = sizeof(name_key) };

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* The ASCII character that an East Asian keyboard's full-width form at `text` stands for, or 0. */
static uint32_t narrow_form(const char *text)
{
    if (text[0] != '\xef' || (text[1] != '\xbc' && text[1] != '\xbd') || (text[2] & 0xc0) != 0x80)
        return 0;
    const uint32_t narrow = (text[1] == '\xbc' ? 0x20U : 0x60U) + (uint32_t)(text[2] & 0x3f);
    return narrow < 0x7f ? narrow : 0;
}

/* In bytes, or 0. Word processors put no-break spaces and dashes for the plain ones. */
static size_t separator_length(const char *text)
{
    if (*text == ' ' || *text == '-' || *text == '_' || *text == '\t' || *text == '\n')
        return 1;
    if (text[0] == '\xc2' && text[1] == '\xa0')
        return 2;
    if (text[0] == '\xe2' && text[1] == '\x80' && text[2] && strchr("\x90\x91\x93\x94", text[2]))
        return 3;
    return narrow_form(text) == '-' || narrow_form(text) == '_' ? 3 : 0;
}

/* The Latin, Greek and Cyrillic letters that take two bytes in either case. */
static uint32_t lower_case(uint32_t letter)
{
    static const struct {
        uint32_t first, last, step, shift;
    } capitals[] = {
        {0xc0, 0xd6, 1, 32},   {0xd8, 0xde, 1, 32},   {0x100, 0x12e, 2, 1},
        {0x139, 0x147, 2, 1},  {0x14a, 0x176, 2, 1},  {0x179, 0x17d, 2, 1},
        {0x391, 0x3a9, 1, 32}, {0x400, 0x40f, 1, 80}, {0x410, 0x42f, 1, 32},
    };
    for (size_t run = 0; run < COUNT_OF(capitals); run++)
        if (letter >= capitals[run].first && letter <= capitals[run].last &&
            (letter - capitals[run].first) % capitals[run].step == 0)
            return letter + capitals[run].shift;
    return letter;
}

/* Copies the word at `text` in lower case, and returns where it ends. */
static const char *take_word(const char *text, char word[KEY_SIZE])
{
    size_t length = 0;
    while (*text && !separator_length(text) && length + 2 < KEY_SIZE) {
        const uint32_t narrow = narrow_form(text);
        const uint32_t byte = narrow ? narrow : (unsigned char)*text;
        text += narrow ? 3 : 1;
        if ((byte & 0xe0) == 0xc0 && (*text & 0xc0) == 0x80) {
            const uint32_t letter = lower_case((byte & 0x1f) << 6 | (uint32_t)(*text++ & 0x3f));
            word[length++] = (char)(0xc0 | letter >> 6);
            word[length++] = (char)(0x80 | (letter & 0x3f));
        } else {
            word[length++] = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
        }
    }
    word[length] = '\0';
    return text;
}

/* Rewrites "i" to "xxxix" in digits. */
static void arabic_numeral(char *word)
{
    static const char *const units[] = {"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"};
    if (word[strspn(word, "ivx")])
        return;
    const size_t tens = strspn(word, "x");
    for (size_t unit = 0; tens <= 3 && unit < COUNT_OF(units); unit++) {
        if (strcmp(word + tens, units[unit]) == 0) {
            if (tens > 0)
                *word++ = (char)('0' + tens);
            word[0] = (char)('0' + unit);
            word[1] = '\0';
            return;
        }
    }
}

static const char *american_spelling(const char *word)
{
    static const char *const spellings[][2] = {
        {"armour", "armor"},          {"catalogue", "catalog"},  {"defence", "defense"},
        {"manoeuver", "maneuver"},    {"manoeuvre", "maneuver"}, {"miniaturises", "miniaturizes"},
        {"stabiliser", "stabilizer"}, {"manœuvre", "maneuver"},
    };
    for (size_t index = 0; index < COUNT_OF(spellings); index++)
        if (word[0] == spellings[index][0][0] && strcmp(word, spellings[index][0]) == 0)
            return spellings[index][1];
    return word;
}

void name_key_of(const char *name, name_key *key)
{
    size_t length = 0;
    while (*name && length + 2 < KEY_SIZE) {
        const size_t separator = separator_length(name);
        if (separator) {
            name += separator;
            continue;
        }
        char word[KEY_SIZE];
        name = take_word(name, word);
        arabic_numeral(word);
        /* "mark-1-1" is not "mark-11". */
        if (length > 0 && is_digit(key->text[length - 1]) && is_digit(word[0]))
            key->text[length++] = '-';
        for (const char *byte = american_spelling(word); *byte && length + 1 < KEY_SIZE; byte++)
            key->text[length++] = *byte;
    }
    key->text[length] = '\0';
}

bool name_key_matches(const name_key *key, const char *name)
{
    name_key other;
    name_key_of(name, &other);
    return strcmp(key->text, other.text) == 0;
}

uint64_t name_hash(const char *name)
{
    name_key key;
    name_key_of(name, &key);
    return hash_text(key.text);
}

bool fray_names_match(const char *first, const char *second)
{
    name_key key;
    name_key_of(first, &key);
    return name_key_matches(&key, second);
}

/* How many bytes must be added, dropped, changed or swapped with a neighbour. */
static int32_t edit_distance(const char *from, const char *to)
{
    const size_t width = strlen(to);
    int32_t rows[3][KEY_SIZE] = {{0}};
    for (size_t x = 0; x <= width; x++)
        rows[0][x] = (int32_t)x;
    size_t y = 0;
    for (; from[y]; y++) {
        const int32_t *older = rows[(y + 2) % 3];
        const int32_t *above = rows[y % 3];
        int32_t *row = rows[(y + 1) % 3];
        row[0] = above[0] + 1;
        for (size_t x = 0; x < width; x++) {
            int32_t cost =
                min_int(min_int(above[x + 1], row[x]) + 1, above[x] + (from[y] != to[x]));
            if (x > 0 && y > 0 && from[y] == to[x - 1] && from[y - 1] == to[x])
                cost = min_int(cost, older[x - 1] + 1);
            row[x + 1] = cost;
        }
    }
    return rows[y % 3][width];
}

suggestion suggestion_for(const char *name)
{
    suggestion guess = {.distance = INT32_MAX};
    name_key_of(name, &guess.wanted);
    return guess;
}

void suggestion_offer(suggestion *guess, const char *spelling, const char *shown)
{
    enum { SHORTEST_FRAGMENT = 3 };
    name_key key = {""};
    name_key_of(spelling, &key);
    const char *wanted = guess->wanted.text;
    const int32_t length = min_int((int32_t)strlen(wanted), (int32_t)strlen(key.text));
    const int32_t distance = edit_distance(wanted, key.text);
    const bool slip = distance <= (length + 1) / 3;
    const bool fragment =
        length >= SHORTEST_FRAGMENT && (strstr(key.text, wanted) || strstr(wanted, key.text));
    if ((slip || fragment) && distance < guess->distance) {
        guess->best = shown;
        guess->distance = distance;
    }
}

bool suggestion_append(const suggestion *guess, fray_error *error)
{
    if (guess->best && error)
        text_append(error->message, sizeof error->message, "; did you mean \"%s\"?", guess->best);
    return guess->best != NULL;
}
