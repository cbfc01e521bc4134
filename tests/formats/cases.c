#include "formats/cases.h"

void add_cases(Suite *suite)
{
    add_spelling_cases(suite);
    add_error_cases(suite);
    add_limit_cases(suite);
    add_component_cases(suite);
    add_extreme_cases(suite);
    add_loading_cases(suite);
    add_name_lookup_cases(suite);
    add_first_name_cases(suite);
    add_screen_name_cases(suite);
    add_stock_mod_cases(suite);
    add_saving_cases(suite);
    add_saving_back_cases(suite);
    add_max_count_cases(suite);
    add_known_part_cases(suite);
    add_art_cases(suite);
    add_pack_cases(suite);
}
