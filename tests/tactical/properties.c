/* What must hold in every battle. STARFRAY_TRIALS sets how many are fought by each test. */
#include "support/arbitrary_scenario.h"
#include "support/suite.h"
#include "tactical/state.h"

#include <inttypes.h>
#include <string.h>

/* Far more than 100 rounds of 13 stacks can use. */
enum { MOST_ORDERS = 100000 };

typedef struct trial {
    uint64_t seed;
    fray_battle *battle;
    fray_ai *captain; /* NULL to give random legal orders */
    dice chooser;
    fray_events events;
    fray_view view; /* before the latest order, and then with its events applied */
    stack_set acted;
} trial;

#define HOLDS(run, fact) REQUIRE(fact, "seed %" PRIu64 ": not true that %s", (run)->seed, #fact)

/* Picks the type of order first, or the many squares would crowd out the few firings. */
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

static void check_sentence(const trial *run, const fray_event *event)
{
    fray_sentence sentence;
    fray_event_sentence(event, &run->view, &sentence);
    int32_t end = 0;
    for (int32_t index = 0; index < sentence.span_count; index++) {
        const fray_span *span = &sentence.spans[index];
        const char *text = sentence.text + span->start;
        HOLDS(run, span->start == end && span->length > 0);
        end += span->length;
        if (span->type == FRAY_SPAN_NUMBER)
            HOLDS(run, strspn(text, "0123456789.") == (size_t)span->length);
        if (span->type == FRAY_SPAN_STACK)
            HOLDS(run,
                  strncmp(text, run->view.stacks[span->stack].name, (size_t)span->length) == 0);
    }
    HOLDS(run, (size_t)end == strlen(sentence.text) && sentence.span_count < FRAY_MAX_SPANS);
    const bool does_damage = event->type == FRAY_EVENT_VOLLEY || event->type == FRAY_EVENT_STRIKE ||
                             event->type == FRAY_EVENT_HARM;
    HOLDS(run, sentence.result <= end && (sentence.result < end) == does_damage);
}

static void follow_event(trial *run, const fray_event *event)
{
    check_sentence(run, event);
    if (event->type == FRAY_EVENT_ROUND) {
        run->acted = 0;
    } else if (event->type == FRAY_EVENT_TURN) {
        HOLDS(run, !(run->acted & bit_of(event->stack)));
        run->acted |= bit_of(event->stack);
    } else if (event->type == FRAY_EVENT_VOLLEY || event->type == FRAY_EVENT_STRIKE ||
               event->type == FRAY_EVENT_HARM) {
        const int32_t before = run->view.stacks[event->target].condition.count;
        HOLDS(run, before - event->volley.kills == event->after.count);
        HOLDS(run, event->volley.hits <= event->volley.shots && event->volley.damage >= 0);
    }
    HOLDS(run, fray_view_apply(&run->view, event));
}

static void compare_stacks(const trial *run, const fray_stack_view *told,
                           const fray_stack_view *real)
{
    HOLDS(run, told->presence == real->presence && told->retreated == real->retreated);
    HOLDS(run, told->at.x == real->at.x && told->at.y == real->at.y);
    HOLDS(run, told->condition.count == real->condition.count);
    HOLDS(run, told->condition.hull == real->condition.hull);
    HOLDS(run, told->condition.max_hull == real->condition.max_hull);
    HOLDS(run, told->condition.population == real->condition.population);
    HOLDS(run, told->condition.factories == real->condition.factories);
    HOLDS(run, told->cloaked == real->cloaked && told->in_stasis == real->in_stasis);
    HOLDS(run, told->retreating == real->retreating);
    HOLDS(run, told->dissipated == real->dissipated && told->nullified == real->nullified);
    if (!real->is_colony || real->condition.count > 0)
        HOLDS(run, memcmp(&told->levels, &real->levels, sizeof real->levels) == 0);
}

static void compare_salvos(const trial *run, const fray_salvo_view *told,
                           const fray_salvo_view *real)
{
    HOLDS(run, told->id == real->id && told->launcher == real->launcher);
    HOLDS(run, told->bank == real->bank && told->target == real->target);
    HOLDS(run, told->count == real->count && told->at.x == real->at.x && told->at.y == real->at.y);
}

/* The events of an order, applied to the view before it, must give the view after it. */
static void check_events(trial *run)
{
    for (size_t index = 0; index < run->events.count; index++)
        follow_event(run, &run->events.items[index]);
    run->events.count = 0;
    const fray_view *told = &run->view;
    fray_view real;
    fray_battle_view(run->battle, &real);
    HOLDS(run, told->round == real.round && told->acting == real.acting);
    HOLDS(run, memcmp(&told->asteroids, &real.asteroids, sizeof real.asteroids) == 0);
    for (fray_stack_id id = 0; id < real.stack_count; id++)
        compare_stacks(run, &told->stacks[id], &real.stacks[id]);
    HOLDS(run, told->salvo_count == real.salvo_count);
    for (int32_t index = 0; index < real.salvo_count; index++)
        compare_salvos(run, &told->salvos[index], &real.salvos[index]);
    run->view = real;
}

static void check_state(const trial *run)
{
    const fray_battle *battle = run->battle;
    square_set taken = battle->asteroids;
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++) {
        const stack *state = &battle->stacks[id];
        const condition *left = &state->condition;
        HOLDS(run, left->count == 0 || (left->hull > 0 && left->hull <= left->max_hull));
        HOLDS(run, left->count >= 0 && left->population >= 0 && left->factories >= 0);
        if (is_present(battle, id) || spec_of(battle, id)->is_colony) {
            HOLDS(run, !includes(taken, state->at));
            taken |= set_of_square(state->at);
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
        check_events(run);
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

static void fight_arbitrary_battles(fray_ai *captain, uint64_t first_seed, int32_t count)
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
    fight_arbitrary_battles(captain, 0, trials(900));
    fray_ai_destroy(captain);
}
END_TEST

START_TEST(the_rules_hold_under_random_orders)
{
    fight_arbitrary_battles(NULL, 1000000, trials(300));
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "captain", the_rules_hold_under_the_captain);
    ADD_CASE(suite, "random", the_rules_hold_under_random_orders);
}
