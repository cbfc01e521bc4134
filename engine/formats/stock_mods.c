#include "formats/stock_mods.h"

#include "core/embedded.h"
#include "core/name_matching.h"

#include <starfray/files.h>

const char *fray_stock_mod_id(int32_t index)
{
    for (const embedded_file *file = embedded_mods; file->name; file++)
        if (index-- == 0)
            return file->name;
    return NULL;
}

const char *fray_stock_mod_text(const char *id)
{
    for (const embedded_file *file = embedded_mods; file->name; file++)
        if (fray_names_match(id, file->name))
            return (const char *)file->bytes;
    return NULL;
}

void suggest_stock_mod(const char *name, fray_error *error)
{
    suggestion guess = suggestion_for(name);
    for (const embedded_file *file = embedded_mods; file->name; file++)
        suggestion_offer(&guess, file->name, file->name);
    suggestion_append(&guess, error);
}
