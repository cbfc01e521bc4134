#include "ai/value/value_features.h"

#include "ai/value/firepower.h"
#include "ai/value/quiet_rounds.h"

#include <math.h>

/* What a stack and its enemies can do to each other from where they stand. The harm is a share of
 * the victim's side. */
typedef struct contact {
    double strike;         /* its best volley in its next turn */
    double strike_first;   /* likewise, at a stack that acts after it */
    double strike_later;   /* in the turn after that */
    double incoming;       /* the share of it that all enemies in reach could destroy */
    double incoming_first; /* those that act before it */
    double incoming_later;
    /* The rest are means over the enemies, by their shares. */
    double distance;
    double faster;
    double longer_guns;
    double quicker; /* has the higher initiative */
    double kites;   /* can fire and be out of reach again */
    double kited;
    double immune; /* takes no harm from it */
    int32_t nearest;
} contact;

typedef struct description {
    const fray_battle *battle;
    firepower power;
    double shares[FRAY_MAX_STACKS];
    double doomed[FRAY_MAX_STACKS];
    int32_t gun_ranges[FRAY_MAX_STACKS];
    int32_t reaches[FRAY_MAX_STACKS]; /* in what is left of its turn, for the acting stack */
} description;

/* Maps 0 to infinity onto 0 to 1, with `middle` at a half. */
static double squashed(double value, double middle)
{
    return value > 0 ? value / (value + middle) : 0;
}

static bool can_kite(const description *work, fray_stack_id id, fray_stack_id enemy)
{
    const stack *stacks = work->battle->stacks;
    if (work->gun_ranges[id] > 1 && work->gun_ranges[enemy] <= 1 &&
        spec_of(work->battle, id)->has_repulsor)
        return true;
    const int32_t spare = (stacks[id].levels.combat_speed + stacks[enemy].levels.combat_speed) / 2;
    return stacks[id].levels.combat_speed > stacks[enemy].levels.combat_speed &&
           work->gun_ranges[id] + spare > work->power.stacks[enemy].reach;
}

static void add_enemy(const description *work, fray_stack_id id, fray_stack_id enemy,
                      contact *found)
{
    const stack *ours = &work->battle->stacks[id];
    const stack *theirs = &work->battle->stacks[enemy];
    const stack_power *own = &work->power.stacks[id];
    const stack_power *other = &work->power.stacks[enemy];
    const int32_t distance = distance_between(ours->at, theirs->at);
    const double share = work->shares[enemy];
    const double harm = own->destroys[enemy] * share;
    if (distance <= work->reaches[id]) {
        found->strike = max_real(found->strike, harm);
        if (own->wait < other->wait)
            found->strike_first = max_real(found->strike_first, harm);
    }
    if (distance <= own->reach + ours->levels.combat_speed)
        found->strike_later = max_real(found->strike_later, harm);
    if (distance <= work->reaches[enemy]) {
        found->incoming += other->destroys[id];
        found->incoming_first += other->wait < own->wait ? other->destroys[id] : 0;
    }
    if (distance <= other->reach + theirs->levels.combat_speed)
        found->incoming_later += other->destroys[id];
    found->distance += share * distance;
    found->faster +=
        share * clamp_int(ours->levels.combat_speed - theirs->levels.combat_speed, -2, 2);
    found->longer_guns += share * clamp_int(work->gun_ranges[id] - work->gun_ranges[enemy], -2, 2);
    found->quicker += share * sign_of(ours->levels.initiative - theirs->levels.initiative);
    found->kites += can_kite(work, id, enemy) ? share : 0;
    found->kited += can_kite(work, enemy, id) ? other->threat : 0;
    found->immune += other->destroys[id] == 0 ? share : 0;
    found->nearest = min_int(found->nearest, distance);
}

static double distance_to_friends(const description *work, fray_stack_id id, stack_set side)
{
    const stack *stacks = work->battle->stacks;
    double sum = 0;
    while (side) {
        const fray_stack_id other = take_bit(&side);
        sum += work->shares[other] * distance_between(stacks[id].at, stacks[other].at);
    }
    return sum;
}

/* The share of a stack's fire that comes from launchers, and how many firings its racks hold. */
static void weigh_launchers(const description *work, fray_stack_id id, stack_set enemies,
                            double *share, double *firings)
{
    const fray_battle *battle = work->battle;
    const stack_spec *spec = spec_of(battle, id);
    const stack *state = &battle->stacks[id];
    double all = 1e-12;
    *share = *firings = 0;
    for (bank_set banks = state->loaded & spec->salvo_banks ? state->loaded : 0; banks;) {
        const int32_t index = take_bit(&banks);
        double harm = 0;
        for (stack_set targets = enemies; targets;) {
            const fray_stack_id target = take_bit(&targets);
            harm += spec->banks[index].kills_per_ship[target] * spec_of(battle, target)->cost;
        }
        all += harm;
        if (spec->banks[index].kind != BANK_SALVO)
            continue;
        *share += harm;
        *firings +=
            state->ammunition[index] == FRAY_UNLIMITED ? 0 : harm * state->ammunition[index];
    }
    *share /= all;
    *firings /= all;
}

static void describe_stack(const description *work, fray_stack_id id, float *features)
{
    const fray_battle *battle = work->battle;
    const stack_spec *spec = spec_of(battle, id);
    const stack *state = &battle->stacks[id];
    const stack_power *power = &work->power.stacks[id];
    const stack_set enemies = work->power.fighting[other_side(spec->side)];
    contact found = {.nearest = LONGEST_DISTANCE};
    double harm = 0;
    for (stack_set left = enemies; left;) {
        const fray_stack_id enemy = take_bit(&left);
        add_enemy(work, id, enemy, &found);
        harm += power->destroys[enemy] * work->shares[enemy] * work->shares[enemy];
    }
    double launchers = 0;
    double firings = 0;
    weigh_launchers(work, id, enemies, &launchers, &firings);
    const bank_set disablers = spec->device_banks & state->loaded;
    const double values[] = {
        power->cost,
        power->threat,
        power->endurance,
        squashed(harm, 0.03),
        squashed(power->exposure, 0.5),
        work->doomed[id],
        1.0 / state->condition.count,
        squashed(found.strike, 0.06),
        squashed(found.strike_first, 0.06),
        squashed(found.strike_later, 0.06),
        squashed(found.incoming, 0.4),
        squashed(found.incoming_first, 0.4),
        squashed(found.incoming_later, 0.4),
        found.distance / 5 - 1,
        found.nearest / 5.0 - 1,
        found.faster / 2,
        found.longer_guns / 2,
        found.quicker,
        found.kites,
        found.kited,
        found.immune,
        distance_to_friends(work, id, work->power.fighting[spec->side]) / 2,
        (double)power->wait / battle->queue_end,
        min_real(state->levels.combat_speed / 4.0, 1.5),
        min_real(work->gun_ranges[id] / 3.0, 1.5),
        launchers,
        min_real(firings / 4, 1.5),
        squashed(firings * power->threat, work->power.rounds_to_fall[other_side(spec->side)] / 2),
        1 - ships_left(&state->condition) / state->condition.count,
        squashed(spec->repair_percent * 0.01, state->condition.count * power->exposure + 1e-6),
        spec->has_cloak * (0.5 + 0.5 * state->cloaked),
        can_teleport(battle, id),
        spec->has_repulsor,
        has_device(spec, FRAY_DEVICE_STASIS),
        disablers != 0,
        is_frozen(battle, id) || state->retreating,
        spec->is_colony,
        spec->side == FRAY_ATTACKER ? 0.5 : -0.5,
    };
    _Static_assert(COUNT_OF(values) == STACK_FEATURES, "each feature has a value");
    for (int32_t index = 0; index < STACK_FEATURES; index++)
        features[index] = (float)values[index];
}

/* The rounds that a side lasts while it loses its stacks one by one, each weighted by the share of
 * its fire that is left. By Lanchester's square law, the side with the greater sum wins. */
static double fighting_time(const description *work, fray_side side)
{
    const stack_power *powers = work->power.stacks;
    double time = 0;
    double fire_left = 1;
    for (stack_set left = work->power.fighting[side]; left;) {
        fray_stack_id next = lowest_bit(left);
        for (stack_set others = left & (left - 1); others;) {
            const fray_stack_id id = take_bit(&others);
            if (powers[id].threat * powers[next].endurance >
                powers[next].threat * powers[id].endurance)
                next = id;
        }
        left &= ~bit_of(next);
        const double standing = work->battle->stacks[next].retreating ? 0 : 1 - work->doomed[next];
        /* A stack's last ship fires in full until it dies. */
        const double mean_fire = 0.5 + 0.5 / work->battle->stacks[next].condition.count;
        fire_left -= powers[next].threat;
        time += powers[next].endurance * standing *
                (fire_left + powers[next].threat * standing * mean_fire);
    }
    return max_real(time, 0) * work->power.rounds_to_fall[side];
}

static double balance(double attackers, double defenders)
{
    return (attackers - defenders) / max_real(attackers + defenders, 1e-9);
}

static double cost_of(const description *work, fray_side side)
{
    double cost = 0;
    for (stack_set stacks = work->power.fighting[side]; stacks;) {
        const fray_stack_id id = take_bit(&stacks);
        cost += spec_of(work->battle, id)->cost * ships_left(&work->battle->stacks[id].condition);
    }
    return cost;
}

static void describe_battle(const description *work, float *features)
{
    const fray_battle *battle = work->battle;
    const double *falls = work->power.rounds_to_fall;
    const double edge =
        balance(fighting_time(work, FRAY_ATTACKER), fighting_time(work, FRAY_DEFENDER));
    const double rounds_left = battle->setup->rules.max_rounds - battle->round + 1;
    const double values[] = {
        2 * edge,
        edge / sqrt(edge * edge + 0.04),
        2 * lead_of(&work->power, FRAY_ATTACKER),
        2 * balance(cost_of(work, FRAY_ATTACKER), cost_of(work, FRAY_DEFENDER)),
        squashed(falls[FRAY_ATTACKER], 10),
        squashed(falls[FRAY_DEFENDER], 10),
        squashed(falls[FRAY_DEFENDER], rounds_left),
        squashed(4, rounds_left),
        squashed(quiet_rounds(battle), 3),
        battle->last_damage_round == 0,
        (count_bits(work->power.fighting[FRAY_ATTACKER]) -
         count_bits(work->power.fighting[FRAY_DEFENDER])) /
            3.0,
        min_real(count_squares(battle->asteroids) / 12.0, 1.5),
    };
    _Static_assert(COUNT_OF(values) == BATTLE_FEATURES, "each feature has a value");
    for (int32_t index = 0; index < BATTLE_FEATURES; index++)
        features[index] = (float)values[index];
}

void describe_position(const fray_battle *battle, value_features *features)
{
    description work;
    work.battle = battle;
    measure_firepower(battle, &work.power);
    const stack_set *fighting = work.power.fighting;
    for (stack_set stacks = fighting[FRAY_ATTACKER] | fighting[FRAY_DEFENDER]; stacks;) {
        const fray_stack_id id = take_bit(&stacks);
        const stack_power *power = &work.power.stacks[id];
        const stack_spec *spec = spec_of(battle, id);
        const stack *state = &battle->stacks[id];
        work.shares[id] = (power->cost + power->threat + power->endurance) / 3;
        work.doomed[id] = share_doomed(battle, id);
        work.gun_ranges[id] = longest_range(spec, state->loaded & spec->beam_banks);
        work.reaches[id] = is_frozen(battle, id) || state->retreating ? 0 : power->reach;
    }
    features->stack_count = 0;
    features->attacker_count = count_bits(fighting[FRAY_ATTACKER]);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        for (stack_set stacks = fighting[side]; stacks; features->stack_count++) {
            const fray_stack_id id = take_bit(&stacks);
            describe_stack(&work, id, features->stacks[features->stack_count]);
            features->shares[features->stack_count] = (float)work.shares[id];
        }
    }
    describe_battle(&work, features->battle);
}
