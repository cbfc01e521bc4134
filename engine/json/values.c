#include "json/values.h"

#include "core/growing_text.h"
#include "core/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

json_t *amount_json(double value)
{
    const bool whole = value == floor(value) && fabs(value) <= (double)FRAY_MAX_SEED;
    return whole ? json_integer((json_int_t)value) : json_real(value);
}

json_t *member_json(const member *of, const void *record)
{
    if (of->type == MEMBER_TEXT || of->type == MEMBER_CHOICE)
        return json_string(member_text(of, record));
    const double value = member_number(of, record);
    return of->type == MEMBER_FLAG ? json_boolean(value != 0) : amount_json(value);
}

json_t *hash_as_json(uint64_t hash)
{
    return json_sprintf("%016" PRIx64, hash);
}

json_t *squares_json(const fray_squares *squares)
{
    json_t *list = json_array();
    for (int32_t x = 0; x < FRAY_COLUMNS; x++)
        for (int32_t y = 0; y < FRAY_ROWS; y++)
            if (squares->at[x][y])
                list = json_with_item(list, json_pack("[ii]", x, y));
    return list;
}

json_t *json_with_item(json_t *list, json_t *item)
{
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

json_t *json_with(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

json_t *json_merged(json_t *object, json_t *more)
{
    const bool merged = json_object_update(object, more) == 0;
    json_decref(more);
    if (merged)
        return object;
    json_decref(object);
    return NULL;
}

/* JSON lets DEL, the C1 controls and the like stand as they are. Returns the length of the escaped
 * text, which is written unless `out` is NULL. */
static size_t escape_controls(const char *text, char *out)
{
    enum { ESCAPE = 6, DEL = 0x7f };
    size_t length = 0;
    while (*text) {
        const char *start = text;
        const uint32_t character = take_character(&text);
        const bool escaped = character >= DEL && needs_escape(character);
        if (out && escaped)
            snprintf(out + length, ESCAPE + 1, "\\u%04X", character & 0xffff);
        else if (out)
            memcpy(out + length, start, (size_t)(text - start));
        length += escaped ? ESCAPE : (size_t)(text - start);
    }
    return length;
}

static char *dump(json_t *document, size_t flags)
{
    char *plain = json_dumps(document, flags);
    json_decref(document);
    char *text = plain ? calloc(escape_controls(plain, NULL) + 1, 1) : NULL;
    if (text)
        escape_controls(plain, text);
    free(plain);
    return text;
}

char *json_text(json_t *document)
{
    return dump(document, JSON_INDENT(2) | JSON_REAL_PRECISION(READABLE_DIGITS));
}

char *json_exact_text(json_t *document)
{
    return dump(document, JSON_INDENT(2) | JSON_REAL_PRECISION(EXACT_DIGITS));
}

char *json_line(json_t *document, int32_t digits)
{
    return dump(document, JSON_COMPACT | JSON_REAL_PRECISION((size_t)digits));
}

/* `text` is compact JSON. The caller frees the result, which is NULL when out of memory. */
static char *with_line_breaks(const char *text)
{
    enum { KEY_LEVELS = 2, LIST_LEVELS = 5 };
    growing_text lines = {.text = NULL};
    const char *line = text;
    int32_t depth = 0;
    bool in_string = false;
    bool escaped = false;
    for (const char *at = text; *at; at++) {
        if (!in_string)
            depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        in_string ^= *at == '"' && !escaped;
        escaped = *at == '\\' && !escaped;
        const bool before_item = !in_string && (*at == '{' || *at == '[' || *at == ',');
        if (before_item && (depth <= KEY_LEVELS || (depth <= LIST_LEVELS && at[1] == '{'))) {
            growing_text_add(&lines, line, (size_t)(at + 1 - line));
            growing_text_add(&lines, "\n", 1);
            line = at + 1;
        }
    }
    growing_text_add(&lines, line, strlen(line));
    return growing_text_finish(&lines);
}

char *json_item_lines(json_t *document)
{
    char *line = json_line(document, EXACT_DIGITS);
    char *text = line ? with_line_breaks(line) : NULL;
    free(line);
    return text;
}

void fray_text_destroy(char *text)
{
    free(text);
}
