/* Aligned columns of text and numbers. */
#ifndef SIM_TEXT_TABLE_H
#define SIM_TEXT_TABLE_H

#include "command.h"

#include <stdio.h>

enum { MAX_COLUMNS = 16 };

typedef struct table {
    int32_t indent;
    char *(*rows)[MAX_COLUMNS];
    size_t row_count;
    size_t capacity;
    size_t column; /* of the next cell */
    int32_t widths[MAX_COLUMNS];
    bool numeric[MAX_COLUMNS]; /* aligned to the right, heading and all */
    bool out_of_memory;
} table;

table table_start(int32_t indent);

/* Each adds the next cell of the row. */
void table_text(table *to, const char *text);
void table_right(table *to, const char *text); /* text that is aligned as a number is */
void table_number(table *to, double value);

void table_end_row(table *to);

/* Adds a whole row, as in "Stack|Start|Lost". */
void table_headings(table *to, const char *headings);

/* Both print the table and release it. */
exit_code table_write(table *finished, FILE *to);
exit_code table_print(table *finished);

#endif
