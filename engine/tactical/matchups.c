/* What each bank can do to each enemy, worked out once for all of a scenario's battles. */
#include "tactical/shot.h"

static bool works_on(const bank *weapon, const stack_spec *target)
{
    if (weapon->kind == BANK_BOMB || weapon->kind == BANK_BIOWEAPON)
        return target->is_colony;
    return weapon->kind != BANK_DEVICE || device_works_on(weapon->traits, target);
}

static void match_target(const fray_setup *setup, stack_spec *owner, int32_t index,
                         fray_stack_id id)
{
    bank *weapon = &owner->banks[index];
    const stack_spec *target = &setup->specs[id];
    if (target->side == owner->side || !works_on(weapon, target))
        return;
    weapon->targets |= bit_of(id);
    if (weapon->kind == BANK_DEVICE) {
        owner->harmful_banks[id] |= bit_of(index);
        return;
    }
    const shot plain = base_shot(setup, weapon, target, target->levels.shield);
    weapon->kills_per_hit[id] =
        kills_per_hit(&plain, target->hull) * chance_not_evaded(weapon, target);
    if (weapon->kind != BANK_BIOWEAPON)
        weapon->kills_per_ship[id] =
            weapon->kills_per_hit[id] *
            hit_percent(base_advantage(weapon, &owner->levels, &target->levels)) * 0.01 *
            (double)weapon->shots_per_ship;
    if (weapon->kills_per_hit[id] > 0)
        owner->harmful_banks[id] |= bit_of(index);
    if (target->is_colony) {
        const shot on_bare = base_shot(setup, weapon, target, setup->bare_colony_shield);
        if (strongest_hit(&on_bare) > 0)
            owner->harmful_banks[BARE_COLONY] |= bit_of(index);
        if (weapon->pierces_colony && weapon->part->max_damage > 0) {
            owner->harmful_banks[id] |= bit_of(index);
            owner->harmful_banks[BARE_COLONY] |= bit_of(index);
        }
    }
}

static void tabulate_ranges(stack_spec *owner)
{
    for (bank_set banks = 1; banks <= owner->all_banks; banks++) {
        const int32_t range = min_int(owner->banks[lowest_bit(banks)].range, LONGEST_DISTANCE);
        owner->longest_range[banks] =
            (int8_t)max_int(range, owner->longest_range[banks & (banks - 1)]);
    }
}

static void add_lasting_bank(stack_spec *owner, int32_t index)
{
    const bank *weapon = &owner->banks[index];
    /* Bases launch one of their missiles a round. */
    const int32_t rounds = owner->is_colony ? owner->bank_count : max_int(weapon->cooldown, 1);
    owner->lasting_banks |= bit_of(index);
    for (stack_set targets = weapon->targets; targets;) {
        const fray_stack_id target = take_bit(&targets);
        owner->lasting_kills[target] += weapon->kills_per_ship[target] / rounds;
    }
}

void match_targets(const fray_setup *setup, stack_spec *owner)
{
    const fray_rules *rules = &setup->rules;
    for (int32_t index = 0; index < owner->bank_count; index++) {
        bank *weapon = &owner->banks[index];
        weapon->varies = weapon->kind == BANK_SALVO
                             ? weapon->damage_loss > 0
                             : rules->overflow_accuracy || rules->asteroid_cover;
        for (fray_stack_id id = 0; id < setup->stack_count; id++)
            match_target(setup, owner, index, id);
        if (!weapon->varies && weapon->kind != BANK_DEVICE)
            owner->tabulated_banks |= bit_of(index);
        if (weapon->ammunition == FRAY_UNLIMITED && weapon->kind != BANK_DEVICE)
            add_lasting_bank(owner, index);
    }
    tabulate_ranges(owner);
}
