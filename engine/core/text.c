#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* Drops a last character of which only the first bytes are there. */
static void drop_broken_character(char *text)
{
    const size_t length = strlen(text);
    size_t start = length;
    while (start > 0 && continues_character(text[start - 1]))
        start--;
    if (start == 0)
        return;
    const unsigned char lead = (unsigned char)text[--start];
    const size_t needed = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
    if (length - start < needed)
        text[start] = '\0';
}

bool fray_text_copy(char *field, size_t size, const char *text)
{
    if (size == 0)
        return false;
    const size_t length = strnlen(text, size);
    const bool fits = length < size;
    const size_t kept = fits ? length : size - 1;
    memmove(field, text, kept);
    field[kept] = '\0';
    if (!fits)
        drop_broken_character(field);
    return fits;
}

void text_append(char *text, size_t size, const char *format, ...)
{
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    const int wanted = vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
    if (wanted > 0 && (size_t)wanted >= size - used)
        drop_broken_character(text);
}

uint32_t take_character(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint32_t lead = (unsigned char)*(*text)++;
    if (lead < 0x80)
        return lead;
    const int32_t following = (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t character = lead & (0x3fU >> following);
    for (int32_t index = 0; index < following; index++) {
        if (((*text)[index] & 0xc0) != 0x80)
            return 0;
        character = character << 6 | (uint32_t)((*text)[index] & 0x3f);
    }
    const bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (following == 0 || lead > 0xf4 || character < least[following] || character > 0x10ffff ||
        surrogate)
        return 0;
    *text += following;
    return character;
}

/* Beside C0 and C1, the marks that break a line or turn the rest of it round. */
static bool is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

bool needs_escape(uint32_t character)
{
    return is_control(character) || character == 0xa0 || character == 0xfeff ||
           character == 0xfffe || character == 0xffff;
}

void fray_text_printable(char *field, size_t size, const char *text)
{
    fray_text_copy(field, size, text);
    if (size == 0)
        return;
    char *out = field;
    for (const char *in = field; *in;) {
        const char *start = in;
        const uint32_t character = take_character(&in);
        if (is_control(character))
            *out++ = character == '\n' || character == '\t' ? ' ' : '?';
        else
            while (start < in)
                *out++ = *start++;
    }
    *out = '\0';
}

const char *fray_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

fray_id fray_id_of(const char *text)
{
    fray_id id = {{0}};
    if (text)
        fray_text_copy(id.text, sizeof id.text, text);
    return id;
}

const char *fray_version(void)
{
    return STARFRAY_VERSION;
}
