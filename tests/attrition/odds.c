/* The rules and the dice against exact odds. */
#include "attrition/cases.h"

#include <math.h>

static const struct {
    bool assault;
    int32_t attackers;
    int32_t defenders;
    double chances[FRAY_DRAW + 1];
} table[] = {
    {false, 1, 1, {1.0 / 3, 1.0 / 3, 1.0 / 3}},
    {false, 2, 1, {21.0 / 23, 2.0 / 23, 0}},
    {false, 3, 2, {77.0 / 93, 26.0 / 155, 2.0 / 465}},
    {false, 10, 10, {0.429219689, 0.429219689, 0.141560623}},
    {true, 1, 1, {1.0 / 4, 3.0 / 8, 3.0 / 8}},
    {true, 2, 1, {35.0 / 39, 4.0 / 39, 0}},
    {true, 3, 2, {16493.0 / 22344, 22891.0 / 89376, 9.0 / 1568}},
    {true, 20, 15, {0.444079519, 0.555920479, 0.000000002}},
};
enum { MOST_SHIPS = 20 };

static double chance_of_hits(const fray_attrition_force *force, int32_t hits)
{
    const double p = force->hit_percent / 100.0;
    double chance = pow(p, hits) * pow(1 - p, force_left(force) - hits);
    for (int32_t hit = 1; hit <= hits; hit++)
        chance *= (double)(force_left(force) - hits + hit) / hit;
    return chance;
}

/* Chances of reaching each pair of losses undecided, and of each verdict. */
typedef struct flow {
    double reached[MOST_SHIPS + 1][MOST_SHIPS + 1];
    double verdicts[FRAY_DRAW + 1];
} flow;

static void flow_from(flow *odds, const fray_attrition_fight *fight)
{
    const fray_attrition_force *attacker = &fight->forces[FRAY_ATTACKER];
    const fray_attrition_force *defender = &fight->forces[FRAY_DEFENDER];
    const double weight = odds->reached[attacker->lost][defender->lost] /
                          (1 - chance_of_hits(attacker, 0) * chance_of_hits(defender, 0));
    for (int32_t dealt = 0; dealt <= force_left(attacker); dealt++) {
        for (int32_t taken = dealt == 0; taken <= force_left(defender); taken++) {
            fray_attrition_fight next = *fight;
            attrition_fight_take_hits(&next, taken, dealt);
            *(next.decided ? &odds->verdicts[next.winner]
                           : &odds->reached[next.forces[FRAY_ATTACKER].lost]
                                           [next.forces[FRAY_DEFENDER].lost]) +=
                weight * chance_of_hits(attacker, dealt) * chance_of_hits(defender, taken);
        }
    }
}

START_TEST(the_rules_give_the_exact_odds_to_nine_places)
{
    for (size_t row = 0; row < COUNT_OF(table); row++) {
        flow odds = {.reached = {{1}}};
        fray_attrition_fight fight =
            fight_of(table[row].assault, table[row].attackers, table[row].defenders);
        for (int32_t taken = 0; taken < table[row].attackers; taken++) {
            for (int32_t dealt = 0; dealt < table[row].defenders; dealt++) {
                fight.forces[FRAY_ATTACKER].lost = taken;
                fight.forces[FRAY_DEFENDER].lost = dealt;
                flow_from(&odds, &fight);
            }
        }
        for (fray_winner winner = FRAY_ATTACKER_WINS; winner <= FRAY_DRAW; winner++)
            ck_assert_double_eq_tol(odds.verdicts[winner], table[row].chances[winner], 5e-10);
    }
}
END_TEST

START_TEST(sampled_odds_are_within_four_standard_errors_of_the_exact)
{
    fray_lab_options lab = fray_lab_defaults();
    lab.battles = trials(40000);
    for (size_t row = 0; row < COUNT_OF(table); row++) {
        fray_scenario *scenario = scenario_with("attacker: {fleets: {ships: 0}}\n"
                                                "defender: {fleets: {ships: 0}}");
        fray_attrition *setup = scenario->attrition;
        setup->sides[FRAY_ATTACKER].fleets[0].ships = table[row].attackers;
        *(table[row].assault ? &setup->garrison : &setup->sides[FRAY_DEFENDER].fleets[0].ships) =
            table[row].defenders;
        fray_odds odds;
        ck_assert_int_eq(fray_odds_run(scenario, &lab, &odds, NULL), FRAY_OK);
        const double sampled[] = {odds.attacker_win.p, odds.defender_win.p, odds.draw.p};
        for (fray_winner winner = FRAY_ATTACKER_WINS; winner <= FRAY_DRAW; winner++) {
            const double p = table[row].chances[winner];
            ck_assert_double_le(fabs(sampled[winner] - p),
                                4 * sqrt(p * (1 - p) / (double)lab.battles));
        }
        fray_scenario_destroy(scenario);
    }
}
END_TEST

void add_odds_cases(Suite *suite)
{
    ADD_CASE(suite, "odds", the_rules_give_the_exact_odds_to_nine_places,
             sampled_odds_are_within_four_standard_errors_of_the_exact);
}
