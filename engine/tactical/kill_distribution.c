#include "tactical/kill_distribution.h"

#include <math.h>

enum { MOST_STEPS = 30000000, MOST_PLACES = 2000000 };

/* A chance that a double could not tell from 0 beside 1. */
#define NEGLIGIBLE 1e-18

/* The hulls of a whole stack laid end to end, top ship first. Lengths count in `grain`, the largest
 * amount that divides all damage. A place on the track is the damage taken so far, less overkill.
 */
typedef struct track {
    int64_t grain; /* in POINT */
    int64_t first; /* the length of the top ship */
    int64_t each;  /* and of every other */
    int64_t end;
    int64_t weakest; /* the hits that get through: weakest + step * (0 to sides - 1) */
    int64_t step;
    int32_t sides;
    bool streaming;
    int64_t shield;
} track;

/* The chances of `fewest` to `most` hits getting through. */
typedef struct hit_counts {
    int64_t fewest;
    int64_t most;
    double *chances;
} hit_counts;

static int64_t common_divisor(int64_t a, int64_t b)
{
    while (b != 0) {
        const int64_t remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

static track lay_track(const shot *fired, const condition *target)
{
    const int32_t blocked = blocked_sides(fired);
    const int32_t sides = fired->sides - blocked;
    const int64_t weakest = fired->lowest + blocked * fired->step - fired->shield;
    int64_t size = common_divisor(weakest, sides > 1 ? fired->step : 0);
    if (fired->streaming)
        size = common_divisor(common_divisor(size, fired->shield),
                              common_divisor(target->hull, target->max_hull));
    size = max_long(size, 1);
    const int64_t first = divide_up(target->hull, size);
    const int64_t each = max_long(divide_up(target->max_hull, size), 1);
    return (track){
        .grain = size,
        .first = first,
        .each = each,
        .end = first + (target->count - 1) * each,
        .weakest = weakest / size,
        .step = fired->step / size,
        .sides = sides,
        .streaming = fired->streaming,
        .shield = fired->shield / size,
    };
}

static int64_t kills_at(const track *hull, int64_t place)
{
    return place < hull->first ? 0 : 1 + (place - hull->first) / hull->each;
}

/* The place reached by one more hit. `death` is the place at which the present ship dies. */
static int64_t after_hit(const track *hull, int64_t place, int64_t death, int64_t damage)
{
    while (place + damage >= death) {
        damage = hull->streaming ? max_long(place + damage - death - hull->shield, 0) : 0;
        place = death;
        if (damage == 0 || place == hull->end)
            return place;
        death += hull->each;
    }
    return place + damage;
}

/* Computes the binomial distribution of hits, outwards from its peak by the ratio of neighbouring
 * terms. */
static bool count_hits(int64_t shots, double chance, hit_counts *counts)
{
    const int64_t peak = min_long((int64_t)((double)(shots + 1) * chance), shots);
    const int64_t width = (int64_t)(10 * sqrt((double)shots * chance * (1 - chance))) + 30;
    counts->fewest = chance < 1 ? max_long(peak - width, 0) : shots;
    counts->most = min_long(peak + width, shots);
    const size_t length = (size_t)(counts->most - counts->fewest + 1);
    counts->chances = calloc(length, sizeof(double));
    if (!counts->chances)
        return false;

    double weight = 1;
    double total = counts->chances[peak - counts->fewest] = 1;
    for (int64_t hits = peak + 1; hits <= counts->most; hits++) {
        weight *= (double)(shots - hits + 1) * chance / ((double)hits * (1 - chance));
        total += counts->chances[hits - counts->fewest] = weight;
    }
    weight = 1;
    for (int64_t hits = peak - 1; hits >= counts->fewest; hits--) {
        weight *= (double)(hits + 1) * (1 - chance) / ((double)(shots - hits) * chance);
        total += counts->chances[hits - counts->fewest] = weight;
    }
    for (size_t index = 0; index < length; index++)
        counts->chances[index] /= total;
    return true;
}

/* The chance of each place on the track after some number of hits. It is 0 outside `low` to `high`.
 */
typedef struct damage_chances {
    double *chances;
    int64_t low;
    int64_t high;
} damage_chances;

/* Updates the chances in place from the far end, which is safe because a hit only moves forwards.
 */
static void land_one_hit(const track *hull, damage_chances *now)
{
    for (int64_t place = min_long(now->high, hull->end - 1); place >= now->low; place--) {
        const double chance = now->chances[place] / hull->sides;
        now->chances[place] = 0;
        if (chance < NEGLIGIBLE)
            continue;
        const int64_t death = hull->first + kills_at(hull, place) * hull->each;
        for (int32_t side = 0; side < hull->sides; side++) {
            const int64_t next = after_hit(hull, place, death, hull->weakest + side * hull->step);
            now->chances[next] += chance;
            now->high = max_long(now->high, next);
        }
    }
    while (now->low < now->high && now->chances[now->low] == 0)
        now->low++;
}

/* Sums into `final` the chances of each place, weighted over every likely number of hits. */
static bool land_all_hits(const track *hull, const hit_counts *counts, damage_chances *now,
                          double *final)
{
    const int64_t steps_a_hit =
        hull->streaming ? 1 + (hull->weakest + hull->step * hull->sides) / hull->each : 1;
    int64_t steps = 0;
    now->chances[0] = 1;
    for (int64_t hits = 0; hits <= counts->most; hits++) {
        if (now->low == hull->end)
            hits = max_long(hits, counts->fewest);
        if (hits >= counts->fewest)
            for (int64_t place = now->low; place <= now->high; place++)
                final[place] += counts->chances[hits - counts->fewest] * now->chances[place];
        steps += (now->high - now->low + 1) * (hull->sides * steps_a_hit + 2);
        if (steps > MOST_STEPS)
            return false;
        if (hits < counts->most)
            land_one_hit(hull, now);
    }
    return true;
}

static double hull_removed(const track *hull, const condition *target, int64_t place)
{
    const int64_t kills = kills_at(hull, place);
    if (kills == 0)
        return (double)(place * hull->grain);
    const int64_t into_next = (place - hull->first) % hull->each;
    return (double)(target->hull + (kills - 1) * target->max_hull + into_next * hull->grain);
}

bool count_kills_exactly(const shot *fired, int64_t shots, double hit_chance,
                         const condition *target, double *chances, double *damage)
{
    if (strongest_hit(fired) <= 0 || target->count == 0 || hit_chance <= 0) {
        chances[0] += 1;
        return true;
    }
    const track hull = lay_track(fired, target);
    hit_counts counts;
    if (!count_hits(shots, hit_chance * hull.sides / fired->sides, &counts))
        return false;
    const int64_t farthest = min_long(hull.end, counts.most * (strongest_hit(fired) / hull.grain));
    double *places =
        farthest < MOST_PLACES ? calloc(2 * (size_t)(farthest + 1), sizeof(double)) : NULL;
    double *final = places ? places + farthest + 1 : NULL;
    const bool counted =
        places && land_all_hits(&hull, &counts, &(damage_chances){places, 0, 0}, final);
    for (int64_t place = 0; counted && place <= farthest; place++) {
        chances[kills_at(&hull, place)] += final[place];
        *damage += final[place] * hull_removed(&hull, target, place);
    }
    free(places);
    free(counts.chances);
    return counted;
}
