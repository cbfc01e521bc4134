/* A click does what its tip says, and a refusal is put in the player's terms. */
#include "cases.h"
#include "driver.h"
#include "screens/battle/orders/refusal_text.h"
#include "support/arbitrary_scenario.h"

#include <starfray/matchups.h>
#include <string.h>

enum { POSITIONS = 5, ORDERS_BETWEEN_POSITIONS = 7 };

/* Ours moves two squares a turn. Its laser has a range of 1, and its rocket reaches the target. */
static ui_app *facing(int32_t x, int shield)
{
    return in_battle(
        string_format(
            "attacker: {stacks: [{count: 1, at: [2, 3], design: {name: Pike, hull: large, "
            "computer: battle-computer-5, engine: subspace-drives, maneuver: maneuver-3, "
            "weapons: [laser, hyper-x-rockets-5]}}]}\n"
            "defender: {player: human, stacks: [{count: 2, at: [%d, 3], design: {name: "
            "Hulk, hull: huge, shield: deflector-shield-%d}}]}",
            x, shield)
            .text);
}

static ui_string tip_on(ui_app *app, fray_square square)
{
    point_at(app, place_of_square(app, square));
    press_key(app, SDLK_UNKNOWN + 1);
    return plan_describe(&battle_in(app)->panels.pointing.plan, shown_view(app));
}

START_TEST(a_ship_with_missiles_closes_in_and_fires_everything)
{
    ui_app *app = facing(5, 1);
    ck_assert_str_eq(tip_on(app, (fray_square){5, 3}).text,
                     "Close in and fire Laser and Hyper-X Rockets-5 at Hulk. C: fire from here.");
    click_square(app, 5, 3);
    const fray_stack_view *pike = &shown_view(app)->stacks[0];
    ck_assert_int_eq(pike->at.x, 4);
    ck_assert(!pike->banks[0].ready && !pike->banks[1].ready);
    app_destroy(app);
}
END_TEST

START_TEST(a_ship_that_is_told_to_stay_launches_from_where_it_stands)
{
    ui_app *app = facing(5, 1);
    press_key(app, SDLK_c);
    ck_assert_str_eq(tip_on(app, (fray_square){5, 3}).text, "Fire Hyper-X Rockets-5 at Hulk.");
    for (int round = 0; round < 2; round++) {
        click_square(app, 5, 3);
        click_square(app, 5, 3);
        click(app, "End turn");
        click(app, "End turn");
    }
    const fray_stack_view *pike = &shown_view(app)->stacks[0];
    ck_assert_int_eq(pike->at.x, 2);
    ck_assert_int_eq(pike->banks[1].ammunition, 3);
    click(app, "Close in");
    click_square(app, 5, 3);
    ck_assert_int_eq(pike->at.x, 4);
    app_destroy(app);
}
END_TEST

START_TEST(a_ship_does_not_close_in_for_a_gun_that_cannot_reach_or_harm)
{
    ui_app *apps[] = {facing(6, 1), facing(5, 4)};
    ck_assert_str_eq(tip_on(apps[0], (fray_square){6, 3}).text,
                     "Fire Hyper-X Rockets-5 at Hulk. The other weapons cannot reach.");
    for (int index = 0; index < 2; index++) {
        click_square(apps[index], 6 - index, 3);
        ck_assert_int_eq(shown_view(apps[index])->stacks[0].at.x, 2);
        ck_assert_int_eq(shown_view(apps[index])->salvo_count, 1);
        app_destroy(apps[index]);
    }
}
END_TEST

typedef struct deed {
    bool moved;
    bool jumped;
    uint32_t fired; /* bit i for bank i */
    int shots;
    bool cut_short; /* a stack was destroyed, frozen or split, or the fighting ended */
} deed;

static deed deed_since(const fray_replay *replay, int32_t before, fray_stack_id target)
{
    deed done = {0};
    for (int32_t index = before + 1; index < fray_replay_length(replay); index++) {
        const fray_step *step = fray_replay_step(replay, index);
        done.moved |= step->order.type == FRAY_ORDER_MOVE;
        done.jumped |= step->order.type == FRAY_ORDER_TELEPORT;
        if (step->order.type == FRAY_ORDER_FIRE) {
            REQUIRE(step->order.target == target, "another stack was fired at");
            done.fired |= 1U << step->order.bank;
            done.shots++;
        }
        fray_view view;
        fray_replay_view(replay, index, &view);
        const fray_stack_view *aimed_at = &view.stacks[target];
        done.cut_short |=
            step_ends_turn(step) || aimed_at->condition.count == 0 || aimed_at->in_stasis;
        for (size_t event = 0; event < step->event_count; event++)
            done.cut_short |= step->events[event].type == FRAY_EVENT_PUSH;
    }
    return done;
}

static bool says(const ui_string *tip, const char *words)
{
    return strstr(tip->text, words) != NULL;
}

static void require_deed_as_told(const ui_string *tip, deed done, const fray_stack_view *stack)
{
    REQUIRE(done.moved == says(tip, "Close in and "), "%s", tip->text);
    REQUIRE(done.jumped == says(tip, "Teleport and "), "%s", tip->text);
    REQUIRE(done.cut_short || (done.shots == 0) == says(tip, "Cannot "), "%s", tip->text);
    if (says(tip, "ngulf "))
        return;
    if (says(tip, " banks at "))
        REQUIRE(done.cut_short || says(tip, string_format(" %d banks", done.shots).text), "%s",
                tip->text);
    for (int32_t bank = 0; bank < stack->bank_count && !says(tip, " banks at "); bank++)
        REQUIRE(!(done.fired & 1U << bank) || says(tip, stack->banks[bank].weapon->name), "%s",
                tip->text);
}

static int useful_banks_from(const ui_orders *orders, fray_square from, fray_stack_id target)
{
    const fray_battle *battle = match_battle(orders->match);
    const fray_view *view = &orders->playback->scene.view;
    const fray_stack_view *stack = &view->stacks[view->acting];
    uint32_t banks = 0;
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        if (selection_has(&orders->selection, stack, bank) &&
            fray_battle_check_aim(battle, &(fray_aim){view->acting, from, bank, target}) == FRAY_OK)
            banks |= 1U << bank;
    int32_t order[FRAY_MAX_BANKS];
    return fray_battle_firing_order(battle, view->acting,
                                    banks & fray_battle_useful_banks(battle, view->acting, target),
                                    order);
}

static void require_no_better_square(const ui_orders *orders, const ui_click_plan *plan)
{
    fray_order legal[FRAY_MAX_ORDERS];
    const int32_t count = fray_battle_legal_orders(match_battle(orders->match), legal);
    const int chosen = useful_banks_from(orders, plan->to, plan->target);
    for (const fray_order *order = legal; order < legal + count; order++)
        REQUIRE(order->type != FRAY_ORDER_MOVE ||
                    useful_banks_from(orders, order->to, plan->target) <= chosen,
                "more banks reach from (%d, %d)", order->to.x, order->to.y);
}

static void stand_at(ui_battle *battle, int32_t step)
{
    fray_replay_rewind(battle->match->replay, step);
    playback_seek(&battle->playback, step);
}

typedef struct tally {
    int closed_though_in_range;
    int stayed;
    int refused;
} tally;

static void try_click(ui_app *app, fray_stack_id target, tally *seen)
{
    ui_battle *battle = battle_in(app);
    const fray_view view = *shown_view(app);
    const fray_stack_view *stack = &view.stacks[view.acting];
    const fray_square square = view.stacks[target].at;
    const int32_t before = orders_given(app);
    const ui_string tip = tip_on(app, square);
    const bool closes = selection_closes_in(&battle->orders.selection, &view);
    if (closes && !selection_teleports(&battle->orders.selection, stack))
        require_no_better_square(&battle->orders, &battle->panels.pointing.plan);
    for (fray_status status = FRAY_NO_MEMORY; status <= FRAY_NO_MOVE_LEFT; status++)
        REQUIRE(!says(&tip, fray_status_text(status)), "raw: %s", tip.text);
    click_square(app, square.x, square.y);
    const deed done = deed_since(battle->match->replay, before, target);
    require_deed_as_told(&tip, done, stack);
    REQUIRE(closes || !(done.moved || done.jumped), "it was told to stay");
    seen->closed_though_in_range += says(&tip, "C: fire from here");
    seen->stayed += !closes && done.shots > 0;
    seen->refused += says(&tip, "Cannot ");
    stand_at(battle, before);
}

static void try_every_enemy(ui_app *app, tally *seen)
{
    const fray_view *view = shown_view(app);
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        for (int way = 0; way < 2 && view->stacks[id].presence == FRAY_ON_BOARD &&
                          view->stacks[id].side != view->stacks[view->acting].side;
             way++) {
            try_click(app, id, seen);
            press_key(app, SDLK_c);
        }
    }
}

START_TEST(a_click_on_any_enemy_does_what_its_tip_says)
{
    ui_app *app = at_menu((ui_settings){.has_seed = true, .speed = 1, .keeps_turns_open = true});
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    tally seen = {0};
    for (int32_t seed = 0; seed < trials(40); seed++) {
        draw_arbitrary_scenario(scenario, (fray_preset)(seed % 3), (uint64_t)seed);
        launch_battle(app, scenario, (ui_battle_origin){.player_mode = PLAYERS_HUMANS},
                      TRANSITION_REPLACE);
        wait_for(app, 0);
        ui_battle *battle = battle_in(app);
        for (int position = 0; position < POSITIONS; position++) {
            for (int order = 0; order < ORDERS_BETWEEN_POSITIONS; order++)
                match_play_computer(battle->match);
            stand_at(battle, orders_given(app));
            if (human_may_order_stack(&battle->orders))
                try_every_enemy(app, &seen);
        }
    }
    ck_assert(seen.closed_though_in_range > 0 && seen.stayed > 0 && seen.refused > 0);
    fray_scenario_destroy(scenario);
    app_destroy(app);
}
END_TEST

START_TEST(every_status_has_words_of_the_games_own)
{
    const char *unknown = fray_status_text((fray_status)1000);
    int count = 0;
    for (fray_status status = FRAY_NO_MEMORY; strcmp(fray_status_text(status), unknown) != 0;
         status++, count++) {
        ck_assert_str_ne(refusal_text(status), "");
        ck_assert_str_ne(refusal_text(status), fray_status_text(status));
        if (status >= FRAY_WRONG_PHASE)
            ck_assert_str_ne(refusal_text(status), refusal_text(FRAY_INVALID));
    }
    ck_assert_int_ge(count, FRAY_NO_MOVE_LEFT);
}
END_TEST

START_TEST(a_dead_colony_and_a_spent_bank_say_what_they_are)
{
    ui_app *app = in_battle(
        "attacker: {stacks: [{count: 90, at: [8, 3], design: {name: Bomber, hull: large,\n"
        "           weapons: [{type: fusion-bomb, count: 9}, laser]}}]}\n"
        "defender: {colony: {name: Vega, population: 1, at: [9, 3]}, retreat: never,\n"
        "           stacks: [{count: 1, at: [0, 0], design: {name: Hulk, hull: huge}}]}\n");
    click_square(app, 9, 3);
    ck_assert_str_eq(tip_on(app, (fray_square){9, 3}).text, "Vega has been destroyed.");
    press_key(app, SDLK_1);
    ck_assert_str_eq(app->gui.tip.text, "Fusion Bomb\nIt is ready again next turn.");
    app_destroy(app);
}
END_TEST

void add_click_plan_cases(Suite *suite)
{
    ADD_CASE(suite, "click plans", a_ship_with_missiles_closes_in_and_fires_everything,
             a_ship_that_is_told_to_stay_launches_from_where_it_stands,
             a_ship_does_not_close_in_for_a_gun_that_cannot_reach_or_harm,
             a_click_on_any_enemy_does_what_its_tip_says, every_status_has_words_of_the_games_own,
             a_dead_colony_and_a_spent_bank_say_what_they_are);
}
