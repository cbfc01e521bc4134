/* Challenges in the window: the menu's page, building a fleet, the score, and a friend's file. */
#include "cases.h"
#include "custom_driver.h"
#include "screens/challenge/state.h"
#include "screens/result/result.h"
#include "screens/result/verdict.h"

/* A Fighter costs 20 BC at tech 1. The enemy is unarmed, and stays. */
static const char easy[] =
    "name: Target practice\n"
    "challenge: {budget: 200, bronze: 160, silver: 120, gold: 80, hint: Shoot it}\n"
    "attacker: {race: human, tech: 1}\n"
    "defender: {retreat: never, stacks: [{count: 1, design: {hull: battle-station, name: Hulk}}]}\n"
    "components: [{id: battle-station, hit_points: 9}]\n";

static ui_challenge *challenge_in(ui_app *app)
{
    app_draw(app);
    ui_challenge *challenge = challenge_of(app->screen);
    ck_assert_msg(challenge, "no challenge is on the screen");
    return challenge;
}

static ui_app *in_easy_challenge(void)
{
    ui_app *app = at_menu_in_scratch();
    write_file("easy.yaml", easy);
    drop_file(app, "easy.yaml");
    return app;
}

static void add_design(ui_app *app, const char *stock)
{
    click(app, "Design a ship");
    click(app, "Start from");
    fill_in(app, "Search", stock);
    click(app, "Use this design");
}

static void finish_battle(ui_app *app)
{
    app_draw(app);
    click(app, "Finish");
    click(app, "Finish");
    for (int turn = 0; turn < 1000 && !verdict_of(app->screen); turn++) {
        jobs_finish(app->jobs);
        wait_for(app, 0.1);
    }
    ck_assert_ptr_nonnull(verdict_of(app->screen));
    wait_for(app, 1);
}

static ui_award fight(ui_app *app)
{
    click(app, "Fight");
    finish_battle(app);
    return verdict_of(app->screen)->award;
}

START_TEST(the_menu_leads_to_each_stock_challenge_and_back)
{
    ui_app *app = at_menu_in_scratch();
    click(app, "Challenges");
    click(app, "Tin Opener");
    click(app, "Build a fleet");
    ck_assert_str_eq(challenge_in(app)->key.text, "challenge-piercing");
    ck_assert(!has_control(app, "Fight"));
    press_key(app, SDLK_h);
    ck_assert(challenge_in(app)->shows_hint);
    click(app, "Next");
    ck_assert_str_eq(challenge_in(app)->key.text, "challenge-swarm");
    press_key(app, SDLK_ESCAPE);
    press_key(app, SDLK_RETURN);
    ck_assert_str_eq(challenge_in(app)->key.text, "challenge-swarm");
    app_destroy(app);
}
END_TEST

START_TEST(ships_are_bought_up_to_a_price_and_never_fight_over_the_budget)
{
    ui_app *app = in_easy_challenge();
    add_design(app, "Fighter");
    const fray_fleet *fleet = own_fleet(challenge_in(app));
    ck_assert_int_eq(fleet->stacks[0].count, 160 / 20);
    click(app, "Gold");
    click(app, "Edit");
    click(app, "Use this design");
    ck_assert_int_eq(challenge_in(app)->cost, 80);
    press_key(app, SDLK_m);
    ck_assert(fleet->stacks[0].count == 10 && has_control(app, "Fight"));
    click(app, "Ships 1 +");
    ck_assert(!has_control(app, "Fight"));
    ASSERT_HOLDS(challenge_in(app)->refusal.text, "20 BC more than the budget");
    for (int more = 1; more < FRAY_MAX_FLEET_STACKS; more++)
        add_design(app, "Scout");
    ck_assert(fleet->stack_count == 6 && !has_control(app, "Design a ship"));
    press_key(app, SDLK_b);
    ck_assert(challenge_in(app)->cost <= 160 && challenge_in(app)->cost > 160 - 20);
    click(app, "Remove Fighter");
    ck_assert_str_eq(fleet->stacks[0].design.name, "Scout");
    click(app, "Undo");
    press_key(app, SDLK_1);
    fill_in(app, "Name", "Wasp");
    press_key(app, SDLK_u);
    ck_assert_int_eq(challenge_in(app)->edited_stack, 0);
    ck_assert_str_eq(fleet->stacks[0].design.name, "Wasp");
    click(app, "Remove Wasp");
    press_key(app, SDLK_n);
    press_key(app, SDLK_u);
    ck_assert_str_eq(fleet->stacks[5].design.name, "Unarmed frigate");
    press_key(app, SDLK_6);
    click(app, "Bank 1");
    fill_in(app, "Search", "Laser");
    press_key(app, SDLK_u);
    ck_assert_str_eq(fleet->stacks[5].design.name, "Laser frigate");
    ck_assert_ptr_null(app->library);
    app_destroy(app);
}
END_TEST

START_TEST(the_cheapest_win_and_the_last_fleet_are_kept)
{
    ui_app *app = in_easy_challenge();
    add_design(app, "Fighter");
    ui_award award = fight(app);
    ck_assert(award.type == AWARD_NEW && award.medal == FRAY_MEDAL_BRONZE);
    ck_assert_str_eq(award.text.text, "Bronze, for 160 BC. Spend 40 BC less for silver.");
    click(app, "Refit");
    click(app, "Gold");
    award = fight(app);
    ck_assert(award.type == AWARD_NEW && award.medal == FRAY_MEDAL_GOLD);
    press_key(app, SDLK_RETURN);
    click(app, "Silver");
    ck_assert_int_eq(fight(app).type, AWARD_HELD);
    app_destroy(app);

    app = in_easy_challenge();
    ck_assert(challenge_in(app)->best == 80 && challenge_in(app)->cost == 120);
    /* An easier enemy makes another challenge. */
    write_file("easier.yaml", string_format("%snebula: true\n", easy).text);
    drop_file(app, "easier.yaml");
    ck_assert(challenge_in(app)->best == 0 && challenge_in(app)->cost == 0);
    app_destroy(app);
}
END_TEST

START_TEST(every_try_has_the_same_dice_and_players_whatever_the_flags)
{
    ui_app *app = in_easy_challenge();
    ck_assert(settings_read_seed(&app->settings, "77"));
    app->settings.has_player[FRAY_DEFENDER] = true;
    app->settings.players[FRAY_DEFENDER] = FRAY_PLAYER_CADET;
    add_design(app, "Fighter");
    fight(app);
    for (int tries = 0; tries < 2; tries++) {
        const ui_match *match = verdict_of(app->screen)->match;
        ck_assert_uint_eq(fray_replay_seed(match->replay), 1);
        ck_assert_int_eq(match->players[FRAY_DEFENDER], FRAY_PLAYER_CAPTAIN);
        click(app, "Rematch");
        finish_battle(app);
    }
    app_destroy(app);
}
END_TEST

START_TEST(a_continued_try_counts_unless_it_is_taken_over)
{
    for (int counts = 0; counts < 2; counts++) {
        ui_app *app = in_easy_challenge();
        const fray_id key = challenge_in(app)->key;
        if (!counts)
            add_design(app, "Fighter");
        click(app, "Fight");
        settle(app);
        click_square(app, 1, 3);
        settle(app);
        app_destroy(app);

        app = at_menu_in_scratch();
        click(app, "Continue");
        battle_in(app)->match->taken_over = !counts;
        finish_battle(app);
        ck_assert_int_eq(verdict_of(app->screen)->award.type, counts ? AWARD_NEW : AWARD_WITHHELD);
        click(app, "Refit");
        ck_assert_str_eq(challenge_in(app)->key.text, key.text);
        ck_assert_int_eq(challenge_in(app)->best, counts ? 160 : 0);
        app_destroy(app);
    }
}
END_TEST

START_TEST(a_damaged_fleet_is_reported_and_the_challenge_opens)
{
    ui_app *app = in_easy_challenge();
    add_design(app, "Fighter");
    write_file(string_format("data/challenges/%s.yaml", challenge_in(app)->key.text).text, "a: [");
    drop_file(app, "easy.yaml");
    ck_assert_str_eq(app->notice.title, "Your last fleet cannot be read");
    ck_assert_int_eq(challenge_in(app)->cost, 0);
    app_destroy(app);
}
END_TEST

START_TEST(a_custom_battle_is_saved_as_a_challenge_that_opens_as_one)
{
    ui_app *app = in_custom_battle("name: Mine\n"
                                   "attacker: {stacks: [{design: Fighter, count: 20}]}\n"
                                   "defender: {stacks: [{design: Gnat, count: 5}]}\n");
    click(app, "Save as a challenge");
    fill_in(app, "Gold", "9000");
    click(app, "Save");
    ASSERT_HOLDS(app->notice.text, "no more than silver");
    press_key(app, SDLK_RETURN);
    fill_in(app, "Gold", "250");
    fill_in(app, "Hint", "Numbers");
    browse_to(app, "Save", "friend");
    press_key(app, SDLK_RETURN);
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stack_count, 1);
    drop_file(app, "data/friend.yaml");
    const fray_challenge *terms = terms_of(challenge_in(app));
    ck_assert(terms->gold == 250 && terms->budget == 800 && challenge_in(app)->cost == 0);
    ck_assert_str_eq(terms->hint, "Numbers");
    click(app, "Back");
    click(app, "Menu");
    click(app, "Challenges");
    for (int row = 0; row < 4; row++)
        press_key(app, SDLK_DOWN);
    press_key(app, SDLK_RETURN);
    ck_assert_str_eq(entry_of(challenge_in(app))->name, "Mine");
    app_destroy(app);
}
END_TEST

void add_challenge_cases(Suite *suite)
{
    ADD_CASE(suite, "challenges", the_menu_leads_to_each_stock_challenge_and_back,
             ships_are_bought_up_to_a_price_and_never_fight_over_the_budget,
             the_cheapest_win_and_the_last_fleet_are_kept,
             every_try_has_the_same_dice_and_players_whatever_the_flags,
             a_continued_try_counts_unless_it_is_taken_over,
             a_damaged_fleet_is_reported_and_the_challenge_opens,
             a_custom_battle_is_saved_as_a_challenge_that_opens_as_one);
}
