#include "ai/admiral/playout.h"

#include "ai/commodore/commodore.h"
#include "core/stopping.h"

/* Rolling so many shots takes as long as the rest of a turn. */
enum { SHOTS_TO_A_TURN = 1500 };

/* The learned value takes as long as so many turns. */
enum { WORK_OF_THE_VALUE = 2 };

/* In the units of should_stop. */
enum { WORK_OF_A_PLAYOUT = MANY_DICE };

static void seed_turn(fray_battle *future, uint64_t seed)
{
    future->dice = dice_seeded(hash_add(hash_add(~seed, future->round), future->acting));
}

static bool is_in_turn(const fray_battle *future, int32_t turn_number)
{
    return future->phase == FRAY_PHASE_FIGHTING && future->turns == turn_number;
}

static void finish_turn(fray_battle *future, int32_t turn_number, const style *manner,
                        fray_stack_id target)
{
    for (fray_reason reason; is_in_turn(future, turn_number) && !fray_thread_is_stopped();)
        apply_legal_order(future, manner ? styled_order(future, manner, target, &reason)
                                         : captain_order(future, false, &reason));
}

void play_out(const fray_battle *battle, const plan *first, const playout_terms *terms,
              fray_battle *future)
{
    fray_battle_copy(future, battle);
    if (should_stop(WORK_OF_A_PLAYOUT))
        return;
    if (first) {
        seed_turn(future, terms->seed);
        apply_legal_order(future, first->order);
        finish_turn(future, battle->turns, terms->styles[fray_battle_side_to_act(battle)],
                    first->target);
    }
    const int32_t last_round = battle->round + terms->rounds;
    while (future->phase == FRAY_PHASE_FIGHTING && !fray_thread_is_stopped() &&
           (future->round < last_round ||
            (future->round == last_round && future->queue_next <= battle->queue_next))) {
        seed_turn(future, terms->seed);
        finish_turn(future, future->turns, terms->styles[fray_battle_side_to_act(future)],
                    FRAY_NO_STACK);
    }
}

double playout_work(const fray_battle *battle, int32_t rounds)
{
    const double a_round = count_bits(all_present(battle)) +
                           (double)fray_battle_shots_a_round(battle) / SHOTS_TO_A_TURN;
    return rounds * a_round + WORK_OF_THE_VALUE;
}

int64_t fray_battle_shots_a_round(const fray_battle *battle)
{
    int64_t shots = 0;
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++)
        shots += shots_of_one_ship(spec_of(battle, id)) * battle->stacks[id].condition.count;
    return shots;
}
