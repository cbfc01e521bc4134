#include "core/name_matching.h"

#include "core/hash.h"
#include "core/text.h"

#include <string.h>
#include <utf8proc.h>

enum { KEY_SIZE = sizeof((name_key *)0)->text, LONGEST_CHARACTER = 4 };

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* Word processors put no-break spaces and dashes for the plain ones. */
static bool is_separator(uint32_t character)
{
    if (character < 0x80)
        return character == ' ' || character == '-' || character == '_' || character == '\t' ||
               character == '\n';
    return character == 0xa0 || character == 0x2010 || character == 0x2011 || character == 0x2013 ||
           character == 0x2014;
}

/* Format 1 lets a file define two names that differ only in the case of any other letter. These
 * ranges therefore never grow; name_key_fold covers the rest of Unicode. */
static bool case_is_ignored_in_definitions(uint32_t letter)
{
    return (letter >= 0xc0 && letter <= 0x12e) ||
           (letter >= 0x139 && letter <= 0x17d && letter != 0x178) ||
           (letter >= 0x391 && letter <= 0x3a9) || (letter >= 0x400 && letter <= 0x42f);
}

/* Reads one character as a key has it: in lower case, and an East Asian keyboard's full-width form
 * as the ASCII that it stands for. A byte that is not UTF-8 is read as 0. */
static uint32_t take_key_character(const char **text)
{
    enum { FULL_WIDTH_OFFSET = 0xfee0 };
    uint32_t character = (unsigned char)**text;
    if (character < 0x80) {
        ++*text;
    } else {
        character = take_non_ascii(text);
        if (case_is_ignored_in_definitions(character))
            return (uint32_t)utf8proc_tolower((utf8proc_int32_t)character);
        if (character > FULL_WIDTH_OFFSET + ' ' && character <= FULL_WIDTH_OFFSET + '~')
            character -= FULL_WIDTH_OFFSET;
    }
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

/* Copies the word at `text`, which may be empty, and returns what follows its separator. */
static const char *take_word(const char *text, char word[KEY_SIZE])
{
    size_t length = 0;
    while (*text && length + LONGEST_CHARACTER < KEY_SIZE) {
        const uint32_t character = take_key_character(&text);
        if (is_separator(character))
            break;
        if (character >= 0x80)
            length += (size_t)utf8proc_encode_char((utf8proc_int32_t)character,
                                                   (utf8proc_uint8_t *)word + length);
        else
            word[length++] = (char)(character ? (char)character : text[-1]);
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
        char word[KEY_SIZE];
        name = take_word(name, word);
        if (!word[0])
            continue;
        arabic_numeral(word);
        /* "mark-1-1" is not "mark-11". */
        if (length > 0 && is_digit(key->text[length - 1]) && is_digit(word[0]))
            key->text[length++] = '-';
        for (const char *byte = american_spelling(word); *byte && length + 1 < KEY_SIZE; byte++)
            key->text[length++] = *byte;
    }
    key->text[length] = '\0';
    key->folded = false;
}

static bool is_ascii(const char *text)
{
    while ((signed char)*text > 0)
        text++;
    return !*text;
}

/* A key stays as it is if it is not UTF-8, or if it would grow to more than four times its room. */
void name_key_fold(name_key *key)
{
    enum { ROOM = 4 * KEY_SIZE };
    const utf8proc_option_t options =
        (utf8proc_option_t)(UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                            UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    key->folded = true;
    if (is_ascii(key->text))
        return;
    utf8proc_int32_t buffer[ROOM + 1];
    const utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)key->text, 0, buffer, ROOM, options);
    if (count >= 0 && count <= ROOM && utf8proc_reencode(buffer, count, options) >= 0)
        fray_text_copy(key->text, sizeof key->text, (const char *)buffer);
}

bool name_key_matches(const name_key *key, const char *name)
{
    name_key other;
    name_key_of(name, &other);
    if (key->folded)
        name_key_fold(&other);
    return strcmp(key->text, other.text) == 0;
}

uint64_t name_hash(const char *name)
{
    name_key key;
    name_key_of(name, &key);
    return hash_text(key.text);
}

bool names_same(const char *first, const char *second)
{
    name_key key;
    name_key_of(first, &key);
    return name_key_matches(&key, second);
}

bool fray_names_match(const char *first, const char *second)
{
    name_key key;
    name_key_of(first, &key);
    name_key_fold(&key);
    return name_key_matches(&key, second);
}

/* The edit distance: how many bytes must be added, dropped, changed or swapped with a neighbour. */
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
    name_key_fold(&guess.wanted);
    return guess;
}

void suggestion_offer(suggestion *guess, const char *spelling, const char *shown)
{
    enum { SHORTEST_FRAGMENT = 3 };
    name_key key = {.text = ""};
    name_key_of(spelling, &key);
    name_key_fold(&key);
    const char *wanted = guess->wanted.text;
    const int32_t length = min_int((int32_t)strlen(wanted), (int32_t)strlen(key.text));
    const int32_t distance = edit_distance(wanted, key.text);
    const bool is_typo = distance <= (length + 1) / 3;
    const bool fragment =
        length >= SHORTEST_FRAGMENT && (strstr(key.text, wanted) || strstr(wanted, key.text));
    if ((is_typo || fragment) && distance < guess->distance) {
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
