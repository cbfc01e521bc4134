/* The attrition screen, through the events that a window would deliver. */
#include "cases.h"
#include "driver.h"
#include "screens/models/attrition/state.h"

#include <string.h>

static ui_attrition *screen_in(const ui_app *app)
{
    ui_model_page *model_page = model_page_of(app->screen);
    REQUIRE(model_page && model_page_scenario(model_page)->attrition, "the screen is another");
    return (ui_attrition *)model_page;
}

static void drag(ui_app *app, fray_square from, fray_square to)
{
    ck_assert(has_control(app, "Star map"));
    const ui_box map = gui_find(&app->gui, "Star map")->box;
    const ui_vec start = star_map_point(screen_in(app), map, from);
    const ui_vec end = star_map_point(screen_in(app), map, to);
    point_at(app, (SDL_Point){(int)start.x, (int)start.y});
    press_button(app, (SDL_Point){(int)start.x, (int)start.y}, true);
    SDL_Point place = {0, 0};
    for (int part = 1; part <= 8; part++) {
        const ui_vec on_the_way = vec_lerp(start, end, part / 8.0);
        place = (SDL_Point){(int)on_the_way.x, (int)on_the_way.y};
        point_at(app, place);
    }
    press_button(app, place, false);
}

static void watch_for(ui_app *app, double seconds)
{
    for (int frame = 0; frame < 50 * seconds; frame++)
        wait_for(app, 0.02);
}

static int lines_shown(const ui_attrition_playback *playback)
{
    int lines = 0;
    for (int32_t row = 0; row < FRAY_MESSAGES_ROWS; row++)
        lines += fray_messages_row(playback->messages, row)[0] != '\0';
    return lines;
}

static void assert_ends_as_headless(ui_app *app)
{
    const ui_attrition *screen = screen_in(app);
    ck_assert_int_eq(screen->model_page.phase, PHASE_OVER);
    char *json = fray_attrition_json(model_page_scenario(&screen->model_page),
                                     screen->model_page.seed, NULL);
    const ui_string hash =
        string_format("%016" SDL_PRIx64, fray_attrition_battle_hash(screen->playback.battle));
    ck_assert_ptr_nonnull(strstr(json, hash.text));
    ck_assert_ptr_nonnull(
        strstr(json, fray_messages_row(screen->playback.messages, FRAY_MESSAGES_ROWS - 1)));
    ck_assert_int_eq(fray_messages_waiting(screen->playback.messages), 0);
    fray_text_destroy(json);
}

START_TEST(a_battle_ends_alike_when_watched_stepped_or_skipped)
{
    ui_app *app = in_stock("attrition-three-way", 4);
    click(app, "Start");
    settle(app);
    assert_ends_as_headless(app);
    press_key(app, SDLK_r);
    for (int step = 0; step < 40 && screen_in(app)->model_page.phase != PHASE_OVER; step++) {
        press_key(app, SDLK_PERIOD);
        wait_for(app, 0.3);
    }
    assert_ends_as_headless(app);
    press_key(app, SDLK_r);
    press_key(app, SDLK_END);
    wait_for(app, 0.2);
    assert_ends_as_headless(app);
    app_destroy(app);
}
END_TEST

START_TEST(messages_come_one_a_second_and_drain_after_the_end)
{
    ui_app *app = in_stock("attrition-outpost", 1);
    for (int fleet = 0; fleet < 19; fleet++)
        click(app, "Add attacker fleet");
    click(app, "Start");
    const ui_attrition *screen = screen_in(app);
    watch_for(app, 3.5);
    ck_assert_int_eq(lines_shown(&screen->playback), 3);
    watch_for(app, 13);
    ck_assert(screen->playback.view.over && screen->playback.clock > screen->playback.step_end);
    /* Twenty arrivals, the chances, one round, the verdict and the capture, less sixteen shown. */
    ck_assert_int_eq(fray_messages_waiting(screen->playback.messages), 24 - 16);
    ck_assert_int_eq(screen->model_page.phase, PHASE_RUNNING);
    settle(app);
    ck_assert_int_eq(lines_shown(&screen->playback), FRAY_MESSAGES_ROWS);
    assert_ends_as_headless(app);
    app_destroy(app);
}
END_TEST

START_TEST(sounds_are_heard_although_events_come_between_frames)
{
    ui_app *app = in_stock("attrition-border-clash", 1);
    int heard[SOUND_COUNT] = {0};
    click(app, "Start");
    listen_to_end(app, heard);
    ck_assert_int_gt(heard[SOUND_PULSE], 0);
    ck_assert_int_eq(heard[SOUND_END], 1);
    app_destroy(app);
}
END_TEST

START_TEST(fleets_garrison_and_chances_are_edited_and_then_fought)
{
    ui_app *app = at_menu(settings_defaults());
    click(app, "Side models");
    click(app, "Attrition");
    click(app, "New");
    fill_in(app, "Ships of attacker fleet 1", "30");
    click(app, "Fix attacker's hit chance");
    ck_assert_int_eq(edited_setup(screen_in(app))->sides[FRAY_ATTACKER].hit_percent, 70);
    fill_in(app, "attacker's hit chance", "100");
    click(app, "Remove defender fleet 1");
    click(app, "Neutral");
    fill_in(app, "Garrison", "9");
    click(app, "Fix neutrals' hit chance");
    fill_in(app, "neutrals' hit chance", "100");
    click(app, "A capture can end the game");
    fill_in(app, "System", "Vega");
    press_key(app, SDLK_END);
    settle(app);
    const ui_attrition_playback *playback = &screen_in(app)->playback;
    ck_assert(playback->view.game_over);
    ck_assert_int_eq(playback->view.garrison, 21);
    ck_assert_str_eq(fray_messages_row(playback->messages, FRAY_MESSAGES_ROWS - 2),
                     "1 Attacker captures Vega, and holds it with 21 ships.");
    click(app, "Garrison +");
    ck_assert_int_eq(screen_in(app)->model_page.phase, PHASE_EDITING);
    app_destroy(app);
}
END_TEST

START_TEST(places_are_dragged_or_typed_and_a_drag_is_undone_at_once)
{
    ui_app *app = in_stock("attrition-outpost", 1);
    drag(app, (fray_square){0, 0}, (fray_square){4, 1});
    drag(app, (fray_square){1, 1}, (fray_square){0, 4});
    drag(app, (fray_square){2, 3}, (fray_square){-3, 2});
    const fray_attrition *setup = edited_setup(screen_in(app));
    ck_assert(setup->system.x == 0 && setup->system.y == 2);
    press_key_with(app, KMOD_LCTRL, SDLK_z);
    click(app, "Course of attacker fleet 1");
    fill_in(app, "Origin y", "120");
    click(app, "Turns +");
    click(app, "Done");
    setup = edited_setup(screen_in(app));
    const fray_attrition_fleet *fleet = &setup->sides[FRAY_ATTACKER].fleets[0];
    ck_assert(setup->system.x == 2 && setup->system.y == 3);
    ck_assert(fleet->from.x == 4 && fleet->from.y == 120 && fleet->turns == 1);
    ck_assert(has_control(app, "Star map"));
    ck_assert_int_eq(screen_in(app)->span, 121);
    app_destroy(app);
}
END_TEST

START_TEST(a_storm_of_input_leaves_a_sound_scenario)
{
    static const SDL_Keycode keys[] = {SDLK_SPACE, SDLK_PERIOD, SDLK_END, SDLK_r, SDLK_n, SDLK_UP};
    for (uint32_t seed = 0; seed < (uint32_t)trials(2); seed++) {
        ui_app *app =
            in_stock(fray_stock_scenario_id(FRAY_MODEL_ATTRITION, 2 + (int)seed % 3), seed);
        for (int move = 0; move < 1000; move += 4) {
            const double kind = scatter(seed, move);
            const double choice = scatter(seed, move + 1);
            const ui_image frame = app->gui.canvas->frame;
            /* Below the header, which would leave the screen. */
            const SDL_Point place = {
                (int)(frame.width * choice * choice),
                (int)(frame.height * lerp(0.15, 0.9, scatter(seed, move + 2)))};
            point_at(app, place);
            if (kind < 0.45)
                click_at(app, place);
            else if (kind < 0.55)
                press_button(app, place, choice < 0.6);
            else if (kind < 0.65)
                type_text(app, choice < 0.5 ? "0" : "98765");
            else if (kind < 0.8)
                press_key(app, keys[(int)(choice * 6)]);
            else if (kind < 0.85)
                press_key_with(app, KMOD_LCTRL, SDLK_z);
            else if (kind < 0.99)
                wait_for(app, choice);
            else
                app_resize(app, 1024 + (int)(400 * choice), 640, 1);
            if (move % 40 == 0)
                app_draw(app);
            REQUIRE(!model_page_fault(&screen_in(app)->model_page), "seed %u, move %d", seed, move);
        }
        app_destroy(app);
    }
}
END_TEST

void add_attrition_cases(Suite *suite)
{
    ADD_CASE(suite, "attrition", a_battle_ends_alike_when_watched_stepped_or_skipped,
             messages_come_one_a_second_and_drain_after_the_end,
             sounds_are_heard_although_events_come_between_frames,
             fleets_garrison_and_chances_are_edited_and_then_fought,
             places_are_dragged_or_typed_and_a_drag_is_undone_at_once,
             a_storm_of_input_leaves_a_sound_scenario);
}
