/* UTF-8 text in fixed buffers. */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include "core/error.h"
#include "core/numbers.h"

/* The entry of a table of names for an enum value, or NULL if there is none. */
#define NAME_IN(names, value) ((size_t)(value) < COUNT_OF(names) ? (names)[value] : NULL)

/* Adds to the end of `text`, cutting between characters if it does not fit. */
void text_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

void backslashes_to_slashes(char *text);

/* Both read one character, and move past it. A byte that starts none is read as 0. ASCII is nearly
 * all of the text, so take_character reads it inline. */
uint32_t take_non_ascii(const char **text);

static inline uint32_t take_character(const char **text)
{
    return (unsigned char)**text < 0x80 ? (unsigned char)*(*text)++ : take_non_ascii(text);
}

/* The characters in the first `size` bytes of zero-terminated text. */
int32_t count_characters(const char *text, size_t size);

/* The length of the UTF-8 byte-order mark that `text` begins with, or 0. Jansson refuses one. */
size_t utf8_mark_length(const char *text, size_t size);

/* Whether YAML forbids the character or takes it for a line break, or a terminal would obey it. */
bool needs_escape(uint32_t character);

#endif
