/* The life of a salvo: launch, chase, and strike or loss. */
#include "tactical/rules.h"

#include <string.h>

static const bank *launcher_of(const fray_battle *battle, const salvo *flying)
{
    return bank_of(battle, flying->launcher, flying->bank);
}

static fray_event *add_salvo_event(const fray_battle *battle, fray_events *events,
                                   fray_event_type type, const salvo *flying)
{
    fray_event *event = add_event(battle, events, type, flying->launcher);
    if (event) {
        event->salvo = flying->id;
        event->bank = flying->bank;
        event->target = flying->target;
        event->missiles = flying->flight.missiles;
        event->salvo_to = point_from(flying->flight.at);
    }
    return event;
}

static void drop_salvo(fray_battle *battle, int32_t index)
{
    salvo *gap = &battle->salvos[index];
    battle->salvo_count--;
    memmove(gap, gap + 1, (size_t)(battle->salvo_count - index) * sizeof *gap);
}

static void lose_salvo(fray_battle *battle, int32_t index, fray_cause cause, fray_events *events)
{
    fray_event *event =
        add_salvo_event(battle, events, FRAY_EVENT_SALVO_LOST, &battle->salvos[index]);
    if (event)
        event->cause = cause;
    drop_salvo(battle, index);
}

void launch_salvo(fray_battle *battle, const aim *firing, fray_events *events)
{
    const bank *launcher = bank_of(battle, firing->shooter, firing->bank);
    const int64_t missiles =
        launcher->shots_per_ship * battle->stacks[firing->shooter].condition.count;
    salvo *launched = &battle->salvos[battle->salvo_count++];
    *launched = (salvo){
        .flight = flight_launch(launcher, firing->from, (int32_t)missiles,
                                battle->stacks[firing->target].levels.combat_speed),
        .id = battle->launches++,
        .launcher = firing->shooter,
        .bank = firing->bank,
        .target = firing->target,
    };
    battle->chased |= bit_of(firing->target);
    add_salvo_event(battle, events, FRAY_EVENT_LAUNCH, launched);
}

void give_salvos_movement(fray_battle *battle, fray_stack_id target)
{
    for (int32_t index = 0; index < battle->salvo_count; index++) {
        salvo *flying = &battle->salvos[index];
        if (flying->target == target)
            flying->flight.movement = launcher_of(battle, flying)->speed;
    }
}

static void strike(fray_battle *battle, int32_t index, fray_events *events)
{
    const salvo arrived = battle->salvos[index];
    drop_salvo(battle, index);
    aim firing = aim_from_here(battle, arrived.launcher, arrived.bank, arrived.target);
    firing.attack_kept = arrived.attack_kept;
    firing.decay = flight_decay(&arrived.flight, launcher_of(battle, &arrived));
    fray_event *event = add_salvo_event(battle, events, FRAY_EVENT_STRIKE, &arrived);
    resolve_volley(battle, &firing, arrived.flight.missiles, event);
    settle_losses(battle, arrived.target, events);
}

/* Flies one salvo, noting when it strikes. Returns why it is lost instead, if it is. */
static fray_cause fly_salvo(fray_battle *battle, salvo *flying, square from, fray_events *events)
{
    const bank *launcher = launcher_of(battle, flying);
    const square to = battle->stacks[flying->target].at;
    const flight_point start = flying->flight.at;
    const flight_rules rules = flight_with_asteroids(battle, &battle->dice);
    flying->strike_tick = flight_chase(&flying->flight, launcher, &rules, from, to);

    if (events && (start.x != flying->flight.at.x || start.y != flying->flight.at.y)) {
        fray_event *event = add_salvo_event(battle, events, FRAY_EVENT_FLIGHT, flying);
        if (event) {
            event->salvo_from = point_from(start);
            event->cause = from == to ? FRAY_CAUSE_NONE : FRAY_CAUSE_CHASE;
        }
    }
    if (flying->flight.missiles == 0)
        return FRAY_CAUSE_ASTEROIDS;
    return flight_has_decayed(&flying->flight, launcher) ? FRAY_CAUSE_DECAYED : FRAY_CAUSE_NONE;
}

/* The index of the salvo that arrived first, with ties to the oldest; -1 if none has arrived. */
static int32_t next_to_strike(const fray_battle *battle)
{
    int32_t next = -1;
    for (int32_t index = 0; index < battle->salvo_count; index++) {
        const int32_t tick = battle->salvos[index].strike_tick;
        if (tick > 0 && (next < 0 || tick < battle->salvos[next].strike_tick))
            next = index;
    }
    return next;
}

/* Salvos do not affect each other in flight, so each flies all its ticks before the next. */
void chase_stack(fray_battle *battle, fray_stack_id target, square from, fray_events *events)
{
    bool any_strike = false;
    for (int32_t index = 0; index < battle->salvo_count; index++) {
        salvo *flying = &battle->salvos[index];
        if (flying->target != target)
            continue;
        const fray_cause lost = fly_salvo(battle, flying, from, events);
        if (lost != FRAY_CAUSE_NONE)
            lose_salvo(battle, index--, lost, events);
        else
            any_strike |= flying->strike_tick > 0;
    }
    if (any_strike)
        for (int32_t next = next_to_strike(battle); next >= 0; next = next_to_strike(battle))
            strike(battle, next, events);
}

void age_salvos(fray_battle *battle, fray_stack_id target, fray_events *events)
{
    battle->chased &= ~bit_of(target);
    for (int32_t index = 0; index < battle->salvo_count; index++) {
        if (battle->salvos[index].target != target)
            continue;
        if (flight_age(&battle->salvos[index].flight))
            battle->chased |= bit_of(target);
        else
            lose_salvo(battle, index--, FRAY_CAUSE_OUT_OF_FUEL, events);
    }
}

void remove_salvos(fray_battle *battle, stack_set targets, stack_set launchers, fray_cause cause,
                   fray_events *events)
{
    for (int32_t index = 0; index < battle->salvo_count; index++) {
        const salvo *flying = &battle->salvos[index];
        if ((targets & bit_of(flying->target)) || (launchers & bit_of(flying->launcher)))
            lose_salvo(battle, index--, cause, events);
    }
}
