#include "formats/stock_scenarios.h"

#include "core/name_matching.h"
#include "formats/scenario_format.h"

static const embedded_file *stock_of(fray_model model)
{
    static const embedded_file none;
    const scenario_format *format = format_of(model);
    return format ? format->stock : &none;
}

const char *fray_stock_scenario_id(fray_model model, int32_t index)
{
    for (const embedded_file *file = stock_of(model); file->name; file++)
        if (index-- == 0)
            return file->name;
    return NULL;
}

const char *fray_stock_scenario_text(const char *id)
{
    for (fray_model model = 0; model < FRAY_MODEL_COUNT; model++)
        for (const embedded_file *file = stock_of(model); file->name; file++)
            if (fray_names_match(id, file->name))
                return (const char *)file->bytes;
    return NULL;
}

void suggest_stock_scenario(const char *name, fray_error *error)
{
    suggestion guess = suggestion_for(name);
    for (fray_model model = 0; model < FRAY_MODEL_COUNT; model++)
        for (const embedded_file *file = stock_of(model); file->name; file++)
            suggestion_offer(&guess, file->name, file->name);
    suggestion_append(&guess, error);
}
