/* The bytes of a file, made into UTF-8 that libyaml reads as its writer meant it. */
#ifndef YAML_SOURCE_TEXT_H
#define YAML_SOURCE_TEXT_H

#include <starfray/base.h>

#include <stdio.h>

typedef struct file_text {
    char *text; /* owned, with a zero byte after it */
    size_t size;
} file_text;

/* Both leave the file's name out of the error, and `text` NULL on failure. */
fray_status source_from_stream(FILE *stream, file_text *read, fray_error *error);
fray_status source_from_memory(const void *bytes, size_t size, file_text *read, fray_error *error);

/* The length of the UTF-8 byte-order mark that the bytes begin with, or 0. */
size_t byte_order_mark(const void *bytes, size_t size);

/* Whether text begins as the header of a replay does. */
bool begins_like_replay(const char *text);

/* FRAY_INVALID, for a file from a later release. */
fray_status error_newer_format(fray_error *error, int32_t format);

/* FRAY_IO_ERROR, as in "cannot be read: No such file or directory". */
fray_status error_unreadable(fray_error *error, int number);

#endif
