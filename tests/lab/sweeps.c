/* Settings, sweeps and their pictures, and the sample under other players. */
#include "core/dice.h"
#include "core/text.h"
#include "lab/cases.h"

#define DUEL(attackers, more)                                                                      \
    "attacker: {stacks: [{design: Corsair, count: " attackers "}]" more "}\n"                      \
    "defender: {stacks: [{design: Corsair, count: 30}]}\n"

static const char mirror[] = DUEL("30", "");

static char *text_with(const fray_scenario *scenario, const fray_setting *settings, size_t count)
{
    fray_error error;
    fray_scenario *changed = fray_scenario_with(scenario, settings, count, NULL, &error);
    ck_assert_msg(changed, "%s: %s", error.key, error.message);
    char *text = fray_scenario_text(changed, NULL);
    fray_scenario_destroy(changed);
    return text;
}

START_TEST(a_setting_gives_what_the_edited_file_would)
{
    static const struct {
        const char *before;
        fray_setting setting;
        const char *after;
    } cases[] = {
        {mirror, {"attacker.stacks.0.count", "1,200"}, DUEL("1200", "")},
        {mirror, {"Attacker.stacks[0].count", "7"}, DUEL("7", "")},
        {mirror, {"attacker.stacks.corsair.count", "7"}, DUEL("7", "")},
        {mirror, {"attacker.tech", "30"}, DUEL("30", ", tech: 30")},
        {DUEL("30", ", tech: 30"), {"attacker.tech", ""}, mirror},
        {DUEL("30", ", tech: 30"),
         {"attacker.tech.weapons", "40"},
         DUEL("30", ", tech: {computers: 30, construction: 30, force_fields: 30, planetology: 30,"
                    " propulsion: 30, weapons: 40}")},
        {mirror, {"name", "Us: them # 2"}, DUEL("30", "") "name: 'Us: them # 2'"},
        {DUEL("30", "") "rules: moo1",
         {"rules.max-rounds", "9"},
         DUEL("30", "") "rules: {preset: moo1, max_rounds: 9}"},
        {mirror,
         {"components.laser.max_damage", "9"},
         DUEL("30", "") "components: [{id: laser, max_damage: 9}]"},
        {mirror,
         {"attacker.stacks.1", "{design: Fighter, count: 2, at: [1, 1]}"},
         DUEL("30}, {design: Fighter, count: 2, at: [1, 1]", "")},
        {DUEL("30}, {design: Fighter, count: 2", ""), {"attacker.stacks.Fighter", ""}, mirror},
        {DUEL("30}, {design: Fighter, count: 2", "") "designs: [{name: Own, hull: small}]",
         {"attacker.stacks.1.design", "own"},
         DUEL("30}, {design: {name: Own, hull: small}, count: 2", "")},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        fray_scenario *before = scenario_of(cases[index].before, NULL);
        fray_scenario *after = scenario_of(cases[index].after, NULL);
        assert_same_json(text_with(before, &cases[index].setting, 1),
                         fray_scenario_text(after, NULL));
        fray_scenario_destroy(before);
        fray_scenario_destroy(after);
    }
}
END_TEST

START_TEST(a_setting_changes_nothing_else_in_any_stock_scenario)
{
    for (fray_model model = 0; model < FRAY_MODEL_COUNT; model++) {
        for (int32_t index = 0; fray_stock_scenario_id(model, index); index++) {
            fray_scenario *stock =
                fray_scenario_load(fray_stock_scenario_id(model, index), NULL, NULL);
            char *changed = text_with(stock, &(fray_setting){"name", "Other"}, 1);
            fray_text_copy(stock->name, sizeof stock->name, "Other");
            assert_same_json(changed, fray_scenario_text(stock, NULL));
            fray_scenario_destroy(stock);
        }
    }
}
END_TEST

START_TEST(a_named_design_changes_in_one_stack_and_warns_only_of_what_is_new)
{
    fray_scenario *scenario = scenario_of(mirror, NULL);
    const fray_setting settings[] = {{"attacker.stacks.0.design.weapons.0.count", "90"},
                                     {"rules.max_rounds", "9"}};
    fray_warnings warnings = {NULL, 0};
    fray_scenario *changed = fray_scenario_with(scenario, settings, 2, &warnings, NULL);
    const fray_fleet *fleets = changed->tactical.fleets;
    ck_assert_int_eq(fleets[FRAY_ATTACKER].stacks[0].design.weapons[0].count, 90);
    ck_assert_int_eq(fleets[FRAY_DEFENDER].stacks[0].design.weapons[0].count,
                     scenario->tactical.fleets[FRAY_DEFENDER].stacks[0].design.weapons[0].count);
    fray_scenario_destroy(fray_scenario_with(changed, &settings[1], 1, &warnings, NULL));
    ck_assert_uint_eq(warnings.count, 1);
    ck_assert_str_eq(warnings.items[0].key, settings[0].path);
    ASSERT_HOLDS(warnings.items[0].message, "over-full");
    fray_warnings_release(&warnings);
    fray_scenario_destroy(changed);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(settings_are_checked_together_and_the_one_at_fault_is_named)
{
    fray_scenario *scenario = scenario_of(mirror, NULL);
    fray_setting settings[] = {{"defender.colony.bases", "3"},
                               {"defender.colony.population", "50"},
                               {"rules.max_rounds", "9"}};
    fray_text_destroy(text_with(scenario, settings, COUNT_OF(settings)));
    settings[1].value = "many";
    fray_error error;
    ck_assert_ptr_null(fray_scenario_with(scenario, settings, COUNT_OF(settings), NULL, &error));
    ck_assert_str_eq(error.key, settings[1].path);
    ASSERT_HOLDS(error.message, "must be a number");
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(any_setting_gives_a_sound_scenario_or_an_error_with_its_path)
{
    static const char *const steps[] = {
        "attacker", "stacks", "0",    "design", "weapons",    "1",     "count",
        "tech",     "rules",  "",     "at",     "components", "laser", "99999999999999999999",
        "colony",   "\xff",   "name", "]"};
    static const char *const values[] = {"",   "3",        "-1",         "Fighter", "[",   "[]",
                                         "{}", "[1, [2]]", "{count: 2}", "\xff",    "'~'", "[*a]"};
    fray_scenario *scenario = scenario_of(mirror, NULL);
    dice source = dice_seeded(1);
    for (int32_t trial = 0; trial < trials(300); trial++) {
        char path[FRAY_PATH_SIZE] = "";
        const int32_t sound = dice_between(&source, 0, 5);
        const int32_t length = sound + dice_between(&source, 1, 2);
        for (int32_t step = 0; step < length; step++)
            text_append(path, sizeof path, "%s%s", step ? "." : "",
                        steps[step < sound ? step : dice_between(&source, 0, COUNT_OF(steps) - 1)]);
        const fray_setting setting = {path, values[dice_between(&source, 0, COUNT_OF(values) - 1)]};
        fray_error error;
        fray_scenario *changed = fray_scenario_with(scenario, &setting, 1, NULL, &error);
        REQUIRE(changed ? fray_scenario_check(changed, NULL) == FRAY_OK
                        : error.status == FRAY_INVALID && strcmp(error.key, path) == 0,
                "%s=%s", path, setting.value);
        fray_scenario_destroy(changed);
    }
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_range_has_its_ends_and_no_rounding_errors)
{
    static const struct {
        const char *text;
        int32_t count;
        double last;
    } ranges[] = {{"x=1..5", 5, 5},    {"x=0..0.3:0.1", 4, 0.3},  {"x=10..1:4", 3, 2},
                  {"x=-2..-2", 1, -2}, {"x=1..2500", 2500, 2500}, {"x=1e3..2,000:500", 3, 2000}};
    static const char *const refused[] = {"x",        "x=1",       "x=1..",     "x=a..b",
                                          "x=1..2:0", "x=1..2:-1", "x=0..2500", "x=1..1e300"};
    fray_sweep_axis axis;
    for (size_t index = 0; index < COUNT_OF(ranges); index++) {
        ck_assert_int_eq(fray_sweep_axis_parse(ranges[index].text, &axis, NULL), FRAY_OK);
        ck_assert_int_eq(axis.count, ranges[index].count);
        ck_assert_double_eq(fray_sweep_axis_value(&axis, axis.count - 1), ranges[index].last);
    }
    for (size_t index = 0; index < COUNT_OF(refused); index++)
        ck_assert_int_eq(fray_sweep_axis_parse(refused[index], &axis, NULL), FRAY_INVALID);
}
END_TEST

static fray_sweep_options grid_of(fray_lab_options lab)
{
    fray_sweep_options options = {.lab = lab, .axis_count = 2};
    fray_sweep_axis_parse("attacker.stacks.0.count=34..40:3", &options.axes[0], NULL);
    fray_sweep_axis_parse("rules.max_rounds=4..3", &options.axes[1], NULL);
    return options;
}

START_TEST(each_point_has_the_odds_of_its_own_scenario_on_any_number_of_threads)
{
    fray_scenario *scenario = scenario_of(mirror, NULL);
    const fray_sweep_options options = grid_of(lab_of(5, 40, 3));
    fray_sweep *sweep = fray_sweep_run(scenario, &options, NULL);
    ck_assert_int_eq(sweep->point_count, 6);
    ck_assert(!sweep->stopped);
    const fray_lab_options one_thread = lab_of(5, 40, 1);
    for (int32_t index = 0; index < sweep->point_count; index++) {
        const int32_t ships = 34 + index / 2 * 3;
        const int32_t rounds = 4 - index % 2;
        scenario->tactical.fleets[FRAY_ATTACKER].stacks[0].count = ships;
        scenario->tactical.rules.max_rounds = rounds;
        fray_odds odds;
        ck_assert_int_eq(fray_odds_run(scenario, &one_thread, &odds, NULL), FRAY_OK);
        ck_assert_double_eq(sweep->points[index].values[0], ships);
        ck_assert_double_eq(sweep->points[index].values[1], rounds);
        assert_same_json(fray_odds_json(&sweep->points[index].odds), fray_odds_json(&odds));
    }
    fray_sweep_destroy(sweep);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_stopped_sweep_keeps_its_first_points_and_can_be_drawn)
{
    fray_scenario *scenario = scenario_of(mirror, NULL);
    for (int64_t call = 1; call <= 12; call++) {
        fray_sweep_options options = grid_of(lab_of(5, 4, 1));
        options.axis_count = 1 + (int32_t)(call % 2);
        stopper stop = {.stop_at = call};
        attach_stopper(&options.lab, &stop);
        fray_sweep *sweep = fray_sweep_run(scenario, &options, NULL);
        const int32_t all = 3 * options.axis_count;
        ck_assert(sweep->stopped ==
                  (sweep->point_count < all || sweep->points[all - 1].odds.battles < 4));
        ck_assert(call > all || sweep->point_count == 0);
        for (int32_t index = 0; index + 1 < sweep->point_count; index++)
            ck_assert_int_eq(sweep->points[index].odds.battles, 4);
        char *picture = fray_sweep_svg(sweep);
        ck_assert(strstr(picture, "</svg>") && !strstr(picture, "nan") && !strstr(picture, "inf"));
        fray_text_destroy(picture);
        fray_sweep_destroy(sweep);
    }
    fray_scenario_destroy(scenario);
}
END_TEST

static fray_other_players other_players_of(const char *text)
{
    fray_scenario *scenario = scenario_of(text, NULL);
    const fray_lab_options lab = lab_of(1, 200, 0);
    fray_odds odds;
    fray_other_players others;
    ck_assert_int_eq(fray_odds_run(scenario, &lab, &odds, NULL), FRAY_OK);
    ck_assert_int_eq(fray_other_players_run(scenario, &lab, &odds, &others, NULL), FRAY_OK);
    fray_scenario_destroy(scenario);
    return others;
}

START_TEST(players_matter_where_the_first_strike_decides_and_not_in_a_rout)
{
    ck_assert(other_players_of(mirror).matter);
    ck_assert(!other_players_of(DUEL("300", "")).matter);
}
END_TEST

void add_sweep_cases(Suite *suite)
{
    ADD_CASE(suite, "settings", a_setting_gives_what_the_edited_file_would,
             a_setting_changes_nothing_else_in_any_stock_scenario,
             a_named_design_changes_in_one_stack_and_warns_only_of_what_is_new,
             settings_are_checked_together_and_the_one_at_fault_is_named,
             any_setting_gives_a_sound_scenario_or_an_error_with_its_path);
    ADD_CASE(suite, "sweeps", a_range_has_its_ends_and_no_rounding_errors,
             each_point_has_the_odds_of_its_own_scenario_on_any_number_of_threads,
             a_stopped_sweep_keeps_its_first_points_and_can_be_drawn,
             players_matter_where_the_first_strike_decides_and_not_in_a_rout);
}
