/* Undo, scrubbing and taking over. */
#include "cases.h"
#include "driver.h"
#include "support/arbitrary_scenario.h"

#include <string.h>

/* The player's stack starts at (0, 3), and is quick enough to move twice. */
static ui_app *facing_enemy_in_column(int column)
{
    return in_battle(
        string_format(
            "attacker: {stacks: [{count: 5, at: [0, 3], design: {name: A, hull: small, engine:"
            " ion-drives, maneuver: maneuver-6, weapons: [{type: laser, count: 1}]}}]}\n"
            "defender: {retreat: never, stacks: [{count: 9, at: [%d, 3], design: {name: D,"
            " hull: large, weapons: [{type: laser, count: 1}]}}]}\n",
            column)
            .text);
}

static uint64_t hash_after(const ui_app *app, int32_t step)
{
    return fray_replay_step(battle_in(app)->match->replay, step)->hash;
}

/* A finished battle, on the screen again and paused at its start. */
static ui_app *watching_again(void)
{
    ui_app *app =
        in_file(UI_FILE("arsenal.yaml"),
                (ui_settings){.watch = true, .has_seed = true, .seed = 2, .speed = SPEED_INSTANT});
    settle(app);
    click(app, "Watch again");
    return app;
}

static SDL_Point along_timeline(ui_app *app, double share)
{
    SDL_Point place = place_of_control(app, "Timeline");
    place.x += (int)((share - 0.5) * gui_find(&app->gui, "Timeline")->box.w);
    return place;
}

START_TEST(undo_takes_back_one_click_at_a_time)
{
    ui_app *app = facing_enemy_in_column(9);
    ck_assert(!has_control(app, "Undo"));
    click_square(app, 1, 3);
    click_square(app, 1, 4);
    click(app, "Undo");
    ck_assert_int_eq(orders_given(app), 1);
    ck_assert_uint_eq(shown_view(app)->hash, hash_after(app, 1));
    click(app, "Undo");
    ck_assert_int_eq(orders_given(app), 0);
    ck_assert(!has_control(app, "Undo") && human_may_order(&battle_in(app)->orders));
    app_destroy(app);
}
END_TEST

START_TEST(undo_takes_back_all_that_followed_from_a_click)
{
    ui_app *app = facing_enemy_in_column(9);
    click(app, "End turn");
    settle(app);
    ck_assert_int_gt(orders_given(app), 1);
    click(app, "Undo");
    ck_assert_int_eq(orders_given(app), 0);
    ck_assert_uint_eq(battle_in(app)->playback.log.count, 1);
    app_destroy(app);
}
END_TEST

START_TEST(undo_stops_at_the_dice)
{
    ui_app *app = facing_enemy_in_column(2);
    click_square(app, 2, 3);
    const int32_t given = orders_given(app);
    const char *reason = match_undo_refusal(battle_in(app)->match);
    ck_assert_ptr_nonnull(reason);
    ck_assert_ptr_nonnull(strstr(reason, "Dice"));
    press_key(app, SDLK_z);
    ck_assert_int_eq(orders_given(app), given);
    app_destroy(app);
}
END_TEST

START_TEST(dragging_scrubs_both_ways_and_the_log_follows)
{
    ui_app *app = watching_again();
    const ui_battle *battle = battle_in(app);
    const int32_t last = orders_given(app);
    press_button(app, along_timeline(app, 0.5), true);
    const int32_t middle = playback_moment(&battle->playback);
    const size_t lines = battle->playback.log.count;
    ck_assert_int_le(abs(2 * middle - last), 2);
    point_at(app, along_timeline(app, 1.1));
    ck_assert_uint_eq(shown_view(app)->hash, hash_after(app, last));
    ck_assert_uint_gt(battle->playback.log.count, lines);
    point_at(app, along_timeline(app, 0.5));
    press_button(app, along_timeline(app, 0.5), false);
    point_at(app, along_timeline(app, 0.1));
    wait_for(app, 10);
    ck_assert_uint_eq(shown_view(app)->hash, hash_after(app, middle));
    ck_assert_uint_eq(battle->playback.log.count, lines);
    ck_assert_int_eq(orders_given(app), last);
    app_destroy(app);
}
END_TEST

START_TEST(the_buttons_go_by_order_by_round_and_to_either_end)
{
    ui_app *app = watching_again();
    const ui_battle *battle = battle_in(app);
    app->settings.speed = 1;
    press_key(app, SDLK_PAGEDOWN);
    ck_assert_int_eq(shown_view(app)->round, 2);
    const int32_t opening = playback_moment(&battle->playback);
    click(app, "One order back");
    ck_assert_int_eq(shown_view(app)->round, 1);
    click(app, "One order on");
    click(app, "One order on");
    settle(app);
    ck_assert_uint_eq(shown_view(app)->hash, hash_after(app, opening + 1));
    click(app, "To the start");
    ck_assert(playback_moment(&battle->playback) == 0 && !has_control(app, "One order back"));
    click(app, "To the end");
    ck_assert(!has_control(app, "One order on") && !has_control(app, "Take over"));
    click(app, "Result");
    ck_assert(has_control(app, "Rematch"));
    app_destroy(app);
}
END_TEST

START_TEST(a_watched_battle_can_be_skipped_to_its_result)
{
    ui_app *app = in_file(UI_FILE("arsenal.yaml"), (ui_settings){.watch = true, .speed = 0.25});
    click(app, "To the end");
    for (int frame = 0; frame < 100; frame++)
        wait_for(app, 0);
    ck_assert(has_control(app, "Rematch"));
    app_destroy(app);
}
END_TEST

START_TEST(looking_back_in_a_live_battle_gives_no_orders_and_loses_none)
{
    ui_app *app = facing_enemy_in_column(9);
    click(app, "End turn");
    const int32_t given = orders_given(app);
    press_key(app, SDLK_HOME);
    click_square(app, 1, 3);
    ck_assert(!has_control(app, "End turn"));
    click(app, "Resume");
    ck_assert(has_control(app, "End turn"));
    ck_assert_int_eq(orders_given(app), given);
    app_destroy(app);
}
END_TEST

START_TEST(either_side_can_be_taken_over_once_the_question_is_answered)
{
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        ui_app *app = watching_again();
        const ui_battle *battle = battle_in(app);
        const int32_t last = orders_given(app);
        click_at(app, along_timeline(app, 0.2));
        const int32_t moment = playback_moment(&battle->playback);
        const uint64_t hash = shown_view(app)->hash;
        click(app, "Take over");
        click(app, "Cancel");
        ck_assert_int_eq(orders_given(app), last);
        click(app, "Take over");
        click(app, fleet_name(fray_replay_scenario(battle->match->replay), side));
        settle(app);
        ck_assert(human_may_order(&battle->orders) && match_human_count(battle->match) == 1);
        ck_assert_int_eq(shown_view(app)->stacks[shown_view(app)->acting].side, side);
        ck_assert(orders_given(app) < last && hash_after(app, moment) == hash);
        app_destroy(app);
    }
}
END_TEST

START_TEST(a_line_of_the_whole_log_leads_to_its_moment)
{
    ui_app *app = watching_again();
    click(app, "Whole log");
    app_draw(app);
    const ui_log *whole = &battle_in(app)->panels.whole_log;
    ck_assert_int_eq(whole->lines[whole->count - 1].step, orders_given(app));
    click_at(app, (SDL_Point){LAYOUT_WIDTH / 2, LAYOUT_HEIGHT / 2});
    ck_assert(playback_moment(&battle_in(app)->playback) > 0 && has_control(app, "Take over"));
    app_destroy(app);
}
END_TEST

static void require_same_stack(const fray_stack_view *shown, const fray_stack_view *truth)
{
    REQUIRE(shown->presence == truth->presence, "the presence of %s", truth->name);
    if (truth->presence != FRAY_ON_BOARD)
        return;
    const fray_condition *ours = &shown->condition;
    const fray_condition *theirs = &truth->condition;
    REQUIRE(fray_distance(shown->at, truth->at) == 0, "the square of %s", truth->name);
    REQUIRE(ours->count == theirs->count && ours->hull == theirs->hull &&
                ours->max_hull == theirs->max_hull && ours->population == theirs->population &&
                ours->factories == theirs->factories,
            "the condition of %s", truth->name);
    REQUIRE(shown->cloaked == truth->cloaked, "the cloak of %s", truth->name);
    REQUIRE(shown->in_stasis == truth->in_stasis, "the stasis of %s", truth->name);
    REQUIRE(shown->retreating == truth->retreating, "the retreat of %s", truth->name);
}

static void audit(const ui_playback *playback)
{
    const ui_scene *scene = &playback->scene;
    const fray_view *shown = &scene->view;
    fray_view truth;
    fray_replay_view(playback->replay, playback->step, &truth);
    REQUIRE(shown->round == truth.round && shown->acting == truth.acting, "the turn");
    REQUIRE(memcmp(&shown->asteroids, &truth.asteroids, sizeof truth.asteroids) == 0, "asteroids");
    for (fray_stack_id id = 0; id < truth.stack_count; id++) {
        require_same_stack(&shown->stacks[id], &truth.stacks[id]);
        const ui_vec astray = vec_sub(scene->poses[id].at, point_of_square(truth.stacks[id].at));
        REQUIRE(truth.stacks[id].presence != FRAY_ON_BOARD || vec_length(astray) < 1e-9,
                "where %s is drawn", truth.stacks[id].name);
    }
    REQUIRE(shown->salvo_count == truth.salvo_count, "the number of salvos");
    for (int32_t index = 0; index < truth.salvo_count; index++) {
        const fray_salvo_view *ours = &shown->salvos[index];
        const fray_salvo_view *theirs = &truth.salvos[index];
        REQUIRE(ours->id == theirs->id && ours->count == theirs->count &&
                    ours->at.x == theirs->at.x && ours->at.y == theirs->at.y,
                "salvo %d", theirs->id);
    }
}

static void scrub_somewhere(ui_app *app, uint32_t seed)
{
    static const SDL_Keycode keys[] = {SDLK_COMMA, SDLK_PERIOD, SDLK_PAGEUP, SDLK_PAGEDOWN};
    if (scatter(seed, 1) < 0.5)
        click_at(app, along_timeline(app, 0.01 + 0.98 * scatter(seed, 2)));
    else
        press_key(app, keys[(int)(scatter(seed, 2) * SDL_arraysize(keys))]);
    if (playback_is_paused(&battle_in(app)->playback))
        press_key(app, SDLK_p);
}

START_TEST(each_animation_ends_on_the_engines_view_at_every_speed_and_after_scrubbing)
{
    static const double speeds[] = {SPEED_SLOWEST, 0.5, 1, 2, 4, SPEED_FASTEST, SPEED_INSTANT};
    ui_app *app = at_menu((ui_settings){.has_seed = true, .quit_after_battle = true});
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    for (uint32_t seed = 0; seed < (uint32_t)trials(105); seed++) {
        draw_arbitrary_scenario(scenario, (fray_preset)(seed % 3), seed);
        scenario->tactical.rules.max_rounds = 12;
        app->settings.speed = speeds[seed % SDL_arraysize(speeds)];
        app->settings.seed = seed;
        launch_battle(app, scenario, (ui_battle_origin){.player_mode = PLAYERS_COMPUTERS},
                      TRANSITION_REPLACE);
        ck_assert_ptr_nonnull(app->next_screen);
        battle_of(app->next_screen)->playback.audit = audit;
        for (uint32_t frame = 0; !app->finished; frame++) {
            wait_for(app, 0.2 * scatter(seed, (int)frame));
            if (frame < 200 && frame % 20 == 19 && !app->finished)
                scrub_somewhere(app, seed * 1000 + frame);
        }
        ui_log whole = log_start(app->finished->replay);
        log_rebuild(&whole, 0, orders_given(app));
        ck_assert_uint_eq(battle_in(app)->playback.log.count, whole.count);
        log_release(&whole);
        match_release(app->finished);
        app->finished = NULL;
        app->quitting = false;
    }
    fray_scenario_destroy(scenario);
    app_destroy(app);
}
END_TEST

void add_timeline_cases(Suite *suite)
{
    ADD_CASE(suite, "timeline", undo_takes_back_one_click_at_a_time,
             undo_takes_back_all_that_followed_from_a_click, undo_stops_at_the_dice,
             dragging_scrubs_both_ways_and_the_log_follows,
             the_buttons_go_by_order_by_round_and_to_either_end,
             a_watched_battle_can_be_skipped_to_its_result,
             looking_back_in_a_live_battle_gives_no_orders_and_loses_none,
             either_side_can_be_taken_over_once_the_question_is_answered,
             a_line_of_the_whole_log_leads_to_its_moment,
             each_animation_ends_on_the_engines_view_at_every_speed_and_after_scrubbing);
}
