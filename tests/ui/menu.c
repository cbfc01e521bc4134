/* The menu's pages: scenarios, quick and daily battles, the player's own, and the side models. */
#include "screens/menu/menu.h"
#include "app/openings.h"
#include "cases.h"
#include "custom_driver.h"
#include "screens/models/model_page.h"

static const ui_settings seeded = {.speed = 1, .has_seed = true, .seed = 1};

static const fray_player *players_in(const ui_app *app)
{
    return battle_in(app)->match->players;
}

static const fray_tactical *previewed(ui_app *app)
{
    wait_for(app, 0);
    ck_assert(has_control(app, "Fight"));
    return &menu_selected_card(app->screen)->scenario->tactical;
}

START_TEST(every_stock_scenario_is_in_sight_and_two_clicks_start_any)
{
    ui_app *app = at_menu(seeded);
    ui_string name = {""};
    const char *id = NULL;
    for (int32_t index = 0; fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index); index++) {
        id = fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index);
        fray_scenario *scenario = fray_scenario_load(id, NULL, NULL);
        name = string_format("%s", scenario->name);
        fray_scenario_destroy(scenario);
        ck_assert_msg(has_control(app, name.text), "%s is out of sight", id);
    }
    click(app, name.text);
    click(app, name.text);
    ck_assert_str_eq(battle_in(app)->match->origin.stock.text, id);
    navigation_back(app);
    wait_for(app, 0);
    ck_assert_str_eq(menu_selected_card(app->screen)->scenario->name, name.text);
    app_destroy(app);
}
END_TEST

START_TEST(watch_asks_for_both_commanders)
{
    ui_app *app = at_menu(seeded);
    press_key(app, SDLK_w);
    click(app, "Attacking Cadet");
    press_key(app, SDLK_2);
    app_draw(app);
    click(app, "Cancel");
    click(app, "Watch");
    click(app, "Watch");
    ck_assert(players_in(app)[0] == FRAY_PLAYER_CADET &&
              players_in(app)[1] == FRAY_PLAYER_COMMODORE);
    ck_assert_int_eq(settings_opponent(&app->settings), FRAY_PLAYER_CAPTAIN);
    app_destroy(app);
}
END_TEST

START_TEST(a_quick_battle_is_drawn_in_the_background_and_fought_as_previewed)
{
    ui_app *app = at_menu(seeded);
    jobs_set_timing(app->jobs, JOBS_HELD);
    press_key(app, SDLK_q);
    click(app, "Late");
    click(app, "Small");
    press_key(app, SDLK_RETURN);
    app_draw(app);
    ck_assert(!has_control(app, "Fight") && !app_is_animating(app));
    jobs_finish(app->jobs);
    const fray_fleet fleet = previewed(app)->fleets[FRAY_DEFENDER];
    ck_assert_int_eq(fleet.stack_count, 2);
    ck_assert_double_ge(fleet.tech.level[FRAY_FIELD_WEAPONS], 33);
    click(app, "Defend");
    app_draw(app);
    click(app, "Fight");
    const fray_fleet *fought =
        &fray_replay_scenario(battle_in(app)->match->replay)->tactical.fleets[FRAY_DEFENDER];
    ck_assert_str_eq(fought->stacks[0].design.name, fleet.stacks[0].design.name);
    ck_assert_int_eq(fought->stacks[0].count, fleet.stacks[0].count);
    ck_assert(players_in(app)[0] == FRAY_PLAYER_CAPTAIN && players_in(app)[1] == FRAY_PLAYER_HUMAN);
    app_destroy(app);
}
END_TEST

START_TEST(keys_change_a_quick_battle_and_its_choices_are_remembered)
{
    ui_app *app = at_menu_in_scratch();
    press_key(app, SDLK_q);
    for (SDL_Keycode key = SDLK_1; key <= SDLK_3; key++)
        press_key(app, key);
    app_destroy(app);
    app = at_menu_in_scratch();
    press_key(app, SDLK_q);
    jobs_finish(app->jobs);
    ck_assert_double_le(previewed(app)->fleets[0].tech.level[FRAY_FIELD_WEAPONS], 15);
    ck_assert_int_le(previewed(app)->fleets[0].stack_count, 2);
    ck_assert(menu_selected_card(app->screen)->yours[FRAY_DEFENDER]);
    const uint64_t seed = menu_selected_card(app->screen)->scenario->seed;
    press_key(app, SDLK_n);
    jobs_finish(app->jobs);
    previewed(app);
    ck_assert_uint_ne(menu_selected_card(app->screen)->scenario->seed, seed);
    app_destroy(app);
}
END_TEST

static uint64_t opening_of_daily_battle(ui_settings settings, int32_t day)
{
    settings.day = day;
    ui_app *app = at_menu(settings);
    click(app, "Daily battle");
    app_draw(app);
    click(app, "Fight");
    ck_assert(players_in(app)[0] == FRAY_PLAYER_HUMAN &&
              players_in(app)[1] == FRAY_PLAYER_COMMODORE);
    const uint64_t hash = fray_replay_step(battle_in(app)->match->replay, 0)->hash;
    ck_assert_uint_eq(fray_replay_seed(battle_in(app)->match->replay), day);
    app_destroy(app);
    return hash;
}

START_TEST(the_daily_battle_depends_on_the_date_alone)
{
    const ui_settings other = {.speed = 1,
                               .opponent = FRAY_PLAYER_CADET,
                               .has_player = {true, true},
                               .players = {FRAY_PLAYER_CADET, FRAY_PLAYER_CADET},
                               .quick = {FRAY_DEFENDER, ERA_LATE, FLEETS_LARGE},
                               .loading = {.mods = (const char *[]){"fusion"}, .mod_count = 1}};
    const uint64_t hash = opening_of_daily_battle(seeded, 20310405);
    ck_assert_uint_eq(opening_of_daily_battle(other, 20310405), hash);
    ck_assert_uint_ne(opening_of_daily_battle(seeded, 20310406), hash);
}
END_TEST

START_TEST(saved_battles_are_listed_to_fight_or_edit_and_a_broken_one_cannot_start)
{
    ui_app *app = at_menu_in_scratch();
    click(app, "My battles");
    app_draw(app);
    ck_assert(!has_control(app, "Fight"));
    write_file("data/mine.yaml", "name: Mine\nattacker: {stacks: {design: Fighter, count: 3}}\n"
                                 "defender: {stacks: {design: Fighter, count: 2}}\n");
    write_file("data/worse.yaml",
               "attacker: {stacks: {design: Nonesuch, count: 3}}\ndefender: {}\n");
    write_file("data/other.yaml", fray_stock_scenario_text("armada-raid"));
    press_key(app, SDLK_b);
    click(app, "worse.yaml");
    app_draw(app);
    ck_assert(!has_control(app, "Fight") && !has_control(app, "Edit") &&
              !has_control(app, "other.yaml"));
    click(app, "Mine");
    click(app, "Cadet");
    click(app, "Fight");
    ck_assert_int_eq(players_in(app)[FRAY_DEFENDER], FRAY_PLAYER_CADET);
    navigation_back(app);
    if (!has_control(app, "Edit"))
        click(app, "Mine");
    press_key(app, SDLK_e);
    assert_same_as_file(app, "data/mine.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(the_side_models_lie_behind_one_entry_and_keep_their_keys)
{
    ui_app *app = at_menu_in_scratch();
    ck_assert(!has_control(app, "Armada"));
    press_key(app, SDLK_x);
    app_draw(app);
    press_key(app, SDLK_DOWN);
    press_key(app, SDLK_RETURN);
    ck_assert_int_eq(model_page_scenario(model_page_of(app->screen))->model, FRAY_MODEL_ATTRITION);
    click(app, "Menu");
    press_key(app, SDLK_g);
    ck_assert_int_eq(model_page_scenario(model_page_of(app->screen))->model, FRAY_MODEL_GROUND);
    app_destroy(app);
}
END_TEST

START_TEST(each_name_for_open_leads_to_its_place)
{
    static const char *const places[][2] = {{"menu", "Scenarios"},     {"shipyard", "Hull"},
                                            {"custom", "Battle name"}, {"replays", "Unfinished"},
                                            {"options", "Volume"},     {"reference", "Rules"}};
    for (size_t index = 0; index < SDL_arraysize(places); index++) {
        ui_app *app = at_menu_in_scratch();
        opening_show(opening_named(places[index][0]), app);
        ck_assert_msg(has_control(app, places[index][1]), "%s", places[index][0]);
        app_destroy(app);
    }
}
END_TEST

void add_menu_cases(Suite *suite)
{
    ADD_CASE(suite, "menu", every_stock_scenario_is_in_sight_and_two_clicks_start_any,
             watch_asks_for_both_commanders, each_name_for_open_leads_to_its_place,
             a_quick_battle_is_drawn_in_the_background_and_fought_as_previewed,
             keys_change_a_quick_battle_and_its_choices_are_remembered,
             the_daily_battle_depends_on_the_date_alone,
             saved_battles_are_listed_to_fight_or_edit_and_a_broken_one_cannot_start,
             the_side_models_lie_behind_one_entry_and_keep_their_keys);
}
