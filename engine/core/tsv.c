#include "core/tsv.h"

#include <assert.h>
#include <string.h>

void tsv_take_row(const char **text, tsv_row *line)
{
    const size_t length = strcspn(*text, "\r\n");
    assert(length < LONGEST_ROW);
    memcpy(line->text, *text, length);
    line->text[length] = '\0';
    *text += length + strspn(*text + length, "\r\n");

    line->count = 0;
    for (char *cell = line->text; cell && line->count < MAX_CELLS;) {
        line->cells[line->count++] = cell;
        cell = strchr(cell, '\t');
        if (cell)
            *cell++ = '\0';
    }
}
