#include "commands/odds_sweep.h"

#include "inputs.h"
#include "progress.h"
#include "text/odds.h"
#include "text/sweep.h"

static exit_code report_sweep(const request *asked, const fray_sweep *sweep)
{
    bool stepped_down = false;
    bool forfeited = false;
    for (int32_t index = 0; index < sweep->point_count; index++) {
        const fray_odds *odds = &sweep->points[index].odds;
        stepped_down |= odds->stepped_down;
        if (!forfeited)
            write_forfeits_of_sides(stderr, odds, ", at the first point where it did so,");
        forfeited |=
            odds->forfeits[FRAY_ATTACKER].battles + odds->forfeits[FRAY_DEFENDER].battles > 0;
    }
    report_stepping_down(stepped_down);
    const exit_code saved = asked->plot ? save_plot(asked, fray_sweep_svg(sweep)) : EXIT_DONE;
    const exit_code code = asked->json  ? print_json_text(fray_sweep_json(sweep))
                           : asked->csv ? print_sweep_csv(sweep)
                                        : print_sweep(sweep);
    return saved == EXIT_DONE ? code : saved;
}

exit_code sweep_odds(const request *asked)
{
    fray_sweep_options options = fray_sweep_defaults();
    fray_error error;
    for (size_t index = 0; index < asked->sweep_count; index++)
        if (fray_sweep_axis_parse(asked->sweeps[index], &options.axes[options.axis_count++],
                                  &error) != FRAY_OK)
            return report_usage(asked->command, "--sweep %.200s: %s", asked->sweeps[index],
                                error.message);
    fray_scenario *scenario = load_battle(asked);
    if (!scenario)
        return EXIT_FAILED;
    fray_warnings warnings = {NULL, 0};
    options.warnings = &warnings;
    progress_meter meter;
    progress_start(&meter, asked, scenario->seed, &options.lab);
    fray_sweep *sweep = fray_sweep_run(scenario, &options, &error);
    progress_finish(&meter, sweep && sweep->stopped);
    fray_scenario_destroy(scenario);
    report_settings("--sweep", sweep != NULL, &warnings, &error);
    const exit_code code = sweep ? report_sweep(asked, sweep) : EXIT_FAILED;
    fray_sweep_destroy(sweep);
    return code;
}
