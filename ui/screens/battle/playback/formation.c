#include "screens/battle/playback/formation.h"

#include "shared/device_looks.h"

enum { ALL_SHOWN = 10, MOST_RANKS = 7 };

static const struct {
    double alone;
    double leader;
    double follower; /* in a formation of one rank; those of a deeper one are smaller */
    int most;        /* a whole number of ranks */
} hulls[FRAY_SIZE_COUNT] = {
    [FRAY_SIZE_SMALL] = {0.52, 0.4, 0.36, MOST_IN_FORMATION},
    [FRAY_SIZE_MEDIUM] = {0.74, 0.52, 0.42, 28},
    [FRAY_SIZE_LARGE] = {0.98, 0.7, 0.47, 21},
    [FRAY_SIZE_HUGE] = {1.2, 0.86, 0.5, 15},
};

/* By the number of ranks behind the leader. */
static const struct {
    double follower_share;
    double half_width;
    double half_length;
} depths[MOST_RANKS + 1] = {
    {0, 0, 0},          {1, 0.18, 0.44},  {0.82, 0.22, 0.52}, {0.67, 0.25, 0.56},
    {0.57, 0.28, 0.59}, {0.5, 0.3, 0.61}, {0.45, 0.32, 0.62}, {0.41, 0.34, 0.62},
};

/* A monster dwarfs a ship of its hull's size. A soft one has to fit between its halves. */
static double monster_factor(const fray_ratings *design)
{
    return body_of(design) == BODY_SOFT ? 1.2 : design->hull.part->monster ? 1.5 : 1;
}

double bulk_of(const fray_stack_view *stack)
{
    return stack->is_colony
               ? 2 * PLANET_RADIUS
               : hulls[stack->design->hull.part->size_class].alone * monster_factor(stack->design);
}

static int ships_shown(fray_size size, int32_t ships)
{
    if (ships <= ALL_SHOWN)
        return ships > 1 ? ships : 1;
    return (int)lesser(hulls[size].most, ALL_SHOWN * pow((double)ships / ALL_SHOWN, 0.44));
}

/* The first rank holds two, and each of the others one more than the last. */
static int ranks_for(int ships)
{
    int ranks = 0;
    while ((ranks + 1) * (ranks + 2) / 2 < ships)
        ranks++;
    return ranks;
}

ui_formation formation_of(const fray_ratings *design, int32_t ships)
{
    const fray_size size = design->hull.part->size_class;
    const int shown = ships_shown(size, ships);
    const int ranks = ranks_for(shown);
    if (ranks == 0)
        return (ui_formation){1, {{{0, 0}, hulls[size].alone * monster_factor(design)}}};
    /* A big leader gives up some of its length, or it would hide the ranks behind it. */
    const double leader =
        monster_factor(design) *
        lerp(hulls[size].leader, hulls[FRAY_SIZE_SMALL].leader, lesser(0.2 * (ranks - 1), 0.6));
    const double follower = hulls[size].follower * depths[ranks].follower_share;
    const double half_length = lesser(0.62, depths[ranks].half_length + 0.05 * (int)size);
    const double leader_x = half_length - leader / 2;
    const double last_x = follower / 2 - half_length;
    const double first_x = greater(last_x, leader_x - 0.36 * (leader + follower));
    const double first_width = lesser(0.1 + 0.17 * leader, depths[ranks].half_width + 0.05);
    ui_formation formation = {1, {{{leader_x, 0}, leader}}};
    for (int rank = 0; rank < ranks; rank++) {
        const double depth = ranks > 1 ? rank / (ranks - 1.0) : 1;
        const double half_width =
            lerp(first_width, depths[ranks].half_width + 0.02 * (int)size, depth);
        const int abreast = (int)lesser(rank + 2, shown - formation.count);
        for (int file = 0; file < abreast; file++) {
            /* A lone follower keeps to one side, where the leader does not hide it. */
            const double aside = shown == 2 ? -1 : (2.0 * file - (abreast - 1)) / (rank + 1);
            formation.places[formation.count++] =
                (ui_ship_place){{lerp(first_x, last_x, depth), aside * half_width}, follower};
        }
    }
    return formation;
}
