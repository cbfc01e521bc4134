#include "cases.h"

void add_cases(Suite *suite)
{
    add_drawing_cases(suite);
    add_effect_cases(suite);
    add_job_cases(suite);
    add_screen_cases(suite);
    add_navigation_cases(suite);
    add_editor_cases(suite);
    add_order_cases(suite);
    add_auto_play_cases(suite);
    add_mixed_order_cases(suite);
    add_bank_and_forecast_cases(suite);
    add_every_order_cases(suite);
    add_playback_cases(suite);
    add_timeline_cases(suite);
    add_analysis_cases(suite);
    add_storage_cases(suite);
    add_continue_cases(suite);
    add_recovery_cases(suite);
    add_typing_cases(suite);
    add_shipyard_cases(suite);
    add_shipyard_file_cases(suite);
    add_saving_with_mods_cases(suite);
    add_ground_cases(suite);
    add_tutorial_cases(suite);
    add_browser_cases(suite);
    add_custom_cases(suite);
    add_armada_cases(suite);
    add_attrition_cases(suite);
    add_model_page_cases(suite);
    add_keyboard_cases(suite);
    add_stock_text_cases(suite);
    add_window_cases(suite);
    add_program_cases(suite);
    add_kill_cases(suite);
}
