/* Numbers to and from text, whatever the locale. */
#ifndef CORE_DECIMAL_H
#define CORE_DECIMAL_H

#include <stdbool.h>

/* Reads all of `text` as in "-3", "0.5", "1e6", "10,000" or "10_000". */
bool decimal_parse(const char *text, double *value);

/* Whether `value`, which decimal_parse read from `text`, may be taken as a whole number. */
bool decimal_is_whole(const char *text, double value);

typedef struct decimal {
    char text[32];
} decimal;

/* The shortest of two precisions that reads back as the same value. */
decimal decimal_of(double value);

#endif
