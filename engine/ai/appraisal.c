#include "ai/appraisal.h"

enum { OPENING_ROUNDS = 4, PATIENCE_IN_ROUNDS = 3 };

/* No weights make a stack worth less than this. */
#define LEAST_WORTH 0.005

int32_t quiet_rounds(const fray_battle *battle)
{
    const int32_t since =
        battle->last_damage_round > 0 ? battle->last_damage_round : OPENING_ROUNDS;
    return max_int(battle->round - since - 1, 0);
}

static bool is_in_reach(const appraisal *view, fray_stack_id shooter, fray_stack_id target)
{
    const stack *stacks = view->acting.battle->stacks;
    return distance_between(stacks[shooter].at, stacks[target].at) <=
           view->power.stacks[shooter].reach;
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

static void find_circumstances(const appraisal *view, double holds[CIRCUMSTANCE_COUNT])
{
    const situation *acting = &view->acting;
    const fray_battle *battle = acting->battle;
    const stack_power *powers = view->power.stacks;
    double speed = acting->self->levels.combat_speed;
    double range = gun_range(battle, acting->id);
    double launchers = 0;
    double in_danger = 0;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const double threat = powers[enemy].threat;
        speed -= threat * battle->stacks[enemy].levels.combat_speed;
        range -= threat * gun_range(battle, enemy);
        launchers -= has_salvos(battle, enemy) ? threat : 0;
        in_danger += view->strike_at_friends[enemy] > 0 ? threat : 0;
    }
    for (stack_set ours = view->friends | bit_of(acting->id); ours;) {
        const fray_stack_id id = take_bit(&ours);
        launchers += has_salvos(battle, id) ? powers[id].threat : 0;
    }
    const bool attacking = acting->spec->side == FRAY_ATTACKER;
    const bool siege = colony_stands(battle) && battle->stacks[COLONY_ID].condition.count > 0;
    holds[CIRCUMSTANCE_ALWAYS] = 1;
    holds[CIRCUMSTANCE_LEAD] = lead_of(&view->power, acting->spec->side);
    holds[CIRCUMSTANCE_QUIET] = within_one((double)quiet_rounds(battle) / PATIENCE_IN_ROUNDS);
    holds[CIRCUMSTANCE_ATTACKING] = attacking ? 0.5 : -0.5;
    holds[CIRCUMSTANCE_BESIEGING] = siege && attacking;
    holds[CIRCUMSTANCE_GUARDING] = siege && !attacking;
    holds[CIRCUMSTANCE_FRIENDS_IN_DANGER] = in_danger - 0.5;
    holds[CIRCUMSTANCE_FASTER] = within_one(speed / 2);
    holds[CIRCUMSTANCE_LONGER_GUNS] = within_one(range / 2);
    holds[CIRCUMSTANCE_MORE_LAUNCHERS] = launchers;
    holds[CIRCUMSTANCE_FRAGILE] = (powers[acting->id].threat - powers[acting->id].endurance) /
                                  (powers[acting->id].threat + powers[acting->id].endurance);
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

/* Fills in what the enemy and the acting stack's friends can do to each other. Returns the share of
 * the enemy that they have in reach. */
static double weigh_against_friends(appraisal *view, fray_stack_id enemy)
{
    const stack_power *powers = view->power.stacks;
    double strike = 0;
    double preempted = 0;
    double covered = 0;
    for (stack_set friends = view->friends; friends;) {
        const fray_stack_id id = take_bit(&friends);
        if (is_in_reach(view, enemy, id))
            strike = max_real(strike, powers[enemy].destroys[id] *
                                          (powers[id].cost + powers[id].threat) / 2);
        if (is_in_reach(view, id, enemy)) {
            covered += powers[id].destroys[enemy];
            preempted += powers[id].wait < powers[enemy].wait ? powers[id].destroys[enemy] : 0;
        }
    }
    view->strike_at_friends[enemy] = strike;
    view->preempted[enemy] = min_real(preempted, 1);
    return min_real(covered, 1);
}

static double enemy_worth(const appraisal *view, fray_stack_id enemy, double covered)
{
    const double *weights = view->weights;
    const stack_power *power = &view->power.stacks[enemy];
    const double plain = weights[WEIGHT_ENEMY_COST] * power->cost +
                         weights[WEIGHT_ENEMY_THREAT] * power->threat +
                         weights[WEIGHT_ENEMY_ENDURANCE] * power->endurance +
                         weights[WEIGHT_ABOUT_TO_STRIKE] * view->strike_at_friends[enemy];
    const double colony =
        spec_of(view->acting.battle, enemy)->is_colony ? weights[WEIGHT_COLONY] : 0;
    return max_real(plain * (1 + weights[WEIGHT_FOCUS] * covered + colony), LEAST_WORTH);
}

void appraise(const fray_battle *battle, const style *manner, appraisal *view)
{
    situation *acting = &view->acting;
    *acting = situation_of(battle);
    measure_firepower(battle, &view->power);
    acting->enemies &= view->power.fighting[other_side(acting->spec->side)];
    view->friends =
        view->power.fighting[acting->spec->side] & ~battle->frozen & ~bit_of(acting->id);
    view->impatient = quiet_rounds(battle) >= PATIENCE_IN_ROUNDS;

    double covered[FRAY_MAX_STACKS];
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        covered[enemy] = weigh_against_friends(view, enemy);
    }
    set_weights(view, manner);
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        view->worth[enemy] = enemy_worth(view, enemy, covered[enemy]);
    }
    const stack_power *own = &view->power.stacks[acting->id];
    view->worth[acting->id] = max_real(view->weights[WEIGHT_OWN_COST] * own->cost +
                                           view->weights[WEIGHT_OWN_THREAT] * own->threat +
                                           view->weights[WEIGHT_OWN_ENDURANCE] * own->endurance,
                                       LEAST_WORTH);
}
