/* Text fields, number fields and pickers, as the shipyard uses them. */
#include "cases.h"
#include "shipyard_driver.h"

#include <SDL.h>
#include <string.h>

static void press(SDL_Keycode key)
{
    press_key(shipyard_app, key);
}

static void command(SDL_Keycode key)
{
    press_key_with(shipyard_app, KMOD_LCTRL, key);
}

static void start_name(const char *text)
{
    click(shipyard_app, "Name");
    type_text(shipyard_app, text);
}

START_TEST(shortcuts_sleep_while_a_name_is_typed)
{
    start_name("mtnfk 2?");
    ck_assert_str_eq(design_shown()->name, "mtnfk 2?");
    ck_assert(!shipyard_app->settings.muted && shipyard_app->dialogs.count == 0 &&
              shipyard_app->screen->overlays.count == 0);
    press(SDLK_ESCAPE);
    ck_assert_int_eq(shipyard_app->screen->overlays.count, 0);
    press(SDLK_m);
    ck_assert(shipyard_app->settings.muted);
}
END_TEST

START_TEST(the_caret_moves_and_deletes_by_whole_characters_and_words)
{
    start_name("Гроза 大和🚀");
    press(SDLK_LEFT);
    press(SDLK_BACKSPACE);
    ck_assert_str_eq(design_shown()->name, "Гроза 大🚀");
    press(SDLK_HOME);
    press(SDLK_DELETE);
    type_text(shipyard_app, "é");
    ck_assert_str_eq(design_shown()->name, "éроза 大🚀");
    press(SDLK_END);
    command(SDLK_BACKSPACE);
    ck_assert_str_eq(design_shown()->name, "éроза ");
    press_key_with(shipyard_app, KMOD_LSHIFT, SDLK_LEFT);
    press_key_with(shipyard_app, KMOD_LSHIFT, SDLK_LEFT);
    type_text(shipyard_app, "!");
    ck_assert_str_eq(design_shown()->name, "éроз!");
}
END_TEST

START_TEST(a_second_click_places_the_caret)
{
    start_name("Ray");
    click(shipyard_app, "Name");
    type_text(shipyard_app, "s");
    ck_assert_str_eq(design_shown()->name, "Rays");
}
END_TEST

START_TEST(a_full_field_is_cut_between_characters)
{
    click(shipyard_app, "Name");
    for (int typed = 0; typed < FRAY_NAME_SIZE; typed++)
        type_text(shipyard_app, "和");
    ck_assert_uint_eq(strlen(design_shown()->name), (size_t)(FRAY_NAME_SIZE - 1) / 3 * 3);
    app_draw(shipyard_app);
}
END_TEST

START_TEST(undo_while_typing_leaves_the_caret_between_characters)
{
    enter("Name", "大和");
    enter("Description", "x");
    start_name("ab");
    command(SDLK_z);
    type_text(shipyard_app, "!");
    ck_assert_str_eq(design_shown()->name, "!大和");
}
END_TEST

START_TEST(an_input_method_keeps_its_keys_and_enters_only_its_result)
{
    start_name("A");
    app_handle(shipyard_app, &(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "やまと"}});
    press(SDLK_BACKSPACE);
    press(SDLK_RETURN);
    ck_assert_str_eq(design_shown()->name, "A");
    type_text(shipyard_app, "大和");
    ck_assert_str_eq(design_shown()->name, "A大和");
}
END_TEST

START_TEST(pasting_leaves_out_line_breaks)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    ck_assert_int_eq(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    SDL_SetClipboardText("Ægir\n");
    click(shipyard_app, "Name");
    command(SDLK_v);
    ck_assert_str_eq(design_shown()->name, "Ægir");
    command(SDLK_a);
    command(SDLK_x);
    ck_assert_str_eq(design_shown()->name, "");
    command(SDLK_v);
    command(SDLK_v);
    ck_assert_str_eq(design_shown()->name, "ÆgirÆgir");
    SDL_Quit();
}
END_TEST

static double weapons_level(void)
{
    return design_shown()->tech.level[FRAY_FIELD_WEAPONS];
}

START_TEST(a_number_is_stepped_wheeled_or_typed_within_its_limits)
{

    click(shipyard_app, "Weapons -");
    ck_assert_double_eq(weapons_level(), 1);
    click(shipyard_app, "Weapons +");
    ck_assert_double_eq(weapons_level(), 2);
    turn_wheel(shipyard_app, 3);
    ck_assert_double_eq(weapons_level(), 5);
    click(shipyard_app, "Weapons");
    type_text(shipyard_app, "2x7");
    press(SDLK_UP);
    press(SDLK_RETURN);
    ck_assert_double_eq(weapons_level(), 28);
    enter("Weapons", "99999999999999999999999999");
    ck_assert_double_eq(weapons_level(), FRAY_MAX_TECH);
}
END_TEST

START_TEST(a_picker_works_by_keyboard_and_by_mouse)
{
    click(shipyard_app, "Hull");
    press(SDLK_DOWN);
    press(SDLK_DOWN);
    press(SDLK_RETURN);
    ck_assert_str_eq(design_shown()->hull.text, "large");
    click(shipyard_app, "Hull");
    press(SDLK_DOWN);
    press(SDLK_ESCAPE);
    click(shipyard_app, "Hull");
    click_at(shipyard_app, (SDL_Point){2, 2});
    ck_assert_int_eq(shipyard_app->screen->overlays.count, 0);
    ck_assert_str_eq(design_shown()->hull.text, "large");

    click(shipyard_app, "Bank 1");
    click(shipyard_app, "Beams");
    ck_assert(!has_control(shipyard_app, "Nuclear Bomb"));
    click(shipyard_app, "Bombs");
    ck_assert(!has_control(shipyard_app, "Laser"));
    click(shipyard_app, "Nuclear Bomb");
    ck_assert_str_eq(design_shown()->weapons[0].type.text, "nuclear-bomb");
}
END_TEST

START_TEST(a_search_that_matches_nothing_picks_nothing)
{
    enter("Hull", "zzz");
    ck_assert_int_eq(shipyard_app->screen->overlays.count, 1);
    ck_assert_str_eq(design_shown()->hull.text, "small");
}
END_TEST

START_TEST(a_character_that_no_font_has_still_shows)
{
    const ui_glyph *glyph =
        fonts_glyph(shipyard_app->gui.canvas->text_steps.fonts[0], FONT_BODY, 0x10fffd);
    ck_assert_int_gt(glyph->advance, 0);
    ck_assert_uint_eq(glyph->image.pixels[0], COLOR_WHITE);
}
END_TEST

void add_typing_cases(Suite *suite)
{
    ADD_SHIPYARD_CASE(
        suite, "typing", shortcuts_sleep_while_a_name_is_typed,
        the_caret_moves_and_deletes_by_whole_characters_and_words, a_second_click_places_the_caret,
        a_full_field_is_cut_between_characters,
        undo_while_typing_leaves_the_caret_between_characters,
        an_input_method_keeps_its_keys_and_enters_only_its_result, pasting_leaves_out_line_breaks,
        a_number_is_stepped_wheeled_or_typed_within_its_limits,
        a_picker_works_by_keyboard_and_by_mouse, a_search_that_matches_nothing_picks_nothing,
        a_character_that_no_font_has_still_shows);
}
