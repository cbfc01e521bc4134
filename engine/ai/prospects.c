/* fray_battle_prospects: whole battles between captains, on dice that are not the battle's. */
#include "ai/captain/captain.h"
#include "core/stopping.h"

/* In the units of should_stop. */
enum { WORK_OF_AN_ORDER = 1000 };

/* A seed that depends on the position, and not on the state of the battle's dice. */
static uint64_t playout_seed(const fray_battle *battle)
{
    fray_battle blind;
    fray_battle_copy(&blind, battle);
    blind.dice = (dice){0};
    return fray_battle_hash(&blind);
}

void fray_battle_prospects(const fray_battle *battle, int32_t playouts, fray_prospects *prospects)
{
    const uint64_t seed = playout_seed(battle);
    int32_t wins[FRAY_DRAW + 1] = {0};
    playouts = max_int(playouts, 1);
    for (int32_t playout = 0; playout < playouts; playout++) {
        fray_battle future;
        fray_battle_copy(&future, battle);
        future.dice = dice_seeded(seed + (uint64_t)playout);
        for (fray_reason reason;
             future.phase == FRAY_PHASE_FIGHTING && !should_stop(WORK_OF_AN_ORDER);)
            apply_legal_order(&future, captain_order(&future, true, &reason));
        if (fray_thread_is_stopped())
            break;
        wins[future.winner]++;
    }
    *prospects = (fray_prospects){
        .attacker_win = (double)wins[FRAY_ATTACKER_WINS] / playouts,
        .defender_win = (double)wins[FRAY_DEFENDER_WINS] / playouts,
        .draw = (double)wins[FRAY_DRAW] / playouts,
    };
}
