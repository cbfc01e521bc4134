/* Hits on a colony, in battle and from orbit. */
#include "tactical/rules.h"

enum { FACTORIES_PER_PERSON = 4, BASELESS_INITIATIVE = -1 };

void lose_last_base(fray_battle *battle)
{
    fray_levels *levels = &battle->stacks[COLONY_ID].levels;
    *levels = (fray_levels){
        .attack = levels->attack, /* for its salvos that are still in flight */
        .shield = battle->setup->bare_colony_shield,
        .initiative = battle->setup->rules.slow_colonies ? levels->initiative : BASELESS_INITIATIVE,
    };
    battle->stacks[COLONY_ID].harm_index = BARE_COLONY;
    battle->stacks[COLONY_ID].loaded = 0;
    battle->altered |= bit_of(COLONY_ID);
    refresh_rank(battle, COLONY_ID);
}

/* How many hits can land together: as many as can neither destroy the last base, which changes the
 * shield, nor bring the population down to `floor`. At least one. */
static int64_t hits_at_once(const fray_battle *battle, const bank *weapon, const shot *fired,
                            int64_t floor)
{
    const condition *colony = &battle->stacks[COLONY_ID].condition;
    const int64_t strongest = strongest_hit(fired);
    const int64_t on_people =
        weapon->pierces_colony ? (int64_t)weapon->part->max_damage * POINT : strongest;
    if (on_people <= 0)
        return INT64_MAX;
    const int64_t spare_people = colony->population - floor - 1;
    if (weapon->kind == BANK_BIOWEAPON)
        return max_long(spare_people / (on_people * (PERSON / POINT)), 1);
    int64_t hits = spare_people / (on_people * (colony->count > 0 ? 1 : EXPOSED_FACTOR));
    if (colony->count > 0 && strongest > 0)
        hits = min_long(hits, max_long((total_hull(colony) - 1) / strongest,
                                       fired->streaming ? 0 : colony->count - 1));
    return max_long(hits, 1);
}

static void kill_population(fray_battle *battle, int64_t people, int64_t floor)
{
    condition *colony = &battle->stacks[COLONY_ID].condition;
    colony->population = max_long(colony->population - people, floor);
    if (colony->population == 0)
        colony->count = 0;
}

/* The summed damage of all hits so far, before any shield. */
static int64_t strength_rolled(const damage_totals *totals)
{
    return totals->through + totals->absorbed - totals->absorbed_later;
}

/* Lands a batch of hits on the colony. `hits` must be at most hits_at_once. */
static void land_hits(fray_battle *battle, const bank *weapon, const shot *fired, int64_t hits,
                      int64_t floor, damage_totals *totals)
{
    condition *colony = &battle->stacks[COLONY_ID].condition;
    const bool had_bases = colony->count > 0;
    const int64_t population = colony->population;
    const int64_t through = totals->through;
    if (weapon->kind == BANK_BIOWEAPON) {
        damage_without_hull(&battle->dice, fired, hits, totals);
        kill_population(battle, (totals->through - through) * (PERSON / POINT), floor);
        battle->killed_by_bioweapons += population - colony->population;
        return;
    }
    const int64_t rolled = strength_rolled(totals);
    if (had_bases)
        damage_ships(&battle->dice, fired, hits, colony, totals);
    else
        damage_without_hull(&battle->dice, fired, hits, totals);
    int64_t on_people = weapon->pierces_colony
                            ? (strength_rolled(totals) - rolled) * (POINT / fired->step)
                            : totals->through - through;
    if (colony->count == 0)
        on_people *= EXPOSED_FACTOR;
    colony->factories = max_long(colony->factories - on_people * FACTORIES_PER_PERSON, 0);
    kill_population(battle, on_people, floor);
    battle->colony_attacked |= hits > 0;
    if (had_bases && colony->count == 0)
        lose_last_base(battle);
}

void damage_colony(fray_battle *battle, const aim *firing, shot fired, int64_t hits,
                   damage_totals *totals)
{
    const bank *weapon = bank_of(battle, firing->shooter, firing->bank);
    const condition *colony = &battle->stacks[COLONY_ID].condition;
    battle->bioweapons_used |= weapon->kind == BANK_BIOWEAPON;
    while (hits > 0 && colony->population > 0) {
        const bool had_bases = colony->count > 0;
        const int64_t batch = min_long(hits, hits_at_once(battle, weapon, &fired, 0));
        land_hits(battle, weapon, &fired, batch, 0, totals);
        hits -= batch;
        /* Only the shield changes within a firing: its accuracy is fixed when it starts. */
        if (had_bases && colony->count == 0)
            fired.shield = aimed_shot(battle, firing).shield;
    }
}

/* The victor's retreats are cancelled, so ships that left take part too. */
static int64_t bombardment_shots(const fray_battle *battle, fray_stack_id id, int32_t index)
{
    const stack *ships = &battle->stacks[id];
    const bank *weapon = bank_of(battle, id, index);
    if (spec_of(battle, id)->side != FRAY_ATTACKER || weapon->kind == BANK_DEVICE)
        return 0;
    const int32_t firings = max_int(weapon->part->bombard_shots - ships->turns_on_colony, 0);
    return weapon->shots_per_ship * (ships->condition.count + ships->retreated) * firings;
}

bool can_bombard(const fray_battle *battle)
{
    if (!colony_stands(battle))
        return false;
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++)
        for (int32_t index = 0; index < spec_of(battle, id)->bank_count; index++)
            if (bombardment_shots(battle, id, index) > 0)
                return true;
    return false;
}

/* In a bombardment each shot has its own chance to hit and to be intercepted. */
static void bombard_with(fray_battle *battle, const aim *firing, int64_t allotment, int64_t floor,
                         fray_events *events)
{
    const bank *weapon = bank_of(battle, firing->shooter, firing->bank);
    const condition *colony = &battle->stacks[COLONY_ID].condition;
    const condition before = *colony;
    const shot first = aimed_shot(battle, firing);
    fray_volley volley = {.hit_percent = first.hit_percent, .shield = (double)first.shield / POINT};
    damage_totals totals = {0};
    battle->bioweapons_used |= weapon->kind == BANK_BIOWEAPON;
    while (volley.shots < allotment && colony->population > floor) {
        const shot fired = aimed_shot(battle, firing);
        const int32_t intercepted =
            colony->count > 0 ? interception_percent(weapon, spec_of(battle, COLONY_ID)) : 0;
        const int64_t shots =
            min_long(allotment - volley.shots, hits_at_once(battle, weapon, &fired, floor));
        const int64_t hits =
            dice_successes(&battle->dice, shots, fired.hit_percent * (100 - intercepted), 10000);
        land_hits(battle, weapon, &fired, hits, floor, &totals);
        volley.shots += shots;
        volley.hits += hits;
    }
    fray_event *event = add_firing_event(battle, events, FRAY_EVENT_VOLLEY, firing);
    if (event) {
        event->cause = FRAY_CAUSE_BOMBARDMENT;
        event->volley = volley;
        event->volley.absorbed = (double)totals.absorbed / POINT;
        record_losses(battle, &before, event);
    }
}

void bombard(fray_battle *battle, int32_t leave_population, fray_events *events)
{
    const int64_t floor = (int64_t)leave_population * PERSON;
    const condition *colony = &battle->stacks[COLONY_ID].condition;
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++) {
        for (int32_t index = 0; index < spec_of(battle, id)->bank_count; index++) {
            const int64_t allotment = bombardment_shots(battle, id, index);
            aim firing = aim_from_here(battle, id, index, COLONY_ID);
            firing.point_blank = true;
            if (allotment > 0 && colony->population > floor)
                bombard_with(battle, &firing, allotment, floor, events);
        }
    }
    settle_losses(battle, COLONY_ID, events);
}
