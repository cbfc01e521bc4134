#include "text/table.h"

#include "text/output.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { GAP = 2 };

table table_start(int32_t indent)
{
    return (table){.indent = indent};
}

static bool start_row(table *to)
{
    if (to->row_count == to->capacity) {
        const size_t capacity = 2 * to->capacity + 16;
        void *rows = realloc(to->rows, capacity * sizeof *to->rows);
        if (!rows)
            return false;
        to->rows = rows;
        to->capacity = capacity;
    }
    memset(to->rows[to->row_count++], 0, sizeof *to->rows);
    return true;
}

void table_text(table *to, const char *text)
{
    const size_t column = to->column++;
    assert(column < MAX_COLUMNS);
    if (to->out_of_memory || (column == 0 && !start_row(to))) {
        to->out_of_memory = true;
        return;
    }
    const line safe = printable(text);
    const int32_t width = text_width(safe.text);
    if (width > to->widths[column])
        to->widths[column] = width;
    to->rows[to->row_count - 1][column] = strdup(safe.text);
    to->out_of_memory = !to->rows[to->row_count - 1][column];
}

void table_right(table *to, const char *text)
{
    table_text(to, text);
    to->numeric[to->column - 1] = true;
}

void table_number(table *to, double value)
{
    table_right(to, amount_of(value).text);
}

void table_end_row(table *to)
{
    to->column = 0;
}

void table_headings(table *to, const char *headings)
{
    for (const char *rest = headings; rest;) {
        line heading = {""};
        line_add(&heading, "", "%.*s", (int)strcspn(rest, "|"), rest);
        table_text(to, heading.text);
        rest = strchr(rest, '|');
        rest = rest ? rest + 1 : NULL;
    }
    table_end_row(to);
}

/* Spaces are held back until text follows them, so that no line ends in any. */
static void print_row(const table *finished, char *const *cells, FILE *to)
{
    int32_t spaces = finished->indent;
    for (size_t column = 0; column < MAX_COLUMNS && cells[column]; column++) {
        const int32_t slack = finished->widths[column] - text_width(cells[column]);
        spaces += finished->numeric[column] ? slack : 0;
        if (cells[column][0]) {
            write_at_once(to, "%*s%s", spaces, "", cells[column]);
            spaces = 0;
        }
        spaces += (finished->numeric[column] ? 0 : slack) + GAP;
    }
    fputc('\n', to);
}

exit_code table_write(table *finished, FILE *to)
{
    for (size_t row = 0; row < finished->row_count; row++) {
        if (!finished->out_of_memory)
            print_row(finished, finished->rows[row], to);
        for (size_t column = 0; column < MAX_COLUMNS; column++)
            free(finished->rows[row][column]);
    }
    free(finished->rows);
    return finished->out_of_memory ? report_no_memory() : EXIT_DONE;
}

exit_code table_print(table *finished)
{
    return table_write(finished, stdout);
}
