/* The panels of the battle screen, and the state that they share. */
#ifndef UI_SCREENS_BATTLE_PANELS_PANELS_H
#define UI_SCREENS_BATTLE_PANELS_PANELS_H

#include "screens/battle/orders/seek.h"
#include "screens/battle/panels/bombardment_dialog.h"
#include "screens/battle/panels/briefing.h"
#include "screens/battle/panels/danger_map.h"
#include "screens/battle/panels/forecast_cache.h"
#include "screens/battle/panels/tutorial.h"
#include "shared/analysis/win_chance.h"
#include "shared/app_state.h"

/* What the pointer is on, worked out afresh in each pass. */
typedef struct ui_pointing {
    fray_stack_id stack; /* on the board or in the turn order; or FRAY_NO_STACK */
    ui_click_plan plan;  /* PLAN_NONE unless a click on the board would give orders */
} ui_pointing;

/* The square cursor, which the keyboard steers. It replaces the pointer until that moves again. */
typedef struct ui_cursor {
    bool shown;
    fray_square at;
    ui_vec pointer; /* where the pointer was when the cursor last moved */
} ui_cursor;

/* The square that a finger tapped last. It stands for the pointer once the finger has lifted, and a
 * second tap on it acts. */
typedef struct ui_preview {
    bool shown;
    bool in_turn; /* it was tapped in a human's turn; if not, it only shows `stack` */
    fray_square at;
    fray_stack_id stack;
    uint64_t hash; /* of the battle as it then stood */
} ui_preview;

/* The stack whose card stays, whatever is pointed at. */
typedef struct ui_pin {
    bool on;
    fray_stack_id stack;
} ui_pin;

typedef struct ui_chance_bar {
    ui_win_chances chances;
    bool filled;
    ui_tween shares[FRAY_SIDE_COUNT]; /* by the app's clock, which no pause stops */
} ui_chance_bar;

typedef struct ui_goal_line {
    fray_side side;
    ui_string text;
} ui_goal_line;

/* Start from zeroes, with panels_start. */
typedef struct ui_panels {
    ui_screen *screen;
    ui_match *match;
    ui_playback *playback;
    ui_orders *orders;

    ui_pointing pointing;
    ui_cursor cursor;
    ui_preview preview;
    fray_stack_id last_acting; /* stays in the inspector between turns */
    ui_pin pin;
    ui_forecast_cache forecasts;
    ui_danger_map dangers;
    ui_tutorial tutorial;
    ui_chance_bar chance_bar;
    ui_tween
        camera_share; /* 0 shows the whole board, and 1 what the camera sees; by the app's clock */
    ui_log whole_log; /* as the reader last opened it */
    int32_t leave_population; /* as the bombardment dialog has it */
    ui_bombardment bombardment;
    ui_briefing briefing;
    double dialog_opened; /* by the app's clock */
} ui_panels;

void panels_start(ui_panels *panels, ui_screen *screen, ui_orders *orders);
void panels_release(ui_panels *panels);
void panels_show(ui_panels *panels, ui_gui *gui);

/* Call it after the clock has moved. It opens the bombardment dialog, or Auto's question, once
 * that is due. */
void panels_update(ui_panels *panels);
bool panels_are_animating(const ui_panels *panels);

/* Whether a dialog stops the battle's clock. All do except the bombardment dialog, behind which the
 * last explosions fade. */
bool panels_stop_time(const ui_panels *panels);

/* Where the battle screen puts its board on a canvas, while the whole of it is shown. */
ui_grid battle_board(const ui_canvas *canvas);

/* That grid as the camera shows it now. */
ui_grid board_camera_grid(const ui_panels *panels, const ui_grid *whole);

/* The rest is private to this folder. Each panel is in the file of its name, and the log reader is
 * in log_panel.c. */
void turn_bar_show(ui_panels *panels, ui_gui *gui, ui_box box);
void chance_bar_show(ui_panels *panels, ui_gui *gui, ui_box box);
bool chance_bar_is_moving(const ui_panels *panels);
void board_camera_update(ui_panels *panels);
bool board_camera_is_moving(const ui_panels *panels);
const char *board_camera_refusal(const ui_panels *panels);
void board_input_show(ui_panels *panels, ui_gui *gui, const ui_grid *board);
void command_bar_show(ui_panels *panels, ui_gui *gui, ui_box box);
void bank_switches_show(ui_panels *panels, ui_gui *gui, ui_box row);
void time_bar_show(ui_panels *panels, ui_gui *gui, ui_box box);
void timeline_show(ui_panels *panels, ui_gui *gui, ui_box box);
void log_panel_show(ui_panels *panels, ui_gui *gui, ui_box box);
void log_reader_open(ui_panels *panels);

/* The pinned stack, or FRAY_NO_STACK; and the stack whose card is due. */
fray_stack_id stack_card_pinned(const ui_panels *panels);
fray_stack_id stack_card_subject(const ui_panels *panels);
void stack_card_take_input(ui_panels *panels, ui_gui *gui);
void stack_card_show(ui_panels *panels, ui_gui *gui, ui_box box, fray_stack_id id);

/* The first three cut the room that they need off the top of `side`, and the last off the bottom.
 */
void goal_panel_show(ui_panels *panels, ui_gui *gui, ui_box *side);
void forecast_panel_show(ui_panels *panels, ui_gui *gui, ui_box *side);
void danger_panel_show(ui_panels *panels, ui_gui *gui, ui_box *side);
void hint_panel_show(ui_panels *panels, ui_gui *gui, ui_box *side);

/* The goal of a lone human, or else of each side. Returns how many; 0 without an objective. */
int goal_panel_lines(const ui_panels *panels, ui_goal_line lines[FRAY_SIDE_COUNT]);

/* What the acting stack's retreat would decide, as a sentence; empty if nothing. */
ui_string retreat_warning(const ui_panels *panels);

/* Opens one of the dialogs below. */
void panels_open(ui_panels *panels, ui_overlay_pass *dialog);
ui_overlay_pass ask_about_leaving;
ui_overlay_pass ask_about_retreat;
ui_overlay_pass ask_about_auto_retreat;
ui_overlay_pass ask_about_passing;
ui_overlay_pass ask_about_finishing;
ui_overlay_pass ask_about_skipping;
ui_overlay_pass ask_about_bombardment;
ui_overlay_pass ask_about_taking_over;

/* For a dialog that the player did not expect. Until they have had this many seconds to notice it,
 * the keys that would answer it are taken to be meant for the battle, and are dropped. */
#define NOTICE_SECONDS 0.4
void drop_early_key(const ui_panels *panels, ui_gui *gui);

/* Why the battle cannot be played on from the moment on the screen, or NULL. */
const char *take_over_refusal(const ui_panels *panels);

#endif
