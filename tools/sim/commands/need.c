/* need: the fewest ships that win. */
#include "commands/need.h"

#include "inputs.h"
#include "progress.h"
#include "text/need.h"
#include "text/odds.h"

static exit_code find_need(const request *asked, const fray_scenario *scenario)
{
    fray_need_options options = fray_need_defaults();
    options.side = asked->side;
    if (asked->win > 0)
        options.win = asked->win;
    fray_error error;
    if (asked->stack && fray_need_find_stack(scenario, options.side, asked->stack, &options.stack,
                                             &error) != FRAY_OK)
        return report_in_file(&error, asked->operands[0]);
    progress_meter meter;
    progress_start(&meter, asked, scenario->seed, &options.lab);
    fray_need need;
    const fray_status status = fray_need_search(scenario, &options, &need, &error);
    progress_finish(&meter, need.stopped);
    if (status != FRAY_OK)
        return report_in_file(&error, asked->operands[0]);
    report_stepping_down(need.odds.stepped_down);
    write_forfeits_of_sides(stderr, &need.odds, "");
    const exit_code saved = asked->plot ? save_plot(asked, fray_need_svg(&need)) : EXIT_DONE;
    const exit_code code = asked->json  ? print_json_text(fray_need_json(&need))
                           : asked->csv ? print_need_csv(&need)
                                        : print_need(&need);
    return saved == EXIT_DONE ? code : saved;
}

static exit_code need(const request *asked)
{
    if (asked->csv && asked->json)
        return report_usage(asked->command, "--csv cannot go with --json");
    if (check_plot_option(asked) != EXIT_DONE)
        return EXIT_BAD_USAGE;
    fray_scenario *scenario = load_battle(asked);
    if (!scenario)
        return EXIT_FAILED;
    const exit_code code = find_need(asked, scenario);
    fray_scenario_destroy(scenario);
    return code;
}

const command need_command = {
    .name = "need",
    .operands = "FILE",
    .summary = "Find how many ships it takes to win",
    .details =
        "Finds the fewest ships of one stack, or the least multiple of the whole fleet, that\n"
        "win as often as asked. The answer's odds are from seeds that the search did not use.",
    .option_groups =
        OPTIONS_SEED | OPTIONS_BATTLE | OPTIONS_SET | OPTIONS_SIDE | OPTIONS_NEED | OPTIONS_THREADS,
    .takes_any_model = true,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = need,
};
