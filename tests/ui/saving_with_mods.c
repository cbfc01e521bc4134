/* Save in the window writes the player's changes, and leaves the mods out. */
#include "cases.h"
#include "custom_driver.h"
#include "data_folder.h"

static ui_settings with_mod(void)
{
    static const char *const mods[] = {"lasers.yaml"};
    write_file(mods[0], "components: [{id: laser, max_damage: 6}]\n");
    ui_settings settings = settings_defaults();
    settings.data_folder = "data";
    settings.loading = (fray_load_options){.mods = mods, .mod_count = 1};
    return settings;
}

static void save_in_place(ui_app *app)
{
    click(app, "Save");
    if (has_control(app, "Replace"))
        click(app, "Replace");
}

START_TEST(a_design_file_keeps_its_notes_and_its_own_components)
{
    write_file("navy.yaml", "name: My navy\ndescription: Notes\ntech: 12\n"
                            "designs: [{name: Lancer, hull: medium, weapons: [laser]}]\n"
                            "components: [{id: laser, max_damage: 5}]\n");
    ui_app *app = in_file("navy.yaml", with_mod());
    fill_in(app, "Name", "Pike");
    save_in_place(app);
    ck_assert(file_holds("navy.yaml", "name: My navy\ndescription: Notes\ntech: 12\n"
                                      "designs:\n  - name: Pike\n    hull: medium\n"));
    ck_assert(file_holds("navy.yaml", "components:\n  - {id: laser, max_damage: 5}\n"));
    app_destroy(app);
}
END_TEST

START_TEST(new_designs_are_saved_without_the_mod)
{
    ui_app *app = at_menu(with_mod());
    click(app, "Shipyard");
    browse_to(app, "Save", "new.yaml");
    ck_assert(file_holds("data/new.yaml", "laser") && !file_holds("data/new.yaml", "components"));
    app_destroy(app);
}
END_TEST

START_TEST(a_new_battle_is_fought_with_the_mod_and_saved_without_it)
{
    ui_app *app = at_menu(with_mod());
    click(app, "Custom battle");
    add_ships(app, FRAY_ATTACKER, "Fighter");
    add_ships(app, FRAY_DEFENDER, "Fighter");
    const fray_catalogue *parts = custom_in(app)->editor.scenario->catalogue;
    ck_assert_int_eq(fray_catalogue_find(parts, "laser")->max_damage, 6);
    browse_to(app, "Save", "new.yaml");
    ck_assert(file_holds("data/new.yaml", "laser") && !file_holds("data/new.yaml", "components"));
    app_destroy(app);
}
END_TEST

START_TEST(parts_that_a_design_brings_to_a_battle_are_saved_without_the_mods)
{
    static const char *const mods[] = {"fusion", "moo1-prices"};
    ui_settings settings = with_mod();
    settings.loading = (fray_load_options){.mods = mods, .mod_count = 2};
    write_file("navy.yaml", "designs: [{name: Lancer, hull: large, weapons: [laser, dart]}]\n"
                            "components: [{id: laser, range: 2},\n"
                            "  {id: dart, like: nuclear-missile-2, damage: 5}]\n");
    ui_app *app = at_menu(settings);
    click(app, "Custom battle");
    drop_file(app, "navy.yaml");
    click(app, "Lancer");
    add_ships(app, FRAY_DEFENDER, "Lancer");
    const fray_catalogue *parts = custom_in(app)->editor.scenario->catalogue;
    ck_assert_int_eq(fray_catalogue_find(parts, "laser")->range, 2);
    ck_assert_double_eq(fray_catalogue_find(parts, "dart")->cost[0], 7);
    browse_to(app, "Save", "new.yaml");
    ck_assert(file_holds("data/new.yaml", "components:\n"
                                          "  - {id: dart, like: nuclear-missile-2, damage: 5}\n"
                                          "  - {id: laser, range: 2}\n"));
    ck_assert(!file_holds("data/new.yaml", "cost") && !file_holds("data/new.yaml", "factor"));
    app_destroy(app);
}
END_TEST

void add_saving_with_mods_cases(Suite *suite)
{
    ADD_CASE(suite, "saving with mods", a_design_file_keeps_its_notes_and_its_own_components,
             new_designs_are_saved_without_the_mod,
             a_new_battle_is_fought_with_the_mod_and_saved_without_it,
             parts_that_a_design_brings_to_a_battle_are_saved_without_the_mods);
}
