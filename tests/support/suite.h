/* What every test program shares. */
#ifndef TESTS_SUPPORT_SUITE_H
#define TESTS_SUPPORT_SUITE_H

#include <check.h>
#include <stdint.h>

/* Each test program defines this, and adds its cases with add_case. */
void add_cases(Suite *suite);

/* `tests` ends with NULL. */
TCase *add_case(Suite *suite, const char *name, const TTest *const *tests);

#define ADD_CASE(suite, name, ...) add_case(suite, name, (const TTest *const[]){__VA_ARGS__, NULL})

/* An assertion for inner loops: Check's own write to a pipe even when they hold. */
#define REQUIRE(holds, ...) ((holds) ? (void)0 : (void)ck_abort_msg(__VA_ARGS__))

/* How many seeds a property test tries: `quick`, or the number in STARFRAY_TRIALS. */
int32_t trials(int32_t quick);

#endif
