/* The bot protocol, without a process in between. */
#include "core/dice.h"
#include "replay/cases.h"
#include "support/json_path.h"
#include "support/played_battles.h"

#include <stdlib.h>

/* Wasp (id 1) acts first, two squares from Moth (id 2), beside the colony (id 0). */
static const char duel[] =
    "asteroids: [[5, 5]]\n"
    "attacker:\n"
    "  bombard: {leave_population: 7}\n"
    "  stacks:\n"
    "    - {count: 2, at: [0, 0], design: {name: Wasp, hull: medium, tech: 30,\n"
    "       computer: battle-computer-2, weapons: [laser, nuclear-missile-2, nuclear-bomb]}}\n"
    "defender:\n"
    "  stacks: [{count: 5, at: [2, 0], design: {name: Moth, hull: small, weapons: [laser]}}]\n"
    "  colony: {name: Vega, population: 9, factories: 4}\n";

static fray_session *session;
static json_t *answer;

static void close_session(void)
{
    fray_session_destroy(session);
    json_decref(answer);
    session = NULL;
    answer = NULL;
}

/* Takes ownership of `scenario`. */
static void open_session(fray_scenario *scenario, fray_player attacker, fray_player defender)
{
    close_session();
    session = fray_session_create(scenario, 7,
                                  &(fray_session_options){.players = {attacker, defender}}, NULL);
    ck_assert_ptr_nonnull(session);
    fray_scenario_destroy(scenario);
}

/* Whether the request is accepted. Its answer is in `answer`. */
static bool accepts(const char *request)
{
    const char *line = fray_session_answer(session, request, strlen(request));
    json_decref(answer);
    answer = json_loads(line, JSON_REJECT_DUPLICATES, NULL);
    REQUIRE(answer && !strchr(line, '\n'), "%.99s is answered with %.999s", request, line);
    return json_is_true(json_object_get(answer, "ok"));
}

static json_t *ask(const char *request)
{
    REQUIRE(accepts(request), "%s: %s", request, json_string_value(json_at(answer, "error")));
    return answer;
}

static const fray_step *last_step(void)
{
    const fray_replay *replay = fray_session_replay(session);
    return fray_replay_step(replay, fray_replay_length(replay) - 1);
}

#define STATE "{\"cmd\": \"state\"}"
#define LEGAL "{\"cmd\": \"legal\"}"
#define END "{\"cmd\": \"end\"}"
#define RETREAT "{\"cmd\": \"retreat\"}"
#define AUTO "{\"cmd\": \"auto\", \"ai\": \"captain\"}"
#define UNDO "{\"cmd\": \"undo\"}"
#define CHANCE "{\"cmd\": \"chance\"}"
#define CLOSE_IN "{\"cmd\": \"move\", \"to\": [1, 0]}"

START_TEST(the_state_shows_every_stack_and_salvo)
{
    open_session(parsed(duel), FRAY_PLAYER_HUMAN, FRAY_PLAYER_HUMAN);
    ASSERT_TEXT(ask("{\"cmd\": \"fire\", \"bank\": 1, \"target\": 2}"), "events/0/type", "launch");
    json_t *state = ask(STATE);
    ck_assert(json_is_false(json_at(state, "over")) && !json_object_get(state, "result"));
    ASSERT_NUMBER(state, "round", 1);
    ASSERT_NUMBER(state, "acting", 1);
    ASSERT_NUMBER(state, "order/0", 2);
    ASSERT_NUMBER(state, "asteroids/0/1", 5);
    ck_assert_uint_eq(strtoull(json_string_value(json_at(state, "hash")), NULL, 16),
                      last_step()->hash);
    ASSERT_TEXT(state, "stacks/0/name", "Vega");
    ASSERT_NUMBER(state, "stacks/0/population", 9);
    ASSERT_NUMBER(state, "stacks/0/factories", 4);
    json_t *wasp = json_at(state, "stacks/1");
    ck_assert_ptr_null(json_object_get(wasp, "population"));
    ASSERT_TEXT(wasp, "side", "attacker");
    ASSERT_TEXT(wasp, "banks/1/weapon", "nuclear-missile-2");
    static const struct {
        const char *path;
        double value;
    } figures[] = {
        {"id", 1},
        {"count", 2},
        {"hull", 18},
        {"max_hull", 18},
        {"moves", 1},
        {"attack", 2},
        {"shield", 0},
        {"combat_speed", 1},
        {"beam_defense", 2},
        {"missile_defense", 2},
        {"banks/0/range", 1},
        {"banks/0/count", 1},
        {"banks/0/ammunition", -1},
        {"banks/1/ammunition", 1},
    };
    for (size_t index = 0; index < COUNT_OF(figures); index++)
        ASSERT_NUMBER(wasp, figures[index].path, figures[index].value);
    ck_assert(json_is_true(json_at(wasp, "banks/0/ready")));
    ck_assert(json_is_false(json_at(wasp, "banks/1/ready")));
    ASSERT_NUMBER(state, "salvos/0/launcher", 1);
    ASSERT_NUMBER(state, "salvos/0/target", 2);
    ASSERT_NUMBER(state, "salvos/0/count", 2);
    close_session();
}
END_TEST

START_TEST(the_state_shows_the_objective_the_stacks_to_come_and_the_places_for_halves)
{
    open_session(
        parsed("objective: {side: attacker, type: escape, stack: Scout, ships: 2}\n"
               "attacker: {stacks: [{design: Scout, count: 3, damage: 1.5, at: [8, 0]}]}\n"
               "defender: {stacks: [{design: Amoeba, count: 1, arrives: 7, at: [5, 6]}]}\n"),
        FRAY_PLAYER_HUMAN, FRAY_PLAYER_HUMAN);
    json_t *state = ask(STATE);
    ASSERT_TEXT(state, "objective/type", "escape");
    ASSERT_NUMBER(state, "objective/stack", 0);
    ASSERT_NUMBER(state, "objective/ships", 2);
    ASSERT_NUMBER(state, "objective/column", 9);
    ASSERT_TEXT(state, "stacks/1/presence", "to-come");
    ASSERT_NUMBER(state, "stacks/1/arrives", 7);
    ASSERT_NUMBER(state, "stacks/1/at/1", 6);
    ASSERT_TEXT(state, "stacks/4/presence", "reserved");
    ASSERT_NUMBER(state, "stacks/4/parent", 1);
    ASSERT_TEXT(ask("{\"cmd\": \"move\", \"to\": [9, 0]}"), "events/1/cause", "escaped");
    state = ask(STATE);
    ASSERT_TEXT(state, "result/ended", "objective");
    ASSERT_NUMBER(state, "result/attacker/stacks/0/damage", 1.5);
    ASSERT_NUMBER(state, "result/defender/stacks/0/retreated", 1);
    close_session();
}
END_TEST

START_TEST(a_forecast_gives_the_odds_and_rolls_no_dice)
{
    open_session(parsed(duel), FRAY_PLAYER_HUMAN, FRAY_PLAYER_HUMAN);
    ask(CLOSE_IN);
    const uint64_t before = last_step()->hash;
    json_t *forecast = ask("{\"cmd\": \"forecast\", \"bank\": 0, \"target\": 2}");
    ck_assert_uint_eq(last_step()->hash, before);
    /* Attack 2 against defense 3. Two lasers kill twice only if each hits for 3 or 4. */
    ASSERT_NUMBER(forecast, "shots", 2);
    ASSERT_NUMBER(forecast, "hit_chance", 0.4);
    ck_assert_double_eq_tol(json_number_value(json_at(forecast, "kills/chances/2")), 0.04, 1e-12);
    ck_assert(json_is_true(json_at(forecast, "kills/exact")));
    ck_assert(json_is_true(json_at(forecast, "lands")));
    ck_assert_double_gt(json_number_value(json_at(forecast, "damage")),
                        3 * json_number_value(json_at(forecast, "kills/mean")));
    close_session();
}
END_TEST

START_TEST(a_bot_learns_the_victims_the_firing_order_and_the_safe_advance)
{
    open_session(parsed("asteroids: none\n"
                        "attacker:\n"
                        "  stacks:\n"
                        "    - {count: 1, at: [0, 0], design: {name: A, hull: huge, computer: "
                        "battle-computer-2,\n"
                        "       weapons: [laser], specials: [repulsor-beam, energy-pulsar]}}\n"
                        "    - {count: 1, at: [0, 1], design: {name: B, hull: huge}}\n"
                        "defender:\n"
                        "  stacks: [{count: 1, at: [1, 0], design: {name: C, hull: huge}}]\n"),
                 FRAY_PLAYER_HUMAN, FRAY_PLAYER_HUMAN);
    ask("{\"cmd\": \"forecast\", \"bank\": 2, \"target\": 2}");
    ck_assert_uint_eq(json_array_size(json_at(answer, "victims")), 2);
    ASSERT_NUMBER(answer, "victims/0", 1);
    ASSERT_NUMBER(answer, "victims/1", 2);
    ask("{\"cmd\": \"firing-order\", \"target\": 2}");
    ASSERT_NUMBER(answer, "orders/0/bank", 2);
    ASSERT_NUMBER(answer, "orders/1/bank", 0);
    ASSERT_NUMBER(answer, "orders/2/bank", 1);
    ask("{\"cmd\": \"firing-order\", \"target\": 1}");
    ck_assert_uint_eq(json_array_size(json_at(answer, "orders")), 0);
    ck_assert(json_is_null(json_at(ask("{\"cmd\": \"safe-advance\"}"), "to")));
    ask(END);
    ask("{\"cmd\": \"safe-advance\"}");
    ASSERT_NUMBER(answer, "to/0", 0);
    ASSERT_NUMBER(answer, "to/1", 1);
    close_session();
}
END_TEST

START_TEST(a_bad_request_says_why_and_changes_nothing)
{
    static char endless[FRAY_MAX_REQUEST_SIZE + 2] = END;
    memset(endless + strlen(END), ' ', sizeof endless - sizeof END);
    static const char *const cases[][2] = {
        {"", "not JSON"},
        {"end", "not JSON"},
        {"{\"cmd\": \xff}", "not JSON"},
        {END END, "not JSON"},
        {"{\"cmd\": \"end\", \"cmd\": \"end\"}", "duplicate"},
        {"[\"end\"]", "a request is an object"},
        {"{}", "\"cmd\" is missing"},
        {"{\"cmd\": 1}", "cmd must be a name"},
        {"{\"cmd\": \"fier\"}", "did you mean \"fire\""},
        {"{\"cmd\": \"bombard\"}", "cmd must be"},
        {"{\"cmd\": \"end\", \"bank\": 0}", "end takes no key \"bank\""},
        {"{\"cmd\": \"reset\", \"sed\": 1}", "did you mean \"seed\""},
        {"{\"cmd\": \"reset\", \"seed\": 9007199254740992}", "seed must be from 0"},
        {"{\"cmd\": \"move\"}", "move needs \"to\""},
        {"{\"cmd\": \"move\", \"to\": [1]}", "a list of 2 numbers"},
        {"{\"cmd\": \"move\", \"to\": [1, \"0\"]}", "y must be a number"},
        {"{\"cmd\": \"move\", \"to\": [4294967297, 0]}", "x must be from 0 to 9"},
        {"{\"cmd\": \"move\", \"to\": [0.5, 0]}", "a whole number"},
        {"{\"cmd\": \"move\", \"to\": [3, 3]}", "not enough movement"},
        {"{\"cmd\": \"teleport\", \"to\": [3, 3]}", "no teleporter"},
        {"{\"cmd\": \"fire\", \"bank\": false, \"target\": 2}", "bank must be a number"},
        {"{\"cmd\": \"fire\", \"bank\": 3, \"target\": 2}", "no such bank"},
        {"{\"cmd\": \"fire\", \"bank\": 0, \"target\": 2}", "out of range"},
        {"{\"cmd\": \"forecast\", \"bank\": 0, \"target\": 1}", "the same side"},
        {"{\"cmd\": \"forecast\", \"bank\": 0, \"target\": 9}", "no such stack"},
        {"{\"cmd\": \"auto\", \"ai\": \"human\"}", "ai must be captain"},
        {UNDO, "nothing to undo"},
        {endless, "too long"},
    };
    open_session(parsed(duel), FRAY_PLAYER_HUMAN, FRAY_PLAYER_CAPTAIN);
    json_t *before = json_incref(ask(STATE));
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        ck_assert_msg(!accepts(cases[index][0]), "accepted: %.99s", cases[index][0]);
        ASSERT_HOLDS(json_string_value(json_at(answer, "error")), cases[index][1]);
        ck_assert(json_equal(ask(STATE), before));
    }
    endless[FRAY_MAX_REQUEST_SIZE] = '\0';
    ask(endless);
    json_decref(before);
    close_session();
}
END_TEST

START_TEST(bombardment_follows_the_scenario_and_then_orders_are_refused)
{
    open_session(parsed(duel), FRAY_PLAYER_HUMAN, FRAY_PLAYER_HUMAN);
    ask(END);
    ask(RETREAT);
    ck_assert_int_eq(last_step()->order.type, FRAY_ORDER_BOMBARD);
    ck_assert_int_eq(last_step()->order.leave_population, 7);
    json_t *state = ask(STATE);
    ck_assert(json_is_true(json_at(state, "over")) && json_is_null(json_at(state, "acting")));
    ck_assert(json_is_null(json_at(state, "stacks/2/at")));
    ASSERT_NUMBER(state, "stacks/2/count", 0);
    ASSERT_TEXT(state, "result/winner", "attacker");
    ASSERT_NUMBER(state, "result/defender/stacks/0/retreated", 5);
    ck_assert_uint_eq(json_array_size(json_at(ask(LEGAL), "orders")), 0);
    const char *const late[] = {END, AUTO, "{\"cmd\": \"forecast\", \"bank\": 0, \"target\": 0}"};
    for (size_t index = 0; index < COUNT_OF(late); index++) {
        ck_assert(!accepts(late[index]));
        ASSERT_TEXT(answer, "error", "the battle is over");
    }
    ask(UNDO);
    ASSERT_NUMBER(ask(STATE), "acting", 2);
    close_session();
}
END_TEST

START_TEST(a_side_given_to_an_ai_plays_at_once)
{
    fray_scenario *scenario = parsed(duel);
    scenario->tactical.fleets[FRAY_ATTACKER].retreat_from_round = FRAY_RETREAT_NEVER;
    open_session(scenario, FRAY_PLAYER_CAPTAIN, FRAY_PLAYER_HUMAN);
    ASSERT_NUMBER(ask(STATE), "acting", 2);
    const uint64_t opening = last_step()->hash;
    ck_assert(!accepts(UNDO));
    json_t *events = json_at(ask(END), "events");
    ASSERT_TEXT(json_array_get(events, json_array_size(events) - 1), "type", "turn");
    ASSERT_NUMBER(json_array_get(events, json_array_size(events) - 1), "round", 2);
    ASSERT_NUMBER(ask(STATE), "acting", 2);

    ASSERT_TEXT(ask("{\"cmd\": \"reset\", \"seed\": 8}"), "events/0/type", "round");
    ck_assert_uint_gt(json_array_size(json_at(answer, "events")), 3);
    ck_assert_uint_ne(last_step()->hash, opening);
    ck_assert(!accepts(UNDO));
    ask("{\"cmd\": \"reset\"}");
    ASSERT_NUMBER(ask(STATE), "seed", 8);
    ask("{\"cmd\": \"reset\", \"seed\": 7}");
    ck_assert_uint_eq(last_step()->hash, opening);
    close_session();
}
END_TEST

START_TEST(auto_in_every_turn_gives_the_captains_battle)
{
    for (int32_t seed = 0; seed < trials(10); seed++) {
        fray_scenario *scenario = arbitrary_scenario((uint64_t)seed);
        fray_replay *fought = played(scenario, 7, 0, INT32_MAX);
        open_session(scenario, FRAY_PLAYER_HUMAN, FRAY_PLAYER_HUMAN);
        int32_t turns = 0;
        while (accepts(AUTO))
            turns++;
        fray_outcome outcome;
        ck_assert_int_eq(fray_replay_outcome(fought, &outcome), FRAY_OK);
        ck_assert_uint_eq(last_step()->hash, outcome.hash);
        ck_assert_int_eq(turns, outcome.turns);
        fray_replay_destroy(fought);
    }
    close_session();
}
END_TEST

START_TEST(listed_orders_are_accepted_and_undo_takes_each_back)
{
    enum { MOST_REQUESTS = 60 };
    for (int32_t seed = 0; seed < trials(20); seed++) {
        open_session(arbitrary_scenario((uint64_t)seed), FRAY_PLAYER_HUMAN,
                     seed % 2 ? FRAY_PLAYER_CAPTAIN : FRAY_PLAYER_HUMAN);
        dice chance = dice_seeded((uint64_t)seed);
        uint64_t hashes[MOST_REQUESTS];
        int32_t given = 0;
        for (; given < MOST_REQUESTS; given++) {
            json_t *orders = json_at(ask(LEGAL), "orders");
            const int32_t count = (int32_t)json_array_size(orders);
            if (count == 0)
                break;
            char *order = json_dumps(json_array_get(orders, (size_t)dice_below(&chance, count)), 0);
            hashes[given] = last_step()->hash;
            ask(order);
            free(order);
        }
        while (given-- > 0) {
            ask(UNDO);
            REQUIRE(last_step()->hash == hashes[given], "seed %d, request %d", seed, given);
        }
        ck_assert(!accepts(UNDO));
    }
    close_session();
}
END_TEST

START_TEST(a_bot_is_told_the_win_chance_whatever_the_dice_hold)
{
    open_session(parsed(duel), FRAY_PLAYER_HUMAN, FRAY_PLAYER_HUMAN);
    fray_prospects expected;
    fray_battle_chance(fray_replay_battle(fray_session_replay(session), 0), &expected);
    ask("{\"cmd\": \"reset\", \"seed\": 8}");
    const uint64_t hash = last_step()->hash;
    json_t *chance = ask(CHANCE);
    ck_assert_double_eq_tol(json_number_value(json_at(chance, "attacker")), expected.attacker_win,
                            1e-12);
    ck_assert_double_eq_tol(json_number_value(json_at(chance, "defender")), expected.defender_win,
                            1e-12);
    ck_assert_double_eq_tol(json_number_value(json_at(chance, "draw")), expected.draw, 1e-12);
    ck_assert_uint_eq(last_step()->hash, hash);
    ck_assert(!accepts("{\"cmd\": \"chance\", \"seed\": 1}"));
    ask(RETREAT);
    ASSERT_NUMBER(ask(CHANCE), "defender", 1);
    ASSERT_NUMBER(answer, "attacker", 0);
    close_session();
}
END_TEST

START_TEST(a_computers_orders_come_with_their_reasons_and_figures)
{
    open_session(parsed(duel), FRAY_PLAYER_HUMAN, FRAY_PLAYER_HUMAN);
    ck_assert_ptr_null(json_object_get(ask(END), "decisions"));
    /* Moth closes to the next square, and fires. */
    json_t *played = ask("{\"cmd\": \"auto\", \"ai\": \"cadet\"}");
    ASSERT_NUMBER(played, "decisions/0/stack", 2);
    ASSERT_TEXT(played, "decisions/0/order/cmd", "move");
    ASSERT_TEXT(played, "decisions/0/reason", "close-in");
    ASSERT_TEXT(played, "decisions/0/gain/measure", "exchange");
    ASSERT_NUMBER(played, "decisions/0/gain/next_best", 0);
    ASSERT_TEXT(played, "decisions/0/gain/next_best_order/cmd", "end");
    ck_assert_ptr_nonnull(strstr(json_string_value(json_at(played, "decisions/0/why")),
                                 "to get within range: there it can destroy"));
    const size_t firing = (size_t)json_integer_value(json_at(played, "decisions/1/event"));
    ASSERT_TEXT(json_array_get(json_at(played, "events"), firing), "cause", "order");
    close_session();
}
END_TEST

#define BRANCH "{\"cmd\": \"branch\"}"
#define RETURN "{\"cmd\": \"return\"}"
#define RESET "{\"cmd\": \"reset\"}"

static void assert_refused(const char *request, const char *cause)
{
    ck_assert(!accepts(request));
    ASSERT_HOLDS(json_string_value(json_at(answer, "error")), cause);
}

static void assert_state_is(json_t *expected)
{
    ck_assert(json_equal(ask(STATE), expected));
}

START_TEST(in_a_branch_the_client_has_both_sides_and_the_battle_stays_as_it_was)
{
    open_session(parsed(duel), FRAY_PLAYER_HUMAN, FRAY_PLAYER_CAPTAIN);
    json_t *real = json_incref(ask(STATE));
    ASSERT_NUMBER(ask(BRANCH), "depth", 1);
    json_t *start = json_incref(ask(STATE));
    ask(END);
    json_t *outer = json_incref(ask(STATE));
    ASSERT_NUMBER(outer, "acting", 2);
    ASSERT_NUMBER(ask(BRANCH), "depth", 2);
    assert_refused(UNDO, "nothing to undo");
    while (accepts(AUTO))
        continue;
    ck_assert(json_is_true(json_at(ask(STATE), "over")));
    ck_assert_int_eq(fray_replay_length(fray_session_replay(session)), 1);
    ASSERT_NUMBER(ask(RETURN), "depth", 1);
    assert_state_is(outer);
    ask(UNDO);
    assert_state_is(start);
    ask(AUTO);
    ask(RESET);
    assert_state_is(start);
    ask(RETURN);
    assert_state_is(real);
    assert_refused(RETURN, "no branch");
    json_decref(real);
    json_decref(start);
    json_decref(outer);
}
END_TEST

/* The events of the first turns of a large battle, in a branch unless `request` is NULL. */
static json_t *first_turns(const char *request)
{
    json_t *turns = json_array();
    if (request)
        ask(request);
    for (int32_t turn = 0; turn < 40 && accepts(AUTO); turn++)
        json_array_append(turns, json_at(answer, "events"));
    if (request)
        ask(RETURN);
    return turns;
}

static bool play_alike(const char *one, const char *other)
{
    json_t *first = first_turns(one);
    json_t *second = first_turns(other);
    const bool alike = json_equal(first, second);
    json_decref(first);
    json_decref(second);
    return alike;
}

START_TEST(a_branchs_dice_follow_from_its_seed_and_are_never_the_battles)
{
    fray_scenario *scenario = parsed("asteroids: []\n"
                                     "attacker: {stacks: [{design: Fighter, count: 100}]}\n"
                                     "defender: {stacks: [{design: Fighter, count: 100}]}\n");
    open_session(scenario, FRAY_PLAYER_HUMAN, FRAY_PLAYER_HUMAN);
    const char *own_seed = "{\"cmd\": \"branch\", \"seed\": 7}";
    ck_assert(play_alike(own_seed, own_seed));
    ck_assert(!play_alike(own_seed, "{\"cmd\": \"branch\", \"seed\": 8}"));
    ck_assert(!play_alike(BRANCH, BRANCH));
    ck_assert(!play_alike(own_seed, NULL));
}
END_TEST

START_TEST(branches_are_limited_in_depth_and_in_orders)
{
    fray_scenario *scenario = parsed(duel);
    scenario->tactical.rules.max_rounds = FRAY_MAX_ROUNDS;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        fray_fleet *fleet = &scenario->tactical.fleets[side];
        for (; fleet->stack_count < FRAY_MAX_FLEET_STACKS; fleet->stack_count++) {
            fleet->stacks[fleet->stack_count] = fleet->stacks[0];
            fleet->stacks[fleet->stack_count].at.y = fleet->stack_count;
        }
    }
    open_session(scenario, FRAY_PLAYER_HUMAN, FRAY_PLAYER_HUMAN);
    for (int32_t depth = 0; depth < FRAY_MAX_BRANCH_DEPTH; depth++)
        ask(BRANCH);
    assert_refused(BRANCH, "at most 64 deep");
    for (int32_t count = 0; count < FRAY_MAX_BRANCH_ORDERS; count++)
        ask(END);
    assert_refused(END, "the limit is 10000 orders");
    assert_refused(AUTO, "the limit is 10000 orders");
    ask(RETURN);
    ask(END);
}
END_TEST

START_TEST(a_forecast_from_a_square_is_the_one_made_there)
{
    open_session(parsed(duel), FRAY_PLAYER_HUMAN, FRAY_PLAYER_HUMAN);
    const char *from_here = "{\"cmd\": \"forecast\", \"bank\": 0, \"target\": 2}";
    json_t *ahead =
        json_incref(ask("{\"cmd\": \"forecast\", \"bank\": 0, \"target\": 2, \"from\": [1, 0]}"));
    ck_assert(!json_equal(ask(from_here), ahead));
    ask(CLOSE_IN);
    ck_assert(json_equal(ask(from_here), ahead));
    assert_refused("{\"cmd\": \"forecast\", \"bank\": 0, \"target\": 2, \"from\": [10, 0]}",
                   "from");
    assert_refused("{\"cmd\": \"forecast\", \"bank\": 0, \"from\": [1, 1]}", "needs \"target\"");
    json_decref(ahead);
}
END_TEST

START_TEST(the_scenario_answer_loads_as_the_same_battle_and_has_no_seed)
{
    fray_scenario *scenario = parsed(duel);
    const uint64_t hash = final_hash(scenario);
    scenario->has_seed = true;
    open_session(scenario, FRAY_PLAYER_HUMAN, FRAY_PLAYER_HUMAN);
    char *text = json_dumps(json_at(ask("{\"cmd\": \"scenario\"}"), "scenario"), 0);
    fray_scenario *told = parsed(text);
    ck_assert(!told->has_seed);
    ck_assert_uint_eq(final_hash(told), hash);
    fray_view view;
    fray_replay_view(fray_session_replay(session), 0, &view);
    ASSERT_NUMBER(answer, "costs/1", view.stacks[1].design->cost);
    fray_scenario_destroy(told);
    free(text);
}
END_TEST

void add_protocol_cases(Suite *suite)
{
    ADD_CASE(suite, "protocol", the_state_shows_every_stack_and_salvo,
             in_a_branch_the_client_has_both_sides_and_the_battle_stays_as_it_was,
             a_branchs_dice_follow_from_its_seed_and_are_never_the_battles,
             branches_are_limited_in_depth_and_in_orders,
             a_forecast_from_a_square_is_the_one_made_there,
             the_scenario_answer_loads_as_the_same_battle_and_has_no_seed,
             the_state_shows_the_objective_the_stacks_to_come_and_the_places_for_halves,
             a_forecast_gives_the_odds_and_rolls_no_dice,
             a_bot_is_told_the_win_chance_whatever_the_dice_hold,
             a_computers_orders_come_with_their_reasons_and_figures,
             a_bot_learns_the_victims_the_firing_order_and_the_safe_advance,
             a_bad_request_says_why_and_changes_nothing,
             bombardment_follows_the_scenario_and_then_orders_are_refused,
             a_side_given_to_an_ai_plays_at_once, auto_in_every_turn_gives_the_captains_battle,
             listed_orders_are_accepted_and_undo_takes_each_back);
}
