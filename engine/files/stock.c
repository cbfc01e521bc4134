#include "files/stock.h"

#include "core/embedded.h"
#include "core/names.h"

const char *fray_stock_scenario_id(int32_t index)
{
    for (const embedded_file *file = embedded_scenarios; file->name; file++)
        if (index-- == 0)
            return file->name;
    return NULL;
}

const char *fray_stock_scenario_text(const char *id)
{
    for (const embedded_file *file = embedded_scenarios; file->name; file++)
        if (fray_names_match(id, file->name))
            return (const char *)file->bytes;
    return NULL;
}

void suggest_stock_scenario(const char *name, fray_error *error)
{
    suggestion guess = suggestion_for(name);
    for (const embedded_file *file = embedded_scenarios; file->name; file++)
        suggestion_offer(&guess, file->name, file->name);
    suggestion_append(&guess, error);
}
