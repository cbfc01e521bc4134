/* The safest square to end a turn on. */
#include "ai/captain/captain.h"
#include "tactical/rules.h"

#define EDGE_SQUARES                                                                               \
    (TOP_ROW | BOTTOM_ROW | COLUMNS_BEFORE(1) | (ALL_SQUARES & ~COLUMNS_BEFORE(FRAY_COLUMNS - 1)))

/* A set of squares, and what it is worth in BC to stand on one of them. */
typedef struct preference {
    square_set squares;
    double worth;
} preference;

square_set reaction_squares(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    square_set covered = 0;
    for (stack_set enemies = reacting_enemies(battle, acting->id); enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const square at = battle->stacks[enemy].at;
        const bank_set beams =
            reacting_banks(battle, enemy, at) & useful_banks(battle, enemy, acting->id);
        if (beams)
            covered |= squares_within(at, longest_range(spec_of(battle, enemy), beams));
    }
    return covered;
}

/* Inserts a preference, keeping the list in falling order of worth. */
static void add_preference(preference *preferences, int32_t *count, preference added)
{
    int32_t place = (*count)++;
    for (; place > 0 && preferences[place - 1].worth < added.worth; place--)
        preferences[place] = preferences[place - 1];
    preferences[place] = added;
}

/* Narrows the choices by each preference in turn, the most valuable first. One that would leave no
 * square is skipped. */
square_set safest_squares(const situation *acting, fray_stack_id last_target, square_set choices)
{
    const fray_battle *battle = acting->battle;
    preference preferences[FRAY_MAX_STACKS + 1];
    int32_t count = 0;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        const int32_t threat = threat_range(battle, enemy, acting->id);
        const square_set safe = choices & ~squares_within(battle->stacks[enemy].at, threat);
        if (safe && safe != choices)
            add_preference(preferences, &count,
                           (preference){safe, volley_worth(battle, enemy, acting->id)});
    }
    if (count > 0 && last_target != FRAY_NO_STACK && (acting->enemies & bit_of(last_target))) {
        const square_set in_range = squares_within(battle->stacks[last_target].at,
                                                   threat_range(battle, acting->id, last_target));
        add_preference(preferences, &count,
                       (preference){in_range, volley_worth(battle, acting->id, last_target)});
    }
    for (int32_t index = 0; index < count; index++)
        choices = prefer(choices, preferences[index].squares);
    return choices;
}

move_choice choose_safe_square(const situation *acting, fray_stack_id last_target,
                               fray_reason reason)
{
    const stack *self = acting->self;
    const square_set open = open_squares(acting->battle, acting->id);
    const square_set walks = squares_in_reach(self->at, open, self->moves);
    square_set choices =
        safest_squares(acting, last_target, self->teleport_ready ? open | walks : walks);
    if (includes(choices, self->at))
        return stay_put(acting);

    /* A square away from the board's edge leaves room to run again. */
    choices = prefer(prefer(choices, ~reaction_squares(acting)), ~EDGE_SQUARES);
    const square best = nearest_square(choices, square_at(FRAY_COLUMNS / 2, FRAY_ROWS / 2));
    return (move_choice){.to = best, .teleport = !includes(walks, best), .reason = reason};
}
