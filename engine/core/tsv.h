/* The tab-separated tables that are compiled into the library. */
#ifndef CORE_TSV_H
#define CORE_TSV_H

#include <stddef.h>

enum { MAX_CELLS = 32, LONGEST_ROW = 512 };

typedef struct row {
    char text[LONGEST_ROW];
    const char *cells[MAX_CELLS];
    size_t count;
} row;

/* Splits the line at `*text` at its tabs, and moves on to the next. */
void take_row(const char **text, row *line);

#endif
