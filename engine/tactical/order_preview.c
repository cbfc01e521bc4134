/* Paths, threats and aims: what a player wants to see before giving an order. */
#include "tactical/devices.h"
#include "tactical/rules.h"

#include <starfray/danger.h>
#include <starfray/forecast.h>

fray_status fray_battle_path(const fray_battle *battle, fray_square to, fray_path *path)
{
    if (battle->phase != FRAY_PHASE_FIGHTING)
        return FRAY_WRONG_PHASE;
    route way;
    const fray_status status = check_move(battle, to, &way);
    if (status != FRAY_OK)
        return status;
    *path = (fray_path){.length = way.length};
    bank_set spent[FRAY_MAX_STACKS] = {0};
    for (int32_t index = 0; index < way.length; index++) {
        path->steps[index].to = coordinates_of(way.steps[index]);
        for (stack_set enemies = reacting_enemies(battle, battle->acting); enemies;) {
            const fray_stack_id enemy = take_bit(&enemies);
            const bank_set banks = reacting_banks(battle, enemy, way.steps[index]);
            if (banks & ~spent[enemy])
                path->steps[index].reactions |= bit_of(enemy);
            spent[enemy] |= banks;
        }
    }
    return FRAY_OK;
}

square_set next_turn_moves(const fray_battle *battle, fray_stack_id id, int32_t moves_kept)
{
    const stack *mover = &battle->stacks[id];
    if (!is_present(battle, id) || mover->retreating || mover->levels.combat_speed < moves_kept)
        return 0;
    if (can_teleport(battle, id))
        return (ALL_SQUARES & ~battle->occupied) | set_of_square(mover->at);
    return squares_in_reach(mover->at, open_squares(battle, id),
                            mover->levels.combat_speed - moves_kept);
}

/* The longest range among those of `banks` that could fire at some enemy next turn; 0 if none. */
static int32_t next_turn_range(const fray_battle *battle, fray_stack_id id, bank_set banks)
{
    const stack *shooter = &battle->stacks[id];
    const stack_set enemies = battle->present[other_side(spec_of(battle, id)->side)];
    int32_t range = 0;
    for (banks &= shooter->loaded; banks && shooter->condition.count > 0;) {
        const int32_t index = take_bit(&banks);
        const bank *weapon = bank_of(battle, id, index);
        const int32_t turn_ends_to_come = id == battle->acting ? 1 : 0;
        if ((weapon->targets & enemies) && shooter->cooldown[index] <= turn_ends_to_come)
            range = max_int(range, weapon->range);
    }
    return range;
}

static square_set squares_covered(const fray_battle *battle, fray_stack_id id, bank_set banks,
                                  int32_t moves_kept)
{
    const square_set standing = banks ? next_turn_moves(battle, id, moves_kept) : 0;
    const int32_t range =
        standing ? min_int(next_turn_range(battle, id, banks), LONGEST_DISTANCE) : 0;
    square_set covered = 0;
    for (int32_t distance = 0; distance < range; distance++)
        covered = with_neighbours(covered | standing);
    return covered;
}

static square_set squares_reached(const fray_battle *battle, fray_stack_id id, bank_set banks)
{
    const bank_set stepping = spec_of(battle, id)->stepping_banks;
    return squares_covered(battle, id, banks & ~stepping, 0) |
           squares_covered(battle, id, banks & stepping, 1);
}

square_set threatened_squares(const fray_battle *battle, fray_stack_id id)
{
    return squares_reached(battle, id, spec_of(battle, id)->all_banks);
}

void fray_battle_reach(const fray_battle *battle, fray_stack_id id, fray_reach *reach)
{
    const bool exists = id >= 0 && id < battle->setup->stack_count;
    const bank_set salvos = exists ? spec_of(battle, id)->salvo_banks : 0;
    squares_from_set(exists ? squares_reached(battle, id, ~salvos) : 0, &reach->direct);
    squares_from_set(exists ? squares_reached(battle, id, salvos) : 0, &reach->salvos);
}

void fray_battle_threat(const fray_battle *battle, fray_stack_id id, fray_squares *moves,
                        fray_squares *shots)
{
    const bool exists = id >= 0 && id < battle->setup->stack_count;
    squares_from_set(exists ? next_turn_moves(battle, id, 0) : 0, moves);
    squares_from_set(exists ? threatened_squares(battle, id) : 0, shots);
}

fray_status aim_from_request(const fray_battle *battle, const fray_aim *request, aim *firing)
{
    if (battle->phase != FRAY_PHASE_FIGHTING)
        return FRAY_WRONG_PHASE;
    if (request->stack < 0 || request->stack >= battle->setup->stack_count ||
        battle->stacks[request->stack].condition.count == 0)
        return FRAY_NO_SUCH_TARGET;
    if (!on_board(request->from))
        return FRAY_OUT_OF_BOUNDS;
    *firing = aim_from_here(battle, request->stack, request->bank, request->target);
    firing->from = square_from(request->from);
    const fray_status status = check_target(battle, request->stack, request->bank, request->target);
    if (status == FRAY_OK && firing->from == battle->stacks[request->target].at)
        return FRAY_SQUARE_TAKEN;
    return status;
}

fray_status fray_battle_check_aim(const fray_battle *battle, const fray_aim *request)
{
    aim firing;
    const fray_status status = aim_from_request(battle, request, &firing);
    return status == FRAY_OK ? check_aim(battle, &firing) : status;
}

uint32_t fray_battle_victims(const fray_battle *battle, const fray_aim *request)
{
    aim firing;
    return aim_from_request(battle, request, &firing) == FRAY_OK ? victims_of(battle, &firing) : 0;
}

static bank_set banks_with_effect(const stack_spec *owner, fray_effect effect)
{
    bank_set found = 0;
    for (int32_t index = 0; index < owner->bank_count; index++)
        if (owner->banks[index].traits->effect == effect)
            found |= bit_of(index);
    return found;
}

int32_t fray_battle_firing_order(const fray_battle *battle, fray_stack_id id, uint32_t banks,
                                 int32_t order[FRAY_MAX_BANKS])
{
    if (id < 0 || id >= battle->setup->stack_count)
        return 0;
    const stack_spec *owner = spec_of(battle, id);
    if (banks & banks_with_effect(owner, FRAY_EFFECT_FREEZE))
        banks &= ~banks_with_effect(owner, FRAY_EFFECT_PUSH);
    int32_t count = 0;
    for (firing_step step = BEFORE_WEAPONS; step <= AFTER_WEAPONS; step++)
        for (bank_set due = banks & banks_at_step(owner, step); due;)
            order[count++] = take_bit(&due);
    return count;
}
