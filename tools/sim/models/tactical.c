/* One tactical battle between computer players or bots. */
#include "bots.h"
#include "inputs.h"
#include "models/model_cli.h"
#include "text/battle_log.h"

static exit_code fight(const request *asked, fray_replay *replay)
{
    const fray_fleet *fleets = fray_replay_scenario(replay)->tactical.fleets;
    fray_ai *const players[FRAY_SIDE_COUNT] = {fray_ai_create_for_fleet(&fleets[FRAY_ATTACKER]),
                                               fray_ai_create_for_fleet(&fleets[FRAY_DEFENDER])};
    fray_bot_options bots[FRAY_SIDE_COUNT];
    set_bots(asked, bots);
    char detail[FRAY_MESSAGE_SIZE] = "";
    fray_error error;
    const fray_status status = players[FRAY_ATTACKER] && players[FRAY_DEFENDER]
                                   ? fray_replay_play(replay, players, bots, detail, &error)
                                   : FRAY_NO_MEMORY;
    fray_ai_destroy(players[FRAY_ATTACKER]);
    fray_ai_destroy(players[FRAY_DEFENDER]);
    if (detail[0])
        write_line(stderr, PROGRAM ": a bot forfeits: %s", detail);
    if (status == FRAY_NO_MEMORY)
        return report_no_memory();
    return status == FRAY_OK ? EXIT_DONE : report_error(&error);
}

static exit_code print_battle(const request *asked, const fray_replay *replay)
{
    if (!asked->json)
        return print_log(replay) == EXIT_DONE ? print_result(replay) : EXIT_FAILED;
    bool stepped_down = false;
    for (int32_t index = 0; index < fray_replay_length(replay); index++)
        stepped_down |= fray_replay_step(replay, index)->stepped_down;
    report_stepping_down(stepped_down);
    fray_outcome outcome;
    fray_replay_outcome(replay, &outcome);
    return print_json_text(fray_outcome_json(&outcome));
}

static exit_code run(const request *asked, const fray_scenario *scenario)
{
    fray_error error;
    fray_replay *replay = fray_replay_create(scenario, scenario->seed, &error);
    if (!replay)
        return report_in_file(&error, asked->operands[0]);
    exit_code code = fight(asked, replay);
    if (code == EXIT_DONE)
        code = record_battle(asked, replay);
    if (code == EXIT_DONE)
        code = print_battle(asked, replay);
    fray_replay_destroy(replay);
    return code;
}

static const char *preset_name(int32_t preset)
{
    return fray_preset_name((fray_preset)preset);
}

static void use_preset(fray_scenario *scenario, int32_t preset)
{
    scenario->tactical.rules = fray_rules_defaults((fray_preset)preset);
}

static const char *side_name(const fray_scenario *scenario, fray_side side)
{
    return scenario->tactical.fleets[side].name;
}

static line summary(const fray_scenario *scenario)
{
    const int32_t attackers = scenario->tactical.fleets[FRAY_ATTACKER].stack_count;
    line forces = {""};
    line_add(&forces, "", "%d stack%s against %d%s", attackers, fray_plural(attackers),
             scenario->tactical.fleets[FRAY_DEFENDER].stack_count,
             scenario->tactical.has_colony ? " and a colony" : "");
    return forces;
}

const model_cli tactical_cli = {
    .round = "round",
    .currency = "BC",
    .retreats = true,
    .preset_name = preset_name,
    .use_preset = use_preset,
    .side_name = side_name,
    .summary = summary,
    .run = run,
};
