/* Whole battles against stored hashes. After a deliberate change to what a seed gives, raise
 * FRAY_ENGINE and store the new ones. */
#include "armada/arbitrary_armada.h"
#include "core/hash.h"
#include "support/suite.h"

#include <starfray/files.h>

/* Takes ownership of the scenario. */
static uint64_t final_hash(fray_scenario *scenario, uint64_t seed)
{
    ck_assert_ptr_nonnull(scenario);
    fray_armada_battle *battle = fray_armada_battle_create(scenario, seed, NULL);
    ck_assert_ptr_nonnull(battle);
    while (fray_armada_battle_step(battle) == FRAY_OK)
        continue;
    const uint64_t hash = fray_armada_battle_hash(battle);
    fray_armada_battle_destroy(battle);
    fray_scenario_destroy(scenario);
    return hash;
}

static uint64_t workload_hash(const char *path)
{
    return final_hash(fray_scenario_load(path, NULL, NULL), 1);
}

START_TEST(seeds_give_the_battles_that_they_always_gave)
{
    uint64_t combined = 0;
    for (uint64_t seed = 0; seed < 100; seed++)
        combined = hash_add(combined, (int64_t)final_hash(arbitrary_classic_armada(seed), seed));
    ck_assert_uint_eq(combined, UINT64_C(0x6910b5c663a3f89b));
    ck_assert_uint_eq(workload_hash(TESTS_FOLDER "/../tools/workloads/armada-small.yaml"),
                      UINT64_C(0xdc96b3e89fa58080));
    ck_assert_uint_eq(workload_hash(TESTS_FOLDER "/../tools/workloads/armada-large.yaml"),
                      UINT64_C(0x06dbf5be0512062e));
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "hashes", seeds_give_the_battles_that_they_always_gave);
}
