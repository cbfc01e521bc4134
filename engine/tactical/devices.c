#include "tactical/devices.h"

#include "tactical/rules.h"

enum { FRACTION_SCALE = 1 << 24 };

percent_range black_hole_range(const fray_battle *battle, const fray_params *params,
                               fray_stack_id target)
{
    const int64_t resisted =
        (int64_t)params->less_pct_per_shield * battle->stacks[target].levels.shield +
        unit_of(battle, target)->black_hole_resistance;
    return (percent_range){params->kill_pct_min - resisted, params->kill_pct_max - resisted};
}

static condition after_black_hole(fray_battle *battle, const fray_params *params, fray_stack_id id)
{
    const percent_range range = black_hole_range(battle, params, id);
    const int64_t drawn = dice_below(&battle->dice, FRACTION_SCALE);
    const int64_t whole = (int64_t)100 * FRACTION_SCALE;
    const int64_t share =
        max_long(range.low * FRACTION_SCALE + (range.high - range.low) * drawn, 0);
    condition left = battle->stacks[id].condition;
    const int32_t kills = (int32_t)((left.count * share + whole / 2) / whole);
    if (kills > 0) {
        left.count -= kills;
        left.hull = left.ceiling;
    }
    return left;
}

int32_t pulsar_strength(const fray_params *params, int32_t ships)
{
    return params->first_ship_damage + (int32_t)(params->extra_ship_damage * (ships - 1));
}

stack_set victims_of(const fray_battle *battle, const aim *firing)
{
    const fray_device_traits *traits = bank_of(battle, firing->shooter, firing->bank)->traits;
    if (!traits->blast)
        return bit_of(firing->target);
    stack_set victims = 0;
    for (stack_set others = all_present(battle) & ~battle->frozen & ~bit_of(firing->shooter);
         others;) {
        const fray_stack_id id = take_bit(&others);
        const stack *other = &battle->stacks[id];
        if (distance_between(firing->from, other->at) == 1 &&
            device_works_on(traits, unit_of(battle, id)) &&
            (!other->cloaked || traits->works_on_cloaked))
            victims |= bit_of(id);
    }
    return victims;
}

condition after_pulsar(const stack *target, int32_t points)
{
    condition left = target->condition;
    const int64_t damage = (int64_t)max_int(points - target->levels.shield, 0) * POINT;
    left.ceiling = (int32_t)max_long(left.ceiling - damage, 0);
    left.hull = min_int(left.hull, left.ceiling);
    if (left.ceiling == 0)
        left.count = 0;
    return left;
}

condition after_projector(const fray_params *params, int32_t ships, condition target)
{
    const double stripped =
        min_real(params->strip_pct + params->strip_pct_per_ship * ships, params->strip_pct_max);
    const int32_t whole_points = target.ceiling / POINT;
    target.ceiling = (int32_t)nearest_whole(whole_points * (100 - stripped) * POINT / 100);
    target.hull = min_int(target.hull - POINT, target.ceiling);
    if (target.hull <= 0) {
        target.count = target.ceiling == 0 ? 0 : target.count - 1;
        target.hull = target.ceiling;
    }
    return target;
}

static void harm(fray_battle *battle, const aim *firing, condition left, fray_events *events)
{
    const condition before = battle->stacks[firing->target].condition;
    battle->stacks[firing->target].condition = left;
    battle->altered |= bit_of(firing->target);
    if (total_hull(&left) < total_hull(&before))
        battle->last_damage_round = battle->round;
    if (unit_of(battle, firing->target)->is_colony) {
        battle->colony_attacked = true;
        if (left.count == 0)
            lose_last_base(battle);
    }
    fray_event *event = report_aim(battle, events, FRAY_EVENT_HARM, firing);
    if (event)
        report_losses(battle, &before, event);
    settle_losses(battle, firing->target, events);
}

/* The victims are fixed first: one that a death lets out of stasis was not in the blast. */
static void fire_pulsar(fray_battle *battle, aim firing, int32_t strength, fray_events *events)
{
    for (stack_set victims = victims_of(battle, &firing); victims;) {
        firing.target = take_bit(&victims);
        const int32_t points = dice_between(&battle->dice, 1, strength);
        harm(battle, &firing, after_pulsar(&battle->stacks[firing.target], points), events);
    }
}

/* Lowers a level, but not past `floor`. Returns by how much. */
static int32_t lower(int32_t *level, int32_t loss, int32_t floor)
{
    loss = clamp_int(*level - floor, 0, loss);
    *level -= loss;
    return loss;
}

static fray_levels dissipate(stack *target, const fray_params *params)
{
    fray_levels *levels = &target->levels;
    fray_levels loss = {0};
    loss.combat_speed = lower(&levels->combat_speed, params->speed_loss, 0);
    loss.maneuverability = lower(&levels->maneuverability, params->maneuver_loss, 0);
    loss.beam_defense = lower(&levels->beam_defense, params->maneuver_loss, 0);
    loss.missile_defense = lower(&levels->missile_defense, params->maneuver_loss, 0);
    loss.initiative = loss.maneuverability;
    levels->initiative -= loss.initiative;
    target->dissipated = true;
    return loss;
}

static fray_levels nullify(fray_battle *battle, fray_stack_id id, const fray_params *params)
{
    stack *target = &battle->stacks[id];
    const int32_t computer =
        dice_between(&battle->dice, params->computer_loss_min, params->computer_loss_max);
    const int32_t jammer = dice_between(&battle->dice, params->ecm_loss_min, params->ecm_loss_max);
    fray_levels loss = {0};
    loss.attack = lower(&target->levels.attack, computer, unit_of(battle, id)->racial_attack);
    loss.missile_defense = lower(&target->levels.missile_defense, jammer, 0);
    loss.initiative = lower(&target->computer_initiative, computer, 0);
    target->levels.initiative -= loss.initiative;
    target->nullified = true;
    return loss;
}

static void impair(fray_battle *battle, const aim *firing, fray_levels loss, fray_events *events)
{
    battle->altered |= bit_of(firing->target);
    battle->stacks[firing->target].rank = present_rank(battle, firing->target);
    fray_event *event = report_aim(battle, events, FRAY_EVENT_IMPAIR, firing);
    if (event)
        event->loss = loss;
}

static void freeze(fray_battle *battle, const aim *firing, fray_events *events)
{
    battle->frozen |= bit_of(firing->target);
    battle->stacks[firing->target].frozen_by = firing->shooter;
    report_aim(battle, events, FRAY_EVENT_FREEZE, firing);
    remove_salvos(battle, bit_of(firing->target), 0, FRAY_CAUSE_TARGET_GONE, events);
}

static bool takes_effect(fray_battle *battle, const aim *firing, const fray_part *special)
{
    if (special->device == FRAY_DEVICE_REPULSOR)
        return push_destination(battle, firing->from, firing->target) !=
               battle->stacks[firing->target].at;
    if (special->device == FRAY_DEVICE_DISSIPATOR || special->device == FRAY_DEVICE_NULLIFIER)
        return dice_percent(&battle->dice, special->params.hit_pct);
    return true;
}

void fire_device(fray_battle *battle, const aim *firing, fray_events *events)
{
    const fray_part *special = bank_of(battle, firing->shooter, firing->bank)->part;
    const fray_params *params = &special->params;
    const int32_t ships = battle->stacks[firing->shooter].condition.count;
    stack *target = &battle->stacks[firing->target];
    const bool works = takes_effect(battle, firing, special);
    fray_event *event = report_aim(battle, events, FRAY_EVENT_DEVICE, firing);
    if (event && !works)
        event->evasion = FRAY_RESISTED;
    if (!works)
        return;

    if (special->device == FRAY_DEVICE_REPULSOR)
        push(battle, firing->shooter, firing->target, events);
    else if (special->device == FRAY_DEVICE_STASIS)
        freeze(battle, firing, events);
    else if (special->device == FRAY_DEVICE_BLACK_HOLE)
        harm(battle, firing, after_black_hole(battle, params, firing->target), events);
    else if (special->device == FRAY_DEVICE_PULSAR)
        fire_pulsar(battle, *firing, pulsar_strength(params, ships), events);
    else if (special->device == FRAY_DEVICE_STREAM_PROJECTOR)
        harm(battle, firing, after_projector(params, ships, target->condition), events);
    else if (special->device == FRAY_DEVICE_DISSIPATOR)
        impair(battle, firing, dissipate(target, params), events);
    else if (special->device == FRAY_DEVICE_NULLIFIER)
        impair(battle, firing, nullify(battle, firing->target, params), events);
}

void release_stasis(fray_battle *battle, fray_stack_id holder, fray_events *events)
{
    for (stack_set frozen = battle->frozen; frozen;) {
        const fray_stack_id id = take_bit(&frozen);
        if (battle->stacks[id].frozen_by == holder) {
            battle->stacks[id].frozen_by = FRAY_NO_STACK;
            battle->frozen &= ~bit_of(id);
            report(battle, events, FRAY_EVENT_THAW, id);
        }
    }
}

void repair(fray_battle *battle, fray_stack_id id, fray_events *events)
{
    const unit *built = unit_of(battle, id);
    condition *ships = &battle->stacks[id].condition;
    const int32_t limit =
        battle->setup->rules.repair_restores_ceiling ? built->hull : ships->ceiling;
    const int32_t regained =
        min_int(built->hull / 100 * built->repair_percent, limit - ships->hull);
    if (regained <= 0)
        return;
    ships->hull += regained;
    ships->ceiling = max_int(ships->ceiling, ships->hull);
    fray_event *event = report(battle, events, FRAY_EVENT_REPAIR, id);
    if (event) {
        event->repaired = (double)regained / POINT;
        event->after = condition_in_points(ships);
    }
}
