/* The automatic designer and random battles. */
#include "design/cases.h"
#include "design/design_builder.h"

#include <starfray/designer.h>

static fray_ratings design_for(const fray_brief *brief)
{
    fray_design design;
    fray_error error;
    REQUIRE(fray_design_automatically(test_catalogue(), brief, &design, &error) == FRAY_OK, "%s",
            error.message);
    return rate(&design);
}

static int64_t space_of_family(const fray_ratings *ratings, fray_family family)
{
    int64_t space = 0;
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
        if (ratings->weapons[slot].part && ratings->weapons[slot].part->family == family)
            space += ratings->weapons[slot].space;
    return space;
}

static void check_within_tech(const fray_fitting *fittings, int32_t count, int32_t tech)
{
    for (int32_t slot = 0; slot < count; slot++) {
        const fray_part *part = fittings[slot].part;
        REQUIRE(!part || (part->level <= tech && !part->restricted), "%s at %d", part->name, tech);
    }
}

START_TEST(every_role_at_every_level_gets_a_valid_design_within_its_tech)
{
    for (int32_t trial = 0; trial < trials(300); trial++) {
        const int32_t tech = 1 + trial / 5 % 60;
        fray_brief brief = fray_brief_defaults((fray_role)(1 + trial % 5), tech);
        brief.research_seed = (uint64_t)trial % 3 * (uint64_t)trial;
        const fray_ratings ratings = design_for(&brief);
        ck_assert(ratings.valid);
        check_within_tech(ratings.weapons, FRAY_MAX_WEAPONS, tech);
        check_within_tech(ratings.specials, FRAY_MAX_SPECIALS, tech);
        check_within_tech((fray_fitting[]){ratings.engine, ratings.computer, ratings.deflector,
                                           ratings.ecm, ratings.armor, ratings.maneuver},
                          6, tech);
        if (brief.role >= FRAY_ROLE_FIGHTER)
            ck_assert_ptr_nonnull(ratings.weapons[0].part);
    }
}
END_TEST

START_TEST(civilians_carry_their_equipment_on_the_smallest_hull)
{
    fray_brief brief = fray_brief_defaults(FRAY_ROLE_SCOUT, 1);
    fray_ratings ratings = design_for(&brief);
    ck_assert_str_eq(ratings.hull.part->id.text, "small");
    ck_assert_int_eq(ratings.specials[0].part->device, FRAY_DEVICE_FUEL);
    brief.role = FRAY_ROLE_COLONY;
    ratings = design_for(&brief);
    ck_assert_str_eq(ratings.hull.part->id.text, "large");
    ck_assert_str_eq(ratings.specials[0].part->id.text, "standard-colony-base");
    ck_assert_int_eq(ratings.weapons[0].count, 1);
}
END_TEST

START_TEST(a_bomber_has_the_best_bomb_and_no_shield)
{
    const fray_brief brief = fray_brief_defaults(FRAY_ROLE_BOMBER, 22);
    const fray_ratings ratings = design_for(&brief);
    ck_assert_str_eq(ratings.weapons[0].part->id.text, "omega-v-bomb");
    ck_assert_str_eq(ratings.hull.part->id.text, "medium");
    ck_assert_ptr_null(ratings.deflector.part);
    ck_assert_ptr_null(ratings.specials[0].part);
}
END_TEST

START_TEST(a_fighter_has_the_fastest_engine_and_the_best_computer)
{
    fray_brief brief = fray_brief_defaults(FRAY_ROLE_FIGHTER, 20);
    brief.hull = fray_id_of("large");
    const fray_ratings ratings = design_for(&brief);
    ck_assert_str_eq(ratings.engine.part->id.text, "fusion-drives");
    ck_assert_str_eq(ratings.computer.part->id.text, "battle-computer-5");
    ck_assert_int_gt(space_of_family(&ratings, FRAY_FAMILY_BEAM) +
                         space_of_family(&ratings, FRAY_FAMILY_MISSILE),
                     ratings.space_used / 3);
}
END_TEST

START_TEST(weapons_answer_the_enemys_shields_repulsors_and_speed)
{
    fray_brief brief = fray_brief_defaults(FRAY_ROLE_FIGHTER, 10);
    brief.hull = fray_id_of("large");
    brief.bomb_share = 0;
    brief.armament = FRAY_ARMAMENT_BEAMS;
    brief.enemy.best_shield = 10;
    ck_assert_str_eq(design_for(&brief).weapons[0].part->id.text, "heavy-ion-cannon");
    brief.enemy.best_shield = 0;
    ck_assert_int_eq(design_for(&brief).weapons[0].part->range, 1);
    brief.enemy.repulsors = true;
    ck_assert_int_eq(design_for(&brief).weapons[0].part->range, 2);

    brief.armament = FRAY_ARMAMENT_MISSILES;
    brief.enemy.top_speed = 1;
    ck_assert_int_eq(design_for(&brief).weapons[0].part->shots, 5);
    brief.enemy.top_speed = 2;
    ck_assert_double_gt(design_for(&brief).weapons[0].part->speed, 2.48);
}
END_TEST

START_TEST(specials_without_a_group_go_together)
{
    const char *const ids[] = {"cloaking-device", "black-hole-generator"};
    for (size_t index = 0; index < 2; index++) {
        fray_part special = part_like(ids[index], ids[index]);
        special.exclusive_group = fray_id_of(NULL);
        put(&special);
    }
    fray_brief brief = fray_brief_defaults(FRAY_ROLE_FIGHTER, 99);
    brief.hull = fray_id_of("huge");
    const fray_ratings ratings = design_for(&brief);
    for (size_t index = 0; index < 2; index++)
        ck_assert_str_eq(ratings.specials[index].part->id.text, ids[index]);
}
END_TEST

START_TEST(a_hull_too_small_for_the_role_is_an_error)
{
    fray_brief brief = fray_brief_defaults(FRAY_ROLE_COLONY, 1);
    brief.hull = fray_id_of("small");
    fray_design design;
    fray_error error;
    ck_assert_int_eq(fray_design_automatically(test_catalogue(), &brief, &design, &error),
                     FRAY_INVALID);
    assert_error(&error, "hull", "cannot hold what a colony ship needs");
}
END_TEST

START_TEST(a_survey_weighs_stacks_by_cost)
{
    fray_fleet fleet = {.stack_count = 2};
    fleet.stacks[0] = (fray_stack){armed("small", "laser", 1, 1), .count = 10};
    fleet.stacks[1] = (fray_stack){armed("large", "nuclear-missile-2", 2, 1), .count = 1};
    fleet.stacks[1].design.shield = fray_id_of("deflector-shield-2");
    const double cruiser = (double)rate(&fleet.stacks[1].design).cost;
    fray_survey survey;
    ck_assert_int_eq(fray_survey_fleet(test_catalogue(), &fleet, &survey, NULL), FRAY_OK);
    ck_assert_int_eq(survey.best_shield, 2);
    ck_assert_double_eq_tol(survey.missile_share, cruiser / (cruiser + 200), CLOSE);
    ck_assert_double_eq_tol(survey.heaviest_volley, 25, CLOSE);
}
END_TEST

static int64_t fleet_cost(const fray_scenario *scenario, fray_side side, int64_t *cheapest)
{
    const fray_fleet *fleet = &scenario->tactical.fleets[side];
    int64_t total = 0;
    *cheapest = INT64_MAX;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_design design = fray_fleet_design(fleet, index);
        const fray_ratings ratings = rate(&design);
        ck_assert(ratings.valid);
        total += ratings.cost * fleet->stacks[index].count;
        *cheapest = ratings.cost < *cheapest ? ratings.cost : *cheapest;
    }
    return total;
}

START_TEST(random_fleets_spend_the_budget_to_within_their_cheapest_ship)
{
    fray_random_options options = fray_random_defaults();
    options.budget = 8000;
    for (int32_t trial = 0; trial < trials(60); trial++) {
        options.seed = (uint64_t)trial;
        options.mirror = trial % 2;
        fray_scenario *scenario = fray_scenario_random(test_catalogue(), &options, NULL);
        fray_scenario *again = fray_scenario_random(test_catalogue(), &options, NULL);
        ck_assert_ptr_nonnull(scenario);
        int64_t costs[FRAY_SIDE_COUNT];
        for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
            int64_t cheapest;
            costs[side] = fleet_cost(scenario, side, &cheapest);
            ck_assert(costs[side] <= options.budget && costs[side] + cheapest > options.budget);
            ck_assert_int_eq(fleet_cost(again, side, &cheapest), costs[side]);
        }
        ck_assert(!options.mirror || costs[FRAY_ATTACKER] == costs[FRAY_DEFENDER]);
        fray_scenario_destroy(scenario);
        fray_scenario_destroy(again);
    }
}
END_TEST

START_TEST(random_fleets_use_a_hull_that_a_mod_adds)
{
    fray_catalogue *catalogue = fray_catalogue_clone(test_catalogue());
    fray_part hull = *fray_catalogue_find(catalogue, "medium");
    hull.id = fray_id_of("sloop");
    fray_text_copy(hull.name, sizeof hull.name, "Sloop");
    ck_assert_int_eq(fray_catalogue_put(catalogue, &hull, NULL), FRAY_OK);
    fray_random_options options = fray_random_defaults();
    int32_t sloops = 0;
    for (options.seed = 0; options.seed < 20; options.seed++) {
        fray_scenario *scenario = fray_scenario_random(catalogue, &options, NULL);
        const fray_fleet *fleet = &scenario->tactical.fleets[FRAY_ATTACKER];
        for (int32_t index = 0; index < fleet->stack_count; index++)
            sloops += fray_names_match(fleet->stacks[index].design.hull.text, "sloop");
        fray_scenario_destroy(scenario);
    }
    ck_assert_int_gt(sloops, 0);
    fray_catalogue_destroy(catalogue);
}
END_TEST

START_TEST(a_budget_that_buys_nothing_is_an_error)
{
    fray_random_options options = fray_random_defaults();
    options.budget = 5;
    fray_error error;
    ck_assert_ptr_null(fray_scenario_random(test_catalogue(), &options, &error));
    assert_error(&error, "budget", "buys no warship");
}
END_TEST

void add_designer_cases(Suite *suite)
{
    ADD_CASE(suite, "designer", every_role_at_every_level_gets_a_valid_design_within_its_tech,
             civilians_carry_their_equipment_on_the_smallest_hull,
             a_bomber_has_the_best_bomb_and_no_shield,
             a_fighter_has_the_fastest_engine_and_the_best_computer,
             weapons_answer_the_enemys_shields_repulsors_and_speed,
             specials_without_a_group_go_together, a_hull_too_small_for_the_role_is_an_error,
             a_survey_weighs_stacks_by_cost,
             random_fleets_spend_the_budget_to_within_their_cheapest_ship,
             random_fleets_use_a_hull_that_a_mod_adds, a_budget_that_buys_nothing_is_an_error);
}
