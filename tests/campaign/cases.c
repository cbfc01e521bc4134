#include "campaign/cases.h"

#include <stdio.h>

const char *plain_campaign_text(const char *kind)
{
    static char text[2048];
    snprintf(
        text, sizeof text,
        "name: Plain\n"
        "economy: {money: 5000, scale: 1000, home: 20, settled: 10, captured: 8,\n"
        "          salvage: 50, reward: 10}\n"
        "normal: {enemies: 10, spare_time: 2, player: cadet}\n"
        "fleet: [{design: Scout, count: 1}, {design: Fighter, count: 100},\n"
        "        {design: Bomber, count: 20}, Destroyer, {design: Colony Ship, count: 1}]\n"
        "freighter: {name: Barge, hull: medium}\n"
        "guardian: {name: Warden, hull: medium, weapons: laser}\n"
        "guardians_star: End\n"
        "templates: [&sector {name: Sector, columns: 2, systems: %s,\n"
        "                     monsters: {design: Pirate Cutter, worth: 300}}]\n"
        "sectors: [*sector, *sector, *sector]\n"
        "races: [{race: human, people: Humans}, {race: psilon, people: Psilons},\n"
        "        {race: sakkra, people: Sakkra}, {race: meklar, people: Meklars, refund: 75}]\n"
        "stars: [Star]\n",
        kind);
    return text;
}

fray_run *run_of(const char *campaign_text, uint64_t seed, const char *race)
{
    fray_error error;
    fray_campaign *campaign =
        campaign_text
            ? fray_campaign_parse(campaign_text, strlen(campaign_text), "c.yaml", NULL, &error)
            : fray_campaign_load(NULL, NULL, &error);
    ck_assert_msg(campaign, "%d: %s", error.line, error.message);
    fray_run_options options = fray_run_defaults();
    options.seed = seed;
    options.race = fray_id_of(race);
    fray_run *run = fray_run_create(campaign, &options, &error);
    ck_assert_msg(run, "%s", error.message);
    fray_campaign_destroy(campaign);
    return run;
}

fray_run *plain_run(const char *kind)
{
    return run_of(plain_campaign_text(kind), 1, "human");
}

void play_phase(fray_run *run)
{
    fray_error error;
    ck_assert_msg(fray_run_play_phase(run, FRAY_POLICY_STATIC, &error) == FRAY_OK, "%s",
                  error.message);
}

fray_run_view view_of(const fray_run *run)
{
    fray_run_view view;
    REQUIRE(fray_run_look(run, &view) == FRAY_OK, "out of memory");
    return view;
}

void act(fray_run *run, fray_action action)
{
    fray_error error;
    ck_assert_msg(fray_run_apply(run, &action, &error) == FRAY_OK, "%s", error.message);
}

void take_next_system(fray_run *run)
{
    act(run, (fray_action){.type = FRAY_ACTION_JUMP});
    while (run->phase != FRAY_RUN_PLANNING && !fray_run_is_over(run->phase))
        if (run->phase == FRAY_RUN_PEACE || run->phase == FRAY_RUN_TRADING)
            act(run, (fray_action){.type = FRAY_ACTION_DECLINE});
        else
            play_phase(run);
}

fray_run *saved_and_loaded(const fray_run *run)
{
    fray_error error;
    char *text = fray_run_text(run, &error);
    ck_assert_msg(text, "%s", error.message);
    fray_run *loaded = fray_run_parse(text, strlen(text), "run.json", &error);
    ck_assert_msg(loaded, "%s: %s", error.key, error.message);
    fray_text_destroy(text);
    return loaded;
}

void assert_refused(fray_run *run, fray_action action, const char *cause)
{
    const uint64_t before = fray_run_hash(run);
    fray_error error;
    ck_assert_int_ne(fray_run_apply(run, &action, &error), FRAY_OK);
    ASSERT_HOLDS(error.message, cause);
    ck_assert_uint_eq(fray_run_hash(run), before);
}

void add_cases(Suite *suite)
{
    add_rule_cases(suite);
    add_aftermath_cases(suite);
    add_suggestion_cases(suite);
    add_file_cases(suite);
    add_property_cases(suite);
}
