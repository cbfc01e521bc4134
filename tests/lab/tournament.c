#include "lab/cases.h"

#include <stdlib.h>

/* The hulk has no weapon, and no laser passes the turtle's shield. */
static const char entrants[] =
    "tech: 20\n"
    "designs:\n"
    "  - {name: Hulk, hull: medium}\n"
    "  - {name: Castor, hull: medium, weapons: [{type: laser, count: 3}]}\n"
    "  - {name: Turtle, hull: medium, shield: deflector-shield-4, weapons: ion-cannon}\n"
    "  - {name: Pollux, hull: medium, weapons: [{type: laser, count: 3}]}\n";

enum { HULK, CASTOR, TURTLE, POLLUX, ENTRANTS };

static fray_tournament_options options_of(int64_t battles, int32_t threads)
{
    fray_tournament_options options = fray_tournament_defaults();
    options.lab = lab_of(1, battles, threads);
    options.budget = 500;
    return options;
}

static fray_tournament *run_tournament(const fray_tournament_options *options, fray_error *error)
{
    fray_design_file *file = designs_of(entrants, NULL);
    fray_tournament *table =
        fray_tournament_run(file->catalogue, file->designs, file->design_count, options, error);
    fray_design_file_destroy(file);
    return table;
}

static fray_result result(const fray_tournament *table, int32_t row, int32_t column)
{
    return table->results[row * table->count + column];
}

START_TEST(what_one_design_scores_the_other_does_not)
{
    const fray_tournament_options options = options_of(30, 2);
    fray_tournament *table = run_tournament(&options, NULL);
    for (int32_t row = 0; row < ENTRANTS; row++) {
        double total = 0;
        for (int32_t column = 0; column < ENTRANTS; column++) {
            if (column == row)
                continue;
            const fray_estimate ours = result(table, row, column).score;
            const fray_estimate theirs = result(table, column, row).score;
            ck_assert_double_eq_tol(ours.mean + theirs.mean, 1, 1e-12);
            ck_assert_double_eq_tol(ours.low + theirs.high, 1, 1e-12);
            total += ours.mean;
        }
        const fray_entrant *entrant = &table->entrants[row];
        ck_assert_double_eq_tol(entrant->overall.score.mean, total / (ENTRANTS - 1), 1e-12);
        ck_assert_int_le(2 * llabs(entrant->ships * entrant->cost - 500), entrant->cost);
    }
    fray_tournament_destroy(table);
}
END_TEST

START_TEST(the_invulnerable_come_first_the_unarmed_last_and_twins_are_even)
{
    const fray_tournament_options options = options_of(100, 2);
    fray_tournament *table = run_tournament(&options, NULL);
    ck_assert_int_eq(table->ranking[0], TURTLE);
    ck_assert_int_eq(table->ranking[ENTRANTS - 1], HULK);
    ck_assert_double_eq(result(table, TURTLE, CASTOR).score.mean, 1);
    ck_assert_double_eq_tol(result(table, CASTOR, POLLUX).score.mean, 0.5, 0.12);
    fray_tournament_destroy(table);
}
END_TEST

START_TEST(a_tournament_is_the_same_on_any_number_of_threads)
{
    const fray_tournament_options options[] = {options_of(20, 1), options_of(20, 7)};
    fray_tournament *alone = run_tournament(&options[0], NULL);
    fray_tournament *shared = run_tournament(&options[1], NULL);
    assert_same_json(fray_tournament_json(alone), fray_tournament_json(shared));
    fray_tournament_destroy(alone);
    fray_tournament_destroy(shared);
}
END_TEST

START_TEST(a_mod_moves_only_the_pairs_that_it_touches)
{
    fray_design_file *changed = designs_of(
        entrants, "components: [{id: ion-cannon, min_damage: 1, max_damage: 1, cost: 60},\n"
                  "  {id: deflector-shield-4, absorb: 0}]");
    fray_tournament_options options = options_of(30, 2);
    options.changed = changed->catalogue;
    fray_tournament *table = run_tournament(&options, NULL);
    ck_assert_double_lt(result(table, TURTLE, CASTOR).difference.high, 0);
    ck_assert_double_gt(result(table, CASTOR, TURTLE).difference.low, 0);
    ck_assert_double_eq(result(table, CASTOR, POLLUX).difference.mean, 0);
    ck_assert_int_lt(table->entrants[TURTLE].changed_ships, table->entrants[TURTLE].ships);
    ck_assert_int_eq(table->entrants[CASTOR].changed_ships, table->entrants[CASTOR].ships);
    fray_tournament_destroy(table);
    fray_design_file_destroy(changed);
}
END_TEST

START_TEST(a_stop_holds_even_if_it_comes_as_a_match_ends)
{
    for (int64_t call = 1; call <= 6; call++) {
        fray_tournament_options options = options_of(1, 1);
        stopper stop = {.stop_at = call};
        attach_stopper(&options.lab, &stop);
        fray_tournament *table = run_tournament(&options, NULL);
        const fray_estimate unmet = result(table, TURTLE, POLLUX).score;
        ck_assert(table->stopped && unmet.low == 0 && unmet.high == 1);
        fray_tournament_destroy(table);
    }
}
END_TEST

START_TEST(a_budget_must_buy_one_of_each)
{
    fray_tournament_options options = options_of(1, 1);
    options.budget = 2;
    fray_error error;
    ck_assert_ptr_null(run_tournament(&options, &error));
    ASSERT_HOLDS(error.message, "Hulk");
}
END_TEST

void add_tournament_cases(Suite *suite)
{
    ADD_CASE(suite, "tournament", what_one_design_scores_the_other_does_not,
             the_invulnerable_come_first_the_unarmed_last_and_twins_are_even,
             a_tournament_is_the_same_on_any_number_of_threads,
             a_mod_moves_only_the_pairs_that_it_touches,
             a_stop_holds_even_if_it_comes_as_a_match_ends, a_budget_must_buy_one_of_each);
}
