/* What holds for every battle. */
#include "attrition/cases.h"

static bool losses_add_up(const ending *end)
{
    int64_t unexplained = 0;
    for (int32_t index = 0; index < end->view.fight_count; index++)
        for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
            unexplained += end->view.fights[index].forces[side].lost;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        for (int32_t index = 0; index < end->outcome.sides[side].stack_count; index++) {
            const fray_stack_outcome *stack = &end->outcome.sides[side].stacks[index];
            if (min_int(stack->survived, stack->retreated) != 0 ||
                stack->start != stack->survived + stack->retreated + stack->lost)
                return false;
            unexplained -= stack->lost;
        }
    }
    return unexplained == 0;
}

static bool ships_are_conserved(const ending *end, const fray_attrition *setup)
{
    int64_t gone = setup->garrison - end->view.garrison;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        gone -= end->outcome.sides[side].hull_points_lost;
        for (int32_t index = 0; index < setup->sides[side].fleet_count; index++)
            gone += setup->sides[side].fleets[index].ships - end->view.fleets[side][index].ships;
    }
    return gone == 0;
}

static bool only_the_winner_stays(const ending *end)
{
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        for (int32_t index = 0; index < end->view.fleet_counts[side]; index++)
            if (end->view.fleets[side][index].state == FRAY_ATTRITION_ARRIVED &&
                (int)end->outcome.winner != (int)side)
                return false;
    return !end->view.captured || (int)end->outcome.winner == (int)end->view.owner;
}

START_TEST(every_battle_accounts_for_every_ship)
{
    int32_t games_over = 0;
    int32_t second_fights = 0;
    for (int32_t trial = 0; trial < trials(1500); trial++) {
        fray_scenario *scenario = arbitrary_attrition((uint64_t)trial);
        const ending end = ending_of(scenario, (uint64_t)trial);
        REQUIRE(losses_add_up(&end), "trial %d", trial);
        REQUIRE(ships_are_conserved(&end, scenario->attrition), "trial %d", trial);
        REQUIRE(only_the_winner_stays(&end), "trial %d", trial);
        REQUIRE(end.view.captured || !end.view.game_over, "trial %d", trial);
        games_over += end.view.game_over;
        second_fights += end.view.fight_count == 2;
        fray_scenario_destroy(scenario);
    }
    ck_assert(games_over > 0 && second_fights > 0);
}
END_TEST

START_TEST(neither_messages_nor_an_earlier_battle_change_a_battle)
{
    fray_messages *messages = fray_messages_create();
    for (int32_t trial = 0; trial < trials(300); trial++) {
        fray_scenario *scenario = arbitrary_attrition((uint64_t)trial);
        const uint64_t hash = ending_of(scenario, 5).outcome.hash;
        fray_attrition_battle *battle = fray_attrition_battle_create(scenario, 4, NULL);
        fray_scenario_destroy(scenario);
        for (int32_t step = 0; step < trial % 9; step++)
            fray_attrition_battle_step(battle);
        fray_attrition_battle_reset(battle, 5);
        fray_outcome outcome;
        REQUIRE(fray_attrition_battle_outcome(battle, &outcome) == FRAY_WRONG_PHASE, "too soon");
        for (int64_t now = 0; fray_attrition_battle_step(battle) == FRAY_OK; now += 700) {
            fray_attrition_battle_tell(battle, messages);
            fray_messages_poll(messages, now);
        }
        REQUIRE(fray_attrition_battle_hash(battle) == hash, "trial %d", trial);
        fray_attrition_battle_destroy(battle);
    }
    fray_messages_destroy(messages);
}
END_TEST

void add_property_cases(Suite *suite)
{
    ADD_CASE(suite, "properties", every_battle_accounts_for_every_ship,
             neither_messages_nor_an_earlier_battle_change_a_battle);
}
