#include "armada/short_names.h"

#include "armada/unit_types.h"
#include "core/embedded.h"
#include "core/text.h"
#include "core/tsv.h"

#include <string.h>
#include <strings.h>

static named_types types_named_exactly(const fray_armada *armada, const char *name)
{
    const int32_t type = fray_armada_find_type(armada, name);
    if (type >= 0)
        return (named_types){type, -1};
    name_key wanted;
    name_key_of(name, &wanted);
    const char *text = (const char *)embedded_armada_tables[SHORT_NAMES_TABLE].bytes;
    tsv_row line;
    for (tsv_take_row(&text, &line); *text;) {
        tsv_take_row(&text, &line);
        if (strncasecmp(line.cells[0], wanted.text, 1) == 0 &&
            name_key_matches(&wanted, line.cells[0]))
            return (named_types){
                fray_armada_find_type(armada, line.cells[1]),
                strcmp(line.cells[2], "-") == 0 ? -1 : fray_armada_find_type(armada, line.cells[2]),
            };
    }
    return (named_types){-1, -1};
}

named_types armada_types_named(const fray_armada *armada, const char *name)
{
    const named_types found = types_named_exactly(armada, name);
    const size_t length = strlen(name);
    if (found.type >= 0 || length < 2 || length >= FRAY_NAME_SIZE ||
        strcasecmp(name + length - 1, "s") != 0)
        return found;
    char singular[FRAY_NAME_SIZE];
    fray_text_copy(singular, length, name);
    return types_named_exactly(armada, singular);
}

void error_ambiguous_unit(fray_error *error, const fray_armada *armada, const char *name,
                          named_types found)
{
    error_set(error, FRAY_INVALID, "", "\"%s\" could be %s or %s; write the one that you mean",
              name, armada->types[found.type].id.text, armada->types[found.other].id.text);
}

suggestion armada_suggest_type(const fray_armada *armada, const char *name)
{
    suggestion guess = suggestion_for(name);
    for (int32_t type = 0; type < armada->type_count; type++) {
        if (fray_armada_type_is_replaced(armada, type))
            continue;
        suggestion_offer(&guess, armada->types[type].id.text, armada->types[type].id.text);
        suggestion_offer(&guess, armada->types[type].name, armada->types[type].id.text);
    }
    return guess;
}
