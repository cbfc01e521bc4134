#include "screens/battle/battle.h"

#include "screens/battle/clock.h"
#include "screens/battle/playback/event_sounds.h"
#include "shared/battle_saving.h"

#include <stdlib.h>

/* Called once every step has been shown. A replay that was left unfinished has no result, so it
 * pauses. */
static void reach_end(ui_battle *battle)
{
    ui_app *app = battle->screen.app;
    if (battle->playback.scene.view.phase == FRAY_PHASE_OVER) {
        battle_end(app, battle->match);
        return;
    }
    playback_pause(&battle->playback);
    app->quitting = app->settings.quit_after_battle;
}

static void update(ui_screen *screen, double seconds)
{
    ui_battle *battle = (ui_battle *)screen;
    const double speed = screen->app->settings.speed;
    battle->orders.keeps_turns_open = screen->app->settings.keeps_turns_open;
    if (!panels_stop_time(&battle->panels) && clock_advance(&battle->orders, seconds, speed))
        reach_end(battle);
    event_sounds_play_due(&battle->playback.scene, speed, &screen->app->sounds);
    panels_update(&battle->panels);
    battle_autosave(screen->app, battle->match);
}

static bool is_animating(const ui_screen *screen)
{
    const ui_battle *battle = (const ui_battle *)screen;
    return panels_are_animating(&battle->panels) ||
           (!panels_stop_time(&battle->panels) && clock_is_running(&battle->orders));
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_battle *battle = (ui_battle *)screen;
    battle->orders.fresh_input = true;
    panels_show(&battle->panels, gui);
    /* Tab is the board's, even while it is idle: a ring here would take Space from End turn. */
    gui_key(gui, SDLK_TAB);
    /* A press that no control took ends auto play and standing orders. */
    if (gui->input.type == INPUT_PRESS && screen->overlays.count == 0 &&
        !human_may_order(&battle->orders))
        orders_take_back_control(&battle->orders);
}

static void end_pass(ui_screen *screen)
{
    ui_battle *battle = (ui_battle *)screen;
    battle->orders.fresh_input = false;
    battle_autosave(screen->app, battle->match);
}

/* The battle has a question of its own for going back. */
static const char *unsaved_work(const ui_screen *screen, bool quitting)
{
    return quitting && battle_would_be_lost(screen->app, ((const ui_battle *)screen)->match)
               ? "this battle"
               : NULL;
}

static ui_screen_result result_of(const ui_screen *screen)
{
    return (ui_screen_result){.match = ((const ui_battle *)screen)->match};
}

static void destroy(ui_screen *screen)
{
    ui_battle *battle = (ui_battle *)screen;
    battle_leave(screen->app, battle->match);
    panels_release(&battle->panels);
    orders_release(&battle->orders);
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
    {"C", "Close in to fire, or fire from here"},
    {"Space", "End the turn; when watching, pause"},
    {"Z", "Undo"},
    {"R", "Retreat the acting stack; then A for all"},
    {"V", "Advance the whole fleet"},
    {"K", "Skip a stalemate"},
    {"H", "Hint; Enter then plays it"},
    {"A", "Let the commodore play for you"},
    {"F", "Let it finish the battle at once"},
    {"B", "Briefing"},
    {"P", "Pause"},
    {"- and +", "Slower and faster"},
    {", and .", "One order back, and one on"},
    {"Page up, down", "One round back, and one on"},
    {"Home and End", "To the start, and to the end"},
    {"O", "Take over a side from this moment"},
    {"Right-click or I", "Pin a stack's card"},
    {"J", "Look up the card's weapon"},
    {"W", "Turn the camera off or on"},
    {"L", "Read the whole log"},
    {"G", "Hide the first battle's tips"},
    {"Escape", "Leave for the menu"},
    {NULL, NULL},
};

static const ui_screen_type battle_type = {.pass = pass,
                                           .end_pass = end_pass,
                                           .update = update,
                                           .is_animating = is_animating,
                                           .result = result_of,
                                           .unsaved_work = unsaved_work,
                                           .destroy = destroy,
                                           .shortcuts = shortcuts};

static bool needs_briefing(const ui_app *app, const ui_match *match)
{
    return match_human_count(match) > 0 && match_can_go_on(match) && !battle_was_begun(match) &&
           !app->settings.quit_after_battle &&
           fray_battle_phase(match_battle(match)) == FRAY_PHASE_FIGHTING;
}

ui_screen *battle_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    (void)error;
    ui_battle *battle = calloc(1, sizeof *battle);
    if (!battle)
        return NULL;
    ui_match *match = battle->match = match_retain(destination->match);
    battle->screen = (ui_screen){.type = &battle_type, .app = app};
    playback_start(&battle->playback, match->replay);
    battle->orders = (ui_orders){match, &battle->playback, .jobs = app->jobs};
    panels_start(&battle->panels, &battle->screen, &battle->orders);
    /* At instant speed, a battle that has been fought already would be gone before it was seen. */
    if (fray_replay_length(match->replay) > 1 && app->settings.speed == SPEED_INSTANT &&
        !app->settings.quit_after_battle)
        playback_pause(&battle->playback);
    if (destination->continues) {
        playback_seek(&battle->playback, fray_replay_length(match->replay) - 1);
        playback_resume(&battle->playback);
    }
    if (destination->step > 0)
        seek_and_play_step(&battle->orders, destination->step);
    if (destination->finishes)
        auto_play_finish(&battle->orders);
    else if (needs_briefing(app, match))
        briefing_open(&battle->panels, true);
    return &battle->screen;
}

ui_battle *battle_of(ui_screen *screen)
{
    return screen->type == &battle_type ? (ui_battle *)screen : NULL;
}
