#include "import/plain_text.h"

#include "armada/short_numbers.h"
#include "core/text.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

enum { LONGEST_TAG = 200 };

/* The length of the forum or HTML tag at `text`, or 0. Struck-out text is no longer meant, so its
 * tags are not among these, and are reported as words. */
static size_t tag_length(const char *text)
{
    static const char *const names[] = {
        "align", "b",     "blockquote", "br",   "center",  "code",   "color", "div",
        "em",    "font",  "i",          "left", "li",      "list",   "p",     "pre",
        "quote", "right", "size",       "span", "spoiler", "strong", "table", "tbody",
        "td",    "th",    "tr",         "tt",   "u",       "ul",     "url",
    };
    if (*text != '[' && *text != '<')
        return 0;
    const char *name = text + 1 + (text[1] == '/');
    const char *end = memchr(text, *text == '[' ? ']' : '>', strnlen(text, LONGEST_TAG));
    if (!end)
        return 0;
    const size_t length = strcspn(name, "]>=/ \r\n");
    const size_t whole = (size_t)(end + 1 - text);
    if (memchr(text, '\n', whole) || memchr(text, '\r', whole))
        return 0;
    /* "[Size 5]" has no attribute, and so is no tag. */
    if (name[length] == ' ' && name[length + 1] != '/' && !memchr(text, '=', whole))
        return 0;
    for (size_t index = 0; index < COUNT_OF(names); index++)
        if (strlen(names[index]) == length && strncasecmp(name, names[index], length) == 0)
            return whole;
    return 0;
}

/* The length of the terminal's colour code at `text`, or 0. Its digits are no count. */
static size_t colour_code_length(const char *text)
{
    if (strncmp(text, "\x1b[", 2) != 0)
        return 0;
    const size_t length = 2 + strspn(text + 2, "0123456789;");
    return text[length] == 'm' ? length + 1 : 0;
}

static bool is_line_break(uint32_t character)
{
    return (character >= '\n' && character <= '\r') || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

/* What a character becomes, or 0 for one that takes no room, such as a soft hyphen. */
static uint32_t reduced(uint32_t character)
{
    if (is_line_break(character))
        return '\n';
    character = plain_character(character);
    if (character == '\t' || (character >= ' ' && character <= '~'))
        return character;
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
    if (category == UTF8PROC_CATEGORY_CF)
        return 0;
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO ? character : '*';
}

/* Reads one character, or a tag, colour code or entity as one. 0 for a byte that is not text. */
static uint32_t take_symbol(const char **text)
{
    static const char no_break_space[] = "&nbsp;";
    const size_t tag = tag_length(*text) + colour_code_length(*text);
    if (tag > 0) {
        *text += tag;
        return '*';
    }
    if (strncmp(*text, no_break_space, strlen(no_break_space)) == 0) {
        *text += strlen(no_break_space);
        return ' ';
    }
    *text += strncmp(*text, "\r\n", 2) == 0;
    return take_character(text);
}

bool make_plain(const reader *in, source_text *source)
{
    node place = {.kind = NODE_TEXT, .line = 1, .text = ""};
    char *out = source->text;
    for (const char *next = source->text; next < source->text + source->size;) {
        const uint32_t symbol = take_symbol(&next);
        if (symbol == 0)
            return reader_fail(in, &place, "this is not UTF-8 text; save the file as UTF-8");
        const uint32_t character = reduced(symbol);
        place.line += character == '\n';
        if (character)
            out += utf8proc_encode_char((utf8proc_int32_t)character, (utf8proc_uint8_t *)out);
    }
    *out = '\0';
    source->size = (size_t)(out - source->text);
    return true;
}
