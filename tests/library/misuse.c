/* Arguments and structs that a game could get wrong. */
#include "library/cases.h"

#include <math.h>
#include <string.h>

#define LEAVE_ENDLESS(field) memset(&(field), 'x', sizeof(field))

static void assert_refused(const fray_scenario *scenario, const char *key)
{
    fray_error error;
    ck_assert_int_eq(fray_scenario_check(scenario, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, key);
    ck_assert_ptr_null(fray_setup_create(scenario, &error));
    ck_assert_int_eq(error.status, FRAY_INVALID);
}

/* Checks the edit that has just been made, and takes it back. */
static void refuse_and_restore(fray_scenario *edited, const fray_scenario *sound, const char *key)
{
    assert_refused(edited, key);
    *edited = *sound;
}

START_TEST(a_bad_tactical_struct_is_refused_with_its_key)
{
    fray_scenario *sound = siege_from_structs(1);
    fray_scenario edited = *sound;
    fray_fleet *fleet = &edited.tactical.fleets[FRAY_DEFENDER];
    fleet->stack_count = FRAY_MAX_FLEET_STACKS + 1;
    refuse_and_restore(&edited, sound, "defender.stacks");
    fleet->player = (fray_player)99;
    refuse_and_restore(&edited, sound, "defender.player");
    fleet->tech.level[FRAY_FIELD_WEAPONS] = NAN;
    refuse_and_restore(&edited, sound, "defender.tech.weapons");
    fleet->stacks[0].design.role = (fray_role)99;
    refuse_and_restore(&edited, sound, "defender.stacks[0].design.role");
    edited.tactical.rules.preset = (fray_preset)99;
    refuse_and_restore(&edited, sound, "rules.preset");
    edited.model = FRAY_MODEL_COUNT;
    refuse_and_restore(&edited, sound, "model");
    edited.catalogue = NULL;
    refuse_and_restore(&edited, sound, "model");
    fray_scenario_destroy(sound);
}
END_TEST

START_TEST(a_text_without_an_end_is_refused_with_its_key)
{
    fray_scenario *sound = siege_from_structs(1);
    fray_scenario edited = *sound;
    fray_fleet *fleet = &edited.tactical.fleets[FRAY_ATTACKER];
    LEAVE_ENDLESS(edited.description);
    refuse_and_restore(&edited, sound, "description");
    LEAVE_ENDLESS(fleet->race);
    refuse_and_restore(&edited, sound, "attacker.race");
    LEAVE_ENDLESS(fleet->stacks[0].design.name);
    refuse_and_restore(&edited, sound, "attacker.stacks[0].design.name");
    LEAVE_ENDLESS(fleet->stacks[0].design.weapons[3].type);
    refuse_and_restore(&edited, sound, "attacker.stacks[0].design.weapons[3].type");
    LEAVE_ENDLESS(edited.tactical.colony.name);
    refuse_and_restore(&edited, sound, "defender.colony.name");
    LEAVE_ENDLESS(edited.tactical.colony.base);
    refuse_and_restore(&edited, sound, "defender.colony.armor");
    fray_scenario_destroy(sound);
}
END_TEST

START_TEST(a_scenario_whose_model_was_changed_is_refused_and_can_be_copied_and_freed)
{
    for (fray_model made = FRAY_MODEL_TACTICAL; made < FRAY_MODEL_COUNT; made++) {
        for (fray_model set = FRAY_MODEL_ARMADA; set < FRAY_MODEL_COUNT; set++) {
            fray_scenario *scenario = fray_scenario_create(made);
            scenario->model = set;
            if (set != made)
                assert_refused(scenario, "model");
            fray_scenario_destroy(fray_scenario_clone(scenario));
            fray_scenario_destroy(scenario);
        }
    }
}
END_TEST

static void assert_brief_refused(fray_brief *brief, const char *key)
{
    fray_catalogue *catalogue = fray_catalogue_create();
    fray_design design;
    fray_error error;
    ck_assert_int_eq(fray_design_automatically(catalogue, brief, &design, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, key);
    fray_catalogue_destroy(catalogue);
    *brief = fray_brief_defaults(FRAY_ROLE_FIGHTER, 20);
}

START_TEST(a_bad_brief_is_refused_with_its_key)
{
    fray_brief brief = fray_brief_defaults((fray_role)99, 20);
    assert_brief_refused(&brief, "role");
    brief.armament = (fray_armament)99;
    assert_brief_refused(&brief, "armament");
    brief.bomb_share = 2;
    assert_brief_refused(&brief, "bomb_share");
    brief.enemy.best_shield = INT32_MAX;
    assert_brief_refused(&brief, "enemy.best_shield");
    brief.enemy.missile_share = NAN;
    assert_brief_refused(&brief, "enemy.missile_share");
    LEAVE_ENDLESS(brief.hull);
    assert_brief_refused(&brief, "hull");
}
END_TEST

START_TEST(an_arena_fails_at_once_however_many_pairs_are_asked_for)
{
    fray_arena_options options = fray_arena_defaults();
    options.lab.battles = FRAY_MAX_BATTLES;
    options.rules.max_rounds = 0;
    fray_arena arena;
    fray_error error;
    ck_assert_int_eq(fray_arena_run(&options, &arena, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, "rules.max_rounds");
    options.scenario_count = 1;
    ck_assert_int_eq(fray_arena_run(&options, &arena, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, "scenarios");
    fray_scenario *other = fray_scenario_create(FRAY_MODEL_ATTRITION);
    options.scenarios = (const fray_scenario *[]){other};
    ck_assert_int_eq(fray_arena_run(&options, &arena, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, "model");
    fray_scenario_destroy(other);
}
END_TEST

START_TEST(a_replay_has_nothing_outside_its_steps_and_takes_no_unknown_reason)
{
    fray_scenario *scenario = siege_from_structs(1);
    fray_replay *replay = fray_replay_create(scenario, 7, NULL);
    const fray_order end = {.type = FRAY_ORDER_END};
    ck_assert_int_eq(fray_replay_apply(replay, &end, (fray_reason)99), FRAY_INVALID);
    for (int32_t index = -1; index <= 1; index += 2) {
        fray_view view;
        fray_replay_view(replay, index, &view);
        ck_assert_int_eq(view.stack_count, 0);
        ck_assert_ptr_null(fray_replay_step(replay, index));
        ck_assert_ptr_null(fray_replay_battle(replay, index));
    }
    fray_replay_destroy(replay);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(an_event_is_described_only_if_the_view_has_what_it_names)
{
    fray_scenario *scenario = siege_from_structs(1);
    fray_replay *replay = fray_replay_create(scenario, 7, NULL);
    fray_view view;
    fray_replay_view(replay, 0, &view);
    char text[FRAY_MESSAGE_SIZE];
    const fray_event strays[] = {
        {.type = FRAY_EVENT_CLOAK, .stack = FRAY_NO_STACK},
        {.type = FRAY_EVENT_PUSH, .target = view.stack_count},
        {.type = FRAY_EVENT_VOLLEY, .bank = FRAY_MAX_BANKS - 1},
        {.type = FRAY_EVENT_END, .winner = (fray_winner)99},
        {.type = (fray_event_type)99},
    };
    for (size_t index = 0; index < sizeof strays / sizeof *strays; index++)
        ck_assert(!fray_event_describe(&strays[index], &view, text, sizeof text));
    const fray_event volley = {.type = FRAY_EVENT_VOLLEY, .stack = 1};
    ck_assert(fray_event_describe(&volley, &view, text, sizeof text));
    fray_replay_destroy(replay);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(an_armadas_helpers_keep_within_its_arrays)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_ARMADA);
    fray_armada *armada = scenario->armada;
    armada->sides[FRAY_DEFENDER].fleets[0].units[0] = 3;
    armada->sides[FRAY_DEFENDER].fleet_count = INT32_MAX;
    ck_assert_int_eq(fray_armada_side_units(&armada->sides[FRAY_DEFENDER]), 3);
    armada->type_count = INT32_MAX;
    ck_assert_int_eq(fray_armada_find_type(armada, "no such unit"), -1);
    armada->type_count = -5;
    ck_assert_int_eq(fray_armada_add_type(armada, "new", 0), -1);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(calls_that_cannot_fail_answer_any_value)
{
    ck_assert_int_eq(fray_distance((fray_square){INT32_MIN, 0}, (fray_square){INT32_MAX, 0}),
                     INT32_MAX);
    ck_assert_str_eq(
        fray_fleet_design(&(fray_fleet){.race = {"human"}}, FRAY_MAX_FLEET_STACKS).race.text, "");
    char text[] = "stale";
    fray_error_describe(NULL, text, sizeof text);
    ck_assert_str_eq(text, "");

    fray_figure figure;
    ck_assert(!fray_part_figure(&(fray_part){.family = (fray_family)99}, 0, &figure));
    const fray_part beam = {.family = FRAY_FAMILY_BEAM, .field = (fray_field)99};
    for (int32_t index = 0; fray_part_figure(&beam, index, &figure); index++)
        ck_assert_str_ne(figure.key, "field");
}
END_TEST

void add_misuse_cases(Suite *suite)
{
    ADD_CASE(suite, "misuse", a_bad_tactical_struct_is_refused_with_its_key,
             a_text_without_an_end_is_refused_with_its_key,
             a_scenario_whose_model_was_changed_is_refused_and_can_be_copied_and_freed,
             a_bad_brief_is_refused_with_its_key,
             an_arena_fails_at_once_however_many_pairs_are_asked_for,
             a_replay_has_nothing_outside_its_steps_and_takes_no_unknown_reason,
             an_event_is_described_only_if_the_view_has_what_it_names,
             an_armadas_helpers_keep_within_its_arrays, calls_that_cannot_fail_answer_any_value);
}
