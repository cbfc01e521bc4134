#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

/* Drops a last character of which only the first bytes are there. */
static void drop_broken_character(char *text)
{
    char *last = text + strlen(text);
    /* Continuation bytes are 10xxxxxx. */
    while (last > text && (*--last & 0xc0) == 0x80)
        continue;
    const char *rest = last;
    if (take_character(&rest) == 0)
        *last = '\0';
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

void backslashes_to_slashes(char *text)
{
    while ((text = strchr(text, '\\')))
        *text = '/';
}

uint32_t take_non_ascii(const char **text)
{
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)character : 0;
}

int32_t count_characters(const char *text, size_t size)
{
    int32_t count = 0;
    for (const char *end = text + size; text < end; count++)
        take_character(&text);
    return count;
}

size_t utf8_mark_length(const char *text, size_t size)
{
    static const char mark[] = "\xef\xbb\xbf";
    return size >= strlen(mark) && memcmp(text, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
}

/* The C0 and C1 controls, Unicode's line separators, and the marks that reverse text direction. */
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
