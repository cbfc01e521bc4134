/* The armada screen, through the events that a window would deliver. */
#include "cases.h"
#include "driver.h"
#include "kit/draw/assets.h"
#include "screens/models/armada/state.h"
#include "support/scratch.h"

#include <SDL.h>
#include <string.h>

static ui_armada *screen_in(const ui_app *app)
{
    ui_model_page *model_page = model_page_of(app->screen);
    REQUIRE(model_page && model_page_scenario(model_page)->armada, "the screen is another");
    return (ui_armada *)model_page;
}

/* Small, as its odds are worked out at every edit. */
static ui_app *in_skirmish(uint64_t seed)
{
    write_file("skirmish.yaml",
               "model: armada\nunits: {id: wasp, like: light-fighter}\n"
               "attacker: {fleets: [{units: {wasp: 6}}, {units: {cruiser: 1}}]}\n"
               "defender: {fleets: {units: {light-laser: 9, small-shield-dome: 1}}}");
    return in_stock("skirmish.yaml", seed);
}

static int32_t type_called(const ui_app *app, const char *id)
{
    return fray_armada_find_type(armada_of(screen_in(app)), id);
}

static fray_armada_battle *fought(const fray_scenario *scenario, uint64_t seed)
{
    fray_armada_battle *battle = fray_armada_battle_create(scenario, seed, NULL);
    while (fray_armada_battle_step(battle) == FRAY_OK)
        continue;
    return battle;
}

/* The screen must have ended on the battle that the engine alone fights. */
static void assert_ended_truly(const ui_app *app)
{
    const ui_model_page *model_page = &screen_in(app)->model_page;
    ck_assert_int_eq(model_page->phase, PHASE_OVER);
    fray_armada_battle *battle = fought(model_page_scenario(model_page), model_page->seed);
    char *expected = fray_armada_battle_json(battle);
    char *shown = model_page->type->json(model_page);
    ck_assert(strcmp(shown, expected) == 0);
    fray_text_destroy(shown);
    fray_text_destroy(expected);
    fray_armada_battle_destroy(battle);
}

START_TEST(a_battle_ends_alike_when_watched_stepped_or_skipped)
{
    ui_app *app = in_skirmish(4);
    const ui_armada *screen = screen_in(app);
    click(app, "Start");
    wait_for(app, 1);
    ck_assert(screen->clock > 0 && screen->clock < 1);
    ck_assert_int_eq(screen->tab, TAB_REPORT);
    app_draw(app);
    settle(app);
    assert_ended_truly(app);

    press_key(app, SDLK_r);
    ck_assert_int_eq(screen->tab, TAB_ATTACKER);
    for (int round = 1; screen->model_page.phase != PHASE_OVER; round++) {
        press_key(app, SDLK_PERIOD);
        settle(app);
        ck_assert_double_eq(screen->clock, round);
    }
    assert_ended_truly(app);

    press_key(app, SDLK_r);
    press_key(app, SDLK_END);
    wait_for(app, 0.02);
    assert_ended_truly(app);
    app_destroy(app);
}
END_TEST

START_TEST(each_round_and_the_end_are_heard_unless_skipped)
{
    ui_app *app = in_skirmish(4);
    const ui_armada *screen = screen_in(app);
    int heard[SOUND_COUNT] = {0};
    click(app, "Start");
    listen_to_end(app, heard);
    ck_assert_int_eq(heard[SOUND_LASER], screen->latest.report.rounds);
    ck_assert_int_gt(heard[SOUND_KILL], 0);
    ck_assert_int_eq(heard[SOUND_END], 1);

    press_key(app, SDLK_r);
    press_key(app, SDLK_END);
    settle(app);
    ck_assert_int_eq(app->sounds.count, 0);
    app_destroy(app);
}
END_TEST

START_TEST(fleets_levels_and_rules_are_edited_and_then_fought)
{
    ui_app *app = at_menu(settings_defaults());
    jobs_set_timing(app->jobs, JOBS_HELD);
    click(app, "Side models");
    click(app, "Armada");
    click(app, "New");
    fill_in(app, "cruiser", "40");
    fill_in(app, "Weapons", "12");
    click(app, "Add a fleet");
    fill_in(app, "Fleet name", "Convoy");
    click(app, "small-cargo +");
    click(app, "Defender");
    fill_in(app, "rocket-launcher", "5");
    click(app, "Rules");
    click(app, "Article");
    fill_in(app, "Metal", "9000");

    const fray_armada *armada = armada_of(screen_in(app));
    const fray_armada_fleet *fleets = armada->sides[FRAY_ATTACKER].fleets;
    ck_assert_int_eq(fleets[0].units[type_called(app, "cruiser")], 40);
    ck_assert_int_eq(fleets[1].units[type_called(app, "small-cargo")], 1);
    ck_assert_int_eq(fleets[1].tech.weapons, 12);
    ck_assert_str_eq(fleets[1].name, "Convoy");
    ck_assert_int_eq(fray_armada_side_units(&armada->sides[FRAY_DEFENDER]), 5);
    ck_assert(armada->rules.exact_shields && !armada->rules.rapid_fire);
    jobs_finish(app->jobs);
    jobs_set_timing(app->jobs, JOBS_AT_ONCE);
    ck_assert_double_eq(model_page_odds(&screen_in(app)->model_page)->attacker_win.p, 1);
    press_key(app, SDLK_END);
    settle(app);
    assert_ended_truly(app);
    ck_assert_uint_eq(screen_in(app)->latest.report.loot.metal, 4500);

    click(app, "Attacker");
    click(app, "Previous fleet");
    click(app, "Remove this fleet");
    ck_assert_int_eq(screen_in(app)->model_page.phase, PHASE_EDITING);
    ck_assert_str_eq(armada_of(screen_in(app))->sides[FRAY_ATTACKER].fleets[0].name, "Convoy");
    press_key_with(app, KMOD_LCTRL, SDLK_z);
    ck_assert_int_eq(armada_of(screen_in(app))->sides[FRAY_ATTACKER].fleet_count, 2);
    app_destroy(app);
}
END_TEST

static void copy_to_clipboard(const char *text)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    ck_assert_int_eq(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    ck_assert_int_eq(SDL_SetClipboardText(text), 0);
}

START_TEST(paste_fills_the_fleet_being_edited_as_one_step_of_undo)
{
    ui_app *app = in_skirmish(1);
    const ui_armada *screen = screen_in(app);
    const int32_t cruiser = type_called(app, "cruiser");
    click(app, "Next fleet");
    copy_to_clipboard("Wasps 2\nReaper 3\nWeapons 4\nABM 60");
    click(app, "Paste");
    const fray_armada_fleet *fleets = armada_of(screen)->sides[FRAY_ATTACKER].fleets;
    ck_assert_int_eq(fleets[0].units[type_called(app, "wasp")], 6);
    ck_assert_int_eq(fleets[1].units[type_called(app, "wasp")], 2);
    ck_assert_int_eq(fleets[1].units[type_called(app, "reaper")], 3);
    ck_assert_int_eq(fleets[1].units[cruiser], 0);
    ck_assert_int_eq(fleets[1].tech.weapons, 4);
    ck_assert_uint_eq(screen->paste.left_out.count, 1);
    app_draw(app);
    click(app, "Close");

    press_key_with(app, KMOD_LCTRL, SDLK_z);
    fleets = armada_of(screen)->sides[FRAY_ATTACKER].fleets;
    ck_assert_int_eq(fleets[1].units[cruiser], 1);
    ck_assert_int_eq(fleets[1].tech.weapons, 0);

    copy_to_clipboard("Cruiser 9\n5 DS");
    press_key_with(app, KMOD_LCTRL, SDLK_v);
    ASSERT_HOLDS(app->notice.text, "Line 2: \"DS\" could be");
    ck_assert_int_eq(fleets[1].units[cruiser], 1);
    app_destroy(app);
}
END_TEST

START_TEST(a_field_keeps_the_paste_key_unless_the_text_has_several_lines)
{
    ui_app *app = in_skirmish(1);
    const fray_armada_fleet *fleet = armada_of(screen_in(app))->sides[FRAY_ATTACKER].fleets;
    click(app, "Fleet name");
    copy_to_clipboard("5 Bombers");
    press_key_with(app, KMOD_LCTRL, SDLK_v);
    ck_assert_int_eq(fleet->units[type_called(app, "bomber")], 0);
    copy_to_clipboard("7 Bombers\n2 Cruisers");
    press_key_with(app, KMOD_LCTRL, SDLK_v);
    ck_assert_int_eq(fleet->units[type_called(app, "bomber")], 7);
    ck_assert_str_eq(fleet->name, "5 Bombers");
    app_destroy(app);
}
END_TEST

START_TEST(too_many_units_are_shown_but_not_fought)
{
    ui_app *app = in_skirmish(1);
    fill_in(app, "cruiser", "999999999");
    ck_assert_ptr_nonnull(
        strstr(model_page_fault(&screen_in(app)->model_page)->message, "at most"));
    app_draw(app);
    press_key(app, SDLK_SPACE);
    ck_assert_int_eq(screen_in(app)->model_page.phase, PHASE_EDITING);
    app_destroy(app);
}
END_TEST

START_TEST(the_picture_waits_for_a_slow_battle_and_the_report_opens_meanwhile)
{
    ui_app *app = in_skirmish(1);
    jobs_set_timing(app->jobs, JOBS_HELD);
    click(app, "Start");
    wait_for(app, 5);
    ck_assert_double_eq(screen_in(app)->clock, 0);
    click(app, "Full report");
    app_draw(app);
    jobs_finish(app->jobs);
    settle(app);
    click(app, "Close");
    assert_ended_truly(app);
    app_destroy(app);
}
END_TEST

static void check_tokens(const ui_formation *formation, const ui_unit_counts *counts,
                         fray_side side, ui_box box)
{
    const ui_side_tokens *side_tokens = &formation->sides[side];
    int32_t standing[ALL_TYPES] = {0};
    for (int32_t index = 0; index < side_tokens->count; index++) {
        const ui_token *token = &side_tokens->tokens[index];
        REQUIRE(box_contains(box, token->at), "token %d is outside its side's area", index);
        standing[token->type] += isinf(formation_fall(formation, counts, side, index)) != 0;
    }
    for (int32_t type = 0; type < ALL_TYPES; type++) {
        const double start = (double)counts->left[side][0][type];
        const double left = (double)counts->left[side][counts->rounds][type];
        REQUIRE(side_tokens->tokens_of[type] == ceil(start / (double)formation->units_a_token),
                "type %d has %d tokens", type, side_tokens->tokens_of[type]);
        REQUIRE(start == 0 || standing[type] == ceil(side_tokens->tokens_of[type] * left / start),
                "%d of type %d stand", standing[type], type);
    }
}

START_TEST(the_tokens_thin_out_as_the_report_says)
{
    const char *const ids[] = {"armada-alliance", "armada-million"};
    for (size_t index = 0; index < SDL_arraysize(ids); index++) {
        fray_scenario *scenario = fray_scenario_load(ids[index], NULL, NULL);
        fray_armada_battle *battle = fought(scenario, 1);
        ui_unit_counts counts;
        ui_formation formation;
        unit_counts_of_report(&counts, fray_armada_battle_report(battle));
        formation_arrange(&formation, (ui_box){0, 0, 800, 360}, scenario->armada, &counts);
        check_tokens(&formation, &counts, FRAY_ATTACKER, (ui_box){0, 0, 400, 360});
        check_tokens(&formation, &counts, FRAY_DEFENDER, (ui_box){400, 0, 400, 360});
        fray_armada_battle_destroy(battle);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

START_TEST(every_stock_unit_has_art_of_its_own)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_ARMADA);
    for (int32_t type = 0; type < FRAY_ARMADA_STOCK_TYPES; type++) {
        const char *art = unit_look(scenario->armada, type)->art;
        ck_assert_ptr_nonnull(asset_find(string_format("%s.svg", art).text));
        if (strncmp(art, "unit-", strlen("unit-")) == 0)
            ck_assert_str_eq(art + strlen("unit-"), scenario->armada->types[type].id.text);
        for (int32_t other = 0; other < type; other++)
            ck_assert_str_ne(art, unit_look(scenario->armada, other)->art);
    }
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_storm_of_input_leaves_the_picture_true_to_the_scenario)
{
    static const SDL_Keycode keys[] = {SDLK_SPACE, SDLK_PERIOD, SDLK_END, SDLK_r, SDLK_l,
                                       SDLK_1,     SDLK_2,      SDLK_3,   SDLK_4, SDLK_5};
    for (uint32_t seed = 0; seed < (uint32_t)trials(2); seed++) {
        ui_app *app = in_skirmish(seed);
        jobs_set_timing(app->jobs, JOBS_HELD);
        for (int move = 0; move < 1000; move += 4) {
            const double kind = scatter(seed, move);
            const double choice = scatter(seed, move + 1);
            const ui_image frame = app->gui.canvas->frame;
            /* Over the sidebar, which has every control that is the screen's own. */
            const SDL_Point place = {(int)(frame.width * 0.33 * choice),
                                     (int)(frame.height * lerp(0.1, 0.9, scatter(seed, move + 2)))};
            point_at(app, place);
            if (kind < 0.45)
                click_at(app, place);
            else if (kind < 0.55)
                type_text(app, choice < 0.5 ? "0" : "12");
            else if (kind < 0.62)
                turn_wheel(app, choice < 0.5 ? -3 : 2);
            else if (kind < 0.85)
                press_key(app, keys[(int)(choice * 10)]);
            else if (kind < 0.88)
                press_key_with(app, KMOD_LCTRL, SDLK_z);
            else if (kind < 0.99)
                wait_for(app, choice);
            else
                app_resize(app, 1024 + (int)(400 * choice), 640, 1);
            if (move % 200 == 0 && screen_in(app)->job)
                jobs_finish(app->jobs);
            if (move % 40 == 0)
                app_draw(app);
            const ui_armada *screen = screen_in(app);
            REQUIRE(screen->counts.left[0][0][ALL_TYPES] ==
                        fray_armada_side_units(&armada_of(screen)->sides[0]),
                    "seed %u, move %d", seed, move);
        }
        app_destroy(app);
    }
}
END_TEST

void add_armada_cases(Suite *suite)
{
    ADD_CASE(suite, "armada", a_battle_ends_alike_when_watched_stepped_or_skipped,
             each_round_and_the_end_are_heard_unless_skipped,
             fleets_levels_and_rules_are_edited_and_then_fought,
             paste_fills_the_fleet_being_edited_as_one_step_of_undo,
             a_field_keeps_the_paste_key_unless_the_text_has_several_lines,
             too_many_units_are_shown_but_not_fought,
             the_picture_waits_for_a_slow_battle_and_the_report_opens_meanwhile,
             the_tokens_thin_out_as_the_report_says, every_stock_unit_has_art_of_its_own,
             a_storm_of_input_leaves_the_picture_true_to_the_scenario);
}
