/* run: one battle, with its log and outcome. */
#include "inputs.h"
#include "models/model_cli.h"

static exit_code run(const request *asked)
{
    if (asked->csv && asked->json)
        return report_usage(asked->command, "--csv cannot go with --json");
    fray_scenario *scenario = load_battle(asked);
    if (!scenario)
        return EXIT_FAILED;
    const model_cli *cli = cli_of(scenario->model);
    const exit_code code = asked->csv && !cli->runs_to_csv
                               ? report_wrong_model(asked->operands[0], "--csv", scenario->model)
                               : cli->run(asked, scenario);
    fray_scenario_destroy(scenario);
    return code;
}

const command run_command = {
    .name = "run",
    .operands = "FILE",
    .summary = "Fight one battle, and print its log and outcome",
    .details = "FILE is a scenario: a path, - for standard input, or the id of a stock one.\n"
               "The captain takes the place of a human player.",
    .option_groups = OPTIONS_SEED | OPTIONS_BATTLE | OPTIONS_SET | OPTIONS_RECORD | OPTIONS_STEPS,
    .takes_any_model = true,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run,
};
