#include "ai/playout.h"

#include "core/stopping.h"
#include "tactical/rules.h"

#include <assert.h>

enum { ROUNDS_AHEAD = 10 };

/* In the units of should_stop. */
enum { WORK_OF_AN_ORDER = 1000 };

uint64_t playout_seed(const fray_battle *battle)
{
    fray_battle blind;
    fray_battle_copy(&blind, battle);
    blind.dice = (dice){0};
    return fray_battle_hash(&blind);
}

static void apply_legal_order(fray_battle *battle, fray_order order)
{
    const fray_status status = fray_battle_apply(battle, &order, NULL);
    assert(status == FRAY_OK);
    (void)status;
}

typedef struct fleet_worth {
    double kept;     /* BC of ships and bases, on the board or safely away */
    double fighting; /* of those that can still fight */
} fleet_worth;

static fleet_worth worth_of(const fray_battle *battle, fray_side side)
{
    fleet_worth worth = {0};
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++) {
        const stack_spec *spec = spec_of(battle, id);
        const stack *state = &battle->stacks[id];
        if (spec->side != side)
            continue;
        const double ships = (double)total_hull(&state->condition) / spec->hull;
        worth.kept += spec->cost * (ships + state->retreated);
        if (is_armed(battle, id) && !state->retreating)
            worth.fighting += spec->cost * ships;
    }
    return worth;
}

static playout_result score_playout(const fray_battle *start, const fray_battle *end,
                                    fray_side side)
{
    const fleet_worth ours = worth_of(end, side);
    const fleet_worth theirs = worth_of(end, other_side(side));
    const double stake =
        max_real(worth_of(start, side).kept + worth_of(start, other_side(side)).kept, 1);
    double victory = 0.5;
    if (end->phase == FRAY_PHASE_FIGHTING) {
        const double lead =
            (ours.fighting - theirs.fighting) / max_real(ours.fighting + theirs.fighting, 1);
        victory += lead / 2;
    } else if (end->ended == FRAY_ENDED_TURN_LIMIT) {
        /* Holding out is worth only half as much as winning the fight. */
        victory = side == FRAY_DEFENDER ? 0.5 : 0;
    } else if (end->winner != FRAY_DRAW) {
        victory = end->winner == victory_of(side);
    }
    return (playout_result){victory, victory + (ours.kept - theirs.kept) / stake};
}

playout_result play_out(const fray_battle *battle, const plan *chosen, uint64_t seed, int64_t *work)
{
    if (should_stop(MANY_DICE))
        return (playout_result){0};
    const fray_side side = fray_battle_side_to_act(battle);
    fray_battle future;
    fray_battle_copy(&future, battle);
    future.dice = dice_seeded(seed);
    fray_reason reason;
    for (int32_t progress = 0;
         future.phase == FRAY_PHASE_FIGHTING && future.turns == battle->turns;)
        apply_legal_order(&future, plan_order(chosen, &future, &progress, &reason));
    while (future.phase == FRAY_PHASE_FIGHTING && future.round <= battle->round + ROUNDS_AHEAD) {
        const bool may_retreat =
            chosen->may_retreat_later || spec_of(&future, future.acting)->side != side;
        apply_legal_order(&future, captain_order(&future, may_retreat, &reason));
    }
    *work += future.turns - battle->turns + 2;
    return score_playout(battle, &future, side);
}

int64_t fray_battle_shots_a_round(const fray_battle *battle)
{
    int64_t shots = 0;
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++)
        shots += shots_of_one_ship(spec_of(battle, id)) * battle->stacks[id].condition.count;
    return shots;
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

void fray_battle_chance(const fray_battle *battle, fray_prospects *chance)
{
    fray_battle_prospects(battle, 40, chance);
}
