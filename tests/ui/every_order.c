/* Every order that the engine would accept can be given by mouse and by keyboard. */
#include "cases.h"
#include "driver.h"
#include "support/arbitrary_scenario.h"

enum { POSITIONS = 6, ORDERS_BETWEEN_POSITIONS = 11 };

typedef enum hand { MOUSE, KEYBOARD } hand;

static void use_control(ui_app *app, hand used, const char *name, SDL_Keycode key)
{
    if (used == MOUSE)
        click(app, name);
    else
        press_key(app, key);
}

static void choose_square(ui_app *app, hand used, fray_square to)
{
    if (used == MOUSE) {
        click_square(app, to.x, to.y);
        return;
    }
    const fray_square from = shown_view(app)->stacks[shown_view(app)->acting].at;
    for (int32_t step = 0; step < abs(to.x - from.x); step++)
        press_key(app, to.x > from.x ? SDLK_RIGHT : SDLK_LEFT);
    for (int32_t step = 0; step < abs(to.y - from.y); step++)
        press_key(app, to.y > from.y ? SDLK_DOWN : SDLK_UP);
    press_key(app, SDLK_RETURN);
}

static void select_only(ui_app *app, hand used, int32_t wanted)
{
    const fray_stack_view *stack = &shown_view(app)->stacks[shown_view(app)->acting];
    for (int32_t bank = 0; bank < stack->bank_count; bank++) {
        const bool selected = selection_has(&battle_in(app)->orders.selection, stack, bank);
        const bool needs_switching = stack->is_colony ? stack->bank_count == 2 && bank == wanted
                                                      : selected != (bank == wanted);
        if (stack->banks[bank].ready && needs_switching)
            use_control(app, used, string_format("Bank %d", bank + 1).text, SDLK_1 + bank);
    }
}

static void give(ui_app *app, hand used, const fray_order *order)
{
    if (order->type == FRAY_ORDER_END) {
        use_control(app, used, "End turn", SDLK_SPACE);
    } else if (order->type == FRAY_ORDER_RETREAT) {
        const bool decides = retreat_warning(&battle_in(app)->panels).text[0] != '\0';
        use_control(app, used, "Retreat", SDLK_r);
        use_control(app, used, decides ? "Retreat  [Y]" : "Retreat",
                    decides ? SDLK_y : SDLK_RETURN);
    } else if (order->type == FRAY_ORDER_FIRE) {
        select_only(app, used, order->bank);
        choose_square(app, used, shown_view(app)->stacks[order->target].at);
    } else {
        const fray_stack_view *stack = &shown_view(app)->stacks[shown_view(app)->acting];
        if (order->type == FRAY_ORDER_TELEPORT &&
            !selection_teleports(&battle_in(app)->orders.selection, stack))
            use_control(app, used, "Teleport", SDLK_t);
        choose_square(app, used, order->to);
    }
}

static void stand_at(ui_app *app, int32_t step)
{
    ui_battle *battle = battle_in(app);
    fray_replay_rewind(battle->match->replay, step);
    playback_seek(&battle->playback, step);
    battle->orders.selection = (ui_bank_selection){0};
    battle->panels.cursor.shown = false;
}

static void try_order(ui_app *app, hand used, const fray_order *order)
{
    const int32_t before = orders_given(app);
    fray_battle *expected = fray_battle_clone(match_battle(battle_in(app)->match));
    fray_battle_apply(expected, order, NULL);
    give(app, used, order);
    REQUIRE(orders_given(app) > before &&
                fray_replay_step(battle_in(app)->match->replay, before + 1)->hash ==
                    fray_battle_hash(expected),
            "a %s order could not be given by %s", fray_order_type_name(order->type),
            used == MOUSE ? "mouse" : "keyboard");
    fray_battle_destroy(expected);
    stand_at(app, before);
}

/* Lets the computer play on, and returns whether that leaves a stack to give orders to. */
static bool move_on(ui_app *app)
{
    ui_match *match = battle_in(app)->match;
    for (int order = 0; order < ORDERS_BETWEEN_POSITIONS; order++)
        match_play_computer(match);
    stand_at(app, orders_given(app));
    return fray_battle_phase(match_battle(match)) == FRAY_PHASE_FIGHTING;
}

static void try_every_order(ui_app *app, int32_t tried[FRAY_ORDER_BOMBARD])
{
    if (orders_grace_used(&battle_in(app)->orders) >= 1)
        return;
    fray_order orders[FRAY_MAX_ORDERS];
    const int32_t count = fray_battle_legal_orders(match_battle(battle_in(app)->match), orders);
    for (int32_t index = 0; index < count; index++) {
        try_order(app, MOUSE, &orders[index]);
        try_order(app, KEYBOARD, &orders[index]);
        tried[orders[index].type]++;
    }
}

START_TEST(every_legal_order_can_be_given_by_mouse_and_by_keyboard)
{
    ui_app *app = at_menu((ui_settings){.has_seed = true, .speed = 1});
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    int32_t tried[FRAY_ORDER_BOMBARD] = {0};
    for (int32_t seed = 0; seed < trials(30); seed++) {
        draw_arbitrary_scenario(scenario, (fray_preset)(seed % 3), (uint64_t)seed);
        for (int side = 0; side < FRAY_SIDE_COUNT; side++)
            scenario->tactical.fleets[side].player = FRAY_PLAYER_HUMAN;
        launch_battle(app, scenario, (ui_battle_origin){.player_mode = PLAYERS_AS_NAMED},
                      TRANSITION_REPLACE);
        wait_for(app, 0);
        for (int position = 0; position < POSITIONS && move_on(app); position++)
            try_every_order(app, tried);
    }
    for (int type = 0; type < FRAY_ORDER_BOMBARD; type++)
        ck_assert_int_gt(tried[type], 0);
    fray_scenario_destroy(scenario);
    app_destroy(app);
}
END_TEST

void add_every_order_cases(Suite *suite)
{
    ADD_CASE(suite, "every order", every_legal_order_can_be_given_by_mouse_and_by_keyboard);
}
