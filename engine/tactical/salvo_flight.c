#include "tactical/salvo_flight.h"

#include <math.h>

enum {
    TICKS_A_STEP = 10,
    TICKS_A_LONG_DIAGONAL = 14,
    /* A tick of a straight-line diagonal, along each axis: a tenth of a square over root 2. */
    LONG_DIAGONAL_TICK = 2970,
    LARGEST_ROLLED_SALVO = 100,
};

static inline int32_t length_of(int32_t dx, int32_t dy, bool straight_line)
{
    if (!straight_line)
        return max_int(abs(dx), abs(dy));
    return (int32_t)sqrt((double)((int64_t)dx * dx + (int64_t)dy * dy));
}

int32_t flight_distance(flight_point from, flight_point to, bool straight_line)
{
    return length_of(to.x - from.x, to.y - from.y, straight_line);
}

flight flight_launch(const bank *launcher, square from, int32_t missiles, int32_t target_speed)
{
    return (flight){
        .at = centre_of(from),
        .missiles = missiles,
        .fuel = launcher->fuel,
        .per_tick = launcher->speed / (TICKS_A_STEP * max_int(target_speed, 1)),
        .turns_left = SALVO_LIFE,
    };
}

/* Raises `base` to a fraction by square roots, which unlike pow() give the same digits everywhere.
 */
static double power(double base, int32_t numerator, int32_t denominator)
{
    double result = 1;
    for (; numerator >= denominator; numerator -= denominator)
        result *= base;
    for (int32_t digit = 0; digit < 30 && numerator > 0; digit++) {
        base = sqrt(base);
        numerator *= 2;
        if (numerator >= denominator) {
            numerator -= denominator;
            result *= base;
        }
    }
    return result;
}

static void cross_asteroids(flight *salvo, const bank *launcher, const flight_rules *rules,
                            flight_point from, int32_t length)
{
    const int32_t ends_in_asteroids = includes(rules->asteroids, square_under(from)) +
                                      includes(rules->asteroids, square_under(salvo->at));
    if (ends_in_asteroids == 0)
        return;
    const double survival = power((100 - launcher->part->asteroid_loss_pct) / 100.0,
                                  length * ends_in_asteroids, 2 * SQUARE_LENGTH);
    if (salvo->missiles > LARGEST_ROLLED_SALVO)
        salvo->missiles = (int32_t)nearest_whole(salvo->missiles * survival);
    else
        salvo->missiles = (int32_t)dice_successes(rules->dice, salvo->missiles,
                                                  (int32_t)(survival * CHANCE_SCALE), CHANCE_SCALE);
}

/* Flies at most `length` straight at the target. Returns whether that brings it near enough. */
static inline bool fly(flight *salvo, const bank *launcher, const flight_rules *rules,
                       flight_point target, int32_t length)
{
    const flight_point from = salvo->at;
    const int32_t dx = target.x - from.x;
    const int32_t dy = target.y - from.y;
    const int32_t gap = length_of(dx, dy, rules->straight_line);
    length = min_int(min_int(length, salvo->movement), gap);
    if (length > 0) {
        salvo->at.x += (int32_t)((int64_t)dx * length / gap);
        salvo->at.y += (int32_t)((int64_t)dy * length / gap);
        salvo->movement -= length;
        salvo->fuel -= length;
        if (rules->asteroids)
            cross_asteroids(salvo, launcher, rules, from, length);
    }
    return gap - length < STRIKE_DISTANCE;
}

static int32_t chase_still(flight *salvo, const bank *launcher, const flight_rules *rules,
                           flight_point target)
{
    if (rules->asteroids) {
        for (int32_t tick = 1; salvo->movement > 0; tick++)
            if (fly(salvo, launcher, rules, target, salvo->per_tick))
                return tick;
        return 0;
    }
    /* Nothing happens on the way, so the ticks can be flown as one. */
    const int32_t gap = flight_distance(salvo->at, target, rules->straight_line);
    const int32_t ticks = max_int(gap - STRIKE_DISTANCE, 0) / salvo->per_tick + 1;
    return fly(salvo, launcher, rules, target, ticks * salvo->per_tick) ? ticks : 0;
}

/* A fast path for the common case, king moves and no asteroids, in which no tick tests the rules.
 */
static int32_t chase_step_by_king_moves(flight *salvo, flight_point target, int32_t dx, int32_t dy)
{
    static const flight_rules clear = {0};
    flight flying = *salvo;
    int32_t strike = 0;
    for (int32_t tick = 1; tick <= TICKS_A_STEP && !strike; tick++) {
        target.x += dx;
        target.y += dy;
        if (fly(&flying, NULL, &clear, target, flying.per_tick))
            strike = tick;
    }
    *salvo = flying;
    return strike;
}

int32_t flight_chase(flight *salvo, const bank *launcher, const flight_rules *rules, square from,
                     square to)
{
    if (from == to)
        return chase_still(salvo, launcher, rules, centre_of(to));
    const int32_t dx = column_of(to) - column_of(from);
    const int32_t dy = row_of(to) - row_of(from);
    const bool long_diagonal = rules->straight_line && dx != 0 && dy != 0;
    const int32_t ticks = long_diagonal ? TICKS_A_LONG_DIAGONAL : TICKS_A_STEP;
    const int32_t tick_length = long_diagonal ? LONG_DIAGONAL_TICK : SQUARE_LENGTH / TICKS_A_STEP;
    flight_point target = centre_of(from);
    if (!rules->straight_line && !rules->asteroids)
        return chase_step_by_king_moves(salvo, target, dx * tick_length, dy * tick_length);
    for (int32_t tick = 1; tick < ticks; tick++) {
        target.x += dx * tick_length;
        target.y += dy * tick_length;
        if (fly(salvo, launcher, rules, target, salvo->per_tick))
            return tick;
    }
    return fly(salvo, launcher, rules, centre_of(to), salvo->per_tick) ? ticks : 0;
}

bool flight_reaches_still(flight *salvo, const bank *launcher, const flight_rules *rules,
                          square target)
{
    do {
        salvo->movement = launcher->speed;
        if (flight_chase(salvo, launcher, rules, target, target))
            return salvo->missiles > 0 && !flight_has_decayed(salvo, launcher);
    } while (flight_age(salvo));
    return false;
}

/* The square farthest from a salvo. Ties go by straight line, which leaves the most room for the
 * next turn. */
static square farthest_square(square_set choices, flight_point from, bool straight_line)
{
    if (!straight_line)
        choices = farthest_squares(choices, square_under(from));
    square farthest = first_square(choices);
    int64_t longest = -1;
    while (choices) {
        const square place = take_square(&choices);
        const int32_t dx = centre_of(place).x - from.x;
        const int32_t dy = centre_of(place).y - from.y;
        const int64_t length = (int64_t)length_of(dx, dy, straight_line) * 64 + abs(dx) + abs(dy);
        if (length > longest) {
            longest = length;
            farthest = place;
        }
    }
    return farthest;
}

/* Returns whether the salvo strikes in this turn. */
static bool run_one_turn(flight *salvo, const bank *launcher, const flight_rules *rules,
                         fleeing_stack *target)
{
    const square_set reach = squares_in_reach(target->at, target->open, target->moves);
    const square stop = farthest_square(reach, salvo->at, rules->straight_line);
    route way;
    if (!find_route(target->at, stop, target->open, target->moves, &way))
        way.length = 0;
    for (int32_t step = 0; step < way.length; step++) {
        if (flight_chase(salvo, launcher, rules, target->at, way.steps[step]))
            return true;
        target->at = way.steps[step];
    }
    return flight_chase(salvo, launcher, rules, stop, stop) != 0;
}

bool flight_is_outrun(flight salvo, const bank *launcher, const flight_rules *rules,
                      fleeing_stack target, square *first_stop)
{
    target.open |= set_of_square(target.at);
    for (bool first = true;; first = false) {
        const bool struck = run_one_turn(&salvo, launcher, rules, &target);
        if (first)
            *first_stop = target.at;
        if (struck)
            return flight_has_decayed(&salvo, launcher);
        if (!flight_age(&salvo))
            return true;
        salvo.movement = launcher->speed;
        target.moves = target.speed;
    }
}
