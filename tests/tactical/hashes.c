/* Whole battles against the hashes in hashes.txt. After a deliberate change to what a seed gives,
 * raise FRAY_ENGINE and run this program with STARFRAY_REWRITE=1. */
#include "core/growing_text.h"
#include "core/hash.h"
#include "support/arbitrary_scenario.h"
#include "support/suite.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define HASHES TESTS_FOLDER "/tactical/hashes.txt"

enum { BATTLES_A_LINE = 25, ARBITRARY_LINES_A_PRESET = 4 };

/* Folds the battle's hash into `hash`, and requires that it ends before the limit if `must_end`. */
static uint64_t add_battle(uint64_t hash, const fray_scenario *scenario, fray_player player,
                           uint64_t seed, bool must_end)
{
    fray_setup *setup = fray_setup_create(scenario, NULL);
    ck_assert_ptr_nonnull(setup);
    fray_ai *ai = fray_ai_create(player);
    fray_ai_set_effort(ai, 0.1);
    fray_battle *battle = fray_battle_create(setup, seed, NULL);
    fray_battle_play(battle, ai, ai, NULL);
    fray_outcome outcome;
    ck_assert_int_eq(fray_battle_outcome(battle, &outcome), FRAY_OK);
    ck_assert(!must_end || outcome.ended == FRAY_ENDED_NO_CONFLICT);
    fray_battle_destroy(battle);
    fray_ai_destroy(ai);
    fray_setup_destroy(setup);
    return hash_add(hash, (int64_t)outcome.hash);
}

static void write_workloads(growing_text *out)
{
    static const char *const names[] = {"duel", "line", "siege", "swarm"};
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        char path[FRAY_PATH_SIZE];
        snprintf(path, sizeof path, "%s/../tools/workloads/%s.yaml", TESTS_FOLDER, names[index]);
        fray_scenario *scenario = fray_scenario_load(path, NULL, NULL);
        ck_assert_ptr_nonnull(scenario);
        uint64_t hash = 0;
        for (uint64_t seed = 0; seed < BATTLES_A_LINE; seed++)
            hash = add_battle(hash, scenario, FRAY_PLAYER_CAPTAIN, seed, true);
        growing_text_format(out, "%016" PRIx64 " %s\n", hash, names[index]);
        fray_scenario_destroy(scenario);
    }
}

/* These change whenever the players are trained again, which needs no new FRAY_ENGINE. */
static void write_trained_player(growing_text *out, fray_player player, uint64_t battles)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < battles; seed++) {
        draw_pinned_scenario(scenario, (fray_preset)(seed % 3), seed);
        scenario->tactical.rules.max_rounds = 8;
        hash = add_battle(hash, scenario, player, seed, false);
    }
    growing_text_format(out, "%016" PRIx64 " %s\n", hash, fray_player_name(player));
    fray_scenario_destroy(scenario);
}

static void write_arbitrary_battles(growing_text *out, fray_preset preset)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    for (uint64_t first = 0; first < (uint64_t)ARBITRARY_LINES_A_PRESET * BATTLES_A_LINE;
         first += BATTLES_A_LINE) {
        uint64_t hash = 0;
        for (uint64_t seed = first; seed < first + BATTLES_A_LINE; seed++) {
            draw_pinned_scenario(scenario, preset, seed);
            hash = add_battle(hash, scenario, FRAY_PLAYER_CAPTAIN, seed, false);
        }
        growing_text_format(out, "%016" PRIx64 " %s from seed %" PRIu64 "\n", hash,
                            fray_preset_name(preset), first);
    }
    fray_scenario_destroy(scenario);
}

START_TEST(seeds_give_the_battles_that_they_always_gave)
{
    growing_text *out = &(growing_text){.text = NULL};
    growing_text_format(out, "engine %d\n", FRAY_ENGINE);
    write_workloads(out);
    for (fray_preset preset = FRAY_PRESET_STANDARD; preset <= FRAY_PRESET_MOO1; preset++)
        write_arbitrary_battles(out, preset);
    write_trained_player(out, FRAY_PLAYER_COMMODORE, 60);
    write_trained_player(out, FRAY_PLAYER_ADMIRAL, 6);
    char *found = growing_text_finish(out);
    ck_assert_ptr_nonnull(found);

    FILE *file = fopen(HASHES, getenv("STARFRAY_REWRITE") ? "w+b" : "rb");
    ck_assert_ptr_nonnull(file);
    if (getenv("STARFRAY_REWRITE")) {
        fputs(found, file);
        rewind(file);
    }
    char stored[2048] = "";
    ck_assert_uint_gt(fread(stored, 1, sizeof stored - 1, file), 0);
    fclose(file);
    ck_assert_str_eq(found, stored);
    free(found);
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "hashes", seeds_give_the_battles_that_they_always_gave);
}
