#include "files/reading.h"

void add_cases(Suite *suite)
{
    add_word_cases(suite);
    add_catalogue_cases(suite);
    add_form_cases(suite);
    add_error_cases(suite);
    add_limit_cases(suite);
    add_component_cases(suite);
    add_extreme_cases(suite);
    add_loading_cases(suite);
    add_writing_cases(suite);
    add_replay_cases(suite);
    add_protocol_cases(suite);
}
