#include "tactical/damage.h"

#include "core/stopping.h"

/* Below this many hits, rolling each is cheaper than drawing their sum. */
enum { SMALLEST_BATCH = 24 };

/* Takes out the hits that the shield stops, whose order cannot matter. Returns how many are left,
 * and narrows `fired` to their rolls. */
static int64_t pass_shield(dice *source, shot *fired, int64_t hits, damage_totals *totals)
{
    const int32_t blocked = blocked_sides(fired);
    if (blocked == 0)
        return hits;
    const int64_t stopped = dice_successes(source, hits, blocked, fired->sides);
    totals->absorbed += stopped * fired->lowest + dice_sum(source, stopped, blocked) * fired->step;
    fired->lowest += blocked * fired->step;
    fired->sides -= blocked;
    return hits - stopped;
}

/* The summed damage of hits that all get through the shield. */
static int64_t total_damage(dice *source, const shot *fired, int64_t hits)
{
    const int64_t rolled = dice_sum(source, hits, fired->sides);
    return hits * (fired->lowest - fired->shield) + rolled * fired->step;
}

void damage_without_hull(dice *source, const shot *fired, int64_t hits, damage_totals *totals)
{
    shot passing = *fired;
    hits = pass_shield(source, &passing, hits, totals);
    totals->absorbed += hits * passing.shield;
    totals->through += total_damage(source, &passing, hits);
}

/* Carries the excess of a killing hit through further ships, each with its own shield. */
static void carry_excess(const shot *fired, int32_t excess, condition *target,
                         damage_totals *totals)
{
    if (excess <= 0)
        return;
    const int32_t whole_ship = fired->shield + target->max_hull;
    const int32_t kills = min_int(excess / whole_ship, target->count);
    target->count -= kills;
    const int32_t rest = target->count > 0 ? excess - kills * whole_ship : 0;
    target->hull -= max_int(rest - fired->shield, 0);
    const int32_t absorbed = kills * fired->shield + min_int(rest, fired->shield);
    totals->absorbed += absorbed;
    totals->absorbed_later += absorbed;
}

/* Rolls hits that all get through, one by one, until a ship dies or they run out. Returns the
 * excess of the killing hit, or a negative number if the ship lives. */
static inline int32_t roll_until_kill(dice *source, dice_batch *rolls, const shot *passing,
                                      int64_t *hits, int32_t hull)
{
    const int32_t weakest = passing->lowest - passing->shield;
    do
        hull -= weakest + passing->step * dice_from_batch(source, rolls);
    while (--*hits > 0 && hull > 0);
    return -hull;
}

void damage_ships(dice *source, const shot *fired, int64_t hits, condition *target,
                  damage_totals *totals)
{
    shot narrowed = *fired;
    const int64_t landing = pass_shield(source, &narrowed, hits, totals);
    /* Nothing points to these copies, so the compiler can keep them in registers. */
    const shot passing = narrowed;
    dice_batch rolls = dice_batch_of(passing.sides);
    const int32_t strongest = strongest_hit(&passing);
    const int64_t smallest_batch = passing.sides == 1 ? 1 : SMALLEST_BATCH;

    int64_t left = landing;
    while (left > 0 && target->count > 0) {
        if (left > MANY_DICE && should_stop(MANY_DICE / 16))
            break;
        if (left >= smallest_batch && target->hull > smallest_batch * strongest) {
            /* These hits cannot kill whatever they roll, so only their sum matters. */
            const int64_t batch = min_long(left, (target->hull - 1) / strongest);
            const int64_t damage = total_damage(source, &narrowed, batch);
            target->hull -= (int32_t)damage;
            totals->through += damage;
            left -= batch;
            continue;
        }
        const int32_t excess = roll_until_kill(source, &rolls, &passing, &left, target->hull);
        totals->through += target->hull + excess;
        target->hull = excess < 0 ? -excess : target->max_hull;
        target->count -= excess >= 0;
        if (passing.streaming)
            carry_excess(&narrowed, excess, target, totals);
    }
    totals->absorbed += (landing - left) * passing.shield;
}
