/* Retreat all, Finish for me, and the bombardment's forecast. */
#include "cases.h"
#include "driver.h"

#define THREE_MULES                                                                                \
    "[{count: 3, design: &mule {name: Mule, hull: huge}}, {count: 2, design: *mule},"              \
    " {count: 1, design: *mule}]"
#define WOLF "[{count: 1, design: {name: Wolf, hull: small, weapons: [laser]}}]"

/* The caller releases the match. */
static ui_match *match_of(const ui_app *app)
{
    return match_retain(battle_in(app)->match);
}

static fray_outcome outcome_of(const ui_match *match)
{
    fray_outcome outcome;
    ck_assert_int_eq(fray_replay_outcome(match->replay, &outcome), FRAY_OK);
    return outcome;
}

START_TEST(retreat_all_takes_out_every_stack_in_one_round)
{
    for (int by_key = 0; by_key < 2; by_key++) {
        ui_app *app =
            in_battle("attacker: {stacks: " THREE_MULES "}\ndefender: {stacks: " WOLF "}");
        ui_match *match = match_of(app);
        press_key(app, SDLK_r);
        if (by_key)
            press_key(app, SDLK_a);
        else
            click(app, "Retreat all");
        const fray_outcome outcome = outcome_of(match);
        ck_assert_int_eq(outcome.rounds, 1);
        for (int stack = 0; stack < 3; stack++)
            ck_assert_int_eq(outcome.sides[FRAY_ATTACKER].stacks[stack].retreated, 3 - stack);
        ck_assert(!match->auto_played);
        match_release(match);
        app_destroy(app);
    }
}
END_TEST

START_TEST(retreat_all_leaves_the_colony_to_the_player)
{
    ui_app *app = in_battle("attacker: {player: human, stacks: " WOLF "}\n"
                            "defender: {player: human, stacks: " THREE_MULES ",\n"
                            "           colony: {name: Vega, population: 50, bases: 1}}");
    const fray_view *view = shown_view(app);
    while (view->stacks[view->acting].side == FRAY_ATTACKER || view->stacks[view->acting].is_colony)
        click(app, "End turn");
    click(app, "Retreat");
    click(app, "Retreat all");
    while (view->round == 1 || !view->stacks[view->acting].is_colony)
        click(app, "End turn");
    for (fray_stack_id mule = 2; mule < 5; mule++)
        ck_assert_int_eq(view->stacks[mule].presence, FRAY_RETREATED);
    press_key(app, SDLK_r);
    ck_assert_str_eq(app->gui.tip.text, "A colony cannot retreat");
    app_destroy(app);
}
END_TEST

START_TEST(finish_asks_and_then_plays_the_rest_in_no_time)
{
    ui_app *app = in_file(UI_FILE("duel.yaml"), (ui_settings){.speed = 1, .has_seed = true});
    ui_match *match = match_of(app);
    settle(app);
    click(app, "Finish");
    click(app, "Play on");
    ck_assert(!match->auto_played);
    press_key(app, SDLK_f);
    press_key(app, SDLK_RETURN);
    ck_assert_int_gt(outcome_of(match).rounds, 1);
    ck_assert(match->auto_played);
    match_release(match);
    app_destroy(app);
}
END_TEST

START_TEST(a_long_finish_comes_in_parts_and_a_click_stops_it)
{
    ui_app *app =
        in_battle("rules: {max_rounds: 1000}\n"
                  "attacker: {retreat: never, stacks: " WOLF "}\n"
                  "defender: {player: cadet, retreat: never, stacks: [{count: 9999, design: "
                  "{name: Hulk, hull: huge}}]}");
    click(app, "Finish");
    click(app, "Finish");
    ck_assert(app_is_animating(app));
    click_square(app, 5, 0);
    settle(app);
    ck_assert(has_control(app, "End turn"));
    app_destroy(app);
}
END_TEST

START_TEST(finish_leaves_the_bombardment_whose_slider_spans_what_can_be_killed)
{
    ui_app *app =
        in_battle("attacker: {stacks: [{count: 4, design: {name: Bomber, hull: large,\n"
                  "            weapons: [{type: nuclear-bomb, count: 4}, ion-cannon]}}]}\n"
                  "defender: {player: cadet, colony: {name: Vega, population: 500},\n"
                  "           stacks: " WOLF "}\n");
    press_key(app, SDLK_f);
    press_key(app, SDLK_RETURN);
    settle(app);
    ck_assert(!has_control(app, "−"));
    const ui_panels *panels = &battle_in(app)->panels;
    const double population = shown_view(app)->stacks[0].condition.population;
    const fray_bombardment_forecast unlimited = panels->bombardment.chosen;
    ck_assert_double_gt(unlimited.population, 1);
    click(app, "+");
    ck_assert_int_eq(panels->leave_population, (int32_t)(population - unlimited.most) + 1);
    while (has_control(app, "+"))
        press_key(app, SDLK_UP);
    ck_assert_double_lt(panels->bombardment.chosen.most, 1);
    app_destroy(app);
}
END_TEST

void add_ending_battle_cases(Suite *suite)
{
    ADD_CASE(suite, "ending battles", retreat_all_takes_out_every_stack_in_one_round,
             retreat_all_leaves_the_colony_to_the_player,
             finish_asks_and_then_plays_the_rest_in_no_time,
             a_long_finish_comes_in_parts_and_a_click_stops_it,
             finish_leaves_the_bombardment_whose_slider_spans_what_can_be_killed);
}
