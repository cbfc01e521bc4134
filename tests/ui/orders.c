/* Moving, firing, ending the turn, retreating and bombarding by mouse. */
#include "cases.h"
#include "driver.h"

/* Acts first, moves two squares a turn, and has two banks of range 1. */
#define LANCER                                                                                     \
    "{name: Lancer, hull: large, computer: battle-computer-5, engine: subspace-drives, "           \
    "maneuver: maneuver-3, weapons: [{type: laser, count: 1}, {type: ion-cannon, count: 1}]}"
#define HULK "{name: Hulk, hull: huge}"

enum { OURS, THEIRS };

/* Our stack is at (2, 3). Theirs is in the same row, and a second human plays it. */
static ui_app *facing(const char *ours, const char *theirs, int32_t x)
{
    return in_battle(string_format("attacker: {stacks: [{design: %s, count: 2, at: [2, 3]}]}\n"
                                   "defender: {player: human, "
                                   "stacks: [{design: %s, count: 2, at: [%d, 3]}]}",
                                   ours, theirs, x)
                         .text);
}

static fray_order_type order_at(const ui_app *app, int32_t step)
{
    return fray_replay_step(battle_in(app)->match->replay, step)->order.type;
}

START_TEST(a_click_on_a_square_in_reach_moves_there)
{
    ui_app *app = facing(LANCER, HULK, 9);
    click_square(app, 5, 3);
    ck_assert_int_eq(orders_given(app), 0);
    click_square(app, 3, 4);
    ck_assert_int_eq(shown_view(app)->stacks[OURS].at.x, 3);
    ck_assert_int_eq(shown_view(app)->stacks[OURS].at.y, 4);
    ck_assert_int_eq(shown_view(app)->acting, OURS);
    app_destroy(app);
}
END_TEST

START_TEST(a_click_on_an_enemy_fires_every_bank_that_reaches)
{
    ui_app *app = facing(LANCER, HULK, 3);
    click_square(app, 3, 3);
    ck_assert_int_eq(orders_given(app), 2);
    ck_assert(!shown_view(app)->stacks[OURS].banks[0].ready);
    ck_assert(!shown_view(app)->stacks[OURS].banks[1].ready);
    ck_assert_int_eq(shown_view(app)->stacks[OURS].moves, 2);
    app_destroy(app);
}
END_TEST

START_TEST(a_stack_closes_in_as_the_preview_showed)
{
    ui_app *app = facing(LANCER, HULK, 4);
    point_at(app, place_of_square(app, (fray_square){4, 3}));
    app_draw(app);
    const ui_click_plan preview = battle_in(app)->panels.pointing.plan;
    ck_assert_str_eq(plan_describe(&preview, shown_view(app)).text,
                     "Close in and fire Laser and Ion Cannon at Hulk.");
    click_square(app, 4, 3);
    ck_assert_int_eq(orders_given(app), 3);
    ck_assert_int_eq(shown_view(app)->stacks[OURS].at.x, preview.to.x);
    ck_assert_int_eq(shown_view(app)->stacks[OURS].at.y, preview.to.y);
    ck_assert_int_eq(shown_view(app)->stacks[OURS].moves, 1);
    app_destroy(app);
}
END_TEST

START_TEST(an_enemy_beyond_reach_gives_no_order_and_says_why)
{
    ui_app *app = facing(LANCER, HULK, 6);
    click_square(app, 6, 3);
    ck_assert_int_eq(orders_given(app), 0);
    ck_assert_str_eq(plan_describe(&battle_in(app)->panels.pointing.plan, shown_view(app)).text,
                     "Cannot fire at Hulk: it is out of reach this turn.");
    app_destroy(app);
}
END_TEST

static ui_string invitation_at(int32_t x)
{
    ui_app *app = facing(LANCER, HULK, x);
    const ui_battle *battle = battle_in(app);
    const ui_string invitation = plan_prompt(match_battle(battle->match), shown_view(app),
                                             &battle->orders.selection, "Click");
    app_destroy(app);
    return invitation;
}

START_TEST(the_prompt_offers_an_enemy_only_when_one_can_be_fired_at)
{
    ck_assert_str_eq(invitation_at(5).text, "2 moves left. Click a square or marked enemy.");
    ck_assert_str_eq(invitation_at(6).text, "2 moves left. Click a lit square.");
}
END_TEST

START_TEST(an_armed_teleporter_goes_to_any_free_square)
{
    ui_app *app = facing("{name: Ghost, hull: large, weapons: [{type: laser, count: 1}], "
                         "specials: [sub-space-teleporter]}",
                         HULK, 6);
    click_square(app, 9, 7);
    ck_assert_int_eq(orders_given(app), 0);
    click(app, "Teleport");
    click_square(app, 9, 7);
    ck_assert_int_eq(order_at(app, 1), FRAY_ORDER_TELEPORT);
    ck_assert_int_eq(shown_view(app)->stacks[OURS].at.x, 9);
    app_destroy(app);
}
END_TEST

START_TEST(space_ends_the_turn_but_holding_it_does_not_end_the_next)
{
    ui_app *app = facing(LANCER, HULK, 9);
    press_key(app, SDLK_SPACE);
    ck_assert_int_eq(shown_view(app)->acting, THEIRS);
    app_handle(app,
               &(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.sym = SDLK_SPACE}});
    ck_assert_int_eq(orders_given(app), 1);
    app_destroy(app);
}
END_TEST

START_TEST(a_turn_spent_on_moving_ends_at_once)
{
    ui_app *app = facing(LANCER, HULK, 9);
    click_square(app, 4, 3);
    ck_assert_int_eq(shown_view(app)->acting, THEIRS);
    app_destroy(app);
}
END_TEST

START_TEST(a_turn_spent_on_firing_ends_after_a_moment)
{
    ui_app *app = facing(LANCER, HULK, 5);
    click_square(app, 5, 3);
    wait_for(app, 0.5);
    ck_assert_int_eq(shown_view(app)->acting, OURS);
    settle(app);
    ck_assert_int_eq(shown_view(app)->acting, THEIRS);
    app_destroy(app);
}
END_TEST

START_TEST(a_stack_can_spend_its_whole_turn_and_then_retreat)
{
    ui_app *app = facing(LANCER, HULK, 5);
    app->settings.quit_after_battle = true;
    click_square(app, 5, 3);
    point_at(app, place_of_control(app, "Retreat"));
    app_draw(app);
    wait_for(app, 60);
    click(app, "Retreat");
    wait_for(app, 60);
    click(app, "Retreat");
    ck_assert_int_eq(order_at(app, 4), FRAY_ORDER_RETREAT);
    ck_assert_int_eq(shown_view(app)->stacks[OURS].retreated, 2);
    app_destroy(app);
}
END_TEST

START_TEST(retreat_asks_first_and_the_board_waits)
{
    ui_app *app = facing(LANCER, HULK, 9);
    press_key(app, SDLK_r);
    click_square(app, 1, 2);
    press_key(app, SDLK_SPACE);
    click(app, "Stay");
    ck_assert_int_eq(orders_given(app), 0);
    app_destroy(app);
}
END_TEST

START_TEST(a_barred_retreat_is_disabled_and_says_why)
{
    ui_app *app = facing(LANCER, HULK, 9);
    const SDL_Point retreat = place_of_control(app, "Retreat");
    drop_file(app, UI_FILE("duel.yaml"));
    click_at(app, retreat);
    ck_assert(!has_control(app, "Stay"));
    ck_assert_str_eq(app->gui.tip.text, "Your fleet may not retreat from this battle");
    app_destroy(app);
}
END_TEST

START_TEST(a_double_click_gives_one_order)
{
    ui_app *app = facing(LANCER, HULK, 9);
    app->settings.speed = 1;
    const SDL_Point places[] = {place_of_square(app, (fray_square){3, 3}),
                                place_of_control(app, "End turn")};
    for (int32_t place = 0; place < 2; place++) {
        click_at(app, places[place]);
        wait_for(app, 0.15);
        click_at(app, places[place]);
        settle(app);
        ck_assert_int_eq(orders_given(app), place + 1);
    }
    app_destroy(app);
}
END_TEST

START_TEST(shots_do_not_outlive_a_stack_that_dies_on_its_way)
{
    ui_app *app = in_battle(
        "attacker:\n"
        "  stacks:\n"
        "    - {design: &dart {name: Dart, hull: small, weapons: [{type: laser, count: 1}]},\n"
        "       count: 1, at: [3, 3]}\n"
        "    - {design: *dart, count: 1, at: [4, 4]}\n"
        "defender:\n"
        "  player: human\n"
        "  stacks:\n"
        "    - {count: 9, at: [5, 3], design: {name: Picket, hull: huge,\n"
        "       computer: battle-computer-9, weapons: [{type: ion-cannon, count: 9}]}}\n");
    click(app, "End turn");
    click_square(app, 5, 3);
    ck_assert_int_eq(shown_view(app)->stacks[0].presence, FRAY_DESTROYED);
    ck_assert_int_eq(shown_view(app)->acting, 1);
    ck_assert(shown_view(app)->stacks[1].banks[0].ready);
    app_destroy(app);
}
END_TEST

START_TEST(auto_plays_until_a_click)
{
    ui_app *app = in_file(UI_FILE("duel.yaml"), (ui_settings){.speed = 1});
    settle(app);
    click(app, "Auto");
    wait_for(app, 2);
    ck_assert_int_gt(orders_given(app), 2);
    click_square(app, 5, 0);
    settle(app);
    ck_assert(has_control(app, "End turn"));
    app_destroy(app);
}
END_TEST

static fray_outcome outcome_of_answer(const char *answer)
{
    ui_app *app = in_battle("attacker:\n"
                            "  bombard: false\n"
                            "  stacks: [{count: 20, design: {name: Bomber, hull: large,\n"
                            "            weapons: [{type: nuclear-bomb, count: 9}]}}]\n"
                            "defender: {colony: {name: Vega, population: 80, factories: 20}}\n");
    app->settings.quit_after_battle = true;
    app_draw(app);
    click(app, answer);
    ck_assert_ptr_nonnull(app->finished);
    fray_outcome outcome;
    ck_assert_int_eq(fray_replay_outcome(app->finished->replay, &outcome), FRAY_OK);
    app_destroy(app);
    return outcome;
}

START_TEST(the_player_chooses_whether_to_bombard)
{
    ck_assert_int_eq(outcome_of_answer("Spare it").colony.population_lost, 0);
    ck_assert_int_gt(outcome_of_answer("Bombard").colony.population_lost, 0);
}
END_TEST

void add_order_cases(Suite *suite)
{
    ADD_CASE(suite, "orders", a_click_on_a_square_in_reach_moves_there,
             a_click_on_an_enemy_fires_every_bank_that_reaches,
             a_stack_closes_in_as_the_preview_showed,
             an_enemy_beyond_reach_gives_no_order_and_says_why,
             the_prompt_offers_an_enemy_only_when_one_can_be_fired_at,
             an_armed_teleporter_goes_to_any_free_square,
             space_ends_the_turn_but_holding_it_does_not_end_the_next,
             a_turn_spent_on_moving_ends_at_once, a_turn_spent_on_firing_ends_after_a_moment,
             a_stack_can_spend_its_whole_turn_and_then_retreat,
             retreat_asks_first_and_the_board_waits, a_barred_retreat_is_disabled_and_says_why,
             a_double_click_gives_one_order, shots_do_not_outlive_a_stack_that_dies_on_its_way,
             auto_plays_until_a_click, the_player_chooses_whether_to_bombard);
}
