#include "armada/cases.h"

#include <math.h>

fray_armada_battle *fought_scenario(const fray_scenario *scenario, uint64_t seed)
{
    fray_error error = {.status = FRAY_OK};
    fray_armada_battle *battle = fray_armada_battle_create(scenario, seed, &error);
    REQUIRE(battle, "%s: %s", error.key, error.message);
    while (fray_armada_battle_step(battle) == FRAY_OK)
        continue;
    return battle;
}

fray_armada_battle *fought(const char *text, uint64_t seed)
{
    fray_scenario *scenario = parsed(text);
    fray_armada_battle *battle = fought_scenario(scenario, seed);
    fray_scenario_destroy(scenario);
    return battle;
}

const fray_armada_report *report_of(const char *text)
{
    static fray_armada_report report;
    fray_armada_battle *battle = fought(text, 1);
    report = *fray_armada_battle_report(battle);
    fray_armada_battle_destroy(battle);
    return &report;
}

void assert_share(double count, double trials, double chance)
{
    ck_assert_double_eq_tol(count / trials, chance, 4.5 * sqrt(chance * (1 - chance) / trials));
}

void add_cases(Suite *suite)
{
    add_rule_cases(suite);
    add_aftermath_cases(suite);
    add_odds_cases(suite);
    add_property_cases(suite);
    add_file_cases(suite);
    add_newer_unit_cases(suite);
    add_memory_cases(suite);
    add_import_cases(suite);
    add_import_property_cases(suite);
    add_command_cases(suite);
}
