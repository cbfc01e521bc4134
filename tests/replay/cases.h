#ifndef TESTS_REPLAY_CASES_H
#define TESTS_REPLAY_CASES_H

#include "support/suite.h"

void add_bot_player_cases(Suite *suite);
void add_decision_cases(Suite *suite);
void add_fairness_cases(Suite *suite);
void add_protocol_cases(Suite *suite);
void add_replay_cases(Suite *suite);
void add_other_release_cases(Suite *suite);

#endif
