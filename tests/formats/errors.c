/* A bad file gets its line, its column and its cause. */
#include "formats/cases.h"
#include "support/scenario_loading.h"

#include <stdio.h>

typedef struct bad_file {
    const char *text;
    const char *place;
    const char *cause;
} bad_file;

static void assert_all_refused(const bad_file *files, size_t count)
{
    for (const bad_file *file = files; file < files + count; file++) {
        const fray_error error = refusal(file->text);
        char place[32];
        snprintf(place, sizeof place, "s.yaml:%s", file->place);
        assert_error(&error, place, file->cause);
    }
}

/* What follows each of these starts line 3. */
#define STACKS "defender: {}\nattacker: {stacks: [\n"
#define DESIGN "defender: {}\nattacker: {stacks: [{count: 1, design: {name: A, hull: large,\n"
#define COLONY "attacker: {}\ndefender: {colony: {\n"
#define END_STACKS "]}"
#define END_DESIGN "}}]}"
#define ONE "{design: Fighter, count: 1},\n"

START_TEST(bad_yaml_is_explained)
{
    static const bad_file files[] = {
        {"", "1:1", "the file is empty"},
        {"just words", "1:1", "not a scenario"},
        {"attacker:\n\tname: A\n", "2:1", "a tab cannot be used as indentation"},
        {"attacker:\n  name: A\n\ttech: 3\n", "3:1", "a tab cannot be used as indentation"},
        {"name: a: b\n", "1:8", "put text that holds a colon in quotes"},
        {"name:\u00a0A\nseed: 1\n", "1:6", "no-break space"},
        {"```yaml\nname: A\n```\n", "1:1", "Markdown"},
        {"{\n// why\n\"seed\": 1}", "2:1", "a comment starts with #"},
        {"name: A\nrules: {preset: moo1\nseed: 1\n", "3:5", "that starts on line 2"},
        {"seed: 1\nname: caf\xe9 au lait\n", "2:11", "not in UTF-8"},
        {"name: \"a\\0b\"\n", "1:7", "zero character"},
        {"name: A\nNAME: B\n", "2:1", "\"NAME\" is repeated; it is already on line 1"},
        {"name: *ship\n", "1:7", "no anchor &ship"},
        {"templates: &loop [*loop]\n", "1:19", "inside its own anchor"},
        {"attacker: {<<: 3}\n", "1:16", "<< takes a mapping"},
        {"[a]: b\n", "1:1", "a key must be plain text"},
        {"attacker: !include a.yaml\n", "1:11", "the tag !include"},
        {SIDES "---\nname: B\n", "4:1", "a second document"},
        {"{\"name\": \"\\ud83d\\ude80\", \"seed\": 1, \"x\": 1}", "1:37", "unknown key \"x\""},
    };
    assert_all_refused(files, COUNT_OF(files));
}
END_TEST

START_TEST(bad_keys_and_values_are_explained)
{
    static const bad_file files[] = {
        {"format: 2\nwormholes: 3\n" SIDES, "1:9", "format 2 is newer"},
        {"model: chess\nboard: 8\n", "1:8", "model must be tactical"},
        {"nebla: true\n" SIDES, "1:1",
         "unknown key \"nebla\" in a scenario; did you mean \"nebula\""},
        {"atacker: {}\n", "1:1", "did you mean \"attacker\""},
        {"attacker: {}\n", "1:1", "needs a value for \"defender\""},
        {"designs: [{name: A, hull: small}]\n", "1:1", "this is a design file"},
        {"nebula: maybe\n" SIDES, "1:9", "true or false"},
        {"name: [a]\n" SIDES, "1:1", "single value, not a list"},
        {"seed: 9007199254740992\n" SIDES, "1:7", "from 0 to 9007199254740991"},
        {"rules: moo2\n" SIDES, "1:8", "standard, rotp or moo1"},
        {"rules: {max_rounds: 0}\n" SIDES, "1:21", "from 1 to 1000"},
        {"rules: {max_rounds:5}\n" SIDES, "1:9", "space after the colon"},
        {"asteroids: placed\n" SIDES, "1:12", "none, belt, field or scattered"},
        {"asteroids: [4, 2]\n" SIDES, "1:13", "[x, y]"},
        {"asteroids: [[0, 3]]\n" SIDES, "1:1", "where Fighter starts"},
        {"defender: {}\nattacker: {tech: 0}", "2:18", "tech must be from 1 to 999"},
        {"defender: {}\nattacker: {race: alkary}", "2:18", "did you mean \"alkari\""},
        {"defender: {}\nattacker: {retreat: soon}", "2:21", "allowed, never, or the first round"},
        {"defender: {}\nattacker: {colony: {population: 1}}", "2:12", "only the defender"},
        {COLONY "bases: 1}}", "2:12", "needs a value for \"population\""},
        {COLONY "population: 0}}", "3:13", "above 0"},
        {COLONY "population: 0.00001}}", "3:13", "from 0.0000125 to"},
        {COLONY "population: 1, missile: nuclear-missile-5}}", "3:25", "a missile base takes"},
    };
    assert_all_refused(files, COUNT_OF(files));
}
END_TEST

START_TEST(bad_stacks_and_designs_are_explained)
{
    static const bad_file files[] = {
        {STACKS ONE ONE ONE ONE ONE ONE ONE END_STACKS, "9:1", "at most 6 stacks"},
        {STACKS "{count: -3, design: Fighter}" END_STACKS, "3:9", "from 1 to 1000000, not -3"},
        {STACKS "{count: 2.5, design: Fighter}" END_STACKS, "3:9", "whole number, not 2.5"},
        {STACKS "{count: 10.000, design: Fighter}" END_STACKS, "3:9", "whole number, not 10.000"},
        {STACKS "{count: 1,000,000, design: Fighter}" END_STACKS, "3:9",
         "splits 1,000 at the comma"},
        {STACKS "{design: Fighter}" END_STACKS, "3:1", "needs a value for \"count\""},
        {STACKS "Fighter" END_STACKS, "3:1", "a stack must be a mapping"},
        {STACKS "{design: Figther, count: 1}" END_STACKS, "3:10", "did you mean \"Fighter\""},
        {STACKS "{at: [10, 0], design: Scout, count: 1}" END_STACKS, "3:7", "the board runs"},
        {STACKS "{at: [1, 1], design: Scout, count: 1},\n"
                "{at: [1, 1], design: Scout, count: 1}" END_STACKS,
         "4:2", "two stacks are on the square"},
        {DESIGN "weapons: [lazer]" END_DESIGN, "3:11", "did you mean \"laser\""},
        {DESIGN "shield: laser" END_DESIGN, "3:9", "is a beam, not a shield"},
        {DESIGN "weapons: [laser, laser, laser, laser,\nlaser]" END_DESIGN, "4:1", "at most 4"},
        {DESIGN "weapons: [{type: laser, count: 10000}]" END_DESIGN, "3:32", "to 9999"},
        {DESIGN "specials: [none, zyro-shield,\nlightning-shield]" END_DESIGN, "4:1", "both"},
        {DESIGN "maneuver: maneuver-5" END_DESIGN, "3:11", "needs an engine of warp 5"},
        {"designs:\n- {name: A, hull: small}\n- {name: a, hull: huge}\n" SIDES, "3:10",
         "already on line 2"},
    };
    assert_all_refused(files, COUNT_OF(files));
}
END_TEST

START_TEST(an_error_names_its_key)
{
    const fray_error error = refusal(DESIGN "weapons: [laser, {type: lazer}]" END_DESIGN);
    ck_assert_str_eq(error.key, "attacker.stacks[0].design.weapons[1].type");
}
END_TEST

void add_error_cases(Suite *suite)
{
    ADD_CASE(suite, "errors", bad_yaml_is_explained, bad_keys_and_values_are_explained,
             bad_stacks_and_designs_are_explained, an_error_names_its_key);
}
