/* Bases, people and bombardment. */
#include "tactical/cases.h"

enum { COLONY, RAIDER };

static const fray_square planet = {9, 3};

/* Adds attackers that stand beside the planet and act first. */
#define RAIDERS(...) ATTACKERS(.at = {8, 3}, .initiative = 50, __VA_ARGS__)

static void put_steady(const char *stock, int32_t damage)
{
    fray_part steady = part_like(stock, "steady");
    steady.min_damage = steady.max_damage = damage;
    put_part(&steady);
}

START_TEST(bases_launch_three_missiles_each_of_one_kind_a_turn)
{
    add_colony(planet, 10, 50);
    fight.tactical->colony.base.computer = fray_id_of("battle-computer-3");
    fight.tactical->colony.base.scatter_pack = fray_id_of("scatter-pack-5-rockets-2");
    ATTACKERS(.hull = 1000, .defense = 3, .shield = 2);
    start();
    const fray_forecast *forecast = forecast_of(COLONY, 1, RAIDER);
    ck_assert_int_eq(forecast->shots, 150);
    ck_assert_near(forecast->hit_chance, 0.6);
    ck_assert_near(forecast->damage, 360);
    order_fire(1, RAIDER);
    ck_assert_int_eq(try_fire(0, RAIDER), FRAY_BANK_SPENT);
    ck_assert_int_eq(try_move(8, 3), FRAY_OUT_OF_REACH);
}
END_TEST

START_TEST(a_colony_is_quick_unless_switched_slow)
{
    add_colony(planet, 1, 50);
    fight.tactical->colony.base.computer = fray_id_of("battle-computer-3");
    fight.tactical->fleets[FRAY_DEFENDER].race = fray_id_of("mrrshan");
    ATTACKERS(.initiative = 5);
    start();
    ck_assert_int_eq(seen(COLONY).levels.initiative, 4 + 3 + 4);
    ck_assert_int_eq(fight.battle->acting, COLONY);
    fight.rules->slow_colonies = true;
    start();
    ck_assert_int_eq(seen(COLONY).levels.initiative, 4);
    ck_assert_int_eq(fight.battle->acting, RAIDER);

    fight.tactical->colony.bases = 0;
    start();
    ck_assert_int_eq(seen(COLONY).levels.initiative, 4);
    fight.rules->slow_colonies = false;
    start();
    ck_assert_int_eq(seen(COLONY).levels.initiative, -1);
}
END_TEST

START_TEST(beams_are_halved_before_a_colonys_shield_and_bombs_are_not)
{
    add_colony(planet, 1, 50);
    fight.tactical->colony.base.planetary_shield = fray_id_of("planetary-shield-5");
    RAIDERS(.attack = SURE + 1, .weapons = {"fusion-beam", "fusion-bomb"});
    start();
    ck_assert_near(forecast_of(RAIDER, 0, COLONY)->damage, 21.0 / 26);
    ck_assert_near(forecast_of(RAIDER, 1, COLONY)->damage, 7.5);
}
END_TEST

START_TEST(torpedoes_are_halved_by_a_colony_unless_switched_to_full)
{
    add_colony(planet, 1, 50);
    RAIDERS(.attack = SURE, .weapons = {"anti-matter-torpedoes"});
    for (int32_t full = 0; full <= 1; full++) {
        fight.rules->full_torpedoes_on_colonies = full;
        start();
        order_fire(0, COLONY);
        pass_to(RAIDER);
        ck_assert_near(seen(COLONY).condition.hull, full ? 20 : 35);
    }
}
END_TEST

START_TEST(people_suffer_twice_as_much_from_the_hit_that_ends_the_bases)
{
    add_colony(planet, 1, 50);
    fight.tactical->colony.factories = 100;
    put_steady("nuclear-bomb", 40);
    RAIDERS(.attack = SURE + 1, .weapons = {"steady"}, .mounts = 3);
    start();
    order_fire(0, COLONY);
    ck_assert_near(seen(COLONY).condition.population, 49.5);
    ck_assert_near(seen(COLONY).condition.factories, 98);
    order_end();
    const fray_outcome outcome = outcome_now();
    ck_assert_int_eq(outcome.colony.bases_lost, 1);
    ck_assert_int_eq(outcome.colony.population_lost, 1);
    ck_assert_int_eq(outcome.colony.factories_lost, 2);
    ck_assert_int_eq(outcome.incidents[0], FRAY_INCIDENT_COLONY_ATTACKED);
}
END_TEST

START_TEST(the_deflector_falls_with_the_last_base_in_mid_volley)
{
    add_colony(planet, 1, 50);
    fight.tactical->colony.base.planetary_shield = fray_id_of("planetary-shield-5");
    fight.tactical->colony.base.shield = fray_id_of("deflector-shield-5");
    put_steady("nuclear-bomb", 60);
    RAIDERS(.attack = SURE + 1, .weapons = {"steady"}, .mounts = 2);
    start();
    order_fire(0, COLONY);
    ck_assert_near(seen(COLONY).condition.population, 50 - (50 + 55) / 200.0);
    ck_assert_int_eq(seen(COLONY).levels.shield, 5);
    ck_assert_int_eq(seen(COLONY).levels.bomb_defense, 0);
}
END_TEST

START_TEST(a_nebula_spares_only_a_baseless_colonys_shield)
{
    fight.tactical->nebula = true;
    for (int32_t bases = 0; bases <= 1; bases++) {
        if (!fight.tactical->has_colony)
            add_colony(planet, 0, 50);
        fight.tactical->colony.bases = bases;
        fight.tactical->colony.base.planetary_shield = fray_id_of("planetary-shield-10");
        start();
        ck_assert_int_eq(seen(COLONY).levels.shield, bases ? 0 : 10);
    }
}
END_TEST

START_TEST(streams_kill_people_through_shields_only_if_switched_on)
{
    add_colony(planet, 1, 50);
    fight.tactical->colony.base.planetary_shield = fray_id_of("planetary-shield-5");
    put_steady("graviton-beam", 12);
    RAIDERS(.attack = SURE, .weapons = {"steady"});
    for (int32_t pierce = 0; pierce <= 1; pierce++) {
        fight.rules->streams_pierce_colonies = pierce;
        start();
        order_fire(0, COLONY);
        ck_assert_near(seen(COLONY).condition.population, 50 - (pierce ? 12 : 1) / 400.0);
        ck_assert_near(seen(COLONY).condition.hull, 49);
    }
}
END_TEST

START_TEST(a_piercing_stream_counts_each_roll_once_however_many_bases_it_crosses)
{
    add_colony(planet, 100, 50);
    fight.tactical->colony.base.planetary_shield = fray_id_of("planetary-shield-5");
    fight.rules->streams_pierce_colonies = true;
    put_steady("graviton-beam", 240);
    RAIDERS(.attack = SURE, .weapons = {"steady"}, .mounts = 10);
    start();
    order_fire(0, COLONY);
    ck_assert_int_le(seen(COLONY).condition.count, 80);
    ck_assert_near(seen(COLONY).condition.population, 50 - 10 * 240 / 400.0);
}
END_TEST

START_TEST(an_antidote_takes_its_level_from_each_bioweapon_hit)
{
    static const double means[] = {2, 1, 1.0 / 3};
    add_colony(planet, 1, 50);
    fight.tactical->colony.base.planetary_shield = fray_id_of("planetary-shield-20");
    RAIDERS(.attack = SURE + 1, .weapons = {"bio-terminator"});
    for (int32_t antidote = 0; antidote <= 2; antidote++) {
        fight.tactical->colony.antidote = antidote;
        start();
        const fray_forecast *forecast = forecast_of(RAIDER, 0, COLONY);
        ck_assert_double_eq_tol(forecast->population, means[antidote], 0.01 * means[antidote]);
        ck_assert_near(forecast->damage, 0);
    }
}
END_TEST

START_TEST(a_colony_dies_with_its_people_and_leaves_ruins)
{
    add_colony(planet, 4, 9.5);
    fight.tactical->colony.factories = 30;
    RAIDERS(.attack = SURE + 1, .weapons = {"death-spores"}, .mounts = 12);
    start();
    order_fire(0, COLONY);
    ck_assert_int_eq(seen(COLONY).presence, FRAY_DESTROYED);
    ck_assert_int_eq(try_move(9, 3), FRAY_SQUARE_TAKEN);
    order_end();
    const fray_outcome outcome = outcome_now();
    ck_assert(outcome.colony.destroyed && outcome.bioweapons_used);
    ck_assert_int_eq(outcome.colony.bases_lost, 4);
    ck_assert_int_eq(outcome.colony.population_lost, 9);
    ck_assert_int_eq(outcome.colony.factories_lost, 30);
    ck_assert_near(outcome.colony.factories, 30);
    ck_assert_near(outcome.colony.waste, 95);
    ck_assert_int_eq(outcome.incidents[0], FRAY_INCIDENT_BIOWEAPON);
    ck_assert_int_eq(outcome.incidents[1], FRAY_INCIDENT_COLONY_DESTROYED);
}
END_TEST

START_TEST(a_bioweapon_counts_as_used_even_if_it_does_nothing)
{
    fight.rules->max_rounds = 1;
    add_colony(planet, 1, 50);
    fight.tactical->colony.antidote = 2;
    RAIDERS(.weapons = {"death-spores"});
    start();
    order_fire(0, COLONY);
    pass_to(FRAY_NO_STACK);
    ck_assert(outcome_now().bioweapons_used);
    ck_assert_int_eq(outcome_now().incidents[1], FRAY_INCIDENT_ATTACKED_ALLY);
}
END_TEST

START_TEST(a_destroyed_colonys_salvos_get_one_last_flight)
{
    fight.rules->salvos_die_with_launcher = true;
    add_colony(planet, 1, 1);
    ATTACKERS(.at = {8, 3}, .attack = SURE + 1, .weapons = {"death-spores"});
    const fray_stack_id far = ATTACKERS(.at = {0, 3});
    start();
    order_fire(0, far);
    order_end();
    order_fire(0, COLONY);
    ck_assert_int_eq(fight.battle->salvo_count, 1);
    pass_to(FRAY_NO_STACK);
    ck_assert_near(expect_event(FRAY_EVENT_SALVO_LOST)->salvo_to.x, 5);
}
END_TEST

static fray_status try_bombard(int32_t leave_population)
{
    return try_order(
        (fray_order){.type = FRAY_ORDER_BOMBARD, .leave_population = leave_population});
}

START_TEST(turns_spent_on_the_colony_come_off_the_bombardment)
{
    allow_retreat();
    fray_design design = fray_design_defaults();
    design.weapons[0] = (fray_weapon){fray_id_of("nuclear-bomb"), 2};
    design.weapons[1] = (fray_weapon){fray_id_of("gatling-laser"), 1};
    add_colony(planet, 0, 500);
    add_design(FRAY_ATTACKER, &design, 5, (fray_square){8, 3});
    const fray_stack_id guard = DEFENDERS(.at = {0, 0});
    start();
    for (int32_t turn = 0; turn < 3; turn++) {
        order_fire(0, COLONY);
        pass_to(turn < 2 ? RAIDER : guard);
    }
    order_retreat();
    ck_assert_int_eq(fight.battle->phase, FRAY_PHASE_BOMBARDMENT);
    ck_assert_int_eq(try_bombard(0), FRAY_OK);
    ck_assert_int_eq(fight.events.items[0].volley.shots, 70);
    ck_assert_int_eq(fight.events.items[1].volley.shots, 140);
    ck_assert_int_eq(fight.events.items[1].volley.hit_percent, 50);
    ck_assert_int_eq(try_bombard(0), FRAY_WRONG_PHASE);
}
END_TEST

START_TEST(a_bombardment_without_a_battle_fires_its_whole_allotment_unanswered)
{
    add_colony(planet, 3, 500);
    ATTACKERS(.count = 5, .weapons = {"nuclear-bomb", "gatling-laser"}, .mounts = 2);
    start();
    fray_battle_destroy(fight.battle);
    fight.battle = fray_battle_create_bombardment(fight.setup, 1, NULL);
    ck_assert_int_eq(try_order((fray_order){.type = FRAY_ORDER_RETREAT}), FRAY_WRONG_PHASE);
    ck_assert_int_eq(try_bombard(0), FRAY_OK);
    ck_assert_int_eq(fight.events.items[0].volley.shots, 100);
    ck_assert_int_eq(fight.events.items[1].volley.shots, 400);
    const fray_outcome outcome = outcome_now();
    ck_assert_int_eq(outcome.rounds, 0);
    ck_assert_int_eq(outcome.sides[FRAY_ATTACKER].stacks[0].survived, 5);
    ck_assert_int_gt(outcome.colony.bases_lost, 0);
    ck_assert_int_eq(outcome.incidents[0], FRAY_INCIDENT_COLONY_ATTACKED);
}
END_TEST

static void assert_no_bombardment(const char *key)
{
    start();
    fray_error error;
    ck_assert_ptr_null(fray_battle_create_bombardment(fight.setup, 1, &error));
    ck_assert_str_eq(error.key, key);
    clear_position();
}

START_TEST(a_bombardment_needs_a_colony_and_an_orbit_that_the_attacker_holds)
{
    ATTACKERS(.weapons = {"nuclear-bomb"});
    assert_no_bombardment("defender.colony");
    add_colony(planet, 3, 500);
    assert_no_bombardment("attacker.stacks");
    add_colony(planet, 3, 500);
    ATTACKERS(.weapons = {"nuclear-bomb"});
    DEFENDERS(.at = {9, 0});
    assert_no_bombardment("defender.stacks");
}
END_TEST

START_TEST(bombardment_stops_at_the_floor_or_the_end_or_is_declined)
{
    add_colony(planet, 0, 50);
    ATTACKERS(.count = 100, .weapons = {"omega-v-bomb"});
    start();
    ck_assert_int_eq(outcome_now().rounds, 0);
    ck_assert_int_eq(try_bombard(10), FRAY_OK);
    ck_assert_near(outcome_now().colony.population, 10);
    restart(1);
    ck_assert_int_eq(try_bombard(0), FRAY_OK);
    ck_assert(outcome_now().colony.destroyed);
    restart(1);
    order_end();
    ck_assert_int_eq(fight.battle->phase, FRAY_PHASE_OVER);
    ck_assert_int_eq(outcome_now().colony.population_lost, 0);
}
END_TEST

void add_colony_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "colonies", bases_launch_three_missiles_each_of_one_kind_a_turn,
                      a_colony_is_quick_unless_switched_slow,
                      beams_are_halved_before_a_colonys_shield_and_bombs_are_not,
                      torpedoes_are_halved_by_a_colony_unless_switched_to_full,
                      people_suffer_twice_as_much_from_the_hit_that_ends_the_bases,
                      the_deflector_falls_with_the_last_base_in_mid_volley,
                      a_nebula_spares_only_a_baseless_colonys_shield,
                      streams_kill_people_through_shields_only_if_switched_on,
                      a_piercing_stream_counts_each_roll_once_however_many_bases_it_crosses,
                      an_antidote_takes_its_level_from_each_bioweapon_hit,
                      a_colony_dies_with_its_people_and_leaves_ruins,
                      a_bioweapon_counts_as_used_even_if_it_does_nothing,
                      a_destroyed_colonys_salvos_get_one_last_flight,
                      turns_spent_on_the_colony_come_off_the_bombardment,
                      a_bombardment_without_a_battle_fires_its_whole_allotment_unanswered,
                      a_bombardment_needs_a_colony_and_an_orbit_that_the_attacker_holds,
                      bombardment_stops_at_the_floor_or_the_end_or_is_declined);
}
