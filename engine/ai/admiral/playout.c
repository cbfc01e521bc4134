#include "ai/admiral/playout.h"

#include "ai/commodore/commodore.h"
#include "core/stopping.h"

/* Rolling so many shots takes as long as the rest of a turn. */
enum { SHOTS_TO_A_TURN = 1500 };

/* In the units of should_stop. */
enum { WORK_OF_A_PLAYOUT = MANY_DICE };

/* A play-out that the learned value cannot judge goes on for at most so many rounds. */
enum { LONGEST_PLAYOUT = 30 };

bool is_beyond_learned_value(const fray_battle *battle)
{
    if (battle->setup->is_plain)
        return false;
    if (has_objective(battle) || (battle->unused & ~battle->setup->halves))
        return true;
    for (stack_set stacks = all_present(battle); stacks;) {
        const fray_stack_id id = take_bit(&stacks);
        if (has_device(spec_of(battle, id), FRAY_DEVICE_ENGULF) ||
            has_device(spec_of(battle, id), FRAY_DEVICE_DISCHARGE) || can_split(battle, id))
            return true;
    }
    return false;
}

static void seed_turn(fray_battle *future, uint64_t seed)
{
    future->dice = dice_seeded(hash_add(hash_add(~seed, future->round), future->acting));
}

static bool is_in_turn(const fray_battle *future, int32_t turn_number)
{
    return future->phase == FRAY_PHASE_FIGHTING && future->turns == turn_number;
}

fray_order playout_order(const fray_battle *battle, const style *manner, fray_stack_id target)
{
    fray_order order;
    fray_reason reason;
    if (is_marked(battle, battle->acting) && find_winning_order(battle, true, &order, &reason))
        return order;
    return manner ? styled_order(battle, manner, target, &reason)
                  : captain_order(battle, false, &reason);
}

static void finish_turn(fray_battle *future, int32_t turn_number, const style *manner,
                        fray_stack_id target)
{
    while (is_in_turn(future, turn_number) && !fray_thread_is_stopped())
        apply_legal_order(future, playout_order(future, manner, target));
}

static bool has_run_its_course(const fray_battle *battle, const fray_battle *future, int32_t rounds)
{
    const int32_t played = future->round - battle->round;
    if (played < rounds || (played == rounds && future->queue_next <= battle->queue_next))
        return false;
    return played > LONGEST_PLAYOUT || !is_beyond_learned_value(future);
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
    while (future->phase == FRAY_PHASE_FIGHTING && !fray_thread_is_stopped() &&
           !has_run_its_course(battle, future, terms->rounds)) {
        seed_turn(future, terms->seed);
        finish_turn(future, future->turns, terms->styles[fray_battle_side_to_act(future)],
                    FRAY_NO_STACK);
    }
}

double cost_kept(const fray_battle *battle, fray_side side)
{
    double kept = 0;
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++) {
        const stack_spec *spec = spec_of(battle, id);
        const stack *state = &battle->stacks[id];
        if (spec->side == side)
            kept += spec->cost *
                    ((double)total_hull(&state->condition) / spec->hull + state->retreated);
    }
    return kept;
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
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++) {
        const stack_spec *spec = spec_of(battle, id);
        shots +=
            shots_of_one_ship(spec) *
            (battle->unused & bit_of(id) ? spec->start_count : battle->stacks[id].condition.count);
    }
    return shots;
}
