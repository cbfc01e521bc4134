/* Text of any length, built up piece by piece. */
#ifndef CORE_GROWING_TEXT_H
#define CORE_GROWING_TEXT_H

#include "core/error.h"

/* Start from zeroes. Once memory has run out, nothing more is added. */
typedef struct growing_text {
    char *text;
    size_t length;
    size_t capacity;
    bool out_of_memory;
} growing_text;

void growing_text_add(growing_text *to, const char *bytes, size_t size);
void growing_text_format(growing_text *to, const char *format, ...) PRINTF_LIKE(2, 3);

/* The whole text, which the caller frees. NULL if memory ran out at any time. */
char *growing_text_finish(growing_text *whole);

#endif
