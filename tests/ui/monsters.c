/* Commanding a monster, fighting one, and how its powers are shown. */
#include "cases.h"
#include "driver.h"

#include "screens/battle/panels/forecast_text.h"
#include "screens/result/loss_table.h"
#include "screens/result/totals.h"
#include "shared/device_looks.h"

#include <string.h>

#define HULK "{name: Hulk, hull: huge}"

enum { MONSTER, FIRST, SECOND, THIRD };

/* Two humans. The monster is at (2, 3), and has the turn. */
static ui_app *commanding(const char *monster, const char *enemies)
{
    ui_app *app =
        in_battle(string_format("attacker: {stacks: [{design: %s, count: 1, at: [2, 3]}]}\n"
                                "defender: {player: human, stacks: [%s]}",
                                monster, enemies)
                      .text);
    while (shown_view(app)->acting != MONSTER)
        click(app, "End turn");
    return app;
}

static const ui_click_plan *plan_at(ui_app *app, int32_t x, int32_t y)
{
    point_at(app, place_of_square(app, (fray_square){x, y}));
    app_draw(app);
    return &battle_in(app)->panels.pointing.plan;
}

START_TEST(a_click_engulfs_a_victim_only_if_a_move_would_be_left)
{
    ui_app *app =
        commanding("Amoeba", "{design: " HULK
                             ", count: 9, at: [4, 3]}, {design: Scout, count: 1, at: [5, 5]}");
    const int32_t before = orders_given(app);
    ck_assert_str_eq(plan_describe(plan_at(app, 5, 5), shown_view(app)).text,
                     "Cannot engulf Scout: no move would be left to step onto it.");
    click_square(app, 5, 5);
    ck_assert_int_eq(orders_given(app), before);
    ck_assert_str_eq(plan_describe(plan_at(app, 4, 3), shown_view(app)).text,
                     "Close in and engulf Hulk.");
    click_square(app, 4, 3);
    ck_assert_int_eq(shown_view(app)->stacks[FIRST].presence, FRAY_DESTROYED);
    ck_assert_int_eq(shown_view(app)->stacks[MONSTER].at.x, 4);
    app_destroy(app);
}
END_TEST

#define CROWD                                                                                      \
    "{design: " HULK ", count: 9, at: [7, 3]}, {design: " HULK                                     \
    ", count: 9, at: [9, 5]}, {design: " HULK ", count: 9, at: [9, 0]}"

START_TEST(one_click_jumps_to_where_a_blast_hits_most_and_fires_it)
{
    ui_app *app = commanding("Crystal", CROWD);
    const ui_click_plan *plan = plan_at(app, 7, 3);
    ck_assert_str_eq(plan_describe(plan, shown_view(app)).text,
                     "Teleport and fire Crystal Discharge at Hulk.");
    ck_assert_uint_eq(plan->enemies_hit, 1U << SECOND);
    click_square(app, 7, 3);
    ck_assert_int_eq(fray_distance(shown_view(app)->stacks[MONSTER].at, (fray_square){8, 4}), 0);
    ck_assert_int_eq(count_events(battle_in(app)->match->replay, FRAY_EVENT_HARM, 1), 2);
    app_destroy(app);
}
END_TEST

START_TEST(a_stack_that_can_only_teleport_needs_no_arming)
{
    ui_app *app = commanding("Crystal", CROWD);
    click(app, "Teleport");
    ck_assert_int_eq(plan_at(app, 8, 0)->type, PLAN_NONE);
    click(app, "Teleport");
    click_square(app, 8, 0);
    ck_assert_int_eq(shown_view(app)->stacks[MONSTER].at.x, 8);
    click_square(app, 9, 0);
    ck_assert_int_eq(count_events(battle_in(app)->match->replay, FRAY_EVENT_HARM, 1), 1);
    app_destroy(app);
}
END_TEST

static bool forecast_says(ui_app *app, const char *weapon, const char *text)
{
    static ui_forecast_text forecast;
    ui_battle *battle = battle_in(app);
    forecast_text_write(&forecast, &battle->panels.forecasts, match_battle(battle->match),
                        shown_view(app), plan_at(app, 2, 3));
    for (const ui_bank_text *bank = forecast.banks; bank < forecast.banks + forecast.count; bank++)
        for (int line = 0; line < bank->line_count; line++)
            if (strcmp(bank->weapon->name, weapon) == 0 && strstr(bank->lines[line].text, text))
                return true;
    return false;
}

START_TEST(the_forecast_says_which_fire_the_wound_limit_wastes)
{
    ui_app *app =
        in_battle("attacker: {stacks: [{design: Amoeba, count: 1, at: [2, 3], damage: 100}]}\n"
                  "defender: {player: human, stacks: [{count: 20, at: [3, 3], design: {name: "
                  "Gunship, hull: huge, "
                  "computer: battle-computer-9, weapons: [{type: fusion-beam, count: 9}, {type: "
                  "laser, count: 1}, {type: graviton-beam, count: 1}]}}]}");
    ck_assert_int_eq(shown_view(app)->acting, FIRST);
    ck_assert(forecast_says(app, "Laser", "all past 400 is wasted"));
    click(app, "Bank 2");
    click(app, "Bank 3");
    click_square(app, 2, 3);
    ck_assert_double_eq(shown_view(app)->stacks[MONSTER].condition.hull,
                        fray_battle_wound_limit(match_battle(battle_in(app)->match), MONSTER));
    ck_assert(forecast_says(app, "Laser", "it is at its wound limit"));
    ck_assert(forecast_says(app, "Graviton Beam", "damage") &&
              !forecast_says(app, "Graviton Beam", "limit"));
    app_destroy(app);
}
END_TEST

START_TEST(a_body_is_chosen_by_its_devices_and_hull)
{
    ui_app *app = in_battle(
        "attacker: {stacks: [{design: {name: Eater, hull: small, specials: [pseudopods]}, count: "
        "1}, "
        "{design: {name: Fort, hull: battle-station}, count: 1}, {design: Crystal, count: 1}, "
        "{design: {name: Amoeba, hull: pirate-raider}, count: 1}]}\n"
        "defender: {player: human, stacks: [{design: Fighter, count: 1}]}");
    static const ui_body bodies[] = {BODY_SOFT, BODY_STATION, BODY_CRYSTAL, BODY_SHIP};
    for (size_t id = 0; id < SDL_arraysize(bodies); id++)
        ck_assert_int_eq(body_of(shown_view(app)->stacks[id].design), bodies[id]);
    app_destroy(app);
}
END_TEST

static bool has_explosion(const ui_scene *scene)
{
    for (uint32_t index = 0; index < scene->effects.added; index++)
        if (scene->effects.items[index].type == EFFECT_EXPLOSION)
            return true;
    return false;
}

START_TEST(a_victim_is_covered_before_it_goes_and_does_not_explode)
{
    ui_app *app =
        commanding("Amoeba", "{design: " HULK ", count: 9, at: [3, 3]}, {design: Scout, count: 1}");
    ui_playback *playback = &battle_in(app)->playback;
    playback_seek(playback, orders_given(app));
    app->settings.speed = 1;
    click_square(app, 3, 3);
    wait_for(app, FLOW_SECONDS + 0.1);
    ck_assert_int_eq(shown_view(app)->stacks[FIRST].presence, FRAY_ON_BOARD);
    ck_assert_double_eq(playback->scene.poses[MONSTER].at.x, 3);
    wait_for(app, ENGULF_SECONDS - FLOW_SECONDS);
    ck_assert_int_eq(shown_view(app)->stacks[FIRST].presence, FRAY_DESTROYED);
    ck_assert_double_eq(playback->scene.poses[MONSTER].at.x, 3);
    ck_assert(!has_explosion(&playback->scene));
    app_destroy(app);
}
END_TEST

/* After the events of each step, every stack is at rest on its square, at the size of its hull. */
static void audit(const ui_playback *playback)
{
    fray_view truth;
    fray_replay_view(playback->replay, playback->step, &truth);
    for (fray_stack_id id = 0; id < truth.stack_count; id++) {
        const fray_stack_view *stack = &truth.stacks[id];
        const ui_stack_pose *pose = &playback->scene.poses[id];
        REQUIRE(playback->scene.view.stacks[id].presence == stack->presence && !pose->emerging,
                "the presence of %s", stack->name);
        if (stack->presence != FRAY_ON_BOARD)
            continue;
        REQUIRE(vec_length(vec_sub(pose->at, point_of_square(stack->at))) < 1e-9 &&
                    pose->stretch == 0 && pose->swelling == 0,
                "the pose of %s", stack->name);
        REQUIRE(pose->scale.to == resting_scale(stack, &stack->condition), "the size of %s",
                stack->name);
    }
}

START_TEST(a_battle_of_monsters_is_shown_as_it_went)
{
    int halves_on_victims = 0;
    for (int32_t seed = 0; seed < trials(4); seed++) {
        ui_app *app = in_file(UI_FILE("monsters.yaml"), (ui_settings){.watch = true,
                                                                      .has_seed = true,
                                                                      .seed = (uint64_t)seed,
                                                                      .speed = 1,
                                                                      .quit_after_battle = true});
        ui_playback *playback = &battle_in(app)->playback;
        playback->audit = audit;
        for (int frame = 0; !app->finished; frame++) {
            wait_for(app, 0.2);
            if (frame % 4 == seed)
                app_draw(app);
            for (size_t index = 0; index < playback->timing.count; index++)
                halves_on_victims += playback->timing.events[index].engulfs &&
                                     playback->timing.events[index].event->type == FRAY_EVENT_SPLIT;
        }
        app_destroy(app);
    }
    ck_assert_int_gt(halves_on_victims, 0);
}
END_TEST

START_TEST(halves_are_smaller_and_count_as_one_ship_in_the_result)
{
    ui_app *app = in_battle("attacker: {stacks: [{design: Amoeba, count: 1, damage: 500}]}\n"
                            "defender: {player: human, stacks: [{design: Fighter, count: 1}]}");
    const ui_match *match = battle_in(app)->match;
    while (shown_view(app)->round < 2 || shown_view(app)->acting != FIRST)
        click(app, "End turn");
    const fray_view view = *shown_view(app);
    ck_assert_double_lt(battle_in(app)->playback.scene.poses[SECOND].scale.to, 0.8);
    ck_assert_str_eq(losses_note(&(ui_losses){.view = &view}, MONSTER).text,
                     "Split into 2, with 2 still alive");
    press_key(app, SDLK_r);
    press_key(app, SDLK_RETURN);
    settle(app);
    ck_assert(has_control(app, "Rematch"));
    app_draw(app);
    static ui_totals totals;
    totals_count(&totals, match->replay);
    for (int32_t round = 0; round <= totals.rounds; round++)
        ck_assert_double_eq_tol(totals.strength[FRAY_ATTACKER][round],
                                (double)view.stacks[MONSTER].design->cost * 3000 / 3500, 1e-6);
    app_destroy(app);
}
END_TEST

void add_monster_cases(Suite *suite)
{
    ADD_CASE(suite, "monsters", a_click_engulfs_a_victim_only_if_a_move_would_be_left,
             one_click_jumps_to_where_a_blast_hits_most_and_fires_it,
             a_stack_that_can_only_teleport_needs_no_arming,
             the_forecast_says_which_fire_the_wound_limit_wastes,
             a_body_is_chosen_by_its_devices_and_hull,
             a_victim_is_covered_before_it_goes_and_does_not_explode,
             a_battle_of_monsters_is_shown_as_it_went,
             halves_are_smaller_and_count_as_one_ship_in_the_result);
}
