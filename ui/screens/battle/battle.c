#include "screens/battle/battle.h"

#include "screens/battle/ending.h"
#include "screens/battle/playback/event_sounds.h"
#include "screens/battle/state.h"
#include "shared/app_state.h"
#include "shared/portraits.h"

#include <stdlib.h>

enum {
    SIDE_WIDTH = 300,
    TURN_BAR_HEIGHT = 52,
    COMMANDS_HEIGHT = 98,
    TIME_BAR_HEIGHT = 40,

    /* At instant speed, so many orders are played between two looks at the window's events. */
    ORDERS_AN_UPDATE = 400,
};

/* Real seconds for which a spent turn stays open, so that a stack can fire and then retreat. */
#define GRACE_SECONDS 1.2

typedef struct layout {
    ui_box turn_bar;
    ui_grid board;
    ui_box commands;
    ui_box time_bar;
    ui_box side;
} layout;

static layout lay_out(const ui_canvas *canvas)
{
    layout parts;
    ui_box room = box_inset(canvas_bounds(canvas), GAP, GAP);
    parts.time_bar = box_cut_bottom(&room, TIME_BAR_HEIGHT, GAP);
    parts.side = box_cut_right(&room, SIDE_WIDTH, GAP);
    parts.turn_bar = box_cut_top(&room, TURN_BAR_HEIGHT, GAP);
    parts.commands = box_cut_bottom(&room, COMMANDS_HEIGHT, GAP);
    parts.board = board_fit(room);
    return parts;
}

ui_grid battle_board(const ui_canvas *canvas)
{
    return lay_out(canvas).board;
}

/* Whether the stack that is acting on the screen is under a standing order. */
static bool has_standing_order(const ui_battle *battle)
{
    const fray_view *view = &battle->playback.scene.view;
    return view->acting != FRAY_NO_STACK &&
           battle->standing_orders[view->stacks[view->acting].side].type != STANDING_NONE;
}

bool battle_takes_orders(const ui_battle *battle)
{
    return !battle->on_auto && playback_is_caught_up(&battle->playback) &&
           match_awaits_human(battle->match) && !has_standing_order(battle);
}

bool battle_takes_stack_orders(const ui_battle *battle)
{
    return battle_takes_orders(battle) && battle->playback.scene.view.phase == FRAY_PHASE_FIGHTING;
}

void battle_give(ui_battle *battle, fray_order order)
{
    if (match_give(battle->match, order, battle->fresh_input))
        battle->fresh_input = false;
    battle->paused = false;
    battle->pace = PACE_STEADY;
    battle->grace = 0;
}

/* Whether the acting stack can neither move nor fire. */
static bool turn_is_spent(const ui_battle *battle)
{
    if (!battle_takes_stack_orders(battle))
        return false;
    fray_order orders[FRAY_MAX_ORDERS];
    const int32_t count = fray_battle_legal_orders(match_battle(battle->match), orders);
    for (int32_t index = 0; index < count; index++)
        if (orders[index].type != FRAY_ORDER_END && orders[index].type != FRAY_ORDER_RETREAT)
            return false;
    return true;
}

/* A stack that has only moved had nothing to gain by putting its retreat off, unless the retreat
 * is a delayed one. */
static bool deserves_grace(const ui_battle *battle)
{
    const ui_match *match = battle->match;
    if (fray_battle_check(match_battle(match), &(fray_order){.type = FRAY_ORDER_RETREAT}) !=
        FRAY_OK)
        return false;
    if (fray_replay_scenario(match->replay)->tactical.rules.delayed_retreat)
        return true;
    const fray_view *view = &battle->playback.scene.view;
    const fray_stack_view *stack = &view->stacks[view->acting];
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        if (!stack->banks[bank].ready)
            return true;
    return false;
}

double battle_grace_used(const ui_battle *battle)
{
    if (!turn_is_spent(battle))
        return -1;
    return deserves_grace(battle) ? progress(battle->grace, 0, GRACE_SECONDS) : 1;
}

static bool play_computer(ui_battle *battle)
{
    const bool played = ai_job_play(&battle->ai_job, battle->screen.app->jobs, battle->match);
    if (played)
        battle->waited = 0;
    return played;
}

/* Whether all has been shown, and the next order is the computer's. */
static bool awaits_computer(const ui_battle *battle)
{
    return playback_is_caught_up(&battle->playback) && match_can_go_on(battle->match) &&
           (battle->on_auto || !match_awaits_human(battle->match));
}

/* Gives the next order if it needs no human. */
static bool play_on(ui_battle *battle)
{
    if (has_standing_order(battle))
        return battle_play_routine(battle);
    if (!battle_takes_orders(battle))
        return play_computer(battle);
    if (battle_grace_used(battle) < 1)
        return false;
    battle_give(battle, (fray_order){.type = FRAY_ORDER_END});
    return true;
}

static bool is_held(const ui_battle *battle)
{
    return (battle->paused && battle->pace != PACE_ONE_STEP) || battle->asking != ASKING_NOTHING;
}

/* The clock runs on after the step, so that the pause does not freeze its sparks in the air. */
static void play_one_step(ui_battle *battle, double until)
{
    ui_playback *playback = &battle->playback;
    if (playback->step <= battle->stop_after && awaits_computer(battle) && !play_computer(battle)) {
        playback_wait(playback, until);
        return;
    }
    if (playback->step <= battle->stop_after && !playback_is_caught_up(playback) &&
        !playback_run_step(playback, until))
        return;
    playback_wait(playback, until);
    if (!scene_is_moving(&playback->scene))
        battle->pace = PACE_STEADY;
}

/* With all shown that there is to show, and nobody left to give an order. */
static void run_out(ui_battle *battle)
{
    ui_app *app = battle->screen.app;
    if (battle->playback.scene.view.phase == FRAY_PHASE_OVER) {
        battle_end(app, battle->match);
        return;
    }
    battle->paused = true;
    app->quitting = app->settings.quit_after_battle;
}

static void advance(ui_screen *screen, double seconds)
{
    ui_battle *battle = (ui_battle *)screen;
    ui_playback *playback = &battle->playback;
    battle->forecasts.behind = false;
    if (is_held(battle))
        return;
    ai_job_prepare(&battle->ai_job, screen->app->jobs, battle->match);
    battle->waited = awaits_computer(battle) ? battle->waited + seconds : 0;
    battle->grace =
        turn_is_spent(battle) && !battle->weighing_retreat ? battle->grace + seconds : 0;

    const double speed = battle->pace == PACE_SKIPPING || battle_follows(battle, STANDING_SKIP)
                             ? SPEED_INSTANT
                             : screen->app->settings.speed;
    const double until = isinf(speed) ? speed : playback->scene.clock + seconds * speed;
    if (battle->pace == PACE_ONE_STEP) {
        play_one_step(battle, until);
        return;
    }
    for (int orders = 0; playback_run(playback, until); orders++) {
        if (orders == ORDERS_AN_UPDATE || !play_on(battle)) {
            playback_wait(playback, until);
            break;
        }
    }
    if (battle_takes_orders(battle))
        battle->pace = PACE_STEADY;
    if (playback_is_caught_up(playback) && !match_can_go_on(battle->match) &&
        !scene_is_moving(&playback->scene))
        run_out(battle);
}

static void update(ui_screen *screen, double seconds)
{
    advance(screen, seconds);
    event_sounds_play_due(&((ui_battle *)screen)->playback.scene, screen->app->settings.speed,
                          &screen->app->sounds);
}

static bool is_animating(const ui_screen *screen)
{
    const ui_battle *battle = (const ui_battle *)screen;
    if (battle->forecasts.behind || chance_bar_is_moving(battle))
        return true;
    return !is_held(battle) && (battle->pace != PACE_STEADY || !battle_takes_orders(battle) ||
                                scene_is_moving(&battle->playback.scene) ||
                                (turn_is_spent(battle) && !battle->weighing_retreat));
}

static void show_parts(ui_battle *battle, ui_gui *gui)
{
    const fray_scenario *scenario = fray_replay_scenario(battle->match->replay);
    layout parts = lay_out(gui->canvas);
    battle->pointing = (ui_pointing){.stack = FRAY_NO_STACK, .plan.target = FRAY_NO_STACK};
    backdrop_draw(gui->canvas, sky_of_scenario(scenario));
    turn_bar_show(battle, gui, parts.turn_bar);
    tutorial_take_input(&battle->tutorial, gui);
    board_input_show(battle, gui, &parts.board);
    command_bar_show(battle, gui, parts.commands);
    hint_show(battle, gui, &parts.side);
    time_bar_show(battle, gui, parts.time_bar);

    ui_box forecast = parts.side;
    forecast_panel_show(battle, gui, &parts.side);
    forecast.h -= parts.side.h + GAP;
    if (parts.side.h > 0)
        log_panel_show(battle, gui, parts.side);
    tutorial_show(battle, gui, &parts.board, forecast);
}

static void show_question(void *owner, ui_gui *gui)
{
    ui_battle *battle = owner;
    if (battle->asking == ASKING_RETREAT)
        ask_about_retreat(battle, gui);
    else if (battle->asking == ASKING_SKIP)
        ask_about_skipping(battle, gui);
    else if (battle->asking == ASKING_LEAVE)
        ask_about_leaving(battle, gui);
    else if (battle->asking == ASKING_TAKE_OVER)
        take_over_ask(battle, gui);
    else if (battle->asking == ASKING_TO_READ)
        log_reader_show(battle, gui);
    else
        ask_about_bombardment(battle, gui);
}

static void show_page(void *owner, ui_gui *gui)
{
    show_parts(owner, gui);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_battle *battle = (ui_battle *)screen;
    const bool bombarding = battle_takes_orders(battle) && !battle_takes_stack_orders(battle);
    const bool asks = battle->asking != ASKING_NOTHING || bombarding;
    ui_overlays overlays = {0};
    if (asks)
        overlay_open(&overlays, show_question, battle);
    battle->fresh_input = true;
    overlays_pass(&overlays, gui, show_page, battle);
    /* A press that no control took. */
    if (!asks && gui->input.type == INPUT_PRESS && !battle_takes_orders(battle))
        battle_take_back_control(battle);
    battle->fresh_input = false;
}

static ui_screen_result result_of(const ui_screen *screen)
{
    return (ui_screen_result){((const ui_battle *)screen)->match};
}

static void destroy(ui_screen *screen)
{
    ui_battle *battle = (ui_battle *)screen;
    battle_record(screen->app, battle->match);
    ai_job_cancel(&battle->ai_job);
    hint_close(&battle->hint);
    win_chances_release(&battle->chance_bar.chances);
    log_release(&battle->whole_log);
    playback_release(&battle->playback);
    match_release(battle->match);
    free(battle);
}

static const ui_shortcut shortcuts[] = {
    {"Click or Enter", "Move to a square, or fire at an enemy"},
    {"Arrows", "Steer the square cursor"},
    {"Tab", "Take the cursor to the next enemy"},
    {"1 to 7", "Hold or select a bank; arm a special"},
    {"T", "Arm the teleporter"},
    {"Space", "End the turn; when watching, pause"},
    {"Z", "Undo"},
    {"R", "Retreat the acting stack"},
    {"V", "Advance the whole fleet"},
    {"K", "Skip a stalemate"},
    {"H", "Hint; Enter then plays it"},
    {"A", "Let the computer play for you"},
    {"P", "Pause"},
    {"- and +", "Slower and faster"},
    {", and .", "One order back, and one on"},
    {"Page up, down", "One round back, and one on"},
    {"Home and End", "To the start, and to the end"},
    {"O", "Take over a side from this moment"},
    {"L", "Read the whole log"},
    {"G", "Hide the first battle's tips"},
    {"Escape", "Leave for the menu"},
    {NULL, NULL},
};

static const ui_screen_type battle_type = {.pass = pass,
                                           .result = result_of,
                                           .update = update,
                                           .is_animating = is_animating,
                                           .destroy = destroy,
                                           .shortcuts = shortcuts};

ui_screen *battle_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    (void)error;
    ui_match *match = destination->match;
    ui_battle *battle = calloc(1, sizeof *battle);
    if (!battle)
        return NULL;
    battle->screen = (ui_screen){.type = &battle_type, .app = app};
    battle->match = match_retain(match);
    battle->leave_population =
        fray_replay_scenario(match->replay)->tactical.fleets[FRAY_ATTACKER].leave_population;
    playback_start(&battle->playback, match->replay);
    /* At instant speed, a battle that has been fought already would be gone before it was seen. */
    battle->paused = fray_replay_length(match->replay) > 1 && isinf(app->settings.speed) &&
                     !app->settings.quit_after_battle;
    if (destination->step > 0)
        battle_show_order(battle, destination->step);
    return &battle->screen;
}

ui_battle *battle_of(ui_screen *screen)
{
    return screen->type == &battle_type ? (ui_battle *)screen : NULL;
}
