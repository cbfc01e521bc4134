/* The admiral, and what holds for every computer player. */
#include "ai/cases.h"
#include "support/arbitrary_scenario.h"

#define SMALL_EFFORT 0.05

static bool same_order(fray_order a, fray_order b)
{
    return a.type == b.type && a.to.x == b.to.x && a.to.y == b.to.y && a.bank == b.bank &&
           a.target == b.target;
}

/* Follows arbitrary battles, and asks for each order a second time with other dice in the battle.
 */
static void check_blind_and_legal(fray_player player, int32_t battles)
{
    fray_ai *ai = fray_ai_create(player);
    ck_assert_int_eq(fray_ai_set_effort(ai, SMALL_EFFORT), FRAY_OK);
    for (uint64_t seed = 0; seed < (uint64_t)battles; seed++) {
        draw_arbitrary_scenario(fight.scenario, (fray_preset)(seed % 3), seed);
        fight.rules->max_rounds = 6;
        fray_setup *setup = fray_setup_create(fight.scenario, NULL);
        fray_battle *battle = fray_battle_create(setup, seed, NULL);
        while (battle->phase != FRAY_PHASE_OVER) {
            fray_battle other;
            fray_battle_copy(&other, battle);
            other.dice = dice_seeded(battle->dice.state);
            other.seed++;
            fray_reason reason;
            const fray_order order = fray_ai_order(ai, battle, &reason);
            REQUIRE(same_order(order, fray_ai_order(ai, &other, NULL)), "it saw the dice");
            REQUIRE(reason != FRAY_REASON_NONE ||
                        (order.type != FRAY_ORDER_FIRE && order.type != FRAY_ORDER_RETREAT),
                    "it gave no reason");
            REQUIRE(fray_battle_apply(battle, &order, NULL) == FRAY_OK, "an illegal order");
        }
        fray_battle_destroy(battle);
        fray_setup_destroy(setup);
    }
    fray_ai_destroy(ai);
}

START_TEST(the_admirals_orders_are_legal_and_the_same_whatever_the_dice_hold)
{
    check_blind_and_legal(FRAY_PLAYER_ADMIRAL, trials(24));
}
END_TEST

START_TEST(so_are_the_commodores)
{
    check_blind_and_legal(FRAY_PLAYER_COMMODORE, trials(200));
}
END_TEST

START_TEST(so_are_the_cadets)
{
    check_blind_and_legal(FRAY_PLAYER_CADET, trials(200));
}
END_TEST

static fray_outcome admiral_attacks(uint64_t seed)
{
    fray_ai *admiral = fray_ai_create(FRAY_PLAYER_ADMIRAL);
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    restart(seed);
    fray_battle_play(fight.battle, admiral, captain, NULL);
    fray_ai_destroy(admiral);
    fray_ai_destroy(captain);
    return outcome_now();
}

START_TEST(the_admiral_saves_its_ships_from_a_lost_fight)
{
    allow_retreat();
    ATTACKERS(.count = 10, .at = {3, 3}, .weapons = {"gun"});
    DEFENDERS(.count = 30, .at = {6, 3}, .speed = 2, .weapons = {"gun"});
    start();
    for (uint64_t seed = 0; seed < 3; seed++)
        ck_assert_int_eq(admiral_attacks(seed).sides[FRAY_ATTACKER].stacks[0].retreated, 10);
}
END_TEST

START_TEST(the_admiral_stays_in_a_fight_that_it_wins_dearly)
{
    fight.tactical->fleets[FRAY_ATTACKER].retreat_from_round = FRAY_RETREAT_ALLOWED;
    ATTACKERS(.count = 120, .at = {3, 3}, .cost = 100, .weapons = {"gun"});
    DEFENDERS(.count = 100, .at = {6, 3}, .weapons = {"gun"});
    start();
    for (uint64_t seed = 0; seed < 3; seed++)
        ck_assert_int_eq(admiral_attacks(seed).winner, FRAY_ATTACKER_WINS);
}
END_TEST

START_TEST(the_admiral_stays_in_a_fight_that_is_in_doubt)
{
    /* The first to fire wins two times in three, and leaving would save a dear ship for sure. */
    fight.tactical->fleets[FRAY_ATTACKER].retreat_from_round = FRAY_RETREAT_ALLOWED;
    ATTACKERS(.at = {4, 3}, .hull = 4, .cost = 1000, .weapons = {"gun"});
    DEFENDERS(.at = {5, 3}, .hull = 4, .weapons = {"gun"});
    start();
    for (uint64_t seed = 0; seed < 12; seed++)
        ck_assert_int_eq(admiral_attacks(seed).sides[FRAY_ATTACKER].stacks[0].retreated, 0);
}
END_TEST

START_TEST(the_admiral_does_not_dawdle_in_a_race_that_luck_blurs)
{
    fray_scenario *raid = fray_scenario_load("bio-raid", NULL, NULL);
    raid->tactical.fleets[FRAY_ATTACKER].player = FRAY_PLAYER_ADMIRAL;
    fray_lab_options options = fray_lab_defaults();
    options.battles = 30;
    fray_odds odds;
    ck_assert_int_eq(fray_odds_run(raid, &options, &odds, NULL), FRAY_OK);
    ck_assert_double_ge(odds.attacker_win.p, 0.6);
    fray_scenario_destroy(raid);
}
END_TEST

START_TEST(the_admiral_shoots_the_threat_rather_than_the_prize)
{
    ATTACKERS(.count = 10, .at = {4, 3}, .attack = SURE, .weapons = {"gun"});
    DEFENDERS(.count = 3, .at = {5, 3}, .cost = 50);
    DEFENDERS(.count = 3, .at = {5, 4}, .attack = SURE, .weapons = {"gun"}, .mounts = 10);
    start();
    ck_assert_int_eq(admiral_attacks(1).winner, FRAY_ATTACKER_WINS);
    restart(1);
    while (fight.battle->phase == FRAY_PHASE_FIGHTING)
        captain_turn();
    ck_assert_int_eq(outcome_now().winner, FRAY_DEFENDER_WINS);
}
END_TEST

START_TEST(the_admirals_figures_are_win_chances_and_leave_its_order_alone)
{
    /* One sure shot destroys either enemy. Only the armed one can then destroy the attacker. */
    add_asteroid(0, 1);
    ATTACKERS(.at = {0, 0}, .hull = 4, .attack = SURE, .weapons = {"gun"});
    DEFENDERS(.at = {1, 0}, .hull = 4, .cost = 500);
    const fray_stack_id armed =
        DEFENDERS(.at = {1, 1}, .hull = 4, .attack = SURE, .weapons = {"gun"});
    start();
    fray_ai *admiral = fray_ai_create(FRAY_PLAYER_ADMIRAL);
    const fray_decision made = fray_ai_decide(admiral, fight.battle);
    ck_assert(same_order(made.order, fray_ai_order(admiral, fight.battle, NULL)));
    fray_ai_destroy(admiral);
    ck_assert_int_eq(made.order.type, FRAY_ORDER_FIRE);
    ck_assert_int_eq(made.order.target, armed);
    ck_assert(!made.stepped_down);
    ck_assert_int_eq(made.gain.measure, FRAY_MEASURE_WIN_CHANCE);
    ck_assert_double_gt(made.gain.chosen, 0.95);
    ck_assert_double_lt(made.gain.next_best, 0.05);
}
END_TEST

static fray_arena hold_arena(fray_player first, fray_player second, int32_t pairs, int32_t threads)
{
    fray_arena_options options = fray_arena_defaults();
    options.players[0] = first;
    options.players[1] = second;
    options.effort = 4 * SMALL_EFFORT;
    options.highest_tech = 20;
    options.lab.battles = pairs;
    options.lab.threads = threads;
    fray_arena arena;
    ck_assert_int_eq(fray_arena_run(&options, &arena, NULL), FRAY_OK);
    ck_assert_int_eq(arena.pairs, pairs);
    return arena;
}

START_TEST(each_player_beats_the_one_below)
{
    ck_assert_double_gt(hold_arena(FRAY_PLAYER_ADMIRAL, FRAY_PLAYER_COMMODORE, 20, 2).score.low,
                        0.5);
    ck_assert_double_gt(hold_arena(FRAY_PLAYER_COMMODORE, FRAY_PLAYER_CAPTAIN, 100, 2).score.low,
                        0.75);
    ck_assert_double_gt(hold_arena(FRAY_PLAYER_CAPTAIN, FRAY_PLAYER_CADET, 100, 2).score.low, 0.5);
}
END_TEST

START_TEST(a_player_scores_exactly_a_half_against_itself_on_any_number_of_threads)
{
    const fray_arena alone = hold_arena(FRAY_PLAYER_CAPTAIN, FRAY_PLAYER_CAPTAIN, 40, 1);
    const fray_arena shared = hold_arena(FRAY_PLAYER_CAPTAIN, FRAY_PLAYER_CAPTAIN, 40, 3);
    ck_assert_near(alone.score.mean, 0.5);
    ck_assert_near(alone.elo.mean, 0);
    ck_assert_near(alone.mean_rounds, shared.mean_rounds);
    ck_assert_int_eq(alone.pairs_in[FRAY_AGE_EARLY] + alone.pairs_in[FRAY_AGE_MIDDLE], 40);
}
END_TEST

START_TEST(prospects_match_the_odds_of_a_duel_and_ignore_the_dice)
{
    /* Each shot kills with chance a half, so the first to fire wins two times in three. */
    ATTACKERS(.at = {4, 3}, .hull = 4, .weapons = {"gun"});
    DEFENDERS(.at = {5, 3}, .hull = 4, .weapons = {"gun"});
    start();
    fray_prospects first;
    fray_prospects again;
    fray_battle_prospects(fight.battle, 4000, &first);
    restart(2);
    fray_battle_prospects(fight.battle, 4000, &again);
    ck_assert_double_eq_tol(first.attacker_win, 2.0 / 3, 0.03);
    ck_assert_near(first.attacker_win + first.defender_win, 1);
    ck_assert_near(first.attacker_win, again.attacker_win);
}
END_TEST

/* The convoy wins if any of it is left after round 8, so its unarmed Ark is worth keeping. */
START_TEST(the_admiral_never_retreats_out_of_a_likely_win)
{
    fray_scenario *scenario = fray_scenario_load("fighting-withdrawal", NULL, NULL);
    fray_setup *setup = fray_setup_create(scenario, NULL);
    fray_ai *players[] = {fray_ai_create(FRAY_PLAYER_CAPTAIN), fray_ai_create(FRAY_PLAYER_ADMIRAL)};
    for (uint64_t seed = 1; seed <= (uint64_t)trials(4); seed++) {
        fray_battle *battle = fray_battle_create(setup, seed, NULL);
        while (battle->phase == FRAY_PHASE_FIGHTING) {
            const fray_battle before = *battle;
            fray_reason reason;
            const fray_order order =
                fray_ai_order(players[fray_battle_side_to_act(battle)], battle, &reason);
            ck_assert_int_eq(fray_battle_apply(battle, &order, NULL), FRAY_OK);
            if (reason != FRAY_REASON_CANNOT_HURT)
                continue;
            fray_prospects was;
            fray_prospects now;
            fray_battle_chance(&before, &was);
            fray_battle_chance(battle, &now);
            ck_assert_double_lt(was.defender_win - now.defender_win, 0.4);
        }
        fray_battle_destroy(battle);
    }
    fray_ai_destroy(players[0]);
    fray_ai_destroy(players[1]);
    fray_setup_destroy(setup);
    fray_scenario_destroy(scenario);
}
END_TEST

void add_admiral_cases(Suite *suite)
{
    ADD_POSITION_CASE(
        suite, "admiral", the_admirals_orders_are_legal_and_the_same_whatever_the_dice_hold,
        so_are_the_commodores, so_are_the_cadets, the_admiral_saves_its_ships_from_a_lost_fight,
        the_admiral_stays_in_a_fight_that_it_wins_dearly,
        the_admiral_stays_in_a_fight_that_is_in_doubt,
        the_admiral_never_retreats_out_of_a_likely_win,
        the_admiral_does_not_dawdle_in_a_race_that_luck_blurs,
        the_admiral_shoots_the_threat_rather_than_the_prize, each_player_beats_the_one_below,
        the_admirals_figures_are_win_chances_and_leave_its_order_alone,
        a_player_scores_exactly_a_half_against_itself_on_any_number_of_threads,
        prospects_match_the_odds_of_a_duel_and_ignore_the_dice);
}
