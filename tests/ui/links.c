/* The link with which a browser opens the game. */
#include "app/link.h"
#include "cases.h"
#include "driver.h"

#include <string.h>

static ui_app *opened_by(ui_link link)
{
    const ui_settings settings = settings_defaults();
    ui_app *app = app_create(&settings, LAYOUT_WIDTH, LAYOUT_HEIGHT);
    fray_error error;
    ck_assert(link_open(app, &link, &error));
    wait_for(app, 0);
    return app;
}

START_TEST(a_link_gives_its_seed_and_players_to_its_own_battle_alone)
{
    ui_link link = {0};
    link_read(&link, "scenario", "first-contact");
    link_read(&link, "seed", "7");
    link_read(&link, "watch", "");
    link_read(&link, "record", "anywhere.fray");
    ui_app *app = opened_by(link);
    const ui_match *match = battle_in(app)->match;
    ck_assert_uint_eq(fray_replay_seed(match->replay), 7);
    ck_assert_int_eq(match_human_count(match), 0);
    ck_assert(!app->settings.has_seed && !app->settings.watch && !app->settings.record);
    app_destroy(app);
}
END_TEST

START_TEST(a_wrong_link_opens_the_menu_and_says_why)
{
    static const struct {
        ui_link link;
        const char *reason;
    } wrong[] = {
        {{.scenario = TESTS_FOLDER "/../assets/scenarios/siege.yaml"}, "must be a stock one"},
        {{.scenario = "./siege"}, "not \"./siege\""},
        {{.scenario = ""}, "must be a stock one"},
        {{.seed = "7"}, "names no scenario"},
        {{.scenario = "siege", .seed = "-1"}, "not \"-1\""},
        {{.scenario = "siege", .seed = "7", .watch = "maybe"}, "not \"maybe\""},
    };
    for (size_t index = 0; index < SDL_arraysize(wrong); index++) {
        ui_app *app = opened_by(wrong[index].link);
        ck_assert_str_eq(app->notice.title, "This link cannot be opened");
        ck_assert_msg(strstr(app->notice.text, wrong[index].reason), "%s", app->notice.text);
        ck_assert(!app->settings.has_seed);
        click(app, "Close");
        ck_assert(has_control(app, "Campaign"));
        app_destroy(app);
    }
}
END_TEST

void add_link_cases(Suite *suite)
{
    ADD_CASE(suite, "links", a_link_gives_its_seed_and_players_to_its_own_battle_alone,
             a_wrong_link_opens_the_menu_and_says_why);
}
