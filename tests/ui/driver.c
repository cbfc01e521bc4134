#include "driver.h"

#include <string.h>

ui_player_habits player_habits;

void reset_player_habits(void)
{
    player_habits = (ui_player_habits){0};
}

static ui_app *create(const ui_settings *settings)
{
    ui_app *app = app_create(settings, LAYOUT_WIDTH, LAYOUT_HEIGHT);
    ck_assert_msg(app, "%s", SDL_GetError());
    return app;
}

ui_app *at_menu(ui_settings settings)
{
    ui_app *app = create(&settings);
    fray_error error;
    ck_assert_msg(app_start(app, NULL, NULL, &error), "%s", error.message);
    wait_for(app, 0);
    return app;
}

ui_app *in_file(const char *source, ui_settings settings)
{
    ui_app *app = create(&settings);
    fray_error error;
    ck_assert_msg(app_start(app, source, NULL, &error), "%d: %s", error.line, error.message);
    wait_for(app, 0);
    return app;
}

ui_app *in_stock(const char *id, uint64_t seed)
{
    ui_settings settings = settings_defaults();
    settings.has_seed = true;
    settings.seed = seed;
    return in_file(id, settings);
}

ui_app *in_battle(const char *scenario)
{
    ui_app *app = create(&(ui_settings){.has_seed = true, .seed = 1, .speed = SPEED_INSTANT});
    fray_error error;
    fray_scenario *parsed = fray_scenario_parse(scenario, strlen(scenario), "test", NULL, &error);
    ck_assert_msg(parsed, "%d: %s", error.line, error.message);
    launch_battle(app, parsed, (ui_battle_origin){0}, TRANSITION_REPLACE);
    fray_scenario_destroy(parsed);
    wait_for(app, 0);
    return app;
}

static SDL_Point place_of(const ui_app *app, ui_box box)
{
    const ui_vec at = vec_scale(box_center(box), app->gui.canvas->scale / app->density);
    return (SDL_Point){(int)at.x, (int)at.y};
}

SDL_Point place_of_square(const ui_app *app, fray_square square)
{
    const ui_grid board = battle_board(app->gui.canvas);
    return place_of(app, board_square(&board, square));
}

static bool shows_dialog(const ui_app *app, ui_overlay_pass *dialog)
{
    return app->dialogs.count == 0 && overlay_is_open(&app->screen->overlays, dialog);
}

static void strike_key(ui_app *app, SDL_Keycode key)
{
    app_handle(app, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = key}});
}

static void take_a_look(ui_app *app)
{
    if (app->next_screen && battle_of(app->next_screen))
        wait_for(app, 0);
    const ui_battle *battle = app->screen ? battle_of(app->screen) : NULL;
    if (!battle || player_habits.is_hasty)
        return;
    const double dialog_age = app->now - battle->panels.dialog_opened;
    if (app->screen->overlays.count > 0 && dialog_age < NOTICE_SECONDS)
        app_update(app, app->now + 2 * NOTICE_SECONDS);
    else if (input_is_late(&battle->orders))
        app_update(app, app->now + battle->orders.late_input.seconds + 0.001);
}

static void send(ui_app *app, SDL_Event event)
{
    take_a_look(app);
    app_handle(app, &event);
    if (!player_habits.reads_question && shows_dialog(app, ask_about_passing)) {
        take_a_look(app);
        strike_key(app, SDLK_RETURN);
    }
    wait_for(app, 0);
}

bool has_control(ui_app *app, const char *name)
{
    /* A key that nothing listens for lays the screen out without the cost of drawing it. */
    press_key(app, SDLK_UNKNOWN + 1);
    return gui_find(&app->gui, name) != NULL;
}

SDL_Point place_of_control(ui_app *app, const char *name)
{
    ck_assert_msg(has_control(app, name), "'%s' cannot be clicked", name);
    return place_of(app, gui_find(&app->gui, name)->box);
}

void point_at(ui_app *app, SDL_Point place)
{
    send(app, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = place.x, .y = place.y}});
}

void press_button(ui_app *app, SDL_Point place, bool down)
{
    send(app, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                     .button = SDL_BUTTON_LEFT,
                                     .x = place.x,
                                     .y = place.y}});
}

void click_at(ui_app *app, SDL_Point place)
{
    press_button(app, place, true);
    press_button(app, place, false);
}

void click(ui_app *app, const char *control)
{
    click_at(app, place_of_control(app, control));
}

void click_square(ui_app *app, int32_t x, int32_t y)
{
    click_at(app, place_of_square(app, (fray_square){x, y}));
}

void press_key(ui_app *app, SDL_Keycode key)
{
    send(app, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = key}});
}

void press_key_with(ui_app *app, SDL_Keymod held, SDL_Keycode key)
{
    send(app, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = held}}});
}

void turn_wheel(ui_app *app, int notches)
{
    send(app, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}});
}

void type_text(ui_app *app, const char *text)
{
    while (*text) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        size_t length = 0;
        do
            event.text.text[length++] = *text++;
        while (((unsigned char)*text & 0xc0) == 0x80);
        if (length == 1)
            press_key(app, SDL_tolower(event.text.text[0]));
        send(app, event);
    }
}

void fill_in(ui_app *app, const char *field, const char *text)
{
    click(app, field);
    press_key_with(app, KMOD_LCTRL, SDLK_a);
    type_text(app, text);
    press_key(app, SDLK_RETURN);
}

void drop_file(ui_app *app, const char *path)
{
    char copy[FRAY_PATH_SIZE];
    fray_text_copy(copy, sizeof copy, path);
    send(app, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = copy}});
}

void wait_for(ui_app *app, double seconds)
{
    app_update(app, app->now + seconds);
    if (!player_habits.reads_briefing && shows_dialog(app, briefing_show) &&
        battle_in(app)->panels.briefing.is_first) {
        strike_key(app, SDLK_RETURN);
        app_update(app, app->now);
    }
}

void listen_to_end(ui_app *app, int heard[SOUND_COUNT])
{
    while (app_is_animating(app)) {
        wait_for(app, 0.02);
        wait_for(app, 0);
        while (app->sounds.count > 0)
            heard[app->sounds.items[--app->sounds.count].sound]++;
    }
}

void settle(ui_app *app)
{
    while (app_is_animating(app) && !app->quitting)
        wait_for(app, 0.1);
}

ui_battle *battle_in(const ui_app *app)
{
    ui_battle *battle = battle_of(app->screen);
    ck_assert_msg(battle, "no battle is on the screen");
    return battle;
}

const fray_view *shown_view(const ui_app *app)
{
    return &battle_in(app)->playback.scene.view;
}

int32_t orders_given(const ui_app *app)
{
    return fray_replay_length(battle_in(app)->match->replay) - 1;
}

int count_events(const fray_replay *replay, fray_event_type type, int32_t round)
{
    int count = 0;
    for (int32_t index = 0; index < fray_replay_length(replay); index++) {
        const fray_step *step = fray_replay_step(replay, index);
        for (size_t event = 0; event < step->event_count; event++)
            count += step->events[event].type == type && step->events[event].round == round;
    }
    return count;
}

static int32_t distance_to_enemy(const fray_view *view, fray_square from)
{
    int32_t nearest = INT32_MAX;
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const fray_stack_view *stack = &view->stacks[id];
        if (stack->side != view->stacks[view->acting].side && stack->presence == FRAY_ON_BOARD)
            nearest = SDL_min(nearest, fray_distance(from, stack->at));
    }
    return nearest;
}

SDL_Point next_click(ui_app *app)
{
    if (has_control(app, "Bombard"))
        return place_of_control(app, "Bombard");
    const ui_battle *battle = battle_in(app);
    const fray_view *view = shown_view(app);
    SDL_Point best = place_of_control(app, "End turn");
    int32_t nearest = distance_to_enemy(view, view->stacks[view->acting].at);
    for (int32_t index = 0; index < FRAY_COLUMNS * FRAY_ROWS; index++) {
        const fray_square square = {index % FRAY_COLUMNS, index / FRAY_COLUMNS};
        const ui_click_plan plan =
            click_plan_for(match_battle(battle->match), view, &battle->orders.selection, square);
        if (plan.type == PLAN_ATTACK)
            return place_of_square(app, square);
        if (plan.type != PLAN_NONE && distance_to_enemy(view, square) < nearest) {
            nearest = distance_to_enemy(view, square);
            best = place_of_square(app, square);
        }
    }
    return best;
}
