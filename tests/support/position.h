/* Small tactical positions with round figures, for tests of the rules and of the captain. One is
 * set up before each test of a case added with ADD_POSITION_CASE. */
#ifndef TESTS_SUPPORT_POSITION_H
#define TESTS_SUPPORT_POSITION_H

#include "support/suite.h"
#include "tactical/state.h"

#include <starfray/starfray.h>

/* A stack. Left out, it has one ship of hull 10 and cost 10, speed 1, and 0 for every level, so
 * that shots hit half the time and stacks act in roster order. Besides the stock weapons there are
 * "gun" and "long-gun", which always do 4 damage, at range 1 and 2. */
typedef struct ships {
    int32_t count;
    fray_square at;
    int32_t hull;
    int32_t cost;
    int32_t speed;
    int32_t shield;
    int32_t attack;
    int32_t defense;
    int32_t initiative;
    const char *weapons[FRAY_MAX_WEAPONS];
    int32_t mounts; /* of each weapon; 1 if left out */
    const char *specials[FRAY_MAX_SPECIALS];
} ships;

/* With this attack level, every shot at a plain stack hits. */
enum { SURE = 5 };

typedef struct position_under_test {
    fray_scenario *scenario;
    fray_tactical *tactical; /* the scenario's */
    fray_rules *rules;       /* likewise */
    fray_setup *setup;
    fray_battle *battle;
    fray_events events; /* of the latest order, or of the start */
} position_under_test;

extern position_under_test fight;

void add_position_case(Suite *suite, const char *name, const TTest *const *tests);
#define ADD_POSITION_CASE(suite, name, ...)                                                        \
    add_position_case(suite, name, (const TTest *const[]){__VA_ARGS__, NULL})

/* Empties the position. Retreat is barred on both sides until allow_retreat. */
void clear_position(void);
void allow_retreat(void);

/* These return the stack's id, so call them in roster order: colony, attackers, defenders. The
 * colony has no factories, and bases of hull 50 with nuclear missiles and nothing else. */
fray_stack_id add_colony(fray_square at, int32_t bases, double population);
fray_stack_id add_ships(fray_side side, ships stack);
fray_stack_id add_design(fray_side side, const fray_design *design, int32_t count, fray_square at);
#define ATTACKERS(...) add_ships(FRAY_ATTACKER, (ships){__VA_ARGS__})
#define DEFENDERS(...) add_ships(FRAY_DEFENDER, (ships){__VA_ARGS__})

/* A copy of a part under a new id, to change and pass to put_part. */
fray_part part_like(const char *stock, const char *id);
void put_part(const fray_part *part);
void add_asteroid(int32_t x, int32_t y);

/* Stacks are named "A", "B" and so on, by id. `number` is the rounds or the ships. */
void set_goal(fray_side side, fray_objective_type type, const char *stack, int32_t number);

/* Builds the setup and starts the battle; restart only starts it again. */
void start(void);
void restart(uint64_t seed);

/* `try` returns the engine's answer; the others require that it is FRAY_OK. */
fray_status try_order(fray_order order);
fray_status try_move(int32_t x, int32_t y);
fray_status try_fire(int32_t index, fray_stack_id target);
void order_move(int32_t x, int32_t y);
void order_fire(int32_t index, fray_stack_id target);
void order_end(void);
void order_retreat(void);

/* Ends at least one turn, and then others until it is this stack's or the battle is over. */
void pass_to(fray_stack_id id);

/* Lets the captain play out the present turn, collecting all its events. Returns the last
 * reason that the captain had in mind, before any correction, that was not FRAY_REASON_NONE. */
fray_reason captain_turn(void);

fray_stack_view seen(fray_stack_id id);
fray_outcome outcome_now(void);

/* The first event of a type in fight.events; `expect` requires one, `find` gives NULL. */
const fray_event *find_event(fray_event_type type);
const fray_event *expect_event(fray_event_type type);
int32_t count_events(fray_event_type type);

/* From the stack's own square. It lasts until the next call. */
const fray_forecast *forecast_of(fray_stack_id shooter, int32_t index, fray_stack_id target);

#define ck_assert_near(value, expected) ck_assert_double_eq_tol(value, expected, 1e-9)
#define ck_assert_square(place, column, row)                                                       \
    ck_assert_msg((place).x == (column) && (place).y == (row), "at (%d,%d), not (%d,%d)",          \
                  (place).x, (place).y, column, row)

#endif
