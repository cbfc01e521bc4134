/* Which picture each stack of a fleet gets. The expected names follow "Ship sets" in the manual. */
#include "design/cases.h"

#include <starfray/starfray.h>
#include <stdio.h>
#include <string.h>

#define STACK(design) "{count: 1, design: {name: A, " design "}}, "
#define GUNSHIP STACK("hull: small, weapons: laser")
#define CHOSEN(art) STACK("hull: small, weapons: laser, art: " art)
#define FLEET(race, stacks) "{" race "stacks: [" stacks "]}"

static fray_scenario *scenario_of(const char *attacker, const char *defender)
{
    char text[2048];
    snprintf(text, sizeof text,
             "components: [{id: newt, like: sakkra}, {id: raft, like: small, art: /raft.svg}]\n"
             "attacker: %s\ndefender: %s\n",
             attacker, defender);
    fray_error error;
    fray_scenario *scenario = fray_scenario_parse(text, strlen(text), "a.yaml", NULL, &error);
    ck_assert_msg(scenario, "%s", error.message);
    return scenario;
}

/* `wanted` lists the attacker's pictures and then the defender's. */
static void assert_pictures(const char *attacker, const char *defender, const char *wanted)
{
    fray_scenario *scenario = scenario_of(attacker, defender);
    char found[512] = "";
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        for (int32_t stack = 0; stack < scenario->tactical.fleets[side].stack_count; stack++) {
            fray_ratings rated;
            ck_assert_int_eq(fray_scenario_rate_stack(scenario, side, stack, &rated, NULL),
                             FRAY_OK);
            snprintf(found + strlen(found), sizeof found - strlen(found), " %.40s", rated.art);
        }
    }
    ck_assert_str_eq(found + 1, wanted);
    fray_scenario_destroy(scenario);
}

START_TEST(a_race_has_its_set_and_ships_of_no_race_differ_from_the_enemy)
{
    assert_pictures(FLEET("race: Klackon, ", GUNSHIP), FLEET("race: psilon, ", GUNSHIP),
                    "organic-small-1 ring-small-1");
    assert_pictures(FLEET("race: newt, ", GUNSHIP), FLEET("", GUNSHIP), "organic-small-1 small-1");
    assert_pictures(FLEET("", GUNSHIP), FLEET("", GUNSHIP), "small-1 slab-small-1");
    assert_pictures(FLEET("", GUNSHIP), FLEET("race: human, ", GUNSHIP), "slab-small-1 small-1");
    assert_pictures(FLEET("", STACK("hull: huge, race: silicoid, weapons: nuclear-bomb")),
                    FLEET("", GUNSHIP), "crystal-huge-3 small-1");
}
END_TEST

START_TEST(six_stacks_of_one_design_have_six_pictures)
{
    assert_pictures(FLEET("", GUNSHIP GUNSHIP GUNSHIP GUNSHIP GUNSHIP GUNSHIP), FLEET("", GUNSHIP),
                    "small-1 small-6 small-5 small-4 small-3 small-2 slab-small-1");
}
END_TEST

START_TEST(a_chosen_picture_wins_and_the_first_to_choose_it_keeps_it)
{
    assert_pictures(FLEET("", GUNSHIP CHOSEN("small-1") CHOSEN("small-6")), FLEET("", GUNSHIP),
                    "small-5 small-1 small-6 slab-small-1");
    assert_pictures(FLEET("", CHOSEN("ring-huge-2") CHOSEN("ring-huge-2")),
                    FLEET("", CHOSEN("ring-huge-2")), "ring-huge-2 ring-huge-6 ring-huge-2");
    assert_pictures(FLEET("", CHOSEN("/a.png") CHOSEN("/a.png") CHOSEN("unheard-of")),
                    FLEET("", CHOSEN("freighter") CHOSEN("freighter")),
                    "/a.png small-1 small-6 freighter slab-small-1");
}
END_TEST

START_TEST(a_hulls_own_picture_is_shared_unless_it_is_a_pirates)
{
    assert_pictures(FLEET("", STACK("hull: pirate-raider") STACK("hull: pirate-raider")),
                    FLEET("", STACK("hull: battle-station") STACK("hull: battle-station")
                                  STACK("hull: raft") STACK("hull: raft")),
                    "pirate pirate-6 station station /raft.svg /raft.svg");
}
END_TEST

START_TEST(only_a_stack_that_is_missing_or_cannot_be_rated_is_refused)
{
    fray_scenario *scenario = scenario_of(FLEET("", GUNSHIP GUNSHIP), FLEET("", GUNSHIP));
    scenario->tactical.fleets[FRAY_ATTACKER].stacks[0].design.hull = fray_id_of("unheard-of");
    fray_ratings rated;
    fray_error error;
    for (int32_t stack = -1; stack <= FRAY_MAX_FLEET_STACKS; stack++)
        ck_assert_int_eq(fray_scenario_rate_stack(scenario, FRAY_ATTACKER, stack, &rated, &error),
                         stack == 1 ? FRAY_OK : FRAY_INVALID);
    ck_assert_str_eq(rated.art, "small-1");
    fray_scenario_destroy(scenario);
}
END_TEST

/* The battle is saved and loaded, as for a replay or a resume, and compared with the scenario. */
static void assert_distinct_and_kept(const fray_scenario *scenario)
{
    fray_replay *played = fray_replay_create(scenario, 1, NULL);
    char *text = fray_replay_text(played, NULL);
    fray_replay *loaded = fray_replay_parse(text, strlen(text), "a.json", NULL);
    ck_assert_ptr_nonnull(loaded);
    fray_view view;
    fray_replay_view(loaded, 0, &view);
    const fray_stack_view *shown = view.stacks + scenario->tactical.has_colony;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        const int32_t count = scenario->tactical.fleets[side].stack_count;
        for (int32_t stack = 0; stack < count; stack++) {
            fray_ratings rated;
            fray_scenario_rate_stack(scenario, side, stack, &rated, NULL);
            REQUIRE(fray_art_kind_of(rated.art) == FRAY_ART_STOCK &&
                        strcmp(rated.art, shown[stack].design->art) == 0,
                    "%s: %s became %s", scenario->name, rated.art, shown[stack].design->art);
            for (int32_t earlier = 0; earlier < stack; earlier++)
                REQUIRE(strcmp(rated.art, shown[earlier].design->art) != 0, "%s has %s twice",
                        scenario->name, rated.art);
        }
        shown += count;
    }
    fray_replay_destroy(loaded);
    fray_text_destroy(text);
    fray_replay_destroy(played);
}

START_TEST(no_stock_fleet_has_a_picture_twice)
{
    const char *id = NULL;
    for (int32_t index = 0; (id = fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index)); index++) {
        const char *text = fray_stock_scenario_text(id);
        fray_scenario *scenario = fray_scenario_parse(text, strlen(text), id, NULL, NULL);
        assert_distinct_and_kept(scenario);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

/* Fills the fleet with copies of its stacks, some of which choose among the first few pictures. */
static void crowd(fray_fleet *fleet, int32_t seed)
{
    for (int32_t stack = fleet->stack_count; stack < FRAY_MAX_FLEET_STACKS; stack++)
        fleet->stacks[stack] = fleet->stacks[seed % fleet->stack_count];
    fleet->stack_count = FRAY_MAX_FLEET_STACKS;
    for (int32_t stack = 0; stack < FRAY_MAX_FLEET_STACKS; stack++) {
        fray_design *design = &fleet->stacks[stack].design;
        if ((seed >> stack) & 1)
            fray_text_copy(design->art, sizeof design->art, fray_stock_art_name(seed * stack % 9));
    }
}

START_TEST(no_random_fleet_has_a_picture_twice)
{
    for (int32_t seed = 0; seed < trials(40); seed++) {
        fray_random_options options = fray_random_defaults();
        options.seed = (uint64_t)seed;
        fray_scenario *scenario = fray_scenario_random(NULL, &options, NULL);
        crowd(&scenario->tactical.fleets[seed % FRAY_SIDE_COUNT], seed / FRAY_SIDE_COUNT);
        assert_distinct_and_kept(scenario);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

void add_fleet_art_cases(Suite *suite)
{
    ADD_CASE(suite, "fleet art", a_race_has_its_set_and_ships_of_no_race_differ_from_the_enemy,
             six_stacks_of_one_design_have_six_pictures,
             a_chosen_picture_wins_and_the_first_to_choose_it_keeps_it,
             a_hulls_own_picture_is_shared_unless_it_is_a_pirates,
             only_a_stack_that_is_missing_or_cannot_be_rated_is_refused,
             no_stock_fleet_has_a_picture_twice, no_random_fleet_has_a_picture_twice);
}
