/* Closing in on the enemy at no risk, on behalf of a human player. */
#include "ai/captain/objective_roles.h"
#include "tactical/rules.h"

#include <starfray/ai.h>

/* More than the square of any straight line across the board. */
enum { KING_MOVE_WEIGHT = FRAY_COLUMNS * FRAY_COLUMNS + FRAY_ROWS * FRAY_ROWS };

static fray_side enemy_side(const fray_battle *battle)
{
    return other_side(spec_of(battle, battle->acting)->side);
}

/* Where enemy ships could shoot next turn. Bases reach every square, so they do not count. */
static square_set squares_under_threat(const fray_battle *battle)
{
    square_set threatened = 0;
    for (stack_set enemies = ships_of(battle, enemy_side(battle)); enemies;)
        threatened |= threatened_squares(battle, take_bit(&enemies));
    return threatened;
}

static bool can_fire_from(const fray_battle *battle, fray_square from)
{
    for (stack_set enemies = active_enemies(battle, battle->acting); enemies;) {
        fray_aim request = {battle->acting, from, 0, take_bit(&enemies)};
        for (; request.bank < spec_of(battle, battle->acting)->bank_count; request.bank++)
            if (fray_battle_check_aim(battle, &request) == FRAY_OK)
                return true;
    }
    return false;
}

/* Ranks a square by its king moves to the nearest enemy, and then by the straight line. */
static int32_t gap_to_enemy(const fray_battle *battle, square from)
{
    int32_t nearest = INT32_MAX;
    for (stack_set enemies = battle->present[enemy_side(battle)]; enemies;) {
        const square at = battle->stacks[take_bit(&enemies)].at;
        nearest = min_int(nearest, distance_between(from, at) * KING_MOVE_WEIGHT +
                                       squared_line_between(from, at));
    }
    return nearest;
}

static bool draws_reaction_fire(const fray_path *path)
{
    for (int32_t step = 0; step < path->length; step++)
        if (path->steps[step].reactions)
            return true;
    return false;
}

bool fray_battle_safe_advance(const fray_battle *battle, fray_square *to)
{
    if (battle->phase != FRAY_PHASE_FIGHTING || is_marked(battle, battle->acting))
        return false;
    const square start = battle->stacks[battle->acting].at;
    const square_set threatened = squares_under_threat(battle);
    if (includes(threatened, start) || can_fire_from(battle, coordinates_of(start)))
        return false;
    const bool has_banks = spec_of(battle, battle->acting)->bank_count > 0;
    square best = start;
    bool held_off = false;
    /* Row by row, so that of two equal squares the upper one wins. */
    for (int32_t index = 0; has_banks && index < SQUARE_COUNT; index++) {
        const fray_square place = {index % FRAY_COLUMNS, index / FRAY_COLUMNS};
        fray_path path;
        if (fray_battle_path(battle, place, &path) != FRAY_OK)
            continue;
        if (can_fire_from(battle, place))
            return false;
        if (gap_to_enemy(battle, square_from(place)) >= gap_to_enemy(battle, best))
            continue;
        if (includes(threatened, square_from(place)) || draws_reaction_fire(&path))
            held_off = true;
        else
            best = square_from(place);
    }
    if (held_off && best == start)
        return false;
    *to = coordinates_of(best);
    return true;
}
