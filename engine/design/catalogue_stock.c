#include "design/catalogue_stock.h"

#include "core/embedded.h"
#include "core/tsv.h"
#include "design/catalogue_columns.h"

#include <assert.h>
#include <string.h>

static void read_part(const tsv_row *line, const column *const *columns, fray_part *part)
{
    for (size_t cell = 0; cell < line->count; cell++) {
        const char *text = line->cells[cell];
        if (strcmp(text, "-") == 0)
            continue;
        const fray_status status = columns[cell] ? column_parse(columns[cell], part, text, NULL)
                                                 : params_parse(part, text, NULL);
        assert(status == FRAY_OK);
        (void)status;
    }
    part->origin = part->id;
}

static fray_part *read_table(fray_family family, fray_part *parts)
{
    const char *text = (const char *)embedded_catalogue[family].bytes;
    const fray_part defaults = part_defaults(family);
    tsv_row line;
    tsv_take_row(&text, &line);
    const column *columns[MAX_CELLS] = {NULL};
    for (size_t cell = 0; cell < line.count; cell++)
        if (strcmp(line.cells[cell], "params") != 0)
            columns[cell] = column_find(COLUMNS_OF_FAMILY, &defaults, line.cells[cell], NULL);
    for (; *text; parts++) {
        tsv_take_row(&text, &line);
        *parts = defaults;
        read_part(&line, columns, parts);
    }
    return parts;
}

int32_t stock_part_count(void)
{
    int32_t count = 0;
    for (int32_t family = 0; family < FRAY_FAMILY_COUNT; family++) {
        tsv_row line;
        const char *text = (const char *)embedded_catalogue[family].bytes;
        for (tsv_take_row(&text, &line); *text; count++)
            tsv_take_row(&text, &line);
    }
    return count;
}

void stock_parts_read(fray_part *parts)
{
    for (int32_t family = 0; family < FRAY_FAMILY_COUNT; family++)
        parts = read_table((fray_family)family, parts);
}
