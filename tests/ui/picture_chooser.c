/* Choosing a design's picture in the shipyard, and the pictures that other screens then show. */
#include "cases.h"
#include "shared/portraits.h"
#include "shared/scenario_card.h"
#include "shipyard_driver.h"
#include "support/scratch.h"

#include <starfray/art.h>

START_TEST(a_clicked_picture_is_kept_through_changes_and_can_be_undone)
{
    click(shipyard_app, "Picture");
    ck_assert(!has_control(shipyard_app, "Automatic"));
    click(shipyard_app, "Organic");
    click(shipyard_app, "organic-large-5");
    enter("Hull", "medium");
    ck_assert_str_eq(ship_art(ratings_shown()).text, "ship-organic-large-5");
    click(shipyard_app, "Picture");
    click(shipyard_app, "Automatic");
    ck_assert_str_eq(design_shown()->art, "");
    press_key_with(shipyard_app, KMOD_CTRL, SDLK_z);
    ck_assert_str_eq(design_shown()->art, "organic-large-5");
}
END_TEST

START_TEST(keys_reach_every_picture_and_stop_at_the_ends)
{
    press_key(shipyard_app, SDLK_2); /* a small hull with a laser, so small-1 */
    static const SDL_Keycode keys[] = {SDLK_p,     SDLK_LEFT, SDLK_UP,  SDLK_DOWN,
                                       SDLK_RIGHT, SDLK_3,    SDLK_TAB, SDLK_RETURN};
    for (size_t index = 0; index < SDL_arraysize(keys); index++)
        press_key(shipyard_app, keys[index]);
    ck_assert_str_eq(design_shown()->art, "ring-medium-2");

    press_key(shipyard_app, SDLK_p);
    press_key(shipyard_app, SDLK_1);
    press_key_with(shipyard_app, KMOD_SHIFT, SDLK_TAB);
    for (int presses = 0; presses < 10; presses++)
        press_key(shipyard_app, SDLK_RIGHT);
    press_key(shipyard_app, SDLK_RETURN);
    ck_assert_str_eq(design_shown()->art, "neutral");
    press_key(shipyard_app, SDLK_p);
    press_key(shipyard_app, SDLK_a);
    ck_assert_str_eq(design_shown()->art, "");
}
END_TEST

START_TEST(a_players_own_file_stays_until_a_choice_which_is_saved)
{
    write_file("own.svg", "<svg width='9' height='9'><rect width='9' height='9'/></svg>");
    write_file("own.yaml", "designs: [{name: Own, hull: small, art: own.svg}]");
    drop_file(shipyard_app, "own.yaml");
    press_key(shipyard_app, SDLK_p);
    press_key(shipyard_app, SDLK_RIGHT);
    press_key(shipyard_app, SDLK_ESCAPE);
    ck_assert_int_eq(fray_art_kind_of(design_shown()->art), FRAY_ART_SVG);
    ck_assert(document_is_saved(&shipyard_app->library->document));

    press_key(shipyard_app, SDLK_p);
    click(shipyard_app, "huge-6");
    ck_assert_str_eq(design_shown()->art, "huge-6");
    click(shipyard_app, "Save");
    click(shipyard_app, "Replace");
    fray_design_file *saved = fray_design_file_load("own.yaml", NULL, NULL);
    ck_assert_str_eq(saved->designs[0].art, "huge-6");
    fray_design_file_destroy(saved);
}
END_TEST

START_TEST(a_card_shows_the_pictures_of_its_battle)
{
    ui_app *app = in_stock("swarm", 1);
    const fray_stack_view *stacks = shown_view(app)->stacks;
    ck_assert_str_ne(ship_art(stacks[0].design).text, ship_art(stacks[1].design).text);
    ui_card card = {0};
    fray_error error;
    ck_assert(card_take(&card, fray_scenario_load("swarm", NULL, &error), &error));
    for (int stack = 0; stack < 2; stack++)
        ck_assert_str_eq(ship_art(&card.designs[FRAY_ATTACKER][stack]).text,
                         ship_art(stacks[stack].design).text);
    card_release(&card);
    app_destroy(app);
}
END_TEST

void add_picture_chooser_cases(Suite *suite)
{
    ADD_SHIPYARD_CASE(suite, "picture chooser",
                      a_clicked_picture_is_kept_through_changes_and_can_be_undone,
                      keys_reach_every_picture_and_stop_at_the_ends,
                      a_players_own_file_stays_until_a_choice_which_is_saved);
    ADD_CASE(suite, "fleet pictures", a_card_shows_the_pictures_of_its_battle);
}
