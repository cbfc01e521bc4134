/* Deployment, asteroids, movement and reaction fire. */
#include "tactical/cases.h"

static void deploy_by_default(void)
{
    fight.tactical->colony.placed = false;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        for (int32_t index = 0; index < FRAY_MAX_FLEET_STACKS; index++)
            fight.tactical->fleets[side].stacks[index].placed = false;
}

START_TEST(stacks_deploy_from_the_middle_rows_outwards)
{
    static const int32_t rows[] = {3, 4, 2, 5, 1, 6, 0};
    add_colony((fray_square){0}, 1, 10);
    for (int32_t index = 0; index < 12; index++)
        add_ships(index < 6 ? FRAY_ATTACKER : FRAY_DEFENDER, (ships){0});
    deploy_by_default();
    start();
    ck_assert_square(seen(0).at, 9, 3);
    for (int32_t index = 0; index < 6; index++) {
        ck_assert_square(seen(1 + index).at, 0, rows[index]);
        ck_assert_square(seen(7 + index).at, 9, rows[index + 1]);
    }
}
END_TEST

START_TEST(a_forward_planet_stands_before_its_ships)
{
    fight.rules->planet_forward = true;
    add_colony((fray_square){0}, 1, 10);
    DEFENDERS(0);
    DEFENDERS(0);
    deploy_by_default();
    start();
    ck_assert_square(seen(0).at, 8, 3);
    ck_assert_square(seen(1).at, 9, 3);
    ck_assert_square(seen(2).at, 9, 4);
}
END_TEST

START_TEST(clashing_squares_are_refused_with_their_key)
{
    fray_error error;
    ATTACKERS(.at = {2, 2});
    DEFENDERS(.at = {2, 2});
    ck_assert_int_eq(fray_scenario_check(fight.scenario, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, "defender.stacks[0].at");
    fight.tactical->fleets[FRAY_DEFENDER].stacks[0].at.x = 10;
    ck_assert_int_eq(fray_scenario_check(fight.scenario, &error), FRAY_INVALID);
    fight.tactical->fleets[FRAY_DEFENDER].stacks[0].at.x = 9;
    ck_assert_int_eq(fray_scenario_check(fight.scenario, &error), FRAY_OK);
    add_asteroid(9, 2);
    ck_assert_int_eq(fray_scenario_check(fight.scenario, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, "asteroids");
}
END_TEST

/* Over many seeds: exactly these columns get rocks, at most three each, none on a stack. */
static void check_columns(fray_asteroids layout, int32_t first, int32_t last)
{
    fight.tactical->asteroids = layout;
    start();
    square_set ever = 0;
    int32_t in_top_row = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        restart(seed);
        const square_set asteroids = fight.battle->asteroids;
        ever |= asteroids;
        in_top_row += includes(asteroids, square_at(first, 0));
        for (int32_t x = first; x <= last; x++)
            REQUIRE(count_squares(asteroids & (COLUMNS_BEFORE(x + 1) ^ COLUMNS_BEFORE(x))) <= 3,
                    "over three asteroids in a column");
    }
    ck_assert(ever == ((COLUMNS_BEFORE(last + 1) ^ COLUMNS_BEFORE(first)) &
                       ~set_of_square(square_at(4, 4))));
    ck_assert_double_eq_tol(in_top_row / 2000.0, 3.0 / 8, 0.05);
}

START_TEST(belts_and_fields_fill_their_columns)
{
    ATTACKERS(.at = {4, 4});
    check_columns(FRAY_ASTEROIDS_BELT, 3, 6);
    check_columns(FRAY_ASTEROIDS_FIELD, 1, 8);
    clear_position();
    add_colony((fray_square){9, 3}, 1, 10);
    ATTACKERS(.at = {4, 4});
    check_columns(FRAY_ASTEROIDS_BELT, 2, 5);
}
END_TEST

START_TEST(scattered_asteroids_keep_apart_and_clear_of_stacks)
{
    fight.tactical->asteroids = FRAY_ASTEROIDS_SCATTERED;
    ATTACKERS(.at = {4, 4});
    start();
    uint32_t counts = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        restart(seed);
        const square_set asteroids = fight.battle->asteroids;
        counts |= bit_of(count_squares(asteroids));
        ck_assert(!(asteroids & (above_and_below(asteroids) | left_and_right(asteroids))));
        ck_assert(!(asteroids & squares_within(square_at(4, 4), 1)));
    }
    ck_assert_uint_eq(counts, 0xf8); /* 3 to 7 */
}
END_TEST

static double share_of_rounds_that_lose_an_asteroid(void)
{
    start();
    int32_t lost = 0;
    for (uint64_t seed = 0; seed < 4000; seed++) {
        restart(seed);
        pass_to(0);
        REQUIRE(count_events(FRAY_EVENT_ASTEROID_GONE) <= 1, "a column lost two asteroids");
        lost += count_events(FRAY_EVENT_ASTEROID_GONE);
    }
    return lost / 4000.0;
}

START_TEST(asteroids_vanish_one_to_a_column_only_if_switched_on)
{
    ATTACKERS(.at = {0, 0}, .weapons = {"gun"});
    DEFENDERS(.at = {9, 0});
    for (int32_t y = 0; y < 3; y++)
        add_asteroid(5, y);
    ck_assert_near(share_of_rounds_that_lose_an_asteroid(), 0);
    fight.rules->asteroids_vanish = true;
    ck_assert_double_eq_tol(share_of_rounds_that_lose_an_asteroid(), 1 - 0.95 * 0.95 * 0.95, 0.025);
}
END_TEST

START_TEST(a_move_costs_king_steps_and_may_come_in_pieces)
{
    const fray_stack_id mover = ATTACKERS(.at = {0, 0}, .speed = 3, .weapons = {"gun"});
    const fray_stack_id enemy = DEFENDERS(.at = {3, 3});
    start();
    order_move(2, 2);
    order_fire(0, enemy);
    ck_assert_int_eq(seen(mover).moves, 1);
    ck_assert_int_eq(try_move(0, 2), FRAY_OUT_OF_REACH);
    order_move(1, 2);
    ck_assert_int_eq(seen(mover).moves, 0);
}
END_TEST

START_TEST(a_refused_order_changes_nothing)
{
    const fray_stack_id mover = ATTACKERS(.at = {0, 0}, .weapons = {"gun", "nuclear-bomb"});
    const fray_stack_id enemy = DEFENDERS(.at = {2, 0});
    add_asteroid(1, 1);
    start();
    const uint64_t before = fray_battle_hash(fight.battle);
    ck_assert_int_eq(try_move(-1, 0), FRAY_OUT_OF_BOUNDS);
    ck_assert_int_eq(try_move(1, 1), FRAY_SQUARE_TAKEN);
    ck_assert_int_eq(try_move(0, 2), FRAY_OUT_OF_REACH);
    ck_assert_int_eq(try_fire(0, enemy), FRAY_OUT_OF_RANGE);
    ck_assert_int_eq(try_fire(0, mover), FRAY_FRIENDLY_TARGET);
    ck_assert_int_eq(try_fire(0, 12), FRAY_NO_SUCH_TARGET);
    ck_assert_int_eq(try_fire(1, enemy), FRAY_WRONG_TARGET);
    ck_assert_int_eq(try_fire(2, enemy), FRAY_NO_SUCH_BANK);
    ck_assert_int_eq(try_order((fray_order){.type = FRAY_ORDER_TELEPORT}), FRAY_NO_TELEPORTER);
    ck_assert_int_eq(try_order((fray_order){.type = FRAY_ORDER_RETREAT}), FRAY_RETREAT_BARRED);
    ck_assert_int_eq(try_order((fray_order){.type = FRAY_ORDER_BOMBARD}), FRAY_WRONG_PHASE);
    ck_assert_uint_eq(fray_battle_hash(fight.battle), before);
    ck_assert_uint_eq(fight.events.count, 0);
}
END_TEST

START_TEST(a_diagonal_step_passes_between_two_obstacles)
{
    const fray_stack_id mover = ATTACKERS(.at = {0, 0}, .weapons = {"gun"});
    DEFENDERS(.at = {1, 0});
    add_asteroid(0, 1);
    start();
    order_move(1, 1);
    ck_assert_square(seen(mover).at, 1, 1);
}
END_TEST

/* A step costs 100 and a diagonal 1 more, relaxed until nothing improves. */
static void cheapest_walks(square from, square_set open, int32_t costs[SQUARE_COUNT])
{
    for (square place = 0; place < SQUARE_COUNT; place++)
        costs[place] = place == from ? 0 : INT16_MAX;
    for (int32_t pass = 0; pass < FRAY_MAX_SPEED; pass++)
        for (square a = 0; a < SQUARE_COUNT; a++)
            for (square b = 0; b < SQUARE_COUNT; b++)
                if (includes(open, b) && distance_between(a, b) == 1)
                    costs[b] = min_int(costs[b], costs[a] + 99 + squared_line_between(a, b));
}

START_TEST(routes_are_shortest_and_then_have_fewest_diagonals)
{
    dice source = dice_seeded(5);
    for (int32_t trial = 0; trial < trials(20); trial++) {
        square_set open = 0;
        for (square place = 0; place < SQUARE_COUNT; place++)
            open |= dice_percent(&source, 65) ? set_of_square(place) : 0;
        const square from = dice_below(&source, SQUARE_COUNT);
        int32_t costs[SQUARE_COUNT];
        cheapest_walks(from, open, costs);
        for (square to = 0; to < SQUARE_COUNT; to++) {
            route way;
            const bool found = find_route(from, to, open, 8, &way);
            REQUIRE(found == (to != from && costs[to] < 900), "wrong about whether a way exists");
            int32_t cost = 0;
            for (int32_t step = 0; found && step < way.length; step++) {
                const square before = step ? way.steps[step - 1] : from;
                REQUIRE(includes(open, way.steps[step]), "a step enters a closed square");
                cost += 99 + squared_line_between(before, way.steps[step]);
            }
            REQUIRE(!found || (cost == costs[to] && way.steps[way.length - 1] == to), "a detour");
        }
    }
}
END_TEST

START_TEST(a_line_counts_the_asteroids_it_passes_over)
{
    const square_set by_the_corner =
        set_of_square(square_at(3, 3)) | set_of_square(square_at(2, 4));
    const square_set in_the_way = set_of_square(square_at(3, 3)) | set_of_square(square_at(3, 4));
    const square from = square_at(2, 3);
    ck_assert_int_eq(count_squares(squares_on_line(from, square_at(3, 4)) & by_the_corner), 0);
    ck_assert_int_eq(count_squares(squares_on_line(from, square_at(4, 4)) & in_the_way), 2);
}
END_TEST

START_TEST(unspent_beams_of_higher_initiative_react_once)
{
    const fray_stack_id mover = ATTACKERS(.at = {0, 3}, .speed = 3, .hull = 100);
    const fray_stack_id quick = DEFENDERS(.at = {4, 3}, .initiative = 1, .attack = SURE + 1,
                                          .weapons = {"long-gun", "gun", "nuclear-missile-2"});
    DEFENDERS(.at = {3, 2}, .attack = SURE, .weapons = {"long-gun"});
    start();
    pass_to(mover);
    fray_path path;
    ck_assert_int_eq(fray_battle_path(fight.battle, (fray_square){3, 3}, &path), FRAY_OK);
    ck_assert_uint_eq(path.steps[0].reactions, 0);
    ck_assert_uint_eq(path.steps[1].reactions, bit_of(quick));
    order_move(3, 3);
    ck_assert_int_eq(count_events(FRAY_EVENT_VOLLEY), 2);
    ck_assert_int_eq(expect_event(FRAY_EVENT_VOLLEY)->cause, FRAY_CAUSE_REACTION);
    ck_assert_near(seen(mover).condition.hull, 92);
    pass_to(quick);
    ck_assert(seen(quick).banks[0].ready);
}
END_TEST

START_TEST(a_bank_fired_in_its_own_turn_cannot_react)
{
    const fray_stack_id quick = ATTACKERS(.at = {0, 3}, .initiative = 1, .weapons = {"long-gun"});
    const fray_stack_id mover = DEFENDERS(.at = {2, 3}, .hull = 100);
    start();
    ck_assert_int_eq(fight.battle->acting, quick);
    order_fire(0, mover);
    order_end();
    order_move(1, 3);
    ck_assert_int_eq(count_events(FRAY_EVENT_VOLLEY), 0);
}
END_TEST

START_TEST(a_threat_covers_next_turns_moves_and_range)
{
    ATTACKERS(.at = {0, 0}, .weapons = {"gun"});
    const fray_stack_id enemy = DEFENDERS(.at = {9, 3}, .speed = 2, .weapons = {"long-gun"});
    start();
    fray_squares moves;
    fray_squares shots;
    fray_battle_threat(fight.battle, enemy, &moves, &shots);
    ck_assert(set_from_squares(&moves) == squares_within(square_at(9, 3), 2));
    ck_assert(set_from_squares(&shots) == squares_within(square_at(9, 3), 4));
    ck_assert(shots.at[5][7] && !shots.at[4][3]);
}
END_TEST

void add_board_cases(Suite *suite)
{
    ADD_POSITION_CASE(
        suite, "board", stacks_deploy_from_the_middle_rows_outwards,
        a_forward_planet_stands_before_its_ships, clashing_squares_are_refused_with_their_key,
        belts_and_fields_fill_their_columns, scattered_asteroids_keep_apart_and_clear_of_stacks,
        asteroids_vanish_one_to_a_column_only_if_switched_on,
        a_move_costs_king_steps_and_may_come_in_pieces, a_refused_order_changes_nothing,
        a_diagonal_step_passes_between_two_obstacles,
        routes_are_shortest_and_then_have_fewest_diagonals,
        a_line_counts_the_asteroids_it_passes_over, unspent_beams_of_higher_initiative_react_once,
        a_bank_fired_in_its_own_turn_cannot_react, a_threat_covers_next_turns_moves_and_range);
}
