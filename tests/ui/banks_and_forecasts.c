/* Split fire, specials, forecasts and standing orders. */
#include "cases.h"
#include "driver.h"

#include "screens/battle/panels/forecast_text.h"

#include <string.h>

/* Acts first, and moves two squares a turn. */
#define QUICK                                                                                      \
    "name: Lancer, hull: huge, computer: battle-computer-5, engine: subspace-drives, maneuver: "   \
    "maneuver-3"
#define LASER "{type: laser, count: 1}"
#define HULK "{name: Hulk, hull: huge}"
#define WALL "{name: Wall, hull: huge, shield: deflector-shield-5, weapons: [" LASER "]}"
#define STACK(design, x, y) "{count: 1, at: [" #x ", " #y "], design: " design "}"
#define TWO_HUMANS(ours, theirs)                                                                   \
    "attacker: {stacks: [" ours "]}\ndefender: {player: human, stacks: [" theirs "]}"
#define WITH_SPECIAL(special) "{" QUICK ", weapons: [" LASER "], specials: [" special "]}"

static fray_order order_at(const ui_app *app, int32_t step)
{
    return fray_replay_step(battle_in(app)->match->replay, step)->order;
}

static const ui_click_plan *hover(ui_app *app, int32_t x, int32_t y)
{
    point_at(app, place_of_square(app, (fray_square){x, y}));
    app_draw(app);
    return &battle_in(app)->panels.pointing.plan;
}

static ui_bank_text first_bank_text(ui_app *app, int32_t x, int32_t y)
{
    ui_battle *battle = battle_in(app);
    ui_forecast_text text;
    forecast_text_write(&text, &battle->panels.forecasts, match_battle(battle->match),
                        shown_view(app), hover(app, x, y));
    ck_assert_int_gt(text.count, 0);
    return text.banks[0];
}

static bool says(ui_bank_text bank_text, const char *text)
{
    for (int line = 0; line < bank_text.line_count; line++)
        if (strcmp(bank_text.lines[line].text, text) == 0)
            return true;
    return false;
}

START_TEST(fire_can_be_split_and_a_spent_bank_says_why_it_is_disabled)
{
    ui_app *app = in_battle(TWO_HUMANS(STACK("{" QUICK ", weapons: [" LASER ", " LASER "]}", 2, 3),
                                       STACK(HULK, 3, 3) ", " STACK(HULK, 3, 4)));
    const SDL_Point first = place_of_control(app, "Bank 1");
    click(app, "Bank 2");
    click_square(app, 3, 3);
    click_square(app, 3, 4);
    ck_assert_int_eq(orders_given(app), 1);
    press_key(app, SDLK_2);
    click_square(app, 3, 4);
    ck_assert(order_at(app, 1).bank == 0 && order_at(app, 1).target == 1);
    ck_assert(order_at(app, 2).bank == 1 && order_at(app, 2).target == 2);
    click_at(app, first);
    ck_assert_str_eq(app->gui.tip.text, "Laser\nIt is ready again next turn.");
    app_destroy(app);
}
END_TEST

START_TEST(a_special_is_not_fired_with_the_guns_nor_left_armed_for_the_next_turn)
{
    ui_app *app =
        in_battle(TWO_HUMANS(STACK(WITH_SPECIAL("stasis-field"), 2, 3), STACK(HULK, 3, 3)));
    click(app, "Bank 2");
    click(app, "End turn");
    click(app, "End turn");
    click_square(app, 3, 3);
    ck_assert(!shown_view(app)->stacks[0].banks[0].ready);
    ck_assert(shown_view(app)->stacks[0].banks[1].ready);
    app_destroy(app);
}
END_TEST

START_TEST(a_projector_fires_before_the_guns_and_a_repulsor_after)
{
    ui_app *app = in_battle(TWO_HUMANS(
        STACK(WITH_SPECIAL("repulsor-beam, ion-stream-projector"), 2, 3), STACK(HULK, 3, 3)));
    press_key(app, SDLK_2);
    press_key(app, SDLK_3);
    click_square(app, 3, 3);
    ck_assert_int_eq(order_at(app, 1).bank, 2);
    ck_assert_int_eq(order_at(app, 2).bank, 0);
    ck_assert_int_eq(order_at(app, 3).bank, 1);
    ck_assert_int_eq(shown_view(app)->stacks[1].at.x, 4);
    app_destroy(app);
}
END_TEST

START_TEST(a_pulsar_warns_of_the_friends_that_it_then_hits)
{
    ui_app *app = in_battle(TWO_HUMANS(
        STACK(WITH_SPECIAL("energy-pulsar"), 2, 3) ", " STACK(
            "{name: Near, hull: huge}", 2, 4) ", " STACK("{name: Far, hull: huge}", 2, 5),
        STACK(HULK, 3, 3)));
    ck_assert_uint_eq(hover(app, 3, 3)->friends_hit, 0);
    press_key(app, SDLK_1);
    press_key(app, SDLK_2);
    ck_assert_str_eq(plan_describe(hover(app, 3, 3), shown_view(app)).text,
                     "The pulsar also hits your Near! Fire Energy Pulsar at Hulk.");
    click_square(app, 3, 3);
    ck_assert_double_lt(shown_view(app)->stacks[1].condition.hull, 600);
    ck_assert_double_eq(shown_view(app)->stacks[2].condition.hull, 600);
    app_destroy(app);
}
END_TEST

/* A stinger does 15, and a scatter pack five times 6. */
START_TEST(bases_launch_what_gets_more_through_the_shield_unless_told_otherwise)
{
    ui_app *app = in_battle(
        "attacker:\n"
        "  stacks:\n"
        "    - {count: 1, design: " HULK "}\n"
        "    - {count: 1, design: " WALL "}\n"
        "defender:\n"
        "  player: human\n"
        "  colony: {name: Vega, population: 50, bases: 2, computer: battle-computer-9,\n"
        "           missile: stinger-missiles-2, scatter_pack: scatter-pack-v-rockets-2}\n");
    ck_assert(hover(app, 0, 3)->banks[1] && hover(app, 0, 3)->bank_count == 1);
    ck_assert(hover(app, 0, 4)->banks[0] && hover(app, 0, 4)->bank_count == 1);
    click(app, "Bank 1");
    click_square(app, 0, 3);
    ck_assert_int_eq(order_at(app, 1).bank, 0);
    app_destroy(app);
}
END_TEST

START_TEST(tab_goes_round_the_enemies_and_the_pointer_takes_over_when_it_moves)
{
    ui_app *app = in_battle(
        TWO_HUMANS(STACK(WITH_SPECIAL(""), 2, 3), STACK(HULK, 3, 3) ", " STACK(HULK, 8, 0)));
    const fray_stack_id visited[] = {1, 2, 1};
    for (int press = 0; press < 3; press++) {
        press_key(app, SDLK_TAB);
        ck_assert_int_eq(battle_in(app)->panels.pointing.plan.target, visited[press]);
    }
    ck_assert_int_eq(hover(app, 8, 0)->target, 2);
    press_key(app, SDLK_RETURN);
    ck_assert_int_eq(orders_given(app), 0);
    app_destroy(app);
}
END_TEST

START_TEST(a_forecast_explains_its_hit_chance_and_is_worked_out_once)
{
    ui_app *app =
        in_battle(TWO_HUMANS(STACK("{" QUICK ", weapons: [{type: heavy-laser, count: 3}]}", 2, 3),
                             STACK("{name: Ship, hull: small, shield: deflector-shield-1}", 4, 3)));
    const ui_bank_text bank_text = first_bank_text(app, 4, 3);
    ck_assert(says(bank_text, "attack 5 − defense 3 − range 1"));
    ck_assert(says(bank_text, "3 shots of 1–7, shield 1"));
    ck_assert_double_eq_tol(bank_text.hit_chance, 0.6, 1e-9);
    ck_assert(bank_text.spread.fewest == 0 && bank_text.spread.most == 1);
    app_draw(app);
    ck_assert_int_eq(battle_in(app)->panels.forecasts.made, 1);
    app_destroy(app);
}
END_TEST

START_TEST(a_forecast_warns_of_shots_that_cannot_get_through)
{
    ui_app *app = in_battle(TWO_HUMANS(STACK(WITH_SPECIAL(""), 2, 3), STACK(WALL, 3, 3)));
    ck_assert(says(first_bank_text(app, 3, 3), "No shot can get through"));
    app_destroy(app);
}
END_TEST

#define BOAT "{" QUICK ", weapons: [{type: nuclear-missile-5, count: 1}]}"
#define RUNNER "{name: Ship, hull: small, engine: subspace-drives, maneuver: maneuver-3}"

START_TEST(a_forecast_warns_of_a_salvo_that_can_be_outrun_or_cannot_land)
{
    ui_app *app = in_battle(TWO_HUMANS(STACK(BOAT, 0, 0), STACK(RUNNER, 4, 4)));
    ck_assert(says(first_bank_text(app, 4, 4), "The target can outrun the salvo"));
    app_destroy(app);
    app = in_battle("rules: rotp\n" TWO_HUMANS(STACK(BOAT, 0, 0), STACK(HULK, 7, 7)));
    ck_assert(says(first_bank_text(app, 7, 7), "The salvo cannot land from here"));
    app_destroy(app);
}
END_TEST

START_TEST(large_forecasts_are_spread_over_frames)
{
    ui_app *app = in_battle(TWO_HUMANS(
        STACK("{" QUICK ", weapons: [{type: laser, count: 600}, {type: laser, count: 700}]}", 2, 3),
        STACK(HULK, 3, 3)));
    hover(app, 3, 3);
    ck_assert_int_eq(battle_in(app)->panels.forecasts.made, 1);
    ck_assert(app_is_animating(app));
    settle(app);
    app_draw(app);
    ck_assert_int_eq(battle_in(app)->panels.forecasts.made, 2);
    ck_assert(!app_is_animating(app));
    app_destroy(app);
}
END_TEST

/* Walls move one square and shoot one more, so the nearest safe column is three away. */
START_TEST(the_fleet_advances_until_contact_is_near_and_undo_takes_that_back)
{
    ui_app *app = in_battle("attacker: {stacks: [" STACK(WALL, 0, 3) ", " STACK(
        WALL, 0, 4) "]}\n"
                    "defender: {player: human, stacks: [" STACK(WALL, 9, 3) "]}");
    click(app, "Advance");
    for (settle(app); shown_view(app)->acting == 2; settle(app))
        click(app, "End turn");
    ck_assert_int_eq(shown_view(app)->stacks[0].at.x, 6);
    ck_assert_int_eq(shown_view(app)->stacks[1].at.x, 6);
    ck_assert(!has_control(app, "Advance"));
    while (has_control(app, "Undo"))
        click(app, "Undo");
    ck_assert_int_eq(orders_given(app), 0);
    app_destroy(app);
}
END_TEST

START_TEST(a_click_stops_an_advance)
{
    ui_app *app =
        in_battle(TWO_HUMANS(STACK(WALL, 0, 3) ", " STACK(WALL, 0, 4), STACK(WALL, 9, 3)));
    app->settings.speed = 1;
    press_key(app, SDLK_v);
    click_square(app, 5, 0);
    settle(app);
    ck_assert_int_eq(shown_view(app)->acting, 1);
    ck_assert_int_eq(shown_view(app)->stacks[1].at.x, 0);
    app_destroy(app);
}
END_TEST

START_TEST(a_stalemate_can_be_skipped_to_the_round_limit)
{
    ui_app *app = in_battle(TWO_HUMANS(STACK(WALL, 2, 3), STACK(WALL, 3, 3)));
    app->settings.quit_after_battle = true;
    while (shown_view(app)->round <= FRAY_STALEMATE_ROUNDS) {
        ck_assert(!has_control(app, "Skip"));
        click(app, "End turn");
    }
    click(app, "Skip");
    click(app, "Skip");
    settle(app);
    fray_outcome outcome;
    ck_assert_int_eq(fray_replay_outcome(app->finished->replay, &outcome), FRAY_OK);
    ck_assert_int_eq(outcome.ended, FRAY_ENDED_TURN_LIMIT);
    ck_assert_int_eq(outcome.rounds, 100);
    app_destroy(app);
}
END_TEST

START_TEST(a_bombardment_leaves_the_population_that_was_chosen)
{
    ui_app *app = in_battle("attacker: {stacks: [{count: 90, design: {name: Ship, hull: large,\n"
                            "            weapons: [{type: nuclear-bomb, count: 9}]}}]}\n"
                            "defender: {colony: {name: Vega, population: 80}}\n");
    app->settings.quit_after_battle = true;
    click(app, "Population to leave");
    click(app, "+");
    press_key(app, SDLK_DOWN);
    press_key(app, SDLK_RETURN);
    settle(app);
    fray_outcome outcome;
    ck_assert_int_eq(fray_replay_outcome(app->finished->replay, &outcome), FRAY_OK);
    ck_assert_int_eq((int)outcome.colony.population, 80 / 2 + 1 - 80 / 10);
    app_destroy(app);
}
END_TEST

#define REPULSOR_DUEL                                                                              \
    "rules: {max_rounds: 8}\n"                                                                     \
    "attacker: {retreat: false, stacks: [" STACK(                                                  \
        WITH_SPECIAL(""), 2,                                                                       \
        3) "]}\n"                                                                                  \
           "defender: {retreat: false, stacks: [" STACK(                                           \
               "{name: Ship, hull: huge, weapons: [{type: heavy-laser, count: 1}], "               \
               "specials: [repulsor-beam]}",                                                       \
               3, 3) "]}"

static void copy_by_mouse(ui_app *app, const fray_order *order)
{
    const fray_square at =
        order->type == FRAY_ORDER_FIRE ? shown_view(app)->stacks[order->target].at : order->to;
    if (order->type == FRAY_ORDER_END)
        click(app, "End turn");
    else
        click_square(app, at.x, at.y);
}

static uint64_t hash_of_repulsor_duel(bool on_auto, fray_ai *ai)
{
    ui_app *app = in_battle(REPULSOR_DUEL);
    app->settings.quit_after_battle = true;
    if (on_auto)
        click(app, "Auto");
    for (settle(app); !app->finished; settle(app)) {
        const fray_order order = fray_ai_order(ai, match_battle(battle_in(app)->match), NULL);
        copy_by_mouse(app, &order);
    }
    ck_assert_int_gt(count_events(app->finished->replay, FRAY_EVENT_PUSH, 1), 0);
    const uint64_t hash = match_last_step(app->finished)->hash;
    app_destroy(app);
    return hash;
}

START_TEST(a_repulsor_works_alike_by_mouse_on_auto_and_headless)
{
    fray_scenario *scenario =
        fray_scenario_parse(REPULSOR_DUEL, strlen(REPULSOR_DUEL), "test", NULL, NULL);
    fray_setup *setup = fray_setup_create(scenario, NULL);
    fray_battle *battle = fray_battle_create(setup, 1, NULL);
    fray_ai *ai = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    fray_battle_play(battle, ai, ai, NULL);
    ck_assert_uint_eq(hash_of_repulsor_duel(false, ai), fray_battle_hash(battle));
    fray_ai *commodore = fray_ai_create(FRAY_PLAYER_COMMODORE);
    fray_battle_reset(battle, 1, NULL);
    fray_battle_play(battle, commodore, ai, NULL);
    ck_assert_uint_eq(hash_of_repulsor_duel(true, commodore), fray_battle_hash(battle));
    fray_ai_destroy(commodore);
    fray_ai_destroy(ai);
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_repulsor_keeps_short_beams_from_closing_in_and_says_so)
{
    ui_app *app =
        in_battle(TWO_HUMANS(STACK(WITH_SPECIAL(""), 2, 3),
                             STACK("{name: Ship, hull: huge, specials: [repulsor-beam]}", 4, 3)));
    click_square(app, 4, 3);
    click_square(app, 3, 3);
    ck_assert_int_eq(orders_given(app), 0);
    ck_assert_str_eq(plan_describe(hover(app, 3, 3), shown_view(app)).text,
                     "An enemy repulsor closes this square.");
    app_destroy(app);
}
END_TEST

static uint64_t hash_of_frame_part(const ui_app *app, ui_box box)
{
    const ui_image *frame = &app->gui.canvas->frame;
    uint64_t hash = 0;
    for (int y = (int)box.y; y < box.y + box.h; y++)
        for (int x = (int)box.x; x < box.x + box.w; x++)
            hash = hash * 31 + frame->pixels[y * frame->width + x];
    return hash;
}

#define GHOST "{name: Ship, hull: small, specials: [cloaking-device]}"
#define SEVEN_BANKS                                                                                \
    "{" QUICK ", weapons: [{type: heavy-laser, count: 90}, {type: ion-cannon, count: 90}, "        \
    "{type: nuclear-missile-5, count: 9}, {type: plasma-torpedoes, count: 2}], "                   \
    "specials: [black-hole-generator, energy-pulsar, repulsor-beam]}"

START_TEST(forecasts_for_the_corners_and_for_a_cloaked_stack_keep_to_their_column)
{
    ui_app *app = in_battle(TWO_HUMANS(
        STACK(SEVEN_BANKS, 4, 3),
        STACK(GHOST, 0, 0) ", " STACK(RUNNER, 9, 0) ", " STACK(WALL, 0, 7) ", " STACK(HULK, 9, 7)));
    click(app, "End turn");
    const ui_box margins[] = {{LAYOUT_WIDTH - GAP, 0, GAP, LAYOUT_HEIGHT},
                              {0, LAYOUT_HEIGHT - 50, LAYOUT_WIDTH, 50}};
    hover(app, 5, 5);
    const uint64_t untouched[] = {hash_of_frame_part(app, margins[0]),
                                  hash_of_frame_part(app, margins[1])};
    for (int corner = 0; corner < 4; corner++) {
        ck_assert_int_eq(hover(app, corner % 2 * 9, corner / 2 * 7)->target, corner + 1);
        for (int margin = 0; margin < 2; margin++)
            ck_assert_uint_eq(hash_of_frame_part(app, margins[margin]), untouched[margin]);
    }
    click(app, "Close in");
    ck_assert(says(first_bank_text(app, 0, 0), "attack 5 − defense 3 − cloak 5"));
    app_destroy(app);
}
END_TEST

START_TEST(double_clicks_in_mid_animation_give_no_order)
{
    const char *const controls[] = {"End turn", "Retreat", "Advance",
                                    "Bank 1",   "Bank 2",  "Teleport"};
    for (size_t control = 0; control < SDL_arraysize(controls); control++) {
        ui_app *app = in_battle(TWO_HUMANS(
            STACK(WITH_SPECIAL("stasis-field, sub-space-teleporter"), 0, 3), STACK(HULK, 9, 3)));
        app->settings.speed = 1;
        const SDL_Point place = place_of_control(app, controls[control]);
        click_square(app, 1, 3);
        click_at(app, place);
        click_at(app, place);
        settle(app);
        ck_assert_int_eq(orders_given(app), 1);
        ck_assert(has_control(app, "End turn"));
        app_destroy(app);
    }
}
END_TEST

void add_bank_and_forecast_cases(Suite *suite)
{
    ADD_CASE(suite, "banks and forecasts",
             fire_can_be_split_and_a_spent_bank_says_why_it_is_disabled,
             a_special_is_not_fired_with_the_guns_nor_left_armed_for_the_next_turn,
             a_projector_fires_before_the_guns_and_a_repulsor_after,
             a_pulsar_warns_of_the_friends_that_it_then_hits,
             bases_launch_what_gets_more_through_the_shield_unless_told_otherwise,
             tab_goes_round_the_enemies_and_the_pointer_takes_over_when_it_moves,
             a_forecast_explains_its_hit_chance_and_is_worked_out_once,
             a_forecast_warns_of_shots_that_cannot_get_through,
             a_forecast_warns_of_a_salvo_that_can_be_outrun_or_cannot_land,
             large_forecasts_are_spread_over_frames,
             the_fleet_advances_until_contact_is_near_and_undo_takes_that_back,
             a_click_stops_an_advance, a_stalemate_can_be_skipped_to_the_round_limit,
             a_bombardment_leaves_the_population_that_was_chosen,
             a_repulsor_works_alike_by_mouse_on_auto_and_headless,
             a_repulsor_keeps_short_beams_from_closing_in_and_says_so,
             forecasts_for_the_corners_and_for_a_cloaked_stack_keep_to_their_column,
             double_clicks_in_mid_animation_give_no_order);
}
