#ifndef TESTS_SIM_CASES_H
#define TESTS_SIM_CASES_H

#include "support/suite.h"

void add_bot_cases(Suite *suite);
void add_campaign_cases(Suite *suite);
void add_lab_cases(Suite *suite);
void add_output_cases(Suite *suite);
void add_output_file_cases(Suite *suite);
void add_pack_cases(Suite *suite);
void add_replay_command_cases(Suite *suite);
void add_signal_cases(Suite *suite);
void add_sweep_command_cases(Suite *suite);

#endif
