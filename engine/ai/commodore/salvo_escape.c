#include "ai/commodore/salvo_escape.h"

static square_set rectangle(int32_t left, int32_t right, int32_t top, int32_t bottom)
{
    left = max_int(left, 0);
    top = max_int(top, 0);
    right = min_int(right, FRAY_COLUMNS - 1);
    bottom = min_int(bottom, FRAY_ROWS - 1);
    const square_set rows = TOP_ROW * ((2U << bottom) - (1U << top));
    return rows & COLUMNS_BEFORE(right + 1) & ~COLUMNS_BEFORE(left);
}

/* The squares more than `start` from a salvo, in any direction in which the board goes on for more
 * than `in_all`. */
static square_set squares_beyond(flight_point from, int32_t start, int32_t in_all)
{
    const int32_t last_x = (FRAY_COLUMNS - 1) * SQUARE_LENGTH;
    const int32_t last_y = (FRAY_ROWS - 1) * SQUARE_LENGTH;
    return ~rectangle(from.x > in_all ? (from.x - start) / SQUARE_LENGTH + 1 : 0,
                      last_x - from.x > in_all ? (from.x + start) / SQUARE_LENGTH : FRAY_COLUMNS,
                      from.y > in_all ? (from.y - start) / SQUARE_LENGTH + 1 : 0,
                      last_y - from.y > in_all ? (from.y + start) / SQUARE_LENGTH : FRAY_ROWS);
}

square_set find_escape(const fray_battle *battle, const salvo *flying)
{
    const flight *chasing = &flying->flight;
    const int32_t speed = bank_of(battle, flying->launcher, flying->bank)->speed;
    const int32_t later_turns =
        min_int((int32_t)divide_up(max_int(chasing->fuel - chasing->movement, 0), speed),
                chasing->turns_left - 1);
    const int32_t now = chasing->movement + STRIKE_DISTANCE - 1;
    const int32_t in_all = now + later_turns * speed;
    const int32_t run =
        later_turns * battle->stacks[flying->target].levels.combat_speed * SQUARE_LENGTH;
    return squares_beyond(chasing->at, max_int(now, in_all - run), in_all);
}
