/* One attrition battle. With no display to pace them, its messages all come at once. */
#include "models/model_cli.h"
#include "text/outcome.h"

static exit_code print_battle(const fray_scenario *scenario, fray_attrition_battle *battle,
                              fray_messages *messages)
{
    print_line("%s", scenario->name[0] ? scenario->name : "Battle");
    putchar('\n');
    while (fray_attrition_battle_step(battle) == FRAY_OK) {
        fray_attrition_battle_tell(battle, messages);
        while (fray_messages_waiting(messages) > 0)
            print_line("%s", fray_messages_next(messages));
    }
    putchar('\n');
    fray_outcome outcome;
    fray_attrition_battle_outcome(battle, &outcome);
    const exit_code code = print_outcome(scenario, &outcome);
    print_seed_and_hash(outcome.seed, outcome.hash);
    return code;
}

static exit_code run(const request *asked, const fray_scenario *scenario)
{
    fray_error error;
    if (asked->json) {
        char *text = fray_attrition_json(scenario, scenario->seed, &error);
        return text ? print_json_text(text) : report_in_file(&error, asked->operands[0]);
    }
    fray_attrition_battle *battle = fray_attrition_battle_create(scenario, scenario->seed, &error);
    if (!battle)
        return report_in_file(&error, asked->operands[0]);
    fray_messages *messages = fray_messages_create();
    const exit_code code = messages ? print_battle(scenario, battle, messages) : report_no_memory();
    fray_messages_destroy(messages);
    fray_attrition_battle_destroy(battle);
    return code;
}

static const char *side_name(const fray_scenario *scenario, fray_side side)
{
    return scenario->attrition->sides[side].name;
}

static line summary(const fray_scenario *scenario)
{
    const fray_attrition *setup = scenario->attrition;
    const int32_t attackers = setup->sides[FRAY_ATTACKER].fleet_count;
    const int32_t defenders = setup->sides[FRAY_DEFENDER].fleet_count;
    const bool held = setup->garrison != FRAY_ATTRITION_UNSET;
    line forces = {""};
    line_add(&forces, "", "%d fleet%s against", attackers, fray_plural(attackers));
    if (defenders > 0 || !held)
        line_add(&forces, " ", "%d%s", defenders, held ? " and" : "");
    if (held)
        line_add(&forces, " ", "a %sgarrison of %d", setup->neutral ? "neutral " : "",
                 setup->garrison);
    return forces;
}

const model_cli attrition_cli = {
    .round = "round",
    .retreats = true,
    .side_name = side_name,
    .summary = summary,
    .run = run,
};
