#include "core/cases.h"

void add_cases(Suite *suite)
{
    add_dice_cases(suite);
    add_error_cases(suite);
    add_number_cases(suite);
    add_text_cases(suite);
    add_name_and_number_cases(suite);
}
