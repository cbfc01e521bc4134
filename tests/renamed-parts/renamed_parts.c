/* Files from 0.1.0 in a release where `laser` has become `light-laser`, named Ruby Beam, and
 * `battle-computer-2` is named Targeter. */
#include "formats/cases.h"
#include "support/scenario_loading.h"

static const fray_part *part_in(const fray_scenario *scenario, const char *name)
{
    const fray_part *part = fray_catalogue_find(scenario->catalogue, name);
    ck_assert_msg(part, "no part %s", name);
    return part;
}

START_TEST(a_component_changes_a_part_by_its_old_id)
{
    fray_scenario *scenario = parsed("components: [{id: laser, like: ion-cannon}]\n" SIDES);
    ck_assert_int_eq(part_in(scenario, "light-laser")->max_damage, 8);

    fray_part part = *part_in(scenario, "laser");
    part.id = fray_id_of("laser");
    part.range = 3;
    ck_assert_int_eq(fray_catalogue_put(scenario->catalogue, &part, NULL), FRAY_OK);
    ck_assert_int_eq(part_in(scenario, "light-laser")->range, 3);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(the_new_names_give_way_and_the_old_ones_do_not)
{
    fray_scenario *scenario =
        parsed("components:\n"
               "  - {id: light-laser, like: laser, max_damage: 2}\n"
               "  - {id: ruby, like: laser, name: Ruby Beam, max_damage: 9}\n"
               "  - {id: mine, like: laser, name: Laser, max_damage: 7}\n"
               "  - {id: targeter, like: battle-scanner}\n"
               "  - {id: twin, like: battle-computer-1, name: Battle Computer Mark II}\n" SIDES);
    char *text = fray_scenario_text(scenario, NULL);
    fray_scenario *copies[] = {scenario, parsed(text)};
    for (size_t index = 0; index < COUNT_OF(copies); index++) {
        const fray_scenario *each = copies[index];
        ck_assert_int_eq(part_in(each, "light-laser")->max_damage, 2);
        ck_assert_int_eq(part_in(each, "Ruby Beam")->max_damage, 9);
        ck_assert_int_eq(part_in(each, "Laser")->max_damage, 4);
        ck_assert_int_eq(part_in(each, "Targeter")->family, FRAY_FAMILY_SPECIAL);
        ck_assert_int_eq(part_in(each, "Battle Computer Mark II")->attack, 2);
        const fray_design *fighter = &each->tactical.fleets[FRAY_ATTACKER].stacks[0].design;
        ck_assert_int_eq(part_in(each, fighter->weapons[0].type.text)->max_damage, 4);
        fray_scenario_destroy(copies[index]);
    }
    fray_text_destroy(text);
}
END_TEST

START_TEST(a_new_stock_design_keeps_its_stock_parts)
{
    fray_scenario *scenario =
        parsed("components: [{id: crystal-ray, like: zyro-shield}, {id: light-laser, like: huge}]\n"
               "attacker: {stacks: [{design: Prism, count: 1}]}\ndefender: {}\n");
    const fray_weapon *weapons = scenario->tactical.fleets[FRAY_ATTACKER].stacks[0].design.weapons;
    ck_assert_int_eq(part_in(scenario, weapons[0].type.text)->max_damage, 300);
    ck_assert_int_eq(part_in(scenario, weapons[1].type.text)->max_damage, 4);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_new_stock_design_gives_way_to_a_file_s_own)
{
    fray_scenario *scenario =
        parsed("designs: [{name: prism, hull: small}]\n"
               "attacker: {stacks: [{design: Prism, count: 1}]}\ndefender: {}\n");
    ck_assert_str_eq(scenario->tactical.fleets[FRAY_ATTACKER].stacks[0].design.hull.text, "small");
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_stored_replay_with_lasers_still_verifies)
{
    fray_error error;
    fray_replay *replay = fray_replay_load(TESTS_FOLDER "/renamed-parts/lasers.fray", &error);
    ck_assert_msg(replay, "%s", error.message);
    ck_assert(fray_replay_verified(replay));
    fray_replay_destroy(replay);
}
END_TEST

void add_cases(Suite *suite)
{
    add_first_name_cases(suite);
    ADD_CASE(suite, "renamed parts", a_component_changes_a_part_by_its_old_id,
             the_new_names_give_way_and_the_old_ones_do_not,
             a_new_stock_design_keeps_its_stock_parts, a_new_stock_design_gives_way_to_a_file_s_own,
             a_stored_replay_with_lasers_still_verifies);
}
