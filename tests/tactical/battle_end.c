/* Retreat, the end of the battle and its record. */
#include "tactical/cases.h"

static void check_stack(const fray_stack_outcome *stack, int32_t survived, int32_t retreated,
                        int32_t lost)
{
    ck_assert_int_eq(stack->survived, survived);
    ck_assert_int_eq(stack->retreated, retreated);
    ck_assert_int_eq(stack->lost, lost);
}

START_TEST(the_record_counts_ships_hull_points_and_cost)
{
    allow_retreat();
    fray_design frigate = fray_design_defaults();
    frigate.hull = fray_id_of("medium");
    ATTACKERS(.at = {0, 0}, .initiative = 9, .attack = 9, .weapons = {"gun"}, .mounts = 10);
    add_design(FRAY_DEFENDER, &frigate, 5, (fray_square){1, 0});
    start();
    order_fire(0, 1);
    order_end();
    order_retreat();
    const fray_outcome outcome = outcome_now();
    ck_assert_int_eq(outcome.winner, FRAY_ATTACKER_WINS);
    ck_assert_int_eq(outcome.ended, FRAY_ENDED_NO_CONFLICT);
    check_stack(&outcome.sides[FRAY_DEFENDER].stacks[0], 0, 3, 2);
    ck_assert_int_eq(outcome.sides[FRAY_DEFENDER].hull_points_lost, 12);
    ck_assert_near(outcome.sides[FRAY_DEFENDER].cost_lost, 2 * 39); /* hull 36, engines 3 */
    ck_assert_int_eq(outcome.incident_count, 3);
    ck_assert_int_eq(outcome.incidents[0], FRAY_INCIDENT_SKIRMISH);
}
END_TEST

START_TEST(the_end_is_tested_only_between_turns)
{
    ATTACKERS(.at = {0, 0}, .attack = SURE, .weapons = {"gun"});
    DEFENDERS(.at = {1, 0}, .hull = 4);
    start();
    order_fire(0, 1);
    ck_assert_int_eq(fray_battle_outcome(fight.battle, &(fray_outcome){0}), FRAY_WRONG_PHASE);
    order_end();
    ck_assert_int_eq(outcome_now().winner, FRAY_ATTACKER_WINS);
    ck_assert_int_eq(try_order((fray_order){.type = FRAY_ORDER_END}), FRAY_WRONG_PHASE);
}
END_TEST

START_TEST(the_victors_retreats_are_cancelled)
{
    allow_retreat();
    ATTACKERS(.at = {0, 0}, .count = 2);
    ATTACKERS(.at = {0, 1}, .weapons = {"gun"});
    DEFENDERS(.at = {9, 0}, .count = 3);
    start();
    order_retreat();
    order_end();
    order_retreat();
    ck_assert_int_eq(expect_event(FRAY_EVENT_RETURN)->ships, 2);
    const fray_outcome outcome = outcome_now();
    check_stack(&outcome.sides[FRAY_ATTACKER].stacks[0], 2, 0, 0);
    check_stack(&outcome.sides[FRAY_DEFENDER].stacks[0], 0, 3, 0);
}
END_TEST

START_TEST(a_delayed_retreat_leaves_a_round_to_be_shot_in)
{
    allow_retreat();
    fight.rules->delayed_retreat = true;
    ATTACKERS(.at = {0, 0}, .count = 2, .hull = 4);
    DEFENDERS(.at = {1, 0}, .attack = SURE, .weapons = {"gun"});
    start();
    order_retreat();
    ck_assert(seen(0).retreating);
    order_fire(0, 0);
    order_end();
    const fray_outcome outcome = outcome_now();
    check_stack(&outcome.sides[FRAY_ATTACKER].stacks[0], 0, 1, 1);
}
END_TEST

START_TEST(retreat_can_be_barred_until_a_round)
{
    fight.tactical->fleets[FRAY_ATTACKER].retreat_from_round = 3;
    ATTACKERS(.at = {0, 0}, .weapons = {"gun"});
    DEFENDERS(.at = {9, 0});
    start();
    pass_to(0);
    ck_assert_int_eq(try_order((fray_order){.type = FRAY_ORDER_RETREAT}), FRAY_RETREAT_BARRED);
    pass_to(0);
    order_retreat();
    ck_assert_int_eq(outcome_now().rounds, 3);
}
END_TEST

START_TEST(the_limit_expels_the_attacker_at_once_whatever_bars_retreat)
{
    fight.rules->max_rounds = 7;
    fight.rules->delayed_retreat = true;
    ATTACKERS(.at = {0, 0}, .count = 4, .weapons = {"gun"});
    DEFENDERS(.at = {9, 0});
    start();
    pass_to(FRAY_NO_STACK);
    const fray_outcome outcome = outcome_now();
    ck_assert_int_eq(outcome.rounds, 7);
    ck_assert_int_eq(outcome.turns, 14);
    ck_assert_int_eq(outcome.ended, FRAY_ENDED_TURN_LIMIT);
    ck_assert_int_eq(outcome.winner, FRAY_DEFENDER_WINS);
    check_stack(&outcome.sides[FRAY_ATTACKER].stacks[0], 0, 4, 0);
}
END_TEST

START_TEST(unarmed_fleets_draw_and_bombs_are_no_arms_without_a_colony)
{
    ATTACKERS(.at = {0, 0}, .weapons = {"nuclear-bomb"});
    DEFENDERS(.at = {9, 0});
    start();
    ck_assert_int_eq(outcome_now().winner, FRAY_DRAW);
}
END_TEST

START_TEST(mutual_destruction_is_a_draw_unless_there_is_a_colony)
{
    for (int32_t colonies = 0; colonies <= 1; colonies++) {
        clear_position();
        if (colonies)
            add_colony((fray_square){9, 3}, 0, 10);
        const fray_stack_id boat =
            ATTACKERS(.at = {0, 0}, .hull = 4, .attack = SURE, .weapons = {"nuclear-missile-2"});
        const fray_stack_id gunship =
            DEFENDERS(.at = {1, 0}, .hull = 4, .attack = SURE, .weapons = {"gun"});
        start();
        order_fire(0, gunship);
        order_end();
        order_fire(0, boat);
        order_end();
        ck_assert_int_eq(outcome_now().winner, colonies ? FRAY_DEFENDER_WINS : FRAY_DRAW);
    }
}
END_TEST

START_TEST(presets_set_their_rows_of_switches)
{
    static const char *const rows[] = {"00000000000000000000", "00000111111111111110",
                                       "11111011000000000000"};
    for (fray_preset preset = FRAY_PRESET_STANDARD; preset <= FRAY_PRESET_MOO1; preset++) {
        const fray_rules rules = fray_rules_defaults(preset);
        const bool switches[] = {
            rules.whole_shields,
            rules.overflow_accuracy,
            rules.delayed_retreat,
            rules.planet_forward,
            rules.asteroid_cover,
            rules.asteroids_vanish,
            rules.salvos_die_with_launcher,
            rules.straight_line_flight,
            rules.stasis_ends_battle,
            rules.repair_restores_ceiling,
            rules.full_torpedoes_on_colonies,
            rules.stale_cloak_rank,
            rules.no_torpedo_decay,
            rules.slow_colonies,
            rules.single_hellfire,
            rules.streams_pierce_colonies,
            rules.shared_stasis,
            rules.salvos_keep_attack,
            rules.attacker_wins_stand_offs,
            rules.old_custom_figures,
        };
        for (size_t index = 0; index < COUNT_OF(switches); index++)
            ck_assert_int_eq(switches[index], rows[preset][index] - '0');
        ck_assert_int_eq(rules.max_rounds, preset == FRAY_PRESET_MOO1 ? 50 : 100);
    }
}
END_TEST

START_TEST(a_stand_off_goes_to_the_attacker_only_if_switched_on)
{
    ATTACKERS(.at = {0, 0}, .count = 2);
    DEFENDERS(.at = {9, 0}, .count = 3);
    start();
    ck_assert_int_eq(outcome_now().winner, FRAY_DRAW);
    fight.rules->attacker_wins_stand_offs = true;
    start();
    ck_assert_int_eq(expect_event(FRAY_EVENT_RETREAT)->cause, FRAY_CAUSE_BATTLE_OVER);
    const fray_outcome outcome = outcome_now();
    ck_assert_int_eq(outcome.winner, FRAY_ATTACKER_WINS);
    ck_assert_int_eq(outcome.sides[FRAY_ATTACKER].stacks[0].survived, 2);
    ck_assert_int_eq(outcome.sides[FRAY_DEFENDER].stacks[0].retreated, 3);
}
END_TEST

START_TEST(the_round_limit_is_no_stand_off)
{
    fight.rules->attacker_wins_stand_offs = true;
    fight.rules->max_rounds = 1;
    ATTACKERS(.at = {0, 0}, .weapons = {"gun"});
    DEFENDERS(.at = {9, 0});
    start();
    pass_to(0);
    ck_assert_int_eq(outcome_now().winner, FRAY_DEFENDER_WINS);
}
END_TEST

START_TEST(a_stack_that_retreats_keeps_its_hull)
{
    allow_retreat();
    ATTACKERS(.at = {0, 0}, .attack = SURE, .weapons = {"gun"});
    const fray_stack_id leaver = DEFENDERS(.at = {1, 0}, .count = 2, .hull = 10);
    start();
    order_fire(0, leaver);
    order_end();
    order_retreat();
    ck_assert_int_eq(seen(leaver).presence, FRAY_RETREATED);
    ck_assert_int_eq(seen(leaver).condition.count, 0);
    ck_assert_near(seen(leaver).condition.hull, 6);
}
END_TEST

void add_battle_end_cases(Suite *suite)
{
    ADD_POSITION_CASE(
        suite, "endings", the_record_counts_ships_hull_points_and_cost,
        the_end_is_tested_only_between_turns, the_victors_retreats_are_cancelled,
        a_delayed_retreat_leaves_a_round_to_be_shot_in, retreat_can_be_barred_until_a_round,
        the_limit_expels_the_attacker_at_once_whatever_bars_retreat,
        unarmed_fleets_draw_and_bombs_are_no_arms_without_a_colony,
        mutual_destruction_is_a_draw_unless_there_is_a_colony, presets_set_their_rows_of_switches,
        a_stand_off_goes_to_the_attacker_only_if_switched_on, the_round_limit_is_no_stand_off,
        a_stack_that_retreats_keeps_its_hull);
}
