#include "ai/cases.h"

void add_cases(Suite *suite)
{
    add_admiral_cases(suite);
    add_captain_cases(suite);
    add_commodore_cases(suite);
    add_danger_cases(suite);
    add_danger_sample_cases(suite);
    add_objective_cases(suite);
    add_random_battle_cases(suite);
    add_reason_cases(suite);
    add_reason_claim_cases(suite);
    add_retreat_cases(suite);
    add_review_cases(suite);
    add_safe_advance_cases(suite);
    add_square_map_cases(suite);
    add_win_chance_cases(suite);
}
