/* Groups of touching droids, found in one scan: each droid joins those before it that it touches.
 */
#include "ground/state.h"

enum { NO_PATCH = -1 };

static int32_t patch_in(const fray_ground_battle *battle, int32_t cell)
{
    return battle->kinds[cell] == FRAY_GROUND_DROID ? battle->patch_of[battle->occupants[cell]]
                                                    : NO_PATCH;
}

static int32_t first_patch(ground_patch *patches, int32_t patch)
{
    while (patches[patch].parent != patch) {
        patches[patch].parent = patches[patches[patch].parent].parent;
        patch = patches[patch].parent;
    }
    return patch;
}

/* The earlier stays the parent, so a group's first patch holds its first member. */
static int32_t join(ground_patch *patches, int32_t one, int32_t other)
{
    one = first_patch(patches, one);
    other = first_patch(patches, other);
    patches[max_int(one, other)].parent = min_int(one, other);
    return min_int(one, other);
}

/* Of the four neighbours before a cell, the northern touches the rest and the two western touch
 * each other. So only the west and the north-east can be apart. */
static int32_t patch_touching(const fray_ground_battle *battle, int32_t cell)
{
    const int32_t above = cell - battle->stride;
    const int32_t north = patch_in(battle, above);
    if (north != NO_PATCH)
        return north;
    const int32_t west = max_int(patch_in(battle, cell - 1), patch_in(battle, above - 1));
    const int32_t east = patch_in(battle, above + 1);
    return west != NO_PATCH && east != NO_PATCH ? join(battle->patches, west, east)
                                                : max_int(west, east);
}

static void add_members(ground_patch *patch, int32_t members, int32_t sum_x, int32_t sum_y)
{
    patch->members += members;
    patch->sum_x += sum_x;
    patch->sum_y += sum_y;
}

static int32_t scan_patches(fray_ground_battle *battle)
{
    int32_t count = 0;
    for (int32_t index = 0; index < battle->piece_count; index++) {
        const ground_piece *droid = &battle->pieces[index];
        if (droid->kind != FRAY_GROUND_DROID)
            continue;
        int32_t patch = patch_touching(battle, cell_of(battle, droid->at));
        if (patch == NO_PATCH) {
            patch = count++;
            battle->patches[patch] = (ground_patch){.parent = patch};
        }
        battle->patch_of[index] = patch;
        add_members(&battle->patches[patch], 1, droid->at.x, droid->at.y);
    }
    return count;
}

static point centre_of(const ground_patch *group)
{
    return point_at((2 * group->sum_x + group->members) / (2 * group->members),
                    (2 * group->sum_y + group->members) / (2 * group->members));
}

void ground_find_groups(fray_ground_battle *battle)
{
    ground_patch *patches = battle->patches;
    const int32_t patch_count = scan_patches(battle);
    for (int32_t patch = patch_count - 1; patch >= 0; patch--)
        if (patches[patch].parent != patch)
            add_members(&patches[patches[patch].parent], patches[patch].members,
                        patches[patch].sum_x, patches[patch].sum_y);
    int32_t groups = 0;
    for (int32_t patch = 0; patch < patch_count; patch++)
        if (patches[patch].parent == patch)
            battle->points[groups++] = centre_of(&patches[patch]);
    tiles_build(&battle->centres, battle->points, groups, TILES_PER_GROUP * groups, 0);
}
