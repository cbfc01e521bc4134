/* replay: checks a stored battle, and prints its log and outcome. */
#include "text/battle_log.h"

static exit_code print_battle(const request *asked, const fray_replay *replay)
{
    if ((asked->log && print_log(replay) != EXIT_DONE) || print_result(replay) != EXIT_DONE)
        return EXIT_FAILED;
    const int32_t orders = fray_replay_length(replay) - 1;
    if (fray_replay_verified(replay))
        print_line("Verified: %d order%s played again.", orders, fray_plural(orders));
    else
        print_line(
            "Not verified: it was fought under other rules, by engine %d. This is engine %d.",
            fray_replay_engine(replay), FRAY_ENGINE);
    if (fray_replay_is_newer(replay))
        print_line("It is from a newer release, and may hold more than Starfray %s shows.",
                   fray_version());
    return EXIT_DONE;
}

static exit_code replay(const request *asked)
{
    if (asked->mod_count > 0)
        fputs(PROGRAM ": warning: a replay holds its own parts, so --mod has no effect\n", stderr);
    fray_error error;
    fray_replay *stored = fray_replay_load(asked->operands[0], &error);
    if (!stored)
        return report_error(&error);
    const exit_code code =
        asked->json ? print_json_text(fray_replay_json(stored)) : print_battle(asked, stored);
    fray_replay_destroy(stored);
    return code;
}

const command replay_command = {
    .name = "replay",
    .operands = "FILE.fray",
    .summary = "Play a recorded battle again, check it, and print its outcome",
    .details = "A replay that is cut short or altered is reported with its first bad line.\n"
               "One from another release whose orders now give another battle is not verified,\n"
               "and gives its stored outcome.",
    .option_groups = OPTIONS_LOG,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = replay,
};
