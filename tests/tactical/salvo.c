/* Missiles and torpedoes in flight. */
#include "tactical/cases.h"

#include <math.h>

enum { LAUNCHER, TARGET };

static void launch(const char *weapon, fray_square from, ships target)
{
    const fray_rules rules = *fight.rules;
    clear_position();
    *fight.rules = rules;
    allow_retreat();
    target.hull = target.hull ? target.hull : 1000;
    ATTACKERS(.at = from, .attack = SURE, .weapons = {weapon, "gun"});
    add_ships(FRAY_DEFENDER, target);
    start();
    order_fire(0, TARGET);
}

/* In which of the target's turns the only salvo strikes; minus that turn if it is lost. */
static int32_t turn_of_strike(fray_stack_id target, int32_t squares_run)
{
    for (int32_t turn = 1;; turn++) {
        if (fight.battle->acting != target)
            pass_to(target);
        if (squares_run > 0)
            order_move(seen(target).at.x + squares_run, seen(target).at.y);
        if (!find_event(FRAY_EVENT_STRIKE))
            order_end();
        if (fight.battle->salvo_count == 0)
            return find_event(FRAY_EVENT_STRIKE) ? turn : -turn;
    }
}

START_TEST(a_salvo_flies_its_speed_in_each_of_the_targets_turns)
{
    static const int32_t columns[] = {3, 4, 6};
    static const int32_t turns[] = {1, 2, 2};
    for (int32_t index = 0; index < 6; index++) {
        fight.rules->straight_line_flight = index >= 3;
        launch("nuclear-missile-2", (fray_square){0, 3}, (ships){.at = {columns[index % 3], 3}});
        ck_assert_int_eq(turn_of_strike(TARGET, 0), turns[index % 3]);
    }
}
END_TEST

START_TEST(a_long_diagonal_falls_short_only_in_straight_line_flight)
{
    launch("nuclear-missile-2", (fray_square){0, 0}, (ships){.at = {6, 6}});
    ck_assert_int_eq(turn_of_strike(TARGET, 0), 2);
    fight.rules->straight_line_flight = true;
    launch("nuclear-missile-2", (fray_square){0, 0}, (ships){.at = {6, 6}});
    ck_assert_int_eq(turn_of_strike(TARGET, 0), -2);
    const fray_point end = expect_event(FRAY_EVENT_SALVO_LOST)->salvo_to;
    ck_assert_double_eq_tol(hypot(6 - end.x, 6 - end.y), 2.49, 0.005);
}
END_TEST

START_TEST(a_faster_salvo_strikes_in_mid_step)
{
    fight.rules->straight_line_flight = true;
    launch("merculite-missiles-2", (fray_square){0, 3}, (ships){.at = {4, 3}, .speed = 2});
    ck_assert_int_eq(turn_of_strike(TARGET, 2), 2);
    ck_assert_square(seen(TARGET).at, 8, 3);
    ck_assert_double_eq_tol(expect_event(FRAY_EVENT_STRIKE)->salvo_to.x, 6.8, 1e-6);
}
END_TEST

START_TEST(a_salvo_no_faster_than_its_target_runs_out_of_fuel)
{
    fight.rules->straight_line_flight = true;
    launch("nuclear-missile-5", (fray_square){0, 3}, (ships){.at = {3, 3}, .speed = 2});
    ck_assert(forecast_of(LAUNCHER, 0, TARGET)->can_be_outrun);
    ck_assert_int_eq(turn_of_strike(TARGET, 2), -2);
    ck_assert_near(seen(TARGET).at.x - expect_event(FRAY_EVENT_SALVO_LOST)->salvo_to.x, 3);
}
END_TEST

START_TEST(every_legal_launch_at_a_still_target_lands_or_is_forecast_not_to)
{
    int32_t short_flights = 0;
    for (int32_t trial = 0; trial < 2 * 8 * 8; trial++) {
        const fray_square at = {trial / 8 % 8, trial % 8};
        if (at.x == 0 && at.y == 0)
            continue;
        fight.rules->straight_line_flight = trial >= 64;
        launch("hyper-v-rockets-2", (fray_square){0, 0}, (ships){.at = at});
        const bool forecast_to_land = forecast_of(LAUNCHER, 0, TARGET)->lands;
        ck_assert(forecast_to_land == (turn_of_strike(TARGET, 0) > 0));
        ck_assert(forecast_to_land || fight.rules->straight_line_flight);
        short_flights += !forecast_to_land;
    }
    ck_assert_int_gt(short_flights, 0);
}
END_TEST

START_TEST(a_bases_missile_crosses_the_board)
{
    const fray_stack_id colony = add_colony((fray_square){0, 3}, 1, 10);
    const fray_stack_id target = ATTACKERS(.at = {9, 3}, .hull = 100);
    start();
    order_fire(0, target);
    fray_view view;
    fray_battle_view(fight.battle, &view);
    ck_assert(view.salvos[0].launcher == colony && view.salvos[0].count == 3);
    ck_assert(view.salvos[0].speed == 4 && view.salvos[0].fuel == 24);
    ck_assert_int_eq(turn_of_strike(target, 0), 3);
}
END_TEST

START_TEST(a_rack_runs_out)
{
    launch("nuclear-missile-2", (fray_square){0, 3}, (ships){.at = {3, 3}});
    pass_to(LAUNCHER);
    order_fire(0, TARGET);
    pass_to(LAUNCHER);
    ck_assert_int_eq(try_fire(0, TARGET), FRAY_BANK_EMPTY);
}
END_TEST

START_TEST(a_torpedo_fires_every_other_turn_for_ever)
{
    launch("anti-matter-torpedoes", (fray_square){0, 3}, (ships){.at = {3, 3}});
    for (int32_t turn = 2; turn <= 15; turn++) {
        pass_to(LAUNCHER);
        ck_assert_int_eq(try_fire(0, TARGET), turn % 2 ? FRAY_OK : FRAY_BANK_COOLING);
    }
}
END_TEST

static double damage_of_one_firing(const char *weapon, int32_t distance)
{
    launch(weapon, (fray_square){0, 3}, (ships){.at = {distance, 3}});
    turn_of_strike(TARGET, 0);
    return 1000 - seen(TARGET).condition.hull;
}

START_TEST(plasma_fades_on_the_way_unless_decay_is_off)
{
    /* At 0.6 squares a tick it strikes after 3.6 squares, 0.4 from its target. */
    ck_assert_near(damage_of_one_firing("plasma-torpedoes", 4), 150 - 15 * 3.6);
    fight.rules->no_torpedo_decay = true;
    ck_assert_near(damage_of_one_firing("plasma-torpedoes", 4), 150);
}
END_TEST

START_TEST(hellfire_strikes_four_times_unless_single)
{
    ck_assert_near(damage_of_one_firing("hellfire-torpedoes", 2), 100);
    fight.rules->single_hellfire = true;
    ck_assert_near(damage_of_one_firing("hellfire-torpedoes", 2), 25);
}
END_TEST

START_TEST(displacement_and_interception_each_cancel_a_whole_salvo)
{
    launch("stinger-missiles-2", (fray_square){0, 3},
           (ships){.at = {2, 3}, .specials = {"zyro-shield", "displacement-device"}});
    ck_assert_near(1 - forecast_of(LAUNCHER, 0, TARGET)->evade_chance, 0.2881);
    int32_t fates[FRAY_RESISTED] = {0};
    for (uint64_t seed = 0; seed < 5000; seed++) {
        restart(seed);
        order_fire(0, TARGET);
        turn_of_strike(TARGET, 0);
        fates[expect_event(FRAY_EVENT_STRIKE)->evasion]++;
    }
    ck_assert_double_eq_tol(fates[FRAY_NOT_EVADED] / 5000.0, 0.2881, 0.03);
    ck_assert_double_eq_tol(fates[FRAY_DISPLACED] / 5000.0, 0.33, 0.03);
}
END_TEST

static int32_t missiles_past_one_asteroid(void)
{
    start();
    order_fire(0, TARGET);
    turn_of_strike(TARGET, 0);
    return expect_event(FRAY_EVENT_STRIKE)->missiles;
}

START_TEST(asteroids_thin_a_salvo_only_under_cover)
{
    ATTACKERS(.at = {0, 3}, .count = 10000, .weapons = {"nuclear-missile-5"});
    DEFENDERS(.at = {4, 3}, .speed = 2);
    add_asteroid(2, 3);
    ck_assert_int_eq(missiles_past_one_asteroid(), 10000);
    fight.rules->asteroid_cover = true;
    ck_assert_double_eq_tol(missiles_past_one_asteroid(), 1800, 5);
}
END_TEST

static int32_t salvos_after_the_launcher_dies(bool die_with_launcher)
{
    fight.rules->salvos_die_with_launcher = die_with_launcher;
    launch("nuclear-missile-2", (fray_square){0, 3},
           (ships){.at = {1, 3}, .attack = SURE, .weapons = {"gun"}, .mounts = 3});
    order_end();
    order_fire(0, LAUNCHER);
    ck_assert_int_eq(seen(LAUNCHER).presence, FRAY_DESTROYED);
    return fight.battle->salvo_count;
}

START_TEST(a_salvo_outlives_its_launcher_unless_switched_to_die)
{
    ck_assert_int_eq(salvos_after_the_launcher_dies(false), 1);
    ck_assert_int_eq(salvos_after_the_launcher_dies(true), 0);
}
END_TEST

START_TEST(a_salvo_vanishes_when_its_launcher_retreats)
{
    launch("nuclear-missile-2", (fray_square){0, 3}, (ships){.at = {3, 3}});
    order_retreat();
    ck_assert_int_eq(expect_event(FRAY_EVENT_SALVO_LOST)->cause, FRAY_CAUSE_LAUNCHER_GONE);
}
END_TEST

START_TEST(retreat_escapes_a_salvo_unless_it_is_delayed)
{
    for (int32_t delayed = 0; delayed <= 1; delayed++) {
        fight.rules->delayed_retreat = delayed;
        launch("nuclear-missile-2", (fray_square){0, 3}, (ships){.at = {3, 3}});
        order_end();
        order_retreat();
        ck_assert_int_eq(count_events(FRAY_EVENT_STRIKE), delayed);
        ck_assert_int_eq(fight.battle->salvo_count, 0);
    }
}
END_TEST

START_TEST(the_battle_waits_for_the_last_missile)
{
    for (int32_t moves_first = 0; moves_first <= 1; moves_first++) {
        clear_position();
        ATTACKERS(.at = {0, 3}, .weapons = {"nuclear-missile-2"});
        DEFENDERS(.at = {6, 3}, .hull = 100);
        start();
        order_fire(0, TARGET);
        pass_to(LAUNCHER);
        if (moves_first)
            order_move(1, 3);
        order_fire(0, TARGET);
        if (!moves_first)
            order_move(1, 3);
        pass_to(FRAY_NO_STACK);
        ck_assert_int_eq(count_events(FRAY_EVENT_STRIKE), 2);
        ck_assert_int_eq(outcome_now().rounds, 3);
    }
}
END_TEST

START_TEST(racks_that_could_overfill_the_sky_are_refused)
{
    fray_part crawler = part_like("nuclear-missile-5", "crawler");
    crawler.speed = 1;
    crawler.range = 5;
    put_part(&crawler);
    for (int32_t index = 0; index < 7; index++) {
        ck_assert_int_eq(fray_scenario_check(fight.scenario, NULL), FRAY_OK);
        add_ships(
            index < 6 ? FRAY_ATTACKER : FRAY_DEFENDER,
            (ships){.at = {index, 0}, .weapons = {"crawler", "crawler", "crawler", "crawler"}});
    }
    ck_assert_int_eq(fray_scenario_check(fight.scenario, NULL), FRAY_INVALID);
}
END_TEST

START_TEST(a_torpedo_that_rolls_its_damage_loses_from_both_ends)
{
    fray_part ember = part_like("plasma-torpedoes", "ember");
    ember.min_damage = 5;
    ember.max_damage = 120;
    put_part(&ember);
    ATTACKERS(.at = {0, 0}, .weapons = {"ember", "plasma-torpedoes"});
    DEFENDERS(.at = {5, 0}, .hull = 1000);
    start();
    /* The stock torpedo flies as far, and starts from 150. */
    const double lost = 150 - forecast_of(0, 1, 1)->max_damage;
    ck_assert_double_gt(lost, 60);
    ck_assert_near(forecast_of(0, 0, 1)->min_damage, 0);
    ck_assert_double_eq_tol(forecast_of(0, 0, 1)->max_damage, 120 - lost, 1);
}
END_TEST

void add_salvo_cases(Suite *suite)
{
    ADD_POSITION_CASE(
        suite, "salvos", a_salvo_flies_its_speed_in_each_of_the_targets_turns,
        a_long_diagonal_falls_short_only_in_straight_line_flight,
        a_faster_salvo_strikes_in_mid_step, a_salvo_no_faster_than_its_target_runs_out_of_fuel,
        every_legal_launch_at_a_still_target_lands_or_is_forecast_not_to,
        a_bases_missile_crosses_the_board, a_rack_runs_out,
        a_torpedo_fires_every_other_turn_for_ever, plasma_fades_on_the_way_unless_decay_is_off,
        hellfire_strikes_four_times_unless_single,
        displacement_and_interception_each_cancel_a_whole_salvo,
        asteroids_thin_a_salvo_only_under_cover,
        a_salvo_outlives_its_launcher_unless_switched_to_die,
        a_salvo_vanishes_when_its_launcher_retreats, retreat_escapes_a_salvo_unless_it_is_delayed,
        the_battle_waits_for_the_last_missile, racks_that_could_overfill_the_sky_are_refused,
        a_torpedo_that_rolls_its_damage_loses_from_both_ends);
}
