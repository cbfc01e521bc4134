/* What must hold in every battle. STARFRAY_TRIALS sets how many are fought by each test. */
#include "support/arbitrary_scenario.h"
#include "support/suite.h"
#include "tactical/state.h"

#include <inttypes.h>
#include <math.h>

/* Far more than 100 rounds of 13 stacks can use. */
enum { MOST_ORDERS = 100000 };

typedef struct trial {
    uint64_t seed;
    fray_battle *battle;
    fray_ai *captain; /* NULL to give random legal orders */
    dice chooser;
    fray_events events;
    fray_view view; /* kept up to date from the events alone */
    stack_set acted;
} trial;

#define HOLDS(run, fact) REQUIRE(fact, "seed %" PRIu64 ": not true that %s", (run)->seed, #fact)

/* By kind first, or the many squares would crowd out the few firings. */
static fray_order random_order(trial *run)
{
    fray_order orders[FRAY_MAX_ORDERS];
    const int32_t count = fray_battle_legal_orders(run->battle, orders);
    HOLDS(run, count > 0);
    const fray_order_type wanted =
        dice_percent(&run->chooser, 60) ? FRAY_ORDER_FIRE : FRAY_ORDER_MOVE;
    const bool insists = dice_percent(&run->chooser, 85);
    const int32_t first = dice_below(&run->chooser, count);
    for (int32_t offset = 0; offset < count && insists; offset++)
        if (orders[(first + offset) % count].type == wanted)
            return orders[(first + offset) % count];
    const bool flees = orders[first].type == FRAY_ORDER_RETREAT && dice_percent(&run->chooser, 90);
    return flees ? orders[count - 1] : orders[first];
}

static void follow_event(trial *run, const fray_event *event)
{
    fray_stack_view *stacks = run->view.stacks;
    char line[FRAY_MESSAGE_SIZE];
    fray_event_describe(event, &run->view, line, sizeof line);
    if (event->type == FRAY_EVENT_ROUND) {
        run->acted = 0;
    } else if (event->type == FRAY_EVENT_TURN) {
        HOLDS(run, !(run->acted & bit_of(event->stack)));
        run->acted |= bit_of(event->stack);
    } else if (event->type == FRAY_EVENT_STEP || event->type == FRAY_EVENT_TELEPORT) {
        stacks[event->stack].at = event->to;
    } else if (event->type == FRAY_EVENT_PUSH) {
        stacks[event->target].at = event->to;
    } else if (event->type == FRAY_EVENT_VOLLEY || event->type == FRAY_EVENT_STRIKE ||
               event->type == FRAY_EVENT_HARM) {
        HOLDS(run,
              stacks[event->target].condition.count - event->volley.kills == event->after.count);
        HOLDS(run, event->volley.hits <= event->volley.shots && event->volley.damage >= 0);
        stacks[event->target].condition = event->after;
    } else if (event->type == FRAY_EVENT_REPAIR) {
        stacks[event->stack].condition = event->after;
    } else if (event->type == FRAY_EVENT_RETREAT) {
        stacks[event->stack].condition.count = 0;
        stacks[event->stack].condition.hull = 0;
    }
    run->view.salvo_count += (event->type == FRAY_EVENT_LAUNCH) -
                             (event->type == FRAY_EVENT_STRIKE) -
                             (event->type == FRAY_EVENT_SALVO_LOST);
}

static void check_state(trial *run)
{
    const fray_battle *battle = run->battle;
    for (size_t index = 0; index < run->events.count; index++)
        follow_event(run, &run->events.items[index]);
    run->events.count = 0;
    HOLDS(run, run->view.salvo_count == battle->salvo_count);

    square_set taken = battle->asteroids;
    for (fray_stack_id id = 0; id < battle->setup->unit_count; id++) {
        const stack *state = &battle->stacks[id];
        const condition *left = &state->condition;
        const fray_stack_view *told = &run->view.stacks[id];
        HOLDS(run, told->condition.count == left->count && square_from(told->at) == state->at);
        HOLDS(run, left->count == 0 || lround(told->condition.hull * POINT) == left->hull);
        HOLDS(run, left->count == 0 || (left->hull > 0 && left->hull <= left->ceiling));
        HOLDS(run, left->count >= 0 && left->population >= 0 && left->factories >= 0);
        if (is_present(battle, id) || unit_of(battle, id)->is_colony) {
            HOLDS(run, !includes(taken, state->at));
            taken |= only(state->at);
        }
    }
    HOLDS(run, taken == battle->occupied);
}

static void check_outcome(const trial *run)
{
    fray_outcome outcome;
    HOLDS(run, fray_battle_outcome(run->battle, &outcome) == FRAY_OK);
    HOLDS(run, outcome.rounds <= run->battle->setup->rules.max_rounds);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        for (int32_t index = 0; index < outcome.sides[side].stack_count; index++) {
            const fray_stack_outcome *ships = &outcome.sides[side].stacks[index];
            HOLDS(run, ships->start == ships->survived + ships->retreated + ships->lost);
            HOLDS(run, ships->survived >= 0 && ships->retreated >= 0 && ships->lost >= 0);
            if (outcome.winner != FRAY_DRAW)
                HOLDS(run,
                      ((int32_t)outcome.winner == side ? ships->retreated : ships->survived) == 0);
        }
    }
}

/* A copy made part-way, which is given no event list, must keep in step to the end. */
static void fight_out(trial *run)
{
    const int32_t copy_after = dice_below(&run->chooser, 40);
    fray_battle *copy = NULL;
    for (int32_t orders = 0; run->battle->phase != FRAY_PHASE_OVER; orders++) {
        HOLDS(run, orders < MOST_ORDERS);
        if (orders == copy_after)
            copy = fray_battle_clone(run->battle);
        fray_reason reason = FRAY_REASON_CLOSE_IN;
        const fray_order order =
            run->captain ? fray_ai_order(run->captain, run->battle, &reason) : random_order(run);
        if (order.type == FRAY_ORDER_FIRE || order.type == FRAY_ORDER_RETREAT)
            HOLDS(run, reason != FRAY_REASON_NONE);
        HOLDS(run, fray_battle_apply(run->battle, &order, &run->events) == FRAY_OK);
        check_state(run);
        if (copy) {
            const fray_order own = run->captain ? fray_ai_order(run->captain, copy, NULL) : order;
            HOLDS(run, fray_battle_apply(copy, &own, NULL) == FRAY_OK);
        }
    }
    HOLDS(run, !copy || fray_battle_hash(copy) == fray_battle_hash(run->battle));
    fray_battle_destroy(copy);
    check_outcome(run);
}

static void fight_wild_battles(fray_ai *captain, uint64_t first_seed, int32_t count)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    for (uint64_t seed = first_seed; seed < first_seed + (uint64_t)count; seed++) {
        draw_arbitrary_scenario(scenario, (fray_preset)(seed % 3), seed);
        fray_error error;
        fray_setup *setup = fray_setup_create(scenario, &error);
        REQUIRE(setup, "seed %" PRIu64 ": %s", seed, error.message);
        trial run = {.seed = seed, .captain = captain, .chooser = dice_seeded(seed + 1)};
        run.battle = fray_battle_create(setup, seed, NULL);
        fray_battle_view(run.battle, &run.view);
        fight_out(&run);
        fray_events_release(&run.events);
        fray_battle_destroy(run.battle);
        fray_setup_destroy(setup);
    }
    fray_scenario_destroy(scenario);
}

START_TEST(the_rules_hold_under_the_captain)
{
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    fight_wild_battles(captain, 0, trials(900));
    fray_ai_destroy(captain);
}
END_TEST

START_TEST(the_rules_hold_under_random_orders)
{
    fight_wild_battles(NULL, 1000000, trials(300));
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "captain", the_rules_hold_under_the_captain);
    ADD_CASE(suite, "random", the_rules_hold_under_random_orders);
}
