/* The custom battle screen. */
#include "cases.h"
#include "custom_driver.h"

#include <stdlib.h>

/* The classic Fighter costs 20 BC, the Bomber 79 and the Colony Ship 570. */
static const char skirmish[] =
    "attacker: {retreat: never, stacks: [{design: Fighter, count: 6}]}\n"
    "defender: {retreat: never, stacks: [{design: Fighter, count: 5}]}\n";

static const char lances[] = "components: [{id: lance, like: laser, max_damage: %d}]\n"
                             "designs: [{name: Lancer, hull: medium, weapons: [lance]}]\n";

static int64_t cost_of(const ui_app *app, fray_side side)
{
    return custom_in(app)->fleets.costs[side];
}

static void assert_remade(const ui_app *app, const char *scenario)
{
    write_file("expected.yaml", scenario);
    assert_same_as_file(app, "expected.yaml");
}

START_TEST(a_battle_needs_both_sides_and_a_fleet_holds_six_stacks)
{
    ui_app *app = at_custom_battle();
    app_draw(app);
    for (int stack = 0; stack < FRAY_MAX_FLEET_STACKS; stack++)
        add_ships(app, FRAY_ATTACKER, stack == 1 ? "Bomber" : "Fighter");
    ck_assert(!has_control(app, "attacker Add") && !has_control(app, "Fight"));
    click(app, "Colony");
    ck_assert(has_control(app, "Fight"));
    click(app, "attacker Remove 1");
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stack_count, 5);
    ck_assert_str_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].design.name, "Bomber");
    ck_assert(has_control(app, "attacker Add"));
    app_draw(app);
    app_destroy(app);
}
END_TEST

START_TEST(the_cost_runs_with_the_counts_and_a_typed_count_is_undone_whole)
{
    ui_app *app = in_custom_battle(skirmish);
    add_ships(app, FRAY_ATTACKER, "Bomber");
    type_into(app, "attacker Count 2", "10");
    ck_assert_int_eq(cost_of(app, FRAY_ATTACKER), 6 * 20 + 10 * 79);
    type_into(app, "attacker Count 1", "250");
    ck_assert_int_eq(cost_of(app, FRAY_ATTACKER), 250 * 20 + 10 * 79);
    press_key_with(app, KMOD_CTRL, SDLK_z);
    ck_assert_int_eq(cost_of(app, FRAY_ATTACKER), 6 * 20 + 10 * 79);
    app_destroy(app);
}
END_TEST

START_TEST(undo_goes_back_as_far_as_its_depth)
{
    ui_app *app = in_custom_battle(skirmish);
    for (int edit = 0; edit < MOST_VERSIONS; edit++) {
        click(app, "attacker Count 1 +");
        click(app, "defender Count 1 +");
    }
    int undone = 0;
    for (; has_control(app, "Undo"); undone++)
        click(app, "Undo");
    ck_assert_int_eq(undone, MOST_VERSIONS - 1);
    ck_assert_int_eq(fleet_in(app, FRAY_DEFENDER)->stacks[0].count, 5 + MOST_VERSIONS / 2);
    app_destroy(app);
}
END_TEST

START_TEST(every_setting_reaches_the_saved_file)
{
    ui_app *app = in_custom_battle(skirmish);
    type_into(app, "Battle name", "Битва: №1");
    type_into(app, "attacker Name", "赤い艦隊");
    pick(app, "attacker Player", "Admiral");
    pick(app, "defender Player", "Cadet");
    pick(app, "attacker Race", "Alkari");
    pick(app, "defender Tech", "Tech 12");
    pick(app, "attacker Retreat", "From round 4");
    pick(app, "defender Retreat", "Allowed");
    pick(app, "Asteroids", "Belt");
    click(app, "Nebula");
    type_into(app, "Seed", "4x2");
    click(app, "Rules");
    click(app, "MOO1");
    type_into(app, "Rounds", "30");
    app_draw(app);
    click(app, "Done");
    click(app, "Colony");
    click(app, "Edit colony");
    type_into(app, "Colony name", "Vega");
    type_into(app, "Population", "80");
    type_into(app, "Factories", "0");
    type_into(app, "Bases", "3");
    click(app, "2");
    click(app, "Interdictor");
    pick(app, "Armor", "Duralloy");
    pick(app, "Computer", "None");
    app_draw(app);
    click(app, "Done");
    browse_to(app, "Save as", "siege");
    assert_same_as_file(app, "data/siege.yaml");
    assert_remade(app,
                  "name: 'Битва: №1'\nseed: 42\nasteroids: belt\nnebula: true\n"
                  "rules: {preset: moo1, max_rounds: 30}\n"
                  "attacker: {name: 赤い艦隊, player: admiral, race: alkari, retreat: 4,\n"
                  "  stacks: [{design: Fighter, count: 6}]}\n"
                  "defender: {player: cadet, tech: 12, stacks: [{design: Fighter, count: 5}],\n"
                  "  colony: {name: Vega, population: 80, bases: 3, antidote: 2,\n"
                  "    interdictor: true, armor: duralloy, computer: none}}\n");
    app_destroy(app);
}
END_TEST

START_TEST(each_switch_sets_its_own_rule_and_is_explained)
{
    static const char *const switches[][2] = {
        {"Whole shields", "whole_shields"},
        {"Overflow accuracy", "overflow_accuracy"},
        {"Delayed retreat", "delayed_retreat"},
        {"Planet forward", "planet_forward"},
        {"Asteroid cover", "asteroid_cover"},
        {"Asteroids vanish", "asteroids_vanish"},
        {"Salvos die with their launcher", "salvos_die_with_launcher"},
        {"Straight-line flight", "straight_line_flight"},
        {"Stasis ends the battle", "stasis_ends_battle"},
        {"Repair restores stripped hull", "repair_restores_ceiling"},
        {"Full torpedoes on colonies", "full_torpedoes_on_colonies"},
        {"Stale cloak rank", "stale_cloak_rank"},
        {"No torpedo decay", "no_torpedo_decay"},
        {"Slow colonies", "slow_colonies"},
        {"Single hellfire", "single_hellfire"},
        {"Streams pierce colonies", "streams_pierce_colonies"},
        {"Shared stasis", "shared_stasis"},
        {"Salvos keep their attack", "salvos_keep_attack"},
        {"Attacker wins stand-offs", "attacker_wins_stand_offs"},
        {"Old custom figures", "old_custom_figures"},
    };
    ui_app *app = in_custom_battle(skirmish);
    click(app, "Rules");
    for (size_t index = 0; index < SDL_arraysize(switches); index++) {
        point_at(app, place_of_control(app, switches[index][0]));
        ck_assert(has_control(app, switches[index][0]));
        ck_assert_str_ne(app->gui.tip.text, "");
        click(app, switches[index][0]);
        assert_remade(app,
                      string_format("%srules: {%s: true}\n", skirmish, switches[index][1]).text);
        click(app, "Reset");
    }
    assert_remade(app, skirmish);
    app_destroy(app);
}
END_TEST

START_TEST(saving_keeps_what_the_screen_does_not_edit)
{
    static const char before[] =
        "description: By hand.\nasteroids: [[4, 4]]\ncomponents: [{id: laser, max_damage: 5}]\n"
        "defender: {nerve: 4, tech: {weapons: 7.5}, colony: {population: 2.5, at: [8, 1]}}\n"
        "attacker: {bombard: {leave_population: 1}, stacks: [";
    ui_app *app = in_custom_battle(
        string_format("%s{design: Scout, count: 1}, {design: Bomber, count: 3, at: [2, 6]}]}",
                      before)
            .text);
    click(app, "attacker Remove 1");
    click(app, "attacker Count 1 +");
    pick(app, "Asteroids", "Field");
    pick(app, "Asteroids", "Placed");
    click(app, "Edit colony");
    click(app, "Done");
    browse_to(app, "Save as", "kept");
    assert_same_as_file(app, "data/kept.yaml");
    assert_remade(app, string_format("%s{design: Bomber, count: 4, at: [2, 6]}]}", before).text);
    app_destroy(app);
}
END_TEST

START_TEST(every_stock_scenario_opens_and_saves_as_it_is)
{
    ui_app *app = at_custom_battle();
    for (int32_t index = 0; fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index); index++) {
        click(app, "Stock");
        for (int32_t row = 0; row < index; row++)
            press_key(app, SDLK_DOWN);
        press_key(app, SDLK_RETURN);
        browse_to(app, "Save as", string_format("stock-%d", index).text);
        assert_same_as_file(app, fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index));
        assert_same_as_file(app, string_format("data/stock-%d.yaml", index).text);
    }
    app_destroy(app);
}
END_TEST

START_TEST(a_design_brings_its_parts_and_a_clash_is_told)
{
    ui_app *app = at_custom_battle();
    write_file("data/nine.yaml", string_format(lances, 9).text);
    write_file("data/twelve.yaml", string_format(lances, 12).text);
    click(app, "attacker Add");
    browse_to(app, "File", "nine");
    point_at(app, place_of_control(app, "Lancer"));
    app_draw(app);
    click(app, "Lancer");
    add_ships(app, FRAY_DEFENDER, "Lancer");
    ck_assert_ptr_null(app->notice.title);

    drop_file(app, "data/twelve.yaml");
    click(app, "Lancer");
    ASSERT_HOLDS(app->notice.text, "\"lance\": its max damage is 9 here and 12 there");
    click(app, "Close");
    ck_assert_int_eq(custom_in(app)->fleets.ratings[FRAY_ATTACKER][1].weapons[0].part->max_damage,
                     9);
    browse_to(app, "Save as", "lancers");
    assert_same_as_file(app, "data/lancers.yaml");

    while (has_control(app, "Undo"))
        click(app, "Undo");
    ck_assert_ptr_null(fray_catalogue_find(custom_in(app)->editor.scenario->catalogue, "lance"));
    app_destroy(app);
}
END_TEST

START_TEST(equalising_grows_the_cheaper_fleet_in_proportion)
{
    ui_app *app = in_custom_battle("attacker: {stacks: [{design: Fighter, count: 10},"
                                   " {design: Bomber, count: 20}]}\n"
                                   "defender: {stacks: [{design: Fighter, count: 267}]}\n");
    click(app, "Equalise the cost");
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].count, 30);
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stacks[1].count, 60);
    ck_assert_int_eq(fleet_in(app, FRAY_DEFENDER)->stacks[0].count, 267);
    app_destroy(app);

    /* Where the cheaper fleet cannot come closer, the other does. */
    app = in_custom_battle("attacker: {stacks: [{design: Colony Ship, count: 2}]}\n"
                           "defender: {stacks: [{design: Fighter, count: 60}]}\n");
    click(app, "Equalise the cost");
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].count, 2);
    ck_assert_int_eq(fleet_in(app, FRAY_DEFENDER)->stacks[0].count, 57);
    app_destroy(app);
}
END_TEST

START_TEST(random_fleets_suit_the_tech_and_budget_and_keep_the_rest)
{
    ui_app *app = in_custom_battle(string_format("%snebula: true\n", skirmish).text);
    app->settings.has_seed = true;
    click(app, "Random fleets");
    type_into(app, "Tech", "25");
    type_into(app, "Budget", "1");
    click(app, "Roll");
    ck_assert_str_eq(app->notice.title, "No fleets can be made");
    click(app, "Close");
    type_into(app, "Budget", "40000");
    click(app, "Roll");
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        ck_assert_int_le(llabs(cost_of(app, side) - 40000), 4000);
        ck_assert_double_eq(custom_in(app)->fleets.ratings[side][0].tech.level[FRAY_FIELD_WEAPONS],
                            25);
        ck_assert_int_eq(fleet_in(app, side)->retreat_from_round, FRAY_RETREAT_NEVER);
    }
    click(app, "Undo");
    assert_same_as_file(app, "data/given.yaml");
    app_destroy(app);
}
END_TEST

static fray_odds finished_odds(ui_app *app)
{
    fray_odds odds;
    jobs_finish(app->jobs);
    ck_assert(job_read(custom_in(app)->odds.job, &odds));
    return odds;
}

START_TEST(the_odds_are_the_labs_between_captains_and_restart_on_each_edit)
{
    ui_app *app = in_custom_battle(skirmish);
    fray_odds expected;
    const fray_lab_options lab = fray_lab_defaults();
    ck_assert_int_eq(fray_odds_run(custom_in(app)->editor.scenario, &lab, &expected, NULL),
                     FRAY_OK);
    pick(app, "defender Player", "Cadet");
    const fray_odds odds = finished_odds(app);
    ck_assert_int_eq(odds.battles, expected.battles);
    ck_assert_double_eq(odds.attacker_win.p, expected.attacker_win.p);
    ck_assert_double_eq(odds.mean_rounds, expected.mean_rounds);
    app_draw(app);

    type_into(app, "attacker Count 1", "1");
    ck_assert(!job_read(custom_in(app)->odds.job, &expected));
    ck_assert(!app_is_animating(app));
    ck_assert_double_lt(finished_odds(app).attacker_win.high, odds.attacker_win.low);
    app_destroy(app);
}
END_TEST

START_TEST(a_counter_can_be_cancelled_and_else_replaces_the_attackers_until_undone)
{
    ui_app *app = in_custom_battle(skirmish);
    app->settings.has_seed = true;
    click(app, "Find a counter");
    click(app, "Search");
    app_draw(app);
    click(app, "Cancel");
    jobs_finish(app->jobs);
    wait_for(app, 0);
    assert_remade(app, skirmish);

    click(app, "Find a counter");
    type_into(app, "Budget", "400");
    click(app, "Search");
    jobs_finish(app->jobs);
    wait_for(app, 0);
    click(app, "Use this fleet");
    ck_assert_str_ne(fleet_in(app, FRAY_ATTACKER)->stacks[0].design.name, "Fighter");
    ck_assert_int_le(cost_of(app, FRAY_ATTACKER), 400);
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->player, FRAY_PLAYER_HUMAN);
    ck_assert_double_gt(finished_odds(app).attacker_win.low, 0.9);
    click(app, "Undo");
    assert_remade(app, skirmish);
    app_destroy(app);
}
END_TEST

START_TEST(an_overfull_design_fights_only_once_it_is_allowed)
{
    ui_app *app = in_custom_battle(skirmish);
    write_file("heavy.yaml", "designs: [{name: Glutton, hull: small,"
                             " weapons: [{type: laser, count: 9}]}]\n");
    drop_file(app, "heavy.yaml");
    ASSERT_HOLDS(app->notice.text, "Glutton");
    click(app, "Close");
    click(app, "Glutton");
    click(app, "Watch");
    app_draw(app);
    click(app, "Cancel");
    click(app, "Watch");
    click(app, "Allow");
    settle(app);
    click(app, "Back");
    click(app, "Watch");
    settle(app);
    click(app, "Back");

    add_ships(app, FRAY_DEFENDER, "Glutton");
    click(app, "Fight");
    ck_assert(has_control(app, "Allow"));
    app_destroy(app);
}
END_TEST

START_TEST(the_chosen_players_fight_and_the_work_outlasts_the_battle)
{
    ui_app *app = in_custom_battle(skirmish);
    pick(app, "defender Player", "Cadet");
    click(app, "Fight");
    ck_assert_int_eq(battle_in(app)->match->players[FRAY_ATTACKER], FRAY_PLAYER_HUMAN);
    ck_assert_int_eq(battle_in(app)->match->players[FRAY_DEFENDER], FRAY_PLAYER_CADET);
    click(app, "Back");
    click(app, "Leave");
    ck_assert_int_eq(fleet_in(app, FRAY_DEFENDER)->player, FRAY_PLAYER_CADET);
    ck_assert_int_eq(finished_odds(app).battles, ODDS_BATTLES);
    click(app, "Undo");
    assert_remade(app, skirmish);
    app_destroy(app);
}
END_TEST

START_TEST(odds_that_a_battle_stopped_start_again_on_coming_back_from_any_screen)
{
    ui_app *app = in_custom_battle(skirmish);
    click(app, "Fight");
    drop_file(app, UI_FILE("ships.yaml"));
    click(app, "Back");
    ck_assert_int_eq(finished_odds(app).battles, ODDS_BATTLES);
    app_destroy(app);
}
END_TEST

START_TEST(a_ship_designed_on_the_way_joins_the_fleet)
{
    ui_app *app = in_custom_battle(skirmish);
    click(app, "defender Add");
    click(app, "Design a ship");
    type_into(app, "Name", "Lookout");
    click(app, "Back");
    click(app, "Lookout");
    ck_assert_str_eq(fleet_in(app, FRAY_DEFENDER)->stacks[1].design.name, "Lookout");
    app_destroy(app);
}
END_TEST

static void assert_follows_the_file(ui_app *app, const char *path)
{
    ck_assert(has_control(app, "Lancer") && app_watch_files(app) != WATCH_CHANGED);
    write_file(path, "designs: [{name: Fulmar, hull: large}]\n");
    ck_assert(app_watch_files(app) == WATCH_CHANGED);
    wait_for(app, 0.5);
    ck_assert(has_control(app, "Fulmar") && !has_control(app, "Lancer"));

    write_file(path, "designs:\n  - {name: Broken, hull: enormous}\n");
    wait_for(app, 0.5);
    ASSERT_HOLDS(app->notice.text, "ships.yaml:2:");
    click(app, "Close");
    ck_assert(has_control(app, "Fulmar") && app_watch_files(app) != WATCH_CHANGED);
}

START_TEST(designs_on_offer_are_reloaded_when_their_file_is_edited_outside)
{
    ui_app *app = at_custom_battle();
    write_file("ships.yaml", string_format(lances, 9).text);
    drop_file(app, "ships.yaml");
    assert_follows_the_file(app, "ships.yaml");

    click(app, "Stock");
    click(app, "Design a ship");
    write_file("data/ships.yaml", string_format(lances, 9).text);
    browse_to(app, "Open", "ships");
    click(app, "Back");
    assert_follows_the_file(app, "data/ships.yaml");

    click(app, "Design a ship");
    type_into(app, "Name", "Unsaved");
    click(app, "Back");
    write_file("data/ships.yaml", string_format(lances, 9).text);
    wait_for(app, 0.5);
    ck_assert(has_control(app, "Unsaved"));
    app_destroy(app);
}
END_TEST

static const char *tip_shown(ui_app *app)
{
    app_draw(app);
    return app->gui.tip.text;
}

START_TEST(the_key_of_a_disabled_button_says_why_until_the_next_input)
{
    ui_app *app = at_custom_battle();
    point_at(app, place_of_control(app, "Save"));
    press_key(app, SDLK_RETURN);
    ck_assert_str_eq(tip_shown(app), "Both sides need ships");
    press_key_with(app, KMOD_LCTRL, SDLK_z);
    ck_assert_str_eq(tip_shown(app), "Nothing to undo");
    press_key(app, SDLK_z);
    ck_assert_str_eq(tip_shown(app), "Save as a scenario  [Ctrl+S]");
    press_key(app, SDLK_RETURN);
    point_at(app, (SDL_Point){0, 0});
    ck_assert_str_eq(tip_shown(app), "");
    app_destroy(app);
}
END_TEST

void add_custom_cases(Suite *suite)
{
    ADD_CASE(suite, "custom", the_key_of_a_disabled_button_says_why_until_the_next_input,
             a_battle_needs_both_sides_and_a_fleet_holds_six_stacks,
             the_cost_runs_with_the_counts_and_a_typed_count_is_undone_whole,
             undo_goes_back_as_far_as_its_depth, every_setting_reaches_the_saved_file,
             each_switch_sets_its_own_rule_and_is_explained,
             saving_keeps_what_the_screen_does_not_edit,
             every_stock_scenario_opens_and_saves_as_it_is,
             a_design_brings_its_parts_and_a_clash_is_told,
             equalising_grows_the_cheaper_fleet_in_proportion,
             random_fleets_suit_the_tech_and_budget_and_keep_the_rest,
             the_odds_are_the_labs_between_captains_and_restart_on_each_edit,
             a_counter_can_be_cancelled_and_else_replaces_the_attackers_until_undone,
             an_overfull_design_fights_only_once_it_is_allowed,
             the_chosen_players_fight_and_the_work_outlasts_the_battle,
             odds_that_a_battle_stopped_start_again_on_coming_back_from_any_screen,
             a_ship_designed_on_the_way_joins_the_fleet,
             designs_on_offer_are_reloaded_when_their_file_is_edited_outside);
}
