/* The tab-separated tables that are compiled into the library. */
#ifndef CORE_TSV_H
#define CORE_TSV_H

#include <stddef.h>

enum { MAX_CELLS = 32, LONGEST_ROW = 512 };

typedef struct tsv_row {
    char text[LONGEST_ROW];
    const char *cells[MAX_CELLS];
    size_t count;
} tsv_row;

/* Splits the line at `*text` at its tabs, and moves on to the next. */
void tsv_take_row(const char **text, tsv_row *line);

#endif
