/* Packs on the menu, and their parts and restricted ones in the shipyard. */
#include "cases.h"

#include "data_folder.h"
#include "screens/menu/menu.h"
#include "shipyard_driver.h"

#include <string.h>

#define EXAMPLE_PACK TESTS_FOLDER "/../examples/pack"

static ui_path install_pack(const char *name, const char *text)
{
    const ui_path folder = path_join(path_join(shipyard_folder.text, "packs").text, name);
    ck_assert(folder_make(folder.text, &(fray_error){0}));
    write_text(path_join(folder.text, "pack.yaml").text, text);
    return folder;
}

static const char *selected_scenario(void)
{
    app_draw(shipyard_app);
    return menu_selected_card(shipyard_app->screen)->scenario->name;
}

START_TEST(a_dropped_pack_opens_on_the_menu_and_stays_chosen_after_its_battle)
{
    ui_app *app = shipyard_app;
    drop_file(app, EXAMPLE_PACK);
    ck_assert_str_eq(selected_scenario(), "First hunt");
    click(app, "The crossing");
    click(app, "Watch");
    press_key(app, SDLK_RETURN);
    settle(app);
    ck_assert(has_control(app, "Menu"));
    click(app, "Menu");
    ck_assert_str_eq(selected_scenario(), "The crossing");
    click(app, "Commodore");
    click(app, "Fight");
    app_draw(app);
    ck_assert_int_eq(battle_in(app)->match->players[FRAY_DEFENDER], FRAY_PLAYER_COMMODORE);
}
END_TEST

START_TEST(installed_packs_are_listed_and_a_broken_one_gives_its_error_until_it_is_mended)
{
    ui_app *app = shipyard_app;
    install_pack("bad", "hide: [lazer]\n");
    const ui_path good = install_pack("good", "name: Good\nscenarios: [s.yaml]\n");
    write_text(path_join(good.text, "s.yaml").text,
               "name: Own\nattacker: {stacks: {design: Scout, count: 1}}\ndefender: {colony: "
               "{population: 1}}\n");
    click(app, "Menu");
    click(app, "Packs");
    click(app, "Good");
    ck_assert_str_eq(selected_scenario(), "Own");
    click(app, "Packs");
    click(app, "bad");
    ck_assert_ptr_nonnull(strstr(app->notice.text, "bad/pack.yaml:1:8: unknown part"));
    press_key(app, SDLK_RETURN);
    click(app, "Packs");
    click(app, "No pack");
    ck_assert_str_eq(selected_scenario(), "First Contact");
    ck_assert_uint_eq(app->settings.loading.mod_count, 0);
    install_pack("bad", "hide: [laser]\n");
    click(app, "Packs");
    click(app, "bad");
    ck_assert(!has_control(app, "Fight") && app->settings.loading.mod_count == 1);

    click(app, "Shipyard");
    install_pack("bad", "hide: [lazer]\n");
    click(app, "Menu");
    ck_assert_str_eq(app->notice.title, "Your pack cannot be opened");
    ck_assert_str_eq(selected_scenario(), "First Contact");
}
END_TEST

START_TEST(the_keys_reach_a_pack_that_is_out_of_sight)
{
    for (int number = 10; number < 30; number++)
        install_pack(string_format("pack %d", number).text, "designs: []\n");
    click(shipyard_app, "Menu");
    press_key(shipyard_app, SDLK_p);
    ck_assert(has_control(shipyard_app, "pack 10") && !has_control(shipyard_app, "pack 29"));
    for (int step = 0; step < 25; step++)
        press_key(shipyard_app, SDLK_DOWN);
    ck_assert(has_control(shipyard_app, "pack 29"));
    press_key(shipyard_app, SDLK_RETURN);
    app_draw(shipyard_app);
    ck_assert_str_eq(path_name(shipyard_app->pack.folder.text), "pack 29");
}
END_TEST

START_TEST(the_shipyard_gains_a_chosen_packs_parts_and_keeps_unsaved_designs)
{
    ui_app *app = shipyard_app;
    enter("Hull", "Huge");
    drop_file(app, EXAMPLE_PACK);
    click(app, "Shipyard");
    app_draw(app);
    ck_assert_str_eq(design_shown()->hull.text, "huge");
    click(app, "Bank 1");
    click(app, "Sort by tech");
    click(app, "Missiles");
    ck_assert(has_control(app, "Hyper-V Rockets-2") && !has_control(app, "Nuclear Missile-2") &&
              !has_control(app, "Nuclear Missile-5"));
    type_text(app, "Harpoon");
    press_key(app, SDLK_RETURN);
    ck_assert_str_eq(design_shown()->weapons[0].type.text, "harpoon");
}
END_TEST

START_TEST(a_max_bank_follows_the_room_until_its_count_is_set)
{
    ui_app *app = shipyard_app;
    drop_file(app, EXAMPLE_PACK);
    click(app, "Shipyard");
    enter("New design", "Whaler");
    const int32_t before = design_shown()->weapons[0].count;
    enter("Shield", "Class III");
    ck_assert(design_shown()->weapons[0].count < before && ratings_shown()->valid);
    enter("Count 1", "2");
    enter("Shield", "None");
    ck_assert_int_eq(design_shown()->weapons[0].count, 2);
}
END_TEST

START_TEST(restricted_parts_are_offered_only_to_a_search_or_on_a_restricted_hull)
{
    ui_app *app = shipyard_app;
    click(app, "Hull");
    ck_assert(has_control(app, "Huge") && !has_control(app, "Amoeba Body"));
    type_text(app, "restricted");
    ck_assert(!has_control(app, "Huge"));
    click(app, "Amoeba Body");
    ck_assert_str_eq(design_shown()->hull.text, "amoeba-body");
    click(app, "Hull");
    ck_assert(has_control(app, "Crystal Body"));
}
END_TEST

START_TEST(a_shipyard_for_a_side_fills_a_hull_with_known_parts_only)
{
    fray_fleet side = {.tech = fray_tech_of(30)};
    app_draw(shipyard_app);
    const fray_catalogue *catalogue = library_catalogue(shipyard_shown()->library);
    ck_assert_int_eq(
        fray_known_parts_set(&side.known, catalogue, "phasor", FRAY_LISTED_KNOWN, NULL), FRAY_OK);
    ck_assert(navigation_go(shipyard_app, (ui_destination){SCREEN_SHIPYARD, .fleet = &side}));
    enter("Hull", "Large");
    press_key(shipyard_app, SDLK_f);
    click(shipyard_app, "Destroyer");
    ck_assert_ptr_nonnull(strstr(design_shown()->weapons[0].type.text, "phasor"));
    ck_assert_str_eq(design_shown()->engine.text, "retro-engines");
    ck_assert(shipyard_lacks(shipyard_shown(), fray_catalogue_find(catalogue, "duralloy")));
}
END_TEST

void add_pack_cases(Suite *suite)
{
    ADD_SHIPYARD_CASE(
        suite, "packs", a_dropped_pack_opens_on_the_menu_and_stays_chosen_after_its_battle,
        installed_packs_are_listed_and_a_broken_one_gives_its_error_until_it_is_mended,
        the_keys_reach_a_pack_that_is_out_of_sight,
        the_shipyard_gains_a_chosen_packs_parts_and_keeps_unsaved_designs,
        a_max_bank_follows_the_room_until_its_count_is_set,
        restricted_parts_are_offered_only_to_a_search_or_on_a_restricted_hull,
        a_shipyard_for_a_side_fills_a_hull_with_known_parts_only);
}
