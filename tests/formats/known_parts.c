/* A side's `knows` and `lacks`: what they mean, what they bind, and how they are stored. */
#include "core/dice.h"
#include "formats/warned_loads.h"

#include <stdio.h>

static fray_scenario *defended_by(const char *side)
{
    char text[1024];
    snprintf(text, sizeof text,
             "attacker: {stacks: [{design: Fighter, count: 1}]}\n"
             "defender: {%s, colony: {population: 5, bases: 1}}\n",
             side);
    return parsed(text);
}

static bool defender_knows(const fray_scenario *scenario, const char *name)
{
    const fray_fleet *fleet = &scenario->tactical.fleets[FRAY_DEFENDER];
    return fray_part_is_known(scenario->catalogue, &fleet->known, &fleet->tech,
                              fray_catalogue_find(scenario->catalogue, name));
}

START_TEST(a_side_knows_what_its_lists_and_tech_say)
{
    static const struct {
        const char *side;
        const char *known[4];
        const char *unknown[4];
    } cases[] = {
        {"tech: 10", {"ion-cannon", "huge"}, {"mass-driver"}},
        {"tech: 50, knows: []",
         {"laser", "heavy-laser", "titanium-2", "small"},
         {"gatling-laser", "maneuver-2"}},
        {"knows: [Phasor, zortrium, hyper-v-rockets-2]",
         {"phasor", "heavy-phasor", "zortrium-2", "hyper-v-rockets-5"},
         {"duralloy", "ion-cannon"}},
        {"knows: [heavy-phasor, fusion-drives]",
         {"heavy-phasor", "maneuver-3", "maneuver-4"},
         {"phasor", "maneuver-5", "nuclear-engines"}},
        {"tech: 20, lacks: [ion-cannon, duralloy-2, huge]",
         {"hard-beam", "duralloy"},
         {"heavy-ion-cannon", "duralloy-2", "huge", "phasor"}},
        {"knows: ion-cannon, lacks: [heavy-ion-cannon, laser]",
         {"ion-cannon"},
         {"heavy-ion-cannon", "laser", "heavy-laser"}},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        fray_scenario *scenario = defended_by(cases[index].side);
        for (size_t each = 0; each < 4; each++) {
            const char *known = cases[index].known[each];
            const char *unknown = cases[index].unknown[each];
            ck_assert_msg(!known || defender_knows(scenario, known), "case %zu: %s", index, known);
            ck_assert_msg(!unknown || !defender_knows(scenario, unknown), "case %zu: %s", index,
                          unknown);
        }
        ck_assert(!fray_known_parts_given(&scenario->tactical.fleets[FRAY_ATTACKER].known));
        fray_scenario_destroy(scenario);
    }
}
END_TEST

START_TEST(a_colony_defaults_to_the_best_that_its_side_knows)
{
    fray_scenario *scenario =
        defended_by("tech: 50, knows: [zortrium, stinger-missiles-2], lacks: battle-computer-1");
    fray_base_ratings base;
    ck_assert_int_eq(fray_fleet_rate_base(scenario->catalogue,
                                          &scenario->tactical.fleets[FRAY_DEFENDER],
                                          &scenario->tactical.colony.base, &base, NULL),
                     FRAY_OK);
    ck_assert_str_eq(base.armor->id.text, "zortrium");
    ck_assert_str_eq(base.missile->id.text, "stinger-missiles-2");
    ck_assert_str_eq(base.deflector->id.text, "deflector-shield-1");
    ck_assert(!base.computer && !base.scatter_pack && !base.planetary_shield);
    /* A battle that names those parts, and has no lists, is the same battle. */
    fray_scenario *named = parsed(
        "attacker: {stacks: [{design: Fighter, count: 1}]}\n"
        "defender: {tech: 50, colony: {population: 5, bases: 1, armor: zortrium, computer: none,\n"
        "  shield: deflector-shield-1, ecm: none, planetary_shield: none, missile_shield: none,\n"
        "  missile: stinger-missiles-2}}\n");
    ck_assert_uint_eq(final_hash(scenario), final_hash(named));
    fray_scenario_destroy(named);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(an_unknown_part_gets_a_warning_only_on_a_side_with_a_list)
{
    write_file("s.yaml",
               "attacker:\n"
               "  knows: [duralloy]\n"
               "  stacks:\n"
               "  - {count: 1, design: {name: A, hull: large, armor: duralloy, weapons: [laser, "
               "phasor]}}\n"
               "defender:\n"
               "  tech: 1\n"
               "  stacks: [{count: 1, design: {name: B, hull: large, weapons: [phasor]}}]\n");
    fray_warnings warnings = warnings_of("s.yaml", NULL);
    ck_assert_uint_eq(warnings.count, 1);
    assert_error(&warnings.items[0], "s.yaml:4:81", "A has phasor, which its side does not know");
    fray_warnings_release(&warnings);
    write_file("s.yaml", "attacker: {stacks: [{design: Fighter, count: 1}]}\n"
                         "defender:\n"
                         "  knows: laser\n"
                         "  lacks: laser\n"
                         "  colony: {population: 1, armor: duralloy}\n");
    warnings = warnings_of("s.yaml", NULL);
    ck_assert_uint_eq(warnings.count, 2);
    assert_error(&warnings.items[0], "s.yaml:4:10", "lacks wins");
    assert_error(&warnings.items[1], "s.yaml:5:34", "the colony has duralloy");
    fray_warnings_release(&warnings);
}
END_TEST

START_TEST(a_bad_list_is_refused_with_its_place)
{
    fray_error error = refusal("attacker: {knows: [laser, ion-canon]}\ndefender: {}\n");
    assert_error(&error, "s.yaml:1:27", "did you mean \"ion-cannon\"?");
    error = refusal("attacker: {lacks: [alkari]}\ndefender: {}\n");
    assert_error(&error, "s.yaml:1:20", "is a race");
    fray_scenario *scenario = parsed(SIDES);
    fray_known_parts *known = &scenario->tactical.fleets[FRAY_DEFENDER].known;
    fray_part part = *fray_catalogue_find(scenario->catalogue, "laser");
    for (int32_t number = 0; number <= FRAY_MAX_LISTED_PARTS; number++) {
        snprintf(part.id.text, sizeof part.id.text, "gun%d", number);
        ck_assert_int_eq(fray_catalogue_put(scenario->catalogue, &part, NULL), FRAY_OK);
        ck_assert_int_eq(fray_known_parts_set(known, scenario->catalogue, part.id.text,
                                              FRAY_LISTED_LACKED, &error),
                         number < FRAY_MAX_LISTED_PARTS ? FRAY_OK : FRAY_INVALID);
    }
    ASSERT_HOLDS(error.message, "at most 256");
    ck_assert(!defender_knows(scenario, "gun0") && defender_knows(scenario, "gun256"));
    ck_assert_int_eq(fray_known_parts_set(known, scenario->catalogue, "gun0", FRAY_UNLISTED, NULL),
                     FRAY_OK);
    ck_assert(defender_knows(scenario, "gun0") && !defender_knows(scenario, "gun255"));
    known->count = FRAY_MAX_LISTED_PARTS + 1;
    ck_assert_int_eq(fray_scenario_check(scenario, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, "defender.knows");
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(the_lists_are_stored_only_when_given)
{
    fray_scenario *scenario = defended_by("knows: [], lacks: [laser]");
    fray_scenario *again = saved_and_loaded(scenario, "s.yaml");
    char *text = replay_text_of(scenario);
    fray_replay *replay = fray_replay_parse(text, strlen(text), "r.fray", NULL);
    ck_assert(replay && fray_replay_verified(replay));
    const fray_scenario *const copies[] = {again, fray_replay_scenario(replay)};
    for (size_t index = 0; index < COUNT_OF(copies); index++)
        ck_assert(copies[index]->tactical.fleets[FRAY_DEFENDER].known.only_listed &&
                  !defender_knows(copies[index], "laser"));
    fray_replay_destroy(replay);
    fray_text_destroy(text);
    scenario->tactical.fleets[FRAY_DEFENDER].known = (fray_known_parts){.count = 0};
    text = replay_text_of(scenario);
    ck_assert(!strstr(text, "knows") && !strstr(text, "lacks") && !strstr(text, "hidden"));
    fray_text_destroy(text);
    fray_scenario_destroy(again);
    fray_scenario_destroy(scenario);
}
END_TEST

/* Starting parts and hulls are lacked too, now and then. */
static fray_known_parts drawn_lists(const fray_catalogue *catalogue, dice *source)
{
    fray_known_parts known = {.only_listed = dice_percent(source, 50)};
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        const int32_t roll = dice_below(source, 100);
        if (roll < 10 || (roll < 40 && known.only_listed && !part->restricted))
            fray_known_parts_set(&known, catalogue, part->id.text,
                                 roll < 10 ? FRAY_LISTED_LACKED : FRAY_LISTED_KNOWN, NULL);
    }
    return known;
}

/* The reader's warnings judge the fleets, as they would a person's. */
static void assert_quiet(const fray_scenario *scenario, int32_t seed)
{
    enter_scratch();
    REQUIRE(fray_scenario_save(scenario, "drawn.yaml", NULL) == FRAY_OK, "seed %d", seed);
    fray_warnings warnings = warnings_of("drawn.yaml", NULL);
    REQUIRE(warnings.count == 0, "seed %d: %s", seed, warnings.items[0].message);
    fray_warnings_release(&warnings);
}

START_TEST(random_fleets_and_counters_have_only_known_parts)
{
    fray_catalogue *catalogue = fray_catalogue_create();
    int32_t drawn = 0;
    for (int32_t seed = 0; seed < trials(120); seed++) {
        dice source = dice_seeded((uint64_t)seed);
        const fray_known_parts attacker = drawn_lists(catalogue, &source);
        const fray_known_parts defender = drawn_lists(catalogue, &source);
        fray_random_options options = fray_random_defaults();
        options.seed = (uint64_t)seed;
        options.colony = seed % 3 == 0;
        options.mirror = seed % 4 == 1;
        options.known[FRAY_ATTACKER] = &attacker;
        options.known[FRAY_DEFENDER] = &defender;
        fray_scenario *scenario = fray_scenario_random(catalogue, &options, NULL);
        if (!scenario)
            continue;
        REQUIRE(scenario->tactical.fleets[FRAY_DEFENDER].known.count == defender.count, "seed %d",
                seed);
        assert_quiet(scenario, seed);
        if (drawn++ % 20 == 0) {
            fray_counter_options search = fray_counter_defaults();
            search.effort = 0.03;
            search.lab.battles = 1;
            fray_counter found;
            REQUIRE(fray_counter_search(scenario, &search, &found, NULL) == FRAY_OK, "seed %d",
                    seed);
            assert_quiet(found.scenario, seed);
            fray_scenario_destroy(found.scenario);
        }
        fray_scenario_destroy(scenario);
    }
    ck_assert_int_gt(drawn, trials(120) / 2);
    fray_catalogue_destroy(catalogue);
}
END_TEST

START_TEST(the_designer_uses_a_listed_part_of_any_level_and_says_what_it_lacks)
{
    fray_catalogue *catalogue = fray_catalogue_create();
    fray_known_parts known = {.count = 0};
    fray_known_parts_set(&known, catalogue, "Death Ray", FRAY_LISTED_KNOWN, NULL);
    fray_known_parts_set(&known, catalogue, "laser", FRAY_LISTED_LACKED, NULL);
    fray_brief brief = fray_brief_defaults(FRAY_ROLE_DESTROYER, 36);
    brief.armament = FRAY_ARMAMENT_BEAMS;
    brief.bomb_share = 0;
    brief.known = &known;
    fray_design design;
    ck_assert_int_eq(fray_design_automatically(catalogue, &brief, &design, NULL), FRAY_OK);
    ck_assert_str_eq(design.weapons[0].type.text, "death-ray");
    ck_assert_str_eq(design.engine.text, "retro-engines");
    fray_known_parts_set(&known, catalogue, "retro-engines", FRAY_LISTED_LACKED, NULL);
    fray_error error;
    ck_assert_int_eq(fray_design_automatically(catalogue, &brief, &design, &error), FRAY_INVALID);
    ASSERT_HOLDS(error.message, "needs an engine");
    fray_catalogue_destroy(catalogue);
}
END_TEST

void add_known_part_cases(Suite *suite)
{
    ADD_CASE(suite, "known parts", a_side_knows_what_its_lists_and_tech_say,
             a_colony_defaults_to_the_best_that_its_side_knows,
             an_unknown_part_gets_a_warning_only_on_a_side_with_a_list,
             a_bad_list_is_refused_with_its_place, the_lists_are_stored_only_when_given,
             random_fleets_and_counters_have_only_known_parts,
             the_designer_uses_a_listed_part_of_any_level_and_says_what_it_lacks);
}
