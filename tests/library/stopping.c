/* Long work ends when its thread's check says so. Each input here would take minutes otherwise. */
#include "library/cases.h"

#include <string.h>

#define HEAVIEST TESTS_FOLDER "/../tools/workloads/heaviest-volleys.yaml"

static const char far_sighted_droids[] =
    "model: ground\nsize: [1024, 1024]\nrules: {k2: 1500}\n"
    "attacker: {jedi: [[0, 0, 100, 100]]}\n"
    "defender: {droids: [[0, 900, 1024, 1], [0, 902, 1024, 1]]}\n";
static const char large_armada[] = "model: armada\n"
                                   "attacker: {fleets: [{units: {light-fighter: 3000000}}]}\n"
                                   "defender: {fleets: [{units: {light-fighter: 3000000}}]}\n";

static bool count_down(void *checks_left)
{
    return --*(int64_t *)checks_left <= 0;
}

static void stop_at_check(int64_t number)
{
    static int64_t checks_left;
    checks_left = number;
    fray_thread_stop_when((fray_stop_check){count_down, &checks_left});
}

static void never_stop(void)
{
    fray_thread_stop_when((fray_stop_check){0});
}

static fray_scenario *scenario_of(const char *text)
{
    fray_error error;
    fray_scenario *scenario = text ? fray_scenario_parse(text, strlen(text), "", NULL, &error)
                                   : fray_scenario_load(HEAVIEST, NULL, &error);
    ck_assert_msg(scenario, "%s", error.message);
    return scenario;
}

/* Plays the captain's orders, and returns the first that fires without giving it. */
static fray_order play_up_to_a_volley(fray_replay *replay)
{
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    for (;;) {
        const fray_order order = fray_ai_order(
            captain, fray_replay_battle(replay, fray_replay_length(replay) - 1), NULL);
        if (order.type == FRAY_ORDER_FIRE) {
            fray_ai_destroy(captain);
            return order;
        }
        ck_assert_int_eq(fray_replay_apply(replay, &order, FRAY_REASON_NONE), FRAY_OK);
    }
}

START_TEST(a_stopped_order_changes_nothing_and_can_be_given_again)
{
    fray_scenario *scenario = scenario_of(NULL);
    fray_replay *replay = fray_replay_create(scenario, 1, NULL);
    const fray_order fire = play_up_to_a_volley(replay);
    const int32_t length = fray_replay_length(replay);
    fray_battle *unstopped = fray_battle_clone(fray_replay_battle(replay, length - 1));
    ck_assert_int_eq(fray_battle_apply(unstopped, &fire, NULL), FRAY_OK);
    for (int64_t check = 1; check <= 100; check *= 10) {
        stop_at_check(check);
        ck_assert_int_eq(fray_replay_apply(replay, &fire, FRAY_REASON_NONE), FRAY_STOPPED);
        ck_assert_int_eq(fray_replay_length(replay), length);
    }
    stop_at_check(INT64_MAX);
    ck_assert_int_eq(fray_replay_apply(replay, &fire, FRAY_REASON_NONE), FRAY_OK);
    ck_assert_uint_eq(fray_replay_step(replay, length)->hash, fray_battle_hash(unstopped));

    char *text = fray_replay_text(replay, NULL);
    fray_error error;
    stop_at_check(2);
    ck_assert_ptr_null(fray_replay_parse(text, strlen(text), "", &error));
    ck_assert_int_eq(error.status, FRAY_STOPPED);
    never_stop();
    fray_text_destroy(text);
    fray_battle_destroy(unstopped);
    fray_replay_destroy(replay);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_computer_player_and_a_play_out_are_stopped)
{
    fray_scenario *scenario = fray_scenario_load("fleet-action", NULL, NULL);
    fray_replay *replay = fray_replay_create(scenario, 1, NULL);
    fray_battle *battle = fray_battle_clone(fray_replay_battle(replay, 0));
    fray_ai *admiral = fray_ai_create(FRAY_PLAYER_ADMIRAL);
    fray_ai_set_effort(admiral, FRAY_MAX_EFFORT);
    stop_at_check(2);
    fray_battle_prospects(battle, INT32_MAX, &(fray_prospects){0});
    ck_assert(fray_thread_is_stopped());
    stop_at_check(2);
    fray_battle_play(battle, admiral, admiral, NULL);
    ck_assert_int_eq(fray_battle_phase(battle), FRAY_PHASE_FIGHTING);
    never_stop();
    fray_ai_destroy(admiral);
    fray_battle_destroy(battle);
    fray_replay_destroy(replay);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_side_model_is_stopped_within_a_step_and_is_whole_after_a_reset)
{
    fray_scenario *field = scenario_of(far_sighted_droids);
    fray_ground_battle *ground = fray_ground_battle_create(field, 1, NULL);
    const uint64_t opening = fray_ground_battle_hash(ground);
    stop_at_check(2);
    ck_assert_int_eq(fray_ground_battle_step(ground), FRAY_STOPPED);
    fray_ground_battle_reset(ground, 1);
    ck_assert_uint_eq(fray_ground_battle_hash(ground), opening);

    fray_scenario *fleets = scenario_of(large_armada);
    fray_error error;
    stop_at_check(2);
    ck_assert_ptr_null(fray_armada_battle_create(fleets, 1, &error));
    ck_assert_int_eq(error.status, FRAY_STOPPED);
    never_stop();
    fray_armada_battle *armada = fray_armada_battle_create(fleets, 1, NULL);
    stop_at_check(1);
    ck_assert_int_eq(fray_armada_battle_step(armada), FRAY_STOPPED);
    ck_assert_int_lt(fray_armada_battle_report(armada)->sides[FRAY_ATTACKER].fire[1].shots,
                     3000000);
    never_stop();
    fray_armada_battle_destroy(armada);
    fray_ground_battle_destroy(ground);
    fray_scenario_destroy(fleets);
    fray_scenario_destroy(field);
}
END_TEST

static bool goes_on(void *reports_left, double done)
{
    (void)done;
    return !count_down(reports_left);
}

START_TEST(the_lab_drops_the_battles_in_hand)
{
    const char *const texts[] = {NULL, far_sighted_droids, large_armada};
    for (size_t index = 0; index < sizeof texts / sizeof *texts; index++) {
        fray_scenario *scenario = scenario_of(texts[index]);
        for (int32_t threads = 1; threads <= 3; threads += 2) {
            int64_t reports_left = 2;
            const fray_lab_options lab = {
                .battles = 9, .threads = threads, .progress = goes_on, .context = &reports_left};
            fray_odds odds;
            ck_assert_int_eq(fray_odds_run(scenario, &lab, &odds, NULL), FRAY_OK);
            ck_assert(odds.stopped && odds.battles == 0);
            ck_assert(!fray_thread_is_stopped());
        }
        fray_scenario_destroy(scenario);
    }
}
END_TEST

START_TEST(the_arena_and_the_counter_search_are_stopped_in_mid_battle)
{
    fray_scenario *scenario = scenario_of(NULL);
    fray_arena_options contest = fray_arena_defaults();
    contest.scenarios = (const fray_scenario *[]){scenario};
    contest.scenario_count = 1;
    fray_arena arena;
    stop_at_check(2);
    ck_assert_int_eq(fray_arena_run(&contest, &arena, NULL), FRAY_OK);
    ck_assert(arena.stopped && arena.pairs == 0);
    never_stop();

    int64_t reports_left = 2;
    fray_counter_options search = fray_counter_defaults();
    search.lab.progress = goes_on;
    search.lab.context = &reports_left;
    fray_counter counter;
    ck_assert_int_eq(fray_counter_search(scenario, &search, &counter, NULL), FRAY_OK);
    ck_assert(counter.odds.stopped);
    fray_scenario_destroy(counter.scenario);
    fray_scenario_destroy(scenario);
}
END_TEST

void add_stopping_cases(Suite *suite)
{
    ADD_CASE(suite, "stopping", a_stopped_order_changes_nothing_and_can_be_given_again,
             a_computer_player_and_a_play_out_are_stopped,
             a_side_model_is_stopped_within_a_step_and_is_whole_after_a_reset,
             the_lab_drops_the_battles_in_hand,
             the_arena_and_the_counter_search_are_stopped_in_mid_battle);
}
