/* Espionage reports and fleet lists, and the same shorthand in scenario files. */
#include "armada/cases.h"
#include "core/text.h"
#include "support/sim_program.h"

#include <inttypes.h>
#include <stdio.h>

#define REPORT TESTS_FOLDER "/fuzz/seeds/import-report.txt"

enum { SUMMARY_SIZE = 2048 };

/* As in "attacker 1/2/3 cruiser=5; defender 0/0/0 bomber=1; planet 7/0/0". */
static const char *summary_of(const fray_armada *armada)
{
    static char text[SUMMARY_SIZE];
    text[0] = '\0';
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        const fray_armada_fleet *fleet = &armada->sides[side].fleets[0];
        if (armada->sides[side].fleet_count == 0)
            continue;
        text_append(text, sizeof text, "%s%s %d/%d/%d", text[0] ? "; " : "", fray_side_name(side),
                    fleet->tech.weapons, fleet->tech.shielding, fleet->tech.armor);
        for (int32_t type = 0; type < armada->type_count; type++)
            if (fleet->units[type])
                text_append(text, sizeof text, " %s=%d", armada->types[type].id.text,
                            fleet->units[type]);
    }
    const fray_armada_resources *planet = &armada->resources;
    if (planet->metal || planet->crystal || planet->deuterium)
        text_append(text, sizeof text, "; planet %" PRIu64 "/%" PRIu64 "/%" PRIu64, planet->metal,
                    planet->crystal, planet->deuterium);
    return text;
}

/* Those that have a line, one to a line. It releases them. */
static const char *listed(fray_warnings *warnings)
{
    static char text[SUMMARY_SIZE];
    text[0] = '\0';
    for (size_t index = 0; index < warnings->count; index++)
        if (warnings->items[index].line > 0)
            text_append(text, sizeof text, "%d: %s\n", warnings->items[index].line,
                        warnings->items[index].message);
    fray_warnings_release(warnings);
    return text;
}

/* Returns the warnings. */
static const char *assert_imports(const char *text, size_t size, const char *expected)
{
    fray_warnings warnings = {NULL, 0};
    fray_error error = {.status = FRAY_OK};
    fray_scenario *scenario = fray_import_parse(text, size, "s.txt", &warnings, &error);
    REQUIRE(scenario, "%s: %s", text, error.message);
    ck_assert_str_eq(summary_of(scenario->armada), expected);
    fray_scenario_destroy(scenario);
    return listed(&warnings);
}

START_TEST(import_prints_a_report_as_a_scenario_and_says_what_it_left_out)
{
    static const char *const commands[] = {"import " REPORT, "import - --json < " REPORT};
    for (size_t index = 0; index < COUNT_OF(commands); index++) {
        const result ran = sim(commands[index]);
        ck_assert_int_eq(ran.code, 0);
        ASSERT_HOLDS(ran.errors, ":14: warning: left out \"Anti-Ballistic Missiles\"");
        fray_scenario *scenario = parsed(ran.output);
        ck_assert_str_eq(
            summary_of(scenario->armada),
            "defender 13/13/14 large-cargo=2640 solar-satellite=310 battlecruiser=1000 "
            "rocket-launcher=5000 light-laser=3000 plasma-turret=95 large-shield-dome=1; "
            "planet 3912000/871400/2105000");
        fray_scenario_destroy(scenario);
    }
    write_file("list.txt", "5 RL\nArmour 3");
    ASSERT_HOLDS(sim("import list.txt").errors, "no level of weapons or shielding, so 0 is used");
    static const failure cases[] = {{"import missing.txt", 1, "missing.txt: cannot be read"},
                                    {"import - < /dev/null", 1, "found no unit"}};
    assert_failures(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(every_layout_of_one_list_reads_alike_and_without_a_warning)
{
    static const char *const texts[] = {
        "Light Fighter 1200 Cruiser 30",
        "1.200 Light Fighters, 30 cruisers",
        "LF: 1,200; Cruiser=30",
        "1.2k LF and Cruiser 30",
        "Fleet: 1200x LF + 30\u00d7Cruiser",
        "LFx1200 Cruiser x 30",
        "1200LF 30xCruiser",
        "\x1b[1;32mLF\x1b[0m 1200\n\x1b[32m30 Cruiser\x1b[m",
        "\xef\xbb\xbfShips\r\nLight\u00a0Fighter\t1\u202f200\r\n\r\nCruiser\t30\r\n",
        "L. Fighter 1\u2019200\rCruiser (30)",
        "> > [quote=\"Bob 7\"][b]LF[/b] - 1 200\n> > Cruiser \u2013 30[/quote]",
        "<td>LF</td><td>1&nbsp;200</td><br />Cruiser....30",
        "## Fleet\n1. light-fighter 1_200\n2) 30 Cruiser",
        "| Ship | Count |\n|---|---|\n| LF | 1,200 |\n| Cruiser | 30 |",
        "Ship,Count\n\"LF\",\"1,200\"\nCruiser,30",
        "Light Fighter\n1.200\nCruiser\n30",
        "1.200\nLight Fighter\n\n30\nCruiser",
        "Type\tL.Fighter\tCruiser\nTotal\t1.200\t30",
        "Fleets Light Fighter 1.200 Cruiser 30",
        "\uff2c\uff26 \uff11\uff12\uff10\uff10\u200b\n- Cruiser 30",
    };
    for (size_t index = 0; index < COUNT_OF(texts); index++)
        ck_assert_str_eq(assert_imports(texts[index], strlen(texts[index]),
                                        "attacker 0/0/0 light-fighter=1200 cruiser=30"),
                         "");
    static const char utf16[] = "\xff\xfeL\0F\0 \0005\0";
    assert_imports(utf16, sizeof utf16 - 1, "attacker 0/0/0 light-fighter=5");
}
END_TEST

START_TEST(amounts_are_read_as_the_game_and_its_players_write_them)
{
    static const char *const cases[][2] = {
        {"2.640", "2640"},         {"1.234.567", "1234567"}, {"1,20,000", "120000"},
        {"2,640.00", "2640"},      {"3.912Mn", "3912000"},   {"3,912 M", "3912000"},
        {"1.234,5k", "1234500"},   {"0.125k", "125"},        {"2kk", "2000000"},
        {"1.001Bn", "1001000000"}, {"1 500 k", "1500000"},   {"1,000,000k", "1000000000"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        char text[64];
        char expected[64];
        snprintf(text, sizeof text, "Metal %s", cases[index][0]);
        snprintf(expected, sizeof expected, "defender 0/0/0; planet %s/0/0", cases[index][1]);
        assert_imports(text, strlen(text), expected);
    }
}
END_TEST

START_TEST(headings_decide_the_side_and_what_a_name_means)
{
    static const char *const cases[][2] = {
        {"5 BC, 1 Sat", "defender 0/0/0 solar-satellite=1 battlecruiser=5"},
        {"5 BC\nDefence", "defender 0/0/0 battlecruiser=5"},
        {"5 BC, 0 RL, W16 S15 A14", "attacker 16/15/14 battlecruiser=5"},
        {"Defender Bob: 5 BC, tech 3\nAttacker\n7 BC\nResearch: 16-15-14",
         "attacker 16/15/14 battlecruiser=7; defender 3/3/3 battlecruiser=5"},
        {"9 RL\nAttacker: 7 PF\nWeapons: 130% Shields: 120% Armour: 110%",
         "attacker 13/12/11 pathfinder=7; defender 0/0/0 rocket-launcher=9"},
        {"Ion 4\nResearch\nPlasma 12\nWeapons 9", "defender 9/0/0 ion-cannon=4"},
        {"Metal 8\nDebris field\nMetal 500\nCrystal 3", "defender 0/0/0; planet 8/0/0"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++)
        assert_imports(cases[index][0], strlen(cases[index][0]), cases[index][1]);
}
END_TEST

START_TEST(what_is_left_out_is_named_with_its_line_and_cause)
{
    static const char text[] =
        "Report on Vega [1:234:5]\nCrusier 500\nBomber 3 (lost)\nRecycler\t\n"
        "Metal Mine 30\nShipyard 8\nEnergy 9\nFleets: 1.234\n# 5 RIP\n";
    ck_assert_str_eq(
        assert_imports(text, strlen(text), "attacker 0/0/0 bomber=3"),
        "1: left out \"Report on Vega 1:234:5\", which names no unit, level or resource\n"
        "2: left out \"Crusier 500\", which names no unit, level or resource; did you mean "
        "\"cruiser\"?\n"
        "3: left out \"lost\", which names no unit, level or resource\n"
        "4: left out \"Recycler\", which has no number\n"
        "5: left out 3 entries that no battle uses, from \"Metal Mine\" to \"Energy\" on line 7\n"
        "8: left out \"1.234\", the number beside the heading \"Fleets\"\n"
        "9: left out \"# 5 RIP\", which names no unit, level or resource\n");
}
END_TEST

START_TEST(what_has_two_readings_is_refused_with_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"200 DS", "could be destroyer or death-star"},
        {"Cruiser 2.64", "whole number"},
        {"Cruiser 0.500", "whole number"},
        {"Cruiser 1,234.567", "whole number"},
        {"Cruiser 1.2345k", "whole number"},
        {"Cruiser -5", "whole number"},
        {"Cruiser .5k", "whole number"},
        {"Cruiser 100-200", "whole number"},
        {"Cruiser 1O0", "whole number"},
        {"Cruiser 50%", "whole number"},
        {"Cruiser 3Tsd", "not a number"},
        {"Cruiser 1.500k", "could be 1500 or 1500000"},
        {"Cruiser,100,200", "one number or several"},
        {"Cruiser 300M", "from 0 to 200000000"},
        {"Weapons 101", "from 0 to 100"},
        {"Weapons 135%", "whole number"},
        {"Cruiser 100 20", "which number belongs to \"Cruiser\""},
        {"LF 100 HF 200 BC", "which number"},
        {"1\tCruiser\t100\tships", "which number"},
        {"I have 200 LF, 100 HF, 5", "which number"},
        {"Bombers 2", "bomber is given here and on line 1"},
        {"Armor 1, Armour 2", "armor is given here"},
        {"Attacker 5 LF, Attacker 6 HF", "one fleet a side"},
        {"Cruiser\xa0 5", "not UTF-8"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        char text[128];
        snprintf(text, sizeof text, "Bomber 1\r\n%s", cases[index][0]);
        fray_error error = {.status = FRAY_OK};
        REQUIRE(!fray_import_parse(text, strlen(text), "s.txt", NULL, &error), "%s", text);
        ck_assert_int_eq(error.line, 2);
        ASSERT_HOLDS(error.message, cases[index][1]);
    }
}
END_TEST

START_TEST(a_text_has_limits_on_its_terms_and_its_size)
{
    char text[2 * FRAY_MAX_IMPORT_TERMS + 8] = "5 LF\n";
    for (int32_t term = 2; term < FRAY_MAX_IMPORT_TERMS; term++)
        text_append(text, sizeof text, "z,");
    assert_imports(text, strlen(text), "attacker 0/0/0 light-fighter=5");
    text_append(text, sizeof text, "z");
    fray_error error;
    ck_assert_ptr_null(fray_import_parse(text, strlen(text), "", NULL, &error));
    ASSERT_HOLDS(error.message, "the limit is 2000");

    static char padded[FRAY_MAX_IMPORT_SIZE + 2];
    snprintf(padded, sizeof padded, "%*s", FRAY_MAX_IMPORT_SIZE + 1, "5 LF");
    assert_imports(padded + 1, FRAY_MAX_IMPORT_SIZE, "attacker 0/0/0 light-fighter=5");
    ck_assert_ptr_null(fray_import_parse(padded, FRAY_MAX_IMPORT_SIZE + 1, "", NULL, &error));
    ASSERT_HOLDS(error.message, "the limit is 256 KB");
}
END_TEST

/* Returns the warnings. */
static const char *paste(fray_armada *armada, fray_side side, const char *text,
                         fray_status expected)
{
    fray_warnings warnings = {NULL, 0};
    fray_imported imported;
    const fray_import_target target = {armada, side, 0};
    ck_assert_int_eq(fray_import_fleet(text, strlen(text), "", &target, &imported, &warnings, NULL),
                     expected);
    return listed(&warnings);
}

START_TEST(a_paste_replaces_only_what_the_text_gives)
{
    fray_scenario *scenario =
        parsed(ARMADA "units: [{id: bc, like: bomber}, {id: mk, like: bomber, name: Cruiser 2}]\n"
                      "attacker: {fleets: {tech: 7, units: {bomber: 1}}}\n"
                      "defender: {resources: {metal: 1, crystal: 2}}");
    fray_armada *armada = scenario->armada;
    ASSERT_HOLDS(
        paste(armada, FRAY_ATTACKER, "BC 4\nCruiser 2: 100\nCruiser 2.640\nMetal 9", FRAY_OK),
        "4: left out the metal");
    paste(armada, FRAY_ATTACKER, "Armour 9", FRAY_OK);
    paste(armada, FRAY_ATTACKER, "Weapons 1, 5 LF, 5 DS", FRAY_INVALID);
    ASSERT_HOLDS(paste(armada, FRAY_DEFENDER, "Attacker: 1 LF\nDefender: 3 HF, Metal 9", FRAY_OK),
                 "1: left out the attacker");
    ck_assert_str_eq(summary_of(armada), "attacker 7/7/9 cruiser=2640 bc=4 mk=100; "
                                         "defender 0/0/0 heavy-fighter=3; planet 9/2/0");
    fray_imported imported;
    const fray_import_target missing = {armada, FRAY_DEFENDER, 2};
    ck_assert_int_eq(fray_import_fleet("1 LF", 4, "", &missing, &imported, NULL, NULL),
                     FRAY_INVALID);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_scenario_file_takes_shorthand_where_it_is_unambiguous)
{
    fray_scenario *scenario = parsed(
        ARMADA "attacker: {fleets: {tech: 16-15-14, units: {Deathstar: 11, BC: 1.1k, LFs: 2.0}}}\n"
               "defender: {fleets: {tech: 1/2/3, units: {RL: 86'500, Gauss: 700, Plasma: 1.500e3,"
               " BS: 15 000, Sat: 1.000.000, Dest: 1, RIP: 26}}, resources: {metal: 3.912Mn}}");
    ck_assert_str_eq(summary_of(scenario->armada),
                     "attacker 16/15/14 light-fighter=2 death-star=11 battlecruiser=1100; "
                     "defender 1/2/3 battleship=15000 solar-satellite=1000000 destroyer=1 "
                     "death-star=26 rocket-launcher=86500 gauss-cannon=700 plasma-turret=1500; "
                     "planet 3912000/0/0");
    fray_scenario_destroy(scenario);

    static const char *const cases[][3] = {
        {ARMADA VERSUS("Cargo: 1", ""), "s.yaml:2:30", "could be small-cargo or large-cargo"},
        {ARMADA VERSUS("LC: 2.640", ""), "s.yaml:2:34", "whole number"},
        {ARMADA VERSUS("LC: 1.000", ""), "s.yaml:2:34", "whole number"},
        {ARMADA VERSUS("RIP: 1, death-star: 2", ""), "s.yaml:2:38", "given twice"},
        {ARMADA "attacker: {fleets: {tech: 1-101-1}}\ndefender: {}", "s.yaml:2:27",
         "shielding must"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        const fray_error error = refusal(cases[index][0]);
        assert_error(&error, cases[index][1], cases[index][2]);
    }
}
END_TEST

void add_import_cases(Suite *suite)
{
    ADD_CASE(suite, "import", import_prints_a_report_as_a_scenario_and_says_what_it_left_out,
             every_layout_of_one_list_reads_alike_and_without_a_warning,
             amounts_are_read_as_the_game_and_its_players_write_them,
             headings_decide_the_side_and_what_a_name_means,
             what_is_left_out_is_named_with_its_line_and_cause,
             what_has_two_readings_is_refused_with_its_line_and_cause,
             a_text_has_limits_on_its_terms_and_its_size, a_paste_replaces_only_what_the_text_gives,
             a_scenario_file_takes_shorthand_where_it_is_unambiguous);
}
