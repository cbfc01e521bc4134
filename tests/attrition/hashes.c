/* A seed must give the same battle with every compiler, and in every release of one FRAY_ENGINE. */
#include "attrition/battle_helpers.h"

#include <inttypes.h>

START_TEST(each_hundred_battles_end_on_their_stored_hash)
{
    static const uint64_t stored[] = {0x48088811915bf71c, 0x4d1de452087ed347, 0x5956f97550fb546b};
    for (uint64_t hundred = 0; hundred < COUNT_OF(stored); hundred++) {
        uint64_t hash = 0;
        for (uint64_t seed = 100 * hundred; seed < 100 * (hundred + 1); seed++) {
            fray_scenario *scenario = arbitrary_attrition(seed);
            hash = scramble(hash ^ ending_of(scenario, seed).outcome.hash);
            fray_scenario_destroy(scenario);
        }
        ck_assert_msg(hash == stored[hundred], "hundred %" PRIu64 " gives 0x%016" PRIx64, hundred,
                      hash);
    }
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "hashes", each_hundred_battles_end_on_their_stored_hash);
}
