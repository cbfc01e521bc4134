/* Where asteroids start, and how they drift away. */
#include "tactical/rules.h"

enum {
    MOST_IN_A_COLUMN = 3,
    BELT_CHANCE_IN_EIGHT = 3,
    SCATTER_TRIES = 100,
    NARROW_SCATTER_TRIES = 51,
    DRIFT_PERCENT = 5,
};

static void add_asteroid(fray_battle *battle, square place)
{
    battle->asteroids |= set_of_square(place);
    battle->occupied |= set_of_square(place);
}

static void fill_columns(fray_battle *battle, int32_t first, int32_t last)
{
    for (int32_t x = first; x <= last; x++) {
        int32_t placed = 0;
        for (int32_t y = 0; y < FRAY_ROWS && placed < MOST_IN_A_COLUMN; y++) {
            if (dice_below(&battle->dice, 8) < BELT_CHANCE_IN_EIGHT &&
                !includes(battle->occupied, square_at(x, y))) {
                add_asteroid(battle, square_at(x, y));
                placed++;
            }
        }
    }
}

/* Scattered asteroids may touch each other at a corner, but never touch a stack. */
static void scatter(fray_battle *battle)
{
    const square_set near_stacks = with_neighbours(battle->occupied);
    int32_t wanted = dice_between(&battle->dice, 3, 7);
    for (int32_t attempt = 0; attempt < SCATTER_TRIES && wanted > 0; attempt++) {
        const int32_t margin = attempt < NARROW_SCATTER_TRIES ? 2 : 1;
        const int32_t x = dice_between(&battle->dice, margin, FRAY_COLUMNS - 1 - margin);
        const int32_t y = dice_below(&battle->dice, FRAY_ROWS);
        const square_set asteroids = battle->asteroids;
        if (!includes(near_stacks | asteroids | above_and_below(asteroids) |
                          left_and_right(asteroids),
                      square_at(x, y))) {
            add_asteroid(battle, square_at(x, y));
            wanted--;
        }
    }
}

void place_asteroids(fray_battle *battle)
{
    const fray_setup *setup = battle->setup;
    switch (setup->scenario->tactical.asteroids) {
    case FRAY_ASTEROIDS_NONE:
        break;
    case FRAY_ASTEROIDS_BELT:
        fill_columns(battle, setup->has_colony ? 2 : 3, setup->has_colony ? 5 : 6);
        break;
    case FRAY_ASTEROIDS_FIELD:
        fill_columns(battle, 1, FRAY_COLUMNS - 2);
        break;
    case FRAY_ASTEROIDS_SCATTERED:
        scatter(battle);
        break;
    case FRAY_ASTEROIDS_PLACED:
        battle->asteroids = setup->placed_asteroids;
        battle->occupied |= setup->placed_asteroids;
        break;
    }
}

/* A column loses at most one asteroid a round. */
void drift_asteroids(fray_battle *battle, fray_events *events)
{
    for (square_set asteroids = battle->asteroids; asteroids;) {
        const square place = take_square(&asteroids);
        if (!dice_percent(&battle->dice, DRIFT_PERCENT))
            continue;
        battle->asteroids &= ~set_of_square(place);
        battle->occupied &= ~set_of_square(place);
        asteroids &= ~COLUMNS_BEFORE(column_of(place) + 1);
        fray_event *event = add_event(battle, events, FRAY_EVENT_ASTEROID_GONE, FRAY_NO_STACK);
        if (event)
            event->from = coordinates_of(place);
    }
}
