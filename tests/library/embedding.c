/* What a game that embeds the engine relies on. */
#include "library/cases.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 4, BATTLES_A_THREAD = 25 };

fray_scenario *siege_from_structs(uint64_t seed)
{
    fray_random_options options = fray_random_defaults();
    options.seed = seed;
    options.colony = true;
    fray_scenario *scenario = fray_scenario_random(NULL, &options, NULL);
    ck_assert_ptr_nonnull(scenario);
    scenario->tactical.asteroids = FRAY_ASTEROIDS_BELT;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        scenario->tactical.fleets[side].retreat_from_round = FRAY_RETREAT_NEVER;
    return scenario;
}

static const fray_battle *latest(const fray_replay *replay)
{
    return fray_replay_battle(replay, fray_replay_length(replay) - 1);
}

static void play_on(fray_replay *replay, int32_t most_orders)
{
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    for (; most_orders > 0 && fray_battle_phase(latest(replay)) != FRAY_PHASE_OVER; most_orders--) {
        const fray_order order = fray_ai_order(captain, latest(replay), NULL);
        REQUIRE(fray_replay_apply(replay, &order, FRAY_REASON_NONE) == FRAY_OK, "it was refused");
    }
    fray_ai_destroy(captain);
}

START_TEST(a_battle_saved_at_any_order_resumes_to_the_same_end)
{
    for (int32_t seed = 0; seed < trials(12); seed++) {
        fray_scenario *scenario = siege_from_structs((uint64_t)seed);
        fray_replay *whole = fray_replay_create(scenario, 7, NULL);
        fray_scenario_destroy(scenario);
        play_on(whole, INT32_MAX);
        const uint64_t end = fray_battle_hash(latest(whole));
        fray_replay_rewind(whole, (fray_replay_length(whole) - 1) * (seed % 12) / 12);
        char *saved = fray_replay_text(whole, NULL);
        fray_replay_destroy(whole);

        fray_replay *resumed = fray_replay_parse(saved, strlen(saved), "saved game", NULL);
        fray_text_destroy(saved);
        ck_assert_int_ne(fray_battle_phase(latest(resumed)), FRAY_PHASE_OVER);
        play_on(resumed, INT32_MAX);
        ck_assert_uint_eq(fray_battle_hash(latest(resumed)), end);
        fray_replay_destroy(resumed);
    }
}
END_TEST

typedef struct worker {
    const fray_setup *setup;
    uint64_t first_seed;
    uint64_t hashes[BATTLES_A_THREAD];
} worker;

static void *fight_battles(void *argument)
{
    worker *own = argument;
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    fray_battle *battle = fray_battle_create(own->setup, 0, NULL);
    for (int32_t index = 0; index < BATTLES_A_THREAD; index++) {
        fray_events events = {0};
        fray_battle_reset(battle, own->first_seed + (uint64_t)index, &events);
        fray_battle_play(battle, captain, captain, &events);
        own->hashes[index] = fray_battle_hash(battle);
        fray_events_release(&events);
    }
    fray_battle_destroy(battle);
    fray_ai_destroy(captain);
    return NULL;
}

START_TEST(threads_that_share_a_setup_fight_the_battles_that_one_would)
{
    fray_scenario *scenario = siege_from_structs(1);
    fray_setup *setup = fray_setup_create(scenario, NULL);
    worker workers[THREADS];
    pthread_t threads[THREADS];
    for (int32_t index = 0; index < THREADS; index++) {
        workers[index] = (worker){.setup = setup, .first_seed = (uint64_t)index * BATTLES_A_THREAD};
        ck_assert_int_eq(pthread_create(&threads[index], NULL, fight_battles, &workers[index]), 0);
    }
    for (int32_t index = 0; index < THREADS; index++)
        pthread_join(threads[index], NULL);
    for (int32_t index = 0; index < THREADS; index++) {
        worker alone = {.setup = setup, .first_seed = workers[index].first_seed};
        fight_battles(&alone);
        ck_assert_mem_eq(alone.hashes, workers[index].hashes, sizeof alone.hashes);
    }
    fray_setup_destroy(setup);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_scenario_of_another_model_is_refused_by_name)
{
    for (fray_model model = FRAY_MODEL_ARMADA; model < FRAY_MODEL_COUNT; model++) {
        fray_scenario *scenario = fray_scenario_create(model);
        fray_error error;
        ck_assert_ptr_null(fray_setup_create(scenario, &error));
        ck_assert_ptr_nonnull(strstr(error.message, fray_model_name(model)));
        fray_scenario_destroy(scenario);
    }
    ck_assert_ptr_null(fray_scenario_create(FRAY_MODEL_COUNT));
}
END_TEST

static double figure_before(const char *line, const char *word)
{
    const char *start = strstr(line, word);
    REQUIRE(start != NULL, "no%s in: %s", word, line);
    while (start[-1] != ' ')
        start--;
    return strtod(start, NULL);
}

static void assert_losses_are_carried(const char *command)
{
    enum { MUSTERS = 4 };
    static const char *const kinds[] = {" Escort", " bases", " factories", NULL};
    char musters[MUSTERS + 1][FRAY_MESSAGE_SIZE];
    int32_t count = 0;
    FILE *output = popen(command, "r");
    while (count <= MUSTERS && fgets(musters[count], sizeof *musters, output))
        count += musters[count][0] != ' ';
    ck_assert_int_eq(pclose(output), 0);
    REQUIRE(count == MUSTERS, "it listed the forces %d times", count);
    for (const char *const *kind = kinds; *kind; kind++) {
        for (int32_t index = 1; index < count; index++)
            ck_assert_double_le(figure_before(musters[index], *kind),
                                figure_before(musters[index - 1], *kind));
        ck_assert_double_lt(figure_before(musters[MUSTERS - 1], *kind),
                            figure_before(musters[0], *kind));
    }
}

START_TEST(the_example_carries_its_losses_through_three_battles)
{
    assert_losses_are_carried("'" CAMPAIGN_EXAMPLE "'");
}
END_TEST

START_TEST(the_first_releases_example_still_runs)
{
    assert_losses_are_carried("'" OLD_CAMPAIGN_EXAMPLE "'");
}
END_TEST

START_TEST(a_fleet_may_start_from_zeroes)
{
    fray_scenario *scenario = siege_from_structs(1);
    char *texts[2];
    for (int32_t zeroed = 0; zeroed <= 1; zeroed++) {
        for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
            fray_fleet *fleet = &scenario->tactical.fleets[side];
            *fleet = (fray_fleet){.stack_count = 1, .stacks = {fleet->stacks[0]}};
            fleet->nerve = fleet->retreat_from_round = !zeroed;
        }
        fray_replay *replay = fray_replay_create(scenario, 1, NULL);
        ck_assert_ptr_nonnull(replay);
        fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
        for (fray_status status = FRAY_OK; status == FRAY_OK;) {
            const fray_battle *battle = fray_replay_battle(replay, fray_replay_length(replay) - 1);
            const fray_order order = fray_ai_order(captain, battle, NULL);
            status = fray_replay_apply(replay, &order, FRAY_REASON_NONE);
        }
        texts[zeroed] = fray_replay_text(replay, NULL);
        fray_ai_destroy(captain);
        fray_replay_destroy(replay);
    }
    ck_assert(texts[0] && texts[1] && strcmp(texts[0], texts[1]) == 0);
    fray_text_destroy(texts[0]);
    fray_text_destroy(texts[1]);
    fray_scenario_destroy(scenario);
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "embedding", a_battle_saved_at_any_order_resumes_to_the_same_end,
             threads_that_share_a_setup_fight_the_battles_that_one_would,
             a_scenario_of_another_model_is_refused_by_name,
             the_example_carries_its_losses_through_three_battles,
             the_first_releases_example_still_runs, a_fleet_may_start_from_zeroes);
    add_old_file_cases(suite);
    add_old_replay_cases(suite);
    add_misuse_cases(suite);
    add_query_cases(suite);
    add_stopping_cases(suite);
}
