/* Medals, the daily battle's record, and who a replay says fought. */
#include "shared/medals.h"
#include "cases.h"
#include "driver.h"
#include "screens/replays/replay_summary.h"
#include "support/scratch.h"

#include <stdlib.h>

#define STRONG                                                                                     \
    "stacks: [{count: 50, design: {name: A, hull: large, weapons: [{type: laser, count: 10}]}}]"
#define WEAK                                                                                       \
    "stacks: [{count: 1, design: {name: D, hull: small, weapons: [{type: laser, count: 1}]}}]"
#define WALKOVER "name: Walkover\nattacker: {" STRONG "}\ndefender: {retreat: never, " WEAK "}\n"
#define HOPELESS "name: Hopeless\nattacker: {" WEAK "}\ndefender: {" STRONG "}\n"

enum { TODAY = 20310405 };

static const char walkover_name[] = "mine/first fight.yaml";

static ui_settings in_scratch(void)
{
    enter_scratch();
    return (ui_settings){.speed = SPEED_INSTANT,
                         .has_speed = true,
                         .data_folder = "data",
                         .has_seed = true,
                         .day = TODAY};
}

/* At the menu of a pack with a battle that cannot be lost, and one that cannot be won. */
static ui_app *with_pack(void)
{
    ui_app *app = at_menu(in_scratch());
    write_file("mine/pack.yaml", "scenarios: [first fight.yaml, second.yaml]\n");
    write_file("mine/first fight.yaml", WALKOVER);
    write_file("mine/second.yaml", HOPELESS);
    drop_file(app, "mine");
    return app;
}

static ui_award play_to_end(ui_app *app)
{
    ui_match *match = match_retain(battle_in(app)->match);
    for (settle(app); battle_of(app->screen); settle(app))
        click_at(app, next_click(app));
    const ui_award award = medals_award(app, match);
    match_release(match);
    click(app, "Menu");
    return award;
}

static ui_award fight(ui_app *app, const char *opponent)
{
    click(app, opponent);
    click(app, "Fight");
    return play_to_end(app);
}

static ui_medals medals_after_restart(ui_app *app, const char *scenario)
{
    app_destroy(app);
    app = at_menu(in_scratch());
    const ui_medals medals = saved_settings_medals(&app->saved_settings, scenario);
    app_destroy(app);
    return medals;
}

START_TEST(each_opponent_beaten_gives_its_medal_once)
{
    ui_app *app = with_pack();
    ck_assert_int_eq(fight(app, "Commodore").type, AWARD_NEW);
    ck_assert_int_eq(fight(app, "Commodore").type, AWARD_HELD);
    const ui_award award = fight(app, "Cadet");
    const ui_medals both = medal_bit(FRAY_PLAYER_CADET) | medal_bit(FRAY_PLAYER_COMMODORE);
    ck_assert(award.type == AWARD_NEW && award.opponent == FRAY_PLAYER_CADET);
    ck_assert_uint_eq(award.medals, both);
    click(app, "Hopeless");
    const ui_award loss = fight(app, "Captain");
    ck_assert(loss.type == AWARD_NONE && loss.medals == 0);
    ck_assert_uint_eq(medals_after_restart(app, walkover_name), both);
}
END_TEST

START_TEST(auto_and_take_over_earn_no_medal)
{
    ui_app *app = with_pack();
    click(app, "Fight");
    ui_match *match = match_retain(battle_in(app)->match);
    click(app, "Auto");
    settle(app);
    ck_assert_int_eq(medals_award(app, match).type, AWARD_WITHHELD);
    match_release(match);
    click(app, "Watch again");
    click(app, "Take over");
    press_key(app, SDLK_1);
    const ui_award award = play_to_end(app);
    ck_assert_int_eq(award.type, AWARD_WITHHELD);
    ASSERT_HOLDS(award.text.text, "taken over");
    ck_assert_uint_eq(medals_after_restart(app, walkover_name), 0);
}
END_TEST

START_TEST(a_packs_battle_earns_its_medal_after_a_restart_and_the_pack_is_still_chosen)
{
    ui_app *app = with_pack();
    click(app, "Fight");
    click(app, "End turn");
    app_destroy(app);
    app = at_menu(in_scratch());
    ck_assert(has_control(app, "Walkover"));
    click(app, "Continue");
    ck_assert_int_eq(play_to_end(app).type, AWARD_NEW);
    ck_assert_uint_eq(medals_after_restart(app, walkover_name), medal_bit(FRAY_PLAYER_CAPTAIN));
}
END_TEST

START_TEST(wins_of_format_1_become_the_cadets_medals_and_outlast_a_rewrite)
{
    char *old = SDL_LoadFile(TESTS_FOLDER "/format-1/settings.txt", NULL);
    const ui_settings settings = in_scratch();
    write_file("data/settings.txt", old);
    SDL_free(old);
    ui_app *app = at_menu(settings);
    press_key(app, SDLK_m);
    ck_assert_uint_eq(medals_after_restart(app, "siege"), medal_bit(FRAY_PLAYER_CADET));
    ck_assert_uint_eq(medals_after_restart(NULL, "first-contact"), medal_bit(FRAY_PLAYER_CADET));
    ck_assert_uint_eq(medals_after_restart(NULL, "swarm"), 0);
}
END_TEST

static ui_daily_record after_daily_try(const char *text, int32_t day)
{
    ui_app *app = at_menu(in_scratch());
    fray_scenario *scenario = fray_scenario_parse(text, strlen(text), "test", NULL, NULL);
    launch_battle(app, scenario, (ui_battle_origin){.day = day}, TRANSITION_REPLACE);
    fray_scenario_destroy(scenario);
    wait_for(app, 0);
    play_to_end(app);
    app_destroy(app);
    ui_settings_file file;
    settings_file_read(&file, "data");
    return file.record.daily;
}

START_TEST(the_daily_record_counts_tries_up_to_the_first_win_and_starts_again_each_day)
{
    static const struct {
        const char *battle;
        int32_t day;
        ui_daily_record record;
    } tries[] = {
        {HOPELESS, TODAY, {TODAY, DAILY_LOST, 1}},
        {WALKOVER, TODAY, {TODAY, DAILY_WON, 2}},
        {HOPELESS, TODAY, {TODAY, DAILY_WON, 2}},
        {HOPELESS, TODAY + 1, {TODAY + 1, DAILY_LOST, 1}},
        {WALKOVER, TODAY, {TODAY + 1, DAILY_LOST, 1}},
    };
    for (size_t index = 0; index < SDL_arraysize(tries); index++) {
        const ui_daily_record record = after_daily_try(tries[index].battle, tries[index].day);
        ck_assert_mem_eq(&record, &tries[index].record, sizeof record);
    }
}
END_TEST

static ui_replay_summary summary_of(const char *path)
{
    fray_replay *replay = fray_replay_load(path, NULL);
    ck_assert_ptr_nonnull(replay);
    const ui_replay_summary summary = replay_summarise(replay, replay_store_players(path));
    fray_replay_destroy(replay);
    return summary;
}

static ui_path only_replay(ui_replay_group group)
{
    const ui_dated_files files = replay_store_list("data", group);
    ck_assert_uint_eq(files.count, 1);
    const ui_path path = files.items[0].path;
    free(files.items);
    return path;
}

START_TEST(a_replay_tells_who_fought_whom_when_it_is_saved_and_less_without_its_note)
{
    ui_app *app = with_pack();
    fight(app, "Commodore");
    click(app, "Replays");
    click(app, "Save");
    const ui_path path = only_replay(REPLAYS_SAVED);
    ck_assert_str_eq(summary_of(path.text).players.text, "You attacked, against the commodore");
    ASSERT_HOLDS(summary_of(path.text).verdict.text, "You won in round");
    ck_assert_int_eq(rename(path.text, "old.fray"), 0);
    ck_assert_str_eq(summary_of("old.fray").players.text, "You attacked, against the computer");
    click(app, "Menu");
    click(app, "Watch");
    click(app, "Defending Cadet");
    click(app, "Watch");
    settle(app);
    const ui_path watched = only_replay(REPLAYS_RECENT);
    ck_assert_str_eq(summary_of(watched.text).players.text,
                     "Watched: the captain against the cadet");
    ASSERT_HOLDS(summary_of(watched.text).verdict.text, "Attacker won");
    ck_assert_int_eq(rename(watched.text, "old.fray"), 0);
    ck_assert_str_eq(summary_of("old.fray").players.text, "Watched: two computers");
    ck_assert_str_eq(summary_of(TESTS_FOLDER "/format-1/siege.fray").players.text,
                     "Watched: two computers");
    app_destroy(app);
}
END_TEST

void add_medal_cases(Suite *suite)
{
    ADD_CASE(suite, "medals", each_opponent_beaten_gives_its_medal_once,
             auto_and_take_over_earn_no_medal,
             a_packs_battle_earns_its_medal_after_a_restart_and_the_pack_is_still_chosen,
             wins_of_format_1_become_the_cadets_medals_and_outlast_a_rewrite,
             the_daily_record_counts_tries_up_to_the_first_win_and_starts_again_each_day,
             a_replay_tells_who_fought_whom_when_it_is_saved_and_less_without_its_note);
}
