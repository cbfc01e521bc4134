/* Files that an earlier release stored. What is expected here can be read in the files. */
#include "library/cases.h"

#define FORMAT_1(name) TESTS_FOLDER "/format-1/" name

/* A warning would mean that something in the file is no longer understood as it was. */
static fray_file opened(const char *path)
{
    fray_warnings warnings = {0};
    fray_error error;
    fray_file file;
    const fray_status status =
        fray_file_load(path, &(fray_load_options){.warnings = &warnings}, &file, &error);
    ck_assert_msg(status == FRAY_OK, "%s:%d: %s", path, error.line, error.message);
    ck_assert_msg(warnings.count == 0, "%s: %s", path, warnings.items[0].message);
    return file;
}

static void assert_is_the_siege(const fray_scenario *scenario)
{
    const fray_tactical *siege = &scenario->tactical;
    const fray_fleet *attacker = &siege->fleets[FRAY_ATTACKER];
    const fray_fleet *defender = &siege->fleets[FRAY_DEFENDER];
    ck_assert_str_eq(scenario->name, "The Siege of Vega");
    ck_assert_int_eq(attacker->nerve, 2);
    ck_assert_int_eq(attacker->retreat_from_round, 9);
    ck_assert_int_eq(attacker->stack_count, 3);
    ck_assert_str_eq(attacker->stacks[1].design.name, "Sapper");
    ck_assert_int_eq(attacker->stacks[1].count, 17);
    ck_assert_str_eq(defender->race.text, "psilon");
    ck_assert_int_eq(defender->stacks[1].count, 33);
    ck_assert_double_eq(siege->colony.factories, 200);
    ck_assert_int_eq(siege->colony.bases, 3);
    ck_assert_str_eq(siege->colony.base.missile.text, "merculite-missiles-2");
}

START_TEST(tactical_scenarios_of_format_1_open)
{
    fray_file file = opened(FORMAT_1("siege.yaml"));
    assert_is_the_siege(file.scenario);
    fray_file_release(&file);

    file = opened(FORMAT_1("guardian.yaml"));
    const fray_design *guardian = &file.scenario->tactical.fleets[FRAY_DEFENDER].stacks[0].design;
    fray_ratings ratings;
    ck_assert_int_eq(fray_design_rate(file.scenario->catalogue, guardian, &ratings, NULL), FRAY_OK);
    ck_assert_int_eq(ratings.hit_points, 10000);
    ck_assert_int_eq(ratings.shield, 9);
    ck_assert_int_eq(ratings.initiative, 1);
    ck_assert_str_eq(ratings.weapons[1].part->name, "Ancient Converter");
    fray_file_release(&file);
}
END_TEST

START_TEST(a_design_file_of_format_1_opens)
{
    fray_file file = opened(FORMAT_1("designs.yaml"));
    ck_assert_uint_eq(file.designs->design_count, 9);
    const fray_design *kestrel = &file.designs->designs[0];
    ck_assert_str_eq(kestrel->name, "Kestrel");
    ck_assert_int_eq(kestrel->role, FRAY_ROLE_FIGHTER);
    ck_assert_double_eq(kestrel->tech.level[0], 20);
    ck_assert_str_eq(kestrel->engine.text, "fusion-drives");
    ck_assert_str_eq(kestrel->weapons[0].type.text, "ion-cannon");
    ck_assert_str_eq(kestrel->specials[0].text, "inertial-stabilizer");
    fray_file_release(&file);
}
END_TEST

START_TEST(a_replay_of_format_1_opens)
{
    fray_file file = opened(FORMAT_1("siege.fray"));
    assert_is_the_siege(fray_replay_scenario(file.replay));
    ck_assert(fray_replay_verified(file.replay));
    ck_assert_int_eq(fray_replay_length(file.replay), 81);
    fray_outcome outcome;
    ck_assert_int_eq(fray_replay_outcome(file.replay, &outcome), FRAY_OK);
    ck_assert_uint_eq(outcome.hash, UINT64_C(0xb5c3b03da42721d9));
    ck_assert_int_eq(outcome.winner, FRAY_ATTACKER_WINS);
    ck_assert_int_eq(outcome.sides[FRAY_DEFENDER].stacks[1].retreated, 29);
    ck_assert_int_eq(outcome.colony.bases_lost, 3);
    fray_file_release(&file);
}
END_TEST

START_TEST(the_other_models_scenarios_of_format_1_open)
{
    fray_file file = opened(FORMAT_1("armada.yaml"));
    const fray_armada *armada = file.scenario->armada;
    const int32_t lancer = fray_armada_find_type(armada, "lancer");
    ck_assert_int_eq(armada->types[lancer].attack, 1400);
    ck_assert_int_eq(armada->types[fray_armada_find_type(armada, "cruiser")].rapid_fire[lancer], 3);
    ck_assert_int_eq(armada->sides[FRAY_ATTACKER].fleets[0].units[lancer], 45);
    ck_assert_int_eq(armada->sides[FRAY_DEFENDER].fleets[0].tech.armor, 10);
    fray_file_release(&file);

    file = opened(FORMAT_1("attrition.yaml"));
    const fray_attrition *attrition = file.scenario->attrition;
    ck_assert_str_eq(attrition->system_name, "Meridian");
    ck_assert_int_eq(attrition->garrison, 22);
    ck_assert_int_eq(attrition->sides[FRAY_ATTACKER].fleets[1].from.y, 4);
    ck_assert_int_eq(attrition->sides[FRAY_DEFENDER].fleets[1].turns, 2);
    fray_file_release(&file);

    file = opened(FORMAT_1("ground.yaml"));
    const fray_ground *ground = file.scenario->ground;
    ck_assert_int_eq(ground->width, 49);
    ck_assert(ground->rules.unjam);
    ck_assert_int_eq(fray_ground_count(ground, FRAY_GROUND_JEDI), 8);
    ck_assert_int_eq(fray_ground_count(ground, FRAY_GROUND_DROID), 90);
    fray_file_release(&file);
}
END_TEST

void add_old_file_cases(Suite *suite)
{
    ADD_CASE(suite, "old files", tactical_scenarios_of_format_1_open,
             a_design_file_of_format_1_opens, a_replay_of_format_1_opens,
             the_other_models_scenarios_of_format_1_open);
}
