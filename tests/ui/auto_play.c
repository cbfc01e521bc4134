/* Auto, and the questions that it asks before it concedes or bombards. */
#include "cases.h"
#include "driver.h"

/* The human's unarmed ships can do nothing but leave or die, and cannot keep away. */
static const char hopeless[] =
    "attacker: {stacks: [{count: 3, at: [3, 3], design: {name: Mule, hull: medium}},\n"
    "                    {count: 2, at: [3, 4], design: {name: Ox, hull: medium}}]}\n"
    "defender: {player: cadet, stacks: [{count: 30, at: [5, 3], design: {name: Wolf, hull: large,\n"
    "           weapons: [{type: heavy-laser, count: 9}]}}]}\n";

/* The caller releases the match. */
static ui_match *ask_about_a_retreat(ui_app *app)
{
    ui_match *match = match_retain(battle_in(app)->match);
    click(app, "Auto");
    settle(app);
    ck_assert(has_control(app, "Fight on"));
    for (int32_t step = 1; step < fray_replay_length(match->replay); step++)
        ck_assert_int_ne(fray_replay_step(match->replay, step)->order.type, FRAY_ORDER_RETREAT);
    return match;
}

static int32_t ships_retreated(const ui_match *match)
{
    fray_view view;
    fray_battle_view(match_battle(match), &view);
    return view.stacks[0].retreated + view.stacks[1].retreated;
}

START_TEST(auto_retreats_one_stack_for_each_yes)
{
    ui_app *app = in_battle(hopeless);
    ui_match *match = ask_about_a_retreat(app);
    const int32_t asked_about = shown_view(app)->stacks[shown_view(app)->acting].condition.count;
    press_key(app, SDLK_r);
    settle(app);
    ck_assert_int_eq(ships_retreated(match), asked_about);
    ck_assert(has_control(app, "Fight on"));
    match_release(match);
    app_destroy(app);
}
END_TEST

START_TEST(auto_that_is_told_to_fight_on_does_not_ask_again)
{
    ui_app *app = in_battle(hopeless);
    ui_match *match = ask_about_a_retreat(app);
    click(app, "Fight on");
    settle(app);
    ck_assert(!match_can_go_on(match));
    ck_assert_int_eq(ships_retreated(match), 0);
    match_release(match);
    app_destroy(app);
}
END_TEST

START_TEST(taking_over_at_the_question_gives_no_order_and_auto_asks_anew)
{
    ui_app *app = in_battle(hopeless);
    ui_match *match = ask_about_a_retreat(app);
    const int32_t orders = orders_given(app);
    press_key(app, SDLK_ESCAPE);
    settle(app);
    ck_assert(human_may_order_stack(&battle_in(app)->orders) && !has_control(app, "Fight on"));
    ck_assert_int_eq(orders_given(app), orders);
    match_release(ask_about_a_retreat(app));
    match_release(match);
    app_destroy(app);
}
END_TEST

START_TEST(auto_leaves_the_bombardment_to_the_human)
{
    ui_app *app = in_battle(
        "attacker: {retreat: never, stacks: [{count: 30, design: {name: Wolf, hull: large,\n"
        "           weapons: [{type: heavy-laser, count: 9}]}}]}\n"
        "defender: {player: cadet, colony: {population: 900000},\n"
        "           stacks: [{count: 1, design: {name: Moth, hull: small, weapons: laser}}]}\n");
    click(app, "Auto");
    settle(app);
    ck_assert(has_control(app, "Spare it"));
    ck_assert_int_eq(fray_battle_phase(match_battle(battle_in(app)->match)),
                     FRAY_PHASE_BOMBARDMENT);
    app_destroy(app);
}
END_TEST

START_TEST(auto_gives_the_commodores_orders_with_their_figures)
{
    ui_app *app = in_stock("first-contact", 1);
    settle(app);
    ui_match *match = match_retain(battle_in(app)->match);
    click(app, "Auto");
    settle(app);
    fray_ai *commodore = fray_ai_create(FRAY_PLAYER_COMMODORE);
    int32_t compared = 0;
    for (int32_t index = 1; index < fray_replay_length(match->replay); index++) {
        const fray_battle *before = fray_replay_battle(match->replay, index - 1);
        if (fray_battle_side_to_act(before) != FRAY_ATTACKER)
            continue;
        const fray_decision expected = fray_ai_decide(commodore, before);
        const fray_step *step = fray_replay_step(match->replay, index);
        ck_assert(step->order.type == expected.order.type && step->reason == expected.reason &&
                  step->gain.chosen == expected.gain.chosen);
        compared++;
    }
    ck_assert_int_gt(compared, 0);
    fray_ai_destroy(commodore);
    match_release(match);
    app_destroy(app);
}
END_TEST

void add_auto_play_cases(Suite *suite)
{
    ADD_CASE(suite, "auto", auto_retreats_one_stack_for_each_yes,
             auto_that_is_told_to_fight_on_does_not_ask_again,
             taking_over_at_the_question_gives_no_order_and_auto_asks_anew,
             auto_leaves_the_bombardment_to_the_human,
             auto_gives_the_commodores_orders_with_their_figures);
}
