/* What the acting stack would risk by staying for another round. */
#include "ai/captain/captain.h"
#include "ai/captain/fight_estimate.h"

enum { SMALLEST_RACK = 2 };

/* Missiles that are exactly enough must count as enough, though their shares are inexact. */
#define ROUNDING 1e-9

bool salvo_could_strike(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const bool straight_line = battle->setup->rules.straight_line_flight;
    for (int32_t index = 0; index < battle->salvo_count; index++) {
        const salvo *flying = &battle->salvos[index];
        if (flying->target == acting->id &&
            flight_distance(flying->flight.at, centre_of(acting->self->at), straight_line) <=
                flying->flight.movement + STRIKE_DISTANCE)
            return true;
    }
    return false;
}

/* How many times over the salvos in flight should kill a stack's top ship, as damaged as it is. */
static double inbound_kills_of_top_ship(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const condition *ships = &acting->self->condition;
    double kills = 0;
    for (int32_t index = 0; index < battle->salvo_count; index++) {
        const salvo *flying = &battle->salvos[index];
        if (flying->target != acting->id)
            continue;
        const shot fired = base_shot(battle->setup, bank_of(battle, flying->launcher, flying->bank),
                                     acting->spec, acting->self->levels.shield);
        if (strongest_hit(&fired) > 0)
            kills += salvo_kills(battle, flying) * kills_per_hit(&fired, ships->hull) /
                     kills_per_hit(&fired, ships->max_hull);
    }
    return kills;
}

bool is_doomed_by_salvos(const situation *acting)
{
    const double kills = inbound_kills(acting->battle, acting->id);
    const int32_t whole_ships = acting->self->condition.count - 1;
    if (kills <= whole_ships)
        return false;
    const double share_for_top_ship = (kills - whole_ships) / kills;
    return share_for_top_ship * inbound_kills_of_top_ship(acting) >= 1 - ROUNDING;
}

bool faces_deadly_salvos(const situation *acting)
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
           (ships->count == 1 || kills_by_whole_racks > hulls_left(ships));
}

bool has_salvo_worth_waiting_for(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    if (!acting->spec->salvo_banks)
        return false;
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

bool can_be_hurt(const fray_battle *battle, fray_stack_id id)
{
    for (stack_set enemies = battle->present[other_side(spec_of(battle, id)->side)]; enemies;)
        if (useful_banks(battle, take_bit(&enemies), id))
            return true;
    return inbound_kills(battle, id) > 0;
}

bool can_hurt_anything(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    for (stack_set enemies = battle->present[other_side(acting->spec->side)]; enemies;)
        if (useful_banks(battle, acting->id, take_bit(&enemies)))
            return true;
    return false;
}

/* The maneuverability that one turn of an enemy's dissipators could take from the acting stack. */
static int32_t maneuver_at_risk(const situation *acting, fray_stack_id enemy)
{
    const fray_battle *battle = acting->battle;
    const stack_spec *spec = spec_of(battle, enemy);
    const int32_t move =
        can_teleport(battle, enemy) ? LONGEST_DISTANCE : battle->stacks[enemy].levels.combat_speed;
    int32_t loss = 0;
    for (bank_set banks = useful_banks(battle, enemy, acting->id) & spec->device_banks; banks;) {
        const bank *device = &spec->banks[take_bit(&banks)];
        if (device->part->device == FRAY_DEVICE_DISSIPATOR &&
            distance_to(acting, enemy) <= device->range + move)
            loss += device->part->params.maneuver_loss;
    }
    return loss;
}

bool is_about_to_be_stranded(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    stack_set dissipators = 0;
    int32_t loss = 0;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        if (has_device(spec_of(battle, enemy), FRAY_DEVICE_DISSIPATOR) &&
            !battle->stacks[enemy].retreating) {
            dissipators |= bit_of(enemy);
            loss += maneuver_at_risk(acting, enemy);
        }
    }
    if (loss == 0)
        return false;
    /* A dissipator also takes initiative, so an enemy that is yet to act in this round may be ahead
     * of the stack in the next, and fire twice. */
    const int32_t lowest_rank = acting->self->rank - loss;
    for (int32_t place = battle->queue_next; place < battle->queue_end; place++) {
        const fray_stack_id enemy = battle->queue[place];
        if ((dissipators & bit_of(enemy)) && battle->stacks[enemy].rank >= lowest_rank)
            loss += maneuver_at_risk(acting, enemy);
    }
    return loss >= acting->self->levels.maneuverability;
}

bool is_about_to_lose_a_ship(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const condition *ships = &acting->self->condition;
    const int32_t rounds = battle->setup->rules.delayed_retreat ? 2 : 1;
    /* Half of the top ship's hull, in mean kills, allows for a lucky volley. */
    const double enough = 0.5 * ships->hull / ships->max_hull;
    double kills = inbound_kills(battle, acting->id);
    for (stack_set enemies = acting->enemies; enemies && kills < enough;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const int32_t slack = (rounds - 1) * battle->stacks[enemy].levels.combat_speed;
        const bank_set guns =
            useful_banks(battle, enemy, acting->id) & ~spec_of(battle, enemy)->salvo_banks;
        if (guns && distance_to(acting, enemy) <= threat_range(battle, enemy, acting->id) + slack)
            kills += rounds * volley_kills(battle, enemy, guns, acting->id, 1);
    }
    return kills >= enough;
}
