/* mods: the stock mods, or the text of one. */
#include "stock_text.h"
#include "text/output.h"
#include "text/table.h"

#include <string.h>

/* The listing's entry for a mod, or NULL after reporting an error. */
static json_t *entry_for(const char *id)
{
    const char *text = fray_stock_mod_text(id);
    fray_error error;
    fray_design_file *mod = fray_design_file_parse(text, strlen(text), id, NULL, &error);
    if (!mod) {
        report_error(&error);
        return NULL;
    }
    json_t *entry = json_pack("{ss ss ss}", "id", id, "name", fray_design_file_name(mod),
                              "description", fray_design_file_description(mod));
    fray_design_file_destroy(mod);
    if (!entry)
        report_no_memory();
    return entry;
}

static exit_code print_entries(const json_t *entries)
{
    table rows = table_start(0);
    table_headings(&rows, "Id|Name");
    for (size_t index = 0; index < json_array_size(entries); index++) {
        const json_t *entry = json_array_get(entries, index);
        table_text(&rows, json_string_value(json_object_get(entry, "id")));
        table_text(&rows, json_string_value(json_object_get(entry, "name")));
        table_end_row(&rows);
    }
    return table_print(&rows);
}

static exit_code list_mods(const request *asked)
{
    json_t *entries = json_array();
    for (int32_t index = 0; entries && fray_stock_mod_id(index); index++) {
        json_t *entry = entry_for(fray_stock_mod_id(index));
        if (!entry || json_array_append_new(entries, entry) != 0) {
            json_decref(entries);
            return entry ? report_no_memory() : EXIT_FAILED;
        }
    }
    if (asked->json || !entries)
        return print_json(json_pack("{so}", "mods", entries));
    const exit_code code = print_entries(entries);
    json_decref(entries);
    return code;
}

static exit_code mods(const request *asked)
{
    static const stock_texts stock = {"mod", fray_stock_mod_id, fray_stock_mod_text};
    return asked->operand_count > 0 ? print_stock_text(asked, &stock) : list_mods(asked);
}

const command mods_command = {
    .name = "mods",
    .operands = "[ID]",
    .summary = "List the stock mods, or print one to start from",
    .details = "To use one:  " PROGRAM " odds FILE --mod ID",
    .most_operands = 1,
    .run = mods,
};
