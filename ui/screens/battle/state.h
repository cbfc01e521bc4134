/* What the parts of the battle screen share. */
#ifndef UI_SCREENS_BATTLE_STATE_H
#define UI_SCREENS_BATTLE_STATE_H

#include "screens/battle/orders/click_plan.h"
#include "screens/battle/orders/hint.h"
#include "screens/battle/orders/standing_orders.h"
#include "screens/battle/panels/forecast_cache.h"
#include "screens/battle/panels/tutorial.h"
#include "screens/battle/playback/playback.h"
#include "shared/analysis/ai_job.h"
#include "shared/analysis/win_chance.h"
#include "shared/match.h"
#include "shared/screen.h"

typedef enum ui_asking {
    ASKING_NOTHING,
    ASKING_RETREAT,
    ASKING_SKIP,
    ASKING_LEAVE,
    ASKING_TAKE_OVER,
    ASKING_TO_READ,
} ui_asking;

typedef enum ui_pace {
    PACE_STEADY,
    PACE_ONE_STEP, /* though paused, it plays up to `stop_after` */
    PACE_SKIPPING, /* instant, until a human is needed */
} ui_pace;

/* What the pointer is on, worked out afresh in each pass. */
typedef struct ui_pointing {
    fray_stack_id stack; /* on the board or in the turn order; or FRAY_NO_STACK */
    ui_click_plan plan;  /* PLAN_NONE unless a click on the board would give orders */
} ui_pointing;

/* The keyboard's stand-in for the pointer, until that moves again. */
typedef struct ui_cursor {
    bool shown;
    fray_square at;
    ui_vec pointer; /* where that was left */
} ui_cursor;

typedef struct ui_chance_bar {
    ui_win_chances chances;
    bool filled;
    ui_tween shares[FRAY_SIDE_COUNT]; /* by the app's clock, which no pause stops */
} ui_chance_bar;

typedef struct ui_battle {
    ui_screen screen;
    ui_match *match;
    ui_playback playback;
    ui_asking asking;
    ui_log whole_log; /* while it is being read */
    bool paused;
    ui_pace pace;
    int32_t stop_after;
    bool fresh_input;          /* the click or key being handled has given no order yet */
    bool on_auto;              /* the computer plays for the human, until any click */
    double grace;              /* seconds for which a spent turn has waited */
    bool weighing_retreat;     /* the pointer is on that button, which holds the turn open */
    fray_stack_id last_acting; /* stays in the side panel between turns */
    ui_pointing pointing;
    ui_bank_selection selection;
    ui_cursor cursor;
    ui_forecast_cache forecasts;
    ui_ai_job ai_job;
    double waited; /* seconds, for the computer's order */
    ui_hint hint;
    ui_tutorial tutorial;
    ui_chance_bar chance_bar;
    ui_standing_order standing_orders[FRAY_SIDE_COUNT];
    int32_t leave_population; /* as the bombardment dialog has it */
} ui_battle;

/* Whether a human may give an order now: it is theirs to give, and the screen has caught up. */
bool battle_takes_orders(const ui_battle *battle);

/* The same, for an order to a stack. */
bool battle_takes_stack_orders(const ui_battle *battle);

/* All that one click or key gives is undone together, with whatever follows from it unasked. */
void battle_give(ui_battle *battle, fray_order order);

/* `reason`, unless NULL, gets a static sentence that says why not, or NULL. */
bool battle_can_undo(const ui_battle *battle, const char **reason);
void battle_undo(ui_battle *battle);

/* Whether either side is under a standing order of that type. */
bool battle_follows(const ui_battle *battle, ui_standing_order_type type);
void battle_start_routine(ui_battle *battle, fray_side side, ui_standing_order_type type);

/* Gives the next order of the acting side's routine, or ends it and returns false. */
bool battle_play_routine(ui_battle *battle);

/* Ends auto play and all standing orders. */
void battle_take_back_control(ui_battle *battle);

/* How much is gone, 0 to 1, of the time after which a spent turn ends itself; -1 for a turn that
 * is not ending. */
double battle_grace_used(const ui_battle *battle);

/* The step on the screen, whether its animation is under way or over. */
int32_t battle_moment(const ui_battle *battle);

/* The latest step shown to its end. An order that is still being shown has yet to be given, as far
 * as the player can tell. */
int32_t battle_last_seen_step(const ui_battle *battle);

/* Whether there is more to show without a human's order. */
bool battle_has_more(const ui_battle *battle);

/* These pause. `direction` is 1 or -1. */
void battle_seek(ui_battle *battle, int32_t step);
void battle_seek_round(ui_battle *battle, int direction);
void battle_step_forward(ui_battle *battle);

/* Goes to the last order given; from there, on to the next that needs a human, or to the end. */
void battle_skip_to_end(ui_battle *battle);

/* Why the battle cannot be played on from the moment on the screen, or NULL. */
const char *take_over_refusal(const ui_battle *battle);
void take_over_ask(ui_battle *battle, ui_gui *gui);

void log_reader_open(ui_battle *battle);
void log_reader_show(ui_battle *battle, ui_gui *gui);

/* The parts of the screen, each in the file of its name. */
void turn_bar_show(ui_battle *battle, ui_gui *gui, ui_box box);
void chance_bar_show(ui_battle *battle, ui_gui *gui, ui_box box);
bool chance_bar_is_moving(const ui_battle *battle);
void board_input_show(ui_battle *battle, ui_gui *gui, const ui_grid *board);
void command_bar_show(ui_battle *battle, ui_gui *gui, ui_box box);
void bank_switches_show(ui_battle *battle, ui_gui *gui, ui_box row);
void time_bar_show(ui_battle *battle, ui_gui *gui, ui_box box);
void timeline_show(ui_battle *battle, ui_gui *gui, ui_box box);
void log_panel_show(ui_battle *battle, ui_gui *gui, ui_box box);

/* Cuts what it needs off the top of `side`. */
void forecast_panel_show(ui_battle *battle, ui_gui *gui, ui_box *side);

/* The same, off the bottom. */
void hint_show(ui_battle *battle, ui_gui *gui, ui_box *side);

/* questions.c */
void ask_about_leaving(ui_battle *battle, ui_gui *gui);
void ask_about_retreat(ui_battle *battle, ui_gui *gui);
void ask_about_skipping(ui_battle *battle, ui_gui *gui);
void ask_about_bombardment(ui_battle *battle, ui_gui *gui);

#endif
