/* A ground battle. Each step walks the list of pieces, and looks at the grid only around them. */
#ifndef GROUND_STATE_H
#define GROUND_STATE_H

#include "core/dice.h"
#include "ground/cell_set.h"
#include "ground/tile_index.h"

/* The grid has a border of cells of this kind, so that every piece has eight neighbours. */
enum { OFF_FIELD = FRAY_GROUND_BOLT + 1 };

/* The most tiles that the index of centres has for each group. */
enum { TILES_PER_GROUP = 2 };

/* A piece's course. Without one, all of it is zero. With one, the piece is on cell `moves` of the
 * line. */
typedef struct ground_course {
    point start;
    point goal;
    int16_t moves;
} ground_course;

typedef struct ground_piece {
    point at;
    point from;
    ground_course course;
    int16_t age;
    uint8_t kind; /* FRAY_GROUND_EMPTY once it has died in this step */
} ground_piece;

typedef enum claim_rank { RANK_DROID, RANK_BOLT_OR_MELEE, RANK_TRAVEL } claim_rank;

/* The pieces of the highest rank so far that claim a cell: a bit for each neighbour, in raster
 * order. */
typedef struct ground_claim {
    uint8_t claimants;
    uint8_t rank;
} ground_claim;

/* A part of a group, as the scan of the rows first meets it. */
typedef struct ground_patch {
    int32_t parent; /* an earlier patch of the same group, or itself */
    int32_t members;
    int32_t sum_x;
    int32_t sum_y;
} ground_patch;

struct fray_ground_battle {
    int32_t width;
    int32_t height;
    int32_t stride; /* between rows of the grid */
    fray_ground_rules rules;
    ground_piece *opening;
    int32_t opening_count;
    fray_ground_census opening_census;

    uint64_t seed;
    dice dice;
    ground_piece *pieces; /* in raster order */
    int32_t piece_count;
    fray_ground_census now;
    int64_t bolts_fired;
    int32_t lost[FRAY_GROUND_FATE_COUNT];
    fray_ground_loss *losses;
    int32_t loss_count;
    fray_ground_census *census;

    /* By cell. An occupant is a place in `pieces`, and means nothing in an empty cell. */
    uint8_t *kinds;
    int32_t *occupants;
    ground_claim *claims;

    /* The rest is scratch memory, and holds nothing between steps. */
    ground_piece *next_pieces;
    ground_piece *shots;
    int32_t shot_count;
    cell_set sorter;
    int32_t *sorted;
    int32_t *patch_of; /* by piece */
    ground_patch *patches;
    point *points;
    tiles centres;
    tiles targets; /* the jedi, under every tile from which a droid could see them */
};

static inline int32_t cell_of(const fray_ground_battle *battle, point at)
{
    return (at.y + 1) * battle->stride + at.x + 1;
}

static inline uint8_t kind_at(const fray_ground_battle *battle, point at)
{
    return battle->kinds[cell_of(battle, at)];
}

static inline void put_on_grid(fray_ground_battle *battle, int32_t index)
{
    const int32_t cell = cell_of(battle, battle->pieces[index].at);
    battle->occupants[cell] = index;
    battle->kinds[cell] = battle->pieces[index].kind;
}

static inline bool is_decided(const fray_ground_battle *battle)
{
    return battle->now.droids == 0 || battle->now.jedi == 0;
}

static inline bool is_over(const fray_ground_battle *battle)
{
    return is_decided(battle) || battle->now.step >= battle->rules.max_steps;
}

static inline bool has_course(const ground_piece *piece)
{
    return !same_point(piece->course.start, piece->course.goal);
}

static inline point next_on_course(const ground_piece *piece)
{
    return line_point(piece->course.start, piece->course.goal, piece->course.moves + 1);
}

/* The places around a piece that hold each kind. */
typedef struct surroundings {
    ring_set empty;
    ring_set droids;
    ring_set jedi;
    ring_set bolts;
} surroundings;

static inline surroundings look_around(const fray_ground_battle *battle, point at)
{
    static const uint32_t byte_for[] = {1, 1 << RING, 1 << 2 * RING, 1 << 3 * RING, 0};
    const uint8_t *level = &battle->kinds[cell_of(battle, at)];
    const uint8_t *above = level - battle->stride;
    const uint8_t *below = level + battle->stride;
    const uint32_t sets = byte_for[above[-1]] | byte_for[above[0]] << 1 | byte_for[above[1]] << 2 |
                          byte_for[level[1]] << 3 | byte_for[below[1]] << 4 |
                          byte_for[below[0]] << 5 | byte_for[below[-1]] << 6 |
                          byte_for[level[-1]] << 7;
    return (surroundings){(ring_set)sets, (ring_set)(sets >> RING), (ring_set)(sets >> 2 * RING),
                          (ring_set)(sets >> 3 * RING)};
}

/* The place of one of the set bits, at even odds, counting from the lowest. A choice of one rolls
 * nothing. */
static inline int32_t draw_bit(fray_ground_battle *battle, uint32_t bits)
{
    if (bits & (bits - 1))
        for (int32_t passed = dice_below(&battle->dice, count_bits(bits)); passed > 0; passed--)
            bits &= bits - 1;
    return lowest_bit(bits);
}

/* A battle from pieces in raster order, which may be bolts or have courses. It takes ownership of
 * `opening`. NULL when out of memory. */
fray_ground_battle *ground_battle_from(int32_t width, int32_t height,
                                       const fray_ground_rules *rules, ground_piece *opening,
                                       int32_t count);

/* Steps even a battle that is over, but not past `max_steps`. */
void ground_step(fray_ground_battle *battle);

/* Puts the centre of every group of droids into the index `centres`. */
void ground_find_groups(fray_ground_battle *battle);

/* What a piece does in a step. The grid stays as it is until all have decided. */
void ground_droid_decides(fray_ground_battle *battle, ground_piece *droid);
void ground_jedi_decides(fray_ground_battle *battle, ground_piece *jedi);
void ground_claim_cell(fray_ground_battle *battle, const ground_piece *piece, point wanted,
                       claim_rank rank);
void ground_kill(fray_ground_battle *battle, ground_piece *piece, fray_ground_fate fate);

#endif
