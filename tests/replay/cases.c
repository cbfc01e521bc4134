#include "replay/cases.h"

void add_cases(Suite *suite)
{
    add_replay_cases(suite);
    add_other_release_cases(suite);
    add_decision_cases(suite);
    add_protocol_cases(suite);
    add_fairness_cases(suite);
    add_bot_player_cases(suite);
}
