/* The test cases of each file in this folder, which cases.c adds to the suite. */
#ifndef TESTS_UI_CASES_H
#define TESTS_UI_CASES_H

#include "support/suite.h"

void add_armada_cases(Suite *suite);
void add_attrition_cases(Suite *suite);
void add_analysis_cases(Suite *suite);
void add_editor_cases(Suite *suite);
void add_menu_cases(Suite *suite);
void add_medal_cases(Suite *suite);
void add_option_cases(Suite *suite);
void add_reference_cases(Suite *suite);
void add_focus_ring_cases(Suite *suite);
void add_shipyard_enemy_cases(Suite *suite);
void add_custom_choice_cases(Suite *suite);
void add_link_cases(Suite *suite);
void add_navigation_cases(Suite *suite);
void add_continue_cases(Suite *suite);
void add_campaign_flow_cases(Suite *suite);
void add_recovery_cases(Suite *suite);
void add_repainting_cases(Suite *suite);
void add_spectacle_cases(Suite *suite);
void add_kill_cases(Suite *suite);
void add_drawing_cases(Suite *suite);
void add_effect_cases(Suite *suite);
void add_ground_cases(Suite *suite);
void add_tutorial_cases(Suite *suite);
void add_job_cases(Suite *suite);
void add_review_cases(Suite *suite);
void add_saving_with_mods_cases(Suite *suite);
void add_screen_cases(Suite *suite);
void add_order_cases(Suite *suite);
void add_briefing_cases(Suite *suite);
void add_click_plan_cases(Suite *suite);
void add_ending_battle_cases(Suite *suite);
void add_late_input_cases(Suite *suite);
void add_auto_play_cases(Suite *suite);
void add_board_reading_cases(Suite *suite);
void add_bot_cases(Suite *suite);
void add_mixed_order_cases(Suite *suite);
void add_bank_and_forecast_cases(Suite *suite);
void add_every_order_cases(Suite *suite);
void add_playback_cases(Suite *suite);
void add_timeline_cases(Suite *suite);
void add_storage_cases(Suite *suite);
void add_typing_cases(Suite *suite);
void add_touch_cases(Suite *suite);
void add_known_part_cases(Suite *suite);
void add_pack_cases(Suite *suite);
void add_ship_art_cases(Suite *suite);
void add_campaign_art_cases(Suite *suite);
void add_picture_chooser_cases(Suite *suite);
void add_shipyard_cases(Suite *suite);
void add_shipyard_file_cases(Suite *suite);
void add_browser_cases(Suite *suite);
void add_shipyard_request_cases(Suite *suite);
void add_challenge_cases(Suite *suite);
void add_custom_cases(Suite *suite);
void add_custom_need_cases(Suite *suite);
void add_custom_objective_cases(Suite *suite);
void add_objective_cases(Suite *suite);
void add_campaign_screen_cases(Suite *suite);
void add_monster_cases(Suite *suite);
void add_model_page_cases(Suite *suite);
void add_keyboard_cases(Suite *suite);
void add_stock_text_cases(Suite *suite);
void add_window_cases(Suite *suite);
void add_program_cases(Suite *suite);

#endif
