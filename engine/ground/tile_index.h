/* A spatial index of points by square tiles of the field, so that a search reads only those near
 * by. The tiles are sized afresh at each build, so that their number follows the pieces and not the
 * field. */
#ifndef GROUND_TILE_INDEX_H
#define GROUND_TILE_INDEX_H

#include "ground/geometry.h"

typedef struct indexed_point {
    point at;
    int32_t number; /* its place in the list */
} indexed_point;

typedef struct tiles {
    int32_t width; /* of the field */
    int32_t height;
    int32_t shift; /* a tile is 2^shift cells wide */
    int32_t columns;
    int32_t rows;
    int32_t *starts; /* of each tile's points, row by row, and then the end of the last's */
    indexed_point *points;
} tiles;

/* Allocates an index. Release it whether or not this succeeds. `most_tiles` and `reach` are the
 * most that tiles_build will be given. */
bool tiles_start(tiles *index, int32_t width, int32_t height, int32_t most_points,
                 int32_t most_tiles, int32_t reach);
void tiles_release(tiles *index);

/* Lists each point under every tile within `reach` of it. A tile keeps the order of `points`. */
void tiles_build(tiles *index, const point *points, int32_t count, int32_t most_tiles,
                 int32_t reach);

/* The first and the end of the points listed under the tile of `at`. */
static inline const indexed_point *tiles_near(const tiles *index, point at,
                                              const indexed_point **end)
{
    const int32_t tile = (at.y >> index->shift) * index->columns + (at.x >> index->shift);
    *end = index->points + index->starts[tile + 1];
    return index->points + index->starts[tile];
}

typedef enum eligible_points { ANY_POINT, OFF_ROW_AND_COLUMN } eligible_points;

/* Finds the nearest point, or the first listed on a tie, in an index built with no reach. False if
 * none is eligible. */
bool tiles_nearest(const tiles *index, point from, eligible_points eligible, point *nearest);

#endif
