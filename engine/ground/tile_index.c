#include "ground/tile_index.h"

#include <string.h>

/* A tile is at least as wide as the reach, so a point is listed under three by three tiles at most.
 */
enum { MOST_COPIES = 9 };

bool tiles_start(tiles *index, int32_t width, int32_t height, int32_t most_points,
                 int32_t most_tiles, int32_t reach)
{
    const size_t copies = reach > 0 ? MOST_COPIES : 1;
    *index = (tiles){
        .width = width,
        .height = height,
        .starts = calloc((size_t)max_int(most_tiles, 1) + 1, sizeof *index->starts),
        .points = calloc((size_t)most_points * copies + 1, sizeof *index->points),
    };
    return index->starts && index->points;
}

void tiles_release(tiles *index)
{
    free(index->starts);
    free(index->points);
}

static void size_tiles(tiles *index, int32_t most_tiles, int32_t reach)
{
    for (index->shift = 0;; index->shift++) {
        index->columns = ((index->width - 1) >> index->shift) + 1;
        index->rows = ((index->height - 1) >> index->shift) + 1;
        if (1 << index->shift >= reach && index->columns * index->rows <= max_int(most_tiles, 1))
            return;
    }
}

/* The first and last tiles along an axis of `size` cells. */
typedef struct span {
    int32_t first;
    int32_t last;
} span;

static span span_around(const tiles *index, int32_t at, int32_t reach, int32_t size)
{
    return (span){max_int(at - reach, 0) >> index->shift,
                  min_int(at + reach, size - 1) >> index->shift};
}

/* A counting sort. Each tile is filled from its end, which leaves its count at its start. */
void tiles_build(tiles *index, const point *points, int32_t count, int32_t most_tiles,
                 int32_t reach)
{
    size_tiles(index, most_tiles, reach);
    const tiles shape = *index;
    const int32_t tile_count = shape.columns * shape.rows;
    memset(shape.starts, 0, ((size_t)tile_count + 1) * sizeof *shape.starts);
    for (int32_t number = 0; number < count; number++) {
        const span columns = span_around(&shape, points[number].x, reach, shape.width);
        const span rows = span_around(&shape, points[number].y, reach, shape.height);
        for (int32_t row = rows.first; row <= rows.last; row++)
            for (int32_t column = columns.first; column <= columns.last; column++)
                shape.starts[row * shape.columns + column]++;
    }
    for (int32_t tile = 0; tile < tile_count; tile++)
        shape.starts[tile + 1] += shape.starts[tile];
    for (int32_t number = count - 1; number >= 0; number--) {
        const span columns = span_around(&shape, points[number].x, reach, shape.width);
        const span rows = span_around(&shape, points[number].y, reach, shape.height);
        for (int32_t row = rows.first; row <= rows.last; row++)
            for (int32_t column = columns.first; column <= columns.last; column++)
                shape.points[--shape.starts[row * shape.columns + column]] =
                    (indexed_point){points[number], number};
    }
}

/* A point's score holds its squared distance, then its number, then its place in the index, so that
 * the lowest score is the point sought. A field has fewer than 2^20 groups. */
enum { NUMBER_BITS = 20, DISTANCE_SHIFT = 2 * NUMBER_BITS };
#define NO_SCORE INT64_MAX

typedef struct search {
    const tiles *index;
    point from;
    eligible_points eligible;
    int64_t best;
} search;

static inline bool could_win(const search *query, int32_t squared_gap)
{
    return squared_gap <= query->best >> DISTANCE_SHIFT;
}

static inline void consider_point(search *query, int32_t place)
{
    const indexed_point *each = &query->index->points[place];
    const int32_t across = each->at.x - query->from.x;
    const int32_t down = each->at.y - query->from.y;
    const int64_t score = (int64_t)(squared(across) + squared(down)) << DISTANCE_SHIFT |
                          (int64_t)each->number << NUMBER_BITS | place;
    const bool barred = (query->eligible == OFF_ROW_AND_COLUMN) & (across * down == 0);
    query->best = min_long(query->best, barred ? NO_SCORE : score);
}

/* Works outward along a row of tiles that is `gap` cells away, for as long as a tile could hold a
 * winner. It walks the points and not the tiles, so empty ones cost nothing. */
static inline void search_row(search *query, int32_t row, int32_t gap)
{
    const tiles *index = query->index;
    const int32_t *starts = &index->starts[(ptrdiff_t)row * index->columns];
    const int32_t within_tile = (1 << index->shift) - 1;
    const int32_t middle = starts[query->from.x >> index->shift];
    for (int32_t place = middle; place < starts[index->columns]; place++) {
        const int32_t aside =
            max_int((index->points[place].at.x & ~within_tile) - query->from.x, 0);
        if (!could_win(query, squared(aside) + squared(gap)))
            break;
        consider_point(query, place);
    }
    for (int32_t place = middle - 1; place >= starts[0]; place--) {
        const int32_t aside = query->from.x - (index->points[place].at.x | within_tile);
        if (!could_win(query, squared(aside) + squared(gap)))
            break;
        consider_point(query, place);
    }
}

static void search_outward(search *query)
{
    const tiles *index = query->index;
    const int32_t y = query->from.y;
    int32_t below = y >> index->shift;
    int32_t above = below - 1;
    while (above >= 0 || below < index->rows) {
        const int32_t up = above >= 0 ? y + 1 - ((above + 1) << index->shift) : INT32_MAX;
        const int32_t down =
            below < index->rows ? max_int((below << index->shift) - y, 0) : INT32_MAX;
        const int32_t gap = min_int(up, down);
        if (!could_win(query, squared(gap)))
            return;
        search_row(query, up < down ? above-- : below++, gap);
    }
}

/* Weighs all within a tile's width, with few branches to mispredict. Where points are evenly spread
 * that mostly settles it, and then this gives true. */
static bool search_close_by(search *query)
{
    const tiles *index = query->index;
    const int32_t reach = 1 << index->shift;
    const span columns = span_around(index, query->from.x, reach, index->width);
    const span rows = span_around(index, query->from.y, reach, index->height);
    for (int32_t row = rows.first; row <= rows.last; row++) {
        const int32_t *starts = &index->starts[(ptrdiff_t)row * index->columns];
        for (int32_t place = starts[columns.first]; place < starts[columns.last + 1]; place++)
            consider_point(query, place);
    }
    return !could_win(query, squared(reach + 1));
}

bool tiles_nearest(const tiles *index, point from, eligible_points eligible, point *nearest)
{
    search query = {index, from, eligible, NO_SCORE};
    if (!search_close_by(&query))
        search_outward(&query);
    if (query.best == NO_SCORE)
        return false;
    *nearest = index->points[query.best & ((1 << NUMBER_BITS) - 1)].at;
    return true;
}
