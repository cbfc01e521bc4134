/* What must hold in every battle. STARFRAY_TRIALS sets how many are fought by each test. */
#include "support/arbitrary_scenario.h"
#include "support/suite.h"
#include "tactical/state.h"

#include <inttypes.h>
#include <string.h>

/* Far more than 100 rounds of 16 stacks can use. */
enum { MOST_ORDERS = 100000 };

typedef struct trial {
    uint64_t seed;
    fray_battle *battle;
    fray_ai *player; /* NULL to give random legal orders */
    dice chooser;
    fray_events events;
    fray_view view; /* before the latest order, and then with its events applied */
    stack_set acted;
    int32_t kills[FRAY_MAX_STACKS];  /* of each stack, by the events */
    int32_t splits[FRAY_MAX_STACKS]; /* by the fleet's stack that they descend from */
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
        run->kills[run->view.stacks[event->target].parent] += event->volley.kills;
    } else if (event->type == FRAY_EVENT_ARRIVE) {
        const fray_stack_view *late = &run->view.stacks[event->stack];
        HOLDS(run, late->presence == FRAY_TO_COME && late->arrives == event->round);
    } else if (event->type == FRAY_EVENT_SPLIT) {
        HOLDS(run, run->view.stacks[event->target].presence == FRAY_RESERVED);
        run->acted |= bit_of(event->target);
        run->splits[run->view.stacks[event->stack].parent]++;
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
    HOLDS(run,
          told->retreating == real->retreating && told->repair_percent == real->repair_percent);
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

/* The ships of the objective's stack and its halves that have this presence. */
static int32_t marked_ships(const fray_view *view, fray_presence presence)
{
    int32_t ships = 0;
    for (const fray_stack_view *each = view->stacks; each < view->stacks + view->stack_count;
         each++)
        if (each->parent == view->objective.stack && each->presence == presence)
            ships +=
                presence == FRAY_TO_COME ? each->start : each->condition.count + each->retreated;
    return ships;
}

/* A battle goes on only while its objective is undecided. */
static void check_open_objective(const trial *run)
{
    const fray_view *view = &run->view;
    const fray_objective_view *objective = &view->objective;
    fray_objective_progress progress;
    if (!fray_view_objective(view, &progress))
        return;
    HOLDS(run, progress.share >= 0 && progress.share <= 1 && progress.state[0]);
    if (view->phase != FRAY_PHASE_FIGHTING)
        return;
    HOLDS(run, view->round <= objective->rounds && progress.share < 1);
    if (objective->stack != FRAY_NO_STACK)
        HOLDS(run, marked_ships(view, FRAY_ON_BOARD) + marked_ships(view, FRAY_TO_COME) >=
                       max_int(objective->ships, 1));
    if (objective->type == FRAY_OBJECTIVE_DESTROY)
        HOLDS(run, marked_ships(view, FRAY_RETREATED) == 0);
}

static void check_decided_objective(const trial *run, const fray_outcome *outcome)
{
    const fray_view *view = &run->view;
    const fray_objective_view *objective = &view->objective;
    const bool won = (int32_t)outcome->winner == (int32_t)objective->side;
    const bool by_objective = outcome->ended == FRAY_ENDED_OBJECTIVE;
    if (objective->type == FRAY_OBJECTIVE_NONE) {
        HOLDS(run, !by_objective);
        return;
    }
    HOLDS(run, outcome->winner != FRAY_DRAW && (by_objective || won));
    const int32_t left = marked_ships(view, FRAY_ON_BOARD) + marked_ships(view, FRAY_TO_COME) +
                         marked_ships(view, FRAY_RETREATED);
    if (objective->type == FRAY_OBJECTIVE_DESTROY)
        HOLDS(run, by_objective && won == (left == 0));
    else if (objective->type == FRAY_OBJECTIVE_SURVIVE && won && by_objective)
        HOLDS(run, outcome->rounds == objective->rounds);
    else if (won && by_objective)
        HOLDS(run, marked_ships(view, FRAY_RETREATED) >= objective->ships);
}

/* Each split adds a half that must also die before its ship counts as lost. */
static void check_ships(const trial *run, fray_stack_id id, const fray_stack_outcome *ships)
{
    const int32_t kills = run->kills[id];
    const bool all_dead = kills == ships->start + run->splits[id];
    HOLDS(run, ships->lost == (all_dead ? ships->start : min_int(kills, ships->start - 1)));
    HOLDS(run, ships->start == ships->survived + ships->retreated + ships->lost);
    HOLDS(run, ships->survived >= 0 && ships->retreated >= 0);
    HOLDS(run, ships->damage >= 0 && ships->damage < run->view.stacks[id].design->hit_points);
    HOLDS(run, !all_dead || ships->damage == 0);
}

static void check_outcome(const trial *run)
{
    fray_outcome outcome;
    HOLDS(run, fray_battle_outcome(run->battle, &outcome) == FRAY_OK);
    HOLDS(run, outcome.rounds <= run->battle->setup->rules.max_rounds);
    check_decided_objective(run, &outcome);
    fray_stack_id id = outcome.has_colony;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        HOLDS(run, outcome.sides[side].stack_count ==
                       run->battle->setup->scenario->tactical.fleets[side].stack_count);
        for (int32_t index = 0; index < outcome.sides[side].stack_count; index++) {
            const fray_stack_outcome *ships = &outcome.sides[side].stacks[index];
            check_ships(run, id++, ships);
            if ((int32_t)outcome.winner == side)
                HOLDS(run, ships->retreated == 0);
            else if (outcome.winner != FRAY_DRAW && run->view.objective.type == FRAY_OBJECTIVE_NONE)
                HOLDS(run, ships->survived == 0);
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
        const fray_order order =
            run->player ? fray_ai_order(run->player, run->battle, NULL) : random_order(run);
        HOLDS(run, fray_battle_apply(run->battle, &order, &run->events) == FRAY_OK);
        check_events(run);
        check_state(run);
        check_open_objective(run);
        if (copy) {
            const fray_order own = run->player ? fray_ai_order(run->player, copy, NULL) : order;
            HOLDS(run, fray_battle_apply(copy, &own, NULL) == FRAY_OK);
        }
    }
    HOLDS(run, !copy || fray_battle_hash(copy) == fray_battle_hash(run->battle));
    fray_battle_destroy(copy);
    check_outcome(run);
}

/* A ship that starts wounded may split, and engulf, before the first order. */
static void count_opening(trial *run)
{
    for (const fray_event *event = run->events.items; run->events.count > 0;
         event++, run->events.count--) {
        if (event->type == FRAY_EVENT_SPLIT)
            run->splits[run->view.stacks[event->stack].parent]++;
        else if (event->type == FRAY_EVENT_HARM)
            run->kills[run->view.stacks[event->target].parent] += event->volley.kills;
    }
}

static void fight_arbitrary_battles(fray_ai *player, uint64_t first_seed, int32_t count)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    for (uint64_t seed = first_seed; seed < first_seed + (uint64_t)count; seed++) {
        draw_arbitrary_scenario(scenario, (fray_preset)(seed % 3), seed);
        fray_error error;
        fray_setup *setup = fray_setup_create(scenario, &error);
        REQUIRE(setup, "seed %" PRIu64 ": %s", seed, error.message);
        trial run = {.seed = seed, .player = player, .chooser = dice_seeded(seed + 1)};
        run.battle = fray_battle_create(setup, seed, &run.events);
        fray_battle_view(run.battle, &run.view);
        count_opening(&run);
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

START_TEST(the_rules_hold_under_the_cadet_and_the_commodore)
{
    fray_ai *cadet = fray_ai_create(FRAY_PLAYER_CADET);
    fray_ai *commodore = fray_ai_create(FRAY_PLAYER_COMMODORE);
    fight_arbitrary_battles(cadet, 2000000, trials(100));
    fight_arbitrary_battles(commodore, 3000000, trials(100));
    fray_ai_destroy(cadet);
    fray_ai_destroy(commodore);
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
    ADD_CASE(suite, "others", the_rules_hold_under_the_cadet_and_the_commodore);
    ADD_CASE(suite, "random", the_rules_hold_under_random_orders);
}
