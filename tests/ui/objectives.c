/* Objectives and arrivals, on the battle screen and in the result. */
#include "cases.h"
#include "driver.h"
#include "support/arbitrary_scenario.h"

#include "screens/result/ending_text.h"
#include "screens/result/loss_table.h"
#include "screens/result/totals.h"
#include "shared/scenario_card.h"
#include "shared/stack_marks.h"

#include <string.h>

/* The first moves two squares a turn and acts before the rest. */
#define RUNNER                                                                                     \
    "{name: Runner, hull: large, computer: battle-computer-5, engine: subspace-drives, maneuver: " \
    "maneuver-3, weapons: [{type: laser, count: 30}]}"
#define GUARD "{name: Guard, hull: small, weapons: [{type: laser, count: 1}]}"

enum { RUNNERS, GUARDS, LATE };

/* Two runners at (7, 3) against a guard at (0, 0), and three more guards who arrive in round 9. */
static ui_app *with_objective(const char *objective, const char *attacker, const char *defender)
{
    char yaml[1024];
    SDL_snprintf(yaml, sizeof yaml,
                 "objective: %s\nrules: {max_rounds: 20}\n"
                 "attacker: {player: %s, stacks: [{design: " RUNNER
                 ", count: 2, at: [7, 3], damage: 40}]}\n"
                 "defender: {player: %s, stacks: [{design: " GUARD ", count: 1, at: [0, 0]}, "
                 "{design: Fighter, count: 3, at: [4, 7], arrives: 9}]}",
                 objective, attacker, defender);
    return in_battle(yaml);
}

static const char escape[] = "{side: attacker, type: escape, stack: Runner, ships: 2}";

typedef struct ending {
    fray_outcome outcome;
    fray_view view;
    ui_totals totals;
} ending;

/* Also draws the result screen, which must have opened. */
static void read_ending(ui_app *app, const ui_match *match, ending *end)
{
    settle(app);
    ck_assert(has_control(app, "Rematch"));
    app_draw(app);
    ck_assert_int_eq(fray_replay_outcome(match->replay, &end->outcome), FRAY_OK);
    fray_replay_view(match->replay, fray_replay_length(match->replay) - 1, &end->view);
    totals_count(&end->totals, match->replay);
}

START_TEST(the_goal_is_worded_for_a_lone_human_and_else_for_both_sides)
{
    static const char *const players[][2] = {
        {"human", "cadet"}, {"cadet", "human"}, {"human", "human"}};
    static const char goal[] = "Keep Runner alive for 15 rounds";
    static const char denial[] = "Destroy Runner within 15 rounds";
    for (int seats = 0; seats < 3; seats++) {
        ui_app *app = with_objective("{side: attacker, type: survive, stack: Runner, rounds: 15}",
                                     players[seats][0], players[seats][1]);
        ui_goal_line lines[FRAY_SIDE_COUNT];
        ck_assert_int_eq(goal_panel_lines(&battle_in(app)->panels, lines), seats == 2 ? 2 : 1);
        ck_assert_str_eq(lines[0].text.text, seats == 1 ? denial : goal);
        if (seats == 2)
            ck_assert_str_eq(lines[1].text.text, denial);
        app_destroy(app);
    }
}
END_TEST

START_TEST(a_stack_to_come_is_inspected_on_its_square_and_in_the_turn_bar)
{
    ui_app *app = with_objective("none", "human", "human");
    const ui_pointing *pointing = &battle_in(app)->panels.pointing;
    point_at(app, place_of_square(app, (fray_square){4, 7}));
    app_draw(app);
    ck_assert(pointing->stack == LATE && pointing->plan.target == FRAY_NO_STACK);
    point_at(app, place_of_control(app, "Arrival 2"));
    app_draw(app);
    ck_assert_int_eq(pointing->stack, LATE);
    ck_assert_str_eq(app->gui.tip.text, "3 × Fighter\nArrives in round 9");
    app_destroy(app);
}
END_TEST

START_TEST(a_click_on_the_far_edge_escapes_and_the_result_says_so)
{
    static ending end;
    ui_app *app = with_objective(escape, "human", "human");
    const ui_match *match = battle_in(app)->match;
    point_at(app, place_of_square(app, (fray_square){9, 3}));
    app_draw(app);
    ck_assert_str_eq(plan_describe(&battle_in(app)->panels.pointing.plan, shown_view(app)).text,
                     "Escape here, and win the battle.");
    click_square(app, 9, 3);
    read_ending(app, match, &end);
    ck_assert_str_eq(ending_text(&end.outcome, &end.view).text, "Runner escaped with 2 ships.");
    ck_assert_str_eq(losses_note(&(ui_losses){.view = &end.view}, RUNNERS).text,
                     "Escaped with 2 ships");
    ck_assert_str_eq(losses_note(&(ui_losses){.view = &end.view}, LATE).text,
                     "Never arrived: it was due in round 9");
    const fray_stack_view *stacks = end.view.stacks;
    ck_assert_double_eq_tol(end.totals.strength[FRAY_ATTACKER][end.totals.rounds],
                            1.6 * (double)stacks[RUNNERS].design->cost, 1e-6);
    ck_assert_double_eq(end.totals.strength[FRAY_DEFENDER][0], (double)stacks[GUARDS].design->cost);
    app_destroy(app);
}
END_TEST

START_TEST(a_retreat_that_decides_the_objective_warns_and_is_not_the_default)
{
    static const struct {
        const char *objective;
        const char *warning;
        const char *ending;
    } cases[] = {
        {escape, "you lose", "Runner retreated short of the edge."},
        {"{side: defender, type: destroy, stack: Runner}", "you win", "Runner got away."},
        {"{side: attacker, type: survive, rounds: 5}", "you lose",
         "The attacker left the battle in round 1 of 5."},
    };
    static ending end;
    for (size_t index = 0; index < SDL_arraysize(cases); index++) {
        ui_app *app = with_objective(cases[index].objective, "human", "human");
        const ui_match *match = battle_in(app)->match;
        ck_assert_ptr_nonnull(
            strstr(retreat_warning(&battle_in(app)->panels).text, cases[index].warning));
        press_key(app, SDLK_r);
        press_key(app, SDLK_RETURN);
        ck_assert_int_eq(orders_given(app), 0);
        press_key(app, SDLK_r);
        press_key(app, SDLK_y);
        read_ending(app, match, &end);
        ck_assert_str_eq(ending_text(&end.outcome, &end.view).text, cases[index].ending);
        app_destroy(app);
    }
}
END_TEST

START_TEST(a_retreat_that_decides_nothing_has_no_warning)
{
    ui_app *app = with_objective(escape, "human", "human");
    click(app, "End turn");
    ck_assert_int_eq(shown_view(app)->acting, GUARDS);
    ck_assert_str_eq(retreat_warning(&battle_in(app)->panels).text, "");
    app_destroy(app);
}
END_TEST

static void skip(ui_app *app)
{
    while (!has_control(app, "Skip"))
        click(app, "End turn");
    click(app, "Skip");
    press_key(app, SDLK_RETURN);
}

START_TEST(skipping_stops_for_an_arrival_and_then_runs_to_the_foretold_end)
{
    static const char *const cases[][2] = {
        {escape, "Time ran out before Runner reached the edge."},
        {"{side: attacker, type: survive, rounds: 12}", "The attacker held out for 12 rounds."},
        {"{side: defender, type: destroy, stack: Runner}",
         "Runner lasted to the end of the battle."},
        {"none", "Time ran out, and the attacker had to withdraw."},
    };
    static ending end;
    for (size_t index = 0; index < SDL_arraysize(cases); index++) {
        ui_app *app = with_objective(cases[index][0], "human", "human");
        const ui_match *match = battle_in(app)->match;
        skip(app);
        settle(app);
        ck_assert_int_eq(shown_view(app)->round, 9);
        ck_assert(!has_control(app, "Arrival 2"));
        const fray_winner foretold = fray_battle_winner_on_time(match_battle(match));
        skip(app);
        read_ending(app, match, &end);
        ck_assert_int_eq(end.outcome.winner, foretold);
        ck_assert_str_eq(ending_text(&end.outcome, &end.view).text, cases[index][1]);
        ck_assert_double_gt(end.totals.strength[FRAY_DEFENDER][9],
                            end.totals.strength[FRAY_DEFENDER][8]);
        app_destroy(app);
    }
}
END_TEST

START_TEST(a_battle_that_opens_on_an_empty_board_shows_its_first_arrival)
{
    ui_app *app = in_battle("attacker: {stacks: [{design: Fighter, count: 3, arrives: 3}]}\n"
                            "defender: {stacks: [{design: Fighter, count: 3, arrives: 5}]}");
    ck_assert(shown_view(app)->round == 3 && shown_view(app)->acting == 0);
    app_draw(app);
    static ui_playback again;
    playback_start(&again, battle_in(app)->match->replay);
    ck_assert_int_eq(again.scene.view.stacks[0].presence, FRAY_TO_COME);
    playback_run(&again, HUGE_VAL);
    ck_assert_int_eq(again.scene.view.stacks[0].presence, FRAY_ON_BOARD);
    playback_release(&again);
    app_destroy(app);
}
END_TEST

START_TEST(a_card_has_the_goal_and_its_stack)
{
    ui_app *app =
        with_objective("{side: attacker, type: destroy, stack: Fighter}", "human", "human");
    static ui_card card;
    fray_error error;
    ck_assert(card_take(
        &card, fray_scenario_clone(fray_replay_scenario(battle_in(app)->match->replay)), &error));
    ck_assert_str_eq(card.objective.goal, "Destroy Fighter");
    ck_assert_int_eq(card.marked, 1);
    card_release(&card);
    app_destroy(app);
}
END_TEST

START_TEST(any_battle_is_drawn_to_a_result_whose_chart_agrees_with_the_board)
{
    static ending end;
    ui_app *app = at_menu((ui_settings){.has_seed = true, .speed = SPEED_FASTEST});
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    for (int32_t seed = 0; seed < trials(12); seed++) {
        draw_arbitrary_scenario(scenario, (fray_preset)(seed % 3), (uint64_t)seed);
        launch_battle(app, scenario, (ui_battle_origin){.player_mode = PLAYERS_COMPUTERS},
                      TRANSITION_REPLACE);
        const ui_match *match = battle_of(app->next_screen)->match;
        for (int frame = 0; frame < 6; frame++) {
            wait_for(app, 0.3);
            app_draw(app);
        }
        read_ending(app, match, &end);
        double left[FRAY_SIDE_COUNT] = {0};
        for (fray_stack_id id = 0; id < end.view.stack_count; id++)
            left[end.view.stacks[id].side] +=
                end.view.stacks[id].condition.count + has_escaped(&end.view, id);
        for (int side = 0; side < FRAY_SIDE_COUNT; side++)
            REQUIRE((end.totals.strength[side][end.totals.rounds] > 0) == (left[side] > 0),
                    "seed %d", seed);
    }
    fray_scenario_destroy(scenario);
    app_destroy(app);
}
END_TEST

void add_objective_cases(Suite *suite)
{
    ADD_CASE(suite, "objectives", the_goal_is_worded_for_a_lone_human_and_else_for_both_sides,
             a_stack_to_come_is_inspected_on_its_square_and_in_the_turn_bar,
             a_click_on_the_far_edge_escapes_and_the_result_says_so,
             a_retreat_that_decides_the_objective_warns_and_is_not_the_default,
             a_retreat_that_decides_nothing_has_no_warning,
             skipping_stops_for_an_arrival_and_then_runs_to_the_foretold_end,
             a_battle_that_opens_on_an_empty_board_shows_its_first_arrival,
             a_card_has_the_goal_and_its_stack,
             any_battle_is_drawn_to_a_result_whose_chart_agrees_with_the_board);
}
