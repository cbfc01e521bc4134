/* The text of a file in UTF-8, prepared for libyaml. */
#ifndef YAML_SOURCE_TEXT_H
#define YAML_SOURCE_TEXT_H

#include <starfray/base.h>

typedef struct source_text {
    char *text; /* owned, with a zero byte after it */
    size_t size;
} source_text;

/* Copies a file's bytes as UTF-8, without a byte-order mark. On failure `text` is NULL, and the
 * error, which must not be NULL, names no file. */
fray_status source_text_decode(const void *bytes, size_t size, source_text *source,
                               fray_error *error);

/* Rewrites the two things that libyaml refuses in a valid file: tabs on a line without content, and
 * JSON's escapes for characters beyond U+FFFF. Keys and values keep their lines and columns. */
void source_text_prepare(source_text *source);

/* Sets the error's line and column to those of the byte at `offset`. */
void source_text_locate(const source_text *source, size_t offset, fray_error *error);

#endif
