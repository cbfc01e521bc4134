/* Weapons' yields against figures worked from the rule book, and against forecasts. */
#include "tactical/cases.h"

#include <starfray/weapon_yield.h>

/* A yield is worked out from designs, so the levels that ATTACKERS sets would be lost. Each of
 * DEFENDERS has a small hull's own defense. */
enum { SMALL_DEFENSE = 3, CERTAIN = SMALL_DEFENSE + SURE };

static void add_gunner(int32_t attack, const char *weapon)
{
    fray_part computer = part_like("battle-computer-1", "sights");
    computer.attack = attack;
    put_part(&computer);
    fray_design design = fray_design_defaults();
    design.computer = computer.id;
    design.weapons[0] = (fray_weapon){fray_id_of(weapon), 1};
    design.weapons[1] = (fray_weapon){fray_id_of("gun"), 7};
    add_design(FRAY_ATTACKER, &design, 1, (fray_square){0, 0});
}

static double cost_of_defender(int32_t index)
{
    const fray_stack *defender = &fight.tactical->fleets[FRAY_DEFENDER].stacks[index];
    fray_ratings ratings;
    fray_design_rate(fight.scenario->catalogue, &defender->design, &ratings, NULL);
    return (double)ratings.cost * defender->count;
}

/* For the first attacker's design. */
static fray_weapon_yield yield_of(const char *weapon)
{
    fray_weapon_yield yield;
    fray_error error;
    const fray_design *design = &fight.tactical->fleets[FRAY_ATTACKER].stacks[0].design;
    ck_assert_msg(fray_weapon_yield_against(fight.scenario, FRAY_ATTACKER, design, weapon, &yield,
                                            &error) == FRAY_OK,
                  "%s", error.message);
    return yield;
}

START_TEST(a_yield_counts_misses_the_shield_and_the_space)
{
    add_gunner(SMALL_DEFENSE + 2, "gun");
    DEFENDERS(.at = {9, 0}, .shield = 2);
    /* 70% hit, and of a laser's 1 to 4 the shield leaves 0, 0, 1 and 2. */
    const fray_weapon_yield laser = yield_of("laser");
    ck_assert_near(laser.damage, 0.7 * 0.75);
    ck_assert_int_gt(laser.space, 0);
    ck_assert_near(laser.damage_per_space, 0.7 * 0.75 / (double)laser.space);
    ck_assert_int_eq(laser.blocked_count, 0);
}
END_TEST

START_TEST(a_shield_shuts_a_gun_out_of_its_share_of_the_enemy_but_not_in_a_nebula)
{
    add_gunner(CERTAIN, "gun");
    DEFENDERS(.at = {9, 0}, .count = 3, .shield = 4);
    DEFENDERS(.at = {9, 1}, .count = 1);
    const fray_weapon_yield gun = yield_of("gun");
    ck_assert_near(gun.damage,
                   4 * cost_of_defender(1) / (cost_of_defender(0) + cost_of_defender(1)));
    ck_assert(gun.stack_count == 2 && gun.target_count == 2 && gun.blocked_count == 1);
    fight.tactical->nebula = true;
    ck_assert_near(yield_of("gun").damage, 4);
}
END_TEST

START_TEST(a_hit_does_no_more_than_a_ships_hull_unless_it_streams)
{
    add_gunner(CERTAIN, "gun");
    DEFENDERS(.at = {9, 0}, .count = 9, .hull = 3);
    ck_assert_near(yield_of("gun").damage, 3);
    fray_part stream = part_like("gun", "stream");
    stream.streaming = true;
    put_part(&stream);
    ck_assert_near(yield_of("stream").damage, 4);
}
END_TEST

START_TEST(racks_and_torpedoes_fire_in_only_some_of_five_rounds)
{
    add_gunner(CERTAIN, "gun");
    DEFENDERS(.at = {9, 0}, .hull = 100);
    ck_assert_near(yield_of("nuclear-missile-2").damage, 4 * 2 / 5.0);
    ck_assert_near(yield_of("nuclear-missile-5").damage, 4);
    ck_assert_near(yield_of("Anti-Matter Torpedoes").damage, 30 * 3 / 5.0);
}
END_TEST

START_TEST(only_a_colony_can_be_bombed_and_it_halves_beams)
{
    add_gunner(CERTAIN, "gun");
    DEFENDERS(.at = {9, 0});
    ck_assert_int_eq(yield_of("nuclear-bomb").target_count, 0);
    clear_position();
    add_colony((fray_square){9, 3}, 2, 50);
    add_gunner(CERTAIN, "gun");
    ck_assert_near(yield_of("nuclear-bomb").damage, (3 + 12) / 2.0);
    ck_assert_near(yield_of("gun").damage, 2);
}
END_TEST

START_TEST(a_yield_is_refused_for_what_is_no_weapon)
{
    ATTACKERS(.at = {0, 0});
    DEFENDERS(.at = {9, 0});
    const fray_design design = fray_design_defaults();
    fray_weapon_yield yield;
    static const char *const names[] = {"titanium", "no-such-gun", ""};
    for (size_t name = 0; name < sizeof names / sizeof *names; name++)
        ck_assert_int_eq(fray_weapon_yield_against(fight.scenario, FRAY_ATTACKER, &design,
                                                   names[name], &yield, NULL),
                         FRAY_INVALID);
}
END_TEST

/* Against a hull that one firing cannot destroy, a forecast loses nothing to overkill. */
START_TEST(every_beams_yield_is_its_forecast)
{
    dice draws = dice_seeded(17);
    const fray_catalogue *catalogue = fight.scenario->catalogue;
    for (int trial = 0; trial < trials(100); trial++, catalogue = fight.scenario->catalogue) {
        const fray_part *drawn;
        do
            drawn = fray_catalogue_part(
                catalogue, dice_between(&draws, 0, fray_catalogue_count(catalogue) - 1));
        while (drawn->family != FRAY_FAMILY_BEAM || drawn->custom || drawn->cooldown > 1 ||
               drawn->shots != FRAY_UNLIMITED);
        const fray_id beam = drawn->id;
        const int32_t attack = dice_between(&draws, 0, 14);
        const int32_t shield = dice_between(&draws, 0, 12);
        clear_position();
        fight.rules->overflow_accuracy = trial % 2 == 0;
        add_gunner(attack, beam.text);
        DEFENDERS(.at = {1, 0}, .hull = 5000, .shield = shield, .defense = SMALL_DEFENSE,
                  .weapons = {"gun"});
        start();
        const fray_weapon_yield yield = yield_of(beam.text);
        const fray_forecast *forecast = forecast_of(0, 0, 1);
        ck_assert_double_eq_tol(yield.damage, forecast->damage,
                                forecast->exact ? 1e-6 : 0.02 * forecast->damage + 1e-6);
        ck_assert_int_eq(yield.blocked_count, forecast->blocked);
    }
}
END_TEST

void add_weapon_yield_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "weapon yield", a_yield_counts_misses_the_shield_and_the_space,
                      a_shield_shuts_a_gun_out_of_its_share_of_the_enemy_but_not_in_a_nebula,
                      a_hit_does_no_more_than_a_ships_hull_unless_it_streams,
                      racks_and_torpedoes_fire_in_only_some_of_five_rounds,
                      only_a_colony_can_be_bombed_and_it_halves_beams,
                      a_yield_is_refused_for_what_is_no_weapon, every_beams_yield_is_its_forecast);
}
