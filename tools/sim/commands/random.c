/* random: a scenario of automatically designed fleets. */
#include "inputs.h"
#include "text/output.h"

static exit_code print_random(const request *asked)
{
    fray_catalogue *catalogue = load_catalogue(asked);
    if (!catalogue)
        return EXIT_FAILED;
    fray_random_options wanted = asked->random;
    wanted.seed = chosen_seed(asked);
    wanted.budget = asked->budget;
    fray_error error;
    fray_scenario *scenario = fray_scenario_random(catalogue, &wanted, &error);
    const exit_code code =
        scenario ? print_scenario_file(scenario, asked->json) : report_error(&error);
    fray_scenario_destroy(scenario);
    fray_catalogue_destroy(catalogue);
    return code;
}

const command random_command = {
    .name = "random",
    .operands = "",
    .summary = "Print a scenario of automatically designed fleets",
    .details = "Without --fair the two sides cost the same.\nTo fight one:  " PROGRAM
               " random | " PROGRAM " run -",
    .option_groups = OPTIONS_SEED | OPTIONS_RANDOM,
    .run = print_random,
};
