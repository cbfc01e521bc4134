/* scenarios: the stock scenarios, or the text of one. */
#include "inputs.h"
#include "stock_text.h"
#include "text/output.h"
#include "text/table.h"

#include <string.h>

/* The id of stock scenario `number`, counting through the models in turn; NULL past the last. */
static const char *stock_id(int32_t number)
{
    for (fray_model model = 0; model < FRAY_MODEL_COUNT; model++)
        for (int32_t index = 0; fray_stock_scenario_id(model, index); index++)
            if (number-- == 0)
                return fray_stock_scenario_id(model, index);
    return NULL;
}

/* Loads a stock scenario from its text, since a file of the same name would take the place of its
 * id. */
static fray_scenario *load_stock(const request *asked, const char *id)
{
    const char *text = fray_stock_scenario_text(id);
    const fray_load_options options = load_options(asked, NULL);
    fray_error error;
    fray_scenario *scenario = fray_scenario_parse(text, strlen(text), id, &options, &error);
    if (!scenario)
        report_error(&error);
    return scenario;
}

/* The listing's entry for a scenario, or NULL after reporting an error. */
static json_t *entry_for(const request *asked, const char *id)
{
    fray_scenario *scenario = load_stock(asked, id);
    if (!scenario)
        return NULL;
    json_t *entry =
        json_pack("{ss ss ss ss}", "id", id, "name", scenario->name, "model",
                  fray_model_name(scenario->model), "description", scenario->description);
    fray_scenario_destroy(scenario);
    if (!entry)
        report_no_memory();
    return entry;
}

static exit_code print_entries(const json_t *entries)
{
    static const char *const keys[] = {"id", "name", "model"};
    table rows = table_start(0);
    table_headings(&rows, "Id|Name|Model");
    for (size_t index = 0; index < json_array_size(entries); index++) {
        const json_t *entry = json_array_get(entries, index);
        for (size_t key = 0; key < COUNT_OF(keys); key++)
            table_text(&rows, json_string_value(json_object_get(entry, keys[key])));
        table_end_row(&rows);
    }
    return table_print(&rows);
}

static exit_code list_scenarios(const request *asked)
{
    json_t *entries = json_array();
    exit_code code = EXIT_DONE;
    for (int32_t index = 0; code == EXIT_DONE && stock_id(index); index++) {
        json_t *entry = entry_for(asked, stock_id(index));
        if (!entry)
            code = EXIT_FAILED;
        else if (json_array_append_new(entries, entry) != 0)
            code = report_no_memory();
    }
    if (code == EXIT_DONE)
        code = asked->json ? print_json(json_pack("{sO}", "scenarios", entries))
                           : print_entries(entries);
    json_decref(entries);
    return code;
}

static exit_code scenarios(const request *asked)
{
    static const stock_texts stock = {"scenario", stock_id, fray_stock_scenario_text};
    return asked->operand_count > 0 ? print_stock_text(asked, &stock) : list_scenarios(asked);
}

const command scenarios_command = {
    .name = "scenarios",
    .operands = "[ID]",
    .summary = "List the stock scenarios, or print one to start from",
    .details = "To make one your own:  " PROGRAM " scenarios ID > mine.yaml",
    .most_operands = 1,
    .run = scenarios,
};
