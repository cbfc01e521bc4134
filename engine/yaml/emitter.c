/* libyaml's emitter is not used, because it escapes every emoji and leaves lists unindented. */
#include "yaml/emitter.h"

#include "core/decimal.h"
#include "core/growing_text.h"
#include "core/text.h"

#include <string.h>
#include <strings.h>

enum { WIDTH = 100, INDENT = 2 };

/* Text goes to `text`, or with none is only measured. */
typedef struct output {
    growing_text *text;
    int32_t column;
} output;

static void put_bytes(output *out, const char *text, size_t length)
{
    out->column += count_characters(text, length);
    if (out->text)
        growing_text_add(out->text, text, length);
}

static void put(output *out, const char *text)
{
    put_bytes(out, text, strlen(text));
}

static void new_line(output *out, int32_t indent)
{
    growing_text_format(out->text, "\n%*s", indent, "");
    out->column = indent;
}

/* Whether the text is words with single spaces between them, which can be broken across lines. */
static bool can_be_wrapped(const char *text)
{
    if (!text[0] || text[0] == ' ' || text[strlen(text) - 1] == ' ' || strstr(text, "  "))
        return false;
    while (*text)
        if (needs_escape(take_character(&text)))
            return false;
    return true;
}

/* Text is also quoted if Starfray would read it correctly, but other tools as a number or a flag.
 */
static bool needs_quotes(const char *text, bool in_braces)
{
    static const char *const words[] = {"null", "true", "false", "yes", "no",
                                        "on",   "off",  "y",     "n"};
    for (size_t index = 0; index < COUNT_OF(words); index++)
        if (strcasecmp(text, words[index]) == 0)
            return true;
    const bool letter = (text[0] & 0x80) || ((text[0] | 0x20) >= 'a' && (text[0] | 0x20) <= 'z');
    return !letter || !can_be_wrapped(text) || strpbrk(text, in_braces ? ":#,[]{}?" : ":#");
}

static void put_text(output *out, const char *text, bool in_braces)
{
    if (!needs_quotes(text, in_braces)) {
        put(out, text);
        return;
    }
    put(out, "\"");
    while (*text) {
        const char *start = text;
        const uint32_t character = take_character(&text);
        char escape[sizeof "\\u0000"] = "";
        if (character == '"' || character == '\\' || character == '\n')
            snprintf(escape, sizeof escape, "\\%c", character == '\n' ? 'n' : *start);
        else if (needs_escape(character))
            snprintf(escape, sizeof escape, "\\u%04X", character & 0xffff);
        if (escape[0])
            put(out, escape);
        else
            put_bytes(out, start, (size_t)(text - start));
    }
    put(out, "\"");
}

static void put_inline(output *out, json_t *value, bool in_braces)
{
    if (json_is_string(value)) {
        put_text(out, json_string_value(value), in_braces);
    } else if (json_is_number(value)) {
        put(out, decimal_of(json_number_value(value)).text);
    } else if (json_is_boolean(value)) {
        put(out, json_is_true(value) ? "true" : "false");
    } else if (json_is_array(value)) {
        put(out, "[");
        for (size_t index = 0; index < json_array_size(value); index++) {
            put(out, index > 0 ? ", " : "");
            put_inline(out, json_array_get(value, index), true);
        }
        put(out, "]");
    } else {
        put(out, "{");
        for (void *entry = json_object_iter(value); entry;
             entry = json_object_iter_next(value, entry)) {
            put(out, entry != json_object_iter(value) ? ", " : "");
            put(out, json_object_iter_key(entry));
            put(out, ": ");
            put_inline(out, json_object_iter_value(entry), true);
        }
        put(out, "}");
    }
}

static bool holds_mapping(json_t *value)
{
    for (size_t index = 0; index < json_array_size(value); index++)
        if (json_is_object(json_array_get(value, index)))
            return true;
    for (void *entry = json_object_iter(value); entry; entry = json_object_iter_next(value, entry))
        if (json_is_object(json_object_iter_value(entry)) ||
            holds_mapping(json_object_iter_value(entry)))
            return true;
    return false;
}

static bool fits_line(const output *out, json_t *value)
{
    const size_t children = json_array_size(value) + json_object_size(value);
    const char *text = json_string_value(value);
    if (children == 0 && !(text && can_be_wrapped(text) && strchr(text, ' ')))
        return true;
    if (holds_mapping(value))
        return false;
    output measured = {NULL, out->column + 1};
    put_inline(&measured, value, false);
    return measured.column <= WIDTH;
}

static void put_folded(output *out, const char *text, int32_t indent)
{
    put(out, " >-");
    out->column = WIDTH;
    while (*text) {
        const size_t length = strcspn(text, " ");
        if (out->column + 1 + (int32_t)length > WIDTH)
            new_line(out, indent);
        else
            put(out, " ");
        put_bytes(out, text, length);
        text += length + (text[length] == ' ');
    }
}

static void put_entries(output *out, json_t *mapping, int32_t indent);

/* Writes the value that follows a key's colon or an item's dash. `indent` is that of any further
 * lines. */
static void put_value(output *out, json_t *value, int32_t indent, bool is_item)
{
    if (fits_line(out, value)) {
        put(out, " ");
        put_inline(out, value, false);
    } else if (json_is_string(value)) {
        put_folded(out, json_string_value(value), indent);
    } else if (json_is_object(value)) {
        if (is_item)
            put(out, " ");
        else
            new_line(out, indent);
        put_entries(out, value, indent);
    } else {
        for (size_t index = 0; index < json_array_size(value); index++) {
            new_line(out, indent);
            put(out, "-");
            put_value(out, json_array_get(value, index), indent + INDENT, true);
        }
    }
}

static void put_entries(output *out, json_t *mapping, int32_t indent)
{
    for (void *entry = json_object_iter(mapping); entry;
         entry = json_object_iter_next(mapping, entry)) {
        if (entry != json_object_iter(mapping))
            new_line(out, indent);
        put(out, json_object_iter_key(entry));
        put(out, ":");
        put_value(out, json_object_iter_value(entry), indent + INDENT, false);
    }
}

char *yaml_text(json_t *mapping)
{
    if (!mapping)
        return NULL;
    growing_text text = {.text = NULL};
    output out = {&text, 0};
    put_entries(&out, mapping, 0);
    new_line(&out, 0);
    json_decref(mapping);
    return growing_text_finish(&text);
}
