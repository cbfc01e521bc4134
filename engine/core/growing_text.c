#include "core/growing_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lengthens the text by `size` bytes, and returns where they start. NULL when out of memory. */
static char *extend(growing_text *to, size_t size)
{
    if (size >= SIZE_MAX / 2 - to->length)
        to->out_of_memory = true;
    if (to->out_of_memory)
        return NULL;
    const size_t needed = to->length + size + 1;
    if (needed > to->capacity) {
        char *grown = realloc(to->text, 2 * needed);
        to->out_of_memory = !grown;
        if (!grown)
            return NULL;
        to->text = grown;
        to->capacity = 2 * needed;
    }
    to->length += size;
    to->text[to->length] = '\0';
    return to->text + to->length - size;
}

void growing_text_add(growing_text *to, const char *bytes, size_t size)
{
    char *end = extend(to, size);
    if (end)
        memcpy(end, bytes, size);
}

void growing_text_format(growing_text *to, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *end = extend(to, size);
    if (!end)
        return;
    va_start(arguments, format);
    vsnprintf(end, size + 1, format, arguments);
    va_end(arguments);
}

char *growing_text_finish(growing_text *whole)
{
    if (extend(whole, 0))
        return whole->text;
    free(whole->text);
    return NULL;
}
