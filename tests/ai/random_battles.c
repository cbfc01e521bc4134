/* The captain must fight its battles out. STARFRAY_TRIALS sets how many each test fights, and
 * makes it print its figure. */
#include "ai/cases.h"

#include <stdio.h>

typedef struct shares {
    double at_the_limit;
    double both_fired;
} shares;

static shares fight_random_battles(bool mirror, int32_t retreat_from_round)
{
    const int32_t count = trials(400);
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    shares found = {0};
    for (int32_t seed = 0; seed < count; seed++) {
        fray_random_options options = fray_random_defaults();
        options.seed = (uint64_t)seed;
        options.mirror = mirror;
        fray_scenario *scenario = fray_scenario_random(fight.scenario->catalogue, &options, NULL);
        ck_assert_ptr_nonnull(scenario);
        for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
            scenario->tactical.fleets[side].retreat_from_round = retreat_from_round;
        fray_setup *setup = fray_setup_create(scenario, NULL);
        fray_battle *battle = fray_battle_create(setup, options.seed, NULL);
        fray_battle_play(battle, captain, captain, NULL);
        found.at_the_limit += (battle->ended == FRAY_ENDED_TURN_LIMIT) / (double)count;
        found.both_fired += (battle->has_fired[0] && battle->has_fired[1]) / (double)count;
        fray_battle_destroy(battle);
        fray_setup_destroy(setup);
        fray_scenario_destroy(scenario);
    }
    fray_ai_destroy(captain);
    if (getenv("STARFRAY_TRIALS"))
        printf("%s fleets, retreat %s: %.2f%% reach the limit, both sides fire in %.2f%%\n",
               mirror ? "mirror" : "different",
               retreat_from_round == FRAY_RETREAT_NEVER ? "never" : "allowed",
               100 * found.at_the_limit, 100 * found.both_fired);
    return found;
}

START_TEST(few_battles_without_retreat_reach_the_round_limit)
{
    ck_assert_double_le(fight_random_battles(false, FRAY_RETREAT_NEVER).at_the_limit, 0.05);
    ck_assert_double_le(fight_random_battles(true, FRAY_RETREAT_NEVER).at_the_limit, 0.05);
}
END_TEST

START_TEST(fleets_that_may_retreat_mostly_exchange_fire_first)
{
    ck_assert_double_ge(fight_random_battles(false, FRAY_RETREAT_ALLOWED).both_fired, 0.8);
    ck_assert_double_ge(fight_random_battles(true, FRAY_RETREAT_ALLOWED).both_fired, 0.8);
}
END_TEST

void add_random_battle_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "fights", few_battles_without_retreat_reach_the_round_limit,
                      fleets_that_may_retreat_mostly_exchange_fire_first);
}
