/* The search for the fewest ships that win. */
#include "core/dice.h"
#include "lab/cases.h"

#define DEFENDERS "defender: {retreat: never, stacks: [{design: Corsair, count: 8}]}\n"
#define ATTACKERS(stacks) "attacker: {retreat: never, stacks: [" stacks "]}\n"

static const char mixed[] =
    ATTACKERS("{design: Fighter, count: 9}, {design: Corsair, count: 3}") DEFENDERS;

static fray_need_options options_of(int32_t stack, int64_t battles)
{
    fray_need_options options = fray_need_defaults();
    options.lab = lab_of(3, battles, 1);
    options.stack = stack;
    return options;
}

static fray_need need_in(const fray_scenario *scenario, fray_need_options options)
{
    fray_need need;
    fray_error error;
    ck_assert_msg(fray_need_search(scenario, &options, &need, &error) == FRAY_OK, "%s",
                  error.message);
    return need;
}

static fray_need need_of(const char *text, fray_need_options options)
{
    fray_scenario *scenario = scenario_of(text, NULL);
    const fray_need need = need_in(scenario, options);
    fray_scenario_destroy(scenario);
    return need;
}

static fray_odds odds_in(const fray_scenario *scenario, fray_lab_options lab)
{
    fray_odds odds;
    ck_assert_int_eq(fray_odds_run(scenario, &lab, &odds, NULL), FRAY_OK);
    return odds;
}

/* The allowance is over three standard errors of the search's sample and this one together. */
START_TEST(the_answer_wins_often_enough_and_one_ship_fewer_does_not)
{
    const double allowance = 0.08;
    fray_scenario *scenario = scenario_of(mixed, NULL);
    for (int32_t trial = 0; trial < trials(6); trial++) {
        dice source = dice_seeded((uint64_t)trial);
        fray_need_options options = options_of(0, 300);
        options.lab.seed = (uint64_t)trial;
        options.side = (fray_side)(trial % 2);
        options.win = dice_between(&source, 30, 95) / 100.0;
        fray_fleet *fleets = scenario->tactical.fleets;
        fleets[!options.side].stacks[0].count = dice_between(&source, 20, 60);
        const fray_need need = need_in(scenario, options);
        REQUIRE(need.reached, "trial %d", trial);
        for (int32_t fewer = 0; fewer <= 1; fewer++) {
            fleets[options.side].stacks[0].count = need.stacks[0].count - fewer;
            const fray_odds odds = odds_in(scenario, lab_of(1000000, 1000, 0));
            const double win = (trial % 2 ? odds.defender_win : odds.attacker_win).p;
            REQUIRE(fewer ? win < options.win + allowance : win > options.win - allowance,
                    "trial %d: %d fewer win %g, for %g", trial, fewer, win, options.win);
        }
    }
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(the_odds_are_those_of_the_answer_on_the_given_seeds_in_every_model)
{
    static const char *const ids[] = {"siege", "armada-raid", "attrition-three-way"};
    for (size_t index = 0; index < COUNT_OF(ids); index++) {
        fray_scenario *scenario = fray_scenario_load(ids[index], NULL, NULL);
        fray_need_options options = options_of(FRAY_WHOLE_FLEET, 30);
        const fray_need need = need_in(scenario, options);
        options.lab.threads = 3;
        const fray_need threaded = need_in(scenario, options);
        assert_same_json(fray_need_json(&need), fray_need_json(&threaded));
        ck_assert_int_eq(fray_need_apply(&need, scenario, NULL), FRAY_OK);
        const fray_odds odds = odds_in(scenario, options.lab);
        assert_same_json(fray_odds_json(&need.odds), fray_odds_json(&odds));
        for (int32_t stack = 0; stack < need.stack_count; stack++) {
            ck_assert_int_eq(odds.sides[FRAY_ATTACKER].stacks[stack].start,
                             need.stacks[stack].count);
            ck_assert_double_eq_tol(need.stacks[stack].count,
                                    need.stacks[stack].had * need.multiple, 0.501);
        }
        fray_scenario_destroy(scenario);
    }
}
END_TEST

START_TEST(a_fleet_may_need_fewer_than_it_has_and_a_stack_none)
{
    static const char plenty[] =
        ATTACKERS("{design: Fighter, count: 9}, {design: Corsair, count: 300}") DEFENDERS;
    const fray_need whole = need_of(plenty, options_of(FRAY_WHOLE_FLEET, 50));
    ck_assert_int_lt(whole.stacks[1].count, 20);
    ck_assert_int_eq(whole.stacks[0].count, 1);
    const fray_need none = need_of(plenty, options_of(0, 50));
    ck_assert_int_eq(none.stacks[0].count, 0);
    ck_assert_int_eq(none.odds.sides[FRAY_ATTACKER].stack_count, 1);
    ck_assert_double_eq(none.cost, 300 * none.stacks[1].cost);
}
END_TEST

START_TEST(a_stack_keeps_the_ships_that_an_objective_asks_for)
{
    static const char escape[] =
        ATTACKERS("{design: Fighter, count: 90}, {design: Corsair, count: 300}") DEFENDERS
        "objective: {side: attacker, type: escape, stack: Fighter, ships: 7}";
    for (int32_t stack = FRAY_WHOLE_FLEET; stack <= 0; stack++) {
        const fray_need need = need_of(escape, options_of(stack, 30));
        ck_assert(need.reached);
        ck_assert_int_ge(need.stacks[0].count, 7);
        ck_assert_int_lt(need.stacks[0].count, 90);
    }
}
END_TEST

/* The attackers' odds against the Crystal fall steeply at one size before they rise again. */
START_TEST(the_least_winning_size_is_found_below_larger_ones_that_lose)
{
    fray_scenario *scenario = fray_scenario_load("crystal", NULL, NULL);
    fray_need_options options = options_of(FRAY_WHOLE_FLEET, 400);
    options.win = 0.45;
    const fray_need need = need_in(scenario, options);
    ck_assert(need.reached && need.falls_again);
    bool larger_loses = false;
    for (const fray_need_point *point = need.points; point < need.points + need.point_count;
         point++) {
        ck_assert(point->ships >= need.ships || point->win.p < options.win);
        larger_loses |= point->ships > need.ships && point->win.high < options.win;
    }
    ck_assert(larger_loses);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(unarmed_ships_reach_no_target_however_many)
{
    const fray_need need = need_of(ATTACKERS("{design: {name: Tub, hull: small}, count: 5}")
                                       DEFENDERS "rules: {max_rounds: 3}",
                                   options_of(0, 30));
    ck_assert(!need.reached && !need.stopped);
    ck_assert_int_eq(need.stacks[0].count, 5);
    ck_assert_int_eq(need.points[need.point_count - 1].ships, FRAY_MAX_SHIPS);
}
END_TEST

START_TEST(a_stopped_search_says_so_and_can_be_drawn)
{
    for (int64_t call = 1; call < 40; call += 3) {
        fray_need_options options = options_of(1, 100);
        stopper stop = {.stop_at = call};
        attach_stopper(&options.lab, &stop);
        const fray_need need = need_of(mixed, options);
        ck_assert(need.stopped == (need.odds.battles < 100));
        ck_assert(call > 1 || need.stopped);
        char *texts[] = {fray_need_svg(&need), fray_need_json(&need)};
        ck_assert(texts[1] && strstr(texts[0], "</svg>") && !strstr(texts[0], "nan"));
        fray_text_destroy(texts[0]);
        fray_text_destroy(texts[1]);
    }
}
END_TEST

START_TEST(options_out_of_range_and_another_fleet_are_refused)
{
    fray_scenario *scenario = scenario_of(mixed, NULL);
    fray_need_options wrong[] = {options_of(2, 30), options_of(0, 0), options_of(0, 30)};
    wrong[2].win = 1;
    static const char *const keys[] = {"stack", "battles", "win"};
    fray_need need;
    fray_error error;
    for (size_t index = 0; index < COUNT_OF(wrong); index++) {
        ck_assert_int_eq(fray_need_search(scenario, &wrong[index], &need, &error), FRAY_INVALID);
        ck_assert_str_eq(error.key, keys[index]);
    }
    need = need_in(scenario, options_of(0, 30));
    scenario->tactical.fleets[FRAY_ATTACKER].stack_count = 1;
    ck_assert_int_eq(fray_need_apply(&need, scenario, NULL), FRAY_INVALID);
    fray_scenario_destroy(scenario);
}
END_TEST

void add_need_cases(Suite *suite)
{
    ADD_CASE(suite, "need", the_answer_wins_often_enough_and_one_ship_fewer_does_not,
             the_odds_are_those_of_the_answer_on_the_given_seeds_in_every_model,
             a_fleet_may_need_fewer_than_it_has_and_a_stack_none,
             a_stack_keeps_the_ships_that_an_objective_asks_for,
             the_least_winning_size_is_found_below_larger_ones_that_lose,
             unarmed_ships_reach_no_target_however_many, a_stopped_search_says_so_and_can_be_drawn,
             options_out_of_range_and_another_fleet_are_refused);
}
