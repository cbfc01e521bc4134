/* One firing of a beam, bomb or bioweapon, or the strike of one salvo. */
#include "tactical/rules.h"

static fray_evasion roll_evasion(fray_battle *battle, const aim *firing)
{
    const bank *weapon = bank_of(battle, firing->shooter, firing->bank);
    const stack_spec *target = spec_of(battle, firing->target);
    if (battle->stacks[firing->target].condition.count == 0)
        return FRAY_NOT_EVADED;
    if (dice_percent(&battle->dice, displacement_percent(weapon, target)))
        return FRAY_DISPLACED;
    if (dice_percent(&battle->dice, interception_percent(weapon, target)))
        return FRAY_INTERCEPTED;
    return FRAY_NOT_EVADED;
}

void record_losses(const fray_battle *battle, const condition *before, fray_event *event)
{
    const condition *after = &battle->stacks[event->target].condition;
    event->volley.damage = (double)(total_hull(before) - total_hull(after)) / POINT;
    event->volley.kills = before->count - after->count;
    event->volley.population = (double)(before->population - after->population) / PERSON;
    event->volley.factories = (double)(before->factories - after->factories) / PERSON;
    event->after = condition_in_points(after);
}

/* What would take the ship past its wound limit is wasted. */
static void damage_within_limit(fray_battle *battle, fray_stack_id target, const shot *fired,
                                int64_t hits, damage_totals *totals)
{
    const int32_t limit = wound_limit(battle, target);
    condition *ship = &battle->stacks[target].condition;
    damage_ships(&battle->dice, fired, hits, ship, totals);
    if (limit > 0 && total_hull(ship) < limit)
        *ship = (condition){.count = 1, .hull = limit, .max_hull = ship->max_hull};
}

int64_t roll_shots(fray_battle *battle, const aim *firing, const shot *fired, int64_t shots,
                   damage_totals *totals)
{
    const int64_t hits = dice_successes(&battle->dice, shots, fired->hit_percent, 100);
    if (spec_of(battle, firing->target)->is_colony)
        damage_colony(battle, firing, *fired, hits, totals);
    else if (battle->unused && !fired->streaming)
        damage_within_limit(battle, firing->target, fired, hits, totals);
    else
        damage_ships(&battle->dice, fired, hits, &battle->stacks[firing->target].condition, totals);
    return hits;
}

void resolve_volley(fray_battle *battle, const aim *firing, int64_t shots, fray_event *event)
{
    const condition before = battle->stacks[firing->target].condition;
    const shot fired = aimed_shot(battle, firing);
    const fray_evasion evasion = roll_evasion(battle, firing);
    damage_totals totals = {0};
    const int64_t hits =
        evasion == FRAY_NOT_EVADED ? roll_shots(battle, firing, &fired, shots, &totals) : 0;
    if (totals.through > 0)
        battle->last_damage_round = battle->round;

    if (event) {
        event->evasion = evasion;
        event->volley = (fray_volley){
            .shots = shots,
            .hits = hits,
            .hit_percent = fired.hit_percent,
            .shield = (double)fired.shield / POINT,
            .absorbed = (double)totals.absorbed / POINT,
        };
        record_losses(battle, &before, event);
    }
}

void fire_volley(fray_battle *battle, const aim *firing, fray_cause cause, fray_events *events)
{
    const bank *weapon = bank_of(battle, firing->shooter, firing->bank);
    const int32_t ships = battle->stacks[firing->shooter].condition.count;
    fray_event *event = add_firing_event(battle, events, FRAY_EVENT_VOLLEY, firing);
    if (event)
        event->cause = cause;
    resolve_volley(battle, firing, weapon->shots_per_ship * ships, event);
    settle_losses(battle, firing->target, events);
}
