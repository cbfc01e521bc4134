/* Whether the captain retreats a stack. Each stack decides for itself, by the first rule that
 * applies. */
#include "ai/captain.h"
#include "ai/fight_estimate.h"

/* A lost fight is hopeless, and not worth one exchange of fire, if the enemy would keep this
 * share of its fleet: the first when it is twice our size, the second at any size. */
#define ROUT 0.9
#define WALKOVER 0.99
/* It is clearly lost if the enemy would keep this share. Guards have a colony to fight for. */
#define CLEAR_LOSS 0.55
#define CLEAR_LOSS_AT_HOME 0.75

enum { FEWEST_STACKS_TO_TRUST_BASES = 3, SMALLEST_RACK = 2 };

/* Salvos vanish when their launcher leaves, so a stack waits for those that could kill a ship. */
static bool has_salvo_worth_waiting_for(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    double damage[FRAY_MAX_STACKS] = {0};
    for (int32_t index = 0; index < battle->salvo_count; index++) {
        const salvo *flying = &battle->salvos[index];
        const condition *target = &battle->stacks[flying->target].condition;
        if (flying->launcher != acting->id || target->count == 0)
            continue;
        damage[flying->target] += salvo_worst_damage(battle, flying);
        if (damage[flying->target] >= target->hull)
            return true;
    }
    return false;
}

/* Whether the salvos in flight could kill a ship, and their whole racks would destroy the stack. */
static bool faces_deadly_salvos(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const condition *ships = &acting->self->condition;
    double worst_damage = 0;
    double kills_by_whole_racks = 0;
    for (int32_t index = 0; index < battle->salvo_count; index++) {
        const salvo *flying = &battle->salvos[index];
        if (flying->target != acting->id)
            continue;
        const int32_t rack = bank_of(battle, flying->launcher, flying->bank)->ammunition;
        worst_damage += salvo_worst_damage(battle, flying);
        kills_by_whole_racks += salvo_kills(battle, flying) * max_int(rack, SMALLEST_RACK);
    }
    return worst_damage >= ships->hull &&
           (ships->count == 1 || kills_by_whole_racks > ships->count);
}

static bool can_be_hurt(const fray_battle *battle, fray_stack_id id)
{
    for (stack_set enemies = battle->present[other_side(spec_of(battle, id)->side)]; enemies;)
        if (useful_banks(battle, take_bit(&enemies), id))
            return true;
    return inbound_kills(battle, id) > 0;
}

static bool can_hurt_anything(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    for (stack_set enemies = battle->present[other_side(acting->spec->side)]; enemies;)
        if (useful_banks(battle, acting->id, take_bit(&enemies)))
            return true;
    return false;
}

/* Whether a ship is likely to be lost before the stack's next turn, or before the one after if a
 * retreat takes a round. */
static bool is_about_to_lose_a_ship(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const condition *ships = &acting->self->condition;
    const int32_t rounds = battle->setup->rules.delayed_retreat ? 2 : 1;
    double kills = inbound_kills(battle, acting->id);
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const int32_t slack = (rounds - 1) * battle->stacks[enemy].levels.combat_speed;
        const bank_set guns =
            useful_banks(battle, enemy, acting->id) & ~spec_of(battle, enemy)->salvo_banks;
        if (guns && distance_to(acting, enemy) <= threat_range(battle, enemy, acting->id) + slack)
            kills += rounds * volley_kills(battle, enemy, guns, acting->id, 1);
    }
    /* Twice the mean allows for a lucky volley. */
    return 2 * kills * ships->max_hull >= ships->hull;
}

static bool bases_suffice(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    if (!acting->guard || !is_armed(battle, COLONY_ID) || can_be_hurt(battle, COLONY_ID))
        return false;
    int32_t armed = 0;
    for (stack_set friends = battle->present[FRAY_DEFENDER]; friends;)
        armed += is_armed(battle, take_bit(&friends));
    return armed >= FEWEST_STACKS_TO_TRUST_BASES;
}

static bool could_be_stranded(const situation *acting)
{
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        if (has_device(spec_of(acting->battle, enemy), FRAY_DEVICE_DISSIPATOR) &&
            distance_to(acting, enemy) <= threat_range(acting->battle, enemy, acting->id))
            return true;
    }
    return false;
}

static bool wins(const situation *acting, const fight_estimate *estimate)
{
    const fray_side side = acting->spec->side;
    if (side == FRAY_DEFENDER)
        return !estimate->beaten[side];
    return (estimate->beaten[FRAY_DEFENDER] && !estimate->beaten[side]) ||
           (estimate->colony_falls && !spares_colony(acting->battle));
}

static fray_reason reason_from_estimate(const situation *acting, const fight_estimate *estimate)
{
    const fray_battle *battle = acting->battle;
    const fray_side ours = acting->spec->side;
    const fray_side theirs = other_side(ours);
    if (wins(acting, estimate))
        return FRAY_REASON_NONE;
    if (!estimate->beaten[ours] && estimate->lost[theirs] == 0)
        return FRAY_REASON_STALEMATE;
    if (!estimate->beaten[ours] && estimate->lost[theirs] >= estimate->lost[ours])
        return FRAY_REASON_NONE;

    const double losses =
        estimate->lost[theirs] / max_real(estimate->worth[theirs], 1) * nerve_of(acting);
    const double kept = 1 - losses;
    if (kept > (estimate->worth[theirs] >= 2 * estimate->worth[ours] ? ROUT : WALKOVER))
        return FRAY_REASON_OUTGUNNED;
    /* The estimate is rough, so a fleet that is not routed stays until both sides have fired. */
    if (kept <= (acting->guard ? CLEAR_LOSS_AT_HOME : CLEAR_LOSS) || !battle->has_fired[ours] ||
        !battle->has_fired[theirs])
        return FRAY_REASON_NONE;
    if (could_be_stranded(acting))
        return FRAY_REASON_LAST_CHANCE;
    return is_about_to_lose_a_ship(acting) ? FRAY_REASON_LOSING : FRAY_REASON_NONE;
}

fray_reason reason_to_retreat(const situation *acting, const move_choice *planned)
{
    const fray_battle *battle = acting->battle;
    const bool doomed = planned->reason != FRAY_REASON_DODGE &&
                        inbound_kills(battle, acting->id) >= acting->self->condition.count;
    if (!doomed && has_salvo_worth_waiting_for(acting))
        return FRAY_REASON_NONE;
    if (doomed)
        return FRAY_REASON_SALVO_INBOUND;
    if (!battle->present[other_side(acting->spec->side)])
        return FRAY_REASON_NONE;
    if (planned->reason != FRAY_REASON_DODGE && faces_deadly_salvos(acting)) {
        const fight_estimate estimate = estimate_fight(battle);
        if (!wins(acting, &estimate))
            return FRAY_REASON_SALVO_INBOUND;
    }
    /* Leaving is instant, so a stack that can strike does that first. */
    if (planned->to_attack && !battle->setup->rules.delayed_retreat)
        return FRAY_REASON_NONE;

    const bool safe = !can_be_hurt(battle, acting->id);
    if (safe && acting->spec->side == FRAY_DEFENDER)
        return FRAY_REASON_NONE;
    if (!safe && !can_hurt_anything(acting))
        return FRAY_REASON_CANNOT_HURT;
    if (bases_suffice(acting) && is_about_to_lose_a_ship(acting))
        return FRAY_REASON_BASES_SUFFICE;
    const fight_estimate estimate = estimate_fight(battle);
    return reason_from_estimate(acting, &estimate);
}
