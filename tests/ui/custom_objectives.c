/* The custom battle's controls for objectives, arrivals, starting damage and monsters. */
#include "cases.h"
#include "custom_driver.h"

#define FLEETS                                                                                     \
    "attacker: {stacks: [{design: Fighter, count: 20}, {design: Paladin, count: 8}]}\n"            \
    "defender: {stacks: [{design: {name: Fort, hull: battle-station}, count: 1}, {design: "        \
    "Corsair, count: 4}]}\n"
#define ESCAPE "objective: {side: attacker, type: escape, stack: Paladin, ships: 5}\n"

static const fray_objective *objective_in(const ui_app *app)
{
    ck_assert_msg(custom_in(app)->editor.fault.status == FRAY_OK, "%s",
                  custom_in(app)->editor.fault.message);
    return &tactical_of(custom_in(app))->objective;
}

static void undo(ui_app *app)
{
    press_key_with(app, KMOD_LCTRL, SDLK_z);
}

START_TEST(the_objective_arrivals_and_damage_reach_the_saved_file_and_are_undone)
{
    ui_app *app = in_custom_battle(FLEETS);
    click(app, "Objective");
    click(app, "Escape");
    pick(app, "Objective stack", "Paladin");
    fill_in(app, "Objective ships", "5");
    app_draw(app);
    click(app, "Done");
    click(app, "defender Edit 2");
    fill_in(app, "Arrives", "12");
    fill_in(app, "Damage", "7");
    app_draw(app);
    click(app, "Done");
    browse_to(app, "Save as", "saved");
    assert_same_as_file(app, "data/saved.yaml");
    const fray_stack *late = &fleet_in(app, FRAY_DEFENDER)->stacks[1];
    ck_assert(late->arrives == 12 && late->damage == 7);
    ck_assert(objective_in(app)->type == FRAY_OBJECTIVE_ESCAPE && objective_in(app)->ships == 5);
    ck_assert_str_eq(objective_in(app)->stack, "Paladin");
    ck_assert_int_eq(custom_in(app)->board.deployed.stacks[3].presence, FRAY_TO_COME);
    for (int edit = 0; edit < 5; edit++)
        undo(app);
    assert_same_as_file(app, "data/given.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(a_new_type_or_side_finds_a_stack_that_suits_it)
{
    ui_app *app = in_custom_battle(ESCAPE FLEETS);
    press_key(app, SDLK_o);
    click(app, "Defender");
    ck_assert_str_eq(objective_in(app)->stack, "Corsair");
    click(app, "Destroy");
    ck_assert_str_eq(objective_in(app)->stack, "Fighter");
    click(app, "Survive");
    fill_in(app, "Objective rounds", "14");
    pick(app, "Objective stack", "Fort");
    ck_assert(objective_in(app)->side == FRAY_DEFENDER && objective_in(app)->rounds == 14);
    ck_assert_str_eq(objective_in(app)->stack, "Fort");
    pick(app, "Objective stack", "Any of them");
    ck_assert_str_eq(objective_in(app)->stack, "");
    click(app, "None");
    ck_assert(objective_in(app)->type == FRAY_OBJECTIVE_NONE &&
              !has_control(app, "Objective stack"));
    app_destroy(app);
}
END_TEST

START_TEST(an_objective_that_cannot_be_is_refused)
{
    ui_app *app =
        in_custom_battle("objective: {side: defender, type: escape, stack: Corsair}\n" FLEETS);
    click(app, "Objective");
    pick(app, "Objective stack", "Fort");
    ck_assert_str_eq(objective_in(app)->stack, "Corsair");
    ck_assert(!document_can_undo(&custom_in(app)->editor.document));
    app_destroy(app);

    app = at_custom_battle();
    click(app, "Objective");
    click(app, "Destroy");
    ck_assert_int_eq(tactical_of(custom_in(app))->objective.type, FRAY_OBJECTIVE_NONE);
    app_destroy(app);
}
END_TEST

START_TEST(the_objective_follows_its_stack_and_goes_with_it)
{
    ui_app *app = in_custom_battle(ESCAPE FLEETS);
    add_ships(app, FRAY_ATTACKER, "Paladin");
    ck_assert_str_eq(fleet_in(app, FRAY_ATTACKER)->stacks[2].design.name, "Paladin 2");
    click(app, "attacker Edit 2");
    fill_in(app, "Stack name", "Fighter Escort");
    click(app, "Done");
    ck_assert_str_eq(objective_in(app)->stack, "Fighter Escort");
    click(app, "attacker Remove 1");
    ck_assert_int_eq(objective_in(app)->type, FRAY_OBJECTIVE_ESCAPE);
    click(app, "attacker Remove 1");
    ck_assert_int_eq(objective_in(app)->type, FRAY_OBJECTIVE_NONE);
    undo(app);
    ck_assert_str_eq(objective_in(app)->stack, "Fighter Escort");
    app_destroy(app);
}
END_TEST

START_TEST(no_number_can_be_typed_that_spoils_the_objective_or_an_arrival)
{
    ui_app *app = in_custom_battle(ESCAPE FLEETS);
    fill_in(app, "attacker Count 2", "2");
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stacks[1].count, 5);
    fill_in(app, "attacker Count 2", "12");
    ck_assert(fleet_in(app, FRAY_ATTACKER)->stacks[1].count == 12 && objective_in(app)->ships == 5);
    click(app, "attacker Edit 1");
    fill_in(app, "Damage", "9999");
    fill_in(app, "Arrives", "70");
    click(app, "Done");
    ck_assert_double_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].damage, 2);
    click(app, "Rules");
    click(app, "MOO1");
    fill_in(app, "Rounds", "3");
    ck_assert_int_eq(tactical_of(custom_in(app))->rules.max_rounds, 70);
    ck_assert_int_eq(objective_in(app)->type, FRAY_OBJECTIVE_ESCAPE);
    app_destroy(app);
}
END_TEST

static void assert_no_monster(const ui_app *app, fray_side side)
{
    ck_assert_int_gt(fleet_in(app, side)->stack_count, 0);
    for (int32_t index = 0; index < fleet_in(app, side)->stack_count; index++)
        ck_assert(!custom_in(app)->fleets.ratings[side][index].hull.part->monster);
}

START_TEST(monsters_have_a_tab_of_their_own_and_no_fill_picks_them)
{
    ui_app *app = in_custom_battle(ESCAPE FLEETS);
    click(app, "attacker Add");
    ck_assert(has_control(app, "Scout") && !has_control(app, "Amoeba"));
    click(app, "Monsters");
    ck_assert(has_control(app, "Pirate Brig") && !has_control(app, "Scout"));
    click(app, "Amoeba");
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stacks[2].count, 1);
    click(app, "Random fleets");
    click(app, "Roll");
    assert_no_monster(app, FRAY_ATTACKER);
    assert_no_monster(app, FRAY_DEFENDER);
    ck_assert_int_eq(objective_in(app)->type, FRAY_OBJECTIVE_NONE);
    app_destroy(app);
}
END_TEST

START_TEST(a_counter_is_found_although_the_objective_names_a_stack_that_it_replaces)
{
    ui_app *app = in_custom_battle(ESCAPE FLEETS);
    click(app, "Find a counter");
    click(app, "Search");
    jobs_finish(app->jobs);
    wait_for(app, 0);
    click(app, "Use this fleet");
    ck_assert(document_can_undo(&custom_in(app)->editor.document));
    assert_no_monster(app, FRAY_ATTACKER);
    ck_assert_int_eq(objective_in(app)->type, FRAY_OBJECTIVE_NONE);
    app_destroy(app);
}
END_TEST

void add_custom_objective_cases(Suite *suite)
{
    ADD_CASE(suite, "custom objectives",
             the_objective_arrivals_and_damage_reach_the_saved_file_and_are_undone,
             a_new_type_or_side_finds_a_stack_that_suits_it, an_objective_that_cannot_be_is_refused,
             the_objective_follows_its_stack_and_goes_with_it,
             no_number_can_be_typed_that_spoils_the_objective_or_an_arrival,
             monsters_have_a_tab_of_their_own_and_no_fill_picks_them,
             a_counter_is_found_although_the_objective_names_a_stack_that_it_replaces);
}
