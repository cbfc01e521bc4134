/* The reference: browsing it, searching it, and opening it at a part. */
#include "shared/reference/reference.h"

#include "cases.h"
#include "driver.h"

START_TEST(it_is_browsed_by_mouse_and_by_key)
{
    ui_app *app = at_menu(settings_defaults());
    click(app, "Reference");
    click(app, "Reaction fire");
    ck_assert_str_eq(reference_shown(app), "Reaction fire");
    press_key(app, SDLK_PAGEDOWN);
    press_key(app, SDLK_DOWN);
    ck_assert_str_eq(reference_shown(app), "Medium");
    click(app, "Beams");
    app_draw(app);
    ck_assert_str_eq(reference_shown(app), "Laser");
    click(app, "Close");
    press_key(app, SDLK_F2);
    press_key(app, SDLK_F2);
    ck_assert(!reference_shown(app) && has_control(app, "Fight"));
    app_destroy(app);
}
END_TEST

START_TEST(typing_searches_titles_and_texts_and_sets_off_no_shortcut)
{
    ui_app *app = in_stock("swarm", 1);
    press_key(app, SDLK_F2);
    type_text(app, "missile SALVO fuel");
    ck_assert_str_eq(reference_shown(app), "Missiles and torpedoes");
    type_text(app, "zz");
    app_draw(app);
    ck_assert(!reference_shown(app) && !app->settings.muted);
    click(app, "Rules");
    type_text(app, "ion cannon");
    ck_assert_str_eq(reference_shown(app), "Ion Cannon");
    press_key(app, SDLK_ESCAPE);
    ck_assert(app->dialogs.count == 0 && app->screen->overlays.count == 0 &&
              !gui_is_typing(&app->gui));
    app_destroy(app);
}
END_TEST

START_TEST(it_has_a_packs_parts_less_the_hidden_and_opens_at_any_part)
{
    ui_app *app = at_menu(settings_defaults());
    drop_file(app, TESTS_FOLDER "/../examples/pack");
    press_key(app, SDLK_F2);
    click(app, "Missiles");
    ck_assert(has_control(app, "Hyper-V Rockets-2") && !has_control(app, "Nuclear Missile-2"));
    type_text(app, "harpoon");
    ck_assert_str_eq(reference_shown(app), "Harpoon");
    fray_catalogue *stock = fray_catalogue_create();
    for (int32_t index = 0; index < fray_catalogue_count(stock); index += 1 + 2000 / trials(200)) {
        const fray_part *part = fray_catalogue_part(stock, index);
        reference_open(app, part);
        ck_assert(has_control(app, part->name));
        ck_assert_str_eq(reference_shown(app), part->name);
    }
    reference_open(app, fray_catalogue_find(stock, "Nuclear Missile-2"));
    fray_catalogue_destroy(stock);
    app_draw(app);
    ck_assert_str_eq(reference_shown(app), "Nuclear Missile-2");
    app_destroy(app);
}
END_TEST

void add_reference_cases(Suite *suite)
{
    ADD_CASE(suite, "reference", it_is_browsed_by_mouse_and_by_key,
             typing_searches_titles_and_texts_and_sets_off_no_shortcut,
             it_has_a_packs_parts_less_the_hidden_and_opens_at_any_part);
}
