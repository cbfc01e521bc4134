/* A list of points, filed by square tiles of the field so that a search reads only those near by.
 * They are sized afresh at each filing, so that their number follows the pieces and not the field.
 */
#ifndef GROUND_TILE_INDEX_H
#define GROUND_TILE_INDEX_H

#include "ground/geometry.h"

typedef struct filed_point {
    point at;
    int32_t number; /* its place in the list */
} filed_point;

typedef struct tiles {
    int32_t width; /* of the field */
    int32_t height;
    int32_t shift; /* a tile is 2^shift cells wide */
    int32_t columns;
    int32_t rows;
    int32_t *starts; /* of each tile's points, row by row, and then the end of the last's */
    filed_point *points;
} tiles;

/* Release them whether or not this succeeds. `most_tiles` and `reach` bound those of a filing. */
bool tiles_start(tiles *index, int32_t width, int32_t height, int32_t most_points,
                 int32_t most_tiles, int32_t reach);
void tiles_release(tiles *index);

/* Files each point under every tile within `reach` of it. A tile keeps the order of the list. */
void tiles_file(tiles *index, const point *points, int32_t count, int32_t most_tiles,
                int32_t reach);

/* The first and the end of the points filed under the tile of `at`. */
static inline const filed_point *tiles_near(const tiles *index, point at, const filed_point **end)
{
    const int32_t tile = (at.y >> index->shift) * index->columns + (at.x >> index->shift);
    *end = index->points + index->starts[tile + 1];
    return index->points + index->starts[tile];
}

typedef enum eligible_points { ANY_POINT, OFF_ROW_AND_COLUMN } eligible_points;

/* Of points filed with no reach: the nearest, and the first listed on a tie. False if none is
 * eligible. */
bool tiles_nearest(const tiles *index, point from, eligible_points eligible, point *nearest);

#endif
