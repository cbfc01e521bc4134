/* A droid shoots, then dies if a jedi is beside it, and otherwise moves toward a group. */
#include "core/stopping.h"
#include "ground/state.h"

enum { ENOUGH_NEIGHBOURS = 3 };

/* A step in which no droid has more jedi near it than this is short on any field. */
enum { FEW_TARGETS = 8 };

static bool endangers_friend(const fray_ground_battle *battle, point shooter, point muzzle,
                             point target)
{
    const int32_t radius = battle->rules.friendly_fire_radius;
    for (int32_t index = 1; index <= radius + 1; index++) {
        const point along = line_point(muzzle, target, index);
        const uint8_t kind = kind_at(battle, along);
        if (kind == OFF_FIELD)
            break;
        if (kind == FRAY_GROUND_DROID && squared_distance(along, shooter) <= squared(radius))
            return true;
    }
    return false;
}

/* Every jedi in range is rolled for, even one that could not become the target. */
static void shoot(fray_ground_battle *battle, point at, ring_set empty)
{
    const int32_t range = squared(battle->rules.k2);
    int32_t nearest = INT32_MAX;
    ground_course aim = {.moves = 0};
    const indexed_point *end = NULL;
    const indexed_point *jedi = tiles_near(&battle->targets, at, &end);
    if (end - jedi > FEW_TARGETS && should_stop(end - jedi))
        return;
    for (; jedi < end; jedi++) {
        const int32_t distance = squared_distance(at, jedi->at);
        if (distance > range || dice_below(&battle->dice, 100) >= battle->rules.fire ||
            distance >= nearest)
            continue;
        const point muzzle = neighbour_nearest_to(at, empty, jedi->at);
        if (!endangers_friend(battle, at, muzzle, jedi->at)) {
            nearest = distance;
            aim = (ground_course){muzzle, jedi->at, 0};
        }
    }
    if (nearest != INT32_MAX)
        battle->shots[battle->shot_count++] =
            (ground_piece){.kind = FRAY_GROUND_BOLT, .at = aim.start, .from = at, .course = aim};
}

static void move_toward_group(fray_ground_battle *battle, const ground_piece *droid)
{
    point centre;
    if (!tiles_nearest(&battle->centres, droid->at, OFF_ROW_AND_COLUMN, &centre))
        return;
    const point wanted = line_point(droid->at, centre, 1);
    if (kind_at(battle, wanted) != FRAY_GROUND_DROID)
        ground_claim_cell(battle, droid, wanted, RANK_DROID);
}

void ground_droid_decides(fray_ground_battle *battle, ground_piece *droid)
{
    const surroundings around = look_around(battle, droid->at);
    if (around.empty)
        shoot(battle, droid->at, around.empty);
    if (around.jedi)
        ground_kill(battle, droid, FRAY_GROUND_DROID_CUT_DOWN);
    else if (count_bits(around.droids) < ENOUGH_NEIGHBOURS)
        move_toward_group(battle, droid);
}
