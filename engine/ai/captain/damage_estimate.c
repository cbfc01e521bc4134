#include "ai/captain/damage_estimate.h"

#include "tactical/devices.h"
#include "tactical/rules.h"

#include <math.h>

/* Straight-line salvos must allow for a diagonal: root 2, as a fraction. */
enum { DIAGONAL_NUMERATOR = 141, DIAGONAL_DENOMINATOR = 100 };

/* Computes the kills for each hit where the setup's table does not cover the target or the weapon.
 */
static double unusual_kills_per_hit(const fray_battle *battle, const aim *firing, int32_t distance)
{
    const bank *weapon = bank_of(battle, firing->shooter, firing->bank);
    const stack *target = &battle->stacks[firing->target];
    aim imagined = *firing;
    imagined.point_blank = distance != distance_between(firing->from, target->at);
    imagined.decay =
        min_int(weapon->damage_loss * (distance - 1), weapon->part->max_damage) * POINT;
    const shot fired = aimed_shot(battle, &imagined);
    return kills_per_hit(&fired, max_int(target->condition.max_hull, 1)) *
           chance_not_evaded(weapon, spec_of(battle, firing->target));
}

static inline double kills_per_shot(const fray_battle *battle, fray_stack_id shooter, int32_t index,
                                    fray_stack_id target, int32_t distance, int32_t attack_kept)
{
    const bank *weapon = bank_of(battle, shooter, index);
    const int32_t advantage =
        advantage_over(battle, shooter, weapon, target, distance) + attack_kept;
    double per_hit = weapon->kills_per_hit[target];
    if (weapon->varies ||
        battle->stacks[target].condition.max_hull != spec_of(battle, target)->hull) {
        const aim firing = aim_from_here(battle, shooter, index, target);
        per_hit = unusual_kills_per_hit(battle, &firing, distance);
    }
    return per_hit * hit_percent(advantage) * 0.01;
}

/* Ships or bases destroyed by one firing of a bank, however few the target has left. */
static double bank_kills(const fray_battle *battle, fray_stack_id shooter, int32_t index,
                         fray_stack_id target, int32_t distance)
{
    const bank *weapon = bank_of(battle, shooter, index);
    if (!(weapon->targets & bit_of(target)) || weapon->kind == BANK_BIOWEAPON)
        return 0;
    if (weapon->kind == BANK_DEVICE) {
        const aim firing = aim_from_here(battle, shooter, index, target);
        return device_kills(battle, &firing);
    }
    return kills_per_shot(battle, shooter, index, target, distance, 0) *
           (double)weapon->shots_per_ship * battle->stacks[shooter].condition.count;
}

double compute_volley_kills(const fray_battle *battle, fray_stack_id shooter, bank_set banks,
                            fray_stack_id target, int32_t distance)
{
    const stack_spec *spec = spec_of(battle, shooter);
    double total = 0;
    while (banks) {
        const int32_t index = take_bit(&banks);
        if (spec->banks[index].range < distance)
            continue;
        const double kills = bank_kills(battle, shooter, index, target, distance);
        /* Bases launch one kind of missile or the other. */
        total = spec->is_colony ? max_real(total, kills) : total + kills;
    }
    return total;
}

double most_kills_now(const fray_battle *battle, fray_stack_id shooter, bank_set banks,
                      fray_stack_id target)
{
    const int32_t limit = wound_limit(battle, target);
    if (limit == 0)
        return HUGE_VAL;
    const stack_spec *spec = spec_of(battle, shooter);
    for (bank_set each = banks; each;) {
        const bank *weapon = &spec->banks[take_bit(&each)];
        if (weapon->kind == BANK_DEVICE || weapon->part->streaming)
            return HUGE_VAL;
    }
    /* Salvos strike in the target's turn, when a split has given it a new limit. */
    const condition *ship = &battle->stacks[target].condition;
    const bool later = (banks & spec->salvo_banks) && is_about_to_split(battle, target);
    return (double)(later ? spec_of(battle, target)->split_damage : ship->hull - limit) /
           ship->max_hull;
}

double population_killed(const fray_battle *battle, fray_stack_id shooter, int32_t index,
                         bool bases)
{
    const fray_setup *setup = battle->setup;
    const bank *weapon = bank_of(battle, shooter, index);
    if (weapon->kind == BANK_DEVICE)
        return 0;
    const fray_levels *defenses = &battle->stacks[COLONY_ID].levels;
    const shot fired = base_shot(setup, weapon, &setup->specs[COLONY_ID],
                                 bases ? defenses->shield : setup->bare_colony_shield);
    const int32_t advantage = battle->stacks[shooter].levels.attack + weapon->computer_bonus -
                              (bases ? defense_against(weapon, defenses) : 0);
    const double per_hit = weapon->pierces_colony
                               ? (weapon->part->min_damage + weapon->part->max_damage) * POINT / 2.0
                               : mean_damage(&fired, INT32_MAX / 2);
    const double damage = per_hit * (double)weapon->shots_per_ship * hit_percent(advantage) * 0.01;
    if (weapon->kind == BANK_BIOWEAPON)
        return damage / POINT;
    return damage * (bases ? 1 : EXPOSED_FACTOR) / PERSON;
}

double salvo_kills(const fray_battle *battle, const salvo *flying)
{
    return flying->flight.missiles * kills_per_shot(battle, flying->launcher, flying->bank,
                                                    flying->target, 1, flying->attack_kept);
}

double salvo_worst_damage(const fray_battle *battle, const salvo *flying)
{
    const shot fired =
        base_shot(battle->setup, bank_of(battle, flying->launcher, flying->bank),
                  spec_of(battle, flying->target), battle->stacks[flying->target].levels.shield);
    return (double)flying->flight.missiles * max_int(strongest_hit(&fired), 0);
}

static int32_t distance_to_farthest_corner(square from)
{
    const int32_t x = column_of(from);
    const int32_t y = row_of(from);
    return max_int(max_int(x, FRAY_COLUMNS - 1 - x), max_int(y, FRAY_ROWS - 1 - y));
}

int32_t sure_launch_range(const fray_battle *battle, fray_stack_id shooter, const bank *launcher,
                          fray_stack_id target)
{
    int32_t flown = launcher->flight_turns * launcher->speed + STRIKE_DISTANCE - 1;
    if (battle->setup->rules.straight_line_flight)
        flown = flown / DIAGONAL_NUMERATOR * DIAGONAL_DENOMINATOR;
    const int32_t covered = flown / SQUARE_LENGTH;
    const int32_t escape = launcher->flight_turns * battle->stacks[target].levels.combat_speed;
    const bool cornered = covered >= distance_to_farthest_corner(battle->stacks[shooter].at);
    return clamp_int(cornered ? covered : covered - escape, 1,
                     min_int(launcher->range, LONGEST_DISTANCE));
}

/* Banks are compared as built and without accuracy, which is enough to rank those of one ship. */
static const bank *strongest_weapon(const stack_spec *spec, bank_set weapons, fray_stack_id target)
{
    const bank *strongest = &spec->banks[take_bit(&weapons)];
    while (weapons) {
        const bank *weapon = &spec->banks[take_bit(&weapons)];
        if (weapon->kills_per_hit[target] * (double)weapon->shots_per_ship >
            strongest->kills_per_hit[target] * (double)strongest->shots_per_ship)
            strongest = weapon;
    }
    return strongest;
}

int32_t preferred_range(const fray_battle *battle, fray_stack_id shooter, bank_set banks,
                        fray_stack_id target)
{
    const stack_spec *spec = spec_of(battle, shooter);
    banks &= useful_banks(battle, shooter, target);
    const bank_set weapons = banks & ~spec->device_banks;
    if (!weapons)
        return max_int(longest_range(spec, banks), 1);
    if (weapons & spec->ground_banks)
        return 1;
    const bank *strongest = strongest_weapon(spec, weapons, target);
    if (strongest->kind == BANK_SALVO)
        return sure_launch_range(battle, shooter, strongest, target);
    if (strongest->range == 1)
        return 1;

    /* Keeping out of reach is worth the accuracy if we can hold the distance, or if closing in
     * would draw reaction fire. */
    const fray_levels *ours = &battle->stacks[shooter].levels;
    const fray_levels *theirs = &battle->stacks[target].levels;
    const int32_t their_reach = reach_against(battle, target, shooter);
    const bool can_hold = ours->combat_speed > theirs->combat_speed ||
                          ours->initiative < theirs->initiative ||
                          (spec->has_repulsor && their_reach == 1);
    return strongest->range > their_reach && can_hold ? their_reach + 1 : 1;
}
