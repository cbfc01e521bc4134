/* random: a scenario of automatically designed fleets. */
#include "inputs.h"
#include "text/output.h"

#include <string.h>

static exit_code list_parts(const request *asked, const fray_catalogue *catalogue,
                            const part_list *list, fray_known_parts *known)
{
    const bool knows = list->listing == FRAY_LISTED_KNOWN;
    known->only_listed |= knows;
    for (const char *rest = list->names; *(rest += strspn(rest, ", "));
         rest += strcspn(rest, ",")) {
        line name = {""};
        line_add(&name, "", "%.*s", (int)strcspn(rest, ","), rest);
        fray_error error;
        if (fray_known_parts_set(known, catalogue, name.text, list->listing, &error) != FRAY_OK)
            return report_usage(asked->command, "--%s: %s", knows ? "knows" : "lacks",
                                error.message);
    }
    return EXIT_DONE;
}

/* As in a file, `lacks` is read last, and so wins. */
static exit_code read_known_parts(const request *asked, const fray_catalogue *catalogue,
                                  fray_known_parts *known)
{
    for (fray_listing listing = FRAY_LISTED_KNOWN; listing <= FRAY_LISTED_LACKED; listing++)
        for (size_t index = 0; index < asked->part_list_count; index++)
            if (asked->part_lists[index].listing == listing &&
                list_parts(asked, catalogue, &asked->part_lists[index], known) != EXIT_DONE)
                return EXIT_BAD_USAGE;
    return EXIT_DONE;
}

static exit_code print_drawn(const request *asked, const fray_catalogue *catalogue)
{
    fray_known_parts known = {.count = 0};
    if (read_known_parts(asked, catalogue, &known) != EXIT_DONE)
        return EXIT_BAD_USAGE;
    fray_random_options wanted = asked->random;
    wanted.seed = chosen_seed(asked);
    wanted.budget = asked->budget;
    wanted.known[FRAY_ATTACKER] = wanted.known[FRAY_DEFENDER] = &known;
    fray_error error;
    fray_scenario *scenario = fray_scenario_random(catalogue, &wanted, &error);
    const exit_code code =
        scenario ? print_scenario_file(scenario, asked->json) : report_error(&error);
    fray_scenario_destroy(scenario);
    return code;
}

static exit_code print_random(const request *asked)
{
    fray_catalogue *catalogue = load_catalogue(asked);
    const exit_code code = catalogue ? print_drawn(asked, catalogue) : EXIT_FAILED;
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
