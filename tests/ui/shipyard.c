/* Designing ships. The expected values are worked from the design rules by hand. */
#include "cases.h"
#include "shared/device_looks.h"
#include "shipyard_driver.h"

static const fray_design *slot(int number)
{
    return library_slot(shipyard_app->library, number - 1);
}

START_TEST(it_starts_with_the_classic_designs_and_a_free_slot)
{
    const fray_role roles[] = {FRAY_ROLE_SCOUT, FRAY_ROLE_FIGHTER, FRAY_ROLE_BOMBER,
                               FRAY_ROLE_DESTROYER, FRAY_ROLE_COLONY};
    for (int number = 1; number <= 5; number++)
        ck_assert_int_eq(slot(number)->role, roles[number - 1]);
    ck_assert_ptr_null(slot(6));
    ck_assert(document_is_saved(&shipyard_app->library->document));
}
END_TEST

START_TEST(a_free_slot_becomes_a_ship_part_by_part)
{
    click(shipyard_app, "Slot 6");
    enter("Hull", "small");
    enter("Bank 1", "laser");
    ck_assert_int_eq(ratings_shown()->space_used, 37);
    ck_assert_int_eq(ratings_shown()->cost, 20);
    enter("Hull", "medium");
    click(shipyard_app, "Max");
    ck_assert_int_eq(design_shown()->weapons[0].count, (204 - 15) / 35);
    enter("Bank 1", "heavy laser");
    ck_assert_int_eq(design_shown()->weapons[0].count, 1);
    enter("Bank 1", "none");
    ck_assert_ptr_null(ratings_shown()->weapons[0].part);
}
END_TEST

START_TEST(an_over_full_design_pays_a_surcharge_until_its_hull_fits)
{
    press_key(shipyard_app, SDLK_2);
    ck_assert(!has_control(shipyard_app, "Shrink to fit"));
    click(shipyard_app, "Count 1 +");
    ck_assert(!ratings_shown()->valid);
    ck_assert_int_eq(ratings_shown()->cost, 64); /* 6 + 2 x 8 + 52 x 0.2, and 72 - 40.8 */
    click(shipyard_app, "Shrink to fit");
    ck_assert_str_eq(design_shown()->hull.text, "medium");
    ck_assert(ratings_shown()->valid);
}
END_TEST

START_TEST(tech_and_race_reprice_every_slot)
{
    enter("Weapons", "11");
    enter("Race", "neo");
    click(shipyard_app, "Slot 2");
    ck_assert_int_eq(ratings_shown()->weapons[0].space, 5 + 25);
    ck_assert_int_eq(ratings_shown()->hit_points, 2);
    enter("Tech level", "30");
    for (int field = 0; field < FRAY_FIELD_COUNT; field++)
        ck_assert_double_eq(slot(5)->tech.level[field], 30);
}
END_TEST

START_TEST(a_part_above_the_tech_level_is_marked_but_can_be_fitted)
{
    enter("Bank 1", "ion cannon");
    enter("Bank 2", "laser");
    const fray_ratings *ratings = ratings_shown();
    ck_assert(part_is_advanced(ratings->weapons[0].part, ratings));
    ck_assert(!part_is_advanced(ratings->weapons[1].part, ratings));
}
END_TEST

START_TEST(a_part_that_clashes_cannot_be_picked)
{
    enter("Special 2", "Inertial Stabilizer");
    enter("Special 3", "Inertial Nullifier");
    ck_assert(!has_control(shipyard_app, "Inertial Nullifier"));
    click(shipyard_app, "Cancel");
    ck_assert_ptr_null(ratings_shown()->specials[2].part);
    click(shipyard_app, "Maneuver");
    ck_assert(has_control(shipyard_app, "Maneuver Class 1"));
    ck_assert(!has_control(shipyard_app, "Maneuver Class 2"));
}
END_TEST

START_TEST(a_slower_engine_takes_the_maneuver_class_down_with_it)
{
    enter("Engine", "fusion");
    enter("Maneuver", "Maneuver Class 4");
    ck_assert_str_eq(design_shown()->maneuver.text, "maneuver-4");
    enter("Engine", "nuclear");
    ck_assert_str_eq(design_shown()->maneuver.text, "maneuver-2");
}
END_TEST

START_TEST(a_seventh_design_must_replace_one)
{
    enter("New design", "Your Fighter");
    ck_assert_str_eq(slot(6)->name, "Fighter 2");
    enter("New design", "Empty hull");
    click(shipyard_app, "Cancel");
    ck_assert_str_eq(slot(3)->name, "Bomber");
    enter("New design", "Empty hull");
    click(shipyard_app, "Bomber");
    ck_assert_str_eq(slot(3)->name, "New design");
    click(shipyard_app, "Undo");
    ck_assert_str_eq(slot(3)->name, "Bomber");
}
END_TEST

START_TEST(a_role_has_one_holder_and_the_last_design_stays)
{
    enter("Role", "bomber");
    ck_assert_int_eq(slot(1)->role, FRAY_ROLE_BOMBER);
    ck_assert_int_eq(slot(3)->role, FRAY_ROLE_NONE);
    for (int scrapped = 0; scrapped < 4; scrapped++)
        click(shipyard_app, "Scrap");
    ck_assert(!has_control(shipyard_app, "Scrap"));
    ck_assert_str_eq(design_shown()->name, "Colony Ship");
}
END_TEST

START_TEST(a_hull_is_filled_for_a_role)
{
    click(shipyard_app, "Slot 6");
    enter("Tech level", "25");
    enter("Hull", "large");
    enter("Name", "Anvil");
    enter("Fill for a role", "Bomber");
    ck_assert_str_eq(design_shown()->name, "Anvil");
    ck_assert_str_eq(design_shown()->hull.text, "large");
    ck_assert_int_eq(design_shown()->role, FRAY_ROLE_BOMBER);
    ck_assert(ratings_shown()->valid);
    ck_assert_int_eq(ratings_shown()->weapons[0].part->family, FRAY_FAMILY_BOMB);
}
END_TEST

START_TEST(undo_takes_back_a_whole_name_and_redo_restores_it)
{
    enter("Name", "Petrel");
    enter("Hull", "huge");
    press_key_with(shipyard_app, KMOD_LCTRL, SDLK_z);
    ck_assert_str_eq(design_shown()->hull.text, "small");
    click(shipyard_app, "Undo");
    ck_assert_str_eq(design_shown()->name, "Scout");
    ck_assert(document_is_saved(&shipyard_app->library->document) &&
              !has_control(shipyard_app, "Undo"));
    click(shipyard_app, "Redo");
    ck_assert_str_eq(design_shown()->name, "Petrel");
    enter("Hull", "large");
    ck_assert(!has_control(shipyard_app, "Redo"));
}
END_TEST

START_TEST(expected_kills_follow_the_design_and_the_enemy)
{
    click(shipyard_app, "Slot 2");
    enter("Enemy", "Your Fighter");
    enter("Ships", "1");
    const ui_volley *volley = &shipyard_shown()->test.exchanges.with[0].ours.of[0];
    /* Defense 3 leaves 20%, and half of a laser's hits do the 3 damage that kills. */
    ck_assert_double_eq_tol(volley->kills, 0.2 * 0.5, 1e-9);
    enter("Computer", "Battle Computer Mark II");
    shipyard_shown();
    ck_assert_double_eq_tol(volley->hit_chance, 0.4, 1e-9);
    enter("Shield", "Class IV");
    ck_assert(shipyard_shown()->test.exchanges.with[0].theirs.of[0].blocked);
}
END_TEST

START_TEST(a_special_that_does_no_damage_is_not_shown_as_blocked)
{
    click(shipyard_app, "Slot 6");
    enter("Special 1", "Repulsor");
    const ui_volley *volley = &shipyard_shown()->test.exchanges.with[0].ours.of[0];
    ck_assert(volley->possible && !volley->blocked);
    ck_assert_str_eq(device_look(volley->weapon.device)->verb, "pushes");
    enter("Special 1", "Ion Stream");
    shipyard_shown();
    ck_assert_double_gt(volley->damage, 0);
    ck_assert_ptr_null(device_look(volley->weapon.device)->verb);
}
END_TEST

START_TEST(a_test_battle_returns_to_the_work_as_it_was)
{
    click(shipyard_app, "Slot 6");
    enter("Fill for a role", "Destroyer");
    enter("Name", "Destroyer");
    enter("Enemy", "Destroyer");
    click(shipyard_app, "Test in battle");
    ck_assert_int_eq(shown_view(shipyard_app)->stack_count, 2);
    click(shipyard_app, "Auto");
    settle(shipyard_app);
    ck_assert(has_control(shipyard_app, "Watch again"));
    click(shipyard_app, "Back");
    ck_assert_ptr_eq(design_shown(), slot(6));
    ck_assert_ptr_null(shipyard_app->notice.title);
    ck_assert(has_control(shipyard_app, "Undo"));
}
END_TEST

START_TEST(random_clicks_leave_designs_that_can_be_rated)
{
    for (int turn = 0; turn < trials(400); turn++) {
        const ui_gui *gui = &shipyard_app->gui;
        has_control(shipyard_app, "");
        const ui_control control = gui->controls[(int)(scatter(7, turn) * gui->control_count)];
        static const char *const exits[] = {"Menu", "Test in battle", "Open", "Save", "Save as"};
        bool leaves = false;
        for (size_t exit = 0; exit < SDL_arraysize(exits); exit++)
            leaves |= SDL_strcmp(control.name, exits[exit]) == 0;
        if (!leaves)
            click(shipyard_app, control.name);
        REQUIRE(shipyard_shown()->test.battle_scenario && !shipyard_app->notice.title,
                "after click %d, on %s", turn, control.name);
    }
}
END_TEST

void add_shipyard_cases(Suite *suite)
{
    ADD_SHIPYARD_CASE(
        suite, "shipyard", it_starts_with_the_classic_designs_and_a_free_slot,
        a_free_slot_becomes_a_ship_part_by_part,
        an_over_full_design_pays_a_surcharge_until_its_hull_fits, tech_and_race_reprice_every_slot,
        a_part_above_the_tech_level_is_marked_but_can_be_fitted,
        a_part_that_clashes_cannot_be_picked, a_slower_engine_takes_the_maneuver_class_down_with_it,
        a_seventh_design_must_replace_one, a_role_has_one_holder_and_the_last_design_stays,
        a_hull_is_filled_for_a_role, undo_takes_back_a_whole_name_and_redo_restores_it,
        expected_kills_follow_the_design_and_the_enemy,
        a_special_that_does_no_damage_is_not_shown_as_blocked,
        a_test_battle_returns_to_the_work_as_it_was, random_clicks_leave_designs_that_can_be_rated);
}
