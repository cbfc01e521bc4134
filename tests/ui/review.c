/* The result screen's celebration and award, and the review's page. */
#include "cases.h"
#include "data_folder.h"
#include "driver.h"
#include "kit/effects/celebration.h"
#include "screens/result/loss_table.h"
#include "screens/result/result.h"
#include "screens/result/review_page.h"
#include "screens/result/review_text.h"
#include "screens/result/verdict.h"

#include <string.h>

#define LANCER "design: {name: Lancer, hull: medium, weapons: [{type: laser, count: 3}]}"
#define RIVAL "design: {name: Rival, hull: medium, weapons: [{type: laser, count: 3}]}"
#define SKIFF "design: {name: Skiff, hull: small}"

/* Equal stacks side by side, so the first volley decides much. */
static const char duel[] =
    "attacker: {retreat: never, stacks: [{count: 6, at: [4, 3], " LANCER "}]}\n"
    "defender: {retreat: never, stacks: [{count: 6, at: [5, 3], " RIVAL "}]}\n";

static const char walkover[] =
    "attacker: {stacks: [{count: 2, at: [0, 0], " LANCER "},"
    " {count: 90, at: [4, 3], " LANCER "}]}\n"
    "defender: {retreat: never, stacks: [{count: 1, at: [5, 3], " SKIFF "}]}\n";

static void give(ui_match *match, fray_order_type type)
{
    ck_assert(match_give(match, (fray_order){.type = type}, true));
}

static ui_match *match_of(const char *text, fray_player defender)
{
    fray_error error;
    fray_scenario *scenario = fray_scenario_parse(text, strlen(text), "test", NULL, &error);
    ck_assert_msg(scenario, "%d: %s", error.line, error.message);
    ui_match *match =
        match_create(scenario, 1, (fray_player[]){FRAY_PLAYER_HUMAN, defender}, &error);
    fray_scenario_destroy(scenario);
    return match;
}

/* The captain gives the rest of the orders, as if the human had. The app takes the match. */
static ui_app *at_result(ui_match *match, ui_settings settings)
{
    while (match_can_go_on(match)) {
        fray_decision choice;
        ai_decide(FRAY_PLAYER_CAPTAIN, match_battle(match), false, &choice);
        match_give(match, choice.order, true);
    }
    ui_app *app = at_menu(settings);
    navigation_go(app, (ui_destination){SCREEN_RESULT, .match = match});
    match_release(match);
    wait_for(app, 0);
    return app;
}

/* The attacker passes its first turn with the enemy in range. */
static ui_match *with_blunder(fray_player defender)
{
    ui_match *match = match_of(duel, defender);
    ck_assert_int_eq(fray_battle_side_to_act(match_battle(match)), FRAY_ATTACKER);
    give(match, FRAY_ORDER_END);
    return match;
}

static const ui_side_review *shown_review(ui_app *app)
{
    app_draw(app);
    const ui_review_page *page = review_page_of(app->screen);
    ck_assert_ptr_nonnull(page);
    return &page->sides[page->side];
}

static void use(ui_app *app, bool by_key, const char *control, SDL_Keycode key)
{
    if (by_key)
        press_key(app, key);
    else
        click(app, control);
}

START_TEST(the_review_opens_on_the_worst_turn_and_says_what_the_admiral_would_do)
{
    ui_match *match = with_blunder(FRAY_PLAYER_CAPTAIN);
    ui_app *app = at_result(match, (ui_settings){0});
    use(app, _i, "Review", SDLK_v);
    const ui_side_review *shown = shown_review(app);
    const fray_reviewed_turn *turn = findings_turn(&shown->findings, shown->selected);
    ck_assert_int_eq(turn->first_step, 1);
    ck_assert(is_fault(turn) && shown->findings.is_players);
    fray_view view;
    fray_replay_view(match->replay, 0, &view);
    ck_assert_str_eq(choice_text(&turn->played, &view).text, "Stay, and end the turn.");
    ck_assert_ptr_nonnull(strstr(choice_text(&turn->advised, &view).text, "ire Laser at Rival"));
    use(app, _i, "Result", SDLK_ESCAPE);
    ck_assert_ptr_nonnull(verdict_of(app->screen));
    app_destroy(app);
}
END_TEST

START_TEST(trying_again_takes_over_before_the_fault_and_keeps_the_battle_as_it_went)
{
    const ui_path folder = make_folder();
    const fray_player defender = _i ? FRAY_PLAYER_HUMAN : FRAY_PLAYER_CADET;
    ui_match *match = with_blunder(defender);
    ui_app *app = at_result(match, kept_in(&folder));
    click(app, "Review");
    use(app, _i, "Try again from here", SDLK_t);
    wait_for(app, 0);
    ck_assert_ptr_eq(battle_in(app)->match, match);
    ck_assert_int_eq(orders_given(app), 0);
    ck_assert(match->taken_over && !match->unrecorded && match_awaits_human(match));
    ck_assert_int_eq(match->players[FRAY_DEFENDER], defender);
    app_destroy(app);
    remove_folder(&folder);
}
END_TEST

START_TEST(watching_a_turn_leaves_the_battle_as_it_is)
{
    ui_match *match = with_blunder(FRAY_PLAYER_CAPTAIN);
    ui_app *app = at_result(match, (ui_settings){.speed = SPEED_INSTANT});
    const int32_t length = fray_replay_length(match->replay);
    click(app, "Review");
    use(app, _i, "Watch", SDLK_w);
    settle(app);
    ck_assert_int_eq(playback_moment(&battle_in(app)->playback), 1);
    ck_assert(fray_replay_length(match->replay) == length && !match->taken_over);
    app_destroy(app);
}
END_TEST

START_TEST(any_turn_of_either_side_can_be_chosen)
{
    ui_app *app = at_result(with_blunder(FRAY_PLAYER_HUMAN), (ui_settings){0});
    click(app, "Review");
    const ui_side_review *shown = shown_review(app);
    ck_assert(!has_control(app, "Previous turn"));
    use(app, _i, "Next turn", SDLK_RIGHT);
    use(app, _i, "Next turn", SDLK_RIGHT);
    use(app, _i, "Previous turn", SDLK_LEFT);
    ck_assert_int_eq(shown->selected, 1);
    click(app, "Chart of turns");
    ck_assert_int_le(abs(shown->selected - shown->findings.turn_count / 2), 1);
    use(app, _i, "Moment 1", SDLK_1);
    ck_assert_int_eq(shown->selected, 0);
    ck_assert_int_gt(shown->findings.moment_count, 1);
    press_key(app, SDLK_DOWN);
    ck_assert_int_eq(shown->selected, shown->findings.moments[1]);
    press_key(app, SDLK_UP);
    ck_assert_int_eq(shown->selected, 0);
    use(app, _i, "The other side", SDLK_o);
    const ui_findings *other = &shown_review(app)->findings;
    ck_assert_int_eq(other->side, FRAY_DEFENDER);
    ck_assert_int_eq(findings_turn(other, 0)->grade, FRAY_GRADE_NONE);
    app_destroy(app);
}
END_TEST

START_TEST(the_window_is_free_while_the_review_works_and_may_leave_it)
{
    ui_app *app = at_result(with_blunder(FRAY_PLAYER_CAPTAIN), (ui_settings){0});
    jobs_set_timing(app->jobs, JOBS_HELD);
    click(app, "Review");
    ck_assert(!shown_review(app)->findings.review && !has_control(app, "Try again from here"));
    ck_assert(!app_is_animating(app));
    jobs_set_timing(app->jobs, JOBS_IN_BACKGROUND);
    if (_i) {
        jobs_finish(app->jobs);
        ck_assert(has_control(app, "Try again from here"));
    }
    click(app, "Result");
    click(app, "Menu");
    app_draw(app);
    ck_assert_ptr_null(verdict_of(app->screen));
    app_destroy(app);
}
END_TEST

START_TEST(a_choice_is_told_by_its_ways_banks_and_targets)
{
    ui_match *match = match_of(duel, FRAY_PLAYER_CAPTAIN);
    fray_view view;
    fray_replay_view(match->replay, 0, &view);
    const fray_choice choice = {.order_count = 4,
                                .orders = {{FRAY_ORDER_MOVE, .to = {6, 2}},
                                           {FRAY_ORDER_FIRE, .target = 1},
                                           {FRAY_ORDER_TELEPORT, .to = {6, 5}},
                                           {.type = FRAY_ORDER_RETREAT}}};
    ck_assert_str_eq(
        choice_text(&choice, &view).text,
        "Move 2 right and 1 up, then fire Laser at Rival, then teleport 3 down, then retreat.");
    match_release(match);
}
END_TEST

START_TEST(a_win_is_celebrated_for_a_while_unless_motion_is_reduced)
{
    ui_app *app =
        at_result(match_of(walkover, FRAY_PLAYER_CAPTAIN), (ui_settings){.reduced_motion = _i});
    app_draw(app);
    ck_assert_int_eq(app_is_animating(app), !_i);
    wait_for(app, CELEBRATION_SECONDS + 0.1);
    ck_assert(!app_is_animating(app));
    app_destroy(app);
}
END_TEST

START_TEST(a_defeat_is_not_celebrated)
{
    ui_match *match = match_of(walkover, FRAY_PLAYER_HUMAN);
    match->players[FRAY_ATTACKER] = FRAY_PLAYER_CAPTAIN;
    ui_app *app = at_result(match, (ui_settings){0});
    ck_assert(verdict_of(app->screen) && !app_is_animating(app));
    app_destroy(app);
}
END_TEST

START_TEST(the_result_says_what_a_win_earned)
{
    ui_match *match = match_of(walkover, FRAY_PLAYER_CAPTAIN);
    match->origin.stock = fray_id_of("swarm");
    match->auto_played = _i;
    ui_app *app = at_result(match, (ui_settings){0});
    app_draw(app);
    ck_assert_int_eq(verdict_of(app->screen)->award.type, _i ? AWARD_WITHHELD : AWARD_NEW);
    app_destroy(app);
}
END_TEST

/* Whether pointing anywhere above the charts tells of an incident. */
static bool shows_incident(ui_app *app)
{
    const int row = place_of_control(app, "Win chance").y;
    for (int y = 100; y < row; y += 20) {
        for (int x = 400; x < LAYOUT_WIDTH; x += 70) {
            point_at(app, (SDL_Point){x, y});
            app_pass(app, (ui_input){.type = INPUT_WHEEL});
            if (strstr(app->gui.tip.text, "diplomatic incident"))
                return true;
        }
    }
    return false;
}

START_TEST(incidents_are_shown_only_where_they_have_consequences)
{
    ui_match *match = match_of(duel, FRAY_PLAYER_CAPTAIN);
    match->origin.incident_matters[FRAY_INCIDENT_SKIRMISH] = _i;
    ui_app *app = at_result(match, (ui_settings){0});
    ck_assert_int_gt(verdict_of(app->screen)->outcome.incident_count, 0);
    ck_assert_int_eq(shows_incident(app), _i);
    app_destroy(app);
}
END_TEST

START_TEST(a_retreat_that_victory_called_off_is_told)
{
    const ui_string text =
        string_format("rules: {delayed_retreat: %s}\n%s", _i ? "true" : "false", walkover);
    ui_match *match = match_of(text.text, FRAY_PLAYER_CAPTAIN);
    while (fray_battle_acting(match_battle(match)) != 0)
        give(match, FRAY_ORDER_END);
    give(match, FRAY_ORDER_RETREAT);
    ui_app *app = at_result(match, (ui_settings){0});
    const ui_verdict *verdict = verdict_of(app->screen);
    ui_losses losses;
    losses_start(&losses, match->replay, &verdict->outcome, &verdict->view);
    ck_assert_str_eq(losses_note(&losses, 0).text, "Victory called off the retreat of 2 ships");
    ck_assert_str_eq(losses_note(&losses, 1).text, "");
    app_destroy(app);
}
END_TEST

void add_review_cases(Suite *suite)
{
    TCase *cases = ADD_CASE(suite, "review", a_choice_is_told_by_its_ways_banks_and_targets,
                            a_defeat_is_not_celebrated);
    const TTest *const both_ways[] = {
        the_review_opens_on_the_worst_turn_and_says_what_the_admiral_would_do,
        trying_again_takes_over_before_the_fault_and_keeps_the_battle_as_it_went,
        watching_a_turn_leaves_the_battle_as_it_is,
        any_turn_of_either_side_can_be_chosen,
        the_window_is_free_while_the_review_works_and_may_leave_it,
        a_win_is_celebrated_for_a_while_unless_motion_is_reduced,
        the_result_says_what_a_win_earned,
        incidents_are_shown_only_where_they_have_consequences,
        a_retreat_that_victory_called_off_is_told,
    };
    for (size_t index = 0; index < SDL_arraysize(both_ways); index++)
        tcase_add_loop_test(cases, both_ways[index], 0, 2);
}
