#include "support/suite.h"

#include <stdbool.h>
#include <stdlib.h>

/* Only there to end a hang: no test is judged by its speed. */
enum { TIMEOUT_SECONDS = 300 };

TCase *add_case(Suite *suite, const char *name, const TTest *const *tests)
{
    TCase *test_case = tcase_create(name);
    tcase_set_timeout(test_case, getenv("STARFRAY_TRIALS") ? 0 : TIMEOUT_SECONDS);
    for (; *tests; tests++)
        tcase_add_test(test_case, *tests);
    suite_add_tcase(suite, test_case);
    return test_case;
}

int32_t trials(int32_t quick)
{
    const char *wanted = getenv("STARFRAY_TRIALS");
    return wanted ? (int32_t)strtol(wanted, NULL, 10) : quick;
}

int main(void)
{
    Suite *suite = suite_create("starfray");
    add_cases(suite);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
