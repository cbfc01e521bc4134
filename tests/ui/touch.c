/* Playing by touch alone. The driver's own input is a mouse's and a keyboard's, which would end
 * touch play, so these tests have theirs. */
#include "cases.h"
#include "driver.h"

#include "screens/models/ground/ground.h"

#include <string.h>

enum { SCREEN = 1, FINGER = 7, OTHER_FINGER = 8 };
enum { OURS, THEIRS };

static void send_finger(ui_app *app, SDL_EventType type, SDL_FingerID finger, SDL_Point place)
{
    const ui_image *frame = &app->gui.canvas->frame;
    app_handle(app,
               &(SDL_Event){.tfinger = {.type = type,
                                        .touchId = SCREEN,
                                        .fingerId = finger,
                                        .x = (float)(place.x * app->density / frame->width),
                                        .y = (float)(place.y * app->density / frame->height)}});
    wait_for(app, 0);
}

static void tap_at(ui_app *app, SDL_Point place)
{
    send_finger(app, SDL_FINGERDOWN, FINGER, place);
    send_finger(app, SDL_FINGERUP, FINGER, place);
}

/* The finger stays down. */
static void hold_at(ui_app *app, SDL_Point place)
{
    send_finger(app, SDL_FINGERDOWN, FINGER, place);
    for (int frame = 0; frame < 6; frame++)
        wait_for(app, 0.1);
}

static void swipe(ui_app *app, SDL_Point from, int right, int down)
{
    const SDL_Point to = {from.x + right, from.y + down};
    send_finger(app, SDL_FINGERDOWN, FINGER, from);
    send_finger(app, SDL_FINGERMOTION, FINGER, (SDL_Point){from.x + right / 2, from.y + down / 2});
    send_finger(app, SDL_FINGERMOTION, FINGER, to);
    send_finger(app, SDL_FINGERUP, FINGER, to);
}

/* Lays the screen out, without the cost of drawing it. */
static const ui_control *find(ui_app *app, const char *name)
{
    app_pass(app, (ui_input){.type = INPUT_SCROLL});
    return gui_find(&app->gui, name);
}

static SDL_Point place_of(ui_app *app, const char *name)
{
    const ui_control *control = find(app, name);
    ck_assert_msg(control, "'%s' cannot be tapped", name);
    const ui_vec at = vec_scale(box_center(control->box), app->gui.canvas->scale / app->density);
    return (SDL_Point){(int)at.x, (int)at.y};
}

static void tap(ui_app *app, const char *name)
{
    tap_at(app, place_of(app, name));
}

static SDL_Point square(const ui_app *app, int32_t x, int32_t y)
{
    return place_of_square(app, (fray_square){x, y});
}

static const ui_pointing *pointing(ui_app *app)
{
    find(app, "");
    return &battle_in(app)->panels.pointing;
}

/* Our stack acts first, with two moves. A second human plays theirs. */
static ui_app *facing(void)
{
    return in_battle(
        "attacker: {stacks: [{count: 2, at: [2, 3], design: {name: Lancer, hull: large, "
        "computer: battle-computer-5, engine: subspace-drives, maneuver: maneuver-3, "
        "weapons: [{type: laser, count: 1}]}}]}\n"
        "defender: {player: human, stacks: [{design: {name: Hulk, hull: huge}, count: 1, at: [4, "
        "3]}]}");
}

START_TEST(a_first_tap_previews_and_a_second_anywhere_in_the_square_acts)
{
    ui_app *app = facing();
    tap_at(app, square(app, 3, 4));
    ck_assert_int_eq(pointing(app)->plan.type, PLAN_MOVE);
    const SDL_Point enemy = square(app, 4, 3);
    tap_at(app, enemy);
    ck_assert_int_eq(pointing(app)->plan.type, PLAN_ATTACK);
    ck_assert_int_eq(pointing(app)->stack, THEIRS);
    ck_assert_int_eq(orders_given(app), 0);
    tap_at(app, (SDL_Point){enemy.x + 25, enemy.y - 25});
    ck_assert_int_eq(orders_given(app), 2);
    ck_assert_int_eq(pointing(app)->stack, FRAY_NO_STACK);
    app_destroy(app);
}
END_TEST

START_TEST(a_preview_ends_with_its_turn_and_undo_does_not_bring_it_back)
{
    ui_app *app = facing();
    tap_at(app, square(app, 3, 4));
    tap_at(app, square(app, 3, 4));
    tap_at(app, square(app, 3, 3));
    tap(app, "Undo");
    tap_at(app, square(app, 3, 3));
    ck_assert_int_eq(shown_view(app)->stacks[OURS].at.x, 2);
    tap(app, "End turn");
    wait_for(app, 1);
    tap(app, "End turn");
    wait_for(app, 2);
    ck_assert_int_eq(shown_view(app)->acting, THEIRS);
    tap_at(app, square(app, 3, 3));
    ck_assert_int_eq(pointing(app)->plan.type, PLAN_MOVE);
    ck_assert_int_eq(shown_view(app)->stacks[THEIRS].at.x, 4);
    app_destroy(app);
}
END_TEST

START_TEST(a_previewed_stack_can_be_pinned)
{
    ui_app *app = facing();
    tap_at(app, square(app, 4, 3));
    tap(app, "Pin the card");
    ck_assert_int_eq(stack_card_pinned(&battle_in(app)->panels), THEIRS);
    app_destroy(app);
}
END_TEST

START_TEST(a_hold_a_slide_a_second_finger_or_a_cancelled_touch_gives_no_order)
{
    ui_app *app = facing();
    const SDL_Point place = square(app, 3, 4);
    tap_at(app, place);

    hold_at(app, place);
    send_finger(app, SDL_FINGERUP, FINGER, place);
    swipe(app, place, 24, 0);

    send_finger(app, SDL_FINGERDOWN, FINGER, place);
    send_finger(app, SDL_FINGERDOWN, OTHER_FINGER, place);
    send_finger(app, SDL_FINGERUP, FINGER, place);
    tap_at(app, place);
    send_finger(app, SDL_FINGERUP, OTHER_FINGER, place);

    send_finger(app, SDL_FINGERDOWN, FINGER, place);
    send_finger(app, SDL_FINGERUP, FINGER, (SDL_Point){-1, -1});

    send_finger(app, SDL_FINGERDOWN, FINGER, place);
    app_handle(app, &(SDL_Event){
                        .window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    send_finger(app, SDL_FINGERUP, FINGER, place);
    ck_assert_int_eq(orders_given(app), 0);

    tap_at(app, place);
    ck_assert_int_eq(orders_given(app), 1);
    app_destroy(app);
}
END_TEST

START_TEST(one_slow_frame_does_not_make_a_tap_a_hold)
{
    ui_app *app = facing();
    const SDL_Point place = place_of(app, "Briefing");
    send_finger(app, SDL_FINGERDOWN, FINGER, place);
    ck_assert(app_is_animating(app));
    wait_for(app, 2);
    send_finger(app, SDL_FINGERUP, FINGER, place);
    ck_assert(find(app, "Back to battle"));
    app_destroy(app);
}
END_TEST

START_TEST(a_tap_does_not_press_what_appeared_under_the_finger)
{
    ui_app *app = facing();
    tap(app, "Briefing");
    const SDL_Point place = place_of(app, "Back to battle");
    tap_at(app, place);
    send_finger(app, SDL_FINGERDOWN, FINGER, place);
    briefing_open(&battle_in(app)->panels, false);
    send_finger(app, SDL_FINGERUP, FINGER, place);
    ck_assert(find(app, "Back to battle"));
    app_destroy(app);
}
END_TEST

START_TEST(made_up_events_are_ignored_and_a_real_mouse_acts_on_one_click)
{
    ui_app *app = facing();
    const SDL_Point place = square(app, 3, 4);
    tap_at(app, place);
    for (uint32_t lifts = 0; lifts < 2; lifts++) {
        app_handle(app, &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN + lifts,
                                                .which = SDL_TOUCH_MOUSEID,
                                                .button = SDL_BUTTON_LEFT,
                                                .x = place.x,
                                                .y = place.y}});
    }
    for (uint32_t lifts = 0; lifts < 2; lifts++) {
        app_handle(app, &(SDL_Event){.tfinger = {.type = SDL_FINGERDOWN + lifts,
                                                 .touchId = SDL_MOUSE_TOUCHID,
                                                 .x = (float)place.x / LAYOUT_WIDTH,
                                                 .y = (float)place.y / LAYOUT_HEIGHT}});
    }
    ck_assert_int_eq(orders_given(app), 0);
    click_square(app, 2, 2);
    ck_assert_int_eq(shown_view(app)->stacks[OURS].at.y, 2);
    app_destroy(app);
}
END_TEST

START_TEST(a_held_button_shows_its_tip_and_is_not_pressed)
{
    ui_app *app = facing();
    tap(app, "Bank 1");
    app_draw(app);
    ck_assert_str_eq(app->gui.tip.text, "");
    const SDL_Point place = place_of(app, "Briefing");
    hold_at(app, place);
    find(app, "");
    ck_assert(strstr(app->gui.tip.text, "who hurts whom"));
    send_finger(app, SDL_FINGERUP, FINGER, place);
    ck_assert(!find(app, "Back to battle"));
    ck_assert_str_eq(app->gui.tip.text, "");
    app_destroy(app);
}
END_TEST

START_TEST(a_tapped_button_says_why_it_is_disabled)
{
    ui_app *app = facing();
    tap_at(app, square(app, 3, 4));
    tap_at(app, square(app, 3, 4));
    const SDL_Point undo = place_of(app, "Undo");
    tap_at(app, undo);
    tap_at(app, undo);
    app_draw(app);
    ck_assert_str_eq(app->gui.tip.text, match_undo_refusal(battle_in(app)->match));
    tap_at(app, square(app, 9, 0));
    ck_assert_str_eq(app->gui.tip.text, "");
    app_destroy(app);
}
END_TEST

START_TEST(the_timeline_follows_a_finger)
{
    ui_app *app = facing();
    tap_at(app, square(app, 4, 3));
    tap_at(app, square(app, 4, 3));
    const ui_playback *playback = &battle_in(app)->playback;
    const SDL_Point middle = place_of(app, "Timeline");
    hold_at(app, middle);
    ck_assert(!playback_is_paused(playback));
    send_finger(app, SDL_FINGERMOTION, FINGER, (SDL_Point){1, middle.y});
    send_finger(app, SDL_FINGERUP, FINGER, (SDL_Point){1, middle.y});
    find(app, "");
    ck_assert_int_eq(playback_moment(playback), 0);
    app_destroy(app);
}
END_TEST

static ui_app *in_part_picker(void)
{
    ui_app *app = at_menu(settings_defaults());
    tap(app, "Shipyard");
    tap(app, "Bank 1");
    return app;
}

START_TEST(a_list_scrolls_with_the_finger_and_only_a_tap_chooses)
{
    ui_app *app = in_part_picker();
    const SDL_Point before = place_of(app, "Ion Cannon");
    swipe(app, before, 0, -40);
    const SDL_Point after = place_of(app, "Ion Cannon");
    ck_assert_int_eq(after.y, before.y - 40);
    hold_at(app, after);
    send_finger(app, SDL_FINGERUP, FINGER, after);
    ck_assert_int_eq(app->screen->overlays.count, 1);
    tap_at(app, after);
    ck_assert_int_eq(app->screen->overlays.count, 0);
    app_destroy(app);
}
END_TEST

START_TEST(only_a_tapped_field_asks_for_the_keyboard)
{
    ui_app *app = in_part_picker();
    const SDL_Point search = place_of(app, "Search");
    ck_assert(!gui_is_typing(&app->gui));
    tap_at(app, search);
    type_text(app, "fusion");
    ck_assert(app->gui.finger.in_use);
    ck_assert(!find(app, "Ion Cannon"));
    ck_assert(gui_is_typing(&app->gui));
    tap_at(app, (SDL_Point){search.x, search.y + 35});
    ck_assert(find(app, "Fusion Beam"));
    ck_assert(!gui_is_typing(&app->gui));
    app_destroy(app);
}
END_TEST

START_TEST(the_briefing_keeps_the_tapped_stack_chosen)
{
    ui_app *app = facing();
    tap(app, "Briefing");
    const ui_briefing *briefing = &battle_in(app)->panels.briefing;
    for (int y = 200; y < 600 && briefing->chosen == FRAY_NO_STACK; y += 20)
        tap_at(app, (SDL_Point){300, y});
    app_draw(app);
    ck_assert_int_eq(briefing->chosen, OURS);
    app_destroy(app);
}
END_TEST

START_TEST(the_options_and_their_slider_are_in_reach_from_a_battle)
{
    ui_app *app = facing();
    tap(app, "Controls");
    tap(app, "Options");
    swipe(app, place_of(app, "Volume"), 400, 0);
    ck_assert_double_eq(app->settings.volume, 1);
    app_destroy(app);
}
END_TEST

START_TEST(a_finger_paints_the_ground_unless_it_only_rests_there)
{
    ui_app *app = in_stock(fray_stock_scenario_id(FRAY_MODEL_GROUND, 0), 1);
    jobs_set_timing(app->jobs, JOBS_HELD);
    tap(app, "Clear");
    tap(app, "Droid");
    const SDL_Point middle = place_of(app, "Field");
    hold_at(app, middle);
    send_finger(app, SDL_FINGERUP, FINGER, middle);
    app_draw(app);
    ck_assert(!find(app, "Clear"));
    swipe(app, middle, 100, 0);
    ck_assert_int_gt(fray_ground_count(ground_of((ui_ground *)app->screen), FRAY_GROUND_DROID), 2);
    ck_assert(find(app, "Clear"));
    app_destroy(app);
}
END_TEST

START_TEST(a_finger_drags_the_system_across_the_star_map)
{
    ui_app *app = in_stock(fray_stock_scenario_id(FRAY_MODEL_ATTRITION, 0), 1);
    jobs_set_timing(app->jobs, JOBS_HELD);
    ck_assert(!find(app, "Undo"));
    swipe(app, place_of(app, "Star map"), 70, 0);
    ck_assert(find(app, "Undo"));
    app_destroy(app);
}
END_TEST

static bool is_ours_to_order(const ui_app *app)
{
    return battle_of(app->screen) && human_may_order_stack(&battle_in(app)->orders);
}

static ui_app *in_first_battle(uint64_t seed)
{
    ui_settings settings = settings_defaults();
    settings.has_seed = true;
    settings.seed = seed;
    settings.speed = SPEED_INSTANT;
    return in_file(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, 0), settings);
}

/* next_click lays the screen out with a key that does nothing, so each order starts afresh. */
START_TEST(a_battle_is_fought_by_taps_on_a_dense_screen)
{
    ui_app *app = in_first_battle(1);
    ck_assert(app_resize(app, 1688, 780, 2));
    for (int turn = 0; turn < 300 && battle_of(app->screen); turn++) {
        if (is_ours_to_order(app)) {
            const SDL_Point place = next_click(app);
            const SDL_Point end = place_of(app, "End turn");
            const int32_t before = orders_given(app);
            if (place.x != end.x || place.y != end.y)
                tap_at(app, place);
            ck_assert_int_eq(orders_given(app), before);
            tap_at(app, place);
            ck_assert_int_gt(orders_given(app), before);
        }
        wait_for(app, 2);
        wait_for(app, 2);
    }
    ck_assert(!battle_of(app->screen));
    app_destroy(app);
}
END_TEST

static int32_t below(uint64_t *state, int32_t limit)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)((*state >> 33) % (uint64_t)limit);
}

/* Whether a tap gave an order. The clock stands still, so no other player can have. */
static bool tap_orders(ui_app *app, fray_square at)
{
    const int32_t before = orders_given(app);
    tap_at(app, place_of_square(app, at));
    return !battle_of(app->screen) || orders_given(app) != before;
}

START_TEST(no_first_tap_on_the_board_gives_an_order)
{
    static const char *const buttons[] = {"End turn", "Undo"};
    int orders = 0;
    for (int32_t seed = 0; seed < trials(4); seed++) {
        uint64_t dice = (uint64_t)seed;
        ui_app *app = in_first_battle((uint64_t)seed);
        fray_square last = {0};
        bool previewed = false;
        for (int step = 0; step < 150 && battle_of(app->screen); step++) {
            const fray_view *view = shown_view(app);
            const uint64_t before = view->hash;
            const char *button = buttons[below(&dice, SDL_arraysize(buttons))];
            if (!is_ours_to_order(app) || below(&dice, 4) == 0) {
                if (find(app, button))
                    tap(app, button);
                wait_for(app, 2);
                previewed &= battle_of(app->screen) && shown_view(app)->hash == before;
                continue;
            }
            fray_square at = view->stacks[view->acting].at;
            at.x += below(&dice, 3) - 1;
            at.y += below(&dice, 3) - 1;
            at = (fray_square){SDL_clamp(at.x, 0, FRAY_COLUMNS - 1),
                               SDL_clamp(at.y, 0, FRAY_ROWS - 1)};
            at = below(&dice, 2) ? last : at;
            if (app->screen->overlays.count > 0)
                continue;
            const bool is_second = previewed && fray_distance(at, last) == 0;
            const bool ordered = tap_orders(app, at);
            REQUIRE(is_second || !ordered, "seed %d, step %d", seed, step);
            orders += ordered;
            previewed = !ordered;
            last = at;
        }
        app_destroy(app);
    }
    ck_assert_int_gt(orders, 10);
}
END_TEST

void add_touch_cases(Suite *suite)
{
    ADD_CASE(
        suite, "touch", a_first_tap_previews_and_a_second_anywhere_in_the_square_acts,
        a_preview_ends_with_its_turn_and_undo_does_not_bring_it_back,
        a_previewed_stack_can_be_pinned,
        a_hold_a_slide_a_second_finger_or_a_cancelled_touch_gives_no_order,
        one_slow_frame_does_not_make_a_tap_a_hold,
        a_tap_does_not_press_what_appeared_under_the_finger,
        made_up_events_are_ignored_and_a_real_mouse_acts_on_one_click,
        a_held_button_shows_its_tip_and_is_not_pressed, a_tapped_button_says_why_it_is_disabled,
        the_timeline_follows_a_finger, a_list_scrolls_with_the_finger_and_only_a_tap_chooses,
        only_a_tapped_field_asks_for_the_keyboard, the_briefing_keeps_the_tapped_stack_chosen,
        the_options_and_their_slider_are_in_reach_from_a_battle,
        a_finger_paints_the_ground_unless_it_only_rests_there,
        a_finger_drags_the_system_across_the_star_map, a_battle_is_fought_by_taps_on_a_dense_screen,
        no_first_tap_on_the_board_gives_an_order);
}
