/* One ground battle: its counts of droids and jedi, and its outcome. */
#include "models/model_cli.h"
#include "text/outcome.h"
#include "text/table.h"

#include <inttypes.h>

static void print_steps(fray_ground_battle *battle)
{
    puts("step,droids,jedi");
    do {
        fray_ground_view view;
        fray_ground_battle_view(battle, &view);
        printf("%d,%d,%d\n", view.now.step, view.now.droids, view.now.jedi);
    } while (!ferror(stdout) && fray_ground_battle_step(battle) == FRAY_OK);
}

/* Of a run of steps without losses, only the first and last are shown. */
static exit_code print_census(const fray_ground_view *view)
{
    table counts = table_start(0);
    table_headings(&counts, "Step|Droids|Jedi");
    for (int32_t index = 0; index < view->census_count; index++) {
        const fray_ground_census *count = &view->census[index];
        if (index > 0 && index < view->census_count - 1 && count[-1].droids == count[1].droids &&
            count[-1].jedi == count[1].jedi)
            continue;
        table_number(&counts, count->step);
        table_number(&counts, count->droids);
        table_number(&counts, count->jedi);
        table_end_row(&counts);
    }
    const exit_code code = table_print(&counts);
    putchar('\n');
    return code;
}

static exit_code print_battle(const fray_scenario *scenario, const fray_ground_battle *battle)
{
    fray_ground_view view;
    fray_outcome outcome;
    fray_ground_battle_view(battle, &view);
    fray_ground_battle_outcome(battle, &outcome);
    print_title(scenario);
    if (print_census(&view) != EXIT_DONE || print_outcome(scenario, &outcome) != EXIT_DONE)
        return EXIT_FAILED;
    print_seed_and_hash(outcome.seed, outcome.hash);
    return EXIT_DONE;
}

static exit_code run(const request *asked, const fray_scenario *scenario)
{
    fray_error error;
    fray_ground_battle *battle = fray_ground_battle_create(scenario, scenario->seed, &error);
    if (!battle)
        return report_in_file(&error, asked->operands[0]);
    exit_code code = EXIT_DONE;
    if (asked->csv) {
        /* The rows have no place for a fresh seed, without which they could not be had again. */
        if (!asked->has_seed)
            write_line(stderr, "Seed %" PRIu64 ".", scenario->seed);
        print_steps(battle);
    } else {
        while (fray_ground_battle_step(battle) == FRAY_OK)
            continue;
        code = asked->json ? print_json_text(fray_ground_battle_json(battle))
                           : print_battle(scenario, battle);
    }
    fray_ground_battle_destroy(battle);
    return code;
}

static line summary(const fray_scenario *scenario)
{
    const fray_ground *ground = scenario->ground;
    const int32_t droids = fray_ground_count(ground, FRAY_GROUND_DROID);
    line forces = {""};
    line_add(&forces, "", "%d jedi against %d droid%s on %d x %d",
             fray_ground_count(ground, FRAY_GROUND_JEDI), droids, fray_plural(droids),
             ground->width, ground->height);
    return forces;
}

const model_cli ground_cli = {
    .round = "step",
    .runs_to_csv = true,
    .summary = summary,
    .run = run,
};
