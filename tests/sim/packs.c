/* Packs and known parts on the command line. */
#include "core/numbers.h"
#include "sim/cases.h"
#include "support/sim_program.h"

static void copy_example_pack(void)
{
    enter_scratch();
    shell("cp -r '" TESTS_FOLDER "/../examples/pack' mantas");
}

START_TEST(check_goes_through_all_of_a_pack)
{
    copy_example_pack();
    result checked = sim("check mantas");
    ck_assert(checked.code == 0 && !checked.errors[0]);
    ASSERT_HOLDS(checked.output, "mantas: ok (pack \"The Manta Grounds\", 2 scenarios, 3 designs, "
                                 "3 custom parts, 2 hidden parts)");
    json_t *listed = sim_json("check mantas/pack.yaml --json");
    ASSERT_TEXT(listed, "files/0/kind", "pack");
    ASSERT_TEXT(listed, "files/0/scenarios/1", "mantas/scenarios/the-crossing.yaml");
    json_decref(listed);
    shell("rm mantas/art/manta.svg");
    checked = sim("check mantas");
    ck_assert_int_eq(checked.code, 0);
    ASSERT_HOLDS(checked.errors, "warning: the art art/manta.svg cannot be read");
    write_file("mantas/scenarios/the-crossing.yaml",
               "attacker: {stacks: {design: Mantra, count: 1}}\ndefender: {}\n");
    checked = sim("check mantas");
    ck_assert_int_eq(checked.code, 1);
    ASSERT_HOLDS(checked.errors,
                 "the-crossing.yaml:1:29: unknown design \"Mantra\"; did you mean \"Manta\"?");
}
END_TEST

START_TEST(what_comes_from_a_pack_opens_without_it)
{
    copy_example_pack();
    shell("$SIM run mantas/scenarios/first-hunt.yaml --seed 1 --record hunt.fray > /dev/null");
    shell("$SIM random --mod mantas --tech 2 --seed 1 > drawn.yaml");
    shell("rm -r mantas && grep -q 'max_rounds: 40' drawn.yaml && $SIM check drawn.yaml > "
          "/dev/null 2>&1");
    ASSERT_HOLDS(sim("check hunt.fray").output, "verified");
}
END_TEST

START_TEST(random_takes_known_parts_for_both_sides)
{
    json_t *drawn = sim_json("random --seed 3 --tech 30 --json --knows 'Phasor, duralloy' --lacks "
                             "laser --lacks nuclear-missile-2");
    ASSERT_TEXT(drawn, "defender/knows/1", "duralloy");
    ASSERT_TEXT(drawn, "attacker/lacks/1", "nuclear-missile-2");
    ASSERT_HOLDS(json_string_value(json_at(drawn, "attacker/stacks/0/design/weapons/0/type")),
                 "phasor");
    json_decref(drawn);
    copy_example_pack();
    static const failure cases[] = {
        {"random --knows laser,fazor", 2, "--knows: unknown part \"fazor\""},
        {"random --knows '' --lacks retro-engines", 1, "buys no warship"},
        {"run mantas", 1, "name one of its scenarios"},
        {"random --mod mantas/art", 1, "has no pack.yaml"},
        {"counter mantas/scenarios/the-crossing.yaml", 1, "which a counter would replace"},
    };
    assert_failures(cases, COUNT_OF(cases));
}
END_TEST

void add_pack_cases(Suite *suite)
{
    ADD_CASE(suite, "packs", check_goes_through_all_of_a_pack,
             what_comes_from_a_pack_opens_without_it, random_takes_known_parts_for_both_sides);
}
