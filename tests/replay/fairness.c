/* Nothing that a fair client can ask depends on the dice to come. */
#include "replay/bot_session.h"
#include "replay/cases.h"
#include "support/played_battles.h"
#include "tactical/history.h"
#include "tactical/state.h"
#include "json/tactical.h"

#include <inttypes.h>
#include <stdio.h>

enum { TWINS = 2, REAL_ORDERS = 60, QUESTIONS = 12, REQUEST_SIZE = 128 };

/* Two sessions that are kept in the same position, with different seeds and dice. */
typedef struct twins {
    fray_session *sessions[TWINS];
    fray_session *refereed[TWINS]; /* what a bot would talk to in each battle */
    dice choices;
    uint64_t seed;
    int32_t depth;
} twins;

/* No public call changes a session's real dice. */
static fray_battle *real_battle(const fray_session *session)
{
    return (fray_battle *)latest_battle(fray_session_replay(session));
}

static twins open_twins(uint64_t seed, bool fair)
{
    twins both = {.choices = dice_seeded(seed), .seed = seed};
    fray_scenario *scenario = arbitrary_scenario(seed);
    for (int32_t twin = 0; twin < TWINS; twin++) {
        scenario->has_seed = true;
        scenario->seed = seed + 1000003 * (uint64_t)twin;
        snprintf(scenario->name, sizeof scenario->name, "Seed %" PRIu64, scenario->seed);
        both.sessions[twin] = fray_session_create(scenario, scenario->seed,
                                                  &(fray_session_options){.fair = fair}, NULL);
        both.refereed[twin] = refereed_session_create();
        ck_assert(both.sessions[twin] && both.refereed[twin]);
    }
    fray_scenario_destroy(scenario);
    /* The seed has placed the asteroids, so the second takes the first's position. */
    fray_battle *second = real_battle(both.sessions[1]);
    const fray_setup *setup = second->setup;
    const uint64_t own_seed = second->seed;
    fray_battle_copy(second, real_battle(both.sessions[0]));
    second->setup = setup;
    fray_battle_reseed(second, own_seed);
    return both;
}

static void close_twins(const twins *both)
{
    for (int32_t twin = 0; twin < TWINS; twin++) {
        fray_session_destroy(both->refereed[twin]);
        fray_session_destroy(both->sessions[twin]);
    }
}

static const char *answer_of(const twins *both, int32_t twin, const char *request)
{
    return fray_session_answer(both->sessions[twin], request, strlen(request));
}

static const char *same_answer(const twins *both, const char *request)
{
    const char *first = answer_of(both, 0, request);
    const char *second = answer_of(both, 1, request);
    REQUIRE(strcmp(first, second) == 0, "seed %" PRIu64 ": %s gets\n%.900s\nand\n%.900s",
            both->seed, request, first, second);
    REQUIRE(!strstr(first, "\"seed\":") && !strstr(first, "\"hash\":"), "%s gets %.900s", request,
            first);
    return first;
}

/* Returns whether the request was accepted. */
static bool ask_all(const twins *both, const char *request)
{
    const char *expected = same_answer(both, request);
    for (int32_t twin = 0; twin < TWINS; twin++) {
        request_result result;
        const char *told =
            refereed_answer(both->refereed[twin], fray_session_replay(both->sessions[twin]),
                            request, strlen(request), &result);
        REQUIRE(strcmp(told, expected) == 0, "seed %" PRIu64 ": a bot's %s gets %.900s", both->seed,
                request, told);
    }
    return strstr(expected, "\"ok\":true") != NULL;
}

static void ask_about_a_firing(twins *both)
{
    char request[REQUEST_SIZE];
    const int32_t weapon = dice_below(&both->choices, 3);
    const int32_t target =
        dice_below(&both->choices, real_battle(both->sessions[0])->setup->stack_count);
    const int32_t x = dice_below(&both->choices, FRAY_COLUMNS);
    const int32_t y = dice_below(&both->choices, FRAY_ROWS);
    snprintf(request, sizeof request,
             "{\"cmd\":\"forecast\",\"bank\":%d,\"target\":%d,\"from\":[%d,%d]}", weapon, target, x,
             y);
    ask_all(both, request);
    snprintf(request, sizeof request, "{\"cmd\":\"firing-order\",\"target\":%d}", target);
    ask_all(both, request);
}

static void ask_anything(twins *both)
{
    /* The requests from ORDERS on would roll real dice outside a branch. */
    static const char *const requests[] = {
        "{\"cmd\":\"state\"}",
        "{\"cmd\":\"legal\"}",
        "{\"cmd\":\"safe-advance\"}",
        "{\"cmd\":\"undo\"}",
        "{\"cmd\":\"reset\"}",
        "{\"cmd\":\"reset\",\"seed\":3}",
        "{\"cmd\":\"branch\"}",
        "{\"cmd\":\"branch\",\"seed\":5}",
        "{\"cmd\":\"return\"}",
        "{\"cmd\":\"fire\",\"bank\":99}",
        "{\"cmd\":\"auto\"}",
        "{\"cmd\":\"auto\",\"ai\":\"cadet\"}",
        "{\"cmd\":\"auto\",\"ai\":\"commodore\"}",
        "{\"cmd\":\"end\"}",
        "{\"cmd\":\"retreat\"}",
    };
    enum { ORDERS = 10 };
    const char *request = requests[dice_below(
        &both->choices, both->depth > 0 ? (int32_t)COUNT_OF(requests) : ORDERS)];
    if (ask_all(both, request))
        both->depth += (strstr(request, "branch") != NULL) - (strstr(request, "return") != NULL);
}

/* A computer's orders and reasons reach the client too, through `auto` and from its opponent. */
static fray_order same_decision(const twins *both, fray_player player)
{
    fray_ai *ai = fray_ai_create(player);
    fray_ai_set_effort(ai, 0.02);
    const fray_decision first = fray_ai_decide(ai, real_battle(both->sessions[0]));
    const fray_decision second = fray_ai_decide(ai, real_battle(both->sessions[1]));
    fray_ai_destroy(ai);
    REQUIRE(fray_orders_equal(&first.order, &second.order) && first.reason == second.reason &&
                first.gain.chosen == second.gain.chosen &&
                first.gain.next_best == second.gain.next_best &&
                first.gain.chosen_risk == second.gain.chosen_risk,
            "seed %" PRIu64 ": the %s sees the dice", both->seed, fray_player_name(player));
    return first.order;
}

/* The twins share their dice for the order, and then part again. */
static void play_real_order(twins *both)
{
    const fray_player player =
        (fray_player)dice_between(&both->choices, FRAY_PLAYER_CAPTAIN, FRAY_PLAYER_COUNT - 1);
    const fray_order order = same_decision(both, player);
    char *request = json_line(order_json(&order), EXACT_DIGITS);
    real_battle(both->sessions[1])->dice = real_battle(both->sessions[0])->dice;
    REQUIRE(strstr(same_answer(both, request), "\"ok\":true"), "%s is refused", request);
    fray_battle_reseed(real_battle(both->sessions[1]), dice_bits(&both->choices) & FRAY_MAX_SEED);
    free(request);
}

static void ask_questions(twins *both, bool with_slow_ones)
{
    REQUIRE(fray_battle_dice_differ(real_battle(both->sessions[0]), real_battle(both->sessions[1])),
            "the twins have the same dice");
    ask_all(both, "{\"cmd\":\"state\"}");
    ask_about_a_firing(both);
    if (with_slow_ones) {
        ask_all(both, "{\"cmd\":\"scenario\"}");
        ask_all(both, "{\"cmd\":\"chance\"}");
    }
    for (int32_t count = 0; count < QUESTIONS; count++)
        ask_anything(both);
    for (; both->depth > 0; both->depth--)
        ask_all(both, "{\"cmd\":\"return\"}");
}

START_TEST(the_same_position_with_other_dice_gives_the_same_answers)
{
    int32_t results_seen = 0;
    for (int32_t seed = 0; seed < trials(6); seed++) {
        twins both = open_twins((uint64_t)seed, true);
        for (int32_t count = 0;
             count < REAL_ORDERS && real_battle(both.sessions[0])->phase != FRAY_PHASE_OVER;
             count++) {
            if (count % 3 == 0)
                ask_questions(&both, count % 30 == 0);
            play_real_order(&both);
        }
        ask_questions(&both, true);
        results_seen += real_battle(both.sessions[0])->phase == FRAY_PHASE_OVER;
        close_twins(&both);
    }
    ck_assert_int_gt(results_seen, 0);
}
END_TEST

START_TEST(only_a_fair_session_hides_the_dice_and_refuses_to_go_back)
{
    const twins open = open_twins(1, false);
    ck_assert_str_ne(answer_of(&open, 0, "{\"cmd\":\"state\"}"),
                     answer_of(&open, 1, "{\"cmd\":\"state\"}"));
    close_twins(&open);
    twins fair = open_twins(1, true);
    play_real_order(&fair);
    ASSERT_HOLDS(same_answer(&fair, "{\"cmd\":\"undo\"}"), "undo works only inside a branch");
    ASSERT_HOLDS(same_answer(&fair, "{\"cmd\":\"reset\"}"), "reset works only inside a branch");
    close_twins(&fair);
}
END_TEST

void add_fairness_cases(Suite *suite)
{
    ADD_CASE(suite, "fairness", the_same_position_with_other_dice_gives_the_same_answers,
             only_a_fair_session_hides_the_dice_and_refuses_to_go_back);
}
