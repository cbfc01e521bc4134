/* Points, the ring of a cell's neighbours, and lines. */
#ifndef GROUND_GEOMETRY_H
#define GROUND_GEOMETRY_H

#include "core/numbers.h"

#include <starfray/ground.h>

#include <stdlib.h>

/* A cell on the field or just off it, in half the room of a fray_square. */
typedef struct point {
    int16_t x;
    int16_t y;
} point;

static inline point point_at(int32_t x, int32_t y)
{
    return (point){(int16_t)x, (int16_t)y};
}

static inline fray_square square_of(point at)
{
    return (fray_square){at.x, at.y};
}

static inline bool same_point(point a, point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int32_t squared(int32_t value)
{
    return value * value;
}

static inline int32_t squared_distance(point a, point b)
{
    return squared(a.x - b.x) + squared(a.y - b.y);
}

/* Places on the ring run clockwise from the north-west. Bit i of a set stands for place i. */
enum { RING = 8 };
typedef uint8_t ring_set;

static const point ring_offsets[RING] = {{-1, -1}, {0, -1}, {1, -1}, {1, 0},
                                         {1, 1},   {0, 1},  {-1, 1}, {-1, 0}};

static inline point neighbour(point at, int32_t place)
{
    return point_at(at.x + ring_offsets[place].x, at.y + ring_offsets[place].y);
}

/* The neighbour in `among`, which is not empty, that is nearest to the target. The first on the
 * ring wins a tie. */
static inline point neighbour_nearest_to(point at, ring_set among, point target)
{
    int32_t best = INT32_MAX;
    for (uint32_t left = among; left; left &= left - 1) {
        const int32_t place = lowest_bit(left);
        best = min_int(best, squared_distance(neighbour(at, place), target) * RING + place);
    }
    return neighbour(at, best % RING);
}

/* index * span / length with halves rounded up. The dividend is lifted by `index` whole cells,
 * because C's division would round a negative one the wrong way. */
static inline int32_t line_offset(int64_t span, int64_t length, int64_t index)
{
    return (int32_t)((2 * index * (span + length) + length) / (2 * length) - index);
}

/* Cell `index` of the line from `start` through `goal`, which must differ. */
static inline fray_square line_square(fray_square start, fray_square goal, int32_t index)
{
    const int32_t across = goal.x - start.x;
    const int32_t down = goal.y - start.y;
    const int32_t length = max_int(abs(across), abs(down));
    return (fray_square){start.x + line_offset(across, length, index),
                         start.y + line_offset(down, length, index)};
}

static inline point line_point(point start, point goal, int32_t index)
{
    const fray_square cell = line_square(square_of(start), square_of(goal), index);
    return point_at(cell.x, cell.y);
}

#endif
