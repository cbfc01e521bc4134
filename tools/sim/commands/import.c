/* import: an armada scenario from an espionage report or a fleet list. */
#include "text/output.h"

static exit_code import(const request *asked)
{
    fray_warnings warnings = {NULL, 0};
    fray_error error;
    fray_scenario *scenario = fray_import_load(asked->operands[0], &warnings, &error);
    exit_code code = report_load(scenario != NULL, &warnings, &error);
    if (scenario)
        code = print_scenario_file(scenario, asked->json);
    fray_scenario_destroy(scenario);
    return code;
}

const command import_command = {
    .name = "import",
    .operands = "FILE",
    .summary = "Print an armada scenario from an OGame report or fleet list",
    .details =
        "FILE is text such as \"Large Cargo 2.640\" or \"200 LF, 1.5k BC\", or - for standard "
        "input.\nA planet becomes the defender and any other list the attacker, unless the "
        "text has the\nheadings Attacker and Defender. Whatever is left out gets a warning.",
    .fewest_operands = 1,
    .most_operands = 1,
    .run = import,
};
