/* A text of any length, built piece by piece. */
#ifndef UI_KIT_TEXT_TEXT_BUFFER_H
#define UI_KIT_TEXT_TEXT_BUFFER_H

#include "kit/text/format.h"

/* Start from zeroes. */
typedef struct ui_text_buffer {
    char *text; /* the caller's to free; NULL before the first piece, and once memory has run out */
    size_t length;
    bool failed;
} ui_text_buffer;

void buffer_add(ui_text_buffer *buffer, const char *format, ...) FORMAT_AT(2);

#endif
