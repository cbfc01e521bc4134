/* Whom to shoot from where the stack stands. Each bank gets its own best target. */
#include "ai/captain/captain.h"
#include "tactical/devices.h"
#include "tactical/rules.h"

/* With this many firings left in a rack, one may be spent on a target that could outrun it. */
enum { SPARE_AMMUNITION = 3 };

static double stack_worth(const fray_battle *battle, fray_stack_id id)
{
    return kills_worth(battle, id, battle->stacks[id].condition.count);
}

static bool lands_if_still(const situation *acting, const bank *launcher, fray_stack_id target)
{
    const flight_rules rules = flight_without_asteroids(acting->battle);
    flight probe = flight_launch(launcher, acting->self->at, 1, 1);
    return flight_reaches_still(&probe, launcher, &rules, acting->battle->stacks[target].at);
}

/* Missiles are held until they cannot be outrun, unless waiting would waste more. */
static bool is_worth_launching(const situation *acting, int32_t index, fray_stack_id target)
{
    const fray_battle *battle = acting->battle;
    const bank *launcher = &acting->spec->banks[index];
    const bool unlimited = launcher->ammunition == FRAY_UNLIMITED;
    if (acting->spec->is_colony)
        return true;
    const int32_t ships = battle->stacks[target].condition.count;
    if (!unlimited && ships > 0 && inbound_kills(battle, target) > 1.5 * ships)
        return false;
    const int32_t too_far =
        distance_to(acting, target) - sure_launch_range(battle, acting->id, launcher, target);
    if (too_far <= 0 && launcher->damage_loss == 0)
        return true;
    const bool can_spare = acting->self->ammunition[index] >= SPARE_AMMUNITION && too_far == 1;
    const bool worth_a_try =
        unlimited || can_spare || acting->stalled || spec_of(battle, target)->is_colony;
    return (too_far <= 0 || worth_a_try) && lands_if_still(acting, launcher, target);
}

/* The enemy's loss less our own, over all the stacks in a blast. */
static double blast_score(const situation *acting, aim firing)
{
    const fray_battle *battle = acting->battle;
    double score = 0;
    for (stack_set victims = victims_of(battle, &firing); victims;) {
        firing.target = take_bit(&victims);
        const double worth = kills_worth(battle, firing.target, device_kills(battle, &firing));
        score += acting->enemies & bit_of(firing.target) ? worth : -worth;
    }
    return score;
}

static bool threatens_our_side(const situation *acting, fray_stack_id target)
{
    for (stack_set friends = acting->battle->present[acting->spec->side]; friends;)
        if (useful_banks(acting->battle, target, take_bit(&friends)))
            return true;
    return false;
}

/* Stasis also shields its victim, so the last enemy is left for friends that hit harder. One victim
 * is never traded for another. */
static bool is_worth_freezing(const situation *acting, fray_stack_id target)
{
    const fray_battle *battle = acting->battle;
    if (acting->stalled || freed_by_freezing(battle, target) ||
        !threatens_our_side(acting, target) || inbound_kills(battle, target) >= 1)
        return false;
    if (acting->enemies != bit_of(target))
        return true;
    double lead = 0;
    for (stack_set friends = battle->present[acting->spec->side]; friends;) {
        const fray_stack_id id = take_bit(&friends);
        const bank_set banks = useful_banks(battle, id, target);
        const bank_set kept = id == acting->id ? banks & ~acting->spec->salvo_banks : banks;
        lead += (id == acting->id ? 1 : -1) * volley_kills(battle, id, kept, target, 1);
    }
    return lead > 0 || battle->setup->rules.stasis_ends_battle;
}

bool is_worth_using(const situation *acting, int32_t index, fray_stack_id target)
{
    const fray_battle *battle = acting->battle;
    const bank *special = &acting->spec->banks[index];
    const device_rules *rules = rules_of_device(special->part->device);
    const aim firing = aim_from_here(battle, acting->id, index, target);
    if (check_target(battle, acting->id, index, target) != FRAY_OK ||
        (rules->is_blocked && rules->is_blocked(battle, &firing)))
        return false;
    if (special->traits->takes_a_move && acting->self->moves == 0)
        return false;
    switch (special->traits->effect) {
    case FRAY_EFFECT_HARM:
        return !special->traits->blast || blast_score(acting, firing) > 0;
    case FRAY_EFFECT_IMPAIR:
        return rules->can_impair(battle, target);
    case FRAY_EFFECT_FREEZE:
        return is_worth_freezing(acting, target);
    case FRAY_EFFECT_PUSH:
        return threatens_our_side(acting, target);
    case FRAY_EFFECT_PASSIVE:
        break;
    }
    return false;
}

/* A factor on a target's score, which favours those that could soonest reach the stack, or the
 * colony that it guards. */
static double nearness(const situation *acting, fray_stack_id target)
{
    const stack *stacks = acting->battle->stacks;
    if (acting->spec->is_colony || can_teleport(acting->battle, target))
        return 1;
    const square anchor = acting->guard ? stacks[COLONY_ID].at : acting->self->at;
    return 1.0 /
           max_int(distance_between(anchor, stacks[target].at) - stacks[target].levels.combat_speed,
                   1);
}

static double bank_score(const situation *acting, int32_t index, fray_stack_id target,
                         fray_reason *reason)
{
    const bank *weapon = &acting->spec->banks[index];
    if (weapon->kind == BANK_SALVO && !is_worth_launching(acting, index, target))
        return 0;
    if (weapon->kind == BANK_DEVICE) {
        const fray_effect effect = weapon->traits->effect;
        if (!is_worth_using(acting, index, target))
            return 0;
        if (effect != FRAY_EFFECT_HARM) {
            *reason = effect == FRAY_EFFECT_PUSH ? FRAY_REASON_KEEP_AWAY : FRAY_REASON_DISABLE;
            return stack_worth(acting->battle, target);
        }
    }
    return firing_score(acting, bit_of(index), target, distance_to(acting, target), reason) *
           nearness(acting, target);
}

static bool is_doomed(const fray_battle *battle, fray_stack_id target)
{
    const int32_t ships = battle->stacks[target].condition.count;
    return ships > 0 && inbound_kills(battle, target) >= ships;
}

static stack_set targets_in_range(const situation *acting, int32_t index, stack_set nearby)
{
    const int32_t range = acting->spec->banks[index].range;
    stack_set in_range = 0;
    while (nearby) {
        const fray_stack_id target = take_bit(&nearby);
        if (distance_to(acting, target) <= range &&
            (useful_banks(acting->battle, acting->id, target) & bit_of(index)))
            in_range |= bit_of(target);
    }
    return in_range;
}

static firing_choice best_firing(const situation *acting, int32_t index, stack_set nearby,
                                 double *best_score)
{
    const stack_set in_range = targets_in_range(acting, index, nearby);
    const bool one_ship_stack = in_range && !(in_range & (in_range - 1)) &&
                                !spec_of(acting->battle, lowest_bit(in_range))->is_colony;
    if (one_ship_stack && (acting->spec->beam_banks & bit_of(index)))
        return (firing_choice){index, lowest_bit(in_range), FRAY_REASON_ONLY_TARGET};
    firing_choice best = {index, FRAY_NO_STACK, FRAY_REASON_NONE};
    for (stack_set targets = in_range; targets;) {
        const fray_stack_id target = take_bit(&targets);
        fray_reason reason = FRAY_REASON_NONE;
        const double score = bank_score(acting, index, target, &reason);
        if (score > *best_score) {
            *best_score = score;
            best.target = target;
            best.reason = reason;
        }
    }
    if (best.reason != FRAY_REASON_BEST_TRADE)
        return best;
    stack_set passed_over = in_range & ~bit_of(best.target);
    if (!passed_over)
        best.reason = FRAY_REASON_ONLY_TARGET;
    for (passed_over &= acting->battle->chased; passed_over;)
        if (is_doomed(acting->battle, take_bit(&passed_over)))
            best.reason = FRAY_REASON_AVOID_OVERKILL;
    return best;
}

firing_choice choose_firing(const situation *acting)
{
    const stack_spec *spec = acting->spec;
    bank_set ready = ready_banks(acting->self);
    if (acting->battle->salvo_count == FRAY_MAX_SALVOS)
        ready &= ~spec->salvo_banks;
    firing_choice best = NO_FIRING;
    const stack_set nearby = ready ? enemies_within(acting, longest_range(spec, ready)) : 0;
    if (!nearby)
        return best;

    double best_score = 0;
    for (firing_step step = BEFORE_WEAPONS; step <= AFTER_WEAPONS; step++) {
        for (bank_set banks = banks_at_step(spec, step) & ready; banks;) {
            const firing_choice found = best_firing(acting, take_bit(&banks), nearby, &best_score);
            if (found.target == FRAY_NO_STACK)
                continue;
            best = found;
            /* Bases fire only once, so theirs is the best of both missiles. */
            if (!spec->is_colony)
                return best;
        }
    }
    return best;
}
