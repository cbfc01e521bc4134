#include "tactical/shot.h"

enum { SHIELD_PER_ASTEROID = 3, CERTAIN_ADVANTAGE = 5 };

static int32_t effective_shield(const fray_setup *setup, const bank *weapon, int32_t shield,
                                int32_t asteroids)
{
    if (weapon->kind == BANK_BIOWEAPON)
        return setup->antidote * POINT;
    const int64_t shares = (int64_t)shield * weapon->shield_share +
                           (int64_t)SHIELD_PER_ASTEROID * asteroids * weapon->cover_share;
    const int32_t effective = (int32_t)(shares / (WHOLE_SHARE / POINT));
    return setup->rules.whole_shields ? effective - effective % POINT : effective;
}

shot base_shot(const fray_setup *setup, const bank *weapon, const stack_spec *target,
               int32_t shield)
{
    const fray_part *part = weapon->part;
    const int32_t step = target->is_colony && weapon->halved_by_colony ? POINT / 2 : POINT;
    return (shot){
        .lowest = part->min_damage * step,
        .step = step,
        .sides = part->max_damage - part->min_damage + 1,
        .shield = effective_shield(setup, weapon, shield, 0),
        .streaming = part->streaming,
    };
}

/* Takes `loss` off both ends of the shot's strength, as far as 0. */
static void weaken(shot *fired, int32_t loss, const fray_rules *rules)
{
    const int32_t past_zero = max_int(loss - fired->lowest, 0);
    fired->lowest = max_int(fired->lowest - loss, 0);
    if (!rules->old_custom_figures)
        fired->sides = max_int(fired->sides - (int32_t)divide_up(past_zero, fired->step), 1);
}

shot aimed_shot(const fray_battle *battle, const aim *firing)
{
    const fray_setup *setup = battle->setup;
    const bank *weapon = bank_of(battle, firing->shooter, firing->bank);
    const stack *target = &battle->stacks[firing->target];
    const int32_t distance = firing->point_blank ? 1 : distance_between(firing->from, target->at);
    const int32_t advantage =
        advantage_over(battle, firing->shooter, weapon, firing->target, distance) +
        firing->attack_kept;

    shot fired = base_shot(setup, weapon, spec_of(battle, firing->target), target->levels.shield);
    fired.hit_percent = hit_percent(advantage);
    if (firing->decay > 0)
        weaken(&fired, firing->decay / (POINT / fired.step), &setup->rules);
    if (setup->rules.overflow_accuracy && weapon->kind != BANK_SALVO &&
        advantage > CERTAIN_ADVANTAGE) {
        const int32_t raised =
            (fired.sides - 1) * (advantage - CERTAIN_ADVANTAGE) / (advantage + CERTAIN_ADVANTAGE);
        fired.lowest += raised * fired.step;
        fired.sides -= raised;
    }
    if (setup->rules.asteroid_cover && weapon->kind == BANK_BEAM && distance > 1) {
        const square_set cover = squares_on_line(firing->from, target->at) & battle->asteroids;
        fired.shield = effective_shield(setup, weapon, target->levels.shield, count_squares(cover));
    }
    return fired;
}

int32_t displacement_percent(const bank *weapon, const stack_spec *target)
{
    return weapon->kind == BANK_DEVICE ? 0 : target->displacement_percent;
}

int32_t interception_percent(const bank *weapon, const stack_spec *target)
{
    if (weapon->kind != BANK_SALVO || !target->missile_shield)
        return 0;
    const fray_params *params = &target->missile_shield->params;
    return clamp_int(
        params->intercept_pct - params->less_pct_per_missile_level * weapon->part->level, 0, 100);
}

double chance_not_evaded(const bank *weapon, const stack_spec *target)
{
    return (100 - displacement_percent(weapon, target)) *
           (100 - interception_percent(weapon, target)) / 10000.0;
}

double mean_damage(const shot *fired, int32_t cap)
{
    const int32_t blocked = blocked_sides(fired);
    const int32_t passing = fired->sides - blocked;
    const int32_t weakest = fired->lowest + blocked * fired->step - fired->shield;
    const int32_t under_cap =
        weakest > cap ? 0 : min_int((cap - weakest) / fired->step + 1, passing);
    const double mean_under_cap = weakest + fired->step * (under_cap - 1) / 2.0;
    return (under_cap * mean_under_cap + (double)(passing - under_cap) * cap) / fired->sides;
}

/* The hit that kills a ship wastes about half of itself, less as hits come nearer to a whole
 * hull, where each is exactly one kill. A stream wastes only the next ship's shield. */
double kills_per_hit(const shot *fired, int32_t hull)
{
    if (strongest_hit(fired) <= 0)
        return 0;
    if (fired->streaming)
        return mean_damage(fired, strongest_hit(fired)) / (hull + fired->shield);
    if (fired->sides == 1)
        return 1.0 / (double)divide_up(hull, strongest_hit(fired));
    const double passing = 1 - (double)blocked_sides(fired) / fired->sides;
    const double share_of_hull = mean_damage(fired, hull) / (passing * hull);
    return passing / (1 / share_of_hull + (1 - share_of_hull) / 2);
}
