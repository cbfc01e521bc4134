/* The briefing before the first order. */
#include "cases.h"
#include "data_folder.h"
#include "driver.h"

#include <string.h>

/* A laser does 1 to 4 damage, so none passes a class IV shield. A small hull has 3 hit points. */
static const char uneven[] =
    "attacker: {stacks: [{count: 60, design: {name: Gnat, hull: small, weapons: [laser]}}]}\n"
    "defender:\n"
    "  stacks:\n"
    "    - {count: 1, design: {name: Wall, hull: huge, shield: deflector-shield-4}}\n"
    "    - {count: 1, arrives: 3, design: {name: Moth, hull: small, weapons: [laser]}}\n";

enum { GNAT, WALL, MOTH };

static void read_briefings(void)
{
    player_habits = (ui_player_habits){.reads_briefing = true};
}

static bool is_briefing(const ui_app *app)
{
    return overlay_is_open(&app->screen->overlays, briefing_show);
}

START_TEST(nothing_happens_until_the_briefing_is_closed)
{
    ui_app *app = in_battle("attacker: {player: captain, stacks: [{design: Fighter, count: 9}]}\n"
                            "defender: {player: human, stacks: [{count: 1, design: {name: Hulk, "
                            "hull: huge}}]}\n");
    wait_for(app, 60);
    ck_assert_int_eq(orders_given(app), 0);
    ck_assert(!app_is_animating(app));
    click(app, "To battle");
    ck_assert_int_gt(orders_given(app), 0);
    ck_assert(has_control(app, "End turn"));
    app_destroy(app);
}
END_TEST

START_TEST(the_briefing_closes_and_comes_back_by_button_and_by_key)
{
    static const SDL_Keycode closing[] = {SDLK_RETURN, SDLK_ESCAPE, SDLK_SPACE, SDLK_b};
    ui_app *app = in_battle(uneven);
    for (size_t key = 0; key < SDL_arraysize(closing); key++) {
        ck_assert(is_briefing(app));
        press_key(app, closing[key]);
        ck_assert(!is_briefing(app));
        press_key(app, SDLK_b);
    }
    click(app, "Back to battle");
    click(app, "Briefing");
    ck_assert(is_briefing(app));
    ck_assert_int_eq(orders_given(app), 0);
    app_destroy(app);
}
END_TEST

START_TEST(space_twice_closes_the_briefing_and_keeps_the_first_turn)
{
    ui_app *app = in_battle(uneven);
    player_habits.is_hasty = true;
    press_key(app, SDLK_SPACE);
    wait_for(app, 0.15);
    press_key(app, SDLK_SPACE);
    ck_assert_int_eq(orders_given(app), 0);
    app_destroy(app);
}
END_TEST

START_TEST(there_is_no_briefing_when_watching_or_quitting)
{
    const ui_settings runs[] = {{.speed = 1, .watch = true},
                                {.speed = 1, .quit_after_battle = true}};
    for (size_t run = 0; run < SDL_arraysize(runs); run++) {
        ui_app *app = in_file(UI_FILE("duel.yaml"), runs[run]);
        ck_assert(!is_briefing(app));
        app_destroy(app);
    }
}
END_TEST

START_TEST(a_continued_battle_has_no_briefing_and_remembers_the_help_taken)
{
    const ui_path folder = make_folder();
    ui_app *app = in_file(UI_FILE("duel.yaml"), kept_in(&folder));
    click(app, "To battle");
    settle(app);
    strcpy(battle_in(app)->match->origin.of_pack, "duel");
    for (int press = 0; press < 3; press++)
        press_key(app, SDLK_h);
    click(app, "End turn");
    settle(app);
    click(app, "Hint");
    ck_assert(!battle_in(app)->match->auto_played);
    app->settings.speed = 1;
    click(app, "Auto");
    app_destroy(app);

    app = at_menu(kept_in(&folder));
    click(app, "Continue");
    ck_assert(!is_briefing(app));
    const ui_match *match = battle_in(app)->match;
    ck_assert_int_eq(match->hints, 2);
    ck_assert(match->auto_played);
    ck_assert_str_eq(match->origin.of_pack, "duel");
    app_destroy(app);
    remove_folder(&folder);
}
END_TEST

START_TEST(the_briefing_gives_the_goal_the_best_attack_and_the_wasted_fire)
{
    ui_app *app = in_battle(uneven);
    const ui_briefing *briefing = &battle_in(app)->panels.briefing;
    ck_assert_str_eq(briefing_goal(briefing, FRAY_ATTACKER).text,
                     "Destroy or drive off the enemy fleet within 100 rounds.");
    ui_briefing_note notes[MOST_BRIEFING_NOTES];
    ck_assert_int_eq(briefing_notes(briefing, notes), 3);
    ck_assert_str_eq(notes[0].text.text, "Your Gnat can wipe out their Moth in one turn.");
    ck_assert_str_eq(notes[1].text.text, "Your Gnat cannot damage their Wall.");
    ck_assert_str_eq(notes[2].heading, "Your greatest danger");
    ck_assert_ptr_nonnull(strstr(notes[2].text.text, "Their Moth"));
    ck_assert_int_eq(briefing_best_target(briefing, WALL), FRAY_NO_STACK);
    app_destroy(app);
}
END_TEST

START_TEST(the_arrow_keys_or_the_pointer_choose_a_stack)
{
    static const struct {
        SDL_Keycode key;
        fray_stack_id chosen;
    } presses[] = {{SDLK_DOWN, GNAT}, {SDLK_RIGHT, WALL}, {SDLK_DOWN, MOTH},
                   {SDLK_DOWN, MOTH}, {SDLK_LEFT, GNAT},  {SDLK_UP, FRAY_NO_STACK}};
    ui_app *app = in_battle(uneven);
    for (size_t press = 0; press < SDL_arraysize(presses); press++) {
        press_key(app, presses[press].key);
        ck_assert_int_eq(battle_in(app)->panels.briefing.chosen, presses[press].chosen);
    }
    uint32_t pointed_at = 0;
    for (int y = 0; y < LAYOUT_HEIGHT; y += 20) {
        point_at(app, (SDL_Point){LAYOUT_WIDTH * 3 / 4, y});
        ck_assert(has_control(app, "To battle"));
        const fray_stack_id chosen = battle_in(app)->panels.briefing.chosen;
        pointed_at |= chosen == FRAY_NO_STACK ? 0 : 1U << chosen;
    }
    ck_assert_uint_eq(pointed_at, 1U << WALL | 1U << MOTH);
    app_destroy(app);
}
END_TEST

void add_briefing_cases(Suite *suite)
{
    TCase *briefing = ADD_CASE(suite, "briefing", nothing_happens_until_the_briefing_is_closed,
                               the_briefing_closes_and_comes_back_by_button_and_by_key,
                               space_twice_closes_the_briefing_and_keeps_the_first_turn,
                               there_is_no_briefing_when_watching_or_quitting,
                               a_continued_battle_has_no_briefing_and_remembers_the_help_taken,
                               the_briefing_gives_the_goal_the_best_attack_and_the_wasted_fire,
                               the_arrow_keys_or_the_pointer_choose_a_stack);
    tcase_add_checked_fixture(briefing, read_briefings, reset_player_habits);
}
