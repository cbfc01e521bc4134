#include "yaml/source_text.h"

#include "core/error.h"

#include <starfray/files.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATE_BITS = 0x3ff };

fray_status error_unreadable(fray_error *error, int number)
{
    char reason[FRAY_NAME_SIZE] = "";
    strerror_r(number, reason, sizeof reason);
    error_set(error, FRAY_IO_ERROR, "", "cannot be read: %s", reason);
    return FRAY_IO_ERROR;
}

fray_status error_newer_format(fray_error *error, int32_t format)
{
    return error_invalid(error, "format",
                         "format %d is newer than Starfray %s, which reads format %d", format,
                         fray_version(), FRAY_FORMAT);
}

/* The character that two UTF-16 units stand for together, or 0. */
static uint32_t surrogate_pair(uint32_t high, uint32_t low)
{
    if (high - HIGH_SURROGATE > SURROGATE_BITS || low - LOW_SURROGATE > SURROGATE_BITS)
        return 0;
    return 0x10000 + ((high & SURROGATE_BITS) << 10 | (low & SURROGATE_BITS));
}

static char *put_utf8(char *out, uint32_t character)
{
    static const uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int32_t following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    *out++ = (char)(leads[following] | character >> (6 * following));
    while (following-- > 0)
        *out++ = (char)(0x80 | ((character >> (6 * following)) & 0x3f));
    return out;
}

/* 0 past the end, which libyaml refuses if half a unit brings it into the text. */
static uint32_t utf16_unit(const unsigned char *bytes, size_t size, size_t at)
{
    const size_t big_endian = bytes[0] == 0xfe;
    return at + 1 < size ? (uint32_t)(bytes[at + !big_endian] << 8 | bytes[at + big_endian]) : 0;
}

static size_t from_utf16(const unsigned char *bytes, size_t size, char *text)
{
    char *out = text;
    for (size_t at = 2; at < size; at += 2) {
        const uint32_t unit = utf16_unit(bytes, size, at);
        const uint32_t pair = surrogate_pair(unit, utf16_unit(bytes, size, at + 2));
        out = put_utf8(out, pair ? pair : unit);
        at += pair ? 2 : 0;
    }
    return (size_t)(out - text);
}

/* libyaml takes a tab on an empty line, or before a comment, for indentation. */
static void blank_idle_tabs(char *text)
{
    while (*text) {
        const size_t indentation = strspn(text, " \t");
        if (strchr("#\r\n", text[indentation]))
            memset(text, ' ', indentation);
        text += strcspn(text, "\r\n");
        text += strspn(text, "\r\n");
    }
}

static uint32_t escaped_unit(const char *text)
{
    char figures[5] = "";
    if (text[0] != '\\' || text[1] != 'u' || strnlen(text + 2, 4) < 4)
        return 0;
    memcpy(figures, text + 2, 4);
    return (uint32_t)strtoul(figures, NULL, 16);
}

/* JSON escapes an emoji as two surrogates, which YAML must see as one \U escape. That is shorter,
 * so spaces after the string keep the rest of the line in its columns. */
static void join_json_surrogates(char *text)
{
    enum { UNIT = 6, JOINED = 10 };
    char *out = text;
    for (const char *in = text; *in;) {
        const uint32_t high = escaped_unit(in);
        const uint32_t pair = high ? surrogate_pair(high, escaped_unit(in + UNIT)) : 0;
        if (pair) {
            in += UNIT + UNIT;
            out += snprintf(out, JOINED + 1, "\\U%08x", pair);
            continue;
        }
        const char byte = *out++ = *in++;
        if (byte == '\\' && *in)
            *out++ = *in++;
        while (out < in && (byte == '"' || !*in))
            *out++ = ' ';
    }
}

static bool starts_with(const void *bytes, size_t size, const char *mark)
{
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

size_t byte_order_mark(const void *bytes, size_t size)
{
    return starts_with(bytes, size, "\xef\xbb\xbf") ? 3 : 0;
}

fray_status source_from_memory(const void *bytes, size_t size, file_text *read, fray_error *error)
{
    *read = (file_text){NULL, 0};
    if (size > FRAY_MAX_FILE_SIZE)
        return error_invalid(error, "", "the file is too large: the limit is %d MB",
                             FRAY_MAX_FILE_SIZE >> 20);
    const bool utf16 = starts_with(bytes, size, "\xff\xfe") || starts_with(bytes, size, "\xfe\xff");
    read->text = malloc((utf16 ? size + size / 2 : size) + 1);
    if (!read->text)
        return error_no_memory(error);
    if (utf16) {
        read->size = from_utf16(bytes, size, read->text);
    } else if (size > 0) {
        const size_t mark = byte_order_mark(bytes, size);
        read->size = size - mark;
        memcpy(read->text, (const char *)bytes + mark, read->size);
    }
    read->text[read->size] = '\0';
    blank_idle_tabs(read->text);
    if (read->text[strspn(read->text, " \t\r\n")] == '{' && !begins_like_replay(read->text))
        join_json_surrogates(read->text);
    return FRAY_OK;
}

fray_status source_from_stream(FILE *stream, file_text *read, fray_error *error)
{
    *read = (file_text){NULL, 0};
    /* Only the pages that the file fills are ever touched. */
    char *bytes = malloc(FRAY_MAX_FILE_SIZE + 1);
    if (!bytes)
        return error_no_memory(error);
    const size_t size = fread(bytes, 1, FRAY_MAX_FILE_SIZE + 1, stream);
    const fray_status status = ferror(stream) ? error_unreadable(error, errno)
                                              : source_from_memory(bytes, size, read, error);
    free(bytes);
    return status;
}

bool begins_like_replay(const char *text)
{
    text += byte_order_mark(text, strnlen(text, 3));
    text += strspn(text, " \t\r\n");
    int matched = 0;
    /* A design has an engine too, but never a numbered one. */
    const char *engine = *text == '{' ? strstr(text, "\"engine\"") : NULL;
    return engine && sscanf(engine, "\"engine\" : %*1[0-9]%n", &matched) == 0 && matched > 0;
}
