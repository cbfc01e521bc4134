#include "support/played_battles.h"

#include "core/dice.h"
#include "support/arbitrary_scenario.h"

fray_scenario *arbitrary_scenario(uint64_t seed)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    ck_assert_ptr_nonnull(scenario);
    draw_arbitrary_scenario(scenario, (fray_preset)(seed % 3), seed);
    return scenario;
}

fray_replay *played(const fray_scenario *scenario, uint64_t seed, int32_t random_percent,
                    int32_t most_orders)
{
    fray_error error;
    fray_replay *replay = fray_replay_create(scenario, seed, &error);
    ck_assert_msg(replay, "%s", error.message);
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    dice chance = dice_seeded(seed + 1);
    for (int32_t given = 0; given < most_orders; given++) {
        const fray_battle *battle = fray_replay_battle(replay, given);
        fray_order legal[FRAY_MAX_ORDERS];
        const int32_t count = fray_battle_legal_orders(battle, legal);
        if (count == 0)
            break;
        const fray_decision made = dice_percent(&chance, random_percent)
                                       ? (fray_decision){.order = legal[dice_below(&chance, count)]}
                                       : fray_ai_decide(captain, battle);
        REQUIRE(fray_replay_apply_decision(replay, &made) == FRAY_OK, "an order is refused");
    }
    fray_ai_destroy(captain);
    return replay;
}

uint64_t final_hash(const fray_scenario *scenario)
{
    fray_replay *replay = played(scenario, 11, 0, INT32_MAX);
    const uint64_t hash = fray_replay_step(replay, fray_replay_length(replay) - 1)->hash;
    fray_replay_destroy(replay);
    return hash;
}
