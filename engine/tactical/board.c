#include "tactical/board.h"

#include <starfray/battle.h>

#include <math.h>

static square_set straight_neighbours(square_set set)
{
    return above_and_below(set) | left_and_right(set);
}

static square_set diagonal_neighbours(square_set set)
{
    return left_and_right(above_and_below(set));
}

square nearest_square(square_set choices, square goal)
{
    square nearest = first_square(choices);
    for (int32_t shortest = INT32_MAX; choices;) {
        const square place = take_square(&choices);
        if (squared_line_between(place, goal) < shortest) {
            shortest = squared_line_between(place, goal);
            nearest = place;
        }
    }
    return nearest;
}

square_set farthest_squares(square_set choices, square centre)
{
    for (int32_t distance = 0; choices & ~squares_within(centre, distance); distance++)
        choices &= ~squares_within(centre, distance);
    return choices;
}

/* Tries the diagonal steps first and then the straight ones. No route is shorter or has fewer
 * diagonals. */
static bool find_direct_route(square from, square to, square_set open, route *found)
{
    found->length = 0;
    while (from != to) {
        from = step_towards(from, to);
        if (!includes(open, from))
            return false;
        found->steps[found->length++] = from;
    }
    return true;
}

/* ends[steps][diagonals] holds where the walks of that many steps and diagonals can end. */
typedef struct walks {
    square_set ends[FRAY_MAX_SPEED + 1][FRAY_MAX_SPEED + 1];
} walks;

static void trace_back(const walks *all, square to, int32_t steps, int32_t diagonals, route *found)
{
    found->length = steps;
    for (; steps > 0; steps--) {
        found->steps[steps - 1] = to;
        square_set before = 0;
        if (diagonals < steps)
            before = straight_neighbours(set_of_square(to)) & all->ends[steps - 1][diagonals];
        if (!before && diagonals > 0)
            before = diagonal_neighbours(set_of_square(to)) & all->ends[steps - 1][--diagonals];
        to = first_square(before);
    }
}

bool find_route(square from, square to, square_set open, int32_t moves, route *found)
{
    if (from == to || distance_between(from, to) > moves)
        return false;
    if (find_direct_route(from, to, open, found))
        return true;

    walks all;
    all.ends[0][0] = set_of_square(from);
    for (int32_t steps = 1; steps <= moves; steps++) {
        const square_set *shorter = all.ends[steps - 1];
        for (int32_t diagonals = 0; diagonals <= steps; diagonals++) {
            square_set ends = 0;
            if (diagonals < steps)
                ends |= straight_neighbours(shorter[diagonals]);
            if (diagonals > 0)
                ends |= diagonal_neighbours(shorter[diagonals - 1]);
            all.ends[steps][diagonals] = ends & open;
            if (includes(ends & open, to)) {
                trace_back(&all, to, steps, diagonals, found);
                return true;
            }
        }
    }
    return false;
}

/* The line is sampled every fifth of a square, as in ROTP, so it misses a square whose corner it
 * only clips. */
square_set squares_on_line(square from, square to)
{
    const double length = sqrt(squared_line_between(from, to));
    const int32_t dx = column_of(to) - column_of(from);
    const int32_t dy = row_of(to) - row_of(from);
    square_set crossed = 0;
    for (int32_t fifths = 1; fifths < 5 * length; fifths++) {
        const double x = column_of(from) + dx * fifths / (5 * length);
        const double y = row_of(from) + dy * fifths / (5 * length);
        crossed |= set_of_square(square_at((int32_t)nearest_whole(x), (int32_t)nearest_whole(y)));
    }
    return crossed;
}

square_set set_from_squares(const fray_squares *squares)
{
    square_set set = 0;
    for (square place = 0; place < SQUARE_COUNT; place++)
        if (squares->at[column_of(place)][row_of(place)])
            set |= set_of_square(place);
    return set;
}

void squares_from_set(square_set set, fray_squares *squares)
{
    for (square place = 0; place < SQUARE_COUNT; place++)
        squares->at[column_of(place)][row_of(place)] = includes(set, place);
}

int32_t fray_distance(fray_square from, fray_square to)
{
    const int64_t across = llabs((int64_t)from.x - to.x);
    const int64_t down = llabs((int64_t)from.y - to.y);
    return (int32_t)min_long(max_long(across, down), INT32_MAX);
}
