/* Every computer player pursues and opposes each objective, and keeps the monsters' habits. */
#include "ai/cases.h"

static const fray_player players[] = {FRAY_PLAYER_CADET, FRAY_PLAYER_CAPTAIN, FRAY_PLAYER_COMMODORE,
                                      FRAY_PLAYER_ADMIRAL};

/* `player` commands one side, and the cadet the other. */
static void assert_wins(fray_player player, fray_side side)
{
    fray_ai *ours = fray_ai_create(player);
    fray_ai *cadet = fray_ai_create(FRAY_PLAYER_CADET);
    fray_ai_set_effort(ours, 0.2);
    restart(1);
    fray_battle_play(fight.battle, side == FRAY_ATTACKER ? ours : cadet,
                     side == FRAY_ATTACKER ? cadet : ours, NULL);
    ck_assert_msg(outcome_now().winner == victory_of(side), "the %s loses",
                  fray_player_name(player));
    fray_ai_destroy(ours);
    fray_ai_destroy(cadet);
}

static void assert_all_win(fray_side side)
{
    start();
    for (size_t index = 0; index < COUNT_OF(players); index++)
        assert_wins(players[index], side);
    fray_prospects chance;
    restart(1);
    fray_battle_chance(fight.battle, &chance);
    ck_assert_double_gt(side == FRAY_ATTACKER ? chance.attacker_win : chance.defender_win, 0.95);
}

START_TEST(each_player_passes_over_a_richer_target_for_the_one_that_decides_the_battle)
{
    ATTACKERS(.at = {4, 4}, .attack = SURE, .initiative = 9, .speed = 2, .weapons = {"gun"},
              .mounts = 3);
    DEFENDERS(.at = {5, 4}, .hull = 4, .count = 50, .cost = 30, .attack = SURE, .weapons = {"gun"});
    DEFENDERS(.at = {1, 4}, .hull = 12);
    set_goal(FRAY_ATTACKER, FRAY_OBJECTIVE_DESTROY, "C", 0);
    assert_all_win(FRAY_ATTACKER);
}
END_TEST

START_TEST(each_player_takes_the_target_out_of_the_battle_if_it_may)
{
    allow_retreat();
    ATTACKERS(.at = {0, 4}, .attack = SURE, .count = 99, .speed = 3, .weapons = {"gun"});
    DEFENDERS(.at = {9, 4}, .weapons = {"gun"});
    set_goal(FRAY_ATTACKER, FRAY_OBJECTIVE_DESTROY, "B", 0);
    assert_all_win(FRAY_DEFENDER);
}
END_TEST

START_TEST(each_player_keeps_the_target_back_while_its_escort_fights)
{
    ATTACKERS(.at = {0, 4}, .attack = SURE, .count = 3, .weapons = {"gun"});
    DEFENDERS(.at = {8, 4}, .hull = 4, .speed = 4, .weapons = {"gun"});
    DEFENDERS(.at = {6, 4}, .hull = 100, .count = 9, .attack = SURE, .weapons = {"gun"});
    set_goal(FRAY_ATTACKER, FRAY_OBJECTIVE_DESTROY, "B", 0);
    assert_all_win(FRAY_DEFENDER);
}
END_TEST

START_TEST(each_player_stays_away_from_a_stronger_enemy_to_survive)
{
    allow_retreat();
    ATTACKERS(.at = {0, 4}, .speed = 2, .weapons = {"gun"});
    DEFENDERS(.at = {9, 4}, .attack = SURE, .count = 99, .weapons = {"gun"});
    set_goal(FRAY_ATTACKER, FRAY_OBJECTIVE_SURVIVE, "", 6);
    assert_all_win(FRAY_ATTACKER);
}
END_TEST

START_TEST(each_player_closes_in_time_on_an_enemy_that_is_to_survive)
{
    ATTACKERS(.at = {0, 4}, .weapons = {"gun"});
    DEFENDERS(.at = {9, 4}, .attack = SURE, .count = 9, .speed = 4, .weapons = {"gun"});
    set_goal(FRAY_ATTACKER, FRAY_OBJECTIVE_SURVIVE, "", 3);
    assert_all_win(FRAY_DEFENDER);
}
END_TEST

START_TEST(each_player_runs_round_asteroids_for_the_edge)
{
    allow_retreat();
    for (int32_t y = 0; y < FRAY_ROWS - 1; y++)
        add_asteroid(3, y);
    ATTACKERS(.at = {9, 0}, .attack = SURE, .count = 99, .weapons = {"gun"});
    DEFENDERS(.at = {4, 0}, .speed = 2);
    set_goal(FRAY_DEFENDER, FRAY_OBJECTIVE_ESCAPE, "B", 0);
    assert_all_win(FRAY_DEFENDER);
}
END_TEST

START_TEST(each_player_stops_the_runner_before_it_fights_the_escort)
{
    ATTACKERS(.at = {7, 0}, .speed = 2);
    ATTACKERS(.at = {6, 4}, .hull = 4, .count = 50, .cost = 30, .attack = SURE, .weapons = {"gun"});
    DEFENDERS(.at = {7, 3}, .attack = SURE, .initiative = 9, .speed = 2, .weapons = {"gun"},
              .mounts = 3);
    set_goal(FRAY_ATTACKER, FRAY_OBJECTIVE_ESCAPE, "A", 0);
    assert_all_win(FRAY_DEFENDER);
}
END_TEST

START_TEST(no_player_gives_up_while_stronger_stacks_are_to_come)
{
    allow_retreat();
    ATTACKERS(.at = {0, 4}, .weapons = {"gun"});
    ATTACKERS(.at = {0, 0}, .attack = SURE, .count = 999, .speed = 3, .weapons = {"gun"});
    DEFENDERS(.at = {9, 4}, .attack = SURE, .count = 50, .weapons = {"gun"});
    fight.tactical->fleets[FRAY_ATTACKER].stacks[1].arrives = 4;
    assert_all_win(FRAY_ATTACKER);
}
END_TEST

/* The events of the first turn, which is the acting stack's. */
static void play_one_turn(fray_player player)
{
    restart(1);
    fray_ai *ai = fray_ai_create(player);
    fight.events.count = 0;
    while (fight.battle->turns == 1 && fight.battle->phase == FRAY_PHASE_FIGHTING) {
        const fray_order order = fray_ai_order(ai, fight.battle, NULL);
        ck_assert_int_eq(fray_battle_apply(fight.battle, &order, &fight.events), FRAY_OK);
    }
    fray_ai_destroy(ai);
}

START_TEST(a_stack_that_engulfs_takes_the_most_hull_among_those_that_it_reaches_soonest)
{
    ATTACKERS(.at = {4, 4}, .speed = 2, .initiative = 9, .specials = {"pseudopods"});
    DEFENDERS(.at = {5, 4}, .hull = 10, .cost = 900, .weapons = {"gun"});
    DEFENDERS(.at = {2, 4}, .hull = 11);
    DEFENDERS(.at = {4, 7}, .hull = 999);
    start();
    for (const fray_player *player = players; *player != FRAY_PLAYER_ADMIRAL; player++) {
        play_one_turn(*player);
        ck_assert_int_eq(expect_event(FRAY_EVENT_DESTROYED)->stack, 2);
    }
}
END_TEST

START_TEST(a_stack_that_jumps_and_discharges_goes_where_the_most_hull_is_beside_it)
{
    ATTACKERS(.at = {0, 0}, .specials = {"crystal-discharge", "crystal-jump"});
    DEFENDERS(.at = {1, 0}, .hull = 3000, .weapons = {"gun"});
    DEFENDERS(.at = {5, 3}, .hull = 2000);
    DEFENDERS(.at = {7, 5}, .hull = 2000);
    start();
    for (const fray_player *player = players; *player != FRAY_PLAYER_ADMIRAL; player++) {
        play_one_turn(*player);
        ck_assert_square(expect_event(FRAY_EVENT_TELEPORT)->to, 6, 4);
        ck_assert_int_eq(count_events(FRAY_EVENT_HARM), 2);
    }
}
END_TEST

START_TEST(the_captain_and_the_commodore_waste_no_fire_on_a_ship_at_its_wound_limit)
{
    ATTACKERS(.at = {4, 4}, .attack = SURE, .initiative = 9, .weapons = {"gun"}, .mounts = 200);
    DEFENDERS(.at = {5, 4}, .hull = 3500, .cost = 9000, .attack = SURE, .weapons = {"gun"},
              .specials = {"cell-division"});
    DEFENDERS(.at = {5, 5}, .hull = 3500, .weapons = {"gun"});
    fight.tactical->fleets[FRAY_DEFENDER].stacks[0].damage = 500;
    start();
    for (const fray_player *player = &players[1]; *player != FRAY_PLAYER_ADMIRAL; player++) {
        play_one_turn(*player);
        ck_assert_int_eq(expect_event(FRAY_EVENT_VOLLEY)->target, 2);
    }
}
END_TEST

void add_objective_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "objectives",
                      each_player_passes_over_a_richer_target_for_the_one_that_decides_the_battle,
                      each_player_takes_the_target_out_of_the_battle_if_it_may,
                      each_player_keeps_the_target_back_while_its_escort_fights,
                      each_player_stays_away_from_a_stronger_enemy_to_survive,
                      each_player_closes_in_time_on_an_enemy_that_is_to_survive,
                      each_player_runs_round_asteroids_for_the_edge,
                      each_player_stops_the_runner_before_it_fights_the_escort,
                      no_player_gives_up_while_stronger_stacks_are_to_come,
                      a_stack_that_engulfs_takes_the_most_hull_among_those_that_it_reaches_soonest,
                      a_stack_that_jumps_and_discharges_goes_where_the_most_hull_is_beside_it,
                      the_captain_and_the_commodore_waste_no_fire_on_a_ship_at_its_wound_limit);
}
