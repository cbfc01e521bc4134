#include "lab/cases.h"

#include <math.h>

/* A battle close enough for either side to win, in which only the attacker has bombs. */
static const char siege[] =
    "attacker: {tech: 15, retreat: never, stacks: [{count: 5, design: {name: Raider,\n"
    "  hull: medium, weapons: [{type: ion-cannon, count: 1}, {type: nuclear-bomb, count: 1}]}}]}\n"
    "defender: {tech: 1, retreat: never, colony: {population: 20, factories: 30, bases: 1},\n"
    "  stacks: [{count: 3, design: {name: Guard, hull: small, weapons: laser}}]}\n";

static fray_odds odds_of(const fray_scenario *scenario, fray_lab_options options)
{
    fray_odds odds;
    ck_assert_int_eq(fray_odds_run(scenario, &options, &odds, NULL), FRAY_OK);
    return odds;
}

enum { BATTLES = 150 };

typedef struct observed_outcomes {
    int32_t count;
    fray_outcome outcomes[BATTLES];
} observed_outcomes;

static void observe(void *context, const fray_outcome *outcome)
{
    observed_outcomes *seen = context;
    REQUIRE(seen->count < BATTLES, "too many battles");
    seen->outcomes[seen->count++] = *outcome;
}

static fray_odds observed_odds(const fray_scenario *scenario, uint64_t seed,
                               observed_outcomes *seen)
{
    fray_lab_options options = lab_of(seed, BATTLES, 3);
    options.observer = observe;
    options.context = seen;
    const fray_odds odds = odds_of(scenario, options);
    ck_assert_int_eq(seen->count, BATTLES);
    return odds;
}

START_TEST(each_battle_is_that_of_its_seed_which_wraps_round)
{
    static observed_outcomes seen;
    fray_scenario *scenario = scenario_of(siege, NULL);
    observed_odds(scenario, FRAY_MAX_SEED - 9, &seen);
    fray_setup *setup = fray_setup_create(scenario, NULL);
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    for (uint64_t index = 0; index < BATTLES; index++) {
        const uint64_t seed = index < 10 ? FRAY_MAX_SEED - 9 + index : index - 10;
        fray_battle *battle = fray_battle_create(setup, seed, NULL);
        fray_battle_play(battle, captain, captain, NULL);
        ck_assert_uint_eq(seen.outcomes[index].seed, seed);
        ck_assert_uint_eq(seen.outcomes[index].hash, fray_battle_hash(battle));
        fray_battle_destroy(battle);
    }
    fray_ai_destroy(captain);
    fray_setup_destroy(setup);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(the_odds_sum_up_the_battles)
{
    static observed_outcomes seen;
    fray_scenario *scenario = scenario_of(siege, NULL);
    const fray_odds odds = observed_odds(scenario, 1, &seen);
    double wins = 0, rounds = 0, cleared = 0, population = 0, lost = 0, squares = 0;
    int64_t bands[FRAY_LOSS_BANDS] = {0};
    for (const fray_outcome *outcome = seen.outcomes; outcome < seen.outcomes + BATTLES;
         outcome++) {
        const fray_stack_outcome *raiders = &outcome->sides[FRAY_ATTACKER].stacks[0];
        wins += outcome->winner == FRAY_ATTACKER_WINS;
        rounds += outcome->rounds;
        cleared += outcome->colony.bases_lost == 1;
        population += outcome->colony.population_lost;
        lost += raiders->lost;
        squares += raiders->lost * raiders->lost;
        bands[10 * raiders->lost / raiders->start]++;
    }
    const fray_side_odds *attacker = &odds.sides[FRAY_ATTACKER];
    ck_assert(wins > 0 && wins < BATTLES);
    ck_assert_double_eq(odds.attacker_win.p, wins / BATTLES);
    ck_assert_double_eq_tol(odds.attacker_win.p + odds.defender_win.p + odds.draw.p, 1, 1e-12);
    ck_assert_double_eq(odds.mean_rounds, rounds / BATTLES);
    ck_assert_double_eq(odds.colony.bases_cleared.p, cleared / BATTLES);
    ck_assert_double_eq_tol(odds.colony.population_lost.mean, population / BATTLES, 1e-9);
    ck_assert_double_eq_tol(attacker->stacks[0].lost.mean, lost / BATTLES, 1e-9);
    ck_assert_double_eq_tol(attacker->stacks[0].lost.sd,
                            sqrt((squares - lost * lost / BATTLES) / (BATTLES - 1)), 1e-9);
    ck_assert_mem_eq(attacker->losses, bands, sizeof bands);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(the_odds_are_the_same_on_any_number_of_threads)
{
    fray_scenario *scenario = scenario_of(siege, NULL);
    const fray_odds alone = odds_of(scenario, lab_of(5, 1501, 1));
    for (int32_t threads = 2; threads <= 7; threads += 5) {
        const fray_odds shared = odds_of(scenario, lab_of(5, 1501, threads));
        assert_same_json(fray_odds_json(&alone), fray_odds_json(&shared));
    }
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_stopped_run_gives_the_odds_of_its_first_battles)
{
    fray_scenario *scenario = scenario_of(siege, NULL);
    for (int32_t threads = 1; threads <= 7; threads++) {
        fray_lab_options options = lab_of(9, FRAY_MAX_BATTLES, threads);
        stopper stop = {.stop_at = 200 + 7 * threads};
        attach_stopper(&options, &stop);
        fray_odds cut = odds_of(scenario, options);
        ck_assert(cut.stopped);
        /* Whoever holds the first batch may not have had a turn yet. */
        if (cut.battles == 0 && threads > 1)
            continue;
        const fray_odds whole = odds_of(scenario, lab_of(9, cut.battles, 1));
        cut.stopped = false;
        assert_same_json(fray_odds_json(&cut), fray_odds_json(&whole));
    }
    fray_scenario_destroy(scenario);
}
END_TEST

static fray_comparison compared_with(const char *mod)
{
    fray_scenario *before = scenario_of(siege, NULL);
    fray_scenario *after = scenario_of(siege, mod);
    const fray_lab_options options = lab_of(3, 400, 2);
    fray_comparison comparison;
    ck_assert_int_eq(fray_odds_compare(before, after, &options, &comparison, NULL), FRAY_OK);
    const fray_odds apart[] = {odds_of(before, options), odds_of(after, options)};
    assert_same_json(fray_odds_json(&comparison.before), fray_odds_json(&apart[0]));
    assert_same_json(fray_odds_json(&comparison.after), fray_odds_json(&apart[1]));
    fray_scenario_destroy(before);
    fray_scenario_destroy(after);
    return comparison;
}

START_TEST(a_mod_of_a_part_that_nobody_carries_makes_no_difference)
{
    const fray_comparison same = compared_with("components: [{id: death-ray, max_damage: 2000}]");
    const fray_estimate differences[] = {same.attacker_win,   same.defender_win, same.draw,
                                         same.attacker_score, same.rounds,       same.cost_lost[0],
                                         same.cost_lost[1]};
    for (size_t index = 0; index < COUNT_OF(differences); index++) {
        ck_assert_double_eq(differences[index].mean, 0);
        ck_assert_double_eq(differences[index].low, 0);
        ck_assert_double_eq(differences[index].high, 0);
    }
}
END_TEST

START_TEST(a_better_bomb_helps_its_owner_beyond_doubt)
{
    const fray_comparison change =
        compared_with("components: [{id: nuclear-bomb, min_damage: 60, max_damage: 90}]");
    ck_assert_double_gt(change.attacker_win.low, 0);
    ck_assert_double_lt(change.defender_win.high, 0);
    ck_assert_double_lt(change.cost_lost[FRAY_ATTACKER].high, 0);
    ck_assert_double_eq_tol(change.attacker_win.mean,
                            change.after.attacker_win.p - change.before.attacker_win.p, 1e-12);
}
END_TEST

START_TEST(options_out_of_range_are_refused_by_name)
{
    const struct {
        fray_lab_options options;
        const char *key;
    } cases[] = {{lab_of(0, 0, 1), "battles"},
                 {lab_of(0, FRAY_MAX_BATTLES + 1, 1), "battles"},
                 {lab_of(0, 1, -1), "threads"},
                 {lab_of(0, 1, FRAY_MAX_THREADS + 1), "threads"},
                 {lab_of(FRAY_MAX_SEED + 1, 1, 1), "seed"}};
    fray_scenario *scenario = scenario_of(siege, NULL);
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        fray_odds odds;
        fray_error error;
        ck_assert_int_eq(fray_odds_run(scenario, &cases[index].options, &odds, &error),
                         FRAY_INVALID);
        ck_assert_str_eq(error.key, cases[index].key);
    }
    fray_scenario_destroy(scenario);
}
END_TEST

void add_odds_cases(Suite *suite)
{
    ADD_CASE(suite, "odds", each_battle_is_that_of_its_seed_which_wraps_round,
             the_odds_sum_up_the_battles, the_odds_are_the_same_on_any_number_of_threads,
             a_stopped_run_gives_the_odds_of_its_first_battles,
             a_mod_of_a_part_that_nobody_carries_makes_no_difference,
             a_better_bomb_helps_its_owner_beyond_doubt, options_out_of_range_are_refused_by_name);
}
