/* What the side models' screens share, tried on each of them. */
#include "screens/models/model_page.h"
#include "cases.h"
#include "custom_driver.h"
#include "shared/starting_scenarios.h"

#include <inttypes.h>
#include <starfray/attrition.h>

static ui_model_page *model_page_in(const ui_app *app)
{
    ui_model_page *model_page = model_page_of(app->screen);
    ck_assert_msg(model_page, "no side model is on the screen");
    return model_page;
}

static const fray_scenario *scenario_in(const ui_app *app)
{
    return model_page_scenario(model_page_in(app));
}

/* A stock scenario as a file of the player's own. */
static void copy_stock(int model, int32_t index, const char *path)
{
    write_file(path, fray_stock_scenario_text(fray_stock_scenario_id((fray_model)model, index)));
}

/* At normal speed on the seed 7, with "data/first.yaml" open. */
static ui_app *on_model_page(int model)
{
    ui_app *app = at_menu_in_scratch();
    app->settings.speed = 1;
    ck_assert(settings_read_seed(&app->settings, "7"));
    copy_stock(model, 0, "data/first.yaml");
    drop_file(app, "data/first.yaml");
    ck_assert_int_eq(scenario_in(app)->model, model);
    return app;
}

static ui_app *with_unsaved_work(int model)
{
    ui_app *app = on_model_page(model);
    click(app, "Battle name");
    press_key_with(app, KMOD_LCTRL, SDLK_a);
    type_text(app, "Mine");
    press_key(app, SDLK_RETURN);
    ck_assert_str_eq(scenario_in(app)->name, "Mine");
    return app;
}

static void assert_shows(const ui_app *app, const char *source)
{
    assert_scenario_is_file(scenario_in(app), source);
}

/* Does the battle's jobs, and not the odds. */
static void let_time_pass(ui_app *app, double seconds)
{
    live_odds_stop(&model_page_in(app)->odds);
    jobs_finish(app->jobs);
    wait_for(app, seconds);
}

static void play_out(ui_app *app)
{
    while (app_is_animating(app))
        let_time_pass(app, 0.25);
}

static void record_hash(void *hash, const fray_outcome *outcome)
{
    *(ui_string *)hash = string_format("%016" PRIx64, outcome->hash);
}

static void assert_ends_as_in_the_lab(ui_app *app, uint64_t seed)
{
    play_out(app);
    const ui_model_page *model_page = model_page_in(app);
    ck_assert_int_eq(model_page->phase, PHASE_OVER);
    ui_string hash = string_format("none");
    const fray_lab_options lab = {
        .seed = seed, .battles = 1, .threads = 1, .observer = record_hash, .context = &hash};
    fray_odds odds;
    ck_assert_int_eq(fray_odds_run(scenario_in(app), &lab, &odds, NULL), FRAY_OK);
    char *json = model_page->type->json(model_page);
    ASSERT_HOLDS(json, hash.text);
    fray_text_destroy(json);
}

static ui_string status_in(const ui_app *app)
{
    return model_page_in(app)->type->status(model_page_in(app));
}

START_TEST(the_window_sleeps_unless_the_battle_runs)
{
    ui_app *app = on_model_page(_i);
    ck_assert(!app_is_animating(app) && app_watch_files(app) == WATCH_UNCHANGED);
    click(app, "Start");
    ck_assert(app_is_animating(app));
    click(app, "Pause");
    play_out(app);
    const ui_string paused_at = status_in(app);
    let_time_pass(app, 1000);
    ck_assert_int_eq(model_page_in(app)->phase, PHASE_PAUSED);
    ck_assert_str_eq(status_in(app).text, paused_at.text);
    app_destroy(app);
}
END_TEST

START_TEST(a_battle_ends_the_same_however_it_is_played)
{
    ui_app *app = on_model_page(_i);
    press_key(app, SDLK_END);
    assert_ends_as_in_the_lab(app, 7);

    click(app, "Reset");
    ck_assert_int_eq(model_page_in(app)->phase, PHASE_EDITING);
    press_key(app, SDLK_PERIOD);
    play_out(app);
    ck_assert_int_eq(model_page_in(app)->phase, PHASE_PAUSED);
    for (int press = 0; press < 3; press++)
        press_key(app, SDLK_PLUS);
    ck_assert_double_eq(app->settings.speed, 8);
    press_key(app, SDLK_SPACE);
    assert_ends_as_in_the_lab(app, 7);

    press_key(app, SDLK_PLUS);
    press_key(app, SDLK_RETURN);
    assert_ends_as_in_the_lab(app, 7);
    app_destroy(app);
}
END_TEST

START_TEST(the_seed_can_be_typed_and_a_rematch_draws_a_fresh_one)
{
    ui_app *app = on_model_page(_i);
    app->settings.speed = SPEED_INSTANT;
    type_into(app, "Seed", "9007199254740991");
    click(app, "Start");
    assert_ends_as_in_the_lab(app, FRAY_MAX_SEED);
    click(app, "Rematch");
    ck_assert_uint_ne(model_page_in(app)->seed, FRAY_MAX_SEED);
    assert_ends_as_in_the_lab(app, model_page_in(app)->seed);
    app_destroy(app);
}
END_TEST

START_TEST(a_new_name_leaves_the_battle_be_and_any_other_change_resets_it)
{
    ui_app *app = on_model_page(_i);
    click(app, "Start");
    type_into(app, "Battle name", "!");
    ck_assert_int_eq(model_page_in(app)->phase, PHASE_RUNNING);
    press_key_with(app, KMOD_LCTRL, SDLK_z);
    ck_assert_int_eq(model_page_in(app)->phase, PHASE_EDITING);
    assert_shows(app, "data/first.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(what_is_saved_opens_the_same)
{
    ui_app *app = with_unsaved_work(_i);
    browse_to(app, "Save as", "mine");
    assert_shows(app, "data/mine.yaml");
    click(app, "New");
    ck_assert_str_eq(scenario_in(app)->name, "");
    browse_to(app, "Open", "mine");
    ck_assert_str_eq(scenario_in(app)->name, "Mine");
    assert_shows(app, "data/mine.yaml");
    click(app, "Menu");
    ck_assert(has_control(app, "Quick battle"));
    app_destroy(app);
}
END_TEST

START_TEST(stock_lists_the_models_own_scenarios)
{
    ui_app *app = on_model_page(_i);
    const char *id = fray_stock_scenario_id((fray_model)_i, 1);
    fray_scenario *second = stock_scenario(id, NULL, NULL);
    pick(app, "Stock", second->name);
    fray_scenario_destroy(second);
    assert_shows(app, id);
    app_destroy(app);
}
END_TEST

START_TEST(unsaved_work_goes_only_once_the_player_agrees)
{
    ui_app *app = with_unsaved_work(_i);
    click(app, "Menu");
    click(app, "Keep editing");
    app_handle(app, &(SDL_Event){.type = SDL_QUIT});
    click(app, "Keep editing");
    write_file("broken.yaml", "model: [");
    drop_file(app, "broken.yaml");
    ASSERT_HOLDS(app->notice.text, "broken.yaml:");
    click(app, "Close");
    copy_stock(_i, 1, "second.yaml");
    drop_file(app, "second.yaml");
    ck_assert_str_eq(scenario_in(app)->name, "Mine");
    click(app, "Discard");
    assert_shows(app, "second.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(a_tactical_file_opens_over_the_work_and_leads_back_to_it)
{
    ui_app *app = with_unsaved_work(_i);
    drop_file(app, UI_FILE("duel.yaml"));
    ck_assert_ptr_nonnull(battle_of(app->screen));
    click(app, "Back");
    click(app, "Leave");
    ck_assert_str_eq(scenario_in(app)->name, "Mine");
    app_destroy(app);
}
END_TEST

START_TEST(the_other_screens_hand_its_scenario_over)
{
    ui_app *app = at_custom_battle();
    copy_stock(_i, 0, "data/first.yaml");
    add_ships(app, FRAY_ATTACKER, "Fighter");
    browse_to(app, "Open", "first");
    assert_shows(app, "data/first.yaml");
    click(app, "Back");
    drop_file(app, "data/first.yaml");
    assert_shows(app, "data/first.yaml");
    click(app, "Back");
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stack_count, 1);
    click(app, "Menu");
    click(app, "Discard");

    click(app, "Shipyard");
    browse_to(app, "Open", "first");
    assert_shows(app, "data/first.yaml");
    click(app, "Back");
    ck_assert(has_control(app, "Slot 6"));
    click(app, "Menu");

    click(app, "Replays");
    drop_file(app, "data/first.yaml");
    assert_shows(app, "data/first.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(the_odds_are_the_labs_and_start_again_on_an_edit)
{
    ui_app *app = on_model_page(FRAY_MODEL_ATTRITION);
    ui_model_page *model_page = model_page_in(app);
    ck_assert_ptr_null(model_page_odds(model_page));
    jobs_finish(app->jobs);
    const fray_lab_options lab = fray_lab_defaults();
    fray_odds expected;
    ck_assert_int_eq(fray_odds_run(scenario_in(app), &lab, &expected, NULL), FRAY_OK);
    ck_assert_double_eq(model_page_odds(model_page)->attacker_win.p, expected.attacker_win.p);

    model_page_scenario(model_page)->attrition->sides[FRAY_ATTACKER].fleets[0].ships = 1000;
    model_page_commit(model_page, NULL);
    wait_for(app, 0);
    ck_assert_ptr_null(model_page_odds(model_page));
    jobs_finish(app->jobs);
    ck_assert_double_eq(model_page_odds(model_page)->attacker_win.p, 1);
    app_destroy(app);
}
END_TEST

static double as_long_as_it_has_ships(const fray_scenario *scenario)
{
    return scenario->attrition->sides[FRAY_ATTACKER].fleets[0].ships / 1000.0;
}

START_TEST(slow_battles_get_fewer_for_their_odds_and_the_slowest_none)
{
    static const struct {
        int32_t milliseconds;
        int64_t battles;
    } sizes[] = {{3, 500}, {75, 20}, {200, 0}};
    ui_app *app = on_model_page(FRAY_MODEL_ATTRITION);
    ui_model_page *model_page = model_page_in(app);
    ui_model_page_type slow = *model_page->type;
    slow.battle_seconds = as_long_as_it_has_ships;
    model_page->type = &slow;
    for (size_t size = 0; size < SDL_arraysize(sizes); size++) {
        fray_attrition *attrition = model_page_scenario(model_page)->attrition;
        attrition->sides[FRAY_ATTACKER].fleets[0].ships = sizes[size].milliseconds;
        model_page_commit(model_page, NULL);
        wait_for(app, 0);
        jobs_finish(app->jobs);
        const fray_odds *odds = model_page_odds(model_page);
        ck_assert_int_eq(odds ? odds->battles : 0, sizes[size].battles);
    }
    app_destroy(app);
}
END_TEST

START_TEST(a_scenario_with_a_fault_cannot_start_and_says_why)
{
    ui_app *app = on_model_page(FRAY_MODEL_ATTRITION);
    ui_model_page *model_page = model_page_in(app);
    model_page_scenario(model_page)->attrition->sides[FRAY_ATTACKER].hit_percent = 101;
    model_page_commit(model_page, NULL);
    press_key(app, SDLK_SPACE);
    app_draw(app);
    ck_assert_int_eq(model_page->phase, PHASE_EDITING);
    ASSERT_HOLDS(app->gui.tip.text, "100");
    jobs_finish(app->jobs);
    ck_assert_ptr_null(model_page_odds(model_page));
    click(app, "Undo");
    ck_assert(has_control(app, "Start"));
    app_destroy(app);
}
END_TEST

void add_model_page_cases(Suite *suite)
{
    TCase *model_page =
        ADD_CASE(suite, "model page", the_odds_are_the_labs_and_start_again_on_an_edit,
                 slow_battles_get_fewer_for_their_odds_and_the_slowest_none,
                 a_scenario_with_a_fault_cannot_start_and_says_why);
    const TTest *const for_each_model[] = {
        the_window_sleeps_unless_the_battle_runs,
        a_battle_ends_the_same_however_it_is_played,
        the_seed_can_be_typed_and_a_rematch_draws_a_fresh_one,
        a_new_name_leaves_the_battle_be_and_any_other_change_resets_it,
        what_is_saved_opens_the_same,
        stock_lists_the_models_own_scenarios,
        unsaved_work_goes_only_once_the_player_agrees,
        a_tactical_file_opens_over_the_work_and_leads_back_to_it,
        the_other_screens_hand_its_scenario_over,
    };
    for (int model = 0; model < FRAY_MODEL_COUNT; model++)
        for (size_t test = 0; model != FRAY_MODEL_TACTICAL && test < SDL_arraysize(for_each_model);
             test++)
            tcase_add_loop_test(model_page, for_each_model[test], model, model + 1);
}
