/* Every key is read, and every way of writing a file gives the same scenario. */
#include "core/dice.h"
#include "formats/cases.h"
#include "support/scenario_loading.h"

#include <stdio.h>

static const char clean[] = "name: Siege\n"
                            "seed: 9007199254740991\n"
                            "rules: {max_rounds: 30, whole_shields: false, preset: moo1}\n"
                            "asteroids: [[4, 2], [4, 3]]\n"
                            "nebula: true\n"
                            "attacker:\n"
                            "  name: Red 🚀 é\n"
                            "  race: mrrshan\n"
                            "  tech: {weapons: 15, force_fields: 10.5}\n"
                            "  player: captain\n"
                            "  nerve: 3\n"
                            "  retreat: 4\n"
                            "  bombard: {leave_population: 10}\n"
                            "  stacks:\n"
                            "    - count: 10000\n"
                            "      at: [1, 5]\n"
                            "      design:\n"
                            "        name: Dart\n"
                            "        role: fighter\n"
                            "        hull: large\n"
                            "        computer: battle-computer-3\n"
                            "        armor: duralloy\n"
                            "        maneuver: maneuver-1\n"
                            "        weapons: [{type: heavy-laser, count: 1}]\n"
                            "        specials: [battle-scanner]\n"
                            "defender:\n"
                            "  retreat: never\n"
                            "  stacks: [{design: Fighter, count: 7}]\n"
                            "  colony: {population: 80.5, factories: 200, bases: 12, ecm: none,\n"
                            "    missile: hyper-v-rockets-2, interdictor: true, antidote: 2}\n";

static void assert_attacker(const fray_fleet *fleet)
{
    ck_assert_str_eq(fleet->name, "Red 🚀 é");
    ck_assert_str_eq(fleet->race.text, "mrrshan");
    ck_assert(fleet->tech.level[FRAY_FIELD_WEAPONS] == 15);
    ck_assert(fleet->tech.level[FRAY_FIELD_FORCE_FIELDS] == 10.5);
    ck_assert(fleet->tech.level[FRAY_FIELD_COMPUTERS] == 0);
    ck_assert(fleet->player == FRAY_PLAYER_CAPTAIN && fleet->nerve == 3);
    ck_assert(fleet->retreat_from_round == 4 && fleet->bombard && fleet->leave_population == 10);
    const fray_stack *stack = fleet->stacks;
    ck_assert(fleet->stack_count == 1 && stack->count == 10000);
    ck_assert(stack->placed && stack->at.x == 1 && stack->at.y == 5);
    const fray_design *design = &stack->design;
    char parts[512];
    snprintf(parts, sizeof parts, "%s %s %s %s [%s] %s %s %s*%d %s", design->name,
             fray_role_name(design->role), design->hull.text, design->computer.text,
             design->shield.text, design->armor.text, design->maneuver.text,
             design->weapons[0].type.text, design->weapons[0].count, design->specials[0].text);
    ck_assert_str_eq(parts, "Dart fighter large battle-computer-3 [] duralloy maneuver-1 "
                            "heavy-laser*1 battle-scanner");
}

static void assert_is_clean(fray_scenario *scenario)
{
    const fray_tactical *tactical = &scenario->tactical;
    ck_assert_str_eq(scenario->name, "Siege");
    ck_assert(scenario->has_seed && scenario->seed == FRAY_MAX_SEED);
    ck_assert(tactical->rules.max_rounds == 30 && !tactical->rules.whole_shields);
    ck_assert(tactical->rules.preset == FRAY_PRESET_MOO1 && tactical->rules.delayed_retreat);
    ck_assert(tactical->asteroids == FRAY_ASTEROIDS_PLACED && tactical->nebula);
    ck_assert(tactical->asteroid_squares.at[4][3] && !tactical->asteroid_squares.at[3][4]);
    assert_attacker(&tactical->fleets[FRAY_ATTACKER]);
    const fray_fleet *defender = &tactical->fleets[FRAY_DEFENDER];
    ck_assert(defender->retreat_from_round == FRAY_RETREAT_NEVER && !defender->name[0]);
    ck_assert(defender->stacks[0].count == 7 && !defender->stacks[0].placed);
    ck_assert_str_eq(defender->stacks[0].design.weapons[0].type.text, "laser");
    const fray_colony *colony = &tactical->colony;
    ck_assert(tactical->has_colony && colony->population == 80.5 && colony->factories == 200);
    ck_assert(colony->bases == 12 && colony->interdictor && colony->antidote == 2);
    ck_assert(!colony->name[0] && !colony->base.armor.text[0]);
    ck_assert_str_eq(colony->base.ecm.text, "none");
    ck_assert_str_eq(colony->base.missile.text, "hyper-v-rockets-2");
    fray_scenario_destroy(scenario);
}

typedef struct variant {
    char text[4 * sizeof clean];
} variant;

static variant rewritten(const char *from, const char *to)
{
    variant made = {""};
    size_t used = 0;
    const char *rest = clean;
    ASSERT_HOLDS(clean, from);
    for (const char *found; (found = strstr(rest, from)); rest = found + strlen(from))
        used += (size_t)snprintf(made.text + used, sizeof made.text - used, "%.*s%s",
                                 (int)(found - rest), rest, to);
    snprintf(made.text + used, sizeof made.text - used, "%s", rest);
    return made;
}

START_TEST(every_key_is_read)
{
    assert_is_clean(parsed(clean));
}
END_TEST

START_TEST(forgiving_forms_give_the_same_scenario)
{
    static const char *const forms[][2] = {
        {"\n", "\r\n"},
        {"\n", "  \n"},
        {"\n", "\t\n\t\n\t# why\n"},
        {"\n", " # why\n"},
        {"antidote: 2}\n", "antidote: 2}"},
        {"antidote: 2}\n", "antidote: 2}\n---\n"},
        {"name: Siege", "\xef\xbb\xbfname: Siege"},
        {"name: Siege", "---\nformat: 1\nmodel: Tactical\nname: |\n  Siege"},
        {"name: Siege", "name: !!str Siege\ndescription:\ndesigns: ~\ncomponents: []"},
        {"attacker", "ATTACKER"},
        {"max_rounds", "Max Rounds"},
        {"force_fields", "force-fields"},
        {"heavy-laser", "Heavy Laser"},
        {"battle-computer-3", "Battle Computer III"},
        {"battle-computer-3", "Battle Computer Mark III"},
        {"mrrshan", "Fiershan"},
        {"armor", "armour"},
        {"maneuver", "manoeuvre"},
        {"Fighter", "FIGHTER"},
        {"10000", "10,000"},
        {"10000", "10_000"},
        {"10000", "\"10000\""},
        {"10000", "1e4"},
        {"count: 7", "count: 7.0"},
        {"true", "Yes"},
        {"false", "no"},
        {"never", "no"},
        {"hull: large", "hull: large\n        shield:\n        ecm: none"},
        {"[battle-scanner]", "battle-scanner"},
        {"[{type: heavy-laser, count: 1}]", "[heavy-laser]"},
        {"count: 7", "<<: [{count: 7}, {count: 8}]"},
        {"count: 7", "count: 7, <<: {COUNT: 8}"},
        {"nebula: true\nattacker:\n", "templates: [&on true, &side {nerve: 1}]\n"
                                      "nebula: *on\nattacker:\n  <<: *side\n"},
    };
    for (size_t index = 0; index < COUNT_OF(forms); index++)
        assert_is_clean(parsed(rewritten(forms[index][0], forms[index][1]).text));
}
END_TEST

static char *saved(const char *text)
{
    fray_scenario *scenario = parsed(text);
    char *again = fray_scenario_text(scenario, NULL);
    fray_scenario_destroy(scenario);
    return again;
}

START_TEST(the_other_models_forgive_as_much)
{
    static const char *const pairs[][2] = {
        {"model: armada\nrules: {rapid_fire: false}\n"
         "attacker: {name: \"No\", fleets: [{tech: {armor: 3}, units: {light-fighter: 10000}}]}\n"
         "defender: {fleets: [{tech: {armor: 3}, units: {cruiser: 1000}}]}\n"
         "units: [{id: cruiser, kind: defense}]\n",
         "\xef\xbb\xbfModel: ARMADA  \r\nRules: {Rapid Fire: no} # why\r\nseed:\r\n"
         "attacker:\r\n  name: No\r\n  fleets: &first\r\n    tech: {Armour: '3'}\r\n"
         "    units:\r\n      Light Fighter: 10,000\r\n"
         "defender: {resources: , fleets: {<<: *first, units: {CRUISER: 1_000}}}\r\n"
         "units: {id: Cruiser, kind: Defence}"},
        {"model: attrition\nattacker: {fleets: [{name: \"007\", ships: 10000}]}\n"
         "defender: {hit_percent: 9, garrison: 1000}\n",
         "{\"Model\": \"Attrition\", \"system\": null,\r\n"
         "\t\"Attacker\": {\"fleets\": {\"name\": 007, \"ships\": \"10,000\"}},\r\n"
         "\t\"defender\": {\"Hit Percent\": 9, \"garrison\": 1_000}}"},
        {"model: ground\nname: Битва\nrules: {unjam: true, max_steps: 10000}\n"
         "map: [j.d, ..d]\n",
         "MODEL: Ground\r\nname: Битва\r\nsize:\r\nrules:\r\n  Unjam: Yes\r\n"
         "  max-steps: 10,000\r\nmap: |\r\n  j.d  \r\n  ..D\r\n"},
    };
    for (size_t index = 0; index < COUNT_OF(pairs); index++) {
        char *tidy = saved(pairs[index][0]);
        char *loose = saved(pairs[index][1]);
        ck_assert_str_eq(loose, tidy);
        fray_text_destroy(tidy);
        fray_text_destroy(loose);
    }
}
END_TEST

START_TEST(a_path_may_be_in_any_script)
{
    write_file("艦隊/é ships.yaml", "designs: {name: Ястреб, hull: small}");
    write_file("艦隊/битва.yaml", "designs: é ships.yaml\ndefender: {}\n"
                                  "attacker: {stacks: {design: ЯСТРЕБ, count: 1}}");
    fray_scenario *scenario = loaded("艦隊/битва.yaml", NULL);
    ck_assert_str_eq(scenario->tactical.fleets[FRAY_ATTACKER].stacks[0].design.name, "Ястреб");
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_name_that_looks_like_something_else_is_kept)
{
    fray_scenario *scenario =
        parsed("designs: [{name: No, hull: small}, {name: 007, hull: huge}]\n"
               "attacker: {stacks: [{design: No, count: 1}, {design: 007, count: 1}]}\n"
               "defender: {name: Null}\n");
    const fray_fleet *fleets = scenario->tactical.fleets;
    ck_assert_str_eq(fleets[FRAY_ATTACKER].stacks[0].design.name, "No");
    ck_assert_str_eq(fleets[FRAY_ATTACKER].stacks[1].design.name, "007");
    ck_assert_str_eq(fleets[FRAY_DEFENDER].name, "Null");
    ck_assert(!scenario->has_seed && !scenario->name[0]);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_damaged_file_loads_or_is_refused_with_a_place)
{
    static const char noise[] = "\t\n :-,[]{}&*!<#\"'\\0\xff\xc2";
    for (int32_t seed = 0; seed < trials(300); seed++) {
        dice source = dice_seeded((uint64_t)seed);
        char text[sizeof clean];
        memcpy(text, clean, sizeof clean);
        for (int32_t slips = dice_between(&source, 1, 3); slips > 0; slips--) {
            const int32_t at = dice_below(&source, sizeof clean - 1);
            text[at] = noise[dice_below(&source, sizeof noise)];
        }
        fray_error error;
        fray_scenario *scenario = fray_scenario_parse(text, sizeof text - 1, "s", NULL, &error);
        if (scenario)
            ck_assert_int_eq(fray_scenario_check(scenario, NULL), FRAY_OK);
        else
            ck_assert(error.status == FRAY_INVALID && error.line > 0 && error.column > 0);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

void add_spelling_cases(Suite *suite)
{
    ADD_CASE(suite, "spellings", every_key_is_read, forgiving_forms_give_the_same_scenario,
             the_other_models_forgive_as_much, a_path_may_be_in_any_script,

             a_name_that_looks_like_something_else_is_kept,
             a_damaged_file_loads_or_is_refused_with_a_place);
}
