#include "formats/stock_scenarios.h"

#include "core/name_matching.h"
#include "formats/scenario_format.h"

#include <starfray/challenge.h>

/* The stock files are in a table for each model, and then one of challenges. */
enum { CHALLENGE_TABLE = FRAY_MODEL_COUNT, TABLE_COUNT };

static const embedded_file *stock_of(fray_model model)
{
    static const embedded_file none;
    const scenario_format *format = format_of(model);
    return format ? format->stock : &none;
}

static const embedded_file *table_at(int32_t table)
{
    return table == CHALLENGE_TABLE ? embedded_challenges : stock_of((fray_model)table);
}

static const char *name_at(const embedded_file *file, int32_t index)
{
    for (; file->name; file++)
        if (index-- == 0)
            return file->name;
    return NULL;
}

const char *fray_stock_scenario_id(fray_model model, int32_t index)
{
    return name_at(stock_of(model), index);
}

const char *fray_stock_challenge_id(int32_t index)
{
    return name_at(embedded_challenges, index);
}

const char *fray_stock_scenario_text(const char *id)
{
    for (int32_t table = 0; table < TABLE_COUNT; table++)
        for (const embedded_file *file = table_at(table); file->name; file++)
            if (fray_names_match(id, file->name))
                return (const char *)file->bytes;
    return NULL;
}

void suggest_stock_scenario(const char *name, fray_error *error)
{
    suggestion guess = suggestion_for(name);
    for (int32_t table = 0; table < TABLE_COUNT; table++)
        for (const embedded_file *file = table_at(table); file->name; file++)
            suggestion_offer(&guess, file->name, file->name);
    suggestion_append(&guess, error);
}
