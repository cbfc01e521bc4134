#include "yaml/source_text.h"

#include "core/text.h"

#include <starfray/files.h>

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>
#include <yaml.h>

void source_text_locate(const source_text *source, size_t offset, fray_error *error)
{
    const char *line = source->text;
    const char *end = line + (offset < source->size ? offset : source->size);
    error->line = 1;
    for (const char *found; (found = memchr(line, '\n', (size_t)(end - line))); line = found + 1)
        error->line++;
    error->column = 1 + count_characters(line, (size_t)(end - line));
}

/* The encoding that libyaml finds from the first bytes. YAML_ANY_ENCODING when out of memory. */
static yaml_encoding_t encoding_of(const unsigned char *bytes, size_t size)
{
    enum { LONGEST_MARK = 3 };
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return YAML_ANY_ENCODING;
    yaml_parser_set_input_string(&parser, bytes, size < LONGEST_MARK ? size : LONGEST_MARK);
    yaml_token_t token;
    if (yaml_parser_scan(&parser, &token))
        yaml_token_delete(&token);
    const yaml_encoding_t encoding = parser.encoding;
    yaml_parser_delete(&parser);
    return encoding;
}

static int32_t utf16_unit(const unsigned char *bytes, yaml_encoding_t encoding)
{
    return encoding == YAML_UTF16LE_ENCODING ? bytes[1] << 8 | bytes[0] : bytes[0] << 8 | bytes[1];
}

/* Returns the bytes that the first character takes, or 0 if it is cut short or not valid. */
static size_t read_utf16(const unsigned char *bytes, size_t size, yaml_encoding_t encoding,
                         int32_t *character)
{
    enum { HIGH = 0xd800, LOW = 0xdc00, KIND_BITS = 0xfc00 };
    if (size < 2)
        return 0;
    *character = utf16_unit(bytes, encoding);
    if ((*character & KIND_BITS) != HIGH)
        return (*character & KIND_BITS) == LOW ? 0 : 2;
    const int32_t second = size < 4 ? 0 : utf16_unit(bytes + 2, encoding);
    *character = 0x10000 + ((*character - HIGH) << 10) + (second - LOW);
    return (second & KIND_BITS) == LOW ? 4 : 0;
}

/* libyaml could read UTF-16 itself, but source_text_prepare, the explanations of syntax errors and
 * the replay reader all need UTF-8. Windows has no iconv. */
static fray_status convert_utf16(source_text *source, yaml_encoding_t encoding, fray_error *error)
{
    enum { MARK_LENGTH = 2 };
    char *const utf16 = source->text;
    const unsigned char *end = (const unsigned char *)utf16 + source->size;
    size_t unread = source->size - MARK_LENGTH;
    *source = (source_text){calloc(unread + unread / 2 + 1, 1), 0};
    int32_t character = 0;
    for (size_t taken;
         source->text && (taken = read_utf16(end - unread, unread, encoding, &character));
         unread -= taken)
        source->size += (size_t)utf8proc_encode_char(character, (utf8proc_uint8_t *)source->text +
                                                                    source->size);
    free(utf16);
    if (!source->text)
        return error_no_memory(error);
    if (unread == 0)
        return FRAY_OK;
    error_set(error, FRAY_INVALID, "", "this text is not valid UTF-16; save the file as UTF-8");
    source_text_locate(source, source->size, error);
    return FRAY_INVALID;
}

fray_status source_text_decode(const void *bytes, size_t size, source_text *source,
                               fray_error *error)
{
    *source = (source_text){NULL, 0};
    if (size > FRAY_MAX_FILE_SIZE)
        return error_invalid(error, "", "the file is too large: the limit is %d MB",
                             FRAY_MAX_FILE_SIZE >> 20);
    const char *given = size > 0 ? bytes : "";
    const yaml_encoding_t encoding = encoding_of((const unsigned char *)given, size);
    const size_t mark = utf8_mark_length(given, size);
    source->size = size - mark;
    source->text = encoding == YAML_ANY_ENCODING ? NULL : calloc(source->size + 1, 1);
    if (!source->text)
        return error_no_memory(error);
    memcpy(source->text, given + mark, source->size);
    const fray_status status =
        encoding == YAML_UTF8_ENCODING ? FRAY_OK : convert_utf16(source, encoding, error);
    if (status != FRAY_OK) {
        free(source->text);
        source->text = NULL;
    }
    return status;
}

/* libyaml takes a tab on an empty line, or before a comment, for indentation. */
static void replace_tabs_on_empty_lines(char *text)
{
    while (*text) {
        const size_t indentation = strspn(text, " \t");
        if (strchr("#\r\n", text[indentation]))
            memset(text, ' ', indentation);
        text += strcspn(text, "\r\n");
        text += strspn(text, "\r\n");
    }
}

enum { JSON_PAIR_LENGTH = 12, YAML_ESCAPE_LENGTH = 10 };

/* The character that Jansson reads from a pair of surrogate escapes at `text`, or 0. */
static uint32_t read_surrogate_pair(const char *text)
{
    if (text[0] != '\\' || text[1] != 'u' || strncasecmp(text + 2, "d", 1) != 0)
        return 0;
    char quoted[JSON_PAIR_LENGTH + sizeof "\"\""];
    snprintf(quoted, sizeof quoted, "\"%.*s\"", JSON_PAIR_LENGTH, text);
    json_t *string = json_loads(quoted, JSON_DECODE_ANY, NULL);
    const char *decoded = json_string_value(string);
    const uint32_t character = decoded ? take_character(&decoded) : 0;
    json_decref(string);
    return character > 0xffff ? character : 0;
}

/* JSON escapes an emoji as two surrogates, which libyaml must see as one \U escape. Jansson cannot
 * parse the whole file instead, as it keeps no lines or columns for later errors. The new escape is
 * shorter, so spaces after the string keep the rest of the line in its columns. */
static void replace_surrogate_pairs(char *text)
{
    char *out = text;
    for (const char *in = text; *in;) {
        const uint32_t character = read_surrogate_pair(in);
        if (character) {
            in += JSON_PAIR_LENGTH;
            out += snprintf(out, YAML_ESCAPE_LENGTH + 1, "\\U%08x", character);
            continue;
        }
        const char byte = *out++ = *in++;
        if (byte == '\\' && *in)
            *out++ = *in++;
        while (out < in && (byte == '"' || !*in))
            *out++ = ' ';
    }
}

void source_text_prepare(source_text *source)
{
    replace_tabs_on_empty_lines(source->text);
    if (source->text[strspn(source->text, " \t\r\n")] == '{')
        replace_surrogate_pairs(source->text);
}
