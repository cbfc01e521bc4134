/* The fighting, rule by rule. */
#include "armada/cases.h"
#include "armada/chance.h"

#include <stdio.h>

#define ATTACKER(report) (&(report)->sides[FRAY_ATTACKER])
#define DEFENDER(report) (&(report)->sides[FRAY_DEFENDER])

enum { MANY = 20000 };

/* Guns that cannot be hurt, and one wall that does no harm. The hull is a tenth of `structure`. */
typedef struct gun_test {
    const char *rules;
    int guns, attack;
    int shield, structure;
    int late_guns, late_attack; /* these fire after the others */
} gun_test;

static const char *gun_test_text(gun_test set)
{
    static char text[1024];
    snprintf(
        text, sizeof text,
        ARMADA "rules: {%s}\n"
               "units: [{id: gun, like: gauss-cannon, attack: %d},\n"
               "  {id: late-gun, like: gauss-cannon, attack: %d},\n"
               "  {id: wall, like: gauss-cannon, attack: 0, shield: %d, structure: %d}]\n" VERSUS(
                   "gun: %d, late-gun: %d", "wall: 1"),
        set.rules, set.attack, set.late_attack, set.shield, set.structure, set.guns, set.late_guns);
    return text;
}

static double absorbed_in(gun_test set, int32_t round)
{
    return DEFENDER(report_of(gun_test_text(set)))->fire[round].absorbed;
}

static int32_t wins_in(const char *text, int32_t battles)
{
    fray_armada_battle *battle = fought(text, 0);
    int32_t wins = 0;
    for (int32_t seed = 0; seed < battles; seed++) {
        fray_armada_battle_reset(battle, (uint64_t)seed);
        while (fray_armada_battle_step(battle) == FRAY_OK)
            continue;
        wins += fray_armada_battle_report(battle)->winner == FRAY_ATTACKER_WINS;
    }
    fray_armada_battle_destroy(battle);
    return wins;
}

START_TEST(each_level_adds_a_tenth)
{
    const fray_armada_strength strength =
        ATTACKER(report_of(ARMADA "units: {id: large-cargo, structure: 12345}\n"
                                  "attacker: {fleets: {tech: {weapons: 3, shielding: 5, armor: 7},"
                                  " units: {large-cargo: 1}}}\ndefender: {}"))
            ->groups[0]
            .strength;
    ck_assert_int_eq(strength.attack, 6);
    ck_assert_int_eq(strength.shield, 38);
    ck_assert_int_eq(strength.hull, 2098);
}
END_TEST

/* Every defender is hit by a shot above its shield, so the shields absorb their sum. */
#define OUTPOST                                                                                    \
    "attacker: {fleets: {tech: {weapons: 12, shielding: 10, armor: 11}, units: {large-cargo: 30,"  \
    " light-fighter: 1, cruiser: 250, bomber: 50, destroyer: 50, battlecruiser: 10}}}\n"           \
    "defender: {fleets: {tech: 11, units: {espionage-probe: 16, solar-satellite: 10,"              \
    " light-laser: 32}}}"

START_TEST(shields_round_up_under_the_ogame_preset_alone)
{
    const fray_armada_side_report *outpost = DEFENDER(report_of(ARMADA OUTPOST));
    ck_assert_double_eq(outpost->fire[1].absorbed, 16 * 1 + 10 * 3 + 32 * 53);
    ck_assert_int_eq(outpost->groups[1].strength.attack, 2);

    outpost = DEFENDER(report_of(ARMADA "rules: {server_rounding: no}\n" OUTPOST));
    ck_assert_int_eq(outpost->groups[0].strength.shield, 0);
    ck_assert_int_eq(outpost->groups[2].strength.shield, 52);

    outpost = DEFENDER(report_of(ARMADA "rules: article\n" OUTPOST));
    ck_assert_int_eq(outpost->groups[0].strength.shield, 0);
    ck_assert_int_eq(outpost->groups[2].strength.shield, 52);
}
END_TEST

START_TEST(under_server_rounding_shields_absorb_no_more_than_they_held_bounces_aside)
{
    ck_assert_double_eq(absorbed_in((gun_test){"", 2, 37, 1000, 1000000, 0, 0}, 1), 2 * 37);
    ck_assert_double_eq(absorbed_in((gun_test){"", 2, 37, 1000, 1000000, 1, 5000}, 1), 1000);
    ck_assert_double_eq(absorbed_in((gun_test){"", 500, 9, 1000, 1000000, 100, 19}, 1),
                        500 * 9 + 1000);
}
END_TEST

START_TEST(only_a_probe_gains_a_shield_from_nothing)
{
    const fray_armada_group *groups =
        ATTACKER(report_of(ARMADA "units: [{id: cruiser, shield: 0},"
                                  " {id: drone, like: espionage-probe},"
                                  " {id: scout, like: espionage-probe, shield: 2}]\n"
                                  "attacker: {fleets: {tech: 100, units: {cruiser: 1,"
                                  " espionage-probe: 1, drone: 1, scout: 1}}}\ndefender: {}"))
            ->groups;
    const int32_t shields[] = {0, 1, 1, 22};
    for (size_t index = 0; index < COUNT_OF(shields); index++)
        ck_assert_int_eq(groups[index].strength.shield, shields[index]);
}
END_TEST

/* After weak shots, what a last great one finds is what is left of the shield. */
START_TEST(a_shot_below_the_shield_takes_whole_percents)
{
    const char *rules = "server_rounding: no";
    ck_assert_double_eq(absorbed_in((gun_test){rules, 2, 37, 1000, 1000000, 1, 5000}, 1),
                        2 * 37 + 940);
    ck_assert_double_eq(absorbed_in((gun_test){rules, 1, 5, 17, 1000000, 1, 5000}, 1), 5 + 12.07);
}
END_TEST

START_TEST(a_shot_under_a_percent_of_the_full_shield_bounces)
{
    ck_assert_double_eq(absorbed_in((gun_test){"", 500, 9, 1000, 1000000, 1, 5000}, 1),
                        4500 + 1000);
    ck_assert_double_eq(absorbed_in((gun_test){"", 50, 10, 1000, 1000000, 1, 5000}, 1), 500 + 500);
    ck_assert_double_eq(absorbed_in((gun_test){"", 1, 990, 1000, 1000000, 500, 9}, 1), 990 + 4500);
}
END_TEST

START_TEST(the_weakest_shot_reaches_a_hull_without_a_shield)
{
    const char *rules = "max_rounds: 1, late_explosions: yes";
    ck_assert_int_eq(wins_in(gun_test_text((gun_test){rules, 1, 1000, 1000, 1000, 100, 1}), 50),
                     50);
    ck_assert_int_eq(wins_in(gun_test_text((gun_test){rules, 1, 990, 1000, 1000, 100, 1}), 50), 0);
}
END_TEST

START_TEST(shields_come_back_each_round_and_hulls_do_not)
{
    ck_assert_double_eq(absorbed_in((gun_test){"", 1, 150, 100, 1000000, 0, 0}, 6), 100);
    ck_assert_int_eq(
        wins_in(gun_test_text((gun_test){"max_rounds: 3", 1, 110, 100, 1000, 0, 0}), 500), 0);
    assert_share(wins_in(gun_test_text((gun_test){"max_rounds: 4", 1, 110, 100, 1000, 0, 0}), MANY),
                 MANY, 0.4);
}
END_TEST

START_TEST(hull_damage_is_not_rounded)
{
    /* 12.07 of the shield is left, so 13 takes 0.93 of a hull of 3: just over 30%. */
    assert_share(wins_in(gun_test_text((gun_test){"max_rounds: 1", 1, 5, 17, 30, 1, 13}), MANY),
                 MANY, 0.31);
}
END_TEST

START_TEST(a_hull_of_exactly_70_percent_is_safe)
{
    const char *const rules[] = {"", "exact_shields: yes", "preset: article"};
    for (size_t index = 0; index < COUNT_OF(rules); index++) {
        char once[64];
        snprintf(once, sizeof once, "max_rounds: 1, %s", rules[index]);
        ck_assert_int_eq(wins_in(gun_test_text((gun_test){once, 1, 300, 0, 10000, 2000, 0}), 500),
                         0);
        assert_share(wins_in(gun_test_text((gun_test){once, 1, 301, 0, 10000, 0, 0}), MANY), MANY,
                     0.301);
    }
}
END_TEST

START_TEST(every_shot_at_a_damaged_unit_rolls_even_a_harmless_one)
{
    assert_share(wins_in(gun_test_text((gun_test){"max_rounds: 1", 1, 400, 0, 10000, 2, 0}), MANY),
                 MANY, 1 - 0.6 * 0.6 * 0.6);
}
END_TEST

/* The gun damages the wall and is destroyed, which leaves a dome to fire bouncing shots. */
START_TEST(a_bounced_shot_rolls_too)
{
    assert_share(wins_in(ARMADA "rules: {max_rounds: 2}\n"
                                "units: [{id: gun, like: gauss-cannon, attack: 1400, shield: 0},\n"
                                "  {id: dome, like: gauss-cannon, attack: 1, shield: 1000000},\n"
                                "  {id: wall, like: gauss-cannon, attack: 4000, shield: 1000,"
                                " structure: 10000, rapid_fire: {dome: 10000}}]\n" VERSUS(
                                    "gun: 1, dome: 1", "wall: 1"),
                         MANY),
                 MANY, 1 - 0.6 * 0.6 * 0.6);
}
END_TEST

START_TEST(in_the_article_a_damaged_unit_rolls_once_a_round)
{
    const gun_test set = {"preset: article, max_rounds: 1", 1, 400, 0, 10000, 5, 0};
    assert_share(wins_in(gun_test_text(set), MANY), MANY, 0.4);
}
END_TEST

START_TEST(in_the_article_shields_lose_points_and_bounce_by_what_is_left)
{
    const char *rules = "preset: article";
    ck_assert_double_eq(absorbed_in((gun_test){rules, 2, 37, 1000, 1000000, 1, 5000}, 1), 1000);
    ck_assert_double_eq(absorbed_in((gun_test){rules, 50, 10, 1000, 1000000, 1, 5000}, 1), 1500);
    ck_assert_double_eq(absorbed_in((gun_test){rules, 1, 500, 1000, 1000000, 500, 9}, 1), 1000);
}
END_TEST

START_TEST(shots_at_a_wreck_are_fired_and_wasted)
{
    const fray_armada_report *report =
        report_of(gun_test_text((gun_test){"", 10, 5000, 100, 1000, 0, 0}));
    ck_assert_int_eq(ATTACKER(report)->fire[1].shots, 10);
    ck_assert_int_eq(ATTACKER(report)->fire[1].attack, 50000);
    ck_assert_double_eq(DEFENDER(report)->fire[1].absorbed, 100);
}
END_TEST

START_TEST(a_destroyed_unit_still_fires_and_nobody_left_is_a_draw)
{
    fray_armada_battle *battle =
        fought(ARMADA "units: {id: cruiser, attack: 9000}\n" VERSUS("cruiser: 1", "cruiser: 1"), 1);
    fray_outcome outcome;
    ck_assert_int_eq(fray_armada_battle_outcome(battle, &outcome), FRAY_OK);
    ck_assert_int_eq(outcome.winner, FRAY_DRAW);
    ck_assert_int_eq(outcome.ended, FRAY_ENDED_NO_CONFLICT);
    ck_assert_int_eq(outcome.rounds, 1);
    ck_assert_int_eq(outcome.sides[FRAY_ATTACKER].stacks[0].lost, 1);
    ck_assert_int_eq(outcome.sides[FRAY_DEFENDER].hull_points_lost, 2700);
    fray_armada_battle_destroy(battle);
}
END_TEST

/* Weak shots bounce unless the strong one has come first. */
START_TEST(fleets_fire_as_listed_and_types_in_the_order_of_the_table)
{
#define ORDER_OF_FIRE(fleets)                                                                      \
    DEFENDER(report_of(ARMADA "units: {id: destroyer, attack: 10000}\n"                            \
                              "attacker: {fleets: [" fleets "]}\n"                                 \
                              "defender: {fleets: {units: {large-shield-dome: 1}}}"))              \
        ->fire[1]                                                                                  \
        .absorbed
    ck_assert_double_eq(ORDER_OF_FIRE("{units: {destroyer: 1, light-fighter: 2}}"), 10100);
    ck_assert_double_eq(ORDER_OF_FIRE("{units: {destroyer: 1}}, {units: {light-fighter: 2}}"),
                        10000);
}
END_TEST

START_TEST(every_enemy_unit_is_as_likely_a_target_whatever_its_fleet)
{
    const fray_armada_report *report = report_of(
        ARMADA
        "rules: {max_rounds: 1, rapid_fire: no}\nattacker: {fleets: {units: {cruiser: 50000}}}\n"
        "defender: {fleets: [{units: {espionage-probe: 10000}}, {units: {espionage-probe: "
        "40000}}]}");
    const double unscathed = 0.36788;
    assert_share(DEFENDER(report)->groups[0].left[1], 10000, unscathed);
    assert_share(DEFENDER(report)->groups[1].left[1], 40000, unscathed);
}
END_TEST

START_TEST(rapid_fire_gives_as_many_shots_as_the_table_says)
{
#define SHOTS(rules, target)                                                                       \
    (double)ATTACKER(report_of(ARMADA rules "\n" VERSUS("cruiser: 50000", target)))->fire[1].shots
    const double at_launchers = SHOTS("", "rocket-launcher: 1");
    assert_share(50000, at_launchers, 1.0 / 10);
    const double at_a_mix = SHOTS("", "light-fighter: 1, bomber: 1");
    assert_share(50000, at_a_mix, 1 - 5.0 / 6 / 2);
    ck_assert_double_eq(SHOTS("", "bomber: 1"), 50000);
    ck_assert_double_eq(SHOTS("rules: {rapid_fire: no}", "rocket-launcher: 1"), 50000);
    ck_assert_double_eq(SHOTS("rules: article", "rocket-launcher: 1"), 50000);
}
END_TEST

START_TEST(there_is_no_early_draw)
{
    fray_armada_battle *battle =
        fought(ARMADA VERSUS("espionage-probe: 1", "espionage-probe: 1"), 1);
    fray_outcome outcome;
    fray_armada_battle_outcome(battle, &outcome);
    ck_assert_int_eq(outcome.rounds, 6);
    ck_assert_int_eq(outcome.winner, FRAY_DRAW);
    ck_assert_int_eq(outcome.ended, FRAY_ENDED_TURN_LIMIT);
    fray_armada_battle_destroy(battle);
}
END_TEST

START_TEST(no_round_is_fought_with_an_empty_side)
{
    const fray_armada_report *report = report_of(ARMADA VERSUS("cruiser: 1", ""));
    ck_assert_int_eq(report->rounds, 0);
    ck_assert_int_eq(report->winner, FRAY_ATTACKER_WINS);
    ck_assert_int_eq(report_of(ARMADA VERSUS("", "cruiser: 1"))->winner, FRAY_DEFENDER_WINS);
    ck_assert_int_eq(report_of(ARMADA VERSUS("", ""))->winner, FRAY_DRAW);
}
END_TEST

/* A third is 0.5555... in hexadecimal, so every digit of it leaves a third to be settled. */
START_TEST(a_tied_digit_is_settled_by_further_ones)
{
    dice source = dice_seeded(1);
    const dice before = source;
    ck_assert(fraction_below(&source, 0x5554, 1, 3));
    ck_assert(!fraction_below(&source, 0x5556, 1, 3));
    ck_assert(!fraction_below(&source, 0x8000, 1, 2));
    ck_assert(!fraction_below(&source, 0, 0, 7));
    ck_assert(fraction_below(&source, 0xffff, 7, 7));
    ck_assert_uint_eq(source.state, before.state);
    int32_t below = 0;
    for (int32_t trial = 0; trial < MANY; trial++)
        below += fraction_below(&source, 0x5555, 1, 3);
    assert_share(below, MANY, 1.0 / 3);
}
END_TEST

void add_rule_cases(Suite *suite)
{
    ADD_CASE(suite, "rules", each_level_adds_a_tenth, shields_round_up_under_the_ogame_preset_alone,
             under_server_rounding_shields_absorb_no_more_than_they_held_bounces_aside,
             only_a_probe_gains_a_shield_from_nothing, a_shot_below_the_shield_takes_whole_percents,
             a_shot_under_a_percent_of_the_full_shield_bounces,
             the_weakest_shot_reaches_a_hull_without_a_shield,
             shields_come_back_each_round_and_hulls_do_not, hull_damage_is_not_rounded,
             a_hull_of_exactly_70_percent_is_safe,
             every_shot_at_a_damaged_unit_rolls_even_a_harmless_one, a_bounced_shot_rolls_too,
             in_the_article_a_damaged_unit_rolls_once_a_round,
             in_the_article_shields_lose_points_and_bounce_by_what_is_left,
             shots_at_a_wreck_are_fired_and_wasted,
             a_destroyed_unit_still_fires_and_nobody_left_is_a_draw,
             fleets_fire_as_listed_and_types_in_the_order_of_the_table,
             every_enemy_unit_is_as_likely_a_target_whatever_its_fleet,
             rapid_fire_gives_as_many_shots_as_the_table_says, there_is_no_early_draw,
             no_round_is_fought_with_an_empty_side, a_tied_digit_is_settled_by_further_ones);
}
