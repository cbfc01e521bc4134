/* One armada battle, with its report. */
#include "models/model_cli.h"
#include "text/outcome.h"
#include "text/table.h"

#include <inttypes.h>

/* The rounds that one table of counts shows, which keeps it within a terminal's width. */
enum { ROUNDS_A_TABLE = 7 };

/* One fleet's part of the report. */
typedef struct fleet_report {
    line title;
    const fray_armada_fleet *fleet;
    const fray_armada_group *first;
    const fray_armada_group *end;
} fleet_report;

typedef struct battle_report {
    const fray_scenario *scenario;
    const fray_armada_report *report;
    int32_t fleet_count;
    fleet_report fleets[FRAY_SIDE_COUNT * FRAY_ARMADA_MAX_FLEETS]; /* the attacker's first */
} battle_report;

static void list_fleets(battle_report *printed_report, fray_side side)
{
    const fray_armada_side *own = &printed_report->scenario->armada->sides[side];
    const fray_armada_side_report *report = &printed_report->report->sides[side];
    const fray_armada_group *group = report->groups;
    for (int32_t index = 0; index < own->fleet_count; index++) {
        fleet_report *next = &printed_report->fleets[printed_report->fleet_count++];
        *next = (fleet_report){side_title(printed_report->scenario, side), &own->fleets[index],
                               group, group};
        if (next->fleet->name[0])
            line_add(&next->title, ", ", "%s", next->fleet->name);
        else if (own->fleet_count > 1)
            line_add(&next->title, ", ", "fleet %d", index + 1);
        while (group < report->groups + report->group_count && group->fleet == index)
            next->end = ++group;
    }
}

static void start_row(table *rows, const battle_report *printed_report,
                      const fray_armada_group *group)
{
    line name = {""};
    line_add(&name, "", "  %s", printed_report->scenario->armada->types[group->type].id.text);
    table_text(rows, name.text);
}

static bool print_paragraph(table *rows)
{
    const bool empty = rows->row_count == 0;
    const bool printed = table_print(rows) == EXIT_DONE;
    if (!empty)
        putchar('\n');
    return printed;
}

static bool print_opening(const battle_report *printed_report)
{
    bool printed = true;
    for (const fleet_report *each = printed_report->fleets;
         each < printed_report->fleets + printed_report->fleet_count; each++) {
        const fray_armada_tech *tech = &each->fleet->tech;
        print_line("%s, with weapons %d, shielding %d and armor %d:", each->title.text,
                   tech->weapons, tech->shielding, tech->armor);
        table rows = table_start(0);
        table_headings(&rows, each->first < each->end ? "|Count|Attack|Shield|Hull" : "  No units");
        for (const fray_armada_group *group = each->first; group < each->end; group++) {
            start_row(&rows, printed_report, group);
            table_number(&rows, group->left[0]);
            table_number(&rows, group->strength.attack);
            table_number(&rows, group->strength.shield);
            table_number(&rows, group->strength.hull);
            table_end_row(&rows);
        }
        printed &= print_paragraph(&rows);
    }
    return printed;
}

static bool print_fire(const fray_armada_report *report)
{
    table rows = table_start(0);
    if (report->rounds > 0)
        table_headings(&rows, "||Shots|Total attack|Its shields absorbed");
    for (int32_t round = 1; round <= report->rounds; round++) {
        for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
            const fray_armada_fire *fire = &report->sides[side].fire[round];
            line title = {""};
            line absorbed = {""};
            if (side == FRAY_ATTACKER)
                line_add(&title, "", "Round %d", round);
            line_add(&absorbed, "", "%.2f", fire->absorbed);
            table_text(&rows, title.text);
            table_text(&rows, fray_side_name(side));
            table_number(&rows, (double)fire->shots);
            table_number(&rows, (double)fire->attack);
            table_right(&rows, absorbed.text);
            table_end_row(&rows);
        }
    }
    return print_paragraph(&rows);
}

static bool print_counts(const battle_report *printed_report, int32_t first_round)
{
    const int32_t rounds = printed_report->report->rounds;
    const int32_t past = first_round + ROUNDS_A_TABLE;
    line headings = {""};
    for (int32_t round = first_round; round < past && round <= rounds; round++)
        line_add(&headings, "|", "Round %d", round);
    if (rounds < past)
        line_add(&headings, "|", "Repaired");
    puts("Units left after each round:");
    table rows = table_start(0);
    for (const fleet_report *each = printed_report->fleets;
         each < printed_report->fleets + printed_report->fleet_count; each++) {
        table_text(&rows, each->title.text);
        table_headings(&rows, headings.text);
        for (const fray_armada_group *group = each->first; group < each->end; group++) {
            start_row(&rows, printed_report, group);
            for (int32_t round = first_round; round < past && round <= rounds; round++)
                table_number(&rows, group->left[round]);
            if (rounds < past && group->repaired > 0)
                table_number(&rows, group->repaired);
            else if (rounds < past)
                table_right(&rows, "-");
            table_end_row(&rows);
        }
    }
    return print_paragraph(&rows);
}

static void print_shares(const battle_report *printed_report)
{
    const int32_t fleets = printed_report->scenario->armada->sides[FRAY_ATTACKER].fleet_count;
    if (fleets < 2 || printed_report->report->winner != FRAY_ATTACKER_WINS)
        return;
    for (int32_t fleet = 0; fleet < fleets; fleet++) {
        const fray_armada_resources *loot = &printed_report->report->fleet_loot[fleet];
        print_line("  %s takes %" PRIu64 " metal, %" PRIu64 " crystal and %" PRIu64 " deuterium.",
                   printed_report->fleets[fleet].title.text, loot->metal, loot->crystal,
                   loot->deuterium);
    }
}

static exit_code print_report(const fray_scenario *scenario, const fray_armada_battle *battle)
{
    battle_report printed_report = {.scenario = scenario,
                                    .report = fray_armada_battle_report(battle)};
    list_fleets(&printed_report, FRAY_ATTACKER);
    list_fleets(&printed_report, FRAY_DEFENDER);
    print_title(scenario);
    bool printed = print_opening(&printed_report);
    printed &= print_fire(printed_report.report);
    for (int32_t round = 1; round <= printed_report.report->rounds; round += ROUNDS_A_TABLE)
        printed &= print_counts(&printed_report, round);
    fray_outcome outcome;
    fray_armada_battle_outcome(battle, &outcome);
    printed &= print_outcome(scenario, &outcome) == EXIT_DONE;
    print_shares(&printed_report);
    print_seed_and_hash(outcome.seed, outcome.hash);
    return printed ? EXIT_DONE : EXIT_FAILED;
}

static exit_code run(const request *asked, const fray_scenario *scenario)
{
    fray_error error;
    fray_armada_battle *battle = fray_armada_battle_create(scenario, scenario->seed, &error);
    if (!battle)
        return report_in_file(&error, asked->operands[0]);
    while (fray_armada_battle_step(battle) == FRAY_OK)
        continue;
    const exit_code code = asked->json ? print_json_text(fray_armada_battle_json(battle))
                                       : print_report(scenario, battle);
    fray_armada_battle_destroy(battle);
    return code;
}

static const char *preset_name(int32_t preset)
{
    return fray_armada_preset_name((fray_armada_preset)preset);
}

static void use_preset(fray_scenario *scenario, int32_t preset)
{
    scenario->armada->rules = fray_armada_rules_defaults((fray_armada_preset)preset);
}

static const char *side_name(const fray_scenario *scenario, fray_side side)
{
    return scenario->armada->sides[side].name;
}

static line summary(const fray_scenario *scenario)
{
    const int64_t attackers = fray_armada_side_units(&scenario->armada->sides[FRAY_ATTACKER]);
    line forces = {""};
    line_add(&forces, "", "%" PRId64 " unit%s against %" PRId64, attackers, fray_plural(attackers),
             fray_armada_side_units(&scenario->armada->sides[FRAY_DEFENDER]));
    return forces;
}

const model_cli armada_cli = {
    .round = "round",
    .currency = "resources",
    .preset_name = preset_name,
    .use_preset = use_preset,
    .side_name = side_name,
    .summary = summary,
    .run = run,
};
