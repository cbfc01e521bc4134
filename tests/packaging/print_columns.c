/* Prints every key that a component can have, one a line, for test_schemas.py: its table, name,
 * type, lowest and highest value (for a text, its length), and choices. */
#include "design/catalogue_columns.h"

#include <stdio.h>

static void print_column(const char *table, const member *of)
{
    static const char *const types[] = {
        [MEMBER_FLAG] = "flag", [MEMBER_WHOLE] = "whole",   [MEMBER_LONG] = "whole",
        [MEMBER_REAL] = "real", [MEMBER_CHOICE] = "choice", [MEMBER_TEXT] = "text",
    };
    printf("%s %s %s %.17g %.17g", table, of->name, types[of->type], of->low,
           of->type == MEMBER_TEXT ? (double)of->size - 1 : of->high);
    for (int32_t value = 0; of->choices && of->choices(value); value++)
        printf(" %s", of->choices(value));
    putchar('\n');
}

int main(void)
{
    for (fray_family family = 0; fray_family_name(family); family++) {
        const fray_part part = part_defaults(family);
        for (const column *each = NULL; (each = column_next(COLUMNS_OF_FAMILY, &part, each));)
            print_column("part", &each->value);
    }
    for (fray_device device = 0; fray_device_name(device); device++) {
        const fray_part part = {.family = FRAY_FAMILY_SPECIAL, .device = device};
        for (const column *each = NULL; (each = column_next(COLUMNS_OF_DEVICE, &part, each));)
            print_column("params", &each->value);
    }
    return 0;
}
