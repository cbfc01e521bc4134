/* The small public calls that read a name or a figure. */
#include "library/cases.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_NAMES = 64 };

static void assert_names(const char *const *names, int32_t last, const char *last_name)
{
    ck_assert_str_eq(names[last], last_name);
    ck_assert_ptr_null(names[last + 1]);
    for (int32_t value = 0; value <= last; value++) {
        REQUIRE(names[value] != NULL, "value %d before %s has no name", value, last_name);
        for (int32_t earlier = 0; earlier < value; earlier++)
            REQUIRE(strcmp(names[earlier], names[value]) != 0, "two are called %s", names[value]);
    }
}

#define LIST_NAMES(kind)                                                                           \
    static const char *kind##_name(int32_t value)                                                  \
    {                                                                                              \
        return fray_##kind##_name((fray_##kind)value);                                             \
    }

LIST_NAMES(reason)
LIST_NAMES(measure)
LIST_NAMES(armada_preset)
LIST_NAMES(armada_kind)
LIST_NAMES(attrition_owner)
LIST_NAMES(attrition_state)
LIST_NAMES(family)
LIST_NAMES(device)
LIST_NAMES(event_type)
LIST_NAMES(cause)
LIST_NAMES(evasion)
LIST_NAMES(winner)
LIST_NAMES(ending)
LIST_NAMES(incident)
LIST_NAMES(forfeit)
LIST_NAMES(player)
LIST_NAMES(asteroids)
LIST_NAMES(phase)
LIST_NAMES(presence)
LIST_NAMES(objective_type)

START_TEST(every_value_of_an_enum_has_a_name_of_its_own)
{
    static const struct {
        const char *(*name_of)(int32_t value);
        int32_t last;
        const char *last_name;
    } enums[] = {
        {reason_name, FRAY_REASON_MOST_VICTIMS, "most-victims"},
        {measure_name, FRAY_MEASURE_TO_EDGE, "to-edge"},
        {armada_preset_name, FRAY_ARMADA_PRESET_ARTICLE, "article"},
        {armada_kind_name, FRAY_ARMADA_DEFENSE, "defense"},
        {attrition_owner_name, FRAY_ATTRITION_NEUTRAL, "neutral"},
        {attrition_state_name, FRAY_ATTRITION_LANDED, "landed"},
        {family_name, FRAY_FAMILY_RACE, "races"},
        {device_name, FRAY_DEVICE_DISCHARGE, "discharge"},
        {event_type_name, FRAY_EVENT_SPLIT, "split"},
        {cause_name, FRAY_CAUSE_ESCAPED, "escaped"},
        {evasion_name, FRAY_RESISTED, "resisted"},
        {winner_name, FRAY_DRAW, "draw"},
        {ending_name, FRAY_ENDED_FORFEIT, "forfeit"},
        {forfeit_name, FRAY_FORFEIT_COUNT - 1, "illegal"},
        {incident_name, FRAY_INCIDENT_ATTACKED_ENEMY, "attacked-enemy"},
        {player_name, FRAY_PLAYER_COMMODORE, "commodore"},
        {asteroids_name, FRAY_ASTEROIDS_PLACED, "placed"},
        {phase_name, FRAY_PHASE_OVER, "over"},
        {presence_name, FRAY_RESERVED, "reserved"},
        {objective_type_name, FRAY_OBJECTIVE_ESCAPE, "escape"},
    };
    for (size_t index = 0; index < sizeof enums / sizeof *enums; index++) {
        const char *names[MOST_NAMES];
        for (int32_t value = 0; value < MOST_NAMES; value++)
            names[value] = enums[index].name_of(value);
        assert_names(names, enums[index].last, enums[index].last_name);
        ck_assert_ptr_null(enums[index].name_of(-1));
    }
    for (fray_reason reason = FRAY_REASON_NONE; fray_reason_name(reason); reason++)
        ck_assert_int_eq(fray_reason_text(reason)[0] == '\0', reason == FRAY_REASON_NONE);
}
END_TEST

static void assert_aims_agree_with_orders(const fray_battle *battle, const fray_view *view)
{
    for (int32_t bank = 0; bank < FRAY_MAX_BANKS; bank++) {
        for (fray_stack_id target = 0; target < view->stack_count; target++) {
            const fray_aim aim = {.stack = view->acting,
                                  .from = view->stacks[view->acting].at,
                                  .bank = bank,
                                  .target = target};
            const fray_order fire = {.type = FRAY_ORDER_FIRE, .bank = bank, .target = target};
            REQUIRE(fray_battle_check_aim(battle, &aim) == fray_battle_check(battle, &fire),
                    "bank %d at stack %d is judged otherwise", bank, target);
        }
    }
}

START_TEST(a_battles_queries_agree_with_its_view_and_its_orders)
{
    fray_scenario *scenario = siege_from_structs(1);
    scenario->tactical.fleets[FRAY_ATTACKER].leave_population = 12;
    fray_setup *setup = fray_setup_create(scenario, NULL);
    fray_scenario_destroy(scenario);
    ck_assert(fray_setup_scenario(setup)->tactical.has_colony);
    fray_battle *battle = fray_battle_create(setup, 7, NULL);
    fray_battle *opening = fray_battle_clone(battle);
    ck_assert_ptr_eq(fray_battle_setup(opening), setup);
    ck_assert(!fray_battle_dice_differ(opening, battle));
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    while (fray_battle_phase(battle) == FRAY_PHASE_FIGHTING) {
        fray_view view;
        fray_battle_view(battle, &view);
        ck_assert_int_eq(fray_battle_acting(battle), view.acting);
        ck_assert_int_eq(fray_battle_side_to_act(battle), view.stacks[view.acting].side);
        assert_aims_agree_with_orders(battle, &view);
        const fray_order order = fray_ai_order(captain, battle, NULL);
        ck_assert_int_eq(fray_battle_apply(battle, &order, NULL), FRAY_OK);
    }
    ck_assert(fray_battle_dice_differ(opening, battle));
    ck_assert_int_eq(fray_battle_acting(battle), FRAY_NO_STACK);
    ck_assert_int_eq(fray_battle_side_to_act(battle), FRAY_ATTACKER);
    ck_assert_int_eq(fray_battle_bombard_order(battle).type, FRAY_ORDER_BOMBARD);
    ck_assert_int_eq(fray_battle_bombard_order(battle).leave_population, 12);
    fray_ai_destroy(captain);
    fray_battle_destroy(opening);
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
}
END_TEST

static void assert_json_has(char *json, const char *words)
{
    ck_assert_ptr_nonnull(json);
    ck_assert_msg(strstr(json, words), "the JSON lacks %s", words);
    fray_text_destroy(json);
}

START_TEST(a_part_is_looked_up_and_lists_its_figures)
{
    fray_catalogue *catalogue = fray_catalogue_load(NULL, NULL);
    fray_error error;
    ck_assert_ptr_null(fray_catalogue_lookup(catalogue, "lazer", &error));
    ck_assert_ptr_nonnull(strstr(error.message, "\"laser\""));
    const fray_part *laser = fray_catalogue_lookup(catalogue, "Laser", &error);
    double max_damage = 0;
    fray_figure figure;
    for (int32_t index = 0; fray_part_figure(laser, index, &figure); index++)
        if (strcmp(figure.key, "max_damage") == 0)
            max_damage = figure.number;
    ck_assert_double_eq(max_damage, 4);
    assert_json_has(fray_parts_json(&laser, 1), "\"max_damage\"");
    fray_catalogue_destroy(catalogue);
}
END_TEST

START_TEST(a_replay_on_a_fresh_seed_is_saved_and_opens_again)
{
    const uint64_t seed = fray_fresh_seed();
    ck_assert_uint_ne(seed, fray_fresh_seed());
    fray_scenario *scenario = siege_from_structs(1);
    fray_replay *replay = fray_replay_create(scenario, seed, NULL);
    char path[] = "starfray-replay-XXXXXX";
    ck_assert_int_eq(close(mkstemp(path)), 0);
    ck_assert_int_eq(fray_replay_save(replay, path, NULL), FRAY_OK);
    fray_replay *loaded = fray_replay_load(path, NULL);
    ck_assert_int_eq(remove(path), 0);
    ck_assert_uint_eq(fray_replay_seed(loaded), seed);
    ck_assert_int_eq(fray_replay_engine(loaded), FRAY_ENGINE);
    assert_json_has(fray_replay_json(loaded), "\"seed\"");
    fray_replay_destroy(loaded);
    fray_replay_destroy(replay);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(an_armada_battle_keeps_its_own_copy)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_ARMADA);
    scenario->armada->rules.max_rounds = 9;
    fray_armada_battle *battle = fray_armada_battle_create(scenario, 1, NULL);
    fray_scenario_destroy(scenario);
    ck_assert_int_eq(fray_armada_battle_armada(battle)->rules.max_rounds, 9);
    fray_armada_battle_destroy(battle);
}
END_TEST

START_TEST(numbers_and_a_garrison_each_raise_the_chance_to_hit)
{
    ck_assert_int_eq(fray_attrition_hit_percent(19, 10, false), 50);
    ck_assert_int_eq(fray_attrition_hit_percent(20, 10, true), 70);
    ck_assert_int_eq(fray_attrition_hit_percent(1, 0, false), 80);
}
END_TEST

START_TEST(a_typed_seed_is_digits_within_the_limit)
{
    static const char *const refused[] = {
        "", "-1", "+1", " 1", "1 ", "1e3", "0x10", "9007199254740992", "99999999999999999999999"};
    uint64_t seed = 0;
    ck_assert(fray_seed_parse("9007199254740991", &seed));
    ck_assert_uint_eq(seed, FRAY_MAX_SEED);
    ck_assert(fray_seed_parse("007", &seed));
    for (size_t index = 0; index < sizeof refused / sizeof *refused; index++)
        REQUIRE(!fray_seed_parse(refused[index], &seed), "\"%s\" is taken", refused[index]);
    ck_assert_uint_eq(seed, 7);
}
END_TEST

START_TEST(a_typed_player_is_found_in_any_case)
{
    fray_player player = FRAY_PLAYER_HUMAN;
    ck_assert(fray_player_parse("ADMIRAL", &player));
    ck_assert(!fray_player_parse("admirals", &player));
    ck_assert(!fray_player_parse("", &player));
    ck_assert_int_eq(player, FRAY_PLAYER_ADMIRAL);
}
END_TEST

START_TEST(a_typed_computer_player_may_have_an_effort)
{
    fray_player player = FRAY_PLAYER_HUMAN;
    double effort = 7;
    ck_assert_int_eq(fray_player_parse_with_effort("commodore", &player, &effort, NULL), FRAY_OK);
    ck_assert(player == FRAY_PLAYER_COMMODORE && effort == 0);
    ck_assert_int_eq(fray_player_parse_with_effort("Admiral:0.25", &player, &effort, NULL),
                     FRAY_OK);
    static const char *const bad[] = {"",          ":1",           "cadet:",    "cadet:0",
                                      "cadet:-1",  "cadet:1000.5", "cadet:nan", "cadet:2x",
                                      "cadet:1:2", "cadets:1",     "human:1"};
    for (size_t index = 0; index < sizeof bad / sizeof *bad; index++)
        ck_assert_int_eq(fray_player_parse_with_effort(bad[index], &player, &effort, NULL),
                         FRAY_INVALID);
    ck_assert(player == FRAY_PLAYER_ADMIRAL && effort == 0.25);
}
END_TEST

START_TEST(only_one_of_a_thing_is_singular)
{
    ck_assert_str_eq(fray_plural(0), "s");
    ck_assert_str_eq(fray_plural(1), "");
    ck_assert_str_eq(fray_plural(21), "s");
}
END_TEST

START_TEST(a_log_gives_a_reason_with_the_event_that_was_ordered)
{
    fray_scenario *scenario = fray_scenario_load("first-contact", NULL, NULL);
    fray_replay *replay = fray_replay_create(scenario, 1, NULL);
    const fray_order retreat = {.type = FRAY_ORDER_RETREAT};
    ck_assert_int_eq(fray_replay_apply(replay, &retreat, FRAY_REASON_LOSING), FRAY_OK);
    const fray_step *step = fray_replay_step(replay, 1);
    ck_assert_int_eq(fray_step_event_reason(step, &step->events[0]), FRAY_REASON_LOSING);
    ck_assert_int_eq(fray_step_event_reason(step, &step->events[step->event_count - 1]),
                     FRAY_REASON_NONE);
    char *full = fray_replay_log(replay, FRAY_LOG_FULL);
    char *compact = fray_replay_log(replay, FRAY_LOG_COMPACT);
    ck_assert_ptr_eq(strstr(full, "\nRound 1\n  "), full);
    ck_assert_ptr_eq(strstr(compact, "\nRound 1\n  "), compact);
    ck_assert_ptr_nonnull(
        strstr(full, "\n    Why: the fight is lost, and staying would cost ships\n"));
    ck_assert_ptr_nonnull(strstr(compact, "  [the fight is lost, and staying would cost ships]\n"));
    fray_text_destroy(full);
    fray_text_destroy(compact);
    fray_replay_destroy(replay);
    fray_scenario_destroy(scenario);
}
END_TEST

void add_query_cases(Suite *suite)
{
    ADD_CASE(suite, "queries", every_value_of_an_enum_has_a_name_of_its_own,
             a_battles_queries_agree_with_its_view_and_its_orders,
             a_part_is_looked_up_and_lists_its_figures,
             a_replay_on_a_fresh_seed_is_saved_and_opens_again, an_armada_battle_keeps_its_own_copy,
             numbers_and_a_garrison_each_raise_the_chance_to_hit,
             a_typed_seed_is_digits_within_the_limit, a_typed_player_is_found_in_any_case,
             a_typed_computer_player_may_have_an_effort, only_one_of_a_thing_is_singular,
             a_log_gives_a_reason_with_the_event_that_was_ordered);
}
