/* What the lab's tests share. */
#ifndef TESTS_LAB_CASES_H
#define TESTS_LAB_CASES_H

#include "core/numbers.h"
#include "support/scratch.h"

#include <starfray/starfray.h>

/* `mod` is the text of one, or NULL. Both fail the test unless the text loads. */
fray_scenario *scenario_of(const char *text, const char *mod);
fray_design_file *designs_of(const char *text, const char *mod);

fray_lab_options lab_of(uint64_t seed, int64_t battles, int32_t threads);

/* Compares two documents, and frees them. */
void assert_same_json(char *first, char *second);

/* Asks for a stop once, on call number `stop_at` from 1, and checks that progress never falls. */
typedef struct stopper {
    int64_t stop_at;
    int64_t calls;
    double done;
} stopper;

void attach_stopper(fray_lab_options *options, stopper *stop);

void add_counter_cases(Suite *suite);
void add_need_cases(Suite *suite);
void add_odds_cases(Suite *suite);
void add_sequential_test_cases(Suite *suite);
void add_statistics_cases(Suite *suite);
void add_sweep_cases(Suite *suite);
void add_tournament_cases(Suite *suite);

#endif
