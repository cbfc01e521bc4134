#include "tactical/devices.h"

#include "tactical/rules.h"

/* A black hole's share of a stack is drawn in so many steps. */
enum { FRACTION_SCALE = 1 << 24 };

static const fray_part *special_of(const fray_battle *battle, const aim *firing)
{
    return bank_of(battle, firing->shooter, firing->bank)->part;
}

static const fray_params *params_of(const fray_battle *battle, const aim *firing)
{
    return &special_of(battle, firing)->params;
}

/* Leaves the target in the condition `left`. */
static void harm(fray_battle *battle, const aim *firing, condition left, fray_events *events)
{
    const condition before = battle->stacks[firing->target].condition;
    battle->stacks[firing->target].condition = left;
    battle->altered |= bit_of(firing->target);
    if (total_hull(&left) < total_hull(&before))
        battle->last_damage_round = battle->round;
    if (spec_of(battle, firing->target)->is_colony) {
        battle->colony_attacked = true;
        if (left.count == 0)
            lose_last_base(battle);
    }
    fray_event *event = add_firing_event(battle, events, FRAY_EVENT_HARM, firing);
    if (event)
        record_losses(battle, &before, event);
    settle_losses(battle, firing->target, events);
}

/* Adds one way in which a firing may turn out to its forecast. */
static void add_outcome(const condition *before, const condition *after, double chance,
                        fray_forecast *forecast)
{
    forecast->chances[before->count - after->count] += chance;
    forecast->damage += chance * (double)(total_hull(before) - total_hull(after)) / POINT;
}

/* Lowers a level, but not past `floor`. Returns by how much. */
static int32_t lower(int32_t *level, int32_t loss, int32_t floor)
{
    loss = clamp_int(*level - floor, 0, loss);
    *level -= loss;
    return loss;
}

/* Follows up the levels that the target has just lost. Returns the event, or NULL. */
static fray_event *impair(fray_battle *battle, const aim *firing, fray_levels loss,
                          fray_events *events)
{
    battle->altered |= bit_of(firing->target);
    battle->stacks[firing->target].rank = present_rank(battle, firing->target);
    fray_event *event = add_firing_event(battle, events, FRAY_EVENT_IMPAIR, firing);
    if (event)
        event->loss = loss;
    return event;
}

/* The share of a stack that a black hole destroys is drawn evenly between these percentages, which
 * may be below 0. */
typedef struct percent_range {
    int64_t low;
    int64_t high;
} percent_range;

static percent_range black_hole_range(const fray_battle *battle, const aim *firing)
{
    const fray_params *params = params_of(battle, firing);
    const int64_t resisted =
        (int64_t)params->less_pct_per_shield * battle->stacks[firing->target].levels.shield +
        spec_of(battle, firing->target)->black_hole_resistance;
    return (percent_range){params->kill_pct_min - resisted, params->kill_pct_max - resisted};
}

/* A black hole takes the damaged top ship first. */
static condition after_black_hole(condition target, int32_t kills)
{
    target.count -= kills;
    if (kills > 0)
        target.hull = target.max_hull;
    return target;
}

static void apply_black_hole(fray_battle *battle, const aim *firing, fray_events *events)
{
    const percent_range range = black_hole_range(battle, firing);
    const int64_t drawn = dice_below(&battle->dice, FRACTION_SCALE);
    const int64_t whole = (int64_t)100 * FRACTION_SCALE;
    const int64_t share =
        max_long(range.low * FRACTION_SCALE + (range.high - range.low) * drawn, 0);
    const condition before = battle->stacks[firing->target].condition;
    const int32_t kills = (int32_t)((before.count * share + whole / 2) / whole);
    harm(battle, firing, after_black_hole(before, kills), events);
}

static double chance_of_share_below(percent_range range, double percent)
{
    if (range.high == range.low)
        return (double)range.low < percent;
    const double share = (percent - (double)range.low) / (double)(range.high - range.low);
    return min_real(max_real(share, 0), 1);
}

static void forecast_black_hole(const fray_battle *battle, const aim *firing,
                                fray_forecast *forecast)
{
    const percent_range range = black_hole_range(battle, firing);
    const condition *before = &battle->stacks[firing->target].condition;
    double counted = 0;
    for (int32_t kills = 0; kills <= before->count; kills++) {
        const double at_most = chance_of_share_below(range, 100 * (kills + 0.5) / before->count);
        const condition after = after_black_hole(*before, kills);
        add_outcome(before, &after, at_most - counted, forecast);
        counted = at_most;
    }
    forecast->blocked = forecast->damage == 0;
}

static double mean_share(percent_range range)
{
    if (range.high <= 0)
        return 0;
    if (range.low >= 0)
        return (double)(range.low + range.high) / 200;
    return (double)(range.high * range.high) / (double)(200 * (range.high - range.low));
}

static double estimate_black_hole(const fray_battle *battle, const aim *firing)
{
    return battle->stacks[firing->target].condition.count *
           mean_share(black_hole_range(battle, firing));
}

/* A pulsar rolls from 1 to this many points. */
static int32_t pulsar_strength(const fray_battle *battle, const aim *firing)
{
    const fray_params *params = params_of(battle, firing);
    const int32_t ships = battle->stacks[firing->shooter].condition.count;
    return params->first_ship_damage + (int32_t)(params->extra_ship_damage * (ships - 1));
}

static condition after_pulsar(const stack *target, int32_t points)
{
    condition left = target->condition;
    const int64_t damage = (int64_t)max_int(points - target->levels.shield, 0) * POINT;
    left.max_hull = (int32_t)max_long(left.max_hull - damage, 0);
    left.hull = min_int(left.hull, left.max_hull);
    if (left.max_hull == 0)
        left.count = 0;
    return left;
}

static void apply_pulsar(fray_battle *battle, const aim *firing, fray_events *events)
{
    const int32_t points = dice_between(&battle->dice, 1, pulsar_strength(battle, firing));
    harm(battle, firing, after_pulsar(&battle->stacks[firing->target], points), events);
}

static void forecast_pulsar(const fray_battle *battle, const aim *firing, fray_forecast *forecast)
{
    const int32_t strength = pulsar_strength(battle, firing);
    const stack *target = &battle->stacks[firing->target];
    forecast->min_damage = 1;
    forecast->max_damage = strength;
    forecast->shield = target->levels.shield;
    for (int32_t points = 1; points <= strength; points++) {
        const condition after = after_pulsar(target, points);
        const int32_t rolls = after.count == 0 ? strength - points + 1 : 1;
        add_outcome(&target->condition, &after, (double)rolls / strength, forecast);
        if (after.count == 0)
            break;
    }
    forecast->blocked = forecast->damage == 0;
}

static double estimate_pulsar(const fray_battle *battle, const aim *firing)
{
    const stack *target = &battle->stacks[firing->target];
    /* This shot counts in whole points, as a large stack's pulsar would overflow in POINT. */
    const shot blast = {.lowest = 1,
                        .step = 1,
                        .sides = pulsar_strength(battle, firing),
                        .shield = target->levels.shield};
    const int32_t points = (int32_t)divide_up(max_int(target->condition.max_hull, 1), POINT);
    return target->condition.count * (mean_damage(&blast, points) / points);
}

static condition after_projector(const fray_battle *battle, const aim *firing)
{
    const fray_params *params = params_of(battle, firing);
    const int32_t ships = battle->stacks[firing->shooter].condition.count;
    condition target = battle->stacks[firing->target].condition;
    const double stripped =
        min_real(params->strip_pct + params->strip_pct_per_ship * ships, params->strip_pct_max);
    const int32_t whole_points = target.max_hull / POINT;
    target.max_hull = (int32_t)nearest_whole(whole_points * (100 - stripped) * POINT / 100);
    target.hull = min_int(target.hull - POINT, target.max_hull);
    if (target.hull <= 0) {
        target.count = target.max_hull == 0 ? 0 : target.count - 1;
        target.hull = target.max_hull;
    }
    return target;
}

static void apply_projector(fray_battle *battle, const aim *firing, fray_events *events)
{
    harm(battle, firing, after_projector(battle, firing), events);
}

static void forecast_projector(const fray_battle *battle, const aim *firing,
                               fray_forecast *forecast)
{
    const condition after = after_projector(battle, firing);
    add_outcome(&battle->stacks[firing->target].condition, &after, 1, forecast);
}

static double estimate_projector(const fray_battle *battle, const aim *firing)
{
    const condition *before = &battle->stacks[firing->target].condition;
    const condition after = after_projector(battle, firing);
    return (double)(total_hull(before) - total_hull(&after)) / before->max_hull;
}

static void apply_dissipator(fray_battle *battle, const aim *firing, fray_events *events)
{
    const fray_params *params = params_of(battle, firing);
    stack *target = &battle->stacks[firing->target];
    fray_levels *levels = &target->levels;
    fray_levels loss = {0};
    loss.combat_speed = lower(&levels->combat_speed, params->speed_loss, 0);
    loss.maneuverability = lower(&levels->maneuverability, params->maneuver_loss, 0);
    loss.beam_defense = lower(&levels->beam_defense, params->maneuver_loss, 0);
    loss.missile_defense = lower(&levels->missile_defense, params->maneuver_loss, 0);
    loss.initiative = loss.maneuverability;
    levels->initiative -= loss.initiative;
    target->dissipated = true;
    impair(battle, firing, loss, events);
}

static bool can_be_slowed(const fray_battle *battle, fray_stack_id target)
{
    const fray_levels *levels = &battle->stacks[target].levels;
    return levels->combat_speed > 0 || levels->maneuverability > 0 || levels->beam_defense > 0;
}

/* Returns the levels lost. */
static int32_t lower_attack(fray_battle *battle, fray_stack_id id, int32_t loss, int32_t floor)
{
    loss = lower(&battle->stacks[id].levels.attack, loss, floor);
    if (battle->setup->rules.salvos_keep_attack)
        for (int32_t index = 0; index < battle->salvo_count; index++)
            if (battle->salvos[index].launcher == id)
                battle->salvos[index].attack_kept += loss;
    return loss;
}

static void apply_nullifier(fray_battle *battle, const aim *firing, fray_events *events)
{
    const fray_params *params = params_of(battle, firing);
    const fray_stack_id id = firing->target;
    stack *target = &battle->stacks[id];
    const int32_t computer =
        dice_between(&battle->dice, params->computer_loss_min, params->computer_loss_max);
    const int32_t jammer = dice_between(&battle->dice, params->ecm_loss_min, params->ecm_loss_max);
    fray_levels loss = {0};
    loss.attack = lower_attack(battle, id, computer, spec_of(battle, id)->racial_attack);
    loss.missile_defense = lower(&target->levels.missile_defense, jammer, 0);
    loss.initiative = lower(&target->computer_initiative, computer, 0);
    target->levels.initiative -= loss.initiative;
    target->nullified = true;
    impair(battle, firing, loss, events);
}

static bool can_be_nullified(const fray_battle *battle, fray_stack_id target)
{
    const fray_levels *levels = &battle->stacks[target].levels;
    return levels->attack > spec_of(battle, target)->racial_attack || levels->missile_defense > 0;
}

static void weaken_by_discharge(fray_battle *battle, const aim *firing, fray_events *events)
{
    const fray_params *params = params_of(battle, firing);
    stack *target = &battle->stacks[firing->target];
    fray_levels loss = {0};
    loss.attack = lower_attack(battle, firing->target, params->attack_loss, 0);
    loss.initiative = lower(&target->levels.initiative, params->initiative_loss, 0);
    const int32_t repair_lost = min_int(params->repair_loss_pct, target->repair_percent);
    target->repair_percent = (uint8_t)(target->repair_percent - repair_lost);
    if (loss.attack + loss.initiative + repair_lost == 0)
        return;
    fray_event *event = impair(battle, firing, loss, events);
    if (event)
        event->repair_lost = repair_lost;
}

/* A discharge is a pulsar that rolls once for all of its victims, and weakens those that live. */
static void apply_discharge(fray_battle *battle, aim firing, stack_set victims, fray_events *events)
{
    const int32_t points = dice_between(&battle->dice, 1, pulsar_strength(battle, &firing));
    while (victims) {
        firing.target = take_bit(&victims);
        harm(battle, &firing, after_pulsar(&battle->stacks[firing.target], points), events);
        if (battle->stacks[firing.target].condition.count > 0)
            weaken_by_discharge(battle, &firing, events);
    }
}

static condition after_engulfing(const fray_battle *battle, const aim *firing)
{
    condition left = battle->stacks[firing->target].condition;
    left.count = 0;
    left.population = 0;
    left.factories = left.factories * params_of(battle, firing)->factories_left_pct / 100;
    return left;
}

void engulf(fray_battle *battle, const aim *firing, fray_events *events)
{
    harm(battle, firing, after_engulfing(battle, firing), events);
}

/* A destroyed colony still fills its square, so a stack that engulfs one stays beside it. */
static void apply_engulf(fray_battle *battle, const aim *firing, fray_events *events)
{
    engulf(battle, firing, events);
    battle->stacks[firing->shooter].moves = 0;
    if (!spec_of(battle, firing->target)->is_colony)
        take_last_step(battle, firing->shooter, battle->stacks[firing->target].at, events);
}

static void forecast_engulf(const fray_battle *battle, const aim *firing, fray_forecast *forecast)
{
    const condition *before = &battle->stacks[firing->target].condition;
    const condition after = after_engulfing(battle, firing);
    add_outcome(before, &after, 1, forecast);
    forecast->population = (double)before->population / PERSON;
}

static double estimate_engulf(const fray_battle *battle, const aim *firing)
{
    return battle->stacks[firing->target].condition.count;
}

static void thaw(fray_battle *battle, fray_stack_id id, fray_events *events)
{
    battle->stacks[id].frozen_by = FRAY_NO_STACK;
    battle->frozen &= ~bit_of(id);
    add_event(battle, events, FRAY_EVENT_THAW, id);
}

static void apply_stasis(fray_battle *battle, const aim *firing, fray_events *events)
{
    for (stack_set freed = freed_by_freezing(battle, firing->target); freed;)
        thaw(battle, take_bit(&freed), events);
    battle->frozen |= bit_of(firing->target);
    battle->stacks[firing->target].frozen_by = firing->shooter;
    add_firing_event(battle, events, FRAY_EVENT_FREEZE, firing);
    remove_salvos(battle, bit_of(firing->target), 0, FRAY_CAUSE_TARGET_GONE, events);
}

void release_stasis(fray_battle *battle, fray_stack_id holder, fray_events *events)
{
    for (stack_set frozen = battle->frozen; frozen;) {
        const fray_stack_id id = take_bit(&frozen);
        if (battle->stacks[id].frozen_by == holder)
            thaw(battle, id, events);
    }
}

static void apply_repulsor(fray_battle *battle, const aim *firing, fray_events *events)
{
    push(battle, firing->shooter, firing->target, events);
}

static bool has_no_room_to_push(const fray_battle *battle, const aim *firing)
{
    return push_destination(battle, firing->from, firing->target) ==
           battle->stacks[firing->target].at;
}

static const device_rules rules_by_device[] = {
    [FRAY_DEVICE_NONE] = {0},
    [FRAY_DEVICE_FUEL] = {0},
    [FRAY_DEVICE_COLONY] = {0},
    [FRAY_DEVICE_SCANNER] = {0},
    [FRAY_DEVICE_MISSILE_SHIELD] = {0},
    [FRAY_DEVICE_INERTIAL] = {0},
    [FRAY_DEVICE_REPAIR] = {0},
    [FRAY_DEVICE_REPULSOR] = {apply_repulsor, .is_blocked = has_no_room_to_push},
    [FRAY_DEVICE_PULSAR] = {apply_pulsar, .forecast = forecast_pulsar,
                            .estimate_kills = estimate_pulsar},
    [FRAY_DEVICE_DISSIPATOR] = {apply_dissipator, .can_impair = can_be_slowed,
                                .rolls_to_hit = true},
    [FRAY_DEVICE_NULLIFIER] = {apply_nullifier, .can_impair = can_be_nullified,
                               .rolls_to_hit = true},
    [FRAY_DEVICE_STREAM_PROJECTOR] = {apply_projector, .forecast = forecast_projector,
                                      .estimate_kills = estimate_projector},
    [FRAY_DEVICE_CLOAK] = {0},
    [FRAY_DEVICE_BEAM_FOCUS] = {0},
    [FRAY_DEVICE_STASIS] = {.apply = apply_stasis},
    [FRAY_DEVICE_TELEPORTER] = {0},
    [FRAY_DEVICE_BLACK_HOLE] = {apply_black_hole, .forecast = forecast_black_hole,
                                .estimate_kills = estimate_black_hole},
    [FRAY_DEVICE_DISPLACEMENT] = {0},
    [FRAY_DEVICE_ENGULF] = {apply_engulf, .forecast = forecast_engulf,
                            .estimate_kills = estimate_engulf},
    [FRAY_DEVICE_SPLITTING] = {0},
    [FRAY_DEVICE_DISCHARGE] = {.apply_to_all = apply_discharge,
                               .forecast = forecast_pulsar,
                               .estimate_kills = estimate_pulsar},
};
_Static_assert(COUNT_OF(rules_by_device) == FRAY_DEVICE_COUNT, "every device needs a row");

const device_rules *rules_of_device(fray_device device)
{
    return &rules_by_device[device];
}

stack_set victims_of(const fray_battle *battle, const aim *firing)
{
    const bank *device = bank_of(battle, firing->shooter, firing->bank);
    const fray_device_traits *traits = device->traits;
    if (!traits->blast)
        return bit_of(firing->target);
    stack_set victims = 0;
    for (stack_set others = all_present(battle) & ~battle->frozen & ~bit_of(firing->shooter);
         others;) {
        const fray_stack_id id = take_bit(&others);
        const stack *other = &battle->stacks[id];
        if (distance_between(firing->from, other->at) <= device->blast_radius &&
            other->condition.count > 0 && device_works_on(traits, spec_of(battle, id)) &&
            (!other->cloaked || traits->works_on_cloaked))
            victims |= bit_of(id);
    }
    return victims;
}

void fire_device(fray_battle *battle, const aim *firing, fray_events *events)
{
    const fray_part *special = special_of(battle, firing);
    const device_rules *rules = rules_of_device(special->device);
    const bool works =
        !(rules->is_blocked && rules->is_blocked(battle, firing)) &&
        (!rules->rolls_to_hit || dice_percent(&battle->dice, special->params.hit_pct));
    fray_event *event = add_firing_event(battle, events, FRAY_EVENT_DEVICE, firing);
    if (event && !works)
        event->evasion = FRAY_RESISTED;
    /* The victims are fixed first: a stack that a death lets out of stasis was not in the blast. */
    stack_set victims = works ? victims_of(battle, firing) : 0;
    if (rules->apply_to_all) {
        rules->apply_to_all(battle, *firing, victims, events);
        return;
    }
    for (aim at_victim = *firing; victims;) {
        at_victim.target = take_bit(&victims);
        rules->apply(battle, &at_victim, events);
    }
}

static double chance_to_work(const fray_part *special)
{
    return rules_of_device(special->device)->rolls_to_hit ? special->params.hit_pct / 100.0 : 1;
}

/* Whether the device may be fired at a target that its blast then falls short of. */
static bool falls_short(const fray_battle *battle, const aim *firing)
{
    const bank *device = bank_of(battle, firing->shooter, firing->bank);
    const int32_t distance = distance_between(firing->from, battle->stacks[firing->target].at);
    return device->traits->blast && distance > device->blast_radius && distance <= device->range;
}

void forecast_device(const fray_battle *battle, const aim *firing, fray_forecast *forecast)
{
    const fray_part *special = special_of(battle, firing);
    const device_rules *rules = rules_of_device(special->device);
    forecast->shots = 1;
    forecast->hit_chance = chance_to_work(special);
    forecast->exact = true;
    forecast->blocked =
        falls_short(battle, firing) || (rules->is_blocked && rules->is_blocked(battle, firing));
    if (!rules->forecast || forecast->blocked) {
        forecast->chances[0] = 1;
        return;
    }
    rules->forecast(battle, firing, forecast);
}

double device_kills(const fray_battle *battle, const aim *firing)
{
    const fray_part *special = special_of(battle, firing);
    const device_rules *rules = rules_of_device(special->device);
    if (!rules->estimate_kills || battle->stacks[firing->target].condition.count == 0)
        return 0;
    return rules->estimate_kills(battle, firing) * chance_to_work(special);
}
