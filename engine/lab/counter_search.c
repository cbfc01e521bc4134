/* The stages of the search. Fleets are bred against quick players, and the search ends as soon as
 * one is safe against everybody. Otherwise breeding goes on with a hasty admiral's help, and a
 * final against the real players picks among the survivors. */
#include "lab/counter_search.h"

#include "core/error.h"
#include "core/numbers.h"
#include "lab/counter_breeding.h"

#include <stdlib.h>
#include <string.h>

/* Where each stage ends, in all the work so far at an effort of 1. */
enum {
    END_OF_EXPLORING = 1200000,
    END_OF_FIRST_BREEDING = 3000000,
    END_OF_QUICK_BREEDING = 8000000,
    END_OF_PRACTICE = 17000000,
    END_OF_THE_FINAL = 22000000,
};

enum { FRESH_PERCENT_AT_FIRST = 50, FRESH_PERCENT = 5 };
enum { BATTLES_IN_FINAL = 24, FINALISTS = 6, MOST_ADMIRAL_BATTLES = 64 };

/* A fleet is safe if breeding has come to the first handicap, and with the second it wins all of
 * BATTLES_IN_FINAL against each player. The admiral's battles for that may be this much work. */
#define EASY_HANDICAP 1.4
#define SAFE_HANDICAP 1.15
enum { WORK_OF_A_SAFETY_TEST = 5000000, BATTLES_BETWEEN_LOOKS = 4 };

/* In the final, a fleet's practice counts as up to so many battles against the admiral. */
#define PRACTICE_IN_FINAL 4.0

typedef struct search {
    const fray_counter_options *options;
    trial_ground *ground;
    population *fleets;
    breeding breeding;
} search;

static double work_left(const search *run, double end)
{
    return run->options->effort * end - run->ground->work;
}

static void report_progress(search *run)
{
    const double share = run->ground->work / (run->options->effort * END_OF_THE_FINAL);
    run->ground->progress = min_real(share, 1) * SEARCH_SHARE_OF_PROGRESS;
}

static fray_status breed_until(search *run, double end, bool practice, fray_error *error)
{
    fray_status status = FRAY_OK;
    while (status == FRAY_OK && (run->fleets->parent_count == 0 ||
                                 (!run->ground->latch.stopped && work_left(run, end) > 0))) {
        report_progress(run);
        const bool exploring = work_left(run, END_OF_EXPLORING) > 0;
        status = breed_generation(
            &run->breeding, exploring ? FRESH_PERCENT_AT_FIRST : FRESH_PERCENT, practice, error);
    }
    return status;
}

static bool is_an_opponent(const search *run, fray_player player)
{
    return player != FRAY_PLAYER_HUMAN &&
           (run->options->against == FRAY_PLAYER_HUMAN || run->options->against == player);
}

/* Of one battle against the real admiral: as measured, or else a guess. */
static double admirals_work(const search *run, const rated_candidate *entry)
{
    const trial_result *met = &entry->finals[FRAY_PLAYER_ADMIRAL];
    return met->battles > 0
               ? work_of_a_battle(met)
               : work_of_a_battle(&entry->record) * work_of_an_admiral(&run->ground->limits, 1);
}

/* The first `count` fleets fight a real player, for their `finals`. */
static fray_status meet(search *run, int32_t count, fray_player player, int32_t battles,
                        double handicap, fray_error *error)
{
    const opponent enemy = {player, .effort = 1};
    const fleet_trial terms = {
        .opponents = &enemy, .opponent_count = 1, .battles = battles, .handicap = handicap};
    report_progress(run);
    const fray_status status = try_fleets(run->fleets, 0, count, terms, error);
    for (int32_t place = 0; place < count; place++) {
        rated_candidate *entry = run->fleets->ranked[place];
        add_to_record(&entry->finals[player], 1, &entry->latest);
    }
    return status;
}

static fray_status test_leader(search *run, bool *safe, fray_error *error)
{
    rated_candidate *leader = run->fleets->ranked[0];
    const double end = run->ground->work + run->options->effort * WORK_OF_A_SAFETY_TEST;
    static const fray_player players[] = {FRAY_PLAYER_CADET, FRAY_PLAYER_CAPTAIN,
                                          FRAY_PLAYER_COMMODORE, FRAY_PLAYER_ADMIRAL};
    fray_status status = FRAY_OK;
    *safe = run->breeding.handicap >= EASY_HANDICAP;
    for (const fray_player *player = players; player < players + COUNT_OF(players); player++) {
        const trial_result *met = &leader->finals[*player];
        while (*safe && is_an_opponent(run, *player) && met->battles < BATTLES_IN_FINAL) {
            *safe = *player != FRAY_PLAYER_ADMIRAL ||
                    run->ground->work + BATTLES_BETWEEN_LOOKS * admirals_work(run, leader) <= end;
            if (*safe)
                status = meet(run, 1, *player, BATTLES_BETWEEN_LOOKS, SAFE_HANDICAP, error);
            *safe &= status == FRAY_OK && !run->ground->latch.stopped && met->wins == met->battles;
        }
    }
    /* The final is fought without the handicap. */
    if (!*safe)
        memset(leader->finals, 0, sizeof leader->finals);
    return status;
}

/* Its worst share of wins in the final. Its fitness tells apart those that are about equal. */
static double final_score(const rated_candidate *entry)
{
    double worst = 1;
    for (fray_player player = 0; player < FRAY_PLAYER_COUNT; player++) {
        trial_result met = player == FRAY_PLAYER_ADMIRAL ? entry->practice : (trial_result){0};
        add_to_record(&met, PRACTICE_IN_FINAL / max_real(met.battles, PRACTICE_IN_FINAL),
                      &entry->finals[player]);
        if (met.battles > 0)
            worst = min_real(worst, met.wins / met.battles);
    }
    return worst + 0.15 * fitness_of(entry);
}

static void rank_finalists(search *run, int32_t count, variety limit)
{
    for (int32_t place = 0; place < count; place++)
        run->fleets->ranked[place]->score = final_score(run->fleets->ranked[place]);
    rank_fleets(run->fleets, 0, count, limit);
}

/* Each round against the admiral has an equal share of the work, and drops the worse half. */
static fray_status hold_final(search *run, fray_error *error)
{
    fray_status status = FRAY_OK;
    int32_t count = run->fleets->parent_count;
    for (fray_player player = 0; player < FRAY_PLAYER_COUNT && status == FRAY_OK; player++)
        if (player != FRAY_PLAYER_ADMIRAL && is_an_opponent(run, player))
            status = meet(run, count, player, BATTLES_IN_FINAL, 1, error);
    rank_finalists(run, count, (variety){.of_a_kind = 2, .of_a_size = FINALISTS / 2});
    count = is_an_opponent(run, FRAY_PLAYER_ADMIRAL) ? min_int(count, FINALISTS) : 0;
    for (int32_t rounds = 3; rounds > 0 && count > 1 && status == FRAY_OK; rounds--) {
        double work = 0;
        for (int32_t place = 0; place < count; place++)
            work += admirals_work(run, run->fleets->ranked[place]);
        const double battles = work_left(run, END_OF_THE_FINAL) / rounds / work;
        if (battles >= 1)
            status = meet(run, count, FRAY_PLAYER_ADMIRAL,
                          (int32_t)min_real(battles, MOST_ADMIRAL_BATTLES), 1, error);
        rank_finalists(run, count, ANY_VARIETY);
        count = (count + 1) / 2;
    }
    return status;
}

static fray_status run_stages(search *run, fray_error *error)
{
    static const double ends[] = {END_OF_FIRST_BREEDING, END_OF_QUICK_BREEDING};
    for (size_t stage = 0; stage < COUNT_OF(ends); stage++) {
        bool safe = false;
        fray_status status = breed_until(run, ends[stage], false, error);
        if (status == FRAY_OK)
            status = test_leader(run, &safe, error);
        if (status != FRAY_OK || safe)
            return status;
    }
    const bool practice = run->breeding.expects_an_admiral &&
                          work_of_practice(&run->breeding) < work_left(run, END_OF_PRACTICE);
    const fray_status status = breed_until(run, END_OF_PRACTICE, practice, error);
    return status == FRAY_OK ? hold_final(run, error) : status;
}

fray_status search_fleets(trial_ground *ground, const fray_counter_options *options,
                          found_fleets *found, fray_error *error)
{
    search *run = calloc(1, sizeof *run);
    if (!run)
        return error_no_memory(error);
    run->options = options;
    run->ground = ground;
    run->fleets = &run->breeding.fleets;
    start_breeding(&run->breeding, ground, options);
    const fray_status status = run_stages(run, error);
    found->tried = run->fleets->tried;
    for (found->count = 0; found->count < run->fleets->parent_count; found->count++) {
        const rated_candidate *entry = run->fleets->ranked[found->count];
        found->fleets[found->count] = entry->fleet;
        found->battle_work[found->count] = work_of_a_battle(&entry->record);
        found->admirals_work[found->count] = admirals_work(run, entry);
    }
    free(run);
    return status;
}
