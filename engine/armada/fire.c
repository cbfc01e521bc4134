/* A side's shots in one round. Each costs one word of the dice and no unpredictable branch. Where a
 * shot lands does not depend on who fires it, so the dice are rolled in batches, and a target is
 * fetched from memory while earlier shots are resolved. */
#include "armada/state.h"
#include "core/numbers.h"
#include "core/stopping.h"

#include <string.h>

#define RARELY(condition) __builtin_expect(condition, 0)

enum {
    LARGEST_BATCH = 1024,
    SHOTS_AHEAD = 32,
    SAFE_HULL_DIGIT = DIGIT_BASE * 7 / 10, /* the first digit of 70% */
};

static pairing pairing_of(const fray_armada *armada, const fray_armada_group *shooter,
                          const fray_armada_group *target)
{
    const bool exact_shields = armada->rules.exact_shields;
    const int64_t attack = shooter->strength.attack;
    const int32_t shield = target->strength.shield;
    const int32_t shots =
        armada->rules.rapid_fire ? armada->types[shooter->type].rapid_fire[target->type] : 1;
    const int64_t hull = hull_of(fresh_unit(0, &target->strength, exact_shields), exact_shields);
    return (pairing){
        .hull_per_digit = hull * (one_hull(exact_shields) / DIGIT_BASE),
        .shield_weight = shield * (one_hull(false) / ONE_SHIELD),
        .drain = (attack < shield ? 100 * attack / shield : 100) * ONE_SHIELD,
        .bounces = -(int64_t)(100 * attack < shield),
        .rapid_fire = shots,
        .again_below = (uint32_t)((shots - 1) * DIGIT_BASE / shots),
    };
}

void pair_groups(fray_armada_battle *battle, fray_side side)
{
    const fray_armada_side_report *own = &battle->report.sides[side];
    const fray_armada_side_report *enemy = &battle->report.sides[other_side(side)];
    pairing *next = battle->forces[side].pairings;
    for (int32_t shooter = 0; shooter < own->group_count; shooter++)
        for (int32_t target = 0; target < enemy->group_count; target++)
            *next++ = pairing_of(&battle->armada, &own->groups[shooter], &enemy->groups[target]);
}

/* The dice of one shot. */
typedef struct shot {
    uint32_t target;
    uint16_t rapid_fire; /* these two are digits for fraction_below */
    uint16_t explosion;
} shot;

typedef struct batch {
    const shot *next;
    const shot *end;
    shot shots[LARGEST_BATCH + SHOTS_AHEAD];
} batch;

/* Rolls the dice of `count` shots. Rolls that the round does not need are thrown away unread, which
 * biases nothing. */
static void roll_batch(dice *shared, const side_units *enemy, int32_t count, batch *rolled)
{
    const uint32_t targets = (uint32_t)enemy->unit_count;
    const uint32_t biased_below = -targets % targets;
    dice source = *shared;
    shot *next = rolled->shots;
    while (next < rolled->shots + count) {
        const uint64_t bits = dice_bits(&source);
        const uint64_t scaled = (bits >> 32) * targets;
        if (!RARELY((uint32_t)scaled < biased_below))
            *next++ = (shot){(uint32_t)(scaled >> 32), (uint16_t)bits, (uint16_t)(bits >> 16)};
    }
    *shared = source;
    memset(next, 0, SHOTS_AHEAD * sizeof *next);
    for (int32_t ahead = 0; ahead < SHOTS_AHEAD; ahead++)
        __builtin_prefetch(&enemy->units[rolled->shots[ahead].target], 1);
    rolled->next = rolled->shots;
    rolled->end = next;
}

/* The two struck_by functions return the unit as a shot leaves it, which may be with a hull below
 * 0. A shot at or above the remaining shield always drains all of it, so it needs no case of its
 * own. Nor does a wreck, which has no shield to absorb anything. */

/* `absorbed` and `bounced` grow in hundredths of a point times one_hull(). */
SPECIALISED armada_unit struck_by_percents(armada_unit unit, int64_t attack, const pairing *pair,
                                           int64_t *absorbed, int64_t *bounced)
{
    const armada_unit damage = 100 * attack * one_hull(false);
    const armada_unit shield = shield_bits(unit, false);
    const armada_unit stopped = min_long(damage, shield * pair->shield_weight);
    *absorbed += stopped;
    *bounced += stopped & pair->bounces;
    return unit - damage - min_long(shield, pair->drain) + stopped;
}

SPECIALISED armada_unit struck_by_points(armada_unit unit, int64_t attack, int64_t *absorbed)
{
    const int64_t shield = shield_bits(unit, true) >> GROUP_BITS;
    const int64_t stopped = min_long(attack, shield);
    const bool bounces = 100 * attack <= shield;
    *absorbed += stopped;
    return unit - !bounces * stopped * ONE_SHIELD -
           min_long(attack - stopped, hull_of(unit, true)) * one_hull(true);
}

/* Gives the same answer as survives_explosion_roll, which it calls only in close cases. The others
 * can be decided from the unit's whole word, and from a roll that counts as 70% if it is more. */
SPECIALISED bool survives(dice *source, uint32_t digit, armada_unit unit, const pairing *pair,
                          bool exact_shields)
{
    const int64_t margin = unit - min_long(digit, SAFE_HULL_DIGIT) * pair->hull_per_digit;
    if (RARELY((uint64_t)margin < (uint64_t)(pair->hull_per_digit + one_hull(exact_shields))))
        return survives_explosion_roll(source, digit, hull_of(unit, exact_shields),
                                       hull_of(pair->hull_per_digit * DIGIT_BASE, exact_shields));
    return margin >= 0;
}

SPECIALISED bool fires_again(dice *source, uint32_t digit, const pairing *pair)
{
    if (RARELY(digit == pair->again_below))
        return fraction_below(source, digit, pair->rapid_fire - 1, pair->rapid_fire);
    return digit < pair->again_below;
}

/* One group's fire. */
typedef struct group_fire {
    dice *source;
    armada_unit *targets;
    const pairing *pairings;
    int64_t attack;
    int32_t waiting;  /* units that have yet to fire their last shot */
    int64_t absorbed; /* in hundredths of a point */
    int64_t bounced;  /* the part of that which took nothing from a shield in percents */
} group_fire;

SPECIALISED void resolve_under(group_fire *fire, batch *rolled, bool exact_shields,
                               bool late_explosions)
{
    armada_unit *const targets = fire->targets;
    const pairing *const pairings = fire->pairings;
    const int64_t attack = fire->attack;
    int32_t waiting = fire->waiting;
    int64_t absorbed = 0;
    int64_t bounced = 0;
    const shot *next = rolled->next;
    for (const shot *end = rolled->end; next < end && waiting > 0; next++) {
        __builtin_prefetch(&targets[next[SHOTS_AHEAD].target], 1);
        armada_unit *target = &targets[next->target];
        const armada_unit wreck = group_bits(*target);
        const pairing *pair = &pairings[wreck];
        const armada_unit unit =
            exact_shields ? struck_by_points(*target, attack, &absorbed)
                          : struck_by_percents(*target, attack, pair, &absorbed, &bounced);
        const bool survived =
            late_explosions ? unit >= 0
                            : survives(fire->source, next->explosion, unit, pair, exact_shields);
        *target = (unit & -(int64_t)survived) | wreck;
        waiting -= !fires_again(fire->source, next->rapid_fire, pair);
    }
    rolled->next = next;
    fire->waiting = waiting;
    fire->absorbed += exact_shields ? 100 * absorbed : hull_of(absorbed, false);
    fire->bounced += hull_of(bounced, false);
}

/* Fires until the group or the batch is spent. It is not inlined, so that its loop has every
 * register. */
__attribute__((noinline)) static void resolve(group_fire *fire, batch *rolled,
                                              const fray_armada_rules *rules)
{
    if (rules->exact_shields && rules->late_explosions)
        resolve_under(fire, rolled, true, true);
    else if (rules->exact_shields)
        resolve_under(fire, rolled, true, false);
    else if (rules->late_explosions)
        resolve_under(fire, rolled, false, true);
    else
        resolve_under(fire, rolled, false, false);
}

/* A shot counts in full though a shield loses only whole percents of it, so the sum may pass what
 * the shields held. OGame's servers report no more than that, bounces aside. */
static int64_t reported_absorbed(const fray_armada_rules *rules, const group_fire *fire,
                                 const fray_armada_side_report *targets, int32_t round)
{
    if (!rules->server_rounding || rules->exact_shields)
        return fire->absorbed;
    int64_t held = 0;
    for (const fray_armada_group *group = targets->groups;
         group < targets->groups + targets->group_count; group++)
        held += 100 * (int64_t)group->strength.shield * group->left[round - 1];
    return min_long(fire->absorbed, held + fire->bounced);
}

void fire_at_enemy(fray_armada_battle *battle, fray_side side)
{
    const int32_t round = battle->report.rounds;
    fray_armada_side_report *own = &battle->report.sides[side];
    fray_armada_side_report *enemy = &battle->report.sides[other_side(side)];
    int32_t yet_to_fire = 0;
    for (int32_t index = 0; index < own->group_count; index++)
        yet_to_fire += own->groups[index].left[round - 1];
    batch rolled;
    rolled.next = rolled.end = rolled.shots;
    group_fire fire = {.source = &battle->dice, .targets = battle->forces[other_side(side)].units};
    for (int32_t index = 0; index < own->group_count; index++) {
        fire.pairings = &battle->forces[side].pairings[(ptrdiff_t)index * enemy->group_count];
        fire.attack = own->groups[index].strength.attack;
        fire.waiting = own->groups[index].left[round - 1];
        yet_to_fire -= fire.waiting;
        while (fire.waiting > 0) {
            if (rolled.next == rolled.end) {
                const int32_t shots =
                    min_int(yet_to_fire + fire.waiting + SHOTS_AHEAD, LARGEST_BATCH);
                if (should_stop(shots))
                    return;
                roll_batch(&battle->dice, &battle->forces[other_side(side)], shots, &rolled);
            }
            const shot *first = rolled.next;
            resolve(&fire, &rolled, &battle->armada.rules);
            own->fire[round].shots += rolled.next - first;
            own->fire[round].attack += (rolled.next - first) * fire.attack;
        }
    }
    battle->forces[other_side(side)].absorbed[round] = fire.absorbed;
    enemy->fire[round].absorbed =
        (double)reported_absorbed(&battle->armada.rules, &fire, enemy, round) / 100;
}
