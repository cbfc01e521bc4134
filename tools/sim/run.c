/* run: one battle between computer players, with its log and outcome. */
#include "options.h"
#include "story.h"

static fray_status play(fray_replay *replay, fray_ai *const *players)
{
    for (;;) {
        const fray_battle *battle = fray_replay_battle(replay, fray_replay_length(replay) - 1);
        if (fray_battle_phase(battle) == FRAY_PHASE_OVER)
            return FRAY_OK;
        fray_reason reason = FRAY_REASON_NONE;
        const fray_order order =
            fray_ai_order(players[fray_battle_side_to_act(battle)], battle, &reason);
        const fray_status status = fray_replay_apply(replay, &order, reason);
        if (status != FRAY_OK)
            return status;
    }
}

static exit_code fight(fray_replay *replay)
{
    const fray_fleet *fleets = fray_replay_scenario(replay)->tactical.fleets;
    fray_ai *const players[FRAY_SIDE_COUNT] = {fray_ai_create(fleets[FRAY_ATTACKER].player),
                                               fray_ai_create(fleets[FRAY_DEFENDER].player)};
    const fray_status status =
        players[FRAY_ATTACKER] && players[FRAY_DEFENDER] ? play(replay, players) : FRAY_NO_MEMORY;
    fray_ai_destroy(players[FRAY_ATTACKER]);
    fray_ai_destroy(players[FRAY_DEFENDER]);
    if (status == FRAY_NO_MEMORY)
        return report_no_memory();
    return status == FRAY_OK
               ? EXIT_DONE
               : report_error(&(fray_error){.message = "a computer player gave an illegal order"});
}

static exit_code tell(const request *asked, const fray_replay *replay)
{
    if (!asked->json)
        return print_log(replay) == EXIT_DONE ? print_result(replay) : EXIT_FAILED;
    fray_outcome outcome;
    fray_replay_outcome(replay, &outcome);
    return print_json_text(fray_outcome_json(&outcome));
}

static exit_code run(const request *asked)
{
    fray_scenario *scenario = load_battle(asked);
    if (!scenario)
        return EXIT_FAILED;
    fray_error error;
    fray_replay *replay = fray_replay_create(scenario, scenario->seed, &error);
    fray_scenario_destroy(scenario);
    if (!replay)
        return report_in_file(&error, asked->operands[0]);
    exit_code code = fight(replay);
    if (code == EXIT_DONE)
        code = record_battle(asked, replay);
    if (code == EXIT_DONE)
        code = tell(asked, replay);
    fray_replay_destroy(replay);
    return code;
}

const command run_command = {
    .name = "run",
    .operands = "FILE",
    .summary = "Fight one battle, and print its log and outcome",
    .details = "FILE is a scenario: a path, - for standard input, or the id of a stock one.\n"
               "The captain takes the place of a human player.",
    .option_groups = OPTIONS_SEED | OPTIONS_BATTLE | OPTIONS_RECORD,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run,
};
