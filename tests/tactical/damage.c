/* Hit chances, shields and what hits do to a stack. */
#include "tactical/cases.h"

/* One shot at a ship too large to die of it. */
static const fray_forecast *one_shot(ships shooter, int32_t distance, ships target)
{
    const fray_tactical kept = *fight.tactical;
    clear_position();
    fight.tactical->rules = kept.rules;
    fight.tactical->nebula = kept.nebula;
    fight.tactical->asteroids = kept.asteroids;
    fight.tactical->asteroid_squares = kept.asteroid_squares;
    shooter.at = (fray_square){2, 3};
    target.at = (fray_square){2 + distance, 3};
    target.hull = 1000;
    add_ships(FRAY_ATTACKER, shooter);
    add_ships(FRAY_DEFENDER, target);
    start();
    return forecast_of(0, 0, 1);
}

static double mean_hit(ships shooter, int32_t distance, int32_t shield)
{
    const fray_forecast *forecast = one_shot(shooter, distance, (ships){.shield = shield});
    return forecast->damage / forecast->hit_chance;
}

START_TEST(each_level_of_advantage_is_ten_percent)
{
    static const int32_t advantages[] = {-6, -5, -4, 0, 2, 5, 9};
    static const double chances[] = {0.05, 0.05, 0.10, 0.50, 0.70, 1, 1};
    for (size_t index = 0; index < COUNT_OF(chances); index++) {
        const ships shooter = {.attack = 6 + advantages[index], .weapons = {"laser"}};
        ck_assert_near(one_shot(shooter, 1, (ships){.defense = 6})->hit_chance, chances[index]);
    }
}
END_TEST

START_TEST(shields_take_their_level_from_every_shot)
{
    static const double means[] = {2.5, 1.5, 0.75, 0.25, 0};
    for (int32_t shield = 0; shield <= 4; shield++)
        ck_assert_near(mean_hit((ships){.weapons = {"laser"}}, 1, shield), means[shield]);
    ck_assert(forecast_of(0, 0, 1)->blocked);
}
END_TEST

START_TEST(a_heavy_mount_reaches_two_squares_at_a_level_of_accuracy)
{
    const fray_forecast *forecast = one_shot((ships){.attack = 4, .weapons = {"heavy-fusion-beam"}},
                                             2, (ships){.defense = 3, .shield = 4});
    ck_assert_near(forecast->hit_chance, 0.5);
    ck_assert_near(forecast->damage, 6.5);
    ck_assert_int_eq(try_fire(0, 1), FRAY_OK);
}
END_TEST

START_TEST(a_weapons_own_computer_counts)
{
    ck_assert_near(one_shot((ships){.weapons = {"megabolt-cannon"}}, 1, (ships){0})->hit_chance,
                   0.8);
}
END_TEST

START_TEST(piercing_halves_the_shield_and_whole_shields_rounds_it_down)
{
    const ships pellets = {.weapons = {"neutron-pellet-gun"}};
    ck_assert_near(mean_hit(pellets, 1, 5), 9.0 / 8);
    fight.rules->whole_shields = true;
    ck_assert_near(mean_hit(pellets, 1, 5), 1.5);
}
END_TEST

START_TEST(the_oracle_interface_halves_the_shield_again)
{
    const ships driver = {.weapons = {"mass-driver"}, .specials = {"oracle-interface"}};
    ck_assert_near(mean_hit(driver, 1, 7), 19.0 / 4);
    fight.rules->whole_shields = true;
    ck_assert_near(mean_hit(driver, 1, 7), 5.5);
}
END_TEST

START_TEST(overflowing_accuracy_raises_the_least_damage)
{
    static const int32_t advantages[] = {5, 6, 7, 10, 15};
    static const double least[] = {4, 5, 6, 8, 10};
    ships fusion = {.attack = 10, .weapons = {"fusion-beam"}};
    ck_assert_near(mean_hit(fusion, 1, 5), 66.0 / 13);
    fight.rules->overflow_accuracy = true;
    ck_assert_near(mean_hit(fusion, 1, 5), 7);
    for (size_t index = 0; index < COUNT_OF(least); index++) {
        fusion.attack = advantages[index];
        ck_assert_near(one_shot(fusion, 1, (ships){0})->min_damage, least[index]);
    }
}
END_TEST

START_TEST(an_asteroid_is_three_points_of_cover_only_if_switched_on)
{
    const ships fusion = {.weapons = {"fusion-beam"}, .specials = {"high-energy-focus"}};
    add_asteroid(3, 3);
    ck_assert_near(one_shot(fusion, 2, (ships){.shield = 2})->shield, 2);
    fight.rules->asteroid_cover = true;
    ck_assert_near(one_shot(fusion, 2, (ships){.shield = 2})->shield, 5);
    ck_assert_near(mean_hit(fusion, 2, 2), 66.0 / 13);
}
END_TEST

START_TEST(a_nebula_takes_away_shields)
{
    fight.tactical->nebula = true;
    ck_assert_near(mean_hit((ships){.weapons = {"laser"}}, 1, 4), 2.5);
}
END_TEST

static fray_condition after_a_roll_of_15(const char *beam, int32_t shield)
{
    clear_position();
    fray_part steady = part_like(beam, "steady");
    steady.min_damage = steady.max_damage = 15;
    put_part(&steady);
    ATTACKERS(.at = {0, 0}, .attack = SURE, .weapons = {"steady"});
    const fray_stack_id target = DEFENDERS(.at = {1, 0}, .count = 10, .hull = 3, .shield = shield);
    start();
    order_fire(0, target);
    return seen(target).condition;
}

START_TEST(a_shot_kills_one_ship_but_a_stream_carries_on_through_each_shield)
{
    fray_condition left = after_a_roll_of_15("laser", 1);
    ck_assert(left.count == 9 && left.hull == 3);
    left = after_a_roll_of_15("graviton-beam", 1);
    ck_assert(left.count == 7 && left.hull == 1);
    left = after_a_roll_of_15("graviton-beam", 0);
    ck_assert(left.count == 5 && left.hull == 3);
}
END_TEST

START_TEST(the_log_accounts_for_a_volley)
{
    ATTACKERS(.at = {0, 0}, .count = 12, .attack = SURE, .weapons = {"gun"});
    const fray_stack_id target = DEFENDERS(.at = {1, 0}, .count = 5, .hull = 18, .shield = 1);
    start();
    order_fire(0, target);
    fray_view view;
    char line[FRAY_MESSAGE_SIZE];
    fray_battle_view(fight.battle, &view);
    ck_assert(fray_event_describe(expect_event(FRAY_EVENT_VOLLEY), &view, line, sizeof line));
    ck_assert_str_eq(line,
                     "A fires gun at B: 12 shots, 12 hit, shields took 12, 36 damage, 2 destroyed");
}
END_TEST

START_TEST(a_round_of_over_a_billion_shots_is_refused)
{
    fray_error error;
    ATTACKERS(.count = FRAY_MAX_SHIPS, .weapons = {"laser"}, .mounts = 1000);
    ck_assert_int_eq(fray_scenario_check(fight.scenario, &error), FRAY_OK);
    DEFENDERS(.at = {9, 0}, .weapons = {"laser"});
    ck_assert_int_eq(fray_scenario_check(fight.scenario, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, "defender");
}
END_TEST

void add_damage_cases(Suite *suite)
{
    ADD_POSITION_CASE(
        suite, "damage", each_level_of_advantage_is_ten_percent,
        shields_take_their_level_from_every_shot,
        a_heavy_mount_reaches_two_squares_at_a_level_of_accuracy, a_weapons_own_computer_counts,
        piercing_halves_the_shield_and_whole_shields_rounds_it_down,
        the_oracle_interface_halves_the_shield_again, overflowing_accuracy_raises_the_least_damage,
        an_asteroid_is_three_points_of_cover_only_if_switched_on, a_nebula_takes_away_shields,
        a_shot_kills_one_ship_but_a_stream_carries_on_through_each_shield,
        the_log_accounts_for_a_volley, a_round_of_over_a_billion_shots_is_refused);
}
