/* The menu, and moving between screens by mouse, keyboard and dropped files. */
#include "cases.h"
#include "driver.h"
#include "screens/menu/menu.h"

#include <string.h>

static const ui_settings normal = {.speed = 1};

static ui_string stock_name(int32_t index)
{
    fray_scenario *scenario =
        fray_scenario_load(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index), NULL, NULL);
    ck_assert_ptr_nonnull(scenario);
    const ui_string name = string_format("%s", scenario->name);
    fray_scenario_destroy(scenario);
    return name;
}

static const char *name_of_battle(const ui_app *app)
{
    return fray_replay_scenario(battle_in(app)->match->replay)->name;
}

START_TEST(one_click_starts_the_first_battle)
{
    ui_app *app = at_menu(normal);
    ck_assert(!app_is_animating(app));
    click(app, "Fight");
    ck_assert_str_eq(name_of_battle(app), stock_name(0).text);
    ck_assert_int_eq(match_human_count(battle_in(app)->match), 1);
    app_destroy(app);
}
END_TEST

START_TEST(a_chosen_card_can_be_watched)
{
    ui_app *app = at_menu(normal);
    click(app, stock_name(2).text);
    click(app, "Watch");
    press_key(app, SDLK_RETURN);
    ck_assert_str_eq(name_of_battle(app), stock_name(2).text);
    ck_assert_int_eq(match_human_count(battle_in(app)->match), 0);
    app_destroy(app);
}
END_TEST

START_TEST(a_card_marks_the_side_that_the_player_then_commands)
{
    int defences = 0;
    for (int32_t index = 0; fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index); index++) {
        ui_app *app = at_menu(normal);
        for (int32_t step = 0; step < index; step++)
            press_key(app, SDLK_RIGHT);
        ck_assert(has_control(app, "Fight"));
        const ui_card card = *menu_selected_card(app->screen);
        click(app, "Fight");
        for (int side = 0; side < FRAY_SIDE_COUNT; side++)
            ck_assert(card.yours[side] ==
                      (battle_in(app)->match->players[side] == FRAY_PLAYER_HUMAN));
        defences += card.yours[FRAY_DEFENDER];
        app_destroy(app);
    }
    ck_assert_int_gt(defences, 0);
}
END_TEST

START_TEST(the_menu_works_by_keyboard)
{
    ui_app *app = at_menu(normal);
    press_key(app, SDLK_LEFT);
    press_key(app, SDLK_RIGHT);
    press_key(app, SDLK_KP_ENTER);
    ck_assert_str_eq(name_of_battle(app), stock_name(1).text);
    app_destroy(app);
}
END_TEST

START_TEST(a_click_must_begin_and_end_on_its_button)
{
    ui_app *app = at_menu(normal);
    const SDL_Point fight = place_of_control(app, "Fight");
    const SDL_Point watch = place_of_control(app, "Watch");
    press_button(app, fight, true);
    press_button(app, watch, false);
    press_button(app, fight, false);
    ck_assert_ptr_null(battle_of(app->screen));
    app_destroy(app);
}
END_TEST

START_TEST(clicks_find_their_control_on_a_dense_display)
{
    ui_app *app = at_menu(normal);
    const SDL_Point fight = place_of_control(app, "Fight");
    ck_assert(app_resize(app, 2 * LAYOUT_WIDTH, 2 * LAYOUT_HEIGHT, 2));
    click_at(app, fight);
    ck_assert_ptr_nonnull(battle_of(app->screen));
    app_destroy(app);
}
END_TEST

START_TEST(every_page_has_its_way_out_in_the_same_place)
{
    const char *const pages[] = {"Custom battle", "Shipyard", "Replays"};
    ui_app *app = at_menu(normal);
    ck_assert(app_resize(app, 2560, 1000, 1));
    SDL_Point places[SDL_arraysize(pages)];
    for (size_t page = 0; page < SDL_arraysize(pages); page++) {
        click(app, pages[page]);
        places[page] = place_of_control(app, "Menu");
        ck_assert_mem_eq(&places[page], &places[0], sizeof *places);
        click_at(app, places[0]);
    }
    ck_assert(has_control(app, "Quick battle"));
    app_destroy(app);
}
END_TEST

START_TEST(a_dropped_file_opens)
{
    ui_app *app = at_menu(normal);
    drop_file(app, UI_FILE("duel.yaml"));
    ck_assert_str_eq(name_of_battle(app), "Duel");
    app_destroy(app);
}
END_TEST

START_TEST(a_bad_file_shows_its_line_and_cause_and_the_battle_goes_on)
{
    ui_app *app = in_file(UI_FILE("duel.yaml"), normal);
    drop_file(app, UI_FILE("broken.yaml"));
    app_draw(app);
    ck_assert_ptr_nonnull(strstr(app->notice.text, "broken.yaml:3:"));
    ck_assert_ptr_nonnull(strstr(app->notice.text, "smal"));
    ck_assert(!has_control(app, "Menu"));
    click(app, "Close");
    settle(app);
    ck_assert_str_eq(name_of_battle(app), "Duel");
    ck_assert(has_control(app, "End turn"));
    app_destroy(app);
}
END_TEST

START_TEST(the_list_of_controls_covers_the_screen_until_it_is_closed)
{
    ui_app *app = at_menu(normal);
    press_key(app, SDLK_F1);
    app_draw(app);
    press_key(app, SDLK_w);
    ck_assert(!has_control(app, "Fight"));
    press_key(app, SDLK_ESCAPE);
    ck_assert(has_control(app, "Fight"));
    app_destroy(app);
}
END_TEST

START_TEST(leaving_a_battle_asks_first)
{
    ui_app *app = in_file(UI_FILE("duel.yaml"), normal);
    click(app, "Menu");
    click(app, "Stay");
    ck_assert_ptr_nonnull(battle_of(app->screen));
    press_key(app, SDLK_ESCAPE);
    click(app, "Leave");
    ck_assert(has_control(app, "Fight"));
    app_destroy(app);
}
END_TEST

START_TEST(the_result_leads_to_a_rematch_with_fresh_dice_or_to_the_menu)
{
    ui_app *app = in_file(UI_FILE("duel.yaml"),
                          (ui_settings){.watch = true, .has_seed = true, .seed = 5, .speed = 8});
    settle(app);
    app_draw(app);
    click(app, "Rematch");
    ck_assert_str_eq(name_of_battle(app), "Duel");
    ck_assert_uint_ne(fray_replay_seed(battle_in(app)->match->replay), 5);
    settle(app);
    click(app, "Menu");
    ck_assert(has_control(app, "Fight"));
    app_destroy(app);
}
END_TEST

START_TEST(every_stock_scenario_can_be_played_to_its_end_by_mouse)
{
    for (int32_t index = 0; fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index); index++) {
        ui_app *app = in_file(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index),
                              (ui_settings){.has_seed = true, .speed = SPEED_INSTANT});
        for (settle(app); battle_of(app->screen); settle(app))
            click_at(app, next_click(app));
        ck_assert(has_control(app, "Rematch"));
        app_destroy(app);
    }
}
END_TEST

static void click_any_control(ui_app *app, double which)
{
    app_draw(app);
    if (app->gui.control_count == 0)
        return;
    const ui_box box = app->gui.controls[(int)(which * app->gui.control_count)].box;
    const ui_vec at = vec_scale(box_center(box), app->gui.canvas->scale);
    click_at(app, (SDL_Point){(int)at.x, (int)at.y});
}

static void look_at_next_enemy(ui_app *app)
{
    press_key(app, SDLK_TAB);
    app_draw(app);
}

static void do_something(ui_app *app, uint32_t seed)
{
    static const SDL_Keycode keys[] = {SDLK_SPACE, SDLK_RETURN, SDLK_r,      SDLK_a,   SDLK_p,
                                       SDLK_PLUS,  SDLK_MINUS,  SDLK_ESCAPE, SDLK_F1,  SDLK_DOWN,
                                       SDLK_UP,    SDLK_LEFT,   SDLK_RIGHT,  SDLK_TAB, SDLK_1,
                                       SDLK_2,     SDLK_3,      SDLK_4,      SDLK_5,   SDLK_6,
                                       SDLK_7,     SDLK_t,      SDLK_z,      SDLK_v,   SDLK_k};
    const ui_image *frame = &app->gui.canvas->frame;
    const SDL_Point place = {(int)(scatter(seed, 1) * frame->width),
                             (int)(scatter(seed, 2) * frame->height)};
    const double choice = scatter(seed, 0);
    const double which = scatter(seed, 3);
    const ui_battle *battle = battle_of(app->screen);
    if (choice < 0.1)
        click_at(app, place);
    else if (choice < 0.2)
        click_any_control(app, which);
    else if (choice < 0.22)
        look_at_next_enemy(app);
    else if (choice < 0.45)
        press_key(app, keys[(int)(which * SDL_arraysize(keys))]);
    else if (choice < 0.5)
        app_handle(app, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = which < 0.5 ? 3 : -3}});
    else if (choice < 0.503)
        ck_assert(app_resize(app, 300 + (int)(which * 1200), 200 + place.y, 1));
    else if (choice < 0.51)
        drop_file(app, which < 0.7 ? UI_FILE("arsenal.yaml") : UI_FILE("broken.yaml"));
    else if (choice < 0.55)
        app_draw(app);
    else if (choice < 0.75 && battle && has_control(app, "End turn"))
        click_at(app, next_click(app));
    else
        wait_for(app, which);
}

START_TEST(the_screen_keeps_up_with_the_engine_through_a_storm_of_input)
{
    ui_app *app = in_file(UI_FILE("arsenal.yaml"), (ui_settings){.has_seed = true, .speed = 2});
    /* Random input also reaches the editors, whose odds would take most of the test's time. */
    jobs_set_timing(app->jobs, JOBS_HELD);
    int32_t compared = 0;
    for (int32_t input = 0; input < trials(2000); input++) {
        do_something(app, (uint32_t)input);
        app->quitting = false;
        const ui_battle *battle = battle_of(app->screen);
        if (battle)
            jobs_finish(app->jobs);
        if (battle && human_may_order(&battle->orders)) {
            ck_assert_uint_eq(shown_view(app)->hash, fray_battle_hash(match_battle(battle->match)));
            compared++;
        }
    }
    ck_assert_int_gt(compared, 0);
    app_destroy(app);
}
END_TEST

void add_screen_cases(Suite *suite)
{
    ADD_CASE(suite, "screens", one_click_starts_the_first_battle, a_chosen_card_can_be_watched,
             a_card_marks_the_side_that_the_player_then_commands, the_menu_works_by_keyboard,
             a_click_must_begin_and_end_on_its_button, clicks_find_their_control_on_a_dense_display,
             every_page_has_its_way_out_in_the_same_place, a_dropped_file_opens,
             a_bad_file_shows_its_line_and_cause_and_the_battle_goes_on,
             the_list_of_controls_covers_the_screen_until_it_is_closed, leaving_a_battle_asks_first,
             the_result_leads_to_a_rematch_with_fresh_dice_or_to_the_menu,
             every_stock_scenario_can_be_played_to_its_end_by_mouse,
             the_screen_keeps_up_with_the_engine_through_a_storm_of_input);
}
