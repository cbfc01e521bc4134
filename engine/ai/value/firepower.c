#include "ai/value/firepower.h"

#include "ai/captain/captain.h"
#include "tactical/devices.h"

#include <string.h>

/* A rack counts as a gun while it has this many firings left, and as less of one after that. */
enum { FIRINGS_OF_A_FULL_RACK = 3 };

/* Salvos fly farther, but are seldom launched from beyond this, as they could be outrun. */
enum { USUAL_LAUNCH_RANGE = 3 };

/* A stack that nothing can destroy counts as lasting this many rounds. */
#define LONGEST_ENDURANCE 50.0

double colony_share_destroyed(const fray_battle *battle, fray_stack_id shooter, int32_t index)
{
    const condition *colony = &battle->stacks[COLONY_ID].condition;
    const double deaths = population_killed(battle, shooter, index, true) *
                          battle->stacks[shooter].condition.count * PERSON;
    return max_real(volley_kills(battle, shooter, bit_of(index), COLONY_ID, 1) / ships_left(colony),
                    deaths / (double)colony->population);
}

double share_doomed(const fray_battle *battle, fray_stack_id target)
{
    if (!is_chased(battle, target))
        return 0;
    return min_real(inbound_kills(battle, target) / ships_left(&battle->stacks[target].condition),
                    1);
}

/* How often a ship's bank fires, as a share of the rounds to come. */
static double rate_of_fire(const fray_battle *battle, fray_stack_id id, int32_t index)
{
    const int32_t ammunition = battle->stacks[id].ammunition[index];
    if (ammunition != FRAY_UNLIMITED && ammunition < FIRINGS_OF_A_FULL_RACK)
        return (double)ammunition / FIRINGS_OF_A_FULL_RACK;
    return 1.0 / max_int(bank_of(battle, id, index)->cooldown, 1);
}

/* Adds to `kills` what one ship destroys in a round with its racks and specials. */
static void add_other_banks(const fray_battle *battle, fray_stack_id id, stack_set enemies,
                            double *kills)
{
    const stack_spec *spec = spec_of(battle, id);
    const stack *state = &battle->stacks[id];
    for (bank_set banks = state->loaded & ~spec->lasting_banks & ~spec->ground_banks; banks;) {
        const int32_t index = take_bit(&banks);
        const bank *weapon = &spec->banks[index];
        if (weapon->kind == BANK_DEVICE && weapon->traits->effect != FRAY_EFFECT_HARM)
            continue;
        const double rate = rate_of_fire(battle, id, index);
        for (stack_set targets = weapon->targets & enemies; targets;) {
            const aim firing = aim_from_here(battle, id, index, take_bit(&targets));
            kills[firing.target] +=
                rate * (weapon->kind == BANK_DEVICE
                            ? device_kills(battle, &firing) / state->condition.count
                            : weapon->kills_per_ship[firing.target]);
        }
    }
}

static double colony_share_a_round(const fray_battle *battle, fray_stack_id id)
{
    double share = 0;
    for (bank_set banks = useful_banks(battle, id, COLONY_ID); banks;) {
        const int32_t index = take_bit(&banks);
        share += rate_of_fire(battle, id, index) * colony_share_destroyed(battle, id, index);
    }
    return share;
}

/* Returns the cost that it destroys. */
static inline double set_fire(firepower *power, stack_power *shooter, fray_stack_id target,
                              double share)
{
    share = min_real(share, 1);
    shooter->destroys[target] = share;
    power->stacks[target].exposure += share;
    return share * power->stacks[target].cost;
}

/* Weapons are judged between stacks as built, which is quick, and leaves out a cloak that its
 * stack must drop in order to fight. Returns the side's whole threat. */
static double measure_fire(const fray_battle *battle, firepower *power, fray_side side)
{
    const stack_set enemies = power->fighting[other_side(side)];
    const stack_set ships = enemies & ships_of(battle, other_side(side));
    double total = 1e-12;
    for (stack_set stacks = power->fighting[side]; stacks;) {
        const fray_stack_id id = take_bit(&stacks);
        const stack_spec *spec = spec_of(battle, id);
        const double *kills = spec->lasting_kills;
        double with_others[FRAY_MAX_STACKS];
        if (battle->stacks[id].loaded & ~spec->lasting_banks & ~spec->ground_banks) {
            kills = memcpy(with_others, kills, sizeof with_others);
            add_other_banks(battle, id, ships, with_others);
        }
        stack_power *shooter = &power->stacks[id];
        const double count = battle->stacks[id].condition.count;
        double threat = 0;
        for (stack_set targets = ships; targets;) {
            const fray_stack_id target = take_bit(&targets);
            threat += set_fire(power, shooter, target,
                               count * kills[target] * power->stacks[target].one_ship);
        }
        if (ships != enemies)
            threat += set_fire(power, shooter, COLONY_ID, colony_share_a_round(battle, id));
        shooter->threat = threat;
        total += threat;
    }
    return total;
}

static int32_t reach_of(const fray_battle *battle, fray_stack_id id)
{
    const stack_spec *spec = spec_of(battle, id);
    const stack *state = &battle->stacks[id];
    if (spec->is_colony || can_teleport(battle, id))
        return LONGEST_DISTANCE;
    const int32_t guns = longest_range(spec, state->loaded & ~spec->salvo_banks);
    return state->levels.combat_speed - spec->moves_to_fire +
           (state->loaded & spec->salvo_banks ? max_int(guns, USUAL_LAUNCH_RANGE) : guns);
}

static inline void list_stack(const fray_battle *battle, fray_stack_id id, int32_t wait,
                              firepower *power, double *costs)
{
    const condition *ships = &battle->stacks[id].condition;
    if (ships->count == 0)
        return;
    const stack_spec *spec = spec_of(battle, id);
    stack_power *listed = &power->stacks[id];
    listed->one_ship = spec->hull / (double)total_hull(ships);
    listed->cost = (spec->cost + 1) * ships->count;
    listed->exposure = 0;
    listed->reach = reach_of(battle, id);
    listed->wait = wait;
    power->fighting[spec->side] |= bit_of(id);
    costs[spec->side] += listed->cost;
}

/* Starts an entry for each stack that can fight, and adds up each side's cost. */
static void list_stacks(const fray_battle *battle, firepower *power, double *costs)
{
    stack_set *fighting = power->fighting;
    fighting[FRAY_ATTACKER] = fighting[FRAY_DEFENDER] = 0;
    for (int32_t place = 0; place < battle->queue_end; place++) {
        const int32_t wait = place - (battle->queue_next - 1);
        list_stack(battle, battle->queue[place], wait < 0 ? wait + battle->queue_end : wait, power,
                   costs);
    }
    /* A half that split off in this round is not in its order of play. */
    for (stack_set halves =
             battle->setup->halves & ~(fighting[FRAY_ATTACKER] | fighting[FRAY_DEFENDER]);
         halves;)
        list_stack(battle, take_bit(&halves), battle->queue_end - 1, power, costs);
}

static void share_out(const fray_battle *battle, firepower *power, fray_side side, double cost,
                      double threat)
{
    double rounds = 0;
    for (stack_set stacks = power->fighting[side]; stacks;) {
        const fray_stack_id id = take_bit(&stacks);
        stack_power *own = &power->stacks[id];
        const double repaired = spec_of(battle, id)->repair_percent * 0.01 * own->one_ship;
        own->endurance = 1 / max_real(own->exposure - repaired, 1 / LONGEST_ENDURANCE);
        rounds += own->endurance;
    }
    power->rounds_to_fall[side] = rounds;
    for (stack_set stacks = power->fighting[side]; stacks;) {
        stack_power *own = &power->stacks[take_bit(&stacks)];
        own->cost /= cost;
        own->threat /= threat;
        own->endurance /= rounds;
    }
}

void measure_firepower(const fray_battle *battle, firepower *power)
{
    double costs[FRAY_SIDE_COUNT] = {0};
    double threats[FRAY_SIDE_COUNT];
    list_stacks(battle, power, costs);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        threats[side] = measure_fire(battle, power, side);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        share_out(battle, power, side, costs[side], threats[side]);
}
