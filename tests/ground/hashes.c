/* Whole ground battles against stored hashes. After a deliberate change to what a seed gives, raise
 * FRAY_ENGINE and copy the new ones from `starfray-sim run ID --seed 1`. */
#include "support/suite.h"

#include <starfray/starfray.h>

static uint64_t hash_of(const char *id)
{
    fray_scenario *scenario = fray_scenario_load(id, NULL, NULL);
    ck_assert_ptr_nonnull(scenario);
    fray_ground_battle *battle = fray_ground_battle_create(scenario, 1, NULL);
    while (fray_ground_battle_step(battle) == FRAY_OK)
        continue;
    const uint64_t hash = fray_ground_battle_hash(battle);
    fray_ground_battle_destroy(battle);
    fray_scenario_destroy(scenario);
    return hash;
}

START_TEST(seeds_give_the_ground_battles_that_they_always_gave)
{
    ck_assert_uint_eq(hash_of("ground-four-squads"), 0xa07de4776a100fd1);
    ck_assert_uint_eq(hash_of("ground-grand-army"), 0xb3becc39443a6e83);
    ck_assert_uint_eq(hash_of("ground-arena"), 0x23c1b174b3e6a305);
    ck_assert_uint_eq(hash_of("ground-stragglers"), 0x1df72eae17a5b555);
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "hashes", seeds_give_the_ground_battles_that_they_always_gave);
}
