#include "kit/text/text_buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void buffer_add(ui_text_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int added = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *grown = buffer->failed || added < 0
                      ? NULL
                      : realloc(buffer->text, buffer->length + (size_t)added + 1);
    if (!grown) {
        free(buffer->text);
        *buffer = (ui_text_buffer){.failed = true};
        return;
    }
    va_start(arguments, format);
    vsnprintf(grown + buffer->length, (size_t)added + 1, format, arguments);
    va_end(arguments);
    buffer->text = grown;
    buffer->length += (size_t)added;
}
