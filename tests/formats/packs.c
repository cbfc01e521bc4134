/* Packs: what they bring, to whom, and what they may read. */
#include "formats/warned_loads.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const pack_path = "deep";
static const fray_load_options with_pack = {.mods = &pack_path, .mod_count = 1};

static const char hunt[] = "deep/battles/hunt.yaml";
#define HUNT_SIDES                                                                                 \
    "attacker: {stacks: [{design: Fighter, count: 3}]}\n"                                          \
    "defender: {stacks: [{design: Eel, count: 1}]}\n"

static void write_pack(void)
{
    write_file("deep/pack.yaml",
               "name: The Deep\n"
               "components:\n"
               "  - {id: fang, like: ion-cannon, max_damage: 9}\n"
               "  - {id: ion-cannon, max_damage: 30}\n"
               "hide: [laser, huge, duralloy]\n"
               "rules: {preset: moo1, max_rounds: 7}\n"
               "designs: [ships.yaml, {name: Fighter, hull: large, weapons: fang}]\n"
               "scenarios: [battles/hunt.yaml]\n");
    write_file("deep/ships.yaml",
               "designs: [{name: Eel, hull: medium, weapons: fang, art: gone.svg}]\n");
    mkdir("deep/battles", 0700);
    write_file(hunt, HUNT_SIDES);
}

static int32_t fang_damage(const fray_scenario *scenario)
{
    return fray_catalogue_find(scenario->catalogue, "fang")->max_damage;
}

START_TEST(a_listed_scenario_gets_its_pack_first_and_once)
{
    write_pack();
    write_file(hunt, "components: [{id: fang, min_damage: 9}]\n" HUNT_SIDES);
    const char *const mods[] = {"deep/", "./deep/pack.yaml"};
    for (size_t count = 0; count <= COUNT_OF(mods); count++) {
        fray_scenario *scenario =
            loaded(hunt, &(fray_load_options){.mods = mods, .mod_count = count});
        /* Applied again, the pack would make the fang anew, with a least damage of 3. */
        ck_assert_int_eq(fray_catalogue_find(scenario->catalogue, "fang")->min_damage, 9);
        ck_assert_str_eq(first_design(scenario, FRAY_ATTACKER)->hull.text, "large");
        ck_assert(scenario->tactical.rules.max_rounds == 7 &&
                  scenario->tactical.rules.whole_shields);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

START_TEST(another_scenario_gets_a_pack_only_as_a_mod)
{
    write_pack();
    write_file("deep/unlisted.yaml", HUNT_SIDES);
    fray_error error = refusal_of_file("deep/unlisted.yaml", NULL);
    assert_error(&error, "deep/unlisted.yaml:2:30", "does not list this file under scenarios");
    write_file("s.yaml", "designs: [{name: Fighter, hull: small}]\n" HUNT_SIDES);
    fray_scenario *scenario = loaded("s.yaml", &with_pack);
    ck_assert_int_eq(fang_damage(scenario), 9);
    ck_assert_str_eq(first_design(scenario, FRAY_ATTACKER)->hull.text, "small");
    fray_scenario_destroy(scenario);
    ck_assert_ptr_null(fray_scenario_load("deep", NULL, &error));
    ASSERT_HOLDS(error.message, "name one of its scenarios");

    write_file("wolves/pack.yaml", "rules: moo1\n" SIDES);
    ck_assert(!fray_is_pack("wolves/pack.yaml"));
    fray_scenario_destroy(loaded("wolves/pack.yaml", NULL));
}
END_TEST

START_TEST(a_scenarios_own_rules_win_and_every_save_keeps_them)
{
    static const struct {
        const char *text;
        int32_t max_rounds;
        bool whole_shields;
    } cases[] = {
        {HUNT_SIDES, 7, true},
        {"rules: {max_rounds: 9}\n" HUNT_SIDES, 9, true},
        {"rules: standard\n" HUNT_SIDES, 100, false},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        write_pack();
        write_file(hunt, cases[index].text);
        fray_scenario *scenario = loaded(hunt, NULL);
        fray_scenario *const copies[] = {saved_and_loaded(scenario, hunt),
                                         saved_and_loaded(scenario, "out.yaml"), scenario};
        for (size_t copy = 0; copy < COUNT_OF(copies); copy++) {
            ck_assert_int_eq(copies[copy]->tactical.rules.max_rounds, cases[index].max_rounds);
            ck_assert(copies[copy]->tactical.rules.whole_shields == cases[index].whole_shields);
            fray_scenario_destroy(copies[copy]);
        }
    }
}
END_TEST

START_TEST(a_save_in_place_leaves_the_pack_out_and_any_other_opens_without_it)
{
    write_pack();
    fray_scenario *scenario = loaded(hunt, NULL);
    fray_scenario_destroy(saved_and_loaded(scenario, hunt));
    const char *in_place = text_in(hunt);
    ck_assert(strstr(in_place, "design: Eel") && !strstr(in_place, "fang") &&
              !strstr(in_place, "rules"));
    ck_assert_int_eq(fray_scenario_save(scenario, "out.yaml", NULL), FRAY_OK);
    char *text = replay_text_of(scenario);
    write_file("s.yaml", HUNT_SIDES);
    fray_scenario *modded = loaded("s.yaml", &with_pack);
    ck_assert_int_eq(fray_scenario_save(modded, "s.yaml", NULL), FRAY_OK);
    fray_scenario_destroy(modded);

    ck_assert_int_eq(unlink("deep/pack.yaml"), 0);
    fray_scenario *again = loaded("out.yaml", NULL);
    ck_assert_uint_eq(final_hash(again), final_hash(scenario));
    ck_assert(fray_catalogue_find(again->catalogue, "laser")->hidden);
    modded = loaded("s.yaml", NULL);
    ck_assert_int_eq(fang_damage(modded), 9);
    ck_assert(!fray_catalogue_find(modded->catalogue, "laser")->hidden);
    fray_replay *replay = fray_replay_parse(text, strlen(text), "r.fray", NULL);
    ck_assert(replay && fray_replay_verified(replay));
    fray_replay_destroy(replay);
    fray_text_destroy(text);
    fray_scenario_destroy(modded);
    fray_scenario_destroy(again);
    fray_scenario_destroy(scenario);
}
END_TEST

static bool has_hidden_part(const fray_design *design)
{
    bool found = strcmp(design->hull.text, "huge") == 0 || strstr(design->armor.text, "duralloy");
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
        found |= strcmp(design->weapons[slot].type.text, "laser") == 0 ||
                 strcmp(design->weapons[slot].type.text, "heavy-laser") == 0;
    return found;
}

static void assert_none_hidden(const fray_fleet *fleet, int32_t seed)
{
    for (int32_t stack = 0; stack < fleet->stack_count; stack++)
        REQUIRE(!has_hidden_part(&fleet->stacks[stack].design), "seed %d", seed);
}

START_TEST(a_hidden_part_is_never_chosen_or_listed)
{
    write_pack();
    fray_design_file *stock = fray_stock_designs(&with_pack, NULL);
    ck_assert_str_eq(stock->designs[0].name, "Eel");
    for (size_t index = 2; index < stock->design_count; index++)
        ck_assert(!has_hidden_part(&stock->designs[index]) &&
                  strcmp(stock->designs[index].name, "Fighter") != 0);
    const fray_tech tech = fray_tech_of(12);
    fray_base_ratings base;
    ck_assert_int_eq(
        fray_base_rate(stock->catalogue, &(fray_base_design){.armor = {""}}, &tech, &base, NULL),
        FRAY_OK);
    ck_assert_str_eq(base.armor->id.text, "titanium");
    for (int32_t seed = 0; seed < trials(40); seed++) {
        fray_random_options options = fray_random_defaults();
        options.seed = (uint64_t)seed;
        options.tech = 12 + seed % 5;
        fray_scenario *scenario = fray_scenario_random(stock->catalogue, &options, NULL);
        REQUIRE(scenario && scenario->tactical.rules.max_rounds == 7, "seed %d", seed);
        assert_none_hidden(&scenario->tactical.fleets[FRAY_DEFENDER], seed);
        fray_counter_options search = fray_counter_defaults();
        search.effort = 0.03;
        search.lab.battles = 1;
        fray_counter found;
        if (seed % 20 == 0) {
            REQUIRE(fray_counter_search(scenario, &search, &found, NULL) == FRAY_OK, "seed %d",
                    seed);
            assert_none_hidden(&found.scenario->tactical.fleets[FRAY_ATTACKER], seed);
            fray_scenario_destroy(found.scenario);
        }
        fray_scenario_destroy(scenario);
    }
    fray_design_file_destroy(stock);
}
END_TEST

START_TEST(a_design_with_a_hidden_part_gets_a_warning_but_a_part_like_one_is_not_hidden)
{
    write_pack();
    write_file(hunt, "components: [{id: torch, like: laser}]\n"
                     "attacker: {stacks: {count: 1, design: {name: A, hull: large, weapons: "
                     "[torch, heavy-laser]}}}\n"
                     "defender: {stacks: [{design: Eel, count: 1}]}\n");
    fray_warnings warnings = {NULL, 0};
    fray_pack *pack = fray_pack_load("deep", &(fray_load_options){.warnings = &warnings}, NULL);
    ck_assert(pack && pack->scenario_count == 1 && pack->designs->design_count == 2);
    ck_assert_str_eq(pack->name, "The Deep");
    ck_assert_uint_eq(warnings.count, 2);
    assert_error(&warnings.items[0], "deep/ships.yaml:1:57", "the art gone.svg cannot be read");
    assert_error(&warnings.items[1], "deep/battles/hunt.yaml:2:79",
                 "A has heavy-laser, which is hidden");
    fray_warnings_release(&warnings);
    fray_pack_destroy(pack);
}
END_TEST

static void assert_pack_refused(const char *place, const char *cause)
{
    fray_error error;
    ck_assert_msg(!fray_pack_load("p", NULL, &error), "accepted: %s", text_in("p/pack.yaml"));
    assert_error(&error, place, cause);
}

START_TEST(a_pack_reads_nothing_outside_its_folder)
{
    write_file("p2/outside.yaml", "name: Outside\n");
    write_file("p2/outside.svg", "<svg></svg>");
    write_file("p/inside.yaml", "name: Inside\n");
    ck_assert(symlink("../p2/outside.yaml", "p/link.yaml") == 0 &&
              symlink("../p2", "p/door") == 0 && mkfifo("p/pipe.yaml", 0600) == 0);
    static const char *const cases[][3] = {
        {"designs: [../p2/outside.yaml]", "p/pack.yaml:1:11", "leaves the pack's folder by \"..\""},
        {"designs: [../p/inside.yaml]", "p/pack.yaml:1:11", "by \"..\""},
        {"designs: [a/../../gone.yaml]", "p/pack.yaml:1:11", "by \"..\""},
        {"designs: [/gone.yaml]", "p/pack.yaml:1:11", "is an absolute path"},
        {"designs: [..\\p2\\outside.yaml]", "p/pack.yaml:1:11", "by \"..\""},
        {"designs: [\\gone.yaml]", "p/pack.yaml:1:11", "is an absolute path"},
        {"designs: [door\\outside.yaml]", "p/pack.yaml:1:11", "by a symbolic link"},
        {"components: [{id: small, art: ..\\p2\\outside.svg}]", "p/pack.yaml:1:31", "by \"..\""},
        {"designs: [link.yaml]", "p/pack.yaml:1:11", "by a symbolic link"},
        {"designs: [door/../p2/outside.yaml]", "p/pack.yaml:1:11", "by a symbolic link"},
        {"designs: [pipe.yaml]", "p/pack.yaml:1:11", "is not a regular file"},
        {"scenarios: [door/outside.yaml]", "p/pack.yaml:1:13", "by a symbolic link"},
        {"scenarios: [pipe.yaml]", "p/pack.yaml:1:13", "is not a regular file"},
        {"campaigns: [../p2/outside.yaml]", "p/pack.yaml:1:13", "by \"..\""},
        {"components: [{id: small, art: door/outside.svg}]", "p/pack.yaml:1:31", "symbolic link"},
        {"designs: [{name: A, hull: small, art: /a.png}]", "p/pack.yaml:1:39", "absolute path"},
        {"designs: [ships.yaml]", "p/ships.yaml:1:39", "by \"..\""},
        {"scenarios: [s.yaml]", "p/s.yaml:1:11", "by a symbolic link"},
    };
    write_file("p/ships.yaml", "designs: [{name: A, hull: small, art: ../p2/outside.svg}]");
    write_file("p/s.yaml", "designs: [link.yaml]\n" SIDES);
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        write_file("p/pack.yaml", cases[index][0]);
        assert_pack_refused(cases[index][1], cases[index][2]);
    }
    const fray_error error = refusal_of_file("p/s.yaml", NULL);
    assert_error(&error, "p/s.yaml:1:11", "by a symbolic link");
    ck_assert(unlink("p/pack.yaml") == 0 && symlink("../p2/outside.yaml", "p/pack.yaml") == 0);
    assert_pack_refused("p/pack.yaml", "by a symbolic link");
    ck_assert(unlink("p/pack.yaml") == 0 && mkfifo("p/pack.yaml", 0600) == 0);
    assert_pack_refused("p/pack.yaml", "is not a regular file");
}
END_TEST

START_TEST(links_and_dots_that_stay_inside_are_followed)
{
    write_pack();
    write_file(hunt, "designs: [../same.yaml]\n" HUNT_SIDES);
    ck_assert(symlink("ships.yaml", "deep/same.yaml") == 0 && symlink("deep", "installed") == 0);
    fray_pack *pack = fray_pack_load("installed", NULL, NULL);
    ck_assert_ptr_nonnull(pack);
    ck_assert_str_eq(pack->scenarios[0].path, "installed/battles/hunt.yaml");
    ck_assert_int_eq(fang_damage(pack->scenarios[0].scenario), 9);
    fray_pack_destroy(pack);
    ck_assert_int_eq(fray_output_check("deep/pack.yaml", FRAY_FILE_DESIGNS, NULL, NULL, NULL),
                     FRAY_INVALID);
}
END_TEST

START_TEST(a_faulty_pack_is_refused_with_the_place_and_cause)
{
    static const char *const cases[][3] = {
        {"hides: [laser]", "p/pack.yaml:1:1", "did you mean \"hide\"?"},
        {"hide: [lazer]", "p/pack.yaml:1:8", "did you mean \"laser\"?"},
        {"rules: {max_rounds: 0}", "p/pack.yaml:1:21", "from 1 to 1000"},
        {"scenarios: [gone.yaml]", "p/pack.yaml:1:13", "gone.yaml cannot be read"},
        {"scenarios: [{name: A}]", "p/pack.yaml:1:13", "must be a single value"},
        {"scenarios: [ground.yaml]", "p/ground.yaml:1:8", "a pack's scenarios are tactical"},
        {"designs: [pack.yaml]", "p/pack.yaml:1:11", "includes itself"},
        {"format: 2", "p/pack.yaml:1:9", "is newer"},
    };
    write_file("p/ground.yaml", "model: ground\nmap: [j.d]\n");
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        write_file("p/pack.yaml", cases[index][0]);
        assert_pack_refused(cases[index][1], cases[index][2]);
    }
}
END_TEST

START_TEST(the_example_pack_loads_without_a_warning_and_its_battles_can_go_either_way)
{
    fray_warnings warnings = {NULL, 0};
    fray_pack *pack = fray_pack_load(TESTS_FOLDER "/../examples/pack",
                                     &(fray_load_options){.warnings = &warnings}, NULL);
    ck_assert(pack && pack->scenario_count == 2 && warnings.count == 0);
    ck_assert_int_eq(pack->scenarios[1].scenario->tactical.objective.type, FRAY_OBJECTIVE_ESCAPE);
    for (size_t index = 0; index < pack->scenario_count; index++) {
        fray_scenario *scenario = pack->scenarios[index].scenario;
        scenario->tactical.fleets[FRAY_ATTACKER].player = FRAY_PLAYER_COMMODORE;
        fray_lab_options options = fray_lab_defaults();
        options.battles = 100;
        fray_odds odds;
        ck_assert_int_eq(fray_odds_run(scenario, &options, &odds, NULL), FRAY_OK);
        ck_assert(odds.attacker_win.p > 0 && odds.defender_win.p > 0);
    }
    fray_pack_destroy(pack);
}
END_TEST

void add_pack_cases(Suite *suite)
{
    ADD_CASE(suite, "packs", a_listed_scenario_gets_its_pack_first_and_once,
             another_scenario_gets_a_pack_only_as_a_mod,
             a_scenarios_own_rules_win_and_every_save_keeps_them,
             a_save_in_place_leaves_the_pack_out_and_any_other_opens_without_it,
             a_hidden_part_is_never_chosen_or_listed,
             a_design_with_a_hidden_part_gets_a_warning_but_a_part_like_one_is_not_hidden,
             a_pack_reads_nothing_outside_its_folder, links_and_dots_that_stay_inside_are_followed,
             a_faulty_pack_is_refused_with_the_place_and_cause,
             the_example_pack_loads_without_a_warning_and_its_battles_can_go_either_way);
}
