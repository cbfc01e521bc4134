/* Plays the game in the test's own process, with the events that a window would deliver. */
#ifndef TESTS_UI_DRIVER_H
#define TESTS_UI_DRIVER_H

#include "app/app.h"
#include "screens/battle/battle.h"
#include "shared/battle_launch.h"
#include "support/suite.h"

#define UI_FILE(name) TESTS_FOLDER "/ui/files/" name

/* The driver's player closes the opening briefing, lets a new turn or dialog be seen before the
 * next input, and confirms that a turn is to end without firing. A test of those turns that off. */
typedef struct ui_player_habits {
    bool reads_briefing;
    bool is_hasty;
    bool reads_question;
} ui_player_habits;

extern ui_player_habits player_habits;
void reset_player_habits(void);

/* Each starts an app of 1280 by 800 pixels, which the caller destroys. */
ui_app *at_menu(ui_settings settings);
ui_app *in_file(const char *source, ui_settings settings);
ui_app *in_stock(const char *id, uint64_t seed);

/* A battle written in YAML, at instant speed, at the human's first order. */
ui_app *in_battle(const char *scenario);

/* In the window's own units. */
SDL_Point place_of_square(const ui_app *app, fray_square square);
SDL_Point place_of_control(ui_app *app, const char *name);
bool has_control(ui_app *app, const char *name);

void point_at(ui_app *app, SDL_Point place);
void press_button(ui_app *app, SDL_Point place, bool down);
void click_at(ui_app *app, SDL_Point place);
void click(ui_app *app, const char *control);
void click_square(ui_app *app, int32_t x, int32_t y);
void press_key(ui_app *app, SDL_Keycode key);
void press_key_with(ui_app *app, SDL_Keymod held, SDL_Keycode key);
void turn_wheel(ui_app *app, int notches);

/* As a keyboard sends it: each character's key, if it has one, and then the character. */
void type_text(ui_app *app, const char *text);
void fill_in(ui_app *app, const char *field, const char *text);
void drop_file(ui_app *app, const char *path);

void wait_for(ui_app *app, double seconds);

/* Until the app would sleep. */
void settle(ui_app *app);

/* The same on a side model's screen, counting the sounds that the window would play. Each frame has
 * a second update, as it has when an event comes. */
void listen_to_end(ui_app *app, int heard[SOUND_COUNT]);

/* These fail the test unless a battle is on the screen. */
ui_battle *battle_in(const ui_app *app);
const fray_view *shown_view(const ui_app *app);
int32_t orders_given(const ui_app *app);

int count_events(const fray_replay *replay, fray_event_type type, int32_t round);

/* Where a simple player would click next: on an enemy that can be fired at, else on the square
 * nearest to one, else on the button that ends the turn. */
SDL_Point next_click(ui_app *app);

#endif
