/* Auto, and the questions that it asks before it concedes or bombards. */
#include "cases.h"
#include "driver.h"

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
    ADD_CASE(suite, "auto", auto_leaves_the_bombardment_to_the_human,
             auto_gives_the_commodores_orders_with_their_figures);
}
