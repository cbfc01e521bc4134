#include "ai/commodore/appraisal.h"

#include "ai/commodore/objective_weights.h"

enum { PATIENCE_IN_ROUNDS = 3, ROUNDS_WORTH_RUNNING = 10, LONGEST_SHORT_BATTLE = 30 };

/* No weights make a stack worth less than this. */
#define LEAST_WORTH 0.005

static bool is_long(const fray_battle *battle)
{
    return last_round(battle) > LONGEST_SHORT_BATTLE;
}

static int32_t gun_range(const fray_battle *battle, fray_stack_id id)
{
    const stack_spec *spec = spec_of(battle, id);
    return longest_range(spec, battle->stacks[id].loaded & spec->beam_banks);
}

static bool has_salvos(const fray_battle *battle, fray_stack_id id)
{
    return battle->stacks[id].loaded & spec_of(battle, id)->salvo_banks;
}

static double within_one(double value)
{
    return max_real(min_real(value, 1), -1);
}

static double share_repaired(const fray_battle *battle, fray_stack_id id, const stack_power *power)
{
    const double repaired = spec_of(battle, id)->repair_percent * 0.01 * power->one_ship;
    return repaired / max_real(power->exposure, repaired);
}

/* From 0 with ROUNDS_WORTH_RUNNING or more left, to 1 in the last round. It is 0 throughout a long
 * battle, where a side that has lasted so far would only drag it out. */
static double nearness_of_limit(const fray_battle *battle)
{
    const int32_t left = last_round(battle) - battle->round;
    return is_long(battle) ? 0 : max_real(1 - (double)left / ROUNDS_WORTH_RUNNING, 0);
}

static void find_circumstances(const appraisal *view, double holds[CIRCUMSTANCE_COUNT])
{
    const situation *acting = &view->acting;
    const fray_battle *battle = acting->battle;
    const stack_power *powers = view->power.stacks;
    double speed = acting->self->levels.combat_speed;
    double range = gun_range(battle, acting->id);
    double launchers = 0;
    double in_danger = 0;
    double repaired = 0;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const double threat = powers[enemy].threat;
        speed -= threat * battle->stacks[enemy].levels.combat_speed;
        range -= threat * gun_range(battle, enemy);
        launchers -= has_salvos(battle, enemy) ? threat : 0;
        if (spec_of(battle, enemy)->repair_percent > 0)
            repaired += powers[enemy].endurance * share_repaired(battle, enemy, &powers[enemy]);
        in_danger += view->strike_at_friends[enemy] > 0 ? threat : 0;
    }
    for (stack_set ours = view->friends | bit_of(acting->id); ours;) {
        const fray_stack_id id = take_bit(&ours);
        launchers += has_salvos(battle, id) ? powers[id].threat : 0;
    }
    const bool attacking = acting->spec->side == FRAY_ATTACKER;
    const bool short_of_time = acting->spec->side == side_short_of_time(battle);
    const bool siege = colony_stands(battle) && battle->stacks[COLONY_ID].condition.count > 0;
    holds[CIRCUMSTANCE_ALWAYS] = 1;
    holds[CIRCUMSTANCE_LEAD] = lead_of(&view->power, acting->spec->side);
    holds[CIRCUMSTANCE_QUIET] = within_one((double)quiet_rounds(battle) / PATIENCE_IN_ROUNDS);
    holds[CIRCUMSTANCE_ATTACKING] = short_of_time ? 0.5 : -0.5;
    holds[CIRCUMSTANCE_BESIEGING] = siege && attacking;
    holds[CIRCUMSTANCE_GUARDING] = siege && !attacking;
    holds[CIRCUMSTANCE_FRIENDS_IN_DANGER] = in_danger - 0.5;
    holds[CIRCUMSTANCE_FASTER] = within_one(speed / 2);
    holds[CIRCUMSTANCE_LONGER_GUNS] = within_one(range / 2);
    holds[CIRCUMSTANCE_MORE_LAUNCHERS] = launchers;
    holds[CIRCUMSTANCE_FRAGILE] = (powers[acting->id].threat - powers[acting->id].endurance) /
                                  (powers[acting->id].threat + powers[acting->id].endurance);
    holds[CIRCUMSTANCE_ENEMY_REPAIRS] = 2 * repaired;
    holds[CIRCUMSTANCE_LIMIT_NEAR] = (short_of_time ? 2 : -2) * nearness_of_limit(battle);
    holds[CIRCUMSTANCE_HAS_FIRED] = battle->turn.last_target != FRAY_NO_STACK;
}

static void set_weights(appraisal *view, const style *manner)
{
    double holds[CIRCUMSTANCE_COUNT];
    find_circumstances(view, holds);
    float sums[WEIGHT_COUNT] = {0};
    for (int32_t row = 0; row < CIRCUMSTANCE_COUNT; row++) {
        const float factor = (float)holds[row];
        if (factor == 0)
            continue;
#pragma GCC unroll 8
        for (int32_t index = 0; index < WEIGHT_COUNT; index++)
            sums[index] += factor * manner->weights[row][index];
    }
#pragma GCC unroll 8
    for (int32_t index = 0; index < WEIGHT_COUNT; index++)
        view->weights[index] = (double)sums[index];
}

static double best_strike_at_friends(const appraisal *view, fray_stack_id enemy)
{
    const stack *stacks = view->acting.battle->stacks;
    const stack_power *powers = view->power.stacks;
    double strike = 0;
    for (stack_set friends = view->friends; friends;) {
        const fray_stack_id id = take_bit(&friends);
        if (distance_between(stacks[enemy].at, stacks[id].at) <= powers[enemy].reach)
            strike = max_real(strike,
                              powers[enemy].destroys[id] * (powers[id].cost + powers[id].threat));
    }
    return strike / 2;
}

static void set_worths(appraisal *view)
{
    const double *weights = view->weights;
    for (stack_set enemies = view->acting.enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const stack_power *power = &view->power.stacks[enemy];
        const double worth = weights[WEIGHT_ENEMY_COST] * power->cost +
                             weights[WEIGHT_ENEMY_THREAT] * power->threat +
                             weights[WEIGHT_ENEMY_ENDURANCE] * power->endurance;
        const bool colony = spec_of(view->acting.battle, enemy)->is_colony;
        view->worth[enemy] =
            max_real(colony ? worth * (1 + weights[WEIGHT_COLONY]) : worth, LEAST_WORTH);
    }
    const stack_power *own = &view->power.stacks[view->acting.id];
    view->worth[view->acting.id] =
        max_real(weights[WEIGHT_OWN_COST] * own->cost + weights[WEIGHT_OWN_THREAT] * own->threat +
                     weights[WEIGHT_OWN_ENDURANCE] * own->endurance,
                 LEAST_WORTH);
}

/* Caution ends after a lull, as two sides that both wait for the first strike would never meet. It
 * also ends for a stack that can only run, once running could do no more than draw a long battle
 * out to its limit. */
static bool is_impatient(const appraisal *view)
{
    const fray_battle *battle = view->acting.battle;
    return quiet_rounds(battle) >= PATIENCE_IN_ROUNDS ||
           (view->power.stacks[view->acting.id].threat == 0 &&
            battle->round > ROUNDS_WORTH_RUNNING && is_long(battle));
}

void appraise(const situation *acting, const style *manner, appraisal *view)
{
    const fray_battle *battle = acting->battle;
    view->acting = *acting;
    measure_firepower(battle, &view->power);
    view->acting.enemies &= view->power.fighting[other_side(acting->spec->side)];
    view->friends =
        view->power.fighting[acting->spec->side] & ~battle->frozen & ~bit_of(acting->id);
    view->impatient = is_impatient(view);
    for (stack_set enemies = view->acting.enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        view->strike_at_friends[enemy] = best_strike_at_friends(view, enemy);
    }
    set_weights(view, manner);
    set_worths(view);
    if (battle->setup->marked)
        weigh_objective(view);
}
