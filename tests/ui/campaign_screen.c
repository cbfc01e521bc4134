/* The campaign's map, refit and offers, in a small campaign of the tests' own. */
#include "cases.h"
#include "driver.h"
#include "screens/campaign/state.h"
#include "shared/campaign_game.h"
#include "shared/reference/reference.h"

#include <starfray/campaign_policy.h>
#include <stdio.h>
#include <string.h>

#define CAMPAIGN_TEXT                                                                              \
    "name: Trial\n"                                                                                \
    "economy: {money: %d, scale: 300, growth: 0, home: 30, settled: 5, captured: 5}\n"             \
    "normal: {enemies: 100, guardian: 100, spare_time: 5}\n"                                       \
    "first_level: 6\n"                                                                             \
    "last_level: 20\n"                                                                             \
    "fleet: [{design: Scout, count: 1}, {design: Fighter, count: %d}, {design: Bomber},\n"         \
    "        {design: Colony Ship, count: 1}, {design: Destroyer}]\n"                              \
    "freighter: {name: Freighter, hull: medium}\n"                                                 \
    "guardian: {name: Guardian, hull: huge, weapons: [{type: laser, count: 9}]}\n"                 \
    "guardians_star: Orion\n"                                                                      \
    "sectors: [{name: First, columns: 5, systems: [%s]}, {name: Second, columns: 5, systems: "     \
    "[patrol]},\n"                                                                                 \
    "          {name: Third, columns: 5, systems: [patrol]}]\n"                                    \
    "races: [{race: human, people: Humans, settles_anywhere: true, peace: %d},\n"                  \
    "        {race: alkari, people: Alkari}, {race: sakkra, people: Sakkra},\n"                    \
    "        {race: psilon, people: Psilons}]\n"                                                   \
    "stars: [Vega, Deneb, Mizar, Spica, Sirius]\n"

enum { SCOUT, FIGHTER, BOMBER, COLONY_SHIP, DESTROYER, FREE };

typedef struct run_terms {
    const char *systems;
    int money;
    int fighters;
    int peace;
    uint64_t seed;
} run_terms;

static ui_app *app;

static ui_campaign *shown(void)
{
    app_draw(app);
    ck_assert(has_control(app, "Rivals") || app->screen->overlays.count > 0);
    return (ui_campaign *)app->screen;
}

static const fray_run_view *view(void)
{
    static fray_run_view seen;
    ck_assert_int_eq(fray_run_look(campaign_game_run(app), &seen), FRAY_OK);
    return &seen;
}

static const fray_run_design *life_in(int slot)
{
    return view()->slots[slot] == FRAY_FREE_SLOT ? NULL : &view()->designs[view()->slots[slot]];
}

static void show_map(void)
{
    ck_assert(navigation_go(app, (ui_destination){.screen = SCREEN_CAMPAIGN}));
    navigation_apply(app);
}

static void start_campaign(const char *text, uint64_t seed)
{
    fray_error error;
    fray_campaign *campaign = fray_campaign_parse(text, strlen(text), "", NULL, &error);
    ck_assert_msg(campaign != NULL, "%s", error.message);
    const fray_run_options options = {seed, fray_id_of("human"), FRAY_DIFFICULTY_NORMAL};
    ck_assert_msg(campaign_game_start(app, campaign, &options, &error), "%s", error.message);
    fray_campaign_destroy(campaign);
    show_map();
}

static void start_run(run_terms terms)
{
    char text[2048];
    snprintf(text, sizeof text, CAMPAIGN_TEXT, terms.money, terms.fighters, terms.systems,
             terms.peace);
    start_campaign(text, terms.seed);
}

static void open_run(run_terms terms)
{
    app = at_menu(settings_defaults());
    start_run(terms);
}

static const char *name_of_choice(int choice)
{
    return view()->systems[view()->choices[choice].system].name;
}

/* Without the window, until the run is in that phase. */
static void play_until(fray_run_phase phase)
{
    while (view()->phase != phase)
        ck_assert_int_eq(fray_run_play_phase(app->campaign.run, FRAY_POLICY_STATIC, NULL), FRAY_OK);
    show_map();
}

static bool knows(const fray_part *part)
{
    return fray_part_is_available(
        fray_campaign_catalogue(fray_run_campaign(campaign_game_run(app))), view()->known,
        &view()->tech, part);
}

static void assert_refused(SDL_Keycode key, const char *reason)
{
    const uint64_t before = fray_run_hash(campaign_game_run(app));
    press_key(app, key);
    app_draw(app);
    ck_assert_msg(strstr(app->gui.tip.text, reason), "the reason is \"%s\"", app->gui.tip.text);
    ck_assert_uint_eq(fray_run_hash(campaign_game_run(app)), before);
}

START_TEST(a_system_is_chosen_by_its_star_its_key_or_its_card)
{
    open_run((run_terms){"patrol", .fighters = 1});
    click(app, name_of_choice(2));
    ck_assert_int_eq(shown()->choice, 2);
    press_key(app, SDLK_1);
    ck_assert_int_eq(shown()->choice, 0);
    click(app, string_format("Refit for %s", name_of_choice(1)).text);
    ck_assert(shown()->choice == 1 && has_control(app, "Fight"));
    press_key(app, SDLK_ESCAPE);
    ck_assert(!has_control(app, "Fight") && view()->time == 0);
    click(app, "Rivals");
    click(app, "Close");
    press_key(app, SDLK_l);
    click(app, "Close");
    click(app, "Later");
    ck_assert(!has_control(app, name_of_choice(0)));
    press_key(app, SDLK_PAGEUP);
    ck_assert(has_control(app, name_of_choice(0)));
    click(app, "Menu");
    ck_assert(has_control(app, "Quick battle"));
    app_destroy(app);
}
END_TEST

START_TEST(ships_are_built_and_cancelled_at_their_price)
{
    open_run((run_terms){"trader", .money = 1000, .fighters = 4});
    click(app, "Fleet");
    ck_assert_int_eq(shown()->slot, DESTROYER);
    press_key(app, SDLK_2);
    const int64_t cost = view()->costs[FIGHTER];
    press_key(app, SDLK_t);
    press_key(app, SDLK_PLUS);
    press_key(app, SDLK_PLUS);
    press_key(app, SDLK_MINUS);
    ck_assert(life_in(FIGHTER)->ships == 15 && view()->money == 1000 - 11 * cost);
    press_key(app, SDLK_x);
    ck_assert_int_eq(life_in(FIGHTER)->ships, 4 + 1000 / cost);
    assert_refused(SDLK_PLUS, "you have");
    press_key(app, SDLK_BACKSPACE);
    ck_assert(life_in(FIGHTER)->ships == 4 && view()->money == 1000);
    assert_refused(SDLK_MINUS, "since the last jump");
    assert_refused(SDLK_n, "no enemy");

    click(app, "+10");
    click(app, "+1");
    ck_assert(life_in(SCOUT)->ships == 12 && shown()->slot == SCOUT);
    click(app, "−1");
    ck_assert_int_eq(life_in(SCOUT)->ships, 11);
    click(app, "Max");
    ck_assert_int_lt(view()->money, view()->costs[SCOUT]);
    click(app, "Cancel new ships");
    ck_assert_int_eq(view()->money, 1000);
    click(app, "Jump there");
    ck_assert_int_eq(view()->time, 1);
    app_destroy(app);
}
END_TEST

START_TEST(scrapping_asks_first_and_refunds_a_quarter)
{
    open_run((run_terms){"trader", .fighters = 8});
    const int64_t cost = view()->costs[FIGHTER];
    press_key(app, SDLK_f);
    press_key(app, SDLK_2);
    press_key(app, SDLK_DELETE);
    press_key(app, SDLK_RETURN);
    ck_assert_int_eq(life_in(FIGHTER)->ships, 8);
    press_key(app, SDLK_DELETE);
    click(app, "Scrap it");
    ck_assert(!life_in(FIGHTER) && view()->money == 2 * cost);
    app_destroy(app);
}
END_TEST

START_TEST(a_seventh_design_is_made_first_and_then_takes_a_slot)
{
    open_run((run_terms){"patrol", .money = 100, .fighters = 1});
    press_key(app, SDLK_RETURN);
    click(app, "Free slot");
    click(app, "Use this design");
    ck_assert(shown()->slot == FREE && life_in(FREE));
    press_key(app, SDLK_2);
    press_key(app, SDLK_i);
    click(app, "Use this design");
    click(app, "Not now");
    ck_assert_str_eq(life_in(BOMBER)->design.name, "Bomber");
    click(app, "New design");
    click(app, "Use this design");
    app_draw(app);
    press_key(app, SDLK_RETURN);
    ck_assert_str_eq(life_in(BOMBER)->design.name, "Fighter 2");
    ck_assert(life_in(BOMBER)->ships == 0 && view()->money == 100);
    click(app, "Improve");
    click(app, "Use this design");
    click(app, "Scrap");
    ck_assert_str_eq(life_in(SCOUT)->design.name, "Scout 2");
    app_destroy(app);
}
END_TEST

START_TEST(a_suggestion_spends_the_money_on_a_new_design)
{
    open_run((run_terms){"patrol", .money = 130, .fighters = 1});
    press_key(app, SDLK_RETURN);
    click(app, "Suggest ships");
    click(app, "Adjust");
    click(app, "Cancel");
    if (has_control(app, "Discard"))
        click(app, "Discard");
    ck_assert(!life_in(FREE) && shown()->refitting);
    press_key(app, SDLK_s);
    press_key(app, SDLK_2);
    ck_assert_int_eq(life_in(FREE)->ships, 130 / view()->costs[FREE]);
    ck_assert(life_in(FREE)->ships > 0 && has_control(app, "Fight"));
    press_key(app, SDLK_BACKSPACE);
    press_key(app, SDLK_s);
    click(app, "Spend half");
    press_key(app, SDLK_RETURN);
    ck_assert(view()->money >= 65 && view()->money < 130);
    app_destroy(app);
}
END_TEST

START_TEST(a_rash_jump_is_warned_of_and_a_sound_one_is_not)
{
    open_run((run_terms){"patrol", .money = 5000, .fighters = 1});
    press_key(app, SDLK_RETURN);
    click(app, "Fight");
    ck_assert(strstr(shown()->warnings.text, "5,000 BC unspent"));
    ck_assert(strstr(shown()->warnings.text, "wins 0%"));
    press_key(app, SDLK_RETURN);
    ck_assert_int_eq(view()->phase, FRAY_RUN_PLANNING);
    press_key(app, SDLK_x);
    press_key(app, SDLK_f);
    app_draw(app);
    ck_assert(view()->phase == FRAY_RUN_BATTLE && battle_in(app));
    show_map();
    click(app, "Back to the battle");
    app_draw(app);
    ck_assert_ptr_nonnull(battle_in(app));
    app_destroy(app);
}
END_TEST

START_TEST(the_commodore_fights_and_research_follows)
{
    open_run((run_terms){"patrol", .money = 5000, .fighters = 200});
    press_key(app, SDLK_RETURN);
    click(app, "Auto-fight");
    click(app, "Jump anyway");
    wait_for(app, 0);
    settle(app);
    ck_assert(view()->battles[0].won && view()->phase == FRAY_RUN_RESEARCH);
    show_map();
    const fray_part *second = view()->offers[1];
    click(app, string_format("About %s", second->name).text);
    ck_assert_str_eq(reference_shown(app), second->name);
    press_key(app, SDLK_ESCAPE);
    ck_assert(!knows(second));
    press_key(app, SDLK_2);
    ck_assert(knows(second));
    const fray_part *first = view()->offers[0];
    click(app, "Learn");
    ck_assert(knows(first) && view()->phase == FRAY_RUN_PLANNING);
    app_destroy(app);
}
END_TEST

START_TEST(a_trader_sells_one_technology_or_none)
{
    open_run((run_terms){"trader", .money = 500, .fighters = 1});
    press_key(app, SDLK_RETURN);
    const fray_part *part = view()->offers[0];
    const int64_t left = view()->money - view()->price;
    click(app, string_format("Buy for %s", format_cost(view()->price).text).text);
    ck_assert(knows(part) && view()->money == left && view()->phase == FRAY_RUN_PLANNING);
    press_key(app, SDLK_RETURN);
    const int64_t money = view()->money;
    click(app, "Buy nothing");
    ck_assert(view()->money == money && view()->phase == FRAY_RUN_PLANNING);
    app_destroy(app);
}
END_TEST

START_TEST(peace_is_made_for_tribute_or_plans_or_is_refused)
{
    static const char *const answers[] = {"Peace for tribute", "Peace for its plans", "Fight on"};
    app = at_menu(settings_defaults());
    for (int answer = 0; answer < 3; answer++) {
        start_run((run_terms){"patrol", .fighters = 40, .peace = 500});
        play_until(FRAY_RUN_PEACE);
        const fray_run_view before = *view();
        click(app, answers[answer]);
        ck_assert_int_eq(view()->rivals[before.envoy].at_peace, answer != 2);
        ck_assert_int_eq(view()->money - before.money, answer == 0 ? before.tribute : 0);
        ck_assert_int_eq(knows(before.offers[0]), answer == 1);
    }
    app_destroy(app);
}
END_TEST

START_TEST(a_planet_is_settled_and_not_left_without_a_warning)
{
    open_run((run_terms){"derelict", .fighters = 1});
    assert_refused(SDLK_s, "yours already");
    for (uint64_t seed = 1; !view()->systems[view()->choices[0].system].habitable; seed++)
        start_run((run_terms){"derelict", .fighters = 1, .seed = seed});
    press_key(app, SDLK_RETURN);
    const int64_t income = view()->income;
    press_key(app, SDLK_RETURN);
    click(app, "Not yet");
    click(app, "Settle");
    ck_assert(view()->time == 1 && view()->income > income && life_in(COLONY_SHIP)->ships == 0);
    app_destroy(app);
}
END_TEST

START_TEST(waiting_asks_first_and_trades_spare_time_for_income)
{
    open_run((run_terms){"derelict", .fighters = 1});
    click(app, "Wait");
    click(app, "Not now");
    ck_assert_int_eq(view()->time, 0);
    for (int32_t spare = view()->spare_time; spare > 0; spare--) {
        const int64_t due = view()->money + view()->income;
        press_key(app, SDLK_w);
        click(app, "Wait a jump");
        ck_assert(view()->money == due && view()->spare_time == spare - 1 && view()->at == 0);
    }
    ck_assert_int_gt(view()->time, 0);
    assert_refused(SDLK_w, "no time to spare");
    app_destroy(app);
}
END_TEST

START_TEST(a_colony_is_not_abandoned_without_a_warning)
{
    open_run((run_terms){"defense, trader, trader", .fighters = 1});
    press_key(app, view()->choices[0].has_battle ? SDLK_2 : SDLK_1);
    press_key(app, SDLK_RETURN);
    ck_assert(strstr(shown()->warnings.text, "under attack") && view()->time == 0);
    click(app, "Jump anyway");
    ck_assert_int_eq(view()->time, 1);
    app_destroy(app);
}
END_TEST

START_TEST(the_map_shows_the_reach_of_retreat_that_the_run_gives)
{
    int seen[2] = {0};
    app = at_menu(settings_defaults());
    for (uint64_t seed = 0; seed < 3; seed++) {
        start_run((run_terms){"derelict", .fighters = 1, .seed = seed});
        for (int jump = 0; jump < 5; jump++) {
            const fray_run_view now = *view();
            for (const fray_encounter *met = now.choices; met < now.choices + now.choice_count;
                 met++) {
                ck_assert_int_eq(now.outlooks[met->system].within_range, met->may_retreat);
                seen[met->may_retreat]++;
            }
            if (seed > 0)
                press_key(app, SDLK_s);
            ck_assert(campaign_act(shown(), (fray_action){.type = FRAY_ACTION_JUMP}));
        }
    }
    ck_assert(seen[false] > 0 && seen[true] > 0);
    app_destroy(app);
}
END_TEST

/* Wins a siege with so many bombers, and answers the question of bombardment with Return. */
static bool return_bombards(int spare_time, int bombers)
{
    char text[1024];
    snprintf(
        text, sizeof text,
        "name: Siege\n"
        "economy: {money: 0, scale: 300, growth: 0, home: 30, settled: 5, captured: 5}\n"
        "normal: {enemies: 20, guardian: 100, spare_time: %d}\n"
        "fleet: [{design: Fighter, count: 20}, {count: %d, design: {name: Heavy, hull: large,\n"
        "         weapons: [{type: nuclear-bomb, count: 10}]}}]\n"
        "freighter: {name: Freighter, hull: medium}\n"
        "guardian: {name: Guardian, hull: huge, weapons: laser}\n"
        "guardians_star: Orion\n"
        "sectors: [{name: First, columns: 1, systems: [siege]}]\n"
        "races: [{race: human, people: Humans}, {race: sakkra, people: Sakkra}]\n"
        "stars: [Vega, Deneb]\n",
        spare_time, bombers);
    app = at_menu(settings_defaults());
    start_campaign(text, 1);
    press_key(app, SDLK_RETURN);
    click(app, "Auto-fight");
    settle(app);
    ck_assert(has_control(app, "Spare it"));
    press_key(app, SDLK_RETURN);
    settle(app);
    fray_replay *replay = fray_run_replay(campaign_game_run(app), 0, NULL);
    const fray_order_type last =
        fray_replay_step(replay, fray_replay_length(replay) - 1)->order.type;
    ck_assert(view()->battles[0].won);
    fray_replay_destroy(replay);
    app_destroy(app);
    return last == FRAY_ORDER_BOMBARD;
}

START_TEST(return_bombards_only_to_save_a_jump_when_time_is_short)
{
    enum { TOO_FEW = 2, ENOUGH = 20, SO_MANY_THAT_IT_GIVES_UP = 150 };
    ck_assert(return_bombards(2, ENOUGH));
    ck_assert(!return_bombards(3, ENOUGH));
    ck_assert(!return_bombards(2, TOO_FEW));
    ck_assert(!return_bombards(2, SO_MANY_THAT_IT_GIVES_UP));
}
END_TEST

void add_campaign_screen_cases(Suite *suite)
{
    ADD_CASE(
        suite, "campaign screen", a_system_is_chosen_by_its_star_its_key_or_its_card,
        ships_are_built_and_cancelled_at_their_price, scrapping_asks_first_and_refunds_a_quarter,
        a_seventh_design_is_made_first_and_then_takes_a_slot,
        a_suggestion_spends_the_money_on_a_new_design,
        a_rash_jump_is_warned_of_and_a_sound_one_is_not, the_commodore_fights_and_research_follows,
        return_bombards_only_to_save_a_jump_when_time_is_short,
        a_trader_sells_one_technology_or_none, peace_is_made_for_tribute_or_plans_or_is_refused,
        a_planet_is_settled_and_not_left_without_a_warning,
        waiting_asks_first_and_trades_spare_time_for_income,
        a_colony_is_not_abandoned_without_a_warning,
        the_map_shows_the_reach_of_retreat_that_the_run_gives);
}
