#include "ground/scenario.h"

#include "core/error.h"
#include "ground/geometry.h"

enum { USUAL_WIDTH = 96, USUAL_HEIGHT = 64 };

const member ground_size_members[2] = {
    MEMBER("width", fray_ground, width, 1, FRAY_GROUND_MAX_SIZE),
    MEMBER("height", fray_ground, height, 1, FRAY_GROUND_MAX_SIZE),
};

fray_ground_rules fray_ground_rules_defaults(void)
{
    return (fray_ground_rules){
        .k1 = 4,
        .k2 = 16,
        .fire = 10,
        .friendly_fire_radius = 5,
        .bolt_life = 32,
        .max_steps = 2000,
    };
}

bool ground_init_scenario(fray_scenario *scenario, const fray_scenario *original)
{
    fray_ground *ground = scenario->ground = calloc(1, sizeof *ground);
    if (!ground)
        return false;
    if (original && original->ground) {
        *ground = *original->ground;
    } else {
        ground->width = USUAL_WIDTH;
        ground->height = USUAL_HEIGHT;
        ground->rules = fray_ground_rules_defaults();
    }
    return true;
}

/* A width or height, kept within the array even for a struct that would fail its check. */
static int32_t usable(int32_t size)
{
    return clamp_int(size, 0, FRAY_GROUND_MAX_SIZE);
}

int32_t fray_ground_fill(fray_ground *ground, fray_square corner, int32_t width, int32_t height,
                         fray_ground_kind kind)
{
    const int64_t right = min_long((int64_t)corner.x + width, usable(ground->width));
    const int64_t bottom = min_long((int64_t)corner.y + height, usable(ground->height));
    int32_t changed = 0;
    for (int32_t y = max_int(corner.y, 0); y < bottom; y++) {
        for (int32_t x = max_int(corner.x, 0); x < right; x++) {
            changed += ground->cells[y][x] != kind;
            ground->cells[y][x] = (uint8_t)kind;
        }
    }
    return changed;
}

int32_t fray_ground_count(const fray_ground *ground, fray_ground_kind kind)
{
    int32_t count = 0;
    for (int32_t y = 0; y < usable(ground->height); y++)
        for (int32_t x = 0; x < usable(ground->width); x++)
            count += ground->cells[y][x] == kind;
    return count;
}

fray_square fray_ground_line_cell(fray_square start, fray_square goal, int32_t index)
{
    return start.x == goal.x && start.y == goal.y ? start : line_square(start, goal, index);
}

static fray_status check_numbers(const fray_ground *ground, fray_error *error)
{
#define AS_ITEM(rule) rule,
    static const member rules[] = {GROUND_RULES(AS_ITEM)};
    if (!MEMBERS_VALID(ground_size_members, ground, error)) {
        if (error)
            fray_text_copy(error->key, sizeof error->key, "size");
        return FRAY_INVALID;
    }
    if (!MEMBERS_VALID(rules, &ground->rules, error)) {
        error_within(error, "rules");
        return FRAY_INVALID;
    }
    return FRAY_OK;
}

static int32_t cells_within(int32_t range)
{
    int32_t cells = 0;
    for (int32_t down = 1, across = range; down <= range; down++) {
        while (squared(across) + squared(down) > squared(range))
            across--;
        cells += across + 1;
    }
    return 4 * cells;
}

static fray_status check_cells(const fray_ground *ground, fray_error *error)
{
    int64_t droids = 0;
    int32_t jedi = 0;
    for (int32_t y = 0; y < ground->height; y++) {
        for (int32_t x = 0; x < ground->width; x++) {
            if (ground->cells[y][x] > FRAY_GROUND_JEDI)
                return error_invalid(error, "cells",
                                     "the cell at [%d, %d] must be empty or hold a droid or a jedi",
                                     x, y);
            droids += ground->cells[y][x] == FRAY_GROUND_DROID;
            jedi += ground->cells[y][x] == FRAY_GROUND_JEDI;
        }
    }
    const int32_t in_range = min_int(jedi, cells_within(ground->rules.k2));
    if (droids * in_range > FRAY_GROUND_MAX_ROLLS_A_STEP)
        return error_invalid(error, "rules.k2",
                             "each of %d droids could roll for %d jedi in a step, and the limit is "
                             "a billion rolls; shorten the range, k2",
                             (int32_t)droids, in_range);
    return FRAY_OK;
}

fray_status ground_check(const fray_scenario *scenario, fray_error *error)
{
    const fray_status status = check_numbers(scenario->ground, error);
    return status == FRAY_OK ? check_cells(scenario->ground, error) : status;
}
